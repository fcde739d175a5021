## Lessons and rules

read-the-rule = Najít v pravidlech
lesson-begin = Spustit lekci
lesson-title = Lekce: { NAME($game) }
lesson-new-here = Hrajete tuto hru poprvé?
lesson-invitation = Naučte se ji hraním za pár minut.
lesson-leave =
    { $stage ->
        [done] Hrát doopravdy
        *[other] Opustit lekci
    }

## Finished games

history = Dohrané hry
history-total = Výhry na tomto zařízení: { $won } z { $played }.
history-not-counted = nepočítá se
history-what-counts = Počítají se jen hry, které jste hráli od začátku: ne otevřené záznamy, přehrané koncovky ani hry samotných botů.
history-played = Hry
history-won = Výhry
history-difficulty = Podle obtížnosti
history-role = Podle role v týmu
history-prepared = Z připravené pozice

## The same deal

deal-share = Sdílet rozdání
deal-share-hint = Kdo otevře tento odkaz, dostane vlastní stůl se stejnou přípravou, rolemi a balíčky. Odkaz platí, dokud tuto hru neodstraníte.
deal-link = Odkaz na rozdání
deal-offered = Rozdání od přátel
deal-offered-hint = { $game }: dostanete stejnou přípravu, role i balíčky jako oni. Zkuste, jak dopadnete.
deal-play = Hrát toto rozdání
