classic-tagline = Cztery choroby wymknęły się spod kontroli. Działajcie razem i znajdźcie lekarstwa, zanim ogarną świat.
classic-option-players = Gracze
classic-option-epidemics = Epidemie
classic-option-epidemics-choice =
    { $choice } · { $choice ->
        [4] Łatwo
        [5] Normalnie
        [6] Heroicznie
       *[7] Legendarnie
    }
classic-option-edition = Edycja
classic-option-edition-hint =
    { $choice ->
        [2008] Pierwsza edycja: pięć postaci i Toronto na planszy.
        [2018] Edycja jubileuszowa: jak w 2013, ale o pierwszym graczu decydują nowsze dane o ludności.
       *[2013] Druga edycja, z siedmioma postaciami.
    }
classic-option-hands = Karty na ręce
classic-option-hands-choice =
    { $choice ->
        [hidden] Zakryte
       *[open] Odkryte
    }
classic-option-hands-hint =
    { $choice ->
        [hidden] Tak radzą instrukcje przy 5 i 6 epidemiach. { classic-hidden-hands }
       *[open] Każdy widzi karty wszystkich.
    }
classic-hidden-hands = Karty są zakryte, ale możecie mówić sobie wszystko. Widać karty Prognozy, kartę, którą możesz wziąć, oraz to, na kogo czeka stół.
classic-option-roles = Postacie
classic-option-roles-of = Postać na miejscu { $number }
classic-option-roles-random = Losowa postać
classic-option-first = Pierwszy gracz
classic-option-first-choice = Według zasad

classic-about-contingency-planner = Za akcję odzyskuje odrzucone zdarzenie i je przechowuje: jedno naraz, poza limitem kart. Po zagraniu karta znika z gry.
classic-about-dispatcher = Za swoje akcje i karty może przesuwać cudze pionki, a za jedną akcję posłać dowolny pionek tam, gdzie stoi inny.
classic-about-medic = Jednym leczeniem zdejmuje cały kolor. Uleczalne choroby znikają z jego miasta za darmo i nie wracają, dopóki tam jest.
classic-about-operations-expert =
    { $edition ->
        [2008] Buduje stacje badawcze bez wydawania kart.
       *[other] Buduje stacje badawcze bez wydawania kart. Raz na turę może polecieć ze stacji dokądkolwiek za dowolną kartę miasta.
    }
classic-about-quarantine-specialist = Jego miasto i wszystkie sąsiednie nie dostają znaczników i nie dochodzi w nich do rozprzestrzenienia.
classic-about-researcher =
    { $edition ->
        [2008] Graczowi w tym samym mieście może dać każdą kartę, nawet zdarzenie, w turze swojej albo jego.
       *[other] Graczowi w tym samym mieście może dać każdą kartę miasta, w turze swojej albo jego.
    }
classic-about-scientist = Na lekarstwo wystarczą mu cztery karty jednego koloru zamiast pięciu.
classic-about-airlift = Jeden wybrany pionek trafia do dowolnego innego miasta.
classic-about-forecast = Obejrzyj sześć najbliższych kart infekcji i ustal ich kolejność.
classic-about-government-grant = W wybranym mieście staje stacja badawcza, a karta miasta nie jest potrzebna.
classic-about-one-quiet-night = Najbliższa faza infekcji przepada. Epidemie nadal się zdarzają.
classic-about-resilient-population = Jedna z odrzuconych kart infekcji znika z gry. Można to zagrać w trakcie epidemii, tuż przed tasowaniem.
classic-about-city-card = Liczy się do lekarstwa na { NAME($colour, form: "acc") } chorobę. Możesz ją też wydać na lot { NAME($city, form: "to") }, a będąc tam: na lot dokądkolwiek albo budowę stacji.
classic-city-card = { NAME($card) }, karta { NAME($colour) }
classic-card-kind =
    { $kind ->
        [infection] Infekcja
        [event] Zdarzenie
        [epidemic] Epidemia
        [emergency] Kryzys
        [purple] Mutacja
       *[city] Miasto
    }
classic-no-cards = Brak
classic-hidden-cards = Zakryte karty: { $cards }
classic-peek = Pokaż
classic-stored = W zapasie:

classic-gauge-diseases = Lekarstwa
classic-gauge-outbreaks = Rozprzestrzenienia
classic-gauge-rate = Poz. zachorowań
classic-gauge-player-deck = Karty gry
classic-gauge-infection-deck = Odrzucone infekcje
classic-disease-status =
    Choroba { NAME($colour) } { $status ->
        [eradicated] jest wyeliminowana
        [cured] jest uleczalna
       *[active] nie ma jeszcze lekarstwa
    }. Znaczniki w zapasie: { $left }.
classic-cubes =
    { $number } { $number ->
        [one] { NAME($colour, form: "one") }
       *[few] { NAME($colour, form: "few") }
    }
classic-cards-left = Karty do dobrania: { $cards }.
classic-quiet-night-pending = Spokojna noc pominie najbliższą fazę infekcji.
classic-explain-diseases = Cztery lekarstwa dają wygraną. Jeśli trzeba położyć znacznik, a tego koloru zabrakło, przegrywacie.
classic-explain-outbreaks = Miasto, które miałoby dostać czwarty znacznik jednego koloru, rozprzestrzenia chorobę: po jednym dostają wszyscy jego sąsiedzi. Ósme rozprzestrzenienie to przegrana.
classic-cities-at-risk = Miasta, z których choroba może się rozprzestrzenić w tej turze
classic-full-cities = Miasta z trzema znacznikami
classic-explain-rate = Po każdej turze odkrywa się { $rate } karty infekcji, a każda dokłada znacznik do swojego miasta. Każda epidemia przesuwa poziom zachorowań dalej po skali.
classic-explain-player-deck = Po akcjach dobiera się dwie; gdy się nie da, przegrywacie. Stos ułożono z części, w których było po jednej epidemii. Od wierzchu:
classic-pile =
    Karty: { $cards }, { $epidemics ->
        [0] bez epidemii
        [one] z epidemią
       *[other] z { $epidemics } epidemiami
    }
classic-discard-pile = Stos odrzuconych
classic-out-of-game = Usunięte z gry
classic-explain-infection-deck = Tym miastom ich własne karty na razie nie grożą. Następna epidemia potasuje je i położy na wierzchu stosu.
classic-known-layers = Wiadomo, że leżą na wierzchu stosu (grupami, od najbliższej)

classic-briefing = Zdobądźcie lekarstwo na każdą chorobę: to pięć kart jednego koloru w stacji badawczej. Leczcie miasta, by choroby się nie szerzyły. Wskaż miasto, aby zobaczyć drogę.
classic-station = Stacja badawcza
classic-cost =
    { $actions } { $actions ->
        [one] akcja
        [few] akcje
       *[many] akcji
    }
classic-cost-with-card = { classic-cost } i karta
classic-and-card = i karta
classic-leg =
    { $verb ->
        [drive] jazda
        [direct] lot bezpośredni
        [charter] lot czarterowy
        [shuttle] lot prywatny
        [join] przerzut do pionka
        [fly] lot
        [rush] pilny wyjazd
       *[deploy] lot ze stacji
    } { $verb ->
        [join] { NAME($city, form: "in") }
       *[other] { NAME($city, form: "to") }
    }
classic-then = , potem
classic-out-of-reach = Nie da się tu dotrzeć za pozostałe akcje ({ $actions }) i najwyżej jedną kartę.
classic-outlook =
    { $fate ->
        [outbreak] Karta tego miasta wyjdzie w tej turze i choroba się rozprzestrzeni.
        [next] Karta tego miasta wyjdzie w tej turze.
       *[risk] Karta tego miasta może wyjść w tej turze, a wtedy choroba się rozprzestrzeni.
    }
classic-infection-card-is =
    { $where ->
        [discard] Karta infekcji tego miasta leży wśród odrzuconych.
        [removed] Karta infekcji tego miasta została usunięta z gry.
        [top] Karta infekcji tego miasta jest wśród odłożonych na wierzch stosu.
        [aside] Karta infekcji tego miasta leży przy Pacjencie zero.
       *[deck] Karta infekcji tego miasta jest gdzieś w stosie.
    }

classic-action =
    { $action ->
        [travel] Ruch
        [treat] Lecz
        [build] Buduj
        [share] Przekaż
        [cure] Lekarstwo
        [store] Odzyskaj
        [quarantine] Kwarantanna
        [impose] Zarządź
        [recover] Odzyskaj
        [collect] Weź kartę
        [relay] Wyślij
        [send] Przesuń
        [sample] Próbka
        [suppress] Stłum
        [dispense] Wydaj lek
        [release] Odłóż próbkę
        [respond] Ruszaj do epidemii
        [draw] Dobierz
        [exchange] Wymień
        [reassign] Postać
        [remove] Zdejmij znacznik
        [dismiss] Tylko pogłoska
        [resolve] Najpierw
       *[event] Zdarzenie
    }
classic-move-pawn = Pionek
classic-events = Zdarzenia
classic-no-events = Nie masz karty zdarzenia. Trafiają się w stosie kart gry.
classic-play-event = Zagraj: { NAME($card) }
classic-wait-a-moment = Poczekaj, aż stół skończy bieżący krok.
classic-use =
    { $use ->
        [direct] Lot bezpośredni { NAME($city, form: "to") }
        [charter] Lot czarterowy { NAME($city, form: "from") } dokądkolwiek
        [treat] Pokaż ją i lecz { NAME($city, form: "in") }
        [suppress] Wydaj ją, by zdjąć znacznik jej koloru
        [impose] Wydaj ją na kwarantannę w dowolnym mieście
        [exchange] Wymień ją między tobą a CDC
       *[deploy] Lot z tej stacji dokądkolwiek
    }
classic-sharing = { NAME($card) }: { SEAT($giver) } → { SEAT($receiver) }
classic-ask-for = { SEAT($seat) }: poproś o kartę { NAME($card) }
classic-ask-for-any = { SEAT($seat) }: poproś o kartę
classic-discard = Odrzuć tę kartę
classic-share-which = Którą kartę przekazać?
classic-cure-which =
    Wybierz { $number } { $number ->
        [few] karty
       *[other] kart
    } do odrzucenia
classic-cure-chosen = Wybrano: { $chosen } z { $number }
classic-discover-cure = Wynajdź lekarstwo
classic-over-limit = { SEAT($seat) } ma za dużo kart
classic-over-limit-hint = Limit to { $limit }. Wybierz kartę, aby ją odrzucić, albo zagraj zdarzenie.
classic-forecasting = { SEAT($seat) } układa karty Prognozy
classic-see-forecast = Pokaż karty
classic-forecast-hint = Karta nr 1 trafi na wierzch. Liczba kart odkrywanych w najbliższej fazie infekcji: { $soon }.
classic-next-step =
    { $step ->
        [actions] Za chwilę: dalszy ciąg tury po wynalezieniu lekarstwa.
        [intensify] Za chwilę: odrzucone karty infekcji wrócą potasowane na wierzch stosu.
        [epidemic] Za chwilę: druga epidemia.
        [quiet] Za chwilę: spokojna noc, bez kart infekcji.
        [draw] Za chwilę: reszta dobranych kart.
        [cdc] Za chwilę: twoja tura.
        [patient] Za chwilę: znacznik od Pacjenta zero i infekcje.
        [nothing] Za chwilę: koniec infekcji, bez dalszych kart.
       *[infect] Za chwilę: karta infekcji (do odkrycia: { $left }).
    }
classic-go-on =
    { $step ->
        [actions] Nie, gramy dalej
        [intensify] Nie, tasuj
        [epidemic] Nie, rozpatrz epidemię
        [quiet] Nie, zakończ turę
        [draw] Nie, dalej
        [cdc] Nie, zacznij turę
        [patient] Nie, dalej
        [nothing] Nie, dalej
       *[infect] Nie, odkryj kartę
    }
classic-asks-pick = Czy mogę dostać jedną z twoich kart? Ty wybierasz którą.

classic-ending =
    { $result ->
        [won] Świat uratowany
        [lost-outbreaks] Choroby ogarnęły świat
        [lost-cubes] Choroba nie do opanowania
       *[lost-cards] Zabrakło czasu
    }
classic-ending-why =
    { $result ->
        [won] Macie potrzebne lekarstwa i wspólnie wygrywacie.
        [lost-outbreaks] Przegrywacie przez ósme rozprzestrzenienie. Następnym razem nie zostawiajcie miast z trzema znacznikami jednego koloru, zwłaszcza tuż po epidemii.
        [lost-cubes] Przegrywacie, bo trzeba było położyć znacznik, a tego koloru zabrakło. Następnym razem pilnujcie liczników u góry i leczcie chorobę, której zapas się kończy.
       *[lost-cards] Przegrywacie, bo w stosie kart gry zabrakło kart do dobrania. Następnym razem wcześniej przekazujcie sobie karty i mniej ich wydawajcie na loty.
    }
classic-cures-found = Lekarstwa: { $cures } z { $of }
classic-figure-cures = Lekarstwa
classic-figure-cards = Pozostałe karty
classic-summary = Rozprzestrzenienia: { $outbreaks } · Karty: { $cards }

classic-rules-goal = Cel
    .text = Jesteście jedną drużyną. Wygrywacie, gdy tylko każda z czterech chorób ma lekarstwo. Przegraną oznacza ósme rozprzestrzenienie, brak potrzebnego znacznika albo brak dwóch kart gry do dobrania.
classic-rules-turn = Tura
    .text = Wykonaj do czterech akcji. Potem dobierz dwie karty gry; zatrzymać możesz najwyżej siedem. Na koniec odkrywa się tyle kart infekcji, ile wynosi poziom zachorowań, a każda dokłada znacznik do swojego miasta.
classic-rules-travel = Pojedź do sąsiedniego miasta. Albo wydaj kartę miasta, by do niego polecieć. Albo wydaj kartę miasta, w którym jesteś, by polecieć dokądkolwiek. Albo przeleć między dwiema stacjami badawczymi.
classic-rules-treat = Zdejmij ze swojego miasta jeden znacznik, a gdy jest już lekarstwo, cały ten kolor. Uleczalna choroba bez znaczników na planszy jest wyeliminowana i już nie wraca.
classic-rules-build = Wydaj kartę swojego miasta, by postawić w nim stację badawczą.
classic-rules-share = Gdy w twoim mieście jest inny gracz, daj mu albo weź od niego kartę tego miasta.
classic-rules-cure = W stacji badawczej wydaj pięć kart miast jednego koloru.
classic-rules-epidemics = Epidemie
    .text = Epidemie kryją się wśród kart gry. Każda przesuwa poziom zachorowań, dopełnia do trzech znaczników miasto ze spodu stosu infekcji i odkłada potasowane odrzucone infekcje na wierzch, więc te same miasta są zarażane ponownie.
classic-rules-outbreaks = Rozprzestrzenianie się chorób
    .text = { classic-explain-outbreaks } Jedno może wywołać następne.
classic-rules-table = Przy tym stole
    .text = Wskaż miasto, aby zobaczyć trasę i koszt, i wybierz je, aby tam ruszyć; kliknij znacznik w swoim mieście, aby leczyć. Z miasta w pomarańczowym pierścieniu choroba może się rozprzestrzenić w tej turze. Zielony pierścień znaczy, że jego karta wyjdzie teraz, przerywany, że leży blisko wierzchu stosu, a puste w środku miasto, że jego karta jest wśród odrzuconych. Mała karta za miastem jest na czyjejś ręce. Karty, postacie i liczniki objaśniają się po wybraniu.
classic-rules-events = Zdarzenia
    .text = Zdarzenie nie kosztuje akcji i można je zagrać w turze dowolnego gracza, między dowolnymi dwoma krokami.
classic-event-moment =
    { $line ->
        [pace] Czekaj na moje zdarzenia
        [call] Zagrać zdarzenie?
        [now] Zagrać najpierw zdarzenie?
        [waiting] Zdarzenie może jeszcze zagrać: { $names }
        [always] Gdy masz zdarzenie, stół czeka na ciebie przed każdym krokiem.
        [days] Stół czeka na ciebie tam, gdzie twoje zdarzenie może mieć znaczenie: przy epidemii i gdy choroba może się rozprzestrzenić.
        [epidemic] Stół czeka na ciebie tylko przy epidemii, jeśli twoje zdarzenie może mieć znaczenie.
        [never] Stół nigdy na ciebie nie czeka. Zdarzenia nadal możesz zagrywać, gdy ktoś wykonuje akcje.
       *[key] Gdy masz zdarzenie, stół zatrzymuje się tam, gdzie może ono coś zmienić: przy epidemii na dowolnie długo, a przy groźbie rozprzestrzenienia na chwilę.
    }
classic-rules-keys = Klawisze
    .text = T leczy, B buduje, S przekazuje kartę, C wynajduje lekarstwo, E otwiera zdarzenia, a N kończy turę. U cofa ruch lub trasę, a Shift+U wszystko, co się da. H daje podpowiedź, a O szanse. Na mapie działają strzałki i Enter; Esc pomija lub anuluje.
classic-gauge-epidemic = Następna epidemia
classic-pile-name =
    { $pile ->
        [player-deck] Karty gry
        [player-discard] Odrzucone
        [infection-deck] Karty infekcji
       *[infection-discard] Odrzucone infekcje
    }
classic-flask =
    { $status ->
        [eradicated] Koniec
       *[cured] Jest lek
    }
classic-cubes-left = pula: { $left }
classic-breaks-set = Zostanie { $cards } z { $needed } na lekarstwo
classic-banner =
    { $kind ->
        [epidemic] Epidemia!
        [outbreak] Rozprzestrzenienie!
        [chain] Reakcja łańcuchowa ×{ $number }
        [cured] Jest lekarstwo!
        [cube-blocked] Kwarantanna działa
        [outbreak-cancelled] Choroba zatrzymana
       *[eradicated] Choroba zwalczona!
    }
classic-epidemic-part =
    { $part ->
        [rate-increased] Wzrost
        [epidemic-struck] Zarażanie
       *[intensified] Intensyfikacja
    }
classic-recap-treated = leczenie: { NAME($city) }
classic-recap-placed = Infekcje:
classic-would-hold = Będziesz mieć { $cards } z { $needed } na lekarstwo ({ NAME($colour) }).
classic-role-power =
    { $role ->
        [contingency-planner] Powtarza zdarzenie
        [dispatcher] Rusza każdym pionkiem
        [medic] Usuwa wszystkie znaczniki
        [operations-expert] Buduje bez karty
        [quarantine-specialist] Chroni okolicę
        [researcher] Oddaje dowolne miasto
        [archivist] Odzyskuje karty miast
        [containment-specialist] Usuwa znaczniki po drodze
        [epidemiologist] Bierze dowolne miasto
        [field-operative] Lekarstwo z próbek
        [generalist] Ma pięć akcji
        [troubleshooter] Podgląda infekcje
        [field-director] Leczy po sąsiedzku
        [local-liaison] Daje karty z daleka
        [pilot] Lata o trzy połączenia
        [virologist] Lekarstwo z par
        [colonel] Kwarantanna wszędzie
        [first-responder] Reaguje na epidemie
        [gene-splicer] Lekarstwo z różnych kart
        [pharmacist] Leczy z daleka
        [cdc] Działa po twojej turze
       *[scientist] Lekarstwo z czterech kart
    }
