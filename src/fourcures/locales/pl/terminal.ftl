file-unwritable = nie można zapisać w { $path }: { $reason }
output-unwritable = nie można pisać na standardowe wyjście: { $reason }
file-in-the-way = { $path } zawiera inną grę; wybierz pusty folder
replay-heading =
    { NAME($game) } dla { $players } { $players ->
        [one] gracza
        [few] graczy
       *[many] graczy
    }, ziarno { $seed }
replay-result = Wynik: { $result }
replay-unfinished = Gra jeszcze trwa. Dozwolonych ruchów: { $moves }
simulate-seed = Ziarno: { $seed }
simulate-compiling = Przygotowywanie silnika (za pierwszym razem około pół minuty)
simulate-playing = Rozgrywanie
simulate-wins = Wygrane: { $wins } z { $games }, czyli { $rate } (przedział 95%: od { $low } do { $high })
simulate-cost = Ruchy: { $moves }. Czas procesora: { $seconds } s.
serve-ready = Four Cures działa pod adresem { $url }
serve-reach =
    { $who ->
        [public] Znajomi dołączą pod adresem { $url }
        [network] Znajomi z twojej sieci dołączą pod adresem { $url }
       *[device] Dostęp ma tylko ten komputer. Dla znajomych z twojej sieci dodaj --lan, a dla pozostałych --share.
    }
serve-stop = Każdy ruch jest od razu zapisywany. Aby zakończyć, naciśnij Ctrl-C.
serve-owner-only =
    { $where ->
        [link] Gry zaczynasz tylko ty, przez link, który wypisuje „fourcures owner-link”.
       *[here] Gry zaczynasz tylko ty, przy tym komputerze.
    } Aby pozwolić każdemu, dodaj --new-tables anyone.
share-or-public-url = --share dostaje własny adres, więc pomiń tę opcję albo --public-url
push-service-malformed = --push-service musi mieć postać https://push.example.org, bez ścieżki, a „{ $typed }” jej nie ma
cloudflared-missing =
    --share wymaga darmowego programu cloudflared firmy Cloudflare, a nie jest on zainstalowany. Konto nie jest potrzebne. { $system ->
        [darwin] Zainstaluj go poleceniem „brew install cloudflared” albo ze strony
        [win32] Zainstaluj go poleceniem „winget install --id Cloudflare.cloudflared” i otwórz nowy terminal albo pobierz ze strony
       *[other] Zainstaluj go ze strony
    } { $url }
tunnel-opening = Proszę Cloudflare o publiczny adres…
tunnel-invite = Aby zaprosić znajomych do gry, naciśnij „Graj ze znajomymi” i wyślij im jej link.
tunnel-moved = Adres się zmienił. Wyślij znajomym nowy, a odzyskają swoje miejsca.
tunnel-interrupted = Tunel stracił połączenie i łączy się ponownie. Nic nie przepadło.
tunnel-back = Tunel znów działa, pod tym samym adresem.
tunnel-closed = Tunel jest zamknięty; kolejna próba za { $seconds } s. Komunikat cloudflared: { $reason }
no-data-here = żaden serwer nie zapisał gier w { $folder }; wskaż właściwy folder przez --data
backup-in-the-way = { $file } istnieje i nie jest kopią zapasową, więc pozostaje bez zmian; wybierz inną nazwę
backup-done = Zapisano w { $file }. Nie udostępniaj tego pliku: zawiera klucz właściciela.
restore-not-a-backup = { $file } nie jest pełną kopią zapasową Four Cures
restore-not-empty = { $url } zawiera już gry, więc pozostaje bez zmian; przywróć kopię do pustego folderu lub pustej bazy
restore-done = Przywrócono. Uruchom serwer z --data { $folder }
copying-failed = nie udało się skopiować gier: { $reason }
tables-none = Nie ma niedokończonych gier.
port-in-use = port { $port } jest zajęty; zatrzymaj program, który go używa, albo wybierz inny przez --port
cannot-listen = nie można nasłuchiwać na { $host }, port { $port }: { $reason }
public-url = --public-url musi mieć postać https://games.example.org albo https://example.org/games, ze ścieżką inną niż { $taken }, a „{ $typed }” jej nie ma
database-url = --database musi mieć postać postgresql://user@host/name albo sqlite:///path/to/file
database-needs-extra = PostgreSQL wymaga sterownika: uruchom przez „uv run --extra postgres” albo zainstaluj „.[postgres]” pipem
database-in-use = inny Four Cures już obsługuje { $url }; użyj tamtego albo najpierw go zatrzymaj
database-unusable = nie można użyć bazy danych { $url }: { $reason }
database-too-new = baza danych { $url } pochodzi z nowszej wersji Four Cures; zaktualizuj program
bot-compiling = Przygotowuję bota (za pierwszym razem około minuty)
bot-has-no-weights = ten bot nie ma wag
not-weights = { $path } nie zawiera wag tego bota w postaci, w jakiej zapisuje je „fourcures train”
checkpoint-damaged = plik { $path } jest uszkodzony; usuń go, aby zacząć od nowa, albo wybierz inny folder
checkpoint-of-another-course = { $path } pochodzi z treningu z innym --start-from; powtórz tamtą opcję albo wybierz inny folder
advise-over = Gra się skończyła.
advise-chance = Szansa na wygraną: { $chance }
advise-epidemic = Szansa na epidemię: { $chance }
advise-escalation = Szansa na eskalację: { $chance }
advise-incident = Szansa na incydent: { $chance }
advise-threat = Szansa na zagrożenie { NAME($city, form: "in") }: { $chance }
advise-infection = Szansa na infekcję { NAME($city, form: "in") }: { $chance }
train-playing = Trening
train-term = Gry: { $games }. Wygrane według trudności: { $wins }. Błąd: { $error }. Martwe neurony: { $dead }.
train-done = Wagi są w pliku { $path }. Aby z nimi grać, dodaj --weights.
pace-out-of-range = --pace musi wynosić od { $least } do { $most } sekund
deals-playing = Rozgrywanie
deals-done = Rozdania dnia ({ $days }) są w pliku { $path }.
puzzles-mining = Wyszukiwanie
puzzles-proving = Dowodzenie
puzzles-done = Zagadki ({ $count }) są w pliku { $path }.
puzzles-proven = Wszystkie zagadki ({ $count }) są udowodnione.
puzzle-unproven = zagadka { $id } jest błędna
