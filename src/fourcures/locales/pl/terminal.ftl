file-unwritable = nie można zapisać w { $path }: { $reason }
output-unwritable = nie można pisać na standardowe wyjście: { $reason }
file-in-the-way = { $path } zawiera inną grę; wybierz pusty folder
replay-heading = { NAME($game) } dla { $players } graczy, ziarno { $seed }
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
       *[device] Dostęp ma tylko ten komputer. Dla znajomych z twojej sieci dodaj --lan.
    }
serve-stop = Każdy ruch jest od razu zapisywany. Aby zakończyć, naciśnij Ctrl-C.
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
