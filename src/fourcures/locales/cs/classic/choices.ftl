classic-choose-city = Zvolte cíl letu
classic-choose-airlift-city = Zvolte, kde přistane { SEAT($pawn) }
classic-choose-government-grant-city = Zvolte město pro výzkumnou stanici
classic-choose-send-city = Zvolte, kam se přesune { SEAT($pawn) }
classic-choose-treat-city = Zvolte město, kde budete léčit
classic-choose-remove-city = Zvolte město, odkud zmizí kostička
classic-choose-quarantine-city = Zvolte město pro karanténu
classic-choose-station = Stojí všech šest stanic: zvolte, která se přesune
classic-choose-marker = Žetony došly: zvolte, která karanténa skončí
classic-choose-pawn = Koho přesunout?
classic-choose-airlift-pawn = Koho přepravit?
classic-choose-emergency-response-pawn = Kdo vyrazí do města s epidemií?
classic-choose-host = V čím městě se sejít?
classic-choose-guests = Zvolte, kdo se připojí k hráči { SEAT($host) }
classic-choose-player = Kdo změní roli?
classic-choose-special-orders-player = Čí figurka dostane rozkazy?
classic-choose-giver = Kdo kartu dá?
classic-choose-receiver = Kdo kartu dostane?
classic-choose-card = Kterou kartou zaplatit?
classic-choose-give-card = Kterou kartu předat?
classic-choose-collect-card = Kterou kartu vzít?
classic-choose-re-examined-research-card = Kterou kartu vzít zpět?
classic-choose-store-card = Kterou událost uložit?
classic-choose-resolve-card = Která zapůsobí dřív?
classic-choose-trade = Kterou kartu CDC vzít?
classic-choose-exchange-card = Kterou kartu dát CDC?
classic-choose-infection = Kterou kartu infekce vyřadit?
classic-choose-dismiss-infection = Která karta je jen fáma?
classic-choose-colour = Kterou nemoc léčit?
classic-choose-remove-colour = Kterou kostičku odebrat?
classic-choose-sample-colour = Vzorek které nemoci odebrat?
classic-choose-release-colour = Který vzorek vrátit?
classic-choose-role = Zvolte novou roli
classic-choose = Zvolit
classic-can-be-chosen = Lze zvolit
classic-choosing = Vybírá { SEAT($seat) }.
classic-choice-hint =
    { $kind ->
        [resource-planning] Seřaďte karty.
        [infection-rumor] Zvolte kartu, která se odhodí bez účinku.
        [remote-treatment] Zvolte město pro druhou kostičku.
        [rapid-vaccine-deployment] Zvolte zvýrazněné město. Ještě lze odebrat: { $left }.
        [mobile-hospital] Zvolte kostičku, která zmizí.
       *[drawn-cards] Zvolte tu, která zapůsobí dřív.
    }
classic-drawn-together = Přišly naráz karty jednoho druhu
classic-resource-planning-hint = Karta č. 1 přijde navrch. Počet karet dobíraných za tah: { $soon }.

classic-use-from-afar =
    { $use ->
        [treat] Léčit zde, bez přesunu
        [dispense] Odebrat zde kostičku nemoci, na kterou je lék
        [suppress] Zaplatit kartou a odebrat zde kostičku
       *[impose] Zaplatit kartou a vyhlásit zde karanténu
    }
classic-no-action = Nestojí akci.
classic-no-use =
    { $verb ->
        [sample] není tu kostička, ze které vzít vzorek
        [relay] potřebujete kartu v barvě svého města a jiného hráče ve městě téže barvy
        [suppress] nemáte kartu barvy, jejíž kostičky jsou na plánu
        [dispense] na plánu není kostička nemoci, na kterou je lék
        [impose] k tomu je třeba karta města
        [collect] nikdo jiný v tomto městě nemá kartu města
        [send] v tomto městě ani vedle není figurka, kterou můžete přesunout
        [exchange] potřebujete kartu města a CDC kartu v barvě vašeho města
        [reassign] nezbývá žádná volná role
        [re-examined-research] mezi odloženými není karta města
        [emergency-conference] žádná figurka nemůže přejít do města jiné
       *[other] teď to není na co použít
    }
classic-with-passenger = na palubě: { SEAT($seat) }
classic-respond = Zasáhnout { NAME($city, form: "in") }
classic-only-now = Teď, nebo nikdy: { NAME($card) }.
classic-pinned-hint = Před odchodem tu musíte léčit kmen.
classic-cure-choose = Zvolte karty k odložení
classic-cure-for = Nemoc
classic-cure-purple = Počítají se karty všech barev, ale musí mezi nimi být dost měst s fialovými kostičkami.
classic-cure-unpaid = Tyto karty na tento lék nestačí.

classic-cdc-acts = Hraje CDC
classic-cdc-hint = Zvolte město, kam vás přesune, nebo jinou akci.
classic-cdc-pass = Vynechat
classic-cdc-pass-early = CDC nic neudělá a začne váš další tah.
classic-cdc-draws = CDC dobere kartu
classic-cdc-draw-risk =
    { $when ->
        [certain] Bude to epidemie.
        [possible] Může to být epidemie.
       *[other] Epidemie to být nemůže.
    } Balíček pak dojde dřív a dobrání nelze vrátit.

classic-asks-fly = Poletíte se mnou { NAME($city, form: "to") }?
classic-asks-use = Smím zahrát: { $what }?
classic-would-become = Vaší rolí bude { NAME($role) } ({ $power }).
classic-would-be-ordered = Do konce tahu bude { SEAT($seat) } smět přesouvat vaši figurku.
classic-would-be-pinned = Bez léčení kmene žádná figurka to město neopustí.
classic-would-pick = Dáte kartu podle své volby.
classic-would-overflow = Přes limit karet
classic-would-retire = Roli { NAME($role) } pak vrátí jen Nové zařazení.
classic-would-lose-stored = Uložená karta { NAME($card) } se odloží.
classic-would-lose-samples = Vzorky se vrátí do zásoby.

classic-in-force = Právě platí
classic-lasts-until = Do příštího tahu hráče { SEAT($seat) }
classic-strain-is = Virulentním kmenem je { NAME($colour) } nemoc.
classic-samples = Vzorky
classic-markers = Žetony
classic-markers-left = Volné žetony karantény: { $left }.
classic-in-quarantine = Karanténa o síle { $strength }
classic-patient-here = Pacient nula sem každý tah přidá kostičku
classic-pins-pawns = Bez léčení kmene odsud žádná figurka neodejde
classic-explain-five-diseases = Vyhrajete s pěti léky, nebo se čtyřmi obvyklými, není-li na plánu fialová kostička. Je-li třeba položit kostičku a její barva došla, prohráváte.
classic-pile-emergency = + mimořádná událost
classic-already-drawn = Dosud dobrané karty výzev
classic-odds-estimated = Zčásti odhad
classic-recap-saw = nahlédnuté infekce: { NAME($cards) }
classic-recap-removed = odebraná kostička: { NAME($city) }
classic-rules-more-table = Co na stole přibývá
    .text = Vše, co právě platí, leží v horním rohu mapy; zvolte to a přečtete si víc. Šestiúhelník s číslem je karanténa a zámek značí město, které drží figurky. P použije schopnost role, Q vyhlásí karanténu a D dobere kartu pro CDC.
