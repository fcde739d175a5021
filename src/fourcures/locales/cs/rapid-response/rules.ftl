name-rapid-response = Rychlá reakce
name-plane = letadlo
name-vaccine = vakcína
name-food = jídlo
name-power = energie
name-first-aid = lékárnička
name-water = voda
name-hq = velitelství
name-recycling = recyklace
name-cargo-bay = nákladový prostor
name-analyst = Analytička
name-technician = Technik
name-engineer = Inženýrka
name-flight-planner = Plánovač letů
name-director = Ředitelka
name-recycler = Ekolog
name-supply-specialist = Zásobovačka
name-urgent-vaccine = Naléhavá dodávka vakcín
name-urgent-food = Naléhavá dodávka jídla
name-urgent-power = Naléhavá dodávka energie
name-urgent-first-aid = Naléhavá dodávka lékárniček
name-urgent-water = Naléhavá dodávka vody
name-distraction = Rozptýlení
name-turbulence = Turbulence
name-extreme-winds = Vichřice
name-equipment-failure = Porucha vybavení
name-supply-spill = Rozsypané zásoby
name-evacuation = Evakuace
name-safety-drill = Cvičný poplach

rapid-response-why-game-over = hra skončila
rapid-response-why-not-your-turn = na tahu je { SEAT($other) }, ne { SEAT($seat) }
rapid-response-why-clock-alone = „clock runs-out“ je jediný krok hodin a žádný hráč ho hrát nesmí
rapid-response-why-choose-first = nejdřív musí { SEAT($seat) } rozhodnout o kartě { NAME($crisis) }
rapid-response-why-nothing-to-choose = není z čeho vybírat
rapid-response-why-not-a-choice = na výběr je: { NAME($choices) }
rapid-response-why-roll-first = tah začíná hodem
rapid-response-why-sand-is-out = písek se přesypal a to se vyhodnotí nejdřív
rapid-response-why-already-rolled = v tomto tahu už se házelo
rapid-response-why-nothing-to-take-back = k hodu lze přidat jen vlastní kostku Ředitelky z velitelství
rapid-response-why-nothing-to-borrow = na velitelství není pro tohoto hráče taková kostka
rapid-response-why-dice-not-held = { SEAT($seat) } nemá mezi volnými kostkami { $number } × { NAME($face) }
rapid-response-why-no-rerolls-left = v tomto tahu už nezbývá žádný přehoz
rapid-response-why-choose-dice = k přehozu je třeba aspoň jedna volná kostka
rapid-response-why-hq-keeps-face = kostku z velitelství nelze přehodit
rapid-response-why-not-engineer = otočit kostku smí jen Inženýrka
rapid-response-why-turn-to-another = letadlo se otáčí na jinou stěnu
rapid-response-why-not-director = nechat kostku na velitelství smí jen Ředitelka
rapid-response-why-hq-taken = na velitelství už kostka leží
rapid-response-why-already-in-room = figurka už v té místnosti je
rapid-response-why-room-too-far =
    za jednu platbu jde tato figurka jen { $number ->
        [1] do sousední místnosti
        [few] o { $number } místnosti
       *[other] o { $number } místností
    }
rapid-response-why-price-of-step =
    přesun teď stojí { $number ->
        [1] jednu kostku
        [few] { $number } kostky
       *[other] { $number } kostek
    }
rapid-response-why-walk-too-dear = na cestu tam je málo volných kostek: je třeba { $number }
rapid-response-why-already-over-city = letadlo už je { NAME($city, form: "in") }
rapid-response-why-city-too-far =
    za jednu platbu letí letadlo jen { $number ->
        [1] do sousedního města
        [few] o { $number } města
       *[other] o { $number } měst
    }
rapid-response-why-price-of-flight =
    na let { $number ->
        [1] je třeba kostka s letadlem
        [few] jsou třeba { $number } kostky s letadlem
       *[other] je třeba { $number } kostek s letadlem
    }
rapid-response-why-room-full = místnost nemá volné pole
rapid-response-why-faces-must-differ = recyklace bere jen symboly, které ještě nemá
rapid-response-why-wrong-face = tato místnost bere jen symbol { NAME($face) }
rapid-response-why-too-few-faces = je třeba { $number } × { NAME($face) }, kromě kostek na cestu
rapid-response-why-whole-group =
    další skupina vyžaduje { $number ->
        [1] právě jednu kostku
        [few] { $number } kostky naráz
       *[other] { $number } kostek naráz
    }
rapid-response-why-pays-nothing = v této místnosti je příliš málo kostek, než aby něco dala
rapid-response-why-no-plane-assigned = k dodávce je třeba kostka s letadlem v nákladovém prostoru
rapid-response-why-city-needs-nothing = { NAME($city, form: "in") } neleží žádná karta
rapid-response-why-cargo-lacks = dodávka musí být úplná a v nákladu chybí: { NAME($crates) }
rapid-response-why-overflow =
    { $number ->
        [0] všechny bedny se vejdou, takže se žádná nevrací
       *[other] náklad se nevejde: určete bedny k vrácení, celkem { $number }
    }
rapid-response-why-crate-not-aboard = tolik beden k vrácení není: { NAME($crate) }
rapid-response-roll-count = počet kostek, kterými tento krok hází, je { $number }, ne { $named }

rapid-response-dice-not-rolled = volné kostky má jen hráč na tahu, a jen ve fázi „act“
rapid-response-die-misplaced = kostka se symbolem { NAME($face) } tam ležet nemůže
rapid-response-nobody-skipped = první pole přeskakuje jen Ekolog, když přiřazuje kostku
rapid-response-too-many-dice = tento hráč má { $number } kostek, ale každý dostává šest
rapid-response-cargo-too-full = kapacita nákladového prostoru je { $number }
rapid-response-crisis-misplaced = { NAME($crisis) } je na tomto místě nesprávný druh krize
rapid-response-too-many-copies = karta { NAME($crisis) } je uvedena příliš často; její počet ve hře: { $number }
rapid-response-no-distraction = to vyžaduje, aby platila krize Rozptýlení
rapid-response-ring-lacks = trasa musí obsahovat všechna města, ale chybí: { NAME($cities) }
rapid-response-too-many-spaces = místnost může mít nejvýše { $number } polí
rapid-response-nothing-after-skip = recyklace musí mít aspoň dvě pole, protože Ekolog první přeskakuje
rapid-response-payoff-each = každá skupina musí mít jeden výnos, celkem { $number }
rapid-response-payoffs-rise = žádný výnos nesmí být menší než předchozí a poslední musí být aspoň 1
rapid-response-needs-must-fit = { NAME($city) } musí potřebovat aspoň jednu bednu a ne víc, než pojme nákladový prostor ({ $number })

rapid-response-turn-began = Na tahu: { SEAT($seat) }
rapid-response-rolled = { SEAT($seat) } hází: { NAME($faces) }.
rapid-response-rerolled = { SEAT($seat) } přehazuje: { NAME($faces) }.
rapid-response-die-turned = { SEAT($seat) } otáčí letadlo na symbol { NAME($face) }.
rapid-response-die-left = { SEAT($seat) } nechává kostku na velitelství: { NAME($face) }.
rapid-response-die-borrowed = { SEAT($seat) } používá kostku z velitelství.
rapid-response-pawn-moved = { SEAT($seat) } přechází: { NAME($room) }.
rapid-response-plane-flew = { SEAT($seat) } letí { NAME($city, form: "to") }.
rapid-response-dice-assigned = { SEAT($seat) } přiřazuje kostky ({ NAME($room) }): { NAME($faces) }.
rapid-response-crates-made = { SEAT($seat) } nakládá { $number } × { NAME($crate) }.
rapid-response-crate-returned = Bedna se vrací do své místnosti: { NAME($crate) }.
rapid-response-waste-made = Hod na odpad: +{ $number }, nyní { $waste }.
rapid-response-waste-recycled = { SEAT($seat) } recykluje: odpad −{ $number }, nyní { $waste }.
rapid-response-city-supplied = { SEAT($seat) } doručuje zásoby { NAME($city, form: "to") }!
rapid-response-urgent-delivered = { NAME($crisis) } dorazila { NAME($city, form: "to") }.
rapid-response-token-earned = Velitelství získává žeton času a má jich { $tokens }.
rapid-response-time-ran-out = Písek se dosypal a ubývá žeton času. Zbývá: { $tokens }.
rapid-response-city-drawn = { NAME($city) } potřebuje zásoby.
rapid-response-crisis-drawn = Krize: { NAME($crisis) }!
rapid-response-crisis-lifted = Přestává platit: { NAME($crisis) }.
rapid-response-urgent-placed = { NAME($crisis) } je potřeba { NAME($city, form: "in") }.
rapid-response-die-distracted = { SEAT($seat) } přichází o kostku, dokud se písek znovu nedosype.
rapid-response-plane-evacuated = Letadlo je odkloněno { NAME($city, form: "to") }.
rapid-response-game-ended =
    { $result ->
        [won] Všechna města mají zásoby. Výhra!
        [lost-waste] Odpadu je příliš. Prohra.
       *[lost-time] Písek se dosypal a žetony času došly. Prohra.
    }

rapid-response-intent = Chci { $aim }.
rapid-response-reason = Je čas { $aim }.
rapid-response-aim-fly =
    { $rerolls ->
        [yes] přehodit kostky na letadla a letět
       *[no] letět
    } { NAME($city, form: "to") }
rapid-response-aim-make =
    { $rerolls ->
        [yes] přehodit a vyrobit
       *[no] vyrobit
    } bedny ({ NAME($crate) })
rapid-response-aim-fill =
    { $rerolls ->
        [yes] přehodit kostky na symbol
       *[no] přiřadit kostky se symbolem
    } { NAME($crate) }
rapid-response-aim-use =
    { $room ->
        [recycling] { $rerolls ->
            [yes] přehodit kostky pro recyklaci
           *[no] recyklovat odpad
        }
       *[other] { $rerolls ->
            [yes] přehodit kostky na letadlo pro náklad
           *[no] { $activates ->
                [yes] doručit zásoby
               *[no] připravit nákladový prostor
            }
        }
    }
rapid-response-aim-other =
    { $verb ->
        [roll] hodit kostkami
        [choose] zvolit to, co stojí nejméně
       *[other] předat tah, protože tyto kostky už víc nedají
    }
