## Season 0's table.

season0-tagline = Rok 1962. Byliście lekarzami, teraz jesteście szpiegami. Zbierzcie drużyny, znajdźcie cele i nie dajcie się spalić.
season0-option-players = Gracze
season0-option-mission = Misja
season0-option-mission-choice =
    { $choice ->
        [trial] Test
        [pursuit] Pościg
        [infiltration] Infiltracja
        [disease] Choroba
        [satellites] Satelity
       *[prologue] Prolog
    }
season0-option-mission-file = Własna misja
season0-option-mission-file-hint = Plik JSON do 16 KB: zob. docs/season0-missions.md.
season0-option-aliases = Aliasy
season0-option-aliases-of = Alias na miejscu { $number }
season0-option-aliases-random = Losowy alias
season0-option-aliases-later = Wybór po rozdaniu
season0-option-corrections = Poprawki z twojego pudełka
season0-option-corrections-hint = Plik JSON, który poprawia naszą mapę: zob. docs/season0.md.
season0-summary = zadania: { $completed } z { $objectives }, karty w talii: { $cards }
season0-ending =
    { $result ->
        [won] Misja wykonana
       *[other] Akta zamknięte
    }
season0-ending-why =
    { $result ->
        [won] Wszystkie zadania wykonane.
        [lost-objectives] Nie wszystkie zadania udało się wykonać.
        [lost-cards] Czas skończył się razem z talią graczy.
        [lost-agents] Na planszy stało wszystkich 36 agentów i przybył kolejny.
        [lost-cubes] Na planszy leżało już 28 kostek, a trzeba było kolejnej.
       *[other] Zużyto wszystkie siedem znaczników, a kłopoty się nie skończyły.
    }
season0-grade =
    { $grade ->
        [success] Sukces
        [adequate] Zaliczenie
       *[failure] Porażka
    }

## Cards, cities and pieces

season0-none = Brak
season0-special-card =
    { $kind ->
        [infection] Infekcja: { NAME($place) }
       *[satellite] Satelita: { NAME($place) }
    }
season0-region-code =
    { $region ->
        [north-america] APn
        [south-america] APd
        [europe] EU
        [africa] AF
        [asia] AZ
       *[pacific-rim] PA
    }
season0-card-kind =
    { $kind ->
        [event] Wydarzenie
        [threat] Zagrożenie
        [incident] Incydent
        [target] Cel
       *[player] Karta gracza
    }
season0-city-card =
    { $side ->
        [allied] Blok zachodni, { NAME($region, form: "in") }. Pokaż ją, by tam polecieć, i zachowaj. Pięć takich kart to drużyna zachodnia.
        [neutral] Miasto neutralne, { NAME($region, form: "in") }. Odrzuć ją, by tam polecieć. Pięć takich kart to drużyna neutralna.
       *[soviet] Blok wschodni, { NAME($region, form: "in") }. Nie ma tam lotów rejsowych. Pięć takich kart to drużyna wschodnia.
    }
season0-keypad = Cyfra zamka: { $digit }.
season0-team-name =
    { $side ->
        [allied] Drużyna zachodnia { $number }
        [neutral] Drużyna neutralna { $number }
       *[soviet] Drużyna wschodnia { $number }
    }
season0-fact =
    { $fact ->
        [agents] Agenci: { $number }
        [cubes] Kostki choroby: { $number }
        [watched] Obserwacja: { $number }
        [incidents] Incydenty: { $number }
        [outbreaks] Rozprzestrzenienia: { $number }
        [exposed] Narażone, natężenie { $number }
        [contaminated] Skażone
        [centre] Centrum kontroli
        [bugs] Centrum kontroli z pluskwą
       *[safehouse] Kryjówka
    }
season0-sign =
    { $sign ->
        [watched] Obserwacja; blada przy kryjówce
        [incidents] Znacznik incydentu
        [outbreaks] Znacznik rozprzestrzenienia
        [exposed] Narażone po teście
        [contaminated] Skażone
        [centre] Centrum kontroli
       *[bugs] Centrum kontroli z pluskwą
    }
season0-mark =
    { $mark ->
        [held] Kartę miasta ma gracz tego koloru
        [next] Karta zagrożenia wyjdzie w tej turze
        [in-reach] Karta zagrożenia leży na wierzchu i może wyjść w tej turze
        [discarded] Pusty znak: karta zagrożenia jest odrzucona
        [target] Miasto zadania
        [maybe] Może być nieznanym celem
        [safehouse] Kryjówka
        [agent] Agent; miasto z trzema świeci na czerwono
        [team] Drużyna; przechylona, gdy jest nieaktywna
        [pursuit] Znacznik pościgu
       *[cube] Kostka choroby
    }
season0-stake =
    { $kind ->
        [maybe] Może być celem zadania { $number }
        [pursuit] Znacznik pościgu, zadanie { $number }
       *[other] Zadanie { $number }
    }
season0-cost =
    { $card ->
        [true] { $actions } { $actions ->
                [one] akcja
                [few] akcje
               *[many] akcji
            } i karta
       *[false] { $actions } { $actions ->
                [one] akcja
                [few] akcje
               *[many] akcji
            }
    }
season0-in-use = W użyciu
season0-burned = Spalony
season0-cover-left = Zdrapane przykrywki: { $scratched } z najwyżej 10.
season0-temporary = Tymczasowy alias nie ma przykrywki: zamiast ją tracić, odrzuca kartę.
season0-symptom-hint = Zajmuje miejsce na ręce aż do leczenia w kryjówce.

## Objectives

season0-objectives = Zadania
season0-objective-number = Zadanie { $number }
season0-debrief = Sprawozdanie z zadania { $number }
season0-status =
    { $status ->
        [completed] Wykonane
        [open] Otwarte
       *[failed] Niewykonane
    }
season0-task =
    { $kind ->
        [unknown-city] Namierzcie cel w nieznanym mieście { NAME($region, form: "in") }, mając tam aktywną drużynę.
        [two-cities] Namierzcie cel, mając po aktywnej drużynie w miastach: { $cities }.
        [two-teams] Namierzcie cel, mając dwie aktywne drużyny { NAME($city, form: "in") }.
        [trial] Zakłóćcie test, mając aktywne drużyny w co najmniej dwóch z miast: { $cities }.
        [pursuit] Usuńcie aktywnymi drużynami wszystkie znaczniki pościgu. Trop zaczyna się { NAME($city, form: "in") }.
        [infiltration] Wejdźcie do obiektu { NAME($city, form: "in") }, dotrzyjcie do pomieszczenia { $goal } i namierzcie tam cel. Koszt w kartach: { $cards } ({ NAME($showing) }).
       *[known-city] Namierzcie cel, mając aktywną drużynę { NAME($city, form: "in") }.
    }
season0-candidates = Możliwe miasta: { $cities } · drużyny w { $covered }
season0-covered = Drużyny { $covered }/2 · { $cities }
season0-trail =
    { $escapes ->
        [true] Znaczniki: { $tokens } · ucieknie przy eskalacji!
       *[false] Znaczniki pościgu: { $tokens }
    }
season0-next-spread = Dokąd trop dotrze po następnej eskalacji
season0-still-possible = Wciąż możliwe
season0-ruled-out = Wykluczone
season0-acquire-chance =
    { $sure ->
        [true] Namierzenie uda się teraz na pewno ({ $chance }).
       *[false] Szansa, że namierzenie teraz się uda: { $chance }. Pudło oznacza niewykonanie zadania.
    }
season0-disrupt-warning = Miasta testu z aktywną drużyną: { $covered }. Do wykonania zadania trzeba dwóch, a drugiej próby nie będzie.
season0-room-number = Pomieszczenie { $number }
season0-entrance = Wejście
season0-undiscovered = Nieznane
season0-plan-key = Wejście to pomieszczenie 1. Pokaż karty pasujące do wszystkich żetonów przejścia. Właz, oznaczony 10, otwierają karty o sumie cyfr od 10. Tunel, ⇄, wymaga dowolnej karty miasta.
season0-passage =
    { $kind ->
        [tunnel] { $rooms }: tunel; pokaż dowolną kartę miasta
        [hatchway] { $rooms }: zamknięty właz
        [known] { $rooms }: { $security }
       *[unknown] { $rooms }: zakryte żetony: { $tokens }
    }

## Gauges

season0-gauge =
    { $gauge ->
        [teams] Karty na drużynę
        [escalation] Następna eskalacja
        [briefing] Odprawa
        [incidents] Incydenty
        [threat] Zagrożenie
        [agents] Agenci
        [cubes] Kostki
        [in-force] W mocy
       *[deck] Talia
    }
season0-explain =
    { $gauge ->
        [teams] Dla każdej strony: najlepsza ręka i liczba kart, których potrzebuje ten gracz. Drużynę tworzy się w kryjówce w mieście tej strony.
        [incidents] Miasto, które miałoby dostać czwartego agenta, ma incydent i dostaje znacznik. Gdy potrzebny jest ósmy znacznik, gra się kończy.
        [outbreaks] Czwarty agent w mieście to incydent, a czwarta kostka to rozprzestrzenienie. Jedno i drugie zużywa znacznik. Gdy potrzebny jest ósmy znacznik, gra się kończy.
        [threat] Tyle kart zagrożenia odkrywa się na koniec tury. Eskalacja podnosi poziom i wtasowuje odrzucone karty na wierzch. Liczba na karcie mówi, jak pełne jest miasto.
        [agents] Agenci w rezerwie. Jeśli trzeba położyć agenta, a nie ma żadnego, gra się kończy.
        [cubes] Kostki choroby w rezerwie. Jeśli trzeba położyć kostkę, a nie ma żadnej, gra się kończy.
       *[deck] W każdej turze dobiera się dwie karty. Gdy nie ma już dwóch, gra się kończy. Oto stosy, od wierzchu:
    }
season0-pile =
    { $pile ->
        [top] Na wierzchu talii, grupami, od najbliższej. Kolejność w grupie jest nieznana.
        [game-end] Pole końca gry
       *[discards] Odrzucone
    }
season0-player-pile =
    { $escalations ->
        [0] { $satellites ->
                [0] Karty: { $cards }
               *[other] Karty: { $cards }, z satelitą
            }
       *[other] { $satellites ->
                [0] Karty: { $cards }, z eskalacją
               *[other] Karty: { $cards }, z eskalacją i satelitą
            }
    }

## Doing things

season0-button =
    { $action ->
        [disrupt] Zakłóć
        [enter] Wejdź
        [neutralise] Zneutralizuj
        [transfer] Transfer
        [build] Kryjówka
        [assemble] Drużyna
        [identify] Identyfikuj
        [acquire] Namierz
        [infiltrate] Przeniknij
        [unlock] Otwórz
        [exit] Wyjdź
        [spend-token] Żeton
       *[more] Więcej
    }
season0-verb =
    { $verb ->
        [drive] Jedź
        [fly] Lot rejsowy
        [charter] Lot nierejestrowany
        [site-visit] Wyjazd Architekta
        [hop] Leć do kryjówki
        [drive-team] Jedź drużyną
        [escort] Eskortuj
        [carry] Zabierz drużynę ze sobą
        [neutralise] Zneutralizuj agenta
        [purge] Zneutralizuj tu wszystkich agentów
        [transfer] Transfer danych
        [give] Daj
        [take] Weź
        [collect] Weź dowolną kartę
        [post] Wyślij kartę
        [build] Zbuduj kryjówkę
        [assemble] Zbierz drużynę
        [identify] Zidentyfikuj miasto docelowe
        [acquire] Namierz cel
        [disrupt] Zakłóć test
        [discard] Odrzuć
        [continue] Dalej
        [order] Odłóż w tej kolejności
        [close] Zamknij kryjówkę
        [scratch] Zdrap przykrywkę
        [bribe] Zapłać kartą
        [accept] Weź słabość
        [assume] Weź tymczasowy alias
        [start-as] Pierwszy alias
        [change-alias] Zmień alias
        [retrieve] Odzyskaj kartę wschodnią
        [disinfect] Usuń kostkę choroby
        [treatment] Poddaj się leczeniu
        [spend-token] Wydaj żeton akcji
        [checkpoint] Postaw blokadę
        [enter] Wejdź do obiektu
        [exit] Wyjdź z obiektu
        [infiltrate] Przeniknij
        [unlock] Otwórz właz
        [disable] Wyłącz satelitę
        [spot] Użyj lornetki
        [inform] Zadzwoń do informatora
        [photograph] Użyj aparatu
        [listen] Włącz podsłuch
       *[other] { NAME($verb) }
    }
season0-handing =
    { $verb ->
        [take] Weź kartę { NAME($card) } od gracza { SEAT($seat) }
        [collect] Weź kartę { NAME($card) } od gracza { SEAT($seat) }
        [post] Wyślij kartę { NAME($card) } graczowi { SEAT($seat) }
        [trade] Wymień kartę { NAME($card) } na kartę { NAME($other) } z graczem { SEAT($seat) }
       *[give] Daj kartę { NAME($card) } graczowi { SEAT($seat) }
    }
season0-paying = { $move }, za karty: { $cards }
season0-about-enter = Jedna akcja wprowadza cię do wejścia. Kto jest w środku przy sprzątaniu, musi wyjść.
season0-about-checkpoint = Trop nie rozchodzi się drogą z blokadą.
season0-about-disable = Satelita tego regionu przestaje obserwować do końca gry.
season0-more = Wydarzenia i inne akcje
season0-travel-hint = Aby podróżować, wybierz miasto na mapie. Aby jechać drużyną, najpierw wybierz drużynę.
season0-play-event = Zagraj to wydarzenie
season0-do-it = Zatwierdź
season0-not-yours = To nie twoja tura.
season0-piece-to-move = Figura, którą przesuwa mapa
season0-driving = { $team }: wybierz podświetlone miasto.
season0-inside-hint =
    { $actions ->
        [0] Nie masz już akcji. Na koniec tury musisz wyjść.
       *[other] Wybierz podświetlone pomieszczenie. Na koniec tury musisz wyjść.
    }
season0-token-hint = Nie masz już akcji. Żeton daje jeszcze jedną.
season0-cover-count =
    { $cover } { $cover ->
        [one] przykrywkę
        [few] przykrywki
       *[many] przykrywek
    }
season0-costs-cover = tu stracisz { season0-cover-count }
season0-cover-warning =
    { $temporary ->
        [true] { NAME($city) } jest pod obserwacją. Jeśli zaczniesz tu następną turę, stracisz { season0-cover-count }, a tymczasowy alias płaci za to kartami.
       *[false] { NAME($city) } jest pod obserwacją. Jeśli zaczniesz tu następną turę, stracisz { season0-cover-count }.
    }
season0-pick-city =
    { $verb ->
        [build] Stoi już osiem kryjówek. Wybierz tę do przeniesienia.
        [close] Wybierz kryjówkę, która przepada.
        [checkpoint] { $place ->
                [0] Wybierz miasto, do którego droga ma być zamknięta.
               *[other] Stoi już dwanaście. Wybierz oba końce blokady do przeniesienia.
            }
        [front-company] { $place ->
                [0] Wybierz miasto na kryjówkę.
               *[other] Stoi już osiem. Wybierz tę do przeniesienia.
            }
        [escort] { $move }. Wybierz następne miasto trasy.
       *[other] { $move }. Wybierz podświetlone miasto.
    }
season0-choose =
    { $kind ->
        [now] Wybierz
        [piece] Wybierz pionek albo drużynę.
        [seat] Wybierz gracza.
        [threat] Wybierz kartę zagrożenia.
        [city-card] Wybierz kartę.
       *[other] Wybierz jedną możliwość.
    }
season0-choose-cards =
    { $verb ->
        [build] To kosztuje dodatkową kartę miasta.
        [unlock] Wybierz karty o sumie cyfr co najmniej 10. Na razie: { $total }.
       *[other] To kosztuje { $number } { $number ->
                [one] kartę
                [few] karty
               *[many] kart
            }.
    }
season0-order-hint = Pierwsza zostanie odkryta najpierw. Liczba na karcie mówi, jak pełne jest miasto.
season0-asked =
    { $task ->
        [limit] { SEAT($seat) }: za dużo kart
        [discard] { SEAT($seat) }: odrzuć kartę
        [cover] { SEAT($seat) }: przykrywka czy karta?
        [liability] { SEAT($seat) }: wybierz słabość
        [lose-safehouse] { SEAT($seat) }: wybierz traconą kryjówkę
        [order] { SEAT($seat) }: ułóż karty zagrożenia
       *[other] { SEAT($seat) }: wybierz alias
    }
season0-asked-why =
    { $why ->
        [limit] Wybierz kartę do odrzucenia albo wydarzenie do zagrania.
        [temporary] Tymczasowy alias płaci za utraconą przykrywkę kartą.
        [blackmailed] Żąda jej szantażysta.
        [discard] Taki symbol leżał pod przykrywką.
        [liability] Zostanie przy tym aliasie na stałe.
        [first-alias] Później zmienisz go w kryjówce.
        [temporary-alias] Posłuży do końca tej gry.
       *[other] Wybór należy do ciebie.
    }
season0-go-on = Dalej
season0-next-step =
    { $step ->
        [surveillance] Następnie: obserwacja odbiera przykrywki.
        [draw] Następnie: dobranie dwóch kart graczy.
        [intensify] Następnie: odrzucone karty zagrożenia wracają na talię.
        [escalation] Następnie: druga eskalacja.
       *[threat] Następnie: karta zagrożenia (zostało { $left }).
    }
season0-lesson =
    { $stage ->
        [neutralise] Jesteś w Moskwie i masz cztery akcje. Stoi tu trzech agentów, a czwarty wywołałby incydent. Naciśnij Zneutralizuj.
        [assemble] Do zadań potrzeba drużyn. Masz pięć kart wschodnich (gwiazdy) i stoisz w kryjówce we wschodnim mieście. Naciśnij Drużyna.
        [choose] Drużyną może jechać każdy, z dowolnego miejsca. Wybierz czerwoną furgonetkę, na mapie albo w rzędzie figur.
        [drive] Teraz wybierz Nowosybirsk, miasto zadania 2. Drużyna jest aktywna tylko w miastach swojej strony.
        [acquire] Drużyna jest na miejscu. Naciśnij Namierz.
        [end] Jedno zadanie wykonane. Oczy pod Moskwą kosztowałyby przykrywki, ale chroni cię kryjówka. Naciśnij Zakończ turę.
        [done] Każdą turę kończą dwie karty dla ciebie i nowi agenci. Drugi cel to jedno z miast ze znakiem „?”; każda dobrana karta z Europy wyklucza jedno.
       *[other] To już poza planem lekcji. Naciśnij Cofnij, by do niej wrócić, albo graj dalej.
    }
season0-event-moment =
    { $line ->
        [pace] Czekaj na moje wydarzenia
        [call] Zagrać wydarzenie?
        [now] Zagrać najpierw wydarzenie?
        [waiting] Wydarzenie może jeszcze zagrać: { $names }
        [always] Gdy masz wydarzenie, stół czeka na ciebie przed każdym krokiem.
        [days] Stół czeka na ciebie tam, gdzie twoje wydarzenie może mieć znaczenie: przy eskalacji oraz przed incydentem lub utratą przykrywki.
        [epidemic] Stół czeka na ciebie tylko przy eskalacji, jeśli twoje wydarzenie może mieć znaczenie.
        [never] Stół nigdy na ciebie nie czeka. Wydarzenia nadal możesz zagrywać, gdy ktoś wykonuje akcje.
       *[key] Gdy masz wydarzenie, stół zatrzymuje się tam, gdzie może ono coś zmienić: przy eskalacji na dowolnie długo, a przed incydentem lub utratą przykrywki na chwilę.
    }
season0-outlook =
    { $fate ->
        [incident] Karta tego miasta wyjdzie w tej turze, a miejsca już w nim nie ma.
        [next] Karta tego miasta wyjdzie w tej turze.
       *[risk] Karta tego miasta może wyjść w tej turze, a miejsca już w nim nie ma.
    }
season0-breaks-set = Zostanie { $cards } z { $needed } na drużynę
season0-catches = Objawy złapane po drodze: { $number }
season0-pile-name =
    { $pile ->
        [player-deck] Karty graczy
        [player-discard] Odrzucone
        [threat-deck] Karty zagrożenia
       *[threat-discard] Odrzucone zagrożenia
    }
season0-banner =
    { $kind ->
        [escalation] Eskalacja!
        [incident] Incydent!
        [outbreak] Rozprzestrzenienie!
        [team] Nowa drużyna
        [completed] Zadanie wykonane
       *[failed] Zadanie nieudane
    }
season0-escalation-part =
    { $part ->
        [threat-raised] Wzrost zagrożenia
        [escalation-struck] Trzej agenci
       *[intensified] Tasowanie
    }
season0-recap-neutralised = neutralizacja { NAME($city, form: "in") }
season0-recap-placed = Agenci:
season0-would-hold = Będziesz mieć { $cards } z { $needed } na drużynę ({ NAME($side) }).
season0-would-lose-cover = Początek tury w tym mieście kosztuje { season0-cover-count }.
season0-completing =
    { $token ->
        [true] Wydaj żeton, a wykonasz zadanie: { $verb }.
       *[false] Możesz teraz wykonać zadanie: { $verb }.
    }
season0-put-out-warning = Koniec tury oznacza opuszczenie obiektu.
season0-about-escort = { season0-about-travel-agent }
season0-about-collect = { season0-about-art-dealer }
season0-about-retrieve = { season0-about-archivist }
season0-about-purge = { season0-about-purges }
season0-about-carry = { season0-about-convoys }
season0-about-disinfect = { season0-about-virology }
season0-about-treatment = W kryjówce jedna akcja usuwa jeden objaw.
season0-about-spend-token = Jeszcze jedna akcja w tej turze.
season0-about-change-alias = W kryjówce jedna akcja otwiera paszport na innej stronie.
season0-about-disrupt = Potrzeba aktywnych drużyn w dwóch miastach testu, a drugiej próby nie będzie.
season0-passport-field =
    { $field ->
        [name] Imię i nazwisko
        [occupation] Zawód
       *[cover] Przykrywka
    }
season0-passport = Paszport
season0-move-piece = Ruch:
season0-asks-trade = Czy wymienisz swoją kartę { NAME($other) } na moją kartę { NAME($card) }?
season0-teams-wanted = Cel drużyny: { $cities }
