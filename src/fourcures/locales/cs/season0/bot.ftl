## What Season 0's bot says. An aim is in the infinitive, so that it fits both a teammate's and a coach's sentence.

season0-intent = Chci { $aims }.
season0-reason = Nejlepší je teď { $aims }.
season0-aim-then = { $first } a potom { $second }
season0-aim =
    { $aim ->
        [agents] proředit agenty { NAME($place, form: "in") }, ať nedojde k incidentu
        [cubes] potlačit nemoc { NAME($place, form: "in") }, než propukne
        [cards] dostat karty do ruky, která je sbírá
        [safehouse] otevřít úkryt { NAME($place, form: "in") }
        [team] sestavit tým { NAME($place, form: "in") }
        [identify] určit cíl, ať víme, jaký tým je potřeba
        [alias] přejít na užitečnější identitu
        [checkpoint] zavřít cestu { NAME($place, form: "from") }, než se stopa rozšíří
        [treatment] vyléčit se a uvolnit místo pro karty
        [satellite] vyřadit družici
        [objective] splnit úkol { NAME($place, form: "in") }
        [gamble] zajistit cíl naslepo, protože další šance už nemusí přijít
        [site] proniknout hlouběji do objektu { NAME($place, form: "in") }
        [tunnel] otevřít poklop
        [approach] vyrazit { NAME($place, form: "to") } kvůli příštímu tahu
        [mop-up] poslat { NAME($place, form: "to") } tým, který tam uklidí
        [position] přisunout tým { NAME($place, form: "to") } kvůli úkolu
        [event] zahrát událost { NAME($place) }, dokud pomůže nejvíc
        [discard] odhodit kartu { NAME($place) }, kterou úkoly potřebují nejméně
        [listen] nejdřív odposlouchávat, je to zdarma
        [order] dát nejplnější města nakonec
        [choice] zvolit to, co stojí nejméně
       *[go-on] pokračovat, protože nic dalšího nepomůže
    }

## The odds on the map

season0-escalation-odds = Eskalace v tomto dobrání:
season0-incident-odds = Incident v tomto tahu:
season0-odds-drawn = karta hrozby
season0-odds-infection = karta infekce
season0-city-odds = Karta hrozby v tomto tahu: { $chance }
season0-city-infection-odds = Karta infekce: { $chance }
