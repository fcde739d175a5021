## Eksperymenty, własne boty i środowiska.

needs-extra = potrzebna jest biblioteka { $library }: uruchom przez „uv run --extra { $extra }” albo zainstaluj „.[{ $extra }]” za pomocą pip
run-resumed = Gry zapisane już w { $path }: { $done }
run-stopped = Zatrzymano po { $done } z { $games }.
run-kept = Są w pliku { $path }; to samo polecenie wznowi pracę od tego miejsca.
run-not-kept = Z opcją --csv PLIK serię można wznowić.
csv-not-ours = { $path } nie jest plikiem CSV tej gry, jaki zapisuje --csv; wybierz inny plik
csv-damaged = { $path }, wiersz { $line }: ten wiersz jest uszkodzony; usuń go, a jego gra zostanie rozegrana ponownie
csv-of-another-run = { $path }, wiersz { $line }: ta gra pochodzi z innej serii ({ $setting } to „{ $found }”); powtórz tamto polecenie albo wybierz inny plik
workers-keep-dying = procesy robocze ciągle giną; może brakować pamięci albo kończy je bot
scheduler-missing = --scheduler wymaga adresu, na przykład tcp://127.0.0.1:8786
scheduler-unreachable = nie można połączyć się z planistą Dask pod adresem { $address }: { $reason }
cluster-failed = klaster pod adresem { $address } zawiódł: { $reason }
scheduler-lacks-package = planista pod adresem { $address } też potrzebuje tej wersji Four Cures; zainstaluj ją tam i uruchom go ponownie
worker-lacks-package = brakuje tam Four Cures albo różni się od wersji na tym komputerze; zainstaluj tę samą i uruchom proces roboczy ponownie
on-a-worker = w procesie roboczym { $address }: { $cause }
on-this-computer = na tym komputerze: { $cause }
compare-same-bot = oba boty są takie same; podaj dwa różne albo daj pierwszemu inne --weights
compare-gap = { $bot } minus { $rival }, w punktach procentowych: { $points } (przedział 95% od { $low } do { $high })
sweep-fixed-and-varied = podano też --{ $name }; albo ustal tę opcję, albo ją zmieniaj
sweep-left-out = część zestawów pominięto: { $cause }
sweep-too-few = podaj co najmniej { $players }, po jednej dla każdego gracza
sweep-needs-values = podaj wartości do wypróbowania, na przykład { $name }=1,2,4
sweep-roles = Zespoły z tymi rolami minus zespoły bez nich, w punktach procentowych:
sweep-points = { $points } (przedział 95% od { $low } do { $high })
plot-format = nazwa wykresu { $path } musi mieć jedną z końcówek: { $formats }
plot-wins = Wygrane
plot-wins-unit = %, z przedziałem 95%
plot-losses = Przegrane według przyczyny
plot-losses-unit = %
plot-roles = Zespoły z rolą minus zespoły bez niej
plot-roles-unit = punkty procentowe, z przedziałem 95%
plot-cause =
    { $result ->
        [lost-outbreaks] rozprzestrzenienia
        [lost-cubes] brak znaczników
        [lost-cards] brak kart
        [lost-time] brak czasu
        [lost-waste] odpady
        [lost-objectives] cele
        [lost-agents] brak agentów
        [lost-incidents] incydenty
       *[other] { $result }
    }
custom-bot-unloadable = nie można wczytać bota { $bot }: { $error }
custom-bot-not-a-bot = { $bot } nie jest klasą z metodą move(self, decision)
custom-bot-differs = kod bota różni się od tego, z którym zaczęła się ta seria; skopiuj aktualną wersję: { $modules }
custom-bot-parameters = nie można utworzyć bota { $bot } z tymi parametrami: { $error }
bot-has-no-parameters = bot { $bot } nie ma parametrów
bot-parameter-malformed = parametr bota zapisz jako NAZWA=WARTOŚĆ, a nie „{ $typed }”
custom-bot-crashed = bot { $bot } uległ awarii: { $error }
custom-bot-illegal = ruch bota „{ $move }” jest niedozwolony: { $cause }
custom-bot-not-a-seats-move = bot nie może podawać wyniku losowania ani czasu, ani grać za zegar
custom-bot-fault-in-run = gra { $number } (rozdana z ziarna { $deal }), ruch { $move }: { $cause }. Aby zobaczyć to ponownie, uruchom simulate z tymi samymi opcjami oraz --seed { $seed } --only { $number }
custom-bot-fault-in-advice = przy --seed { $seed }: { $cause }
env-masked = akcja { $action } jest zamaskowana dla { $seat }
env-not-an-action = akcja to liczba całkowita od 0 do { $most }, a „{ $typed }” nią nie jest
env-actions-shape = step przyjmuje jedną liczbę całkowitą na każdą grę, razem { $games }
env-seeds = reset przyjmuje jedno ziarno albo po jednym na każdą grę, razem { $games }
env-reset-first = najpierw wywołaj reset
env-not-a-seed = ziarno to liczba całkowita od 0 w górę, a „{ $typed }” nią nie jest
env-reset-mask = reset_mask przyjmuje jedną wartość logiczną na każdą grę, razem { $games }
env-position-over = ta gra już się skończyła
env-position-too-large = obserwacja nie mieści tej pozycji: ma ona innych graczy albo więcej kart na ręce, stosów lub elementów, niż mogą mieć gry tego środowiska
export-format = nazwa pliku { $path } musi kończyć się na .npz
export-options-unwanted = --{ $name } nie łączy się z --from, bo zapis ma własne opcje
export-other-game = to zapis gry { $found }, a nie { $game }
export-other-layout = ta gra ma inne obserwacje lub akcje niż { $path }; wyeksportuj je osobno
export-nothing = nie ma zapisów z ruchem do wyeksportowania
export-writing = Eksportowanie
export-done = Zapisano { $path }. Gry: { $games }. Kroki: { $steps }.
