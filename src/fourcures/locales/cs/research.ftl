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
compare-same-bot = oba boti jsou stejní; zadejte dva různé, nebo dejte prvnímu jiné --weights
compare-gap = { $bot } minus { $rival }, v procentních bodech: { $points } (95% interval { $low } až { $high })
sweep-fixed-and-varied = zadáno je i --{ $name }; buď tuto volbu určete, nebo ji obměňujte
sweep-too-few = uveďte alespoň { $players }, pro každého hráče jednu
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
