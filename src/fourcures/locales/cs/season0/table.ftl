## Season 0's table.

season0-tagline = Rok 1962. Byli jste lékaři, teď jste špioni. Sestavte týmy, najděte cíle a udržte si krytí.
season0-option-players = Hráči
season0-option-mission = Mise
season0-option-mission-choice =
    { $choice ->
        [trial] Test
        [pursuit] Pronásledování
        [infiltration] Infiltrace
        [disease] Nemoc
        [satellites] Družice
       *[prologue] Prolog
    }
season0-option-mission-file = Vlastní mise
season0-option-mission-file-hint = Soubor JSON do 16 KB: viz docs/season0-missions.md.
season0-option-aliases = Identity
season0-option-aliases-of = Identita na místě { $number }
season0-option-aliases-random = Náhodná identita
season0-option-aliases-later = Vybrat po rozdání
season0-option-corrections = Opravy podle vaší krabice
season0-option-corrections-hint = Soubor JSON, který opraví naši mapu: viz docs/season0.md.
season0-summary = úkoly: { $completed }/{ $objectives }, karet v balíčku: { $cards }
season0-ending =
    { $result ->
        [won] Mise splněna
       *[other] Spis je uzavřen
    }
season0-ending-why =
    { $result ->
        [won] Všechny úkoly jsou splněny.
        [lost-objectives] Ne všechny úkoly se podařilo splnit.
        [lost-cards] Čas došel spolu s hráčským balíčkem.
        [lost-agents] Na plánu stálo všech 36 agentů a přišel další.
        [lost-cubes] Na plánu leželo všech 28 kostek a byla třeba další.
       *[other] Všech sedm žetonů bylo pryč a potíže neskončily.
    }
season0-grade =
    { $grade ->
        [success] Úspěch
        [adequate] Dostatečně
       *[failure] Neúspěch
    }

## Cards, cities and pieces

season0-none = Nic
season0-special-card =
    { $kind ->
        [infection] Nákaza: { NAME($place) }
       *[satellite] Družice: { NAME($place) }
    }
season0-region-code =
    { $region ->
        [north-america] SA
        [south-america] JA
        [europe] EV
        [africa] AF
        [asia] AS
       *[pacific-rim] TI
    }
season0-card-kind =
    { $kind ->
        [event] Událost
        [threat] Hrozba
        [incident] Incident
        [target] Cíl
       *[player] Hráčská karta
    }
season0-city-card =
    { $side ->
        [allied] Západní blok, { NAME($region, form: "in") }. Ukažte ji, leťte tam a nechte si ji. Pět takových karet dá západní tým.
        [neutral] Neutrální město, { NAME($region, form: "in") }. Odhoďte ji a leťte tam. Pět takových karet dá neutrální tým.
       *[soviet] Východní blok, { NAME($region, form: "in") }. Linkové lety tam nelétají. Pět takových karet dá východní tým.
    }
season0-keypad = Číslice zámku: { $digit }.
season0-team-name =
    { $side ->
        [allied] Západní tým { $number }
        [neutral] Neutrální tým { $number }
       *[soviet] Východní tým { $number }
    }
season0-fact =
    { $fact ->
        [agents] Agenti: { $number }
        [cubes] Kostky nemoci: { $number }
        [watched] Sledování: { $number }
        [incidents] Incidenty: { $number }
        [outbreaks] Propuknutí: { $number }
        [exposed] Zasaženo, intenzita { $number }
        [contaminated] Zamořeno
        [centre] Řídicí středisko
        [bugs] Řídicí středisko se štěnicí
       *[safehouse] Úkryt
    }
season0-sign =
    { $sign ->
        [watched] Sledování; u úkrytu vybledlé
        [incidents] Žeton incidentu
        [outbreaks] Žeton propuknutí
        [exposed] Zasaženo testem
        [contaminated] Zamořeno
        [centre] Řídicí středisko
       *[bugs] Řídicí středisko se štěnicí
    }
season0-mark =
    { $mark ->
        [held] Kartu města drží hráč této barvy
        [next] Karta hrozby přijde v tomto tahu
        [in-reach] Karta hrozby leží navrchu a může přijít v tomto tahu
        [discarded] Prázdná značka: karta hrozby je odhozená
        [target] Město úkolu
        [maybe] Může být neznámým cílem
        [safehouse] Úkryt
        [agent] Agent; město se třemi září červeně
        [team] Tým; nakloněný, když není aktivní
        [pursuit] Žeton pronásledování
       *[cube] Kostka nemoci
    }
season0-stake =
    { $kind ->
        [maybe] Může být cílem úkolu { $number }
        [pursuit] Žeton pronásledování, úkol { $number }
       *[other] Úkol { $number }
    }
season0-cost =
    { $card ->
        [true] { $actions } { $actions ->
                [one] akce
                [few] akce
               *[other] akcí
            } a karta
       *[false] { $actions } { $actions ->
                [one] akce
                [few] akce
               *[other] akcí
            }
    }
season0-in-use = Používaná
season0-burned = Prozrazeno
season0-cover-left = Setřené krytí: { $scratched } z nejvýše 10.
season0-temporary = Dočasná identita nemá krytí: kdykoli by ho ztratila, odhodí kartu.
season0-symptom-hint = Zabírá místo v ruce, dokud se nevyléčí v úkrytu.

## Objectives

season0-objectives = Úkoly
season0-objective-number = Úkol { $number }
season0-debrief = Hlášení k úkolu { $number }
season0-status =
    { $status ->
        [completed] Splněno
        [open] Otevřeno
       *[failed] Nesplněno
    }
season0-task =
    { $kind ->
        [unknown-city] Zajistěte cíl v neznámém městě { NAME($region, form: "in") }; musí tam stát aktivní tým.
        [two-cities] Zajistěte cíl s aktivním týmem v každém z měst: { $cities }.
        [two-teams] Zajistěte cíl se dvěma aktivními týmy { NAME($city, form: "in") }.
        [trial] Zmařte test s aktivními týmy aspoň ve dvou z měst: { $cities }.
        [pursuit] Odstraňte aktivními týmy všechny žetony pronásledování. Stopa začíná { NAME($city, form: "in") }.
        [infiltration] Vstupte do objektu { NAME($city, form: "in") }, dojděte do místnosti { $goal } a zajistěte tam cíl. Cena v kartách: { $cards } ({ NAME($showing) }).
       *[known-city] Zajistěte cíl s aktivním týmem { NAME($city, form: "in") }.
    }
season0-candidates = Možná města: { $cities } · týmy: { $covered }
season0-covered = Týmy { $covered }/2 · { $cities }
season0-trail =
    { $escapes ->
        [true] Žetony: { $tokens } · při eskalaci uteče!
       *[false] Žetony: { $tokens }
    }
season0-next-spread = Kam stopu rozšíří příští eskalace
season0-still-possible = Stále možné
season0-ruled-out = Vyloučeno
season0-acquire-chance =
    { $sure ->
        [true] Zajištění teď uspěje najisto ({ $chance }).
       *[false] Šance, že zajištění teď uspěje: { $chance }. Omyl znamená nesplněný úkol.
    }
season0-disrupt-warning = Města testu s aktivním týmem: { $covered }. Ke splnění úkolu jsou třeba dvě a druhý pokus nebude.
season0-room-number = Místnost { $number }
season0-entrance = Vchod
season0-undiscovered = Neznámo
season0-plan-key = Vchod je místnost 1. Ukažte karty odpovídající všem žetonům průchodu. Poklop, označený 10, otevřou karty se součtem číslic aspoň 10. Na tunel, ⇄, stačí libovolná karta města.
season0-passage =
    { $kind ->
        [tunnel] { $rooms }: tunel; ukažte libovolnou kartu města
        [hatchway] { $rooms }: zavřený poklop
        [known] { $rooms }: { $security }
       *[unknown] { $rooms }: zakryté žetony: { $tokens }
    }

## Gauges

season0-gauge =
    { $gauge ->
        [teams] Karty na tým
        [escalation] Příští eskalace
        [briefing] Instruktáž
        [incidents] Incidenty
        [threat] Hrozba
        [agents] Agenti
        [cubes] Kostky
        [in-force] Platí
       *[deck] Balíček
    }
season0-explain =
    { $gauge ->
        [teams] Pro každou stranu nejlepší ruka a počet karet, které ten hráč potřebuje. Tým se sestavuje v úkrytu ve městě téže strany.
        [incidents] Město, které by dostalo čtvrtého agenta, má incident a dostane žeton. Jakmile je třeba osmý žeton, hra končí.
        [outbreaks] Čtvrtý agent ve městě znamená incident a čtvrtá kostka propuknutí. Obojí spotřebuje žeton. Jakmile je třeba osmý žeton, hra končí.
        [threat] Tolik karet hrozby se otáčí na konci tahu. Eskalace zvýší úroveň a zamíchá odhozené karty navrch. Číslo na kartě říká, jak je město plné.
        [agents] Agenti v zásobě. Je-li třeba nějakého položit a žádný nezbývá, hra končí.
        [cubes] Kostky nemoci v zásobě. Je-li třeba nějakou položit a žádná nezbývá, hra končí.
       *[deck] Každý tah se lížou dvě karty. Když už dvě nezbývají, hra končí. Toto jsou hromádky odshora:
    }
season0-pile =
    { $pile ->
        [top] Navrchu balíčku, po skupinách, od nejbližší. Pořadí ve skupině není známo.
        [game-end] Pole konce hry
       *[discards] Odhozené
    }
season0-player-pile =
    { $escalations ->
        [0] { $satellites ->
                [0] Karty: { $cards }
               *[other] Karty: { $cards }, s družicí
            }
       *[other] { $satellites ->
                [0] Karty: { $cards }, s eskalací
               *[other] Karty: { $cards }, s eskalací a družicí
            }
    }

## Doing things

season0-button =
    { $action ->
        [disrupt] Zmařit
        [enter] Vstoupit
        [neutralise] Zneškodnit
        [transfer] Předat
        [build] Úkryt
        [assemble] Tým
        [identify] Určit
        [acquire] Zajistit
        [infiltrate] Proniknout
        [unlock] Odemknout
        [exit] Odejít
        [spend-token] Žeton
       *[more] Další
    }
season0-verb =
    { $verb ->
        [drive] Jet
        [fly] Linkový let
        [charter] Tajný let
        [site-visit] Architektova cesta
        [hop] Letět do úkrytu
        [drive-team] Jet s týmem
        [escort] Doprovodit
        [carry] Vzít tým s sebou
        [neutralise] Zneškodnit agenta
        [purge] Zneškodnit zde všechny agenty
        [transfer] Předat kartu
        [give] Dát
        [take] Vzít
        [collect] Vzít libovolnou kartu
        [post] Poslat kartu
        [build] Postavit úkryt
        [assemble] Sestavit tým
        [identify] Určit cíl
        [acquire] Zajistit cíl
        [disrupt] Zmařit test
        [discard] Odhodit
        [continue] Pokračovat
        [order] Vrátit v tomto pořadí
        [close] Zavřít úkryt
        [scratch] Setřít krytí
        [bribe] Zaplatit kartou
        [accept] Vzít slabinu
        [assume] Vzít dočasnou identitu
        [start-as] První identita
        [change-alias] Změnit identitu
        [retrieve] Vzít zpět východní kartu
        [disinfect] Odstranit kostku nemoci
        [treatment] Nechat se léčit
        [spend-token] Utratit žeton akce
        [checkpoint] Postavit zátaras
        [enter] Vstoupit do objektu
        [exit] Opustit objekt
        [infiltrate] Proniknout
        [unlock] Odemknout poklop
        [disable] Vyřadit družici
        [spot] Použít dalekohled
        [inform] Zavolat informátorovi
        [photograph] Použít fotoaparát
        [listen] Poslouchat na lince
       *[other] { NAME($verb) }
    }
season0-handing =
    { $verb ->
        [take] Vzít kartu { NAME($card) } od hráče { SEAT($seat) }
        [collect] Vzít kartu { NAME($card) } od hráče { SEAT($seat) }
        [post] Poslat kartu { NAME($card) } hráči { SEAT($seat) }
        [trade] Vyměnit kartu { NAME($card) } za kartu { NAME($other) } s hráčem { SEAT($seat) }
       *[give] Dát kartu { NAME($card) } hráči { SEAT($seat) }
    }
season0-paying = { $move }, za karty: { $cards }
season0-about-enter = Jedna akce vás přenese do vchodu. Kdo je při úklidu ještě uvnitř, musí ven.
season0-about-checkpoint = Po cestě se zátarasem se stopa nešíří.
season0-about-disable = Družice této oblasti do konce hry přestane sledovat.
season0-more = Události a další akce
season0-travel-hint = Cestuje se volbou města na mapě. Chcete-li jet s týmem, vyberte nejdřív tým.
season0-play-event = Zahrát tuto událost
season0-do-it = Potvrdit
season0-not-yours = Nejste na tahu.
season0-piece-to-move = Figura, kterou mapa přesouvá
season0-driving = { $team }: zvolte zvýrazněné město.
season0-inside-hint =
    { $actions ->
        [0] Akce došly. Na konci tahu musíte ven.
       *[other] Vyberte zvýrazněnou místnost. Na konci tahu musíte ven.
    }
season0-token-hint = Akce došly. Žeton přidá ještě jednu.
season0-cover-count = { $cover } krytí
season0-costs-cover = zde stojí { season0-cover-count }
season0-cover-warning =
    { $temporary ->
        [true] { NAME($city) } je pod dohledem. Začne-li tu váš příští tah, stojí to { season0-cover-count } a dočasná identita za něj platí kartami.
       *[false] { NAME($city) } je pod dohledem. Začne-li tu váš příští tah, stojí to { season0-cover-count }.
    }
season0-pick-city =
    { $verb ->
        [build] Stojí všech osm úkrytů. Vyberte ten, který se přesune.
        [close] Vyberte úkryt, který padne.
        [checkpoint] { $place ->
                [0] Vyberte město, do kterého se cesta zavře.
               *[other] Stojí všech dvanáct. Vyberte oba konce zátarasu, který se přesune.
            }
        [front-company] { $place ->
                [0] Vyberte město pro úkryt.
               *[other] Stojí všech osm. Vyberte ten, který se přesune.
            }
        [escort] { $move }. Vyberte další město cesty.
       *[other] { $move }. Vyberte zvýrazněné město.
    }
season0-choose =
    { $kind ->
        [now] Vybrat
        [piece] Vyberte figurku nebo tým.
        [seat] Vyberte hráče.
        [threat] Vyberte kartu hrozby.
        [city-card] Vyberte kartu.
       *[other] Vyberte jednu možnost.
    }
season0-choose-cards =
    { $verb ->
        [build] To stojí o kartu města víc.
        [unlock] Vyberte karty se součtem číslic aspoň 10. Zatím: { $total }.
       *[other] To stojí { $number } { $number ->
                [one] kartu
                [few] karty
               *[other] karet
            }.
    }
season0-order-hint = První se otočí nejdřív. Číslo na kartě říká, jak je město plné.
season0-asked =
    { $task ->
        [limit] { SEAT($seat) }: příliš mnoho karet
        [discard] { SEAT($seat) }: odhoďte kartu
        [cover] { SEAT($seat) }: krytí, nebo karta?
        [liability] { SEAT($seat) }: vyberte slabinu
        [lose-safehouse] { SEAT($seat) }: vyberte ztracený úkryt
        [order] { SEAT($seat) }: seřaďte karty hrozby
       *[other] { SEAT($seat) }: vyberte identitu
    }
season0-asked-why =
    { $why ->
        [limit] Vyberte kartu k odhození nebo událost k zahrání.
        [temporary] Dočasná identita platí za ztracené krytí kartou.
        [blackmailed] Chce ji vyděrač.
        [discard] Takový symbol byl pod krytím.
        [liability] Zůstane této identitě natrvalo.
        [first-alias] Později ji změníte v úkrytu.
        [temporary-alias] Poslouží do konce této hry.
       *[other] Volba je na vás.
    }
season0-go-on = Pokračovat
season0-next-step =
    { $step ->
        [surveillance] Dále: sledování bere krytí.
        [draw] Dále: lížou se dvě hráčské karty.
        [intensify] Dále: odhozené karty hrozby se zamíchají na balíček.
        [escalation] Dále: druhá eskalace.
       *[threat] Dále: karta hrozby (zbývá { $left }).
    }
season0-lesson =
    { $stage ->
        [neutralise] Jste v Moskvě a máte čtyři akce. Jsou tu tři agenti a čtvrtý by vyvolal incident. Stiskněte Zneškodnit.
        [assemble] K úkolům jsou třeba týmy. Máte pět východních karet (hvězdy) a stojíte v úkrytu ve východním městě. Stiskněte Tým.
        [choose] S týmem může jet kdokoli a odkudkoli. Vyberte červenou dodávku, na mapě nebo v řadě figur.
        [drive] Teď vyberte Novosibirsk, město úkolu 2. Tým je aktivní jen ve městech své strany.
        [acquire] Tým je na místě. Stiskněte Zajistit.
        [end] Jeden úkol je splněn. Oči pod Moskvou by vás stály krytí, ale chrání vás úkryt. Stiskněte Ukončit tah.
        [done] Každý tah končí dvěma kartami pro vás a novými agenty. Druhý cíl je jedno z měst s „?“; každá líznutá evropská karta jedno vyloučí.
       *[other] Tohle už je mimo lekci. Stiskněte Vrátit, nebo prostě hrajte dál.
    }
season0-event-moment =
    { $line ->
        [pace] Čekat na mé události
        [call] Zahrát událost?
        [now] Zahrát nejdřív událost?
        [waiting] Událost ještě může zahrát: { $names }
        [always] Když máte událost, stůl na vás čeká před každým krokem.
        [days] Stůl na vás čeká tam, kde může vaše událost něco změnit: při eskalaci a před incidentem nebo ztrátou krytí.
        [epidemic] Stůl na vás čeká jen při eskalaci, pokud může vaše událost něco změnit.
        [never] Stůl na vás nikdy nečeká. Události můžete dál hrát, když někdo provádí akce.
       *[key] Když máte událost, stůl se zastaví tam, kde může něco změnit: při eskalaci na jak dlouho chcete, před incidentem nebo ztrátou krytí na chvíli.
    }
season0-outlook =
    { $fate ->
        [incident] Karta tohoto města přijde v tomto tahu a město je už plné.
        [next] Karta tohoto města přijde v tomto tahu.
       *[risk] Karta tohoto města může přijít v tomto tahu a město je už plné.
    }
season0-breaks-set = Na tým zbude { $cards } z { $needed }
season0-catches = Příznaky chycené cestou: { $number }
season0-pile-name =
    { $pile ->
        [player-deck] Hráčské karty
        [player-discard] Odhozené
        [threat-deck] Karty hrozeb
       *[threat-discard] Odhozené hrozby
    }
season0-banner =
    { $kind ->
        [escalation] Eskalace!
        [incident] Incident!
        [outbreak] Propuknutí!
        [team] Nový tým
        [completed] Úkol splněn
       *[failed] Úkol nesplněn
    }
season0-escalation-part =
    { $part ->
        [threat-raised] Hrozba roste
        [escalation-struck] Tři agenti
       *[intensified] Zamíchání
    }
season0-recap-neutralised = zásah { NAME($city, form: "in") }
season0-recap-placed = Agenti:
season0-would-hold = Na tým ({ NAME($side) }) budete mít { $cards } z { $needed }.
season0-would-lose-cover = Začátek tahu v tomto městě stojí { season0-cover-count }.
season0-completing =
    { $token ->
        [true] Utraťte žeton a splníte úkol: { $verb }.
       *[false] Teď můžete splnit úkol: { $verb }.
    }
season0-put-out-warning = Na konci tahu musíte objekt opustit.
season0-about-escort = { season0-about-travel-agent }
season0-about-collect = { season0-about-art-dealer }
season0-about-retrieve = { season0-about-archivist }
season0-about-purge = { season0-about-purges }
season0-about-carry = { season0-about-convoys }
season0-about-disinfect = { season0-about-virology }
season0-about-treatment = V úkrytu vás jedna akce zbaví jednoho příznaku.
season0-about-spend-token = Ještě jedna akce v tomto tahu.
season0-about-change-alias = V úkrytu jedna akce otevře pas na jiné stránce.
season0-about-disrupt = Jsou třeba aktivní týmy ve dvou městech testu a druhá šance nebude.
season0-passport-field =
    { $field ->
        [name] Jméno
        [occupation] Povolání
       *[cover] Krytí
    }
season0-passport = Pas
season0-move-piece = Táhne:
season0-asks-trade = Vyměníte svou kartu { NAME($other) } za mou kartu { NAME($card) }?
season0-teams-wanted = Cíl týmu: { $cities }
