no-such-mode = tato hra nemá { $mode ->
    [daily] rozdání dne
    [puzzles] hlavolamy
   *[race] závody
}
mode-forbids = { $feature ->
    [hints] { $mode ->
        [race] v závodě nejsou rady
       *[other] při prvním pokusu dne nejsou rady
    }
    [odds] v závodě se šance nezobrazují
    [bots] bot tu nemůže zaujmout místo
    [record] záznam ukazuje budoucí karty, a proto bude k dispozici až na konci
    [rematch] u tohoto stolu není odveta
    [review] { $mode ->
        [race] rozbor bude k dispozici až po závodě
       *[other] hlavolam nemá rozbor
    }
    [watching] do konce závodu vidí tento stůl jen jeho tým
   *[deleting] tento stůl lze smazat jen spolu se závodem
}
more-ways = Další způsoby hry
mode-name = { $mode ->
    [daily] Rozdání dne
    [puzzles] Hlavolamy
   *[race] Závod
}
mode-level = Epidemie: { $level }
mode-figure = { $figure ->
    [cures] Léky
    [turns] Tahy
    [outbreaks] Pandemie
    [full-cities] Plná města
   *[cubes] Kostičky
}
daily-line = { $streak ->
    [0] Porazte bota
   *[other] Udržte sérii: { $streak }
}
daily-line-done = Hotovo · série { $streak }
daily-about = Jedno rozdání denně, pro všechny stejné. Náš bot je vyhrál, aniž viděl zakryté karty. Zvládnete to také?
daily-rules = Hrajete za obě postavy, nebo se o ně podělíte s kamarádem. Počítá se první pokus: můžete v něm vracet tahy a sledovat šance, ale rady v něm nejsou.
daily-play = Hrát dnešní rozdání
daily-go-on = Pokračovat v dnešním rozdání
daily-practise = Procvičit toto rozdání
daily-try = { $practice ->
    [true] Trénink: tento pokus se nepočítá.
   *[false] Tento pokus se počítá, a proto je bez rad.
}
daily-comparison = { $outcome ->
    [ahead] Porazili jste bota!
    [level] S botem je to nerozhodně.
    [behind] Vyhráli jste, ale bot si vedl lépe.
   *[lost] Bot tu cestu k výhře našel.
}
daily-you = Vy
daily-streak = Série
daily-longest = Nejdelší série
daily-streak-hint = Den prodlouží sérii, když dohrajete první pokus, ať vyhrajete, nebo ne. Další rozdání vyjde o půlnoci.
daily-outcome = { $outcome ->
    [won] výhra
    [lost] prohra
   *[unplayed] nehráno
}
daily-share = Kopírovat výsledek
daily-share-score = { $who }: { $won ->
    [true] výhra v tahu
   *[false] prohra v tahu
} { $turns } · pandemie: { $outbreaks }
daily-copied = { $copied ->
    [true] Zkopírováno. Výsledek z rozdání nic neprozradí.
   *[false] Výsledek je označen. Zkopírujte ho.
}
daily-bots-game = Botova hra
daily-your-days = Vaše série
daily-not-yet = rozdání na { $day } ještě nevyšlo; podle hodin serveru je dnes { $today }
daily-bad-day = „{ $typed }“ není datum ve tvaru 2027-01-31
not-a-daily-deal = tento stůl není rozdání dne
puzzles-line = { $solved ->
    [0] Najděte tah
   *[other] Vyřešeno: { $solved }
}
puzzles-about = Každý má řešení, které funguje při jakýchkoli kartách, a nikdy to není ten zřejmý tah. Štěstí nepomůže: vždy dostanete ty nejhorší karty.
puzzles-solved = Vyřešeno: { $solved } z { $all }
puzzles-all = Všechny hlavolamy
puzzle-play = Hrát hlavolam { $number }
puzzle-grade = { $grade ->
    [easy] Lehké
    [medium] Střední
   *[hard] Těžké
}
puzzle-mark = { $mark ->
    [solved] vyřešeno
   *[seen] řešení zobrazeno
}
puzzle-solution = Řešení
puzzle-solution-title = { $part ->
    [first] Řešení:
   *[rest] A potom:
}
puzzle-again = Znovu
puzzle-next = Další hlavolam
puzzle-more-help = Ukázat první tah
puzzle-first-move = Ve výchozí pozici začíná jedno z řešení takto:
puzzle-outcome = { $outcome ->
    [solved] Vyřešeno!
    [shown] Takhle na to
   *[failed] Tudy ne
}
puzzle-holds = To funguje bez ohledu na zakryté karty.
puzzle-off-course = tyto tahy se od řešení odchýlily; stiskněte Řešení a uvidíte je od začátku
no-such-puzzle = hlavolam „{ $id }“ neexistuje
classic-puzzle-goal = { $goal ->
    [turn] Vyhrajte v tomto tahu
    [round] Vyhrajte v tomto kole
   *[outbreaks] Zabraňte každé pandemii
}
classic-puzzle-task = { $goal ->
    [turn] Získejte všechny čtyři léky, než dojdou akce tohoto tahu.
    [round] Získejte všechny léky do konce akcí dalšího hráče, ať přijde jakákoli karta.
   *[outbreaks] Vydržte do dalšího tahu bez pandemie, ať přijde jakákoli karta.
}
classic-puzzle-failed = { $goal ->
    [turn] Akce došly a lék stále chybí.
    [round] Kolo skončilo a lék stále chybí. Na šťastnou kartu spoléhat nelze.
   *[outbreaks] Tím zůstal prostor pro pandemii. V hlavolamu přijde každá karta, která může uškodit.
}
classic-puzzle-idea = { $idea ->
    [store] Projděte odložené hráčské karty. Událost, která tam leží, lze použít znovu.
    [forecast] Kartu { NAME("forecast") } si nechte až po dobrání. Zdrží část karet nákazy, ale ne tu, na kterou udeří epidemie.
    [resilient-population] Může přijít epidemie. Kartu { NAME("resilient-population") } si nechte, dokud neuvidíte, kde udeří.
    [one-quiet-night] { NAME("one-quiet-night") } zastaví nákazu, ale ne epidemii. Kde by mohla udeřit?
    [airlift] { NAME("airlift") } nestojí akci a přesune kteroukoli figurku. Čí a kdy?
    [government-grant] { NAME("government-grant") } postaví stanici kdekoli a nestojí akci. Stanice slouží i k cestování.
    [dispatch] Dispečer může hýbat cizími figurkami a poslat kteroukoli figurku za jinou.
    [deploy] Terénní specialista může ze stanice letět kamkoli za libovolnou kartu města.
    [quarantine] Hlavní hygienik chrání všechna sousední města. Kde by měl skončit?
    [medic] Zdravotník odstraní nemoc, na kterou je lék, pouhou přítomností.
    [researcher] Výzkumník může předat libovolnou kartu města, a to v kterémkoli městě.
    [build] Je potřeba nová stanice. Otázka je, kde a kdo ji postaví.
    [share] Jedna karta musí změnit majitele. Ve kterém městě se to dá stihnout?
    [charter] Z města, jehož kartu máte, můžete letět kamkoli.
    [direct] Kterou kartu můžete obětovat na let? Nemusí vést přímo do cíle.
    [shuttle] Každá stanice je od každé jiné vzdálená jednu akci.
   *[route] Není třeba žádný trik. Spočítejte kroky každé cesty a karty, které by stála.
}
race-line = { $open ->
    [true] Zpět do závodu
   *[false] Tým proti týmu
}
race-about = Dva až dvanáct dvoučlenných týmů dostane stejné karty. Kdo první objeví čtyři léky?
race-how = Jak závod probíhá
race-rule = { $rule ->
    [same] Každý tým má vlastní plán a stejné postavy, karty i nákazy. Události, které mění balíček nákazy, jsou vyřazeny.
    [step] Všechny týmy hrají každý tah současně, na jedny hodiny. Akce, které do konce času nevyužijete, propadají.
    [public] Vidíte léky a pandemie ostatních, ale ne jejich plány. Rady nejsou.
   *[winner] Vyhrává tým, který má první čtyři léky, a pokud takový není, ten, který vydrží nejdéle.
}
race-clock = Čas na tah
race-tournament = Na turnajích se hraje se šesti epidemiemi a časem 1:15. První tah má času víc.
race-create = Připravit závod
race-create-hint = proti přátelům, botům nebo obojím
race-another = Nový závod
race-per-turn = { $time } na tah
race-team = Tým { $number }
race-new-team = Nový tým
race-bot = Bot ({ $strength })
race-bot-team = Dva boti
race-start = Zahájit závod
race-start-hint = volná místa v týmech zaujme bot
race-too-few = Závod potřebuje alespoň dva týmy.
race-needs-teams = závod potřebuje alespoň dva týmy
race-waits = Závod zahájí pořadatel. Váš stůl se pak otevře sám.
race-turn = { $acting ->
    [true] Tah { $turn }: akce
   *[false] Tah { $turn }: karty
}
race-status = { $status ->
    [won] Čtyři léky v tahu { $turn }
    [out] Konec v tahu { $turn }
    [ready] Připraven
   *[thinking] Přemýšlí…
}
race-ready = Čeká se na ostatní týmy
race-ready-hint = Karty přijdou, až budou všichni připraveni, nebo až vyprší čas.
race-standings = Pořadí
race-page = Stránka závodu
race-your-table = Přejít ke svému stolu
race-goes-on = Pořadí bude známo, až dohrají všechny týmy.
race-place = { $place }. místo
race-winners = { $count ->
    [one] Vyhrává tým { $teams }.
    [few] O výhru se dělí týmy { $teams }.
   *[other] O výhru se dělí týmy { $teams }.
}
race-ranking = Týmy se čtyřmi léky se řadí podle rychlosti, ostatní podle toho, jak dlouho vydržely. Při shodě rozhoduje více léků, méně pandemií, méně měst se třemi kostičkami jedné barvy a méně kostiček.
race-delete = Smazat závod
race-delete-warning = Závod a všechny jeho stoly zmizí všem.
race-one-team = už hrajete v jiném týmu
no-such-race = takový závod neexistuje; možná byl smazán
too-many-races = server je plný: limit závodů je { $limit }
race-first = První místo!
daily-me = Já
puzzle-after-the-cards = Potom, až přijdou karty:
puzzle-on-the-board = Ukázat na plánu
