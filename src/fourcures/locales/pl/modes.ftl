no-such-mode = ta gra nie ma { $mode ->
    [daily] rozdania dnia
    [puzzles] zagadek
   *[race] wyścigów
}
mode-forbids = { $feature ->
    [hints] { $mode ->
        [race] w wyścigu nie ma podpowiedzi
       *[other] w pierwszej próbie dnia nie ma podpowiedzi
    }
    [odds] w wyścigu nie pokazujemy szans
    [bots] bot nie może tu zająć miejsca
    [record] zapis pokazuje przyszłe karty, więc będzie dostępny dopiero na końcu
    [rematch] przy tym stole nie ma rewanżu
    [review] { $mode ->
        [race] analiza będzie dostępna po wyścigu
       *[other] zagadka nie ma analizy
    }
    [watching] do końca wyścigu ten stół widzi tylko jego drużyna
   *[deleting] ten stół można usunąć tylko razem z wyścigiem
}
more-ways = Inne sposoby gry
mode-name = { $mode ->
    [daily] Rozdanie dnia
    [puzzles] Zagadki
   *[race] Wyścig
}
mode-level = Epidemie: { $level }
mode-figure = { $figure ->
    [cures] Lekarstwa
    [turns] Tury
    [outbreaks] Rozprzestrzenienia
    [full-cities] Pełne miasta
   *[cubes] Znaczniki
}
daily-line = { $streak ->
    [0] Pokonaj bota
   *[other] Podtrzymaj serię: { $streak }
}
daily-line-done = Gotowe · seria { $streak }
daily-about = Jedno rozdanie dziennie, takie samo dla wszystkich. Nasz bot wygrał je, nie widząc zakrytych kart. A ty?
daily-rules = Grasz obiema postaciami albo dzielisz je ze znajomym. Liczy się pierwsza próba: można w niej cofać ruchy i sprawdzać szanse, ale nie ma podpowiedzi.
daily-play = Zagraj w dzisiejsze rozdanie
daily-go-on = Wróć do dzisiejszego rozdania
daily-practise = Przećwicz to rozdanie
daily-try = { $practice ->
    [true] Trening: ta próba się nie liczy.
   *[false] Ta próba się liczy, więc nie ma podpowiedzi.
}
daily-comparison = { $outcome ->
    [ahead] Twój wynik jest lepszy niż bota!
    [level] Remis z botem.
    [behind] Wygrana, ale botowi poszło lepiej.
   *[lost] Bot znalazł tu drogę do wygranej.
}
daily-you = Ty
daily-streak = Seria
daily-longest = Najdłuższa seria
daily-streak-hint = Dzień wydłuża serię, gdy skończysz pierwszą próbę, z wygraną lub bez. Następne rozdanie pojawi się o północy.
daily-outcome = { $outcome ->
    [won] wygrana
    [lost] przegrana
   *[unplayed] bez gry
}
daily-share = Kopiuj wynik
daily-share-score = { $who }: { $won ->
    [true] wygrana w turze
   *[false] przegrana w turze
} { $turns } · rozprzestrzenienia: { $outbreaks }
daily-copied = { $copied ->
    [true] Skopiowano. Wynik nie zdradza niczego z rozdania.
   *[false] Wynik jest zaznaczony. Skopiuj go.
}
daily-bots-game = Gra bota
daily-your-days = Twoja seria
daily-not-yet = rozdanie na { $day } jeszcze się nie ukazało; według zegara serwera dziś jest { $today }
daily-bad-day = „{ $typed }” nie jest datą w postaci 2027-01-31
not-a-daily-deal = ten stół to nie rozdanie dnia
puzzles-line = { $solved ->
    [0] Znajdź ruch
   *[other] Rozwiązane: { $solved }
}
puzzles-about = Każda ma rozwiązanie, które działa przy dowolnych kartach, i nigdy nie jest nim oczywisty ruch. Szczęście nie pomoże: zawsze dostajesz najgorsze karty.
puzzles-solved = Rozwiązane: { $solved } z { $all }
puzzles-all = Wszystkie zagadki
puzzle-play = Zagadka { $number }
puzzle-grade = { $grade ->
    [easy] Łatwe
    [medium] Średnie
   *[hard] Trudne
}
puzzle-mark = { $mark ->
    [solved] rozwiązana
   *[seen] rozwiązanie obejrzane
}
puzzle-solution = Rozwiązanie
puzzle-solution-title = { $part ->
    [first] Rozwiązanie:
   *[rest] A potem:
}
puzzle-again = Od nowa
puzzle-next = Następna zagadka
puzzle-more-help = Pokaż pierwszy ruch
puzzle-first-move = W pozycji początkowej jedno z rozwiązań zaczyna się tak:
puzzle-outcome = { $outcome ->
    [solved] Rozwiązane!
    [shown] Oto sposób
   *[failed] Nie tędy droga
}
puzzle-holds = To działa bez względu na zakryte karty.
puzzle-off-course = te ruchy odbiegają od rozwiązania; naciśnij Rozwiązanie, aby zobaczyć je od początku
no-such-puzzle = nie ma zagadki „{ $id }”
classic-puzzle-goal = { $goal ->
    [turn] Wygraj w tej turze
    [round] Wygraj w tej rundzie
   *[outbreaks] Żadnych rozprze­strzenień
}
classic-puzzle-task = { $goal ->
    [turn] Zdobądź wszystkie cztery lekarstwa, zanim skończą się akcje tej tury.
    [round] Zdobądź wszystkie lekarstwa do końca akcji następnego gracza, bez względu na karty.
   *[outbreaks] Dotrwaj do następnej tury bez rozprzestrzenienia, bez względu na karty.
}
classic-puzzle-failed = { $goal ->
    [turn] Akcje się skończyły, a lekarstwa wciąż brakuje.
    [round] Runda się skończyła, a lekarstwa wciąż brakuje. Nie można liczyć na szczęśliwe karty.
   *[outbreaks] To zostawiło miejsce na rozprzestrzenienie. W zagadce każda karta, która może zaszkodzić, na pewno wyjdzie.
}
classic-puzzle-idea = { $idea ->
    [store] Przejrzyj odrzucone karty gry. Leżącego tam zdarzenia można użyć jeszcze raz.
    [forecast] Zachowaj kartę { NAME("forecast") } do chwili po dobraniu. Zatrzyma ona część kart infekcji, ale nie tę, w którą uderza epidemia.
    [resilient-population] Może nadejść epidemia. Zachowaj kartę { NAME("resilient-population") }, aż zobaczysz, gdzie uderzy.
    [one-quiet-night] { NAME("one-quiet-night") } zatrzyma infekcje, ale nie epidemię. Gdzie może ona uderzyć?
    [airlift] { NAME("airlift") } nie kosztuje akcji i przenosi dowolny pionek. Czyj i kiedy?
    [government-grant] { NAME("government-grant") } stawia stację w dowolnym mieście, bez akcji. Stacja służy też do podróży.
    [dispatch] Logistyk może przesuwać cudze pionki i wysłać dowolny pionek do innego.
    [deploy] Kierownik budowy może polecieć ze stacji dokądkolwiek za dowolną kartę miasta.
    [quarantine] Specjalista ds. kwarantanny chroni wszystkie sąsiednie miasta. Gdzie powinien stanąć?
    [medic] Sanitariusz usuwa chorobę, na którą jest lekarstwo, samą swoją obecnością.
    [researcher] Badacz może oddać dowolną kartę miasta, w dowolnym mieście.
    [build] Potrzebna jest nowa stacja. Pytanie, gdzie i kto ją zbuduje.
    [share] Jedna karta musi zmienić właściciela. W którym mieście da się to zrobić na czas?
    [charter] Z miasta, którego kartę masz, możesz polecieć dokądkolwiek.
    [direct] Którą kartę możesz poświęcić na lot? Nie musi on prowadzić prosto do celu.
    [shuttle] Każdą stację dzieli od każdej innej jedna akcja.
   *[route] Nie trzeba żadnej sztuczki. Policz kroki każdej trasy i karty, które by kosztowała.
}
race-line = { $open ->
    [true] Wróć do wyścigu
   *[false] Drużyna na drużynę
}
race-about = Od dwóch do dwunastu dwuosobowych drużyn dostaje te same karty. Kto pierwszy wynajdzie cztery lekarstwa?
race-how = Jak działa wyścig
race-rule = { $rule ->
    [same] Każda drużyna ma własną planszę oraz te same postacie, karty i infekcje. Zdarzenia zmieniające talię infekcji są usunięte.
    [step] Wszystkie drużyny grają każdą turę jednocześnie, na jednym zegarze. Akcje niewykorzystane przed końcem czasu przepadają.
    [public] Widzisz lekarstwa i rozprzestrzenienia innych, ale nie ich plansze. Nie ma podpowiedzi.
   *[winner] Wygrywa drużyna, która pierwsza ma cztery lekarstwa, a jeśli takiej nie ma, ta, która przetrwa najdłużej.
}
race-clock = Czas na turę
race-tournament = Na turniejach gra się z sześcioma epidemiami i czasem 1:15. Pierwsza tura trwa dłużej.
race-create = Przygotuj wyścig
race-create-hint = przeciw znajomym, botom lub jednym i drugim
race-another = Nowy wyścig
race-per-turn = { $time } na turę
race-team = Drużyna { $number }
race-new-team = Nowa drużyna
race-bot = Bot ({ $strength })
race-bot-team = Dwa boty
race-start = Rozpocznij wyścig
race-start-hint = wolne miejsca w drużynach zajmie bot
race-too-few = Do wyścigu potrzeba co najmniej dwóch drużyn.
race-needs-teams = do wyścigu potrzeba co najmniej dwóch drużyn
race-waits = Wyścig rozpocznie organizator. Twój stół otworzy się wtedy sam.
race-turn = { $acting ->
    [true] Tura { $turn }: akcje
   *[false] Tura { $turn }: karty
}
race-status = { $status ->
    [won] Cztery lekarstwa w turze { $turn }
    [out] Odpada w turze { $turn }
    [ready] Gotowa
   *[thinking] Myśli…
}
race-ready = Czekamy na pozostałe drużyny
race-ready-hint = Karty wyjdą, gdy wszyscy będą gotowi albo skończy się czas.
race-standings = Klasyfikacja
race-page = Strona wyścigu
race-your-table = Przejdź do swojego stołu
race-goes-on = Miejsca poznamy, gdy skończą wszystkie drużyny.
race-place = Miejsce { $place }
race-winners = { $count ->
    [one] Wygrywa drużyna { $teams }.
    [few] Wygrywają drużyny { $teams }.
   *[other] Wygrywają drużyny { $teams }.
}
race-ranking = Drużyny z czterema lekarstwami szeregujemy według szybkości, a pozostałe według tego, jak długo przetrwały. Przy remisie liczy się kolejno: więcej lekarstw, mniej rozprzestrzenień, mniej miast z trzema znacznikami jednego koloru i mniej znaczników.
race-delete = Usuń wyścig
race-delete-warning = Wyścig i wszystkie jego stoły znikną dla wszystkich.
race-one-team = grasz już w innej drużynie
no-such-race = nie ma takiego wyścigu; mógł zostać usunięty
too-many-races = serwer jest pełny: limit wyścigów wynosi { $limit }
race-first = Pierwsze miejsce!
daily-me = Ja
puzzle-after-the-cards = Potem, gdy wyjdą karty:
puzzle-on-the-board = Pokaż na planszy
