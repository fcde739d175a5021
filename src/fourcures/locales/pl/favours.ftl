## Asking a bot for a favour. A goal is in the infinitive.

favour-ask = Poproś
favour-ask-bot = Poproś bota
favour-title = Prośba do: { SEAT($seat) }
favour-kind =
    { $kind ->
        [go] Idź do miasta
        [treat]
            { $game ->
                [season0] Oczyść miasto z agentów
               *[other] Wylecz miasto
            }
        [build]
            { $game ->
                [season0] Otwórz kryjówkę
               *[other] Zbuduj stację
            }
        [meet] Spotkajmy się, by przekazać kartę
        [collect] Zbieraj
       *[keep] Zachowaj kartę
    }
favour-pick =
    { $kind ->
        [meet] Wybierz miasto, którego kartę chcecie przekazać
       *[other] Wybierz miasto dla gracza { SEAT($seat) }
    }
favour-goal =
    { $kind ->
        [go] udać się { NAME($about, form: "to") }
        [treat]
            { $game ->
                [season0] usunąć agentów { NAME($about, form: "in") }
               *[other] wyleczyć choroby { NAME($about, form: "in") }
            }
        [build]
            { $game ->
                [season0] otworzyć kryjówkę { NAME($about, form: "in") }
               *[other] zbudować stację { NAME($about, form: "in") }
            }
        [meet] spotkać się { NAME($about, form: "in") }, by przekazać tę kartę
        [collect]
            { $game ->
                [season0] zbierać karty: { NAME($about) }
               *[other] zbierać karty na { NAME($about, form: "acc") } chorobę
            }
       *[keep] zachować kartę { NAME($about) }
    }
favour-withdraw = Wycofaj prośbę
favour-show-plan = Pokaż jego następną turę na mapie
favour-next-turn = { SEAT($seat) }: następna tura przy obecnym stanie
favour-no-plan-now = Powie to po zakończeniu tego kroku.
favour-reply = { SEAT($seat) }: { $line }
favour-accepted = Dobrze, postaram się { $goal }.
favour-intent = Zgodnie z prośbą zamierzam { $goal }.
favour-with-price = { $line } { $price }
favour-costs-points = To obniża naszą szansę na wygraną o około { $points } pkt.
favour-costs-actions =
    To kosztuje nas mniej więcej { $actions } { $actions ->
        [one] akcję
        [few] akcje
       *[many] akcji
    }.
favour-needless =
    { $kind ->
        [go] Już jestem { NAME($about, form: "in") }.
        [treat] Nie ma czego usuwać { NAME($about, form: "in") }.
        [build] Już jedną mamy { NAME($about, form: "in") }.
        [meet] Karta { NAME($about) } została już przekazana.
       *[collect] Nie potrzebujemy więcej tych kart.
    }
favour-lacks-card =
    { $kind ->
        [meet] Nie mogę { $goal }: żadne z nas jej nie ma.
       *[other] Nie mogę { $goal }: nie mam tej karty.
    }
favour-cannot-build = Nie mogę { $goal }: moja postać nie buduje.
favour-needs-bot = { SEAT($seat) } nie jest botem
favour-not-in-game = boty w tej grze nie przyjmują próśb
favour-would-show-a-hand = przy ukrytych kartach odpowiedź bota zdradziłaby jego karty
