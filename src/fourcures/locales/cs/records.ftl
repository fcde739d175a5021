at-place = { $place }: { $cause }
at-move = krok { $number } ({ $move }): { $cause }
at-line = řádek { $line }, sloupec { $column }: { $cause }
file-unreadable = nelze přečíst { $path }: { $reason }
file-empty = soubor je prázdný
record-too-large = záznam překračuje limit { $megabytes } MB
not-unicode = řádek { $line }: toto není text v UTF-8 ani UTF-16; uložte soubor v UTF-8
not-json-data = záznam musí tvořit data JSON ({ $reason })
json-unexpected = neplatný JSON u „{ $found }“; hledejte tam chybějící nebo přebývající čárku, uvozovky či závorku
file-cut-short = tento soubor končí příliš brzy, jako by byl při kopírování useknut; použijte jinou kopii
campaign-not-record = tento soubor obsahuje kampaň, ne jednu hru; na úvodní stránce jej otevřete tlačítkem „Importovat kampaň“
json-too-deep = JSON je příliš hluboko vnořený, nebo obsahuje příliš dlouhé číslo
format-too-new = formát { $version } pochází z novější verze Four Cures a tato čte nejvýše formát { $known }
unknown-thing =
    { $kind ->
        [bot] neznámý bot
        [box] neznámé rozšíření
        [challenge] neznámá výzva
        [card] neznámá karta
        [city] neznámé město
        [colour] neznámá barva
        [face] neznámá stěna kostky
        [room] neznámá místnost
        [supply] neznámé zásoby
        [game] neznámá hra
        [key] neznámý klíč
        [role] neznámá role
        [seat] neznámé místo
        [step] neznámá fáze
        [verb] neznámý krok
        [occupation] neznámé povolání
        [side] neznámá strana
        [region] neznámá oblast
        [team] neznámý tým
        [upgrade] neznámé vylepšení
       *[other] neznámý název
    } „{ $typed }“
unknown-name = { unknown-thing }; nejbližší název je „{ $nearest }“
unknown-name-two = { unknown-thing }; nejbližší názvy jsou „{ $nearest }“ a „{ $other }“
unknown-name-among = { unknown-thing }; na výběr je: { $choices }
several-names = „{ $typed }“ je víc než jeden název; v seznamu má každý své uvozovky: { $listed }
move-needs-seat = krok začíná místem, například „p1 { $typed }“
given-twice = „{ $typed }“ je zadáno dvakrát
named-twice = „{ NAME($name) }“ se vyskytuje dvakrát
wrong-type =
    { $expected ->
        [boolean] zde musí být true, nebo false
        [list] zde musí být seznam, v [ ]
        [number] zde musí být celé číslo
        [object] zde musí být objekt JSON, v {"{"} {"}"}
        [text] zde musí být text v uvozovkách
       *[other] toto je nesprávný druh hodnoty
    }
value-missing = tato povinná hodnota chybí
value-too-small = hodnota musí být nejméně { $limit }
value-too-large = hodnota smí být nejvýše { $limit }
list-too-short = seznam je příliš krátký (minimum: { $limit })
list-too-long = seznam je příliš dlouhý (maximum: { $limit })
text-too-long = text je příliš dlouhý (limit znaků: { $limit })
not-a-choice = „{ $typed }“ není jedna z možností: { $choices }
player-count = počet hráčů musí být { $fewest } až { $most }, ale zde je jich uvedeno { $count }
list-contradicts-players =
    seznam uvádí { $count } { $count ->
        [one] hráče
        [few] hráče
       *[other] hráčů
    }, ale „players“ je { $players }
contradicts-position = to odporuje pozici, v níž je: { $found }
no-such-seat = ve hře není místo { $seat } (počet hráčů: { $players })
move-not-text = krok musí být text, například „p1 continue“
move-too-long = krok je příliš dlouhý (limit znaků: { $limit })
move-incomplete = krok potřebuje místo a sloveso, například „p1 continue“
move-usage = krok je neúplný; zapište jej jako „{ $usage }“
move-extra-words = „{ $typed }“ do tohoto kroku nepatří; zapište jej jako „{ $usage }“
chance-missing = za „=“ nic nenásleduje
chance-unwanted = tento krok nic nemíchá ani neodhaluje, takže nemůže mít „=“
time-unwanted = tato hra nemá hodiny, takže krok nemůže mít „@“
undo-nothing = není co vrátit
undo-revealed = poslední krok něco odhalil nebo zamíchal, takže jej nelze vrátit
unexpected-name = „{ $typed }“ sem nepatří
time-malformed = „{ $typed }“ není počet sekund, například 87.5
time-runs-back = v hodinách zbývalo jen { $sand } s, takže to nelze zahrát v čase { $seconds } s
too-many-unknown = znaků „?“ je více než karet, které nejsou nikde uvedeny ({ $number })
