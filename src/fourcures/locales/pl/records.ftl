at-place = { $place }: { $cause }
at-move = ruch { $number } ({ $move }): { $cause }
at-line = wiersz { $line }, kolumna { $column }: { $cause }
file-unreadable = nie można odczytać { $path }: { $reason }
file-empty = plik jest pusty
record-too-large = zapis przekracza limit { $megabytes } MB
not-unicode = wiersz { $line }: to nie jest tekst w UTF-8 ani UTF-16; zapisz plik w UTF-8
not-json-data = zapis musi składać się z danych JSON ({ $reason })
json-unexpected = niepoprawny JSON przy „{ $found }”; poszukaj tam brakującego lub zbędnego przecinka, cudzysłowu albo nawiasu
file-cut-short = ten plik urywa się za wcześnie, jakby został ucięty przy kopiowaniu; użyj innej kopii
campaign-not-record = ten plik zawiera kampanię, a nie jedną grę; na stronie startowej otwórz go przyciskiem „Importuj kampanię”
json-too-deep = JSON jest zbyt głęboko zagnieżdżony albo zawiera zbyt długą liczbę
format-too-new = format { $version } pochodzi z nowszej wersji Four Cures, a ta czyta najwyżej format { $known }
unknown-thing =
    { $kind ->
        [bot] nieznany bot
        [box] nieznany dodatek
        [challenge] nieznane wyzwanie
        [card] nieznana karta
        [city] nieznane miasto
        [colour] nieznany kolor
        [face] nieznana ścianka kości
        [room] nieznane pomieszczenie
        [supply] nieznane zaopatrzenie
        [game] nieznana gra
        [key] nieznany klucz
        [role] nieznana postać
        [seat] nieznane miejsce
        [step] nieznany krok
        [verb] nieznany ruch
        [occupation] nieznany zawód
        [side] nieznana strona konfliktu
        [region] nieznany region
        [team] nieznana drużyna
        [upgrade] nieznane ulepszenie
       *[other] nieznana nazwa
    } „{ $typed }”
unknown-name = { unknown-thing }; najbliższa nazwa to „{ $nearest }”
unknown-name-two = { unknown-thing }; najbliższe nazwy to „{ $nearest }” i „{ $other }”
unknown-name-among = { unknown-thing }; do wyboru są: { $choices }
several-names = „{ $typed }” to więcej niż jedna nazwa; na liście każda ma własny cudzysłów: { $listed }
move-needs-seat = ruch zaczyna się od miejsca, na przykład „p1 { $typed }”
given-twice = „{ $typed }” podano dwa razy
named-twice = „{ NAME($name) }” występuje dwa razy
wrong-type =
    { $expected ->
        [boolean] tu musi być true albo false
        [list] tu musi być lista, w [ ]
        [number] tu musi być liczba całkowita
        [object] tu musi być obiekt JSON, w {"{"} {"}"}
        [text] tu musi być tekst w cudzysłowie
       *[other] to niewłaściwy rodzaj wartości
    }
value-missing = brakuje tej wymaganej wartości
value-too-small = wartość musi wynosić co najmniej { $limit }
value-too-large = wartość może wynosić najwyżej { $limit }
list-too-short = lista jest za krótka (minimum: { $limit })
list-too-long = lista jest za długa (maksimum: { $limit })
text-too-long = tekst jest za długi (limit znaków: { $limit })
not-a-choice = „{ $typed }” nie jest jedną z możliwości: { $choices }
player-count = w grze bierze udział od { $fewest } do { $most } graczy, a tu podano: { $count }
list-contradicts-players =
    lista wymienia { $count } { $count ->
        [one] gracza
        [few] graczy
       *[many] graczy
    }, a „players” wynosi { $players }
contradicts-position = to przeczy pozycji, w której jest: { $found }
no-such-seat = w grze { $players }-osobowej nie ma miejsca { $seat }
move-not-text = ruch musi być tekstem, na przykład „p1 continue”
move-too-long = ruch jest za długi (limit znaków: { $limit })
move-incomplete = ruch wymaga miejsca i czasownika, na przykład „p1 continue”
move-usage = ruch jest niepełny; zapisz go jako „{ $usage }”
move-extra-words = „{ $typed }” nie należy do tego ruchu; zapisz go jako „{ $usage }”
chance-missing = po „=” nic nie ma
chance-unwanted = ten ruch niczego nie tasuje ani nie odkrywa, więc nie może mieć „=”
time-unwanted = ta gra nie ma zegara, więc ruch nie może mieć „@”
undo-nothing = nie ma ruchu do cofnięcia
undo-revealed = ostatni ruch coś odkrył albo potasował, więc nie można go cofnąć
unexpected-name = „{ $typed }” tu nie pasuje
time-malformed = „{ $typed }” nie jest liczbą sekund, taką jak 87.5
time-runs-back = w klepsydrze zostało tylko { $sand } s, więc nie można tego zagrać przy { $seconds } s
too-many-unknown = znaków „?” jest więcej niż kart nigdzie niewymienionych ({ $number })
