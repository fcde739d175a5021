## What happens in Season 0, one message for each effect.

season0-team =
    { $side ->
        [allied] západní tým
        [neutral] neutrální tým
       *[soviet] východní tým
    }
season0-threat-card =
    { $kind ->
        [infection] karta nákazy { NAME($card) }
       *[threat] karta hrozby { NAME($card) }
    }
season0-incident-effect =
    { $kind ->
        [add-agents] každé město { NAME($regions, form: "in") } se žetonem incidentu dostane agenta
        [lose-safehouse] padá jeden úkryt { NAME($regions, form: "in") }
        [lose-cover] krytí ztrácí každý v těchto oblastech: { NAME($regions) }
       *[recall-teams] sledované týmy se vracejí do Washingtonu
    }
season0-turn-began = Na tahu: { SEAT($seat) }
season0-pawn-moved =
    { $verb ->
        [drive] { SEAT($seat) } jede { NAME($city, form: "to") }.
        [fly] { SEAT($seat) } letí linkou { NAME($city, form: "to") }.
        [charter] { SEAT($seat) } letí tajně { NAME($city, form: "to") }.
        [burned] { SEAT($seat) } se stahuje { NAME($city, form: "to") }.
       *[other] { SEAT($seat) } míří { NAME($city, form: "to") }.
    }
season0-team-moved =
    { $active ->
        [true] { season0-team } jede { NAME($city, form: "to") } a je tam aktivní.
       *[false] { season0-team } jede { NAME($city, form: "to") }, kde není aktivní.
    }
season0-team-assembled = { NAME($city, form: "in") } vzniká { season0-team }.
season0-team-recalled = { season0-team } byl { NAME($origin, form: "in") } sledován a vrací se do Washingtonu.
season0-agents-removed =
    { $by ->
        [team] Úklid: tým { NAME($city, form: "in") } odstraňuje { $number } { $number ->
                [one] agenta
                [few] agenty
               *[other] agentů
            }.
        [player] Zneškodnění agenti { NAME($city, form: "in") }: { $number } (zbývá { $left }).
       *[other] { NAME($by) }: { NAME($city) } přichází o { $number } { $number ->
                [one] agenta
                [few] agenty
               *[other] agentů
            } (zbývá { $left }).
    }
season0-agents-placed =
    { $by ->
        [incident] Incident přidává agenta { NAME($city, form: "in") } (nyní { $now }).
        [tailed] Stín jde za hráčem a zůstává { NAME($city, form: "in") }.
       *[card] { NAME($city) } dostává { $number } { $number ->
                [one] agenta
                [few] agenty
               *[other] agentů
            } (nyní { $now }).
    }
season0-card-drawn = { SEAT($seat) } si líže kartu { NAME($card) }.
season0-card-discarded = { SEAT($seat) } odhazuje kartu { NAME($card) }.
season0-card-spent = { SEAT($seat) } platí kartou { NAME($card) }.
season0-cards-shown = { SEAT($seat) } ukazuje a nechává si: { NAME($cards) }.
season0-card-recovered = { SEAT($seat) } si bere zpět kartu { NAME($card) }.
season0-card-given = Karta { NAME($card) } mění majitele: { SEAT($seat) } → { SEAT($other) }.
season0-event-played = { SEAT($seat) } hraje událost { NAME($card) }.
season0-safehouse-built = { NAME($city, form: "in") } vzniká úkryt.
season0-safehouse-closed = Úkryt { NAME($city, form: "in") } končí.
season0-cover-lost =
    { $by ->
        [surveillance] { SEAT($seat) } začíná tah pod dohledem { NAME($city, form: "in") } a ztrácí { $number } krytí.
        [incident] { SEAT($seat) } je uprostřed incidentu { NAME($city, form: "in") } a ztrácí krytí.
        [sweep] { SEAT($seat) } nemá { NAME($city, form: "in") } úkryt a ztrácí krytí.
       *[other] { NAME($by) }: { SEAT($seat) } ztrácí krytí.
    }
season0-cover-kept = { SEAT($seat) } vyčkává v úkrytu { NAME($city, form: "in") }.
season0-cover-bought = { SEAT($seat) } se vykupuje a krytí si nechává.
season0-cover-scratched =
    { $symbol ->
        [discard] { SEAT($seat) } stírá pole { $space }: stojí to kartu.
        [liability] { SEAT($seat) } stírá pole { $space }: slabina.
        [burned] { SEAT($seat) } stírá pole { $space }: identita je prozrazena!
       *[blank] { SEAT($seat) } stírá pole { $space }: tentokrát nic.
    }
season0-alias-assumed = Do hry vstupuje dočasná identita: { NAME($occupation) }.
season0-alias-changed = Pas se otevírá na stránce: { NAME($occupation) } ({ NAME($side) }).
season0-liability-gained = { SEAT($seat) } získává slabinu: { NAME($thing) }.
season0-blackmailed = { SEAT($seat) } musí vyděrači zaplatit kartou.
season0-escalation-drawn = { SEAT($seat) } si líže eskalaci!
season0-threat-raised = Ukazatel hrozby se posouvá: úroveň je { $level }.
season0-escalation-struck = Spodní karta hrozby je { NAME($city) }.
season0-intensified = Odhozené karty hrozby ({ $cards }) se zamíchají navrch balíčku.
season0-threat-turned = Karta hrozby: { NAME($city) }.
season0-threat-deck-empty = Nezbývá žádná karta hrozby k otočení.
season0-threats-skipped = Rádiový klid: žádná karta hrozby se neotáčí.
season0-threats-ordered = { SEAT($seat) } vrací karty hrozby ve známém pořadí.
season0-threat-removed = { season0-threat-card } jde na pole konce hry.
season0-threat-seen = Napíchnutá linka: na místě { $place } leží { season0-threat-card }.
season0-incident = Incident { NAME($city, form: "in") }! Čtvrtý agent se tam nevejde. Zbývá žetonů: { $left }.
season0-incident-turned = Spodní karta je { NAME($card) }, takže { season0-incident-effect }.
season0-incident-harmless = Na plánu se to ničeho netýká.
season0-incident-without-effect = Vespod ležela { season0-threat-card }, která žádný účinek incidentu nemá.
season0-acquiring = { SEAT($seat) } zajišťuje cíl úkolu { $number }.
season0-target-revealed = Cílem úkolu { $number } je { NAME($city) }.
season0-objective-ended =
    { $status ->
        [completed] Úkol { $number } je splněn.
       *[failed] Úkol { $number } splněn nebyl.
    }
season0-game-ended =
    { $result ->
        [won] Všechny úkoly jsou splněny.
        [lost-objectives] Žádný úkol už není otevřený a ne všechny byly splněny.
        [lost-cards] Čas vypršel: v balíčku už nejsou dvě hráčské karty.
        [lost-agents] Bylo třeba položit agenta a žádný nezbyl.
        [lost-incidents] Došlo k dalšímu incidentu a nezbyl pro něj žeton.
        [lost-outbreaks] Došlo k dalšímu propuknutí a nezbyl pro ně žeton.
       *[lost-cubes] Bylo třeba položit kostku nemoci a žádná nezbyla.
    }
season0-tokens-gained = { SEAT($seat) } dostává { $number } { $number ->
        [one] žeton akce
        [few] žetony akcí
       *[other] žetonů akcí
    }.
season0-tokens-discarded = { SEAT($seat) } si smí nechat jen tři žetony akcí a vrací { $number }.
season0-token-spent = { SEAT($seat) } platí žetonem za akci navíc.
season0-restriction-lifted = Omezení „{ NAME($thing) }“ je do konce hry zrušeno.
season0-trial-disrupted = { SEAT($seat) } maří test ve městech: { NAME($cities) }.
season0-city-exposed = Test { NAME($city, form: "in") } proběhl: město je zasaženo, s intenzitou { $intensity }.
season0-infection-turned = Karta nákazy: { NAME($city) }.
season0-cubes-placed =
    { $by ->
        [outbreak] { NAME($city) } dostává kostku z propuknutí { NAME($origin, form: "in") } (nyní { $now }).
       *[card] { NAME($city) } dostává { $number } { $number ->
                [one] kostku
                [few] kostky
               *[other] kostek
            } (nyní { $now }).
    }
season0-cube-removed = { NAME($city, form: "in") } ubývá kostka (zbývá { $left }).
season0-outbreak = Propuknutí { NAME($city, form: "in") }! Čtvrtá kostka se tam nevejde. Zbývá žetonů: { $left }.
season0-symptoms-taken = { SEAT($seat) } chytá { NAME($city, form: "in") } { $number } { $number ->
        [one] příznak
        [few] příznaky
       *[other] příznaků
    }.
season0-symptoms-shed = { SEAT($seat) } se zbavuje { $number } { $number ->
        [one] příznaku
        [few] příznaků
       *[other] příznaků
    }.
season0-pursuit-spread = Stopa se šíří do měst: { NAME($cities) }.
season0-pursuit-removed = Tým uzavírá stopu { NAME($city, form: "in") }. Zbývá žetonů pronásledování: { $left }.
season0-fugitive-escaped =
    { $by ->
        [border] Stopa vede { NAME($city, form: "to") }, za železnou oponu: uprchlík je pryč.
       *[tokens] Stopa se rozbíhá příliš daleko, až { NAME($city, form: "to") }: uprchlík je pryč.
    }
season0-checkpoint-created = Zátaras uzavírá cestu { NAME($origin) } – { NAME($city) }.
season0-checkpoint-removed = Zátaras na cestě { NAME($origin) } – { NAME($city) } se ruší.
season0-site-entered = { SEAT($seat) } proniká do objektu { NAME($city, form: "in") }.
season0-site-left = { SEAT($seat) } opouští objekt { NAME($city, form: "in") }.
season0-put-out = Stráže jdou na obchůzku: { SEAT($seat) } musí ven a je zpět { NAME($city, form: "in") }.
season0-room-entered = { SEAT($seat) } je v místnosti { $room }.
season0-area-discovered = U místnosti { $room } je objevena nová část objektu.
season0-security-revealed = Odkryté žetony zabezpečení: { $tokens }.
season0-hatchway-unlocked = { SEAT($seat) } otevírá poklop do místnosti { $room }: teď je tam tunel.
season0-satellite-drawn = { SEAT($seat) } si líže družici: každé město { NAME($region, form: "in") } má o jedno sledování víc.
season0-satellite-disabled = { SEAT($seat) } vyřazuje družici { NAME($region, form: "in") }.
season0-bug-planted = V řídicím středisku { NAME($city, form: "in") } je teď štěnice.
