## What Season 0's bot says. An aim is in the infinitive, so that it fits both a teammate's and a coach's sentence.

season0-intent = Zamierzam { $aims }.
season0-reason = Najlepiej teraz { $aims }.
season0-aim-then = { $first }, a potem { $second }
season0-aim =
    { $aim ->
        [agents] przerzedzić agentów { NAME($place, form: "in") }, by uprzedzić incydent
        [cubes] stłumić chorobę { NAME($place, form: "in") }, zanim się rozprzestrzeni
        [cards] zebrać karty na ręce, która ich potrzebuje
        [safehouse] otworzyć kryjówkę { NAME($place, form: "in") }
        [team] zebrać drużynę { NAME($place, form: "in") }
        [identify] zidentyfikować cel, by wiedzieć, jakiej drużyny trzeba
        [alias] przejść na przydatniejszy alias
        [checkpoint] zamknąć drogę { NAME($place, form: "from") }, zanim trop się rozejdzie
        [treatment] wyleczyć się, by zrobić miejsce na karty
        [satellite] wyłączyć satelitę
        [objective] wykonać zadanie { NAME($place, form: "in") }
        [gamble] namierzyć cel w ciemno, bo drugiej okazji może nie być
        [site] wejść głębiej do obiektu { NAME($place, form: "in") }
        [tunnel] otworzyć właz
        [approach] ruszyć { NAME($place, form: "to") } z myślą o następnej turze
        [mop-up] wysłać { NAME($place, form: "to") } drużynę, która tam posprząta
        [position] podciągnąć drużynę { NAME($place, form: "to") } z myślą o zadaniu
        [event] zagrać wydarzenie { NAME($place) }, póki daje najwięcej
        [discard] odrzucić kartę { NAME($place) }, najmniej potrzebną do zadań
        [listen] najpierw podsłuchać, bo to nic nie kosztuje
        [order] odłożyć najpełniejsze miasta na koniec
        [choice] wybrać to, co kosztuje najmniej
       *[go-on] grać dalej, bo nic więcej nie pomoże
    }

## The odds on the map

season0-escalation-odds = Eskalacja w tym dobraniu:
season0-incident-odds = Incydent w tej turze:
season0-odds-drawn = karta zagrożenia
season0-odds-infection = karta infekcji
season0-city-odds = Karta zagrożenia w tej turze: { $chance }
season0-city-infection-odds = Karta infekcji: { $chance }
