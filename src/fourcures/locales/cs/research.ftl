## Experimenty, vlastní boti a prostředí.

needs-extra = je potřeba knihovna { $library }: spusťte přes „uv run --extra { $extra }“, nebo pomocí pip nainstalujte „.[{ $extra }]“
run-resumed = Hry, které už jsou v { $path }: { $done }
run-stopped = Zastaveno po { $done } z { $games }.
run-kept = Jsou v souboru { $path }; stejný příkaz bude odtud pokračovat.
run-not-kept = S volbou --csv SOUBOR lze na sérii navázat.
csv-not-ours = { $path } není soubor CSV této hry, jaký zapisuje --csv; zvolte jiný soubor
csv-damaged = { $path }, řádek { $line }: tento řádek je poškozený; smažte ho a jeho hra se odehraje znovu
csv-of-another-run = { $path }, řádek { $line }: tato hra je z jiné série ({ $setting } je „{ $found }“); zopakujte tamten příkaz, nebo zvolte jiný soubor
workers-keep-dying = pracovní procesy stále padají; možná dochází paměť, nebo je ukončuje bot
scheduler-missing = --scheduler potřebuje adresu, například tcp://127.0.0.1:8786
scheduler-unreachable = nelze se spojit s plánovačem Dask na adrese { $address }: { $reason }
cluster-failed = cluster na adrese { $address } selhal: { $reason }
scheduler-lacks-package = plánovač na adrese { $address } také potřebuje tuto verzi Four Cures; nainstalujte ji tam a spusťte ho znovu
worker-lacks-package = Four Cures tam chybí, nebo se liší od verze v tomto počítači; nainstalujte stejnou a spusťte pracovní proces znovu
on-a-worker = v pracovním procesu { $address }: { $cause }
on-this-computer = v tomto počítači: { $cause }
compare-same-bot = oba boti jsou stejní; zadejte dva různé, nebo dejte prvnímu jiné --weights
compare-gap = { $bot } minus { $rival }, v procentních bodech: { $points } (95% interval { $low } až { $high })
sweep-fixed-and-varied = zadáno je i --{ $name }; buď tuto volbu určete, nebo ji obměňujte
sweep-left-out = některé kombinace se vynechávají: { $cause }
sweep-too-few = uveďte alespoň { $players }, pro každého hráče jednu
sweep-needs-values = uveďte hodnoty k vyzkoušení, například { $name }=1,2,4
sweep-roles = Týmy s těmito rolemi minus týmy bez nich, v procentních bodech:
sweep-points = { $points } (95% interval { $low } až { $high })
plot-format = název grafu { $path } musí končit jednou z přípon: { $formats }
plot-wins = Výhry
plot-wins-unit = %, s 95% intervalem
plot-losses = Prohry podle příčiny
plot-losses-unit = %
plot-roles = Týmy s rolí minus týmy bez ní
plot-roles-unit = procentní body, s 95% intervalem
plot-cause =
    { $result ->
        [lost-outbreaks] pandemie
        [lost-cubes] došly kostky
        [lost-cards] došly karty
        [lost-time] došel čas
        [lost-waste] odpad
        [lost-objectives] cíle
        [lost-agents] došli agenti
        [lost-incidents] incidenty
       *[other] { $result }
    }
custom-bot-unloadable = bota { $bot } nelze načíst: { $error }
custom-bot-not-a-bot = { $bot } není třída s metodou move(self, decision)
custom-bot-differs = kód bota se liší od kódu, se kterým tento běh začal; zkopírujte aktuální verzi: { $modules }
custom-bot-parameters = bota { $bot } nelze vytvořit s těmito parametry: { $error }
bot-has-no-parameters = bot { $bot } nemá žádné parametry
bot-parameter-malformed = parametr bota zapište jako NÁZEV=HODNOTA, ne jako „{ $typed }“
custom-bot-crashed = bot { $bot } spadl: { $error }
custom-bot-illegal = botův tah „{ $move }“ není dovolený: { $cause }
custom-bot-not-a-seats-move = bot nesmí uvádět výsledek náhody ani čas a nesmí hrát za hodiny
custom-bot-fault-in-run = hra { $number } (rozdaná ze semínka { $deal }), tah { $move }: { $cause }. Chcete-li to vidět znovu, spusťte simulate se stejnými volbami a s --seed { $seed } --only { $number }
custom-bot-fault-in-advice = při --seed { $seed }: { $cause }
env-masked = akce { $action } je pro { $seat } zamaskovaná
env-not-an-action = akce je celé číslo od 0 do { $most }, a „{ $typed }“ jím není
env-actions-shape = step přijímá jedno celé číslo pro každou hru, celkem { $games }
env-seeds = reset přijímá jedno semínko, nebo po jednom pro každou hru, celkem { $games }
env-reset-first = nejprve zavolejte reset
env-not-a-seed = semínko je celé číslo od 0 výš, a „{ $typed }“ jím není
env-reset-mask = reset_mask bere jednu logickou hodnotu pro každou hru, celkem { $games }
env-position-over = tato hra už skončila
env-position-too-large = do pozorování se tato pozice nevejde: má jiné hráče nebo více karet v ruce, hromádek či dílků, než mohou mít hry tohoto prostředí
export-format = název souboru { $path } musí končit na .npz
export-options-unwanted = --{ $name } nelze spojit s --from, protože záznam má vlastní volby
export-other-game = toto je záznam hry { $found }, ne { $game }
export-other-layout = tato hra má jiná pozorování nebo akce než { $path }; exportujte je zvlášť
export-nothing = nejsou tu žádné záznamy s tahem k exportu
export-writing = Exportuji
export-done = Zapsáno { $path }. Hry: { $games }. Kroky: { $steps }.
