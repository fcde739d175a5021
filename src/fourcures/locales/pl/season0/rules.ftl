## Season 0's rules, in our own words. Each line of a message is a paragraph.

season0-topic =
    { $topic ->
        [keys] Klawisze
        [goal] Cel gry
        [turn] Tura
        [actions] Akcje
        [teams] Strony i drużyny
        [targets] Cele
        [cover] Obserwacja i przykrywka
        [threats] Agenci, incydenty, eskalacje
        [rulings] Nasze rozstrzygnięcia
        [parts] Co dodają późniejsze misje
        [temporary] Tymczasowe aliasy
       *[key] Na mapie
    }
season0-our-rulings = Nasze rozstrzygnięcia:
season0-rules-goal-text = Wykonajcie razem wszystkie zadania. Gra kończy się, gdy nie ma otwartych zadań albo gdy zabraknie kart graczy, agentów lub znaczników incydentów. Wszystkie wykonane to sukces, jedno niewykonane to zaliczenie, więcej (albo jedyne) to porażka.
season0-rules-turn-text =
    Obserwacja odbiera przykrywki; wykonujesz cztery akcje; aktywne drużyny czyszczą swoje miasta z agentów; dobierasz dwie karty; karty zagrożenia dodają agentów.
    Na ręce mieści się siedem kart. Wydarzenie może zagrać każdy i zawsze, bez akcji, byle nie między odkryciem karty a jej rozpatrzeniem, więc także nie między dwiema eskalacjami. Jego efekt musi dać się wykonać.
season0-rules-actions-text =
    Jedź po linii. Leć do miasta zachodniego, pokazując jego kartę, albo do neutralnego, odrzucając ją. Odrzuć kartę swojego miasta, by polecieć dokądkolwiek albo zbudować w nim kryjówkę.
    Zneutralizuj agenta w swoim mieście. Daj lub weź kartę swojego miasta, jeśli drugi gracz też w nim jest.
    Zbierz drużynę, jedź drużyną, zidentyfikuj albo namierz cel.
season0-rules-teams-text = Każde miasto jest zachodnie, neutralne albo wschodnie. W kryjówce pięć kart strony tego miasta tworzy drużynę tej strony. Każdy może jechać każdą drużyną, o jedną linię za akcję. Aktywna jest tylko w miastach swojej strony.
season0-rules-targets-text =
    Gdy w mieście zadania stoi aktywna drużyna, jedna akcja namierza cel.
    Nieznany cel to karta z jego regionu, wyjęta przed rozdaniem, więc każda zobaczona karta tego regionu wyklucza jedno miasto. W kryjówce w regionie trzy jego karty identyfikują cel. Można też namierzać w ciemno, z drużynami w jednym lub kilku możliwych miastach; pudło oznacza niewykonanie zadania.
season0-rules-cover-text = Początek tury w mieście kosztuje przykrywkę za każde jego oko, chyba że jest tam kryjówka. Tymczasowy alias nie ma przykrywek i za każdą odrzuca kartę.
season0-rules-threats-text =
    Miasto mieści trzech agentów. Czwarty to incydent: miasto dostaje znacznik, kto jest w nim bez kryjówki, traci przykrywkę, a spodnia karta zagrożenia wskazuje efekt. Może on dodać agentów tam, gdzie leżą znaczniki, zamknąć kryjówkę, odebrać przykrywki w dwóch regionach albo odesłać obserwowane drużyny do Waszyngtonu. Potem karta wypada z gry.
    Eskalacja podnosi zagrożenie, stawia trzech agentów w mieście ze spodniej karty i wtasowuje odrzucone karty zagrożenia na wierzch.
season0-rules-rulings-text = Eskalacja dopełnia miasto do trzech agentów i daje jeden incydent, jeśli jakiś już tam był. Gdy brak kart zagrożenia, żadnej się nie odkrywa. Traconą kryjówkę wybiera gracz, którego jest tura. Namierzenie dotyczy jednego zadania i wymaga aktywnej drużyny w możliwym mieście. Eskortowana figura wchodzi do każdego miasta po drodze.
season0-rules-aliases =
    Paszport ma do trzech aliasów, po jednym na stronę. Liczą się tylko zawód, specjalizacja, atuty i słabości z otwartej strony. W kryjówce akcja otwiera inną stronę; karty i żetony zostają.
    Utrata przykrywki zdrapuje kolejne pole. Pod spodem jest pustka, odrzucenie karty, słabość albo spalenie. Spalony alias przepada: odrzucasz karty, tracisz akcje, wracasz do Waszyngtonu i grasz dalej tymczasowym aliasem.
season0-rulings-aliases = Spalenie odkłada cały paszport do końca gry i kasuje dalsze utraty przykrywek. Słabości aliasu zachodniego dotyczą miast wschodnich, wschodniego zachodnich, a neutralnego neutralnych. Naklejka obecna w paszporcie przy stole nie jest proponowana ponownie. Konwój jedzie tylko za własnym ruchem gracza. Limit „raz na turę” jest wspólny dla atutów jednego rodzaju. Dla słabości i ograniczeń Czystka to neutralizacja, a eskortowanie drużyny to jej przesuwanie, ale Marszand i Pocztowiec nie robią transferu. Z graczem, któremu nie wolno robić transferów, nie zrobi go też nikt inny.
season0-rules-action-tokens = Podczas twoich akcji każdy wydany żeton daje jedną dodatkową. Po sprzątaniu zachowujesz najwyżej trzy.
season0-rulings-action-tokens = Żetony dają przygotowanie gry, Reporter i Nadgodziny. W rezerwie jest ich dwanaście.
season0-rules-restrictions = Każde ograniczenie utrudnia wszystkim jedną akcję przez całą grę. Obowiązujące widać nad mapą.
season0-rulings-restrictions = Dziesięć kart ograniczeń to nasz pomysł. Dodatkowa karta za kryjówkę to dowolna karta miasta; za drużynę lub cel kolejna tego samego rodzaju.
season0-rules-trials = Test trwa w trzech lub czterech miastach. Jedna akcja zakłóca go w każdym z nich, w którym stoi aktywna drużyna. Pozostałe zostają narażone: każde dostaje kartę infekcji i początkowe natężenie na kolejne gry.
season0-rulings-trials = Zakłóca się raz; zadanie jest wykonane, jeśli objęło to dwa miasta. Gdy gra skończy się wcześniej, narażone są wszystkie. Miasto narażone dwukrotnie ma jedną kartę i wyższe natężenie.
season0-rules-disease =
    Narażone miasta zaczynają z kostkami, a ich karty infekcji leżą wśród odrzuconych zagrożeń. Każda taka karta dodaje kostkę. Czwarta to rozprzestrzenienie: miasto dostaje znacznik, a każdy sąsiad kostkę, co może ruszyć łańcuch. Jedna karta nie rozprzestrzenia choroby z miasta dwa razy. Gdy zabraknie kostek lub znaczników, gra się kończy.
    Wejście do miasta daje objaw, jeśli są w nim kostki, i drugi, jeśli jest skażone. W kryjówce akcja usuwa jeden. Po grze każde miasto z rozprzestrzenieniem zostaje skażone.
season0-rulings-disease = Objawy liczą się do limitu kart i nie można ich odrzucić, nawet przy spaleniu; same objawy mogą limit przekroczyć. Gdy ich zabraknie, nie bierze się żadnego. Drużyny nie usuwają kostek. W eskalacji karta infekcji dopełnia miasto do trzech kostek; w incydencie nie ma efektu. Naklejek skażenia nigdy nie brakuje.
season0-rules-pursuit =
    Po tasowaniu w każdej eskalacji trop rozchodzi się od każdego znacznika pościgu na sąsiednie miasta, chyba że drogę zamyka blokada albo stoi tam aktywna drużyna. Zadanie przepada, gdy trop dotrze do miasta wschodniego albo trzeba trzynastego znacznika.
    Aktywna drużyna, która w dowolny sposób trafi do miasta, usuwa z niego znacznik. Usuńcie ostatni, by wygrać. Akcja i karta strony twojego miasta stawiają blokadę na drodze z niego.
season0-rulings-pursuit = W mieście leży najwyżej jeden znacznik. Gdy zadanie się kończy, znaczniki schodzą z planszy.
season0-rules-infiltration =
    W aliasie tej samej strony co miasto akcja wprowadza cię do wejścia obiektu albo z niego wyprowadza. Wejście do pomieszczenia odkrywa żetony zabezpieczeń wokół niego. Akcja przenosi cię dalej, jeśli twoje karty pasują do wszystkich żetonów po drodze; karty zachowujesz. W środku nie jesteś w żadnym mieście i nie możesz robić nic innego. Przy sprzątaniu musisz wyjść.
    Właz jest zamknięty, dopóki akcja i karty o sumie cyfr co najmniej 10 nie zrobią z niego tunelu na stałe. Przez tunel przeprowadzi dowolna karta miasta. Wejście do nieznanej strefy ją odkrywa.
season0-rulings-infiltration = Jedna karta może pasować do kilku żetonów. Pomieszczenie z celem kosztuje akcję i karty. W środku wolno używać żetonów akcji i wydarzeń. Wyjście z obiektu, także przymusowe, nie jest wejściem do miasta. Tymczasowy alias liczy się jako zachodni. Wydarzenie może zabrać pionek z obiektu, także do miasta, w którym on leży.
season0-rules-satellites = Każdy region z centrum kontroli ma kartę satelity, głęboko w talii graczy. Po jej dobraniu każde miasto regionu ma o jeden symbol obserwacji więcej. W centrum kontroli z pluskwą akcja wyłącza satelitę regionu do końca gry.
season0-rulings-satellites = Obserwacja nie przekracza trzech. Namierzenie celu w mieście centrum podkłada pluskwę. Wyłączyć można tylko satelitę, który już jest na orbicie.
season0-rules-keys-text = X neutralizuje, S przekazuje kartę, B buduje kryjówkę, T tworzy drużynę, I identyfikuje cel, A go namierza, E otwiera zdarzenia i inne akcje, a N kończy turę. U cofa ruch lub trasę, a Shift+U wszystko, co się da. H daje podpowiedź. Na mapie działają strzałki i Enter; Esc pomija lub anuluje.
