rapid-response-tagline = Jedno letadlo, každý šest kostek a dvě minuty písku. Vyrobte zásoby a doručte je včas.
rapid-response-option-players = Hráči
rapid-response-option-difficulty = Obtížnost
rapid-response-option-difficulty-choice =
    { $choice ->
        [easy] Lehká
        [normal] Běžná
        [hard] Těžká
       *[heroic] Hrdinská
    }
rapid-response-option-timer = Přesýpací hodiny
rapid-response-option-timer-choice =
    { $choice ->
        [long] 3 minuty
        [practice] Trénink
       *[standard] 2 minuty
    }
rapid-response-option-timer-hint =
    { $choice ->
        [long] Více času než v krabici. Výsledek to uvede.
        [practice] Bez hodin: přemýšlejte libovolně dlouho, s radami. Každý krok ubere dvě sekundy písku.
       *[standard] Jako v krabici.
    }
rapid-response-option-crises = Karty krizí
rapid-response-option-crises-choice =
    { $choice ->
        [true] Ano
       *[false] Ne
    }
rapid-response-option-roles = Role
rapid-response-option-roles-of = Role na místě { $number }
rapid-response-option-roles-random = Náhodná role
rapid-response-option-first = Začínající hráč
rapid-response-option-first-choice = První místo
rapid-response-option-first-hint = Začíná ten, kdo naposledy letěl letadlem.
rapid-response-option-corrections = Opravy podle vaší krabice
rapid-response-option-corrections-hint = Soubor JSON, který opravuje naše údaje: viz docs/rapid-response.md.
rapid-response-about-analyst = Přehazuje čtyřikrát za tah.
rapid-response-about-technician = Za jednu platbu projde až dvě místnosti.
rapid-response-about-engineer = Její letadla platí za jakýkoli symbol: stůl je otočí, když plní místnost.
rapid-response-about-flight-planner = Za jednu platbu letí až o dvě města.
rapid-response-about-director = Může nechat jednu kostku na velitelství, aby s ní jiný hráč šel, letěl nebo ji přiřadil.
rapid-response-about-recycler = Na odpad hází o kostku méně a přeskakuje první pole recyklace.
rapid-response-about-supply-specialist = Plní pole po jednom, bez ohledu na skupiny.
rapid-response-about-crisis =
    { $crisis ->
        [distraction] Každý má o kostku méně.
        [turbulence] Přesun stojí dvě kostky.
        [extreme-winds] Let stojí dvě letadla.
        [equipment-failure] Všechny kostky se vracejí z plánu.
        [supply-spill] Jedna bedna je ztracena.
        [evacuation] Letadlo se vzdálí o šest měst.
        [safety-drill] Figurky se vracejí do výchozích místností.
       *[other] Nejbližší město potřebuje nejdřív tuto bednu.
    }
rapid-response-summary = Zásobená města: { $delivered } z { $cities }
rapid-response-plane = Letadlo
rapid-response-route = Trasa letu
rapid-response-at-zero = Až se písek dosype
rapid-response-brings =
    { $thing ->
        [token] −1 žeton
        [city] +1 město
        [crisis] krize
       *[defeat] prohra
    }
rapid-response-tokens = Žetony času
rapid-response-waste = Odpad
rapid-response-supplied = Zásobená města
rapid-response-in-need = Města v nouzi
rapid-response-to-come = Ještě v balíčku: { $cards }
rapid-response-none-in-need = Žádné město nečeká. Další přijde, až se písek dosype, takže dělejte zásoby.
rapid-response-away =
    { $cities ->
        [0] zde
       *[other] o { $cities }
    }
rapid-response-needs = { NAME($city) } potřebuje: { NAME($crates) }.
rapid-response-lacks = V nákladu chybí: { NAME($crates) }.
rapid-response-to-make = Zbývá vyrobit
rapid-response-make = Zbývá vyrobit: { $number } × { NAME($crate) }
rapid-response-fly-to = Letět { NAME($city, form: "to") }
rapid-response-walk-to = Jít: { NAME($room) }
rapid-response-walk-costs = Kostky za přesun: { $number }
rapid-response-group = { NAME($room) }, skupina { $number }
rapid-response-pays = dává { $number }
rapid-response-hold = V nákladu: { $number } z { $capacity }
rapid-response-stock = Zbývající bedny: { $number }
rapid-response-at-stake = až +{ $number } odpadu
rapid-response-could-lose = hrozí prohra
rapid-response-dice = Vaše kostky
rapid-response-keep-die = Ponechat: { NAME($face) }
rapid-response-all-kept = Všechny kostky jsou ponechané. Klepněte na ty, které chcete přehodit.
rapid-response-roll = Hodit
rapid-response-roll-without = Nechat kostku na velitelství
rapid-response-reroll = Přehodit
rapid-response-rerolls-left = zbývá: { $number }
rapid-response-activate =
    { $room ->
        [cargo-bay] Doručit
        [recycling] Recyklovat
       *[other] Aktivovat
    }
rapid-response-end-turn = Konec tahu
rapid-response-leave-in-hq = Nechat kostku na velitelství
rapid-response-hq-short = VEL
rapid-response-leave-out = Nákladový prostor je plný. Bedny k vrácení: { $number }
rapid-response-choose =
    { $crisis ->
        [supply-spill] Která bedna je ztracena?
        [evacuation] Kam letadlo poletí?
        [distraction] Kterou kostku odevzdáte?
       *[other] Které město kartu dostane?
    }
rapid-response-dice-of = Kostky k hodu: { $number }
rapid-response-step =
    { $verb ->
        [roll] hod
        [reroll] přehoz: { NAME($things) }
        [move] přesun: { NAME($target) }
        [fly] let { NAME($target, form: "to") }
        [assign] přiřadit: { NAME($things) }
        [activate] aktivovat místnost
        [turn] otočit letadlo na: { NAME($target) }
        [leave] na velitelství: { NAME($target) }
        [choose] volba: { NAME($target) }
       *[other] konec tahu
    }
rapid-response-group-odds = šance na zaplnění: { $chance }
rapid-response-sand-spent =
    { $verb ->
        [roll] hody
        [reroll] přehozy
        [move] chůze
        [fly] lety
        [activate] aktivace místností
        [end-turn] ukončování tahů
        [choose] krize
        [runs-out] bez tahu, než došel písek
       *[other] přiřazování kostek
    }
rapid-response-ending =
    { $result ->
        [won] Mise splněna
        [lost-waste] Zavaleni odpadem
       *[lost-time] Došel čas
    }
rapid-response-ending-why =
    { $result ->
        [won] Zásobili jste všechna města a společně vítězíte.
        [lost-waste] Prohráli jste, protože odpad došel na konec stupnice. Příště recyklujte před velkou aktivací.
       *[lost-time] Prohráli jste, protože se písek dosypal a žetony času došly. Každá dodávka jeden přináší, tak dokončujte města po jednom.
    }
rapid-response-played-with =
    { $timer ->
        [long] Hráno s delšími hodinami
       *[other] Tréninková hra, bez hodin
    }
rapid-response-start-first = Nejdřív spusťte hodiny.
rapid-response-briefing = Plňte místnosti kostkami a vyrábějte bedny, leťte do měst v nouzi a doručujte z nákladového prostoru. Hlídejte odpad.
rapid-response-lesson =
    { $stage ->
        [roll] Dillí potřebuje tři bedny energie a jednu jídla, ale v nákladu je jen jídlo. Hodiny stojí. Stiskněte Hodit.
        [reroll] V místnosti energie chybějí dvě kostky. Ta vaše má zámek, je tedy ponechaná: klepnutím to změníte. Stiskněte Přehodit.
        [fill] Teď máte dvě. Klepněte na poslední pole energie a obě se tam položí.
        [activate] Místnost teď dává tři bedny. Stiskněte Aktivovat: jejími kostkami se pak hází na odpad.
        [walk] Bedny jsou na palubě. Klepněte na nákladový prostor a jděte tam: každá místnost po cestě stojí kostku a platí se těmi nejméně užitečnými.
        [load] K dodávce je třeba kostka s letadlem. Klepněte na pole v nákladovém prostoru.
        [deliver] Letadlo už je v Dillí; jinak byste klepli na město a letěli tam. Stiskněte Doručit.
        [done] Doručeno, přibyl žeton času. To je celá hra, jen rychleji. Konec tahu předá slovo dál.
       *[other] Dopadlo to jinak, a to nevadí. Hrajte dál po svém, nebo požádejte o radu.
    }
rapid-response-rules-goal = Cíl
    .text = Zásobte všechny karty měst, i ty z balíčku. Prohrajete, když odpad dojde na konec stupnice nebo když se písek dosype a na velitelství není žeton času.
rapid-response-rules-turn = Tah
    .text = Hoďte volnými kostkami. Pak v libovolném pořadí: přehoďte kterékoli, celkem dvakrát; za libovolnou kostku přejděte do sousední místnosti; za letadlo leťte do sousedního města; přiřaďte kostky do své místnosti; aktivujte ji.
rapid-response-rules-rooms = Místnosti
    .text = Skupiny polí se plní zleva, každá naráz, a kostky zůstanou zamčené, dokud někdo místnost neaktivuje. Zásobovací místnost pak naloží tolik beden, kolik je pod poslední plnou skupinou, a jejími kostkami se hází: každé letadlo, voda a jídlo přidá jeden odpad. Recyklace bere navzájem různé symboly a odpad ubírá.
rapid-response-rules-delivery = Dodávky
    .text = Je-li letadlo u karty města, v nákladu jsou všechny jeho bedny a leží tam kostka s letadlem, aktivujte nákladový prostor. Velitelství získá žeton času.
rapid-response-rules-sand = Písek
    .text = Pokaždé, když se dosype, ubude žeton času, přijde nové město, a hrajete-li s nimi, také krize. Tah pak pokračuje.
rapid-response-rules-keys = Klepnutí a klávesy
    .text = Klepnutím na místnost do ní dojdete; na skupinu tam dojdete a zaplníte pole až po ni; na město k němu letíte; na kostku ji ponecháte nebo uvolníte. Písmeno místnosti do ní vede a ve vlastní zaplní další skupinu; se Shiftem zaplní, co jde. R nebo mezerník hází a přehazuje, 1–6 ponechávají kostky, ← a → letí, X aktivuje, L nechá kostku na velitelství, T ukončí tah, U vrací, P je pauza, H rada a M ztlumí zvuk.
rapid-response-rules-waste = Odpad
    .text = Aktivace zásobovací místnosti může přidat jeden odpad za každou její kostku: pruhovaná pole ukazují, kolik nejvýše. Poslední pole znamená prohru. Aktivace recyklace ubere tolik odpadu, kolik je pod poslední plnou skupinou.
rapid-response-rules-crises = Krize
    .text = Naléhavá dodávka přidá bednu nejbližšímu městu, které ji musí dostat jako první. Ostatní:
