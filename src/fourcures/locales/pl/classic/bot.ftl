classic-intent =
    { $where ->
        [here] Zamierzam { $goal }.
       *[away] Ruszam { NAME($city, form: "to") }, żeby { $goal }.
    }
classic-reason =
    { $where ->
        [here] Pora { $goal }.
       *[away] Ruszaj { NAME($city, form: "to") }, żeby { $goal }.
    }
classic-next-aim =
    { $where ->
        [here] Następnie: { $goal }.
       *[away] Potem { NAME($city, form: "to") }, żeby { $goal }.
    }
classic-two-aims = { $first } { $second }

classic-goal-cure = wynaleźć lekarstwo na { NAME($colour, form: "acc") } chorobę
classic-goal-give =
    dać { WHO($seat) ->
        [you] ci
       *[other] graczowi { SEAT($seat) }
    } { $which ->
        [this] tę kartę
        [several] kilka kart
       *[other] kartę { NAME($card) }
    }
classic-goal-take =
    wziąć { $which ->
        [several] kilka kart
       *[other] kartę { NAME($card) }
    } od { WHO($seat) ->
        [you] ciebie
       *[other] gracza { SEAT($seat) }
    }
classic-goal-rescue = leczyć miasto, zanim choroba się rozprzestrzeni
classic-goal-treat = leczyć { NAME($colour, form: "acc") } chorobę
classic-goal-build = zbudować stację badawczą
classic-goal-forecast = zagrać Prognozę i odsunąć najgorsze infekcje
classic-goal-one-quiet-night = zagrać Spokojną noc, bo te infekcje mogą zaszkodzić
classic-goal-order = położyć na wierzchu najbezpieczniejsze miasta
classic-goal-store = odzyskać kartę { NAME($card) } do ponownego użycia
classic-goal-government-grant = otworzyć z Dotacji rządowej stację { NAME($card, form: "in") }
classic-goal-resilient-population = usunąć z gry kartę infekcji { NAME($card) }
classic-goal-discard = odrzucić kartę { NAME($card) }, najmniej potrzebną
classic-goal-take-airlift = polecieć Mostem powietrznym { NAME($city, form: "to") }
classic-goal-airlift =
    przerzucić { WHO($seat) ->
        [you] cię
       *[other] gracza { SEAT($seat) }
    } Mostem powietrznym { NAME($city, form: "to") }
classic-goal-dispatch =
    przenieść { WHO($seat) ->
        [you] cię
       *[other] gracza { SEAT($seat) }
    } { NAME($city, form: "to") }
classic-goal-await-cure = stanąć w stacji z kartami na lekarstwo na { NAME($colour, form: "acc") } chorobę
classic-goal-near-station = zbliżyć się do stacji z kartami na lekarstwo na { NAME($colour, form: "acc") } chorobę
classic-goal-offer =
    czekać z tą kartą na { WHO($seat) ->
        [you] ciebie
       *[other] gracza { SEAT($seat) }
    }
classic-goal-await-card =
    czekać na tę kartę od { WHO($seat) ->
        [you] ciebie
       *[other] gracza { SEAT($seat) }
    }
classic-goal-meet =
    być blisko { WHO($seat) ->
        [you] ciebie
       *[other] gracza { SEAT($seat) }
    } i móc wymienić się kartami
classic-goal-guard = chronić okoliczne miasta przed nowymi znacznikami
classic-goal-sweep = nie dopuścić tam uleczalnej choroby
classic-goal-await-treating = móc tam leczyć w następnej turze
classic-goal-near-trouble = być blisko znaczników { NAME($city, form: "in") }
classic-goal-be-placed = lepiej się ustawić na następną turę
classic-goal-look-at-cards = zająć się kartami
classic-goal-draw = zostać na miejscu i dobrać karty
classic-goal-go-on = grać dalej bez zagrywania zdarzenia

classic-goal-relieve = zwalczać stąd chorobę { NAME($city, form: "in") }
classic-goal-quarantine = wprowadzić kwarantannę { NAME($city, form: "in") }
classic-goal-recover = odzyskać kartę { NAME($card) } ze stosu odrzuconych
classic-goal-sample = pobrać { NAME($colour, form: "acc") } próbkę
classic-goal-release = odłożyć { NAME($colour, form: "acc") } próbkę do zapasu
classic-goal-respond = od razu leczyć epidemię { NAME($city, form: "in") }
classic-goal-plan-draws = ułożyć najbliższe karty gry w najlepszej kolejności
classic-goal-dismiss = odrzucić kartę infekcji { NAME($card) } bez skutku
classic-goal-resolve = najpierw rozpatrzyć kartę { NAME($card) }
classic-goal-cdc-draws = dobrać kartę dla CDC
classic-goal-cdc-waits = zrezygnować z akcji CDC
classic-goal-exchange = wymienić z CDC kartę { NAME($card) } na kartę { NAME($other) }
classic-goal-reassign = wziąć postać { NAME($role) }
classic-goal-event =
    zagrać kartę { NAME($event) } { $event ->
        [borrowed-time] i zyskać dwie akcje
        [commercial-travel-ban] i spowolnić infekcje na rundę
        [mobile-hospital] i usuwać znaczniki po drodze
        [new-assignment] i wprowadzić postać { NAME($thing) }
        [rapid-vaccine-deployment] i od razu użyć nowego lekarstwa
        [re-examined-research] i odzyskać kartę { NAME($thing) }
        [remote-treatment] i zwalczać chorobę { NAME($thing, form: "in") }
        [special-orders] i przesunąć inny pionek
        [improved-sanitation] i leczyć więcej znaczników naraz
        [infection-zone-ban] przeciw reakcji łańcuchowej
        [sequencing-breakthrough] i wynaleźć lekarstwo o kartę taniej
        [advance-team] przeciw najbliższemu rozprzestrzenieniu
        [emergency-conference] i zebrać pionki razem
        [emergency-response] i od razu leczyć epidemię
        [infection-rumor] i uniknąć jednej infekcji
        [local-initiative] i wprowadzić kwarantannę { NAME($thing, form: "in") }
        [resource-planning] i wybrać kolejność najbliższych kart
       *[sample-delivery] i przekazać kartę { NAME($thing) }
    }

classic-step-paying = { $way } za kartę { NAME($card) }
classic-step-dispatched = { SEAT($seat) }: { $way }
classic-step =
    { $verb ->
        [treat] leczenie: { NAME($thing) }
        [build] budowa stacji
        [give] karta { NAME($thing) } dla gracza { SEAT($other) }
        [take] karta { NAME($thing) } od gracza { SEAT($other) }
        [cure] lekarstwo: { NAME($thing) }
        [store] do zapasu: { NAME($thing) }
        [discard] { SEAT($seat) } odrzuca kartę { NAME($thing) }
        [airlift] { NAME($verb) }: { SEAT($other) } { NAME($thing, form: "to") }
        [government-grant] { NAME($verb) }: { NAME($thing) }
        [resilient-population] { NAME($verb) }: { NAME($thing) }
        [continue] bez ruchu, dalej
        [done] na tym koniec
       *[other] { NAME($verb) }
    }
classic-asks-grant = Czy mam zagrać Dotację rządową na stację { NAME($city, form: "in") }?
classic-asks-airlift =
    Czy mogę przerzucić { WHO($seat) ->
        [you] cię
       *[other] gracza { SEAT($seat) }
    } Mostem powietrznym { NAME($city, form: "to") }?

classic-epidemic-odds = Epidemia w tym dobraniu:
classic-odds-when = W tej turze:
classic-odds-drawn = infekcja
classic-odds-breaking = rozprzestrzenienie
classic-city-odds = Infekcja w tej turze: { $drawn }. Rozprzestrzenienie: { $outbreak }.
classic-deck =
    { $deck ->
        [player] Karty gry
        [colour] Szczep
        [role] Postacie
       *[infection] Karty infekcji
    }
