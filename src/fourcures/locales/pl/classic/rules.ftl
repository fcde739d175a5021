name-classic = Pandemic
name-blue = niebieska
    .acc = niebieską
    .one = niebieski znacznik
    .few = niebieskie znaczniki
    .gen = niebieskiego znacznika
name-yellow = żółta
    .acc = żółtą
    .one = żółty znacznik
    .few = żółte znaczniki
    .gen = żółtego znacznika
name-black = czarna
    .acc = czarną
    .one = czarny znacznik
    .few = czarne znaczniki
    .gen = czarnego znacznika
name-red = czerwona
    .acc = czerwoną
    .one = czerwony znacznik
    .few = czerwone znaczniki
    .gen = czerwonego znacznika
name-contingency-planner = Szef „Planu B”
name-dispatcher = Logistyk
name-medic = Sanitariusz
name-operations-expert = Kierownik budowy
name-quarantine-specialist = Specjalista ds. kwarantanny
name-researcher = Badacz
name-scientist = Naukowiec
name-airlift = Most powietrzny
name-forecast = Prognoza
name-government-grant = Dotacja rządowa
name-one-quiet-night = Spokojna noc
name-resilient-population = Odporna populacja
name-epidemic = Epidemia

classic-why-game-over = gra się skończyła
classic-why-forecast-pending = najpierw { SEAT($other) } musi ułożyć karty Prognozy
classic-why-discard-first = najpierw { SEAT($other) } musi zejść do { $limit } kart
classic-why-not-your-turn = teraz gra { SEAT($other) }, a nie { SEAT($seat) }
classic-why-actions-are-over = faza akcji tej tury już minęła
classic-why-no-actions-left = { SEAT($seat) } nie ma już akcji
classic-why-limit-waits = limit kart sprawdza się dopiero po epidemii
classic-why-within-limit = { SEAT($seat) } nie przekracza limitu { $limit } kart, więc nie może odrzucać
classic-why-card-not-held = { SEAT($seat) } nie ma karty { NAME($card) }
classic-why-here-not-held = { SEAT($seat) } nie ma potrzebnej do tego karty { NAME($here) }
classic-why-not-dispatcher = tak przesuwać pionki może tylko Logistyk
classic-why-already-there = ten pionek już stoi { NAME($city, form: "in") }
classic-why-not-linked = { NAME($here, form: "from") } nie ma połączenia { NAME($city, form: "to") }
classic-why-no-station-here = { NAME($here, form: "in") } nie ma stacji badawczej
classic-why-no-station-there = { NAME($city, form: "in") } nie ma stacji badawczej
classic-why-no-pawn-there = { NAME($city, form: "in") } nie stoi żaden inny pionek
classic-why-not-operations-expert = taki lot ma tylko Kierownik budowy
classic-why-no-flight-in-2008 = w edycji z 2008 roku Kierownik budowy nie ma własnego lotu
classic-why-already-deployed = Kierownik budowy wykorzystał już ten lot w tej turze
classic-why-not-a-city-card = { NAME($card) } nie jest kartą miasta
classic-why-station-stands = { NAME($city, form: "in") } stoi już stacja badawcza
classic-why-stations-left = stację badawczą można przenieść dopiero wtedy, gdy stoi wszystkie sześć
classic-why-name-a-station = stoi już sześć stacji badawczych, więc wskaż tę do przeniesienia
classic-why-no-station-to-move = { NAME($city, form: "in") } nie ma stacji badawczej do przeniesienia
classic-why-no-such-cube = { NAME($here, form: "in") } nie ma { NAME($colour, form: "gen") }
classic-why-share-with-self = do dzielenia się wiedzą potrzeba dwojga graczy
classic-why-not-together = { SEAT($seat) } i { SEAT($other) } nie są w tym samym mieście
classic-why-only-this-city = tutaj można przekazać tylko kartę { NAME($here) }, chyba że daje ją Badacz
classic-why-giver-lacks-card = { SEAT($other) } nie ma karty { NAME($card) }
classic-why-already-cured = { NAME($colour) } choroba jest już uleczalna
classic-why-cure-card-count = lekarstwo wymaga { $number } kart miast w jednym kolorze
classic-why-cure-one-colour = każda z { $number } kart na lekarstwo musi być miastem tego samego koloru
classic-why-not-planner = przechować zdarzenie może tylko Szef „Planu B”
classic-why-already-storing = Szef „Planu B” przechowuje już zdarzenie
classic-why-not-discarded = { NAME($card) } nie jest zdarzeniem ze stosu odrzuconych kart
classic-why-only-resilient-population = w trakcie epidemii można zagrać tylko Odporną populację
classic-why-already-quiet = spokojna noc jest już zapowiedziana
classic-why-not-in-infection-discard = karty { NAME($city) } nie ma wśród odrzuconych kart infekcji
classic-why-nothing-to-forecast = stos kart infekcji jest pusty, więc nie ma czego prognozować
classic-why-no-forecast = żadna Prognoza nie czeka na ułożenie
classic-why-not-your-forecast = kolejność kart Prognozy wybiera { SEAT($other) }
classic-own-pawn-named = miejsce podaje się tylko przy przesuwaniu cudzego pionka
classic-order-these = kolejność musi zawierać dokładnie te karty: { NAME($cards) }
classic-nothing-to-treat = { NAME($here, form: "in") } nie ma znaczników chorób
classic-nobody-here = { NAME($here, form: "in") } nie ma innego gracza
classic-nothing-to-share = nikt tutaj nie ma karty { NAME($here) }, a tylko ją można przekazać w tym mieście
classic-no-event-discarded = wśród odrzuconych kart nie ma zdarzenia
classic-no-infection-discards = stos odrzuconych kart infekcji jest pusty

classic-shuffle-these = tasowanie musi zawierać dokładnie te karty: { NAME($cards) }
classic-draw-count = liczba kart odkrywanych w tym ruchu to { $number }, a nie { $named }
classic-not-on-top = karta { NAME($card) } nie może leżeć tak blisko wierzchu stosu kart infekcji
classic-must-be-on-top = wśród kart z wierzchu stosu infekcji muszą być: { NAME($cards) }
classic-not-in-infection-deck = karty { NAME($card) } nie ma w stosie kart infekcji
classic-not-at-bottom = karta { NAME($card) } nie może leżeć na spodzie stosu kart infekcji
classic-not-in-deck = karty { NAME($card) } nie ma w stosie kart gry
classic-not-in-pile = w tej części stosu kart gry nie ma tylu epidemii
classic-epidemic-is-due = jedna z tych kart musi być epidemią: to ostatnia karta swojej części stosu

classic-role-not-in-2008 = w edycji z 2008 roku nie ma postaci { NAME($role) }
classic-other-edition = ta edycja ma miasto { NAME($instead) } zamiast miasta { NAME($city) }
classic-marks-in-decks = „...” i „?” mogą wystąpić tylko w stosie kart
classic-epidemic-not-pending = w kroku „epidemic” ta wartość musi wynosić 1
classic-epidemic-outside-deck = epidemia może być tylko w stosie kart gry; rozpatrzonych nigdzie się nie wpisuje
classic-too-many-in-city = w mieście mieszczą się najwyżej 3 znaczniki jednego koloru
classic-too-many-cubes = { NAME($colour) } choroba ma znaczników: { $limit }, a w użyciu jest ich { $number }
classic-too-many-stations = w grze jest 6 stacji badawczych, a podano ich { $number }
classic-too-many-epidemics = wolnych pól na skali zachorowań: { $room }, a nadchodzących epidemii: { $number }
classic-rest-twice = „...” może wystąpić w stosie tylko raz
classic-won-and-lost = gra nie może mieć naraz czterech lekarstw i ośmiu rozprzestrzenień
classic-stored-not-event = przechowywać można tylko zdarzenie
classic-wrong-for-step = ta wartość jest niemożliwa w kroku „{ $step }”
classic-nobody-deployed = gracz, którego jest tura, nie ma lotu Kierownika budowy
classic-epidemics-need-deck = gdy podajesz pozycję, umieść epidemie w jej „player_deck”

classic-turn-began = Tura: { SEAT($seat) }
classic-pawn-dispatched = { SEAT($seat) } przesuwa cudzy pionek:
classic-pawn-moved =
    { SEAT($pawn) } { $verb ->
        [drive] jedzie
        [direct] leci lotem bezpośrednim
        [charter] leci lotem czarterowym
        [shuttle] leci lotem prywatnym
        [join] trafia dzięki Logistykowi
        [airlift] leci mostem powietrznym
        [fly] leci samolotem Pilota
        [rush] pędzi
        [send] jedzie na polecenie
        [respond] spieszy
        [emergency-response] spieszy
        [emergency-conference] przybywa
       *[deploy] leci ze stacji
    } { NAME($city, form: "to") }.
classic-cards-spent = { SEAT($seat) } odrzuca za to: { NAME($cards) }.
classic-station-built = { NAME($city, form: "in") } powstaje stacja badawcza.
classic-station-removed = Stacja { NAME($city, form: "in") } zostaje zamknięta.
classic-cubes-treated =
    { SEAT($seat) } leczy { NAME($city, form: "in") } i usuwa { $number } { $number ->
        [one] { NAME($colour, form: "one") }
       *[few] { NAME($colour, form: "few") }
    }.
classic-cubes-cleared =
    Sanitariusz usuwa { NAME($city, form: "from") } { $number } { $number ->
        [one] { NAME($colour, form: "one") }
       *[few] { NAME($colour, form: "few") }
    }: ta choroba jest uleczalna.
classic-knowledge-shared = { SEAT($giver) } i { SEAT($seat) } dzielą się wiedzą.
classic-card-received = { SEAT($seat) } otrzymuje kartę { NAME($card) }.
classic-cure-discovered = { SEAT($seat) } wynajduje lekarstwo na { NAME($colour, form: "acc") } chorobę!
classic-disease-eradicated = Choroba { NAME($colour) } została wyeliminowana!
classic-event-stored = { SEAT($seat) } przechowuje kartę { NAME($card) }.
classic-event-played = { SEAT($seat) } zagrywa kartę { NAME($card) }.
classic-event-removed = Karta { NAME($card) } była przechowywana, więc zostaje usunięta z gry.
classic-card-discarded = { SEAT($seat) } odrzuca kartę { NAME($card) }.
classic-cards-drawn = { SEAT($seat) } dobiera.
classic-card-drawn = Dobrano: { NAME($card) }.
classic-epidemic-drawn = Dobrano kartę epidemii!
classic-rate-increased = Znacznik poziomu zachorowań idzie dalej: { $rate } karty infekcji na turę.
classic-epidemic-struck = Epidemia wybucha { NAME($city, form: "in") }: to karta ze spodu stosu infekcji.
classic-intensified =
    { $number ->
        [0] Nie ma odrzuconych kart infekcji do potasowania.
        [one] Jedyna odrzucona karta infekcji wraca na wierzch stosu.
       *[other] Odrzucone karty infekcji ({ $number }) wracają potasowane na wierzch stosu.
    }
classic-infection-turned = Karta infekcji: { NAME($city) }.
classic-no-infection-card = Nie ma już karty infekcji do odkrycia.
classic-cubes-placed =
    { NAME($city) } dostaje { $number } { $number ->
        [one] { NAME($colour, form: "one") }
       *[few] { NAME($colour, form: "few") }
    } { $cause ->
        [set-up] na początek gry.
        [epidemic] z powodu epidemii.
        [outbreak] od choroby { NAME($origin, form: "from") } (ma teraz { $cubes }).
        [mutation] z powodu mutacji.
        [strain] z powodu szczepu.
        [emergency] z powodu kryzysu.
        [patient-zero] od Pacjenta zero.
       *[infection] za swoją kartę (ma teraz { $cubes }).
    }
classic-cube-blocked =
    { NAME($city) } nie dostaje znacznika: { $shield ->
        [eradicated] { NAME($colour) } choroba jest wyeliminowana.
        [quarantine] miasto chroni Specjalista ds. kwarantanny.
        [medic] jest tam Sanitariusz z lekarstwem.
        [marker] trwa tam kwarantanna.
        [zone-ban] Zamknięte strefy zatrzymują reakcję łańcuchową.
       *[already-broke-out] to miasto brało już udział w tej reakcji łańcuchowej.
    }
classic-outbreak = Choroba rozprzestrzenia się { NAME($city, form: "from") }! Nie ma tam miejsca na czwarty { NAME($colour, form: "one") }. To już { $outbreaks } z 8.
classic-supply-empty = { NAME($city) } potrzebuje { NAME($colour, form: "gen") }, a zapas się skończył.
classic-forecast-shown = Prognoza pokazuje: { NAME($cards) }.
classic-forecast-ordered = { SEAT($seat) } odkłada je w wybranej kolejności.
classic-infection-removed = Karta infekcji { NAME($city) } zostaje usunięta z gry.
classic-quiet-night-passed = Spokojna noc: nie odkrywa się kart infekcji.
classic-game-ended =
    { $result ->
        [won] Lekarstwa wynalezione. Wygrana!
        [lost-outbreaks] To było ósme rozprzestrzenienie. Przegrana.
        [lost-cubes] Zabrakło znaczników jednej z chorób. Przegrana.
       *[lost-cards] W stosie kart gry zabrakło kart. Przegrana.
    }

classic-name-card =
    { $draw ->
        [player] { SEAT($seat) } dobiera: karta { $number } z { $of }
        [bottom] Karta ze spodu talii infekcji
        [forecast] Prognoza: karta { $number } z { $of }, w dowolnej kolejności
        [look] Podejrzana karta infekcji { $number } z { $of }, od góry
        [plan] Planowanie zasobów: karta { $number } z { $of }, w dowolnej kolejności
        [strain] Remis: choroba, która zostaje szczepem
       *[top] Karta infekcji { $number } z { $of }
    }
classic-name-infected =
    Miasta z { $cubes ->
        [one] jednym znacznikiem
       *[other] { $cubes } znacznikami
    }: { $number } z { $of }
classic-name-role = Gracz { $player }: rola
classic-name-hand = Gracz { $player }: karta { $number } z { $of }
classic-named-already = karta { NAME($card) } została już wprowadzona
classic-epidemic-not-dealt = karty rozdaje się, zanim epidemie trafią do talii
