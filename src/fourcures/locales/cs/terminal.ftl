file-unwritable = nelze zapisovat do { $path }: { $reason }
output-unwritable = nelze zapisovat na standardní výstup: { $reason }
file-in-the-way = { $path } obsahuje jinou hru; zvolte prázdnou složku
replay-heading =
    { NAME($game) } pro { $players } { $players ->
        [one] hráče
        [few] hráče
       *[other] hráčů
    }, semínko { $seed }
replay-result = Výsledek: { $result }
replay-unfinished = Hra ještě neskončila. Povolených kroků: { $moves }
simulate-seed = Semínko: { $seed }
simulate-compiling = Příprava enginu (poprvé asi půl minuty)
simulate-playing = Hraje se
simulate-wins = Výhry: { $wins } z { $games }, tedy { $rate } (95% interval: { $low } až { $high })
simulate-cost = Kroky: { $moves }. Čas procesoru: { $seconds } s.
serve-ready = Four Cures běží na adrese { $url }
serve-reach =
    { $who ->
        [public] Přátelé se připojí na adrese { $url }
        [network] Přátelé ve vaší síti se připojí na adrese { $url }
       *[device] Přístup má jen tento počítač. Pro přátele ve vaší síti přidejte --lan.
    }
serve-stop = Každý krok se hned ukládá. Ukončíte stiskem Ctrl-C.
tables-none = Žádné rozehrané hry nejsou.
port-in-use = port { $port } je obsazený; ukončete program, který jej používá, nebo zvolte jiný pomocí --port
cannot-listen = nelze naslouchat na { $host }, port { $port }: { $reason }
public-url = --public-url musí mít tvar https://games.example.org nebo https://example.org/games, s jinou cestou než { $taken }, a „{ $typed }“ jej nemá
database-url = --database musí mít tvar postgresql://user@host/name nebo sqlite:///path/to/file
database-needs-extra = PostgreSQL potřebuje ovladač: spusťte přes „uv run --extra postgres“, nebo nainstalujte „.[postgres]“ pipem
database-in-use = { $url } už obsluhuje jiný Four Cures; použijte ten, nebo jej nejdřív ukončete
database-unusable = databázi { $url } nelze použít: { $reason }
database-too-new = databáze { $url } pochází z novější verze Four Cures; aktualizujte program
bot-compiling = Připravuji bota (poprvé asi minutu)
bot-has-no-weights = tento bot nemá váhy
not-weights = { $path } neobsahuje váhy tohoto bota, jak je zapisuje „fourcures train“
checkpoint-damaged = soubor { $path } je poškozený; smažte ho a začněte znovu, nebo zvolte jinou složku
checkpoint-of-another-course = { $path } pochází z tréninku s jiným --start-from; zopakujte ho, nebo zvolte jinou složku
advise-over = Hra skončila.
advise-chance = Šance na výhru: { $chance }
advise-epidemic = Pravděpodobnost epidemie: { $chance }
advise-escalation = Pravděpodobnost eskalace: { $chance }
advise-incident = Pravděpodobnost incidentu: { $chance }
advise-threat = Pravděpodobnost hrozby { NAME($city, form: "in") }: { $chance }
advise-infection = Pravděpodobnost infekce { NAME($city, form: "in") }: { $chance }
train-playing = Trénink
train-term = Her: { $games }. Výhry podle obtížnosti: { $wins }. Chyba: { $error }. Mrtvé neurony: { $dead }.
train-done = Váhy jsou v souboru { $path }. Chcete-li s nimi hrát, přidejte --weights.
pace-out-of-range = --pace musí být od { $least } do { $most } sekund
