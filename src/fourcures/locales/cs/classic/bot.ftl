classic-intent =
    { $where ->
        [here] Chci { $goal }.
       *[away] Mířím { NAME($city, form: "to") } { $goal }.
    }
classic-reason =
    { $where ->
        [here] Je čas { $goal }.
       *[away] Vydejte se { NAME($city, form: "to") } { $goal }.
    }
classic-next-aim =
    { $where ->
        [here] A potom: { $goal }.
       *[away] Pak { NAME($city, form: "to") } { $goal }.
    }
classic-two-aims = { $first } { $second }

classic-goal-cure = vyvinout lék na { NAME($colour, form: "acc") } nemoc
classic-goal-give =
    předat { WHO($seat) ->
        [you] vám
       *[other] hráči { SEAT($seat) }
    } { $which ->
        [this] tamní kartu
        [several] několik karet
       *[other] kartu { NAME($card) }
    }
classic-goal-take =
    převzít { $which ->
        [several] několik karet
       *[other] kartu { NAME($card) }
    } od { WHO($seat) ->
        [you] vás
       *[other] hráče { SEAT($seat) }
    }
classic-goal-rescue = léčit město, než v něm vypukne pandemie
classic-goal-treat = léčit { NAME($colour, form: "acc") } nemoc
classic-goal-build = postavit výzkumnou stanici
classic-goal-forecast = zahrát Předpověď a oddálit nejhorší infekce
classic-goal-one-quiet-night = zahrát Klidnou noc, protože tyto infekce by mohly uškodit
classic-goal-order = dát navrch nejbezpečnější města
classic-goal-store = vzít zpět kartu { NAME($card) } k dalšímu použití
classic-goal-government-grant = otevřít z Vládní dotace stanici { NAME($card, form: "in") }
classic-goal-resilient-population = vyřadit ze hry kartu infekce { NAME($card) }
classic-goal-discard = odložit kartu { NAME($card) }, která je nejméně potřeba
classic-goal-take-airlift = odletět Leteckou přepravou { NAME($city, form: "to") }
classic-goal-airlift =
    přepravit { WHO($seat) ->
        [you] vás
       *[other] hráče { SEAT($seat) }
    } letecky { NAME($city, form: "to") }
classic-goal-dispatch =
    přesunout { WHO($seat) ->
        [you] vás
       *[other] hráče { SEAT($seat) }
    } { NAME($city, form: "to") }
classic-goal-await-cure = čekat ve stanici s kartami na lék na { NAME($colour, form: "acc") } nemoc
classic-goal-near-station = přiblížit se ke stanici s kartami na lék na { NAME($colour, form: "acc") } nemoc
classic-goal-offer =
    počkat s tamní kartou na { WHO($seat) ->
        [you] vás
       *[other] hráče { SEAT($seat) }
    }
classic-goal-await-card =
    počkat na tamní kartu od { WHO($seat) ->
        [you] vás
       *[other] hráče { SEAT($seat) }
    }
classic-goal-meet =
    počkat poblíž { WHO($seat) ->
        [you] vás
       *[other] hráče { SEAT($seat) }
    } na výměnu karet
classic-goal-guard = chránit okolní města před novými kostičkami
classic-goal-sweep = hlídat město před vyléčitelnou nemocí
classic-goal-await-treating = připravit se na léčení v příštím tahu
classic-goal-near-trouble = přiblížit se ke kostičkám { NAME($city, form: "in") }
classic-goal-be-placed = zaujmout lepší místo pro příští tah
classic-goal-look-at-cards = postarat se o karty
classic-goal-draw = zůstat na místě a dobrat karty
classic-goal-go-on = pokračovat bez zahrání události

classic-goal-relieve = potlačit na dálku nemoc { NAME($city, form: "in") }
classic-goal-quarantine = vyhlásit karanténu { NAME($city, form: "in") }
classic-goal-recover = vzít zpět odloženou kartu { NAME($card) }
classic-goal-sample = odebrat { NAME($colour, form: "acc") } kostičku jako vzorek
classic-goal-release = vrátit { NAME($colour, form: "acc") } kostičku ze vzorků do zásoby
classic-goal-respond = ihned léčit epidemii { NAME($city, form: "in") }
classic-goal-plan-draws = co nejlépe seřadit příští hrací karty
classic-goal-dismiss = odložit kartu infekce { NAME($card) } bez účinku
classic-goal-resolve = nejdřív vyhodnotit kartu { NAME($card) }
classic-goal-cdc-draws = dobrat kartu pro CDC
classic-goal-cdc-waits = nechat akci CDC nevyužitou
classic-goal-exchange = vyměnit s CDC kartu { NAME($card) } za kartu { NAME($other) }
classic-goal-reassign = převzít roli { NAME($role) }
classic-goal-event =
    zahrát kartu { NAME($event) } { $event ->
        [borrowed-time] a získat dvě akce navíc
        [commercial-travel-ban] a na jedno kolo zpomalit infekce
        [mobile-hospital] a cestou odstraňovat kostičky
        [new-assignment] a nasadit roli { NAME($thing) }
        [rapid-vaccine-deployment] a hned použít nový lék
        [re-examined-research] a získat zpět kartu { NAME($thing) }
        [remote-treatment] a potlačit nemoc { NAME($thing, form: "in") }
        [special-orders] a přesunout jinou figurku
        [improved-sanitation] a léčit více kostiček najednou
        [infection-zone-ban] proti řetězové reakci
        [sequencing-breakthrough] a vyvinout lék o kartu levněji
        [advance-team] proti příští pandemii
        [emergency-conference] a svolat figurky na jedno místo
        [emergency-response] a ihned léčit epidemii
        [infection-rumor] a vyhnout se jedné infekci
        [local-initiative] a vyhlásit karanténu { NAME($thing, form: "in") }
        [resource-planning] a zvolit pořadí příštích karet
       *[sample-delivery] a předat kartu { NAME($thing) }
    }

classic-step-paying = { $way } za kartu { NAME($card) }
classic-step-dispatched = { SEAT($seat) }: { $way }
classic-step =
    { $verb ->
        [treat] léčení: { NAME($thing) }
        [build] stavba stanice
        [give] karta { NAME($thing) } pro hráče { SEAT($other) }
        [take] karta { NAME($thing) } od hráče { SEAT($other) }
        [cure] lék: { NAME($thing) }
        [store] uložit: { NAME($thing) }
        [discard] { SEAT($seat) } odloží kartu { NAME($thing) }
        [airlift] { NAME($verb) }: { SEAT($other) } { NAME($thing, form: "to") }
        [government-grant] { NAME($verb) }: { NAME($thing) }
        [resilient-population] { NAME($verb) }: { NAME($thing) }
        [continue] nic nehrát a pokračovat
        [done] tím skončit
       *[other] { NAME($verb) }
    }
classic-asks-grant = Mám zahrát Vládní dotaci na stanici { NAME($city, form: "in") }?
classic-asks-airlift =
    Smím { WHO($seat) ->
        [you] vás
       *[other] hráče { SEAT($seat) }
    } letecky přepravit { NAME($city, form: "to") }?

classic-epidemic-odds = Epidemie v tomto dobrání:
classic-odds-when = V tomto tahu:
classic-odds-drawn = infekce
classic-odds-breaking = pandemie
classic-city-odds = Infekce v tomto tahu: { $drawn }. Pandemie: { $outbreak }.
classic-deck =
    { $deck ->
        [player] Hrací karty
        [colour] Kmen
        [role] Role
       *[infection] Karty infekce
    }
