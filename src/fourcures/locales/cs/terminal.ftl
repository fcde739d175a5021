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
       *[device] Přístup má jen tento počítač. Pro přátele ve vaší síti přidejte --lan, pro ostatní --share.
    }
serve-stop = Každý krok se hned ukládá. Ukončíte stiskem Ctrl-C.
serve-owner-only =
    { $where ->
        [link] Hry můžete zakládat jen vy, přes odkaz, který vypíše „fourcures owner-link“.
       *[here] Hry můžete zakládat jen vy, u tohoto počítače.
    } Chcete-li to dovolit všem, přidejte --new-tables anyone.
share-or-public-url = --share získá vlastní adresu, takže vynechte buď tuto volbu, nebo --public-url
push-service-malformed = --push-service musí mít tvar https://push.example.org, bez cesty, a „{ $typed }“ jej nemá
cloudflared-missing =
    --share potřebuje bezplatný program cloudflared od Cloudflare, a ten není nainstalován. Účet není potřeba. { $system ->
        [darwin] Nainstalujte jej příkazem „brew install cloudflared“, nebo ze stránky
        [win32] Nainstalujte jej příkazem „winget install --id Cloudflare.cloudflared“ a otevřete nový terminál, nebo jej stáhněte ze stránky
       *[other] Nainstalujte jej ze stránky
    } { $url }
tunnel-opening = Žádám Cloudflare o veřejnou adresu…
tunnel-invite = Přátele pozvete do hry tak, že stisknete „Hrát s přáteli“ a pošlete jim její odkaz.
tunnel-moved = Adresa se změnila. Pošlete přátelům novou a svá místa získají zpět.
tunnel-interrupted = Tunel ztratil spojení a obnovuje je. Nic se neztratilo.
tunnel-back = Tunel opět funguje, na stejné adrese.
tunnel-closed = Tunel je zavřený; další pokus za { $seconds } s. Zpráva programu cloudflared: { $reason }
no-data-here = ve složce { $folder } žádný server hry neuložil; správnou složku zadejte pomocí --data
backup-in-the-way = { $file } existuje a není to záloha, takže zůstává beze změny; zvolte jiný název
backup-done = Uloženo do { $file }. Soubor nikomu nedávejte: obsahuje klíč majitele.
restore-not-a-backup = { $file } není úplná záloha Four Cures
restore-not-empty = { $url } už obsahuje hry, takže zůstává beze změny; obnovte zálohu do prázdné složky nebo databáze
restore-done = Obnoveno. Server spusťte s --data { $folder }
copying-failed = hry se nepodařilo zkopírovat: { $reason }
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
deals-playing = Hraní
deals-done = Rozdání dne ({ $days }) jsou v souboru { $path }.
puzzles-mining = Hledání
puzzles-proving = Dokazování
puzzles-done = Hlavolamy ({ $count }) jsou v souboru { $path }.
puzzles-proven = Všechny hlavolamy ({ $count }) jsou dokázány.
puzzle-unproven = hlavolam { $id } neplatí
