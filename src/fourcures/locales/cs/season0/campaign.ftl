## Why a step of the campaign cannot be taken.

season0-why-campaign-contradicted = to neodpovídá zbytku kampaně
season0-why-nothing-sealed = teď není co otevřít
season0-why-open-first = nejdřív je třeba něco otevřít
season0-why-not-at-this-step = to se v tomto kroku kampaně nedělá
season0-why-no-such-character = postava { $number } neexistuje
season0-why-side-not-yet = identitu této strany ({ NAME($side) }) ještě nelze vytvořit
season0-why-alias-made = tato postava už identitu této strany má ({ NAME($side) })
season0-why-alias-needs-a-name = identita potřebuje jméno
season0-why-aliases-to-make = { $name } si ještě musí vytvořit identitu
season0-why-fund-events = vyberte přesně tolik odemčených událostí: { $number }
season0-why-already-dealt = karty už jsou rozdané
season0-why-a-character-a-hand = ke každé rozdané ruce vyberte jednu postavu: celkem { $number }
season0-why-too-few-events = událostí je zatím dost nejvýše pro financování { $number }
season0-why-not-for-sale = „{ NAME($thing) }“ není na prodej
season0-why-over-budget = to stojí { $cost } a v rozpočtu zbývá { $budget }
season0-why-wrong-city-for = „{ NAME($thing) }“ vyžaduje vhodné město, nebo žádné, pokud se k městu neváže
season0-why-no-room-for-asset = výhoda patří na existující, neprozrazenou identitu s volným místem
season0-why-another-game = toto není hra, na kterou kampaň čeká
## The campaign's page.

season0-campaign-title = Lelek: rok ve dvanácti spisech
season0-campaign-tagline = Dvanáct měsíců, které si pamatují: pasy, zapečetěné schránky a náš vlastní příběh. Nejdřív si zahrajte prolog.
season0-campaign-about = Od ledna do prosince 1962, ve 12 až 24 hrách. Nová pravidla přibývají po jednom a co vyhrajete nebo ztratíte, zůstane na mapě. Každý večer hrají dvě až čtyři vaše postavy; boti se počítají.
season0-campaign-notice = Toto není příběh z krabice. Postavy, děj i úkoly jsou naše a z vydavatelova příběhu nic neprozrazují. Používáme však pravidla, která v krabici přidávají nálepky.
season0-calendar = Kalendář
season0-funding = Financování { $funding }
season0-second-try = Druhý pokus
season0-year-over = Rok skončil
season0-in-play = Hra tohoto měsíce leží na stole.
season0-recap = Kde jsme skončili
season0-protocols = Protokoly
season0-newest-rules = Nejnovější pravidla: { NAME($part) }
season0-what-lasts = Co zůstává
season0-drawer =
    { $drawer ->
        [passports] Pasy
        [world] Svět
        [archive] Archiv
       *[rules] Pravidla
    }
season0-secret = Přísně tajné
season0-sealed-kind =
    { $kind ->
        [debrief] Hlášení
        [operation] Operační karta
        [door] Složka
        [box] Schránka
        [protocol] Protokol
        [ending] Závěr
       *[story] Karta příběhu
    }
season0-open =
    { $kind ->
        [debrief] Přečíst hlášení
        [operation] Otočit operační kartu
        [door] Otevřít okénko složky
        [box] Otevřít schránku
        [protocol] Aktivovat protokol
       *[story] Otočit kartu příběhu
    }
season0-change =
    { $change ->
        [parts] Nová pravidla: { $things }
        [events] Události, které lze odteď financovat:
        [sides] Každá postava si vytvoří novou identitu: { $things }.
        [specialisations] Každá identita získává specializaci své strany.
        [upgrades] Ke koupi po každé hře: { $things }.
        [restrict] Začíná platit omezení:
        [lift] Přestává platit: { $things }.
        [control_centres] Řídicí střediska: { $things }.
        [watch] O jedno sledování víc: { $things }.
        [expose] Odteď zasaženo: { $things }.
        [intensify] Počáteční intenzita každého zasaženého města roste o { $number }.
        [teams] Každá hra začíná s týmem zde: { $things }.
        [action_tokens] Každý hráč začíná každou hru s žetonem akce navíc (+{ $number }).
        [extra_cards] Každý hráč začíná každou hru s kartou navíc (+{ $number }).
       *[budget] Nejbližší rozpočet je větší o { $number }.
    }
season0-for-good = Tato volba je natrvalo
season0-new-character = Nová postava
season0-new-alias =
    { $side ->
        [allied] Vytvořit západní identitu
        [neutral] Vytvořit neutrální identitu
       *[soviet] Vytvořit východní identitu
    }
season0-look =
    { $part ->
        [skin] Pleť
        [hair] Účes
        [colour] Barva vlasů
        [eyes] Oči
        [face] Tvář
       *[clothes] Oděv
    }
season0-any-face = Jiná tvář
season0-alias-name = Jméno v pasu
season0-alias-incomplete = Napište jméno a vyberte povolání.
season0-issue-passport = Orazítkovat pas
season0-confirm-alias = { $name }, { $occupation }. Jméno, tvář i povolání zůstanou po celou kampaň.
season0-who-plays = Kdo dnes hraje
season0-holder =
    { $holder ->
        [here] Zde
        [friend] Přes odkaz
        [elsewhere] Jinde
        [bot] Bot
       *[absent] Nehraje
    }
season0-starts-at = { NAME($city) } (počáteční intenzita { $intensity })
season0-too-few-characters = Hra potřebuje dvě až čtyři postavy.
season0-unready = Identitu si ještě musí vytvořit: { $names }.
season0-funded-events = Financované události
season0-events-chosen = Vybrané události: { $chosen }. Financování stačí na { $funded }.
season0-all-funded = Financování stačí na všechny události, které zatím máte.
season0-what-they-do = Co dělají
season0-set-up-game = Připravit hru
season0-deal = Rozdat karty
season0-first-agents = První agenti
season0-dealt-hands = Karty v ruce
season0-dealt-hands-hint = Ke každé ruce vyberte postavu. Hraje se v tomto pořadí; kdo začne, se losuje po volbě identit.
season0-hand-goes-to = Ruku { $number } dostane
season0-adjust-funding = Upravit financování
season0-adjust-funding-about = Pokud byla minulá hra kvůli špatně zahranému pravidlu příliš těžká, zvyšte financování té příští. Pokud příliš snadná, snižte ho.
season0-confirm-game = Hrají: { $names }. Po rozdání se tato hra počítá, ať dopadne jakkoli.
season0-step =
    { $step ->
        [objectives] Úkoly
        [cities] Města
        [story] Příběh
        [game-end] Pole konce hry
        [budget] Rozpočet
       *[clean-up] Úklid
    }
season0-report =
    { $line ->
        [success] Úspěch. Zjevně tolik pomoci nepotřebujete: financování je teď { $funding }.
        [adequate] Dostatečně: jeden úkol zůstal nesplněn. Financování je teď { $funding }.
        [failure] Neúspěch. Financování je teď { $funding }.
        [again] První hlášení byla příliš černá: ještě je čas na druhý pokus o tento měsíc. Co je splněno, zůstává splněno.
        [onward] Měsíc je u konce.
        [watched] Incidenty přitáhly pozornost. O jedno sledování víc, natrvalo: { $cities }.
        [unwatched] V žádném městě sledování nepřibývá.
        [contaminated] Zamořeno po propuknutích, natrvalo: { $cities }.
        [no-story] Balíček příběhu zatím nic dalšího nemá.
        [set-aside] Karty hrozby, které se vracejí do balíčku: { $cards }.
        [exposed] Nově zasažená, každé s kartou nákazy: { $cities }.
       *[cleared] Plán je uklizen. Zůstávají jen nálepky.
    }
season0-budget = Rozpočet: { $budget }
season0-budget-hint = Jedna jednotka za každou postavu, která hrála, další za úspěch a případné odměny. Neutracené propadají.
season0-buy = Koupit za { $cost }
season0-for-alias = Pro kterou identitu
season0-confirm-unspent = Co neutratíte, propadne. Zbývá: { $budget }.
season0-cannot-buy =
    { $why ->
        [sold] Vyprodáno.
        [dear] Zatím příliš drahé.
        [no-city] Žádné město nevyhovuje.
       *[no-room] Žádná identita nemá volné místo.
    }
name-safehouse = Stálý úkryt
season0-about-safehouse = Úkryt, který stál na konci této hry, bude stát na začátku každé další.
name-counter-surveillance = Kontrarozvědka
season0-about-counter-surveillance = Město má natrvalo o jedno sledování méně.
season0-score =
    { $line ->
        [success] Úspěšné měsíce
        [adequate] Dostatečné měsíce
        [failure] Neúspěšné měsíce
        [second-tries] Druhé pokusy
        [safehouses] Koupené stálé úkryty
        [surveillance] Změna sledování
        [exposed] Zasažená města
        [contaminated] Zamořená města
        [burned] Prozrazené identity
        [count] Počet
        [points] Body
       *[total] Konečné skóre
    }
