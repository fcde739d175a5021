## Asking a bot for a favour. A goal is in the infinitive.

favour-ask = Požádat
favour-ask-bot = Požádat bota
favour-title = Prosba pro: { SEAT($seat) }
favour-kind =
    { $kind ->
        [go] Jdi do města
        [treat]
            { $game ->
                [season0] Zbav město agentů
               *[other] Vyleč město
            }
        [build]
            { $game ->
                [season0] Otevři úkryt
               *[other] Postav stanici
            }
        [meet] Sejděme se a předejme si kartu
        [collect] Sbírej
       *[keep] Nech si kartu
    }
favour-pick =
    { $kind ->
        [meet] Vyberte město, jehož kartu si chcete předat
       *[other] Vyberte město pro hráče { SEAT($seat) }
    }
favour-goal =
    { $kind ->
        [go] dojít { NAME($about, form: "to") }
        [treat]
            { $game ->
                [season0] odstranit agenty { NAME($about, form: "in") }
               *[other] vyléčit nemoci { NAME($about, form: "in") }
            }
        [build]
            { $game ->
                [season0] otevřít úkryt { NAME($about, form: "in") }
               *[other] postavit stanici { NAME($about, form: "in") }
            }
        [meet] přijít na schůzku { NAME($about, form: "in") } kvůli předání tamní karty
        [collect]
            { $game ->
                [season0] sbírat karty: { NAME($about) }
               *[other] sbírat karty na { NAME($about, form: "acc") } nemoc
            }
       *[keep] podržet kartu { NAME($about) }
    }
favour-withdraw = Zrušit prosbu
favour-show-plan = Ukázat jeho příští tah na mapě
favour-next-turn = { SEAT($seat) }: příští tah za současného stavu
favour-no-plan-now = Řekne to, až tento krok skončí.
favour-reply = { SEAT($seat) }: { $line }
favour-accepted = Dobře, pokusím se { $goal }.
favour-intent = Na vaši prosbu chci { $goal }.
favour-with-price = { $line } { $price }
favour-costs-points = Naši šanci na výhru to sníží asi o { $points } b.
favour-costs-actions =
    Bude nás to stát asi { $actions } { $actions ->
        [one] akci
        [few] akce
       *[other] akcí
    }.
favour-needless =
    { $kind ->
        [go] Už jsem { NAME($about, form: "in") }.
        [treat] Není co odstraňovat { NAME($about, form: "in") }.
        [build] To už { NAME($about, form: "in") } máme.
        [meet] Karta { NAME($about) } už je předaná.
       *[collect] Další takové karty nepotřebujeme.
    }
favour-lacks-card =
    { $kind ->
        [meet] Nemohu { $goal }: nikdo z nás dvou ji nemá.
       *[other] Nemohu { $goal }: tu kartu nemám.
    }
favour-cannot-build = Nemohu { $goal }: moje role nestaví.
favour-needs-bot = { SEAT($seat) } není bot
favour-not-in-game = boti v této hře prosby nepřijímají
favour-would-show-a-hand = při skrytých kartách by odpověď bota prozradila jeho karty
