name-classic = Pandemic
name-blue = modrá
    .acc = modrou
    .few = modré
name-yellow = žlutá
    .acc = žlutou
    .few = žluté
name-black = černá
    .acc = černou
    .few = černé
name-red = červená
    .acc = červenou
    .few = červené
name-contingency-planner = Analytik
name-dispatcher = Dispečer
name-medic = Zdravotník
name-operations-expert = Terénní specialista
name-quarantine-specialist = Hlavní hygienik
name-researcher = Výzkumník
name-scientist = Vědec
name-airlift = Letecká přeprava
name-forecast = Předpověď
name-government-grant = Vládní dotace
name-one-quiet-night = Klidná noc
name-resilient-population = Odolné obyvatelstvo
name-epidemic = Epidemie

classic-why-game-over = hra skončila
classic-why-forecast-pending = nejdřív musí { SEAT($other) } seřadit karty Předpovědi
classic-why-discard-first = nejdřív se musí { SEAT($other) } dostat na { $limit } karet
classic-why-not-your-turn = na tahu je { SEAT($other) }, ne { SEAT($seat) }
classic-why-actions-are-over = fáze akcí tohoto tahu už skončila
classic-why-no-actions-left = { SEAT($seat) } už nemá žádnou akci
classic-why-limit-waits = limit karet se kontroluje až po epidemii
classic-why-within-limit = { SEAT($seat) } nepřekračuje limit { $limit } karet, takže nemůže odkládat
classic-why-card-not-held = { SEAT($seat) } nemá kartu { NAME($card) }
classic-why-here-not-held = { SEAT($seat) } nemá kartu { NAME($here) }, která je k tomu potřeba
classic-why-not-dispatcher = takto smí figurky přesouvat jen Dispečer
classic-why-already-there = tato figurka už stojí { NAME($city, form: "in") }
classic-why-not-linked = { NAME($here, form: "from") } nevede spojení { NAME($city, form: "to") }
classic-why-no-station-here = { NAME($here, form: "in") } není výzkumná stanice
classic-why-no-station-there = { NAME($city, form: "in") } není výzkumná stanice
classic-why-no-pawn-there = { NAME($city, form: "in") } nestojí žádná jiná figurka
classic-why-not-operations-expert = takový let má jen Terénní specialista
classic-why-no-flight-in-2008 = v edici z roku 2008 nemá Terénní specialista vlastní let
classic-why-already-deployed = Terénní specialista už tento let v tomto tahu využil
classic-why-not-a-city-card = { NAME($card) } není karta města
classic-why-station-stands = { NAME($city, form: "in") } už výzkumná stanice stojí
classic-why-stations-left = výzkumnou stanici lze přesunout, až když stojí všech šest
classic-why-name-a-station = stojí všech šest výzkumných stanic, takže určete, která se přesune
classic-why-no-station-to-move = { NAME($city, form: "in") } není výzkumná stanice, kterou by šlo přesunout
classic-why-no-such-cube = { NAME($here, form: "in") } není žádná { NAME($colour) } kostička
classic-why-share-with-self = k předání karty jsou potřeba dva hráči
classic-why-not-together = { SEAT($seat) } a { SEAT($other) } nejsou ve stejném městě
classic-why-only-this-city = zde lze předat jen kartu { NAME($here) }, ledaže ji dává Výzkumník
classic-why-giver-lacks-card = { SEAT($other) } nemá kartu { NAME($card) }
classic-why-already-cured = { NAME($colour) } nemoc už je vyléčitelná
classic-why-cure-card-count =
    k vyvinutí léku { $number ->
        [few] jsou potřeba { $number } karty
       *[other] je potřeba { $number } karet
    } měst jedné barvy
classic-why-cure-one-colour = každá z { $number } karet na lék musí být město téže barvy
classic-why-not-planner = událost si může uložit jen Analytik
classic-why-already-storing = Analytik už má událost uloženou
classic-why-not-discarded = { NAME($card) } není událost z odkládacího balíčku
classic-why-only-resilient-population = uprostřed epidemie lze zahrát jen Odolné obyvatelstvo
classic-why-already-quiet = klidná noc už je ohlášena
classic-why-not-in-infection-discard = karta { NAME($city) } není v odhazovacím balíčku infekce
classic-why-nothing-to-forecast = balíček infekce je prázdný, takže není co předpovídat
classic-why-no-forecast = žádná Předpověď nečeká na seřazení
classic-why-not-your-forecast = pořadí karet Předpovědi určuje { SEAT($other) }
classic-own-pawn-named = místo se uvádí jen při přesunu cizí figurky
classic-order-these = pořadí musí obsahovat právě tyto karty: { NAME($cards) }
classic-nothing-to-treat = { NAME($here, form: "in") } nejsou žádné kostičky
classic-nobody-here = { NAME($here, form: "in") } není žádný jiný hráč
classic-nothing-to-share = nikdo tu nemá kartu { NAME($here) }, a jen tu lze v tomto městě předat
classic-no-event-discarded = v odkládacím balíčku není žádná událost
classic-no-infection-discards = odhazovací balíček infekce je prázdný

classic-shuffle-these = zamíchání musí obsahovat právě tyto karty: { NAME($cards) }
classic-draw-count = počet karet, které tento krok odhalí, je { $number }, ne { $named }
classic-not-on-top = karta { NAME($card) } nemůže ležet tak blízko vrchu balíčku infekce
classic-must-be-on-top = mezi vrchními kartami infekce musí být: { NAME($cards) }
classic-not-in-infection-deck = karta { NAME($card) } není v balíčku infekce
classic-not-at-bottom = karta { NAME($card) } nemůže ležet vespod balíčku infekce
classic-not-in-deck = karta { NAME($card) } není v balíčku hracích karet
classic-not-in-pile = v této části balíčku hracích karet tolik epidemií není
classic-epidemic-is-due = jedna z těchto karet musí být epidemie: je to poslední karta své hromádky

classic-role-not-in-2008 = v edici z roku 2008 není role { NAME($role) }
classic-other-edition = tato edice má město { NAME($instead) } namísto města { NAME($city) }
classic-marks-in-decks = „...“ a „?“ smějí být jen v balíčku
classic-epidemic-not-pending = ve fázi „epidemic“ musí být tato hodnota 1
classic-epidemic-outside-deck = epidemie může být jen v balíčku hracích karet; vyhodnocené se nikam nezapisují
classic-too-many-in-city = do města se vejdou nejvýše 3 kostičky jedné barvy
classic-too-many-cubes = { NAME($colour) } nemoc má { $limit } kostiček, ale použito jich je { $number }
classic-too-many-stations = hra má 6 výzkumných stanic, ale uvedeno jich je { $number }
classic-too-many-epidemics = volných polí na stupnici infekce: { $room }, ale zbývajících epidemií: { $number }
classic-rest-twice = „...“ smí být v balíčku jen jednou
classic-won-and-lost = hra nemůže mít zároveň čtyři léky a osm pandemií
classic-stored-not-event = uložit lze jen událost
classic-wrong-for-step = tato hodnota není ve fázi „{ $step }“ možná
classic-nobody-deployed = hráč na tahu nemá let Terénního specialisty
classic-epidemics-need-deck = zadáváte-li pozici, vložte epidemie do jejího „player_deck“

classic-turn-began = Na tahu: { SEAT($seat) }
classic-pawn-dispatched = { SEAT($seat) } přesouvá cizí figurku:
classic-pawn-moved =
    { SEAT($pawn) } { $verb ->
        [drive] se přesouvá
        [direct] letí přímým letem
        [charter] letí charterovým letem
        [shuttle] letí kyvadlovým letem
        [join] míří díky Dispečerovi
        [airlift] využívá leteckou přepravu
        [fly] letí letadlem Pilota
        [rush] spěchá
        [send] jede na pokyn
        [respond] spěchá
        [emergency-response] spěchá
        [emergency-conference] přijíždí
       *[deploy] letí ze stanice
    } { NAME($city, form: "to") }.
classic-cards-spent = { SEAT($seat) } za to odkládá: { NAME($cards) }.
classic-station-built = { NAME($city, form: "in") } vzniká výzkumná stanice.
classic-station-removed = Stanice { NAME($city, form: "in") } se zavírá.
classic-cubes-treated =
    { SEAT($seat) } léčí { NAME($city, form: "in") } a odstraňuje { $number } { $number ->
        [one] { NAME($colour, form: "acc") } kostičku
       *[few] { NAME($colour, form: "few") } kostičky
    }.
classic-cubes-cleared =
    Zdravotník odstraňuje { NAME($city, form: "from") } { $number } { $number ->
        [one] { NAME($colour, form: "acc") } kostičku
       *[few] { NAME($colour, form: "few") } kostičky
    }: tato nemoc je vyléčitelná.
classic-knowledge-shared = { SEAT($giver) } a { SEAT($seat) } si předávají zkušenosti.
classic-card-received = { SEAT($seat) } dostává kartu { NAME($card) }.
classic-cure-discovered = { SEAT($seat) } vyvíjí lék na { NAME($colour, form: "acc") } nemoc!
classic-disease-eradicated = { NAME($colour) } nemoc je vymýcena!
classic-event-stored = { SEAT($seat) } si ukládá kartu { NAME($card) }.
classic-event-played = { SEAT($seat) } hraje kartu { NAME($card) }.
classic-event-removed = Karta { NAME($card) } byla uložená, takže je vyřazena ze hry.
classic-card-discarded = { SEAT($seat) } odkládá kartu { NAME($card) }.
classic-cards-drawn = { SEAT($seat) } dobírá.
classic-card-drawn = Dobráno: { NAME($card) }.
classic-epidemic-drawn = Dobráno: epidemie!
classic-rate-increased = Žeton infekce se posouvá: { $rate } karty infekce za tah.
classic-epidemic-struck = Epidemie udeřila { NAME($city, form: "in") }: to je spodní karta infekce.
classic-intensified =
    { $number ->
        [0] Nejsou žádné odhozené karty infekce k zamíchání.
        [one] Jediná odhozená karta infekce se vrací navrch balíčku.
       *[other] Odhozené karty infekce ({ $number }) se zamíchané vracejí navrch balíčku.
    }
classic-infection-turned = Karta infekce: { NAME($city) }.
classic-no-infection-card = Nezbývá žádná karta infekce k otočení.
classic-cubes-placed =
    { NAME($city) } dostává { $number } { $number ->
        [one] { NAME($colour, form: "acc") } kostičku
       *[few] { NAME($colour, form: "few") } kostičky
    } { $cause ->
        [set-up] při přípravě hry.
        [epidemic] kvůli epidemii.
        [outbreak] kvůli pandemii { NAME($origin, form: "in") } (nyní { $cubes }).
        [mutation] kvůli mutaci.
        [strain] kvůli kmeni.
        [emergency] kvůli mimořádné události.
        [patient-zero] od Pacienta nula.
       *[infection] z karty infekce (nyní { $cubes }).
    }
classic-cube-blocked =
    { NAME($city) } kostičku nedostává: { $shield ->
        [eradicated] { NAME($colour) } nemoc je vymýcena.
        [quarantine] město chrání Hlavní hygienik.
        [medic] je tam Zdravotník s lékem.
        [marker] je v karanténě.
        [zone-ban] Uzavřené zóny zastavují řetěz.
       *[already-broke-out] v tomto řetězu tam už pandemie vypukla.
    }
classic-outbreak = Pandemie { NAME($city, form: "in") }! Čtvrtá { NAME($colour) } kostička se tam nevejde. Celkem { $outbreaks } z 8.
classic-supply-empty = { NAME($city) } potřebuje { NAME($colour, form: "acc") } kostičku, ale zásoba došla.
classic-forecast-shown = Předpověď ukazuje: { NAME($cards) }.
classic-forecast-ordered = { SEAT($seat) } je vrací ve zvoleném pořadí.
classic-infection-removed = Karta infekce { NAME($city) } je vyřazena ze hry.
classic-quiet-night-passed = Klidná noc: neotáčejí se žádné karty infekce.
classic-game-ended =
    { $result ->
        [won] Léky jsou vyvinuty. Vítězství!
        [lost-outbreaks] To byla osmá pandemie. Prohra.
        [lost-cubes] Došly kostičky jedné z nemocí. Prohra.
       *[lost-cards] V balíčku už není dost hracích karet. Prohra.
    }

classic-name-card =
    { $draw ->
        [player] { SEAT($seat) } dobírá: karta { $number } z { $of }
        [bottom] Spodní karta infekce
        [forecast] Předpověď: karta { $number } z { $of }, v libovolném pořadí
        [look] Nahlédnutá karta infekce { $number } z { $of }, shora
        [plan] Plánování zdrojů: karta { $number } z { $of }, v libovolném pořadí
        [strain] Shoda: nemoc, která se stává kmenem
       *[top] Karta infekce { $number } z { $of }
    }
classic-name-infected =
    Města { $cubes ->
        [one] s jednou kostičkou
       *[other] se { $cubes } kostičkami
    }: { $number } ze { $of }
classic-name-role = Hráč { $player }: role
classic-name-hand = Hráč { $player }: karta { $number } ze { $of }
classic-named-already = karta { NAME($card) } už byla zadána
classic-epidemic-not-dealt = karty se rozdávají dřív, než se do balíčku zamíchají epidemie
