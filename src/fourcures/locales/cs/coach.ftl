who-plays = Kdo hraje
who-plays-hint = Stisknutím místo změníte.
seat-holder =
    { $bot ->
        [true] Bot
       *[other] Člověk
    }
the-bot = Bot
seat-bot = Posadit bota
strength = Síla bota
strength-of-seat = Bot na místě { $number }
strength-name =
    { $strength ->
        [random] Náhodný
        [casual] Amatér
        [steady] Zkušený
       *[expert] Expert
    }
seats-and-bots = Místa a boti
bot-thinking = Přemýšlím…
bot-warming-up = Bot se rozehřívá a zatím hraje jednodušeji.
bot-preparing = Připravuji bota. Trvá to asi minutu, a jen poprvé.

hint = Rada
odds = Šance
coach-thinking = Hledám nejlepší tah…
win-chance = Šance na výhru
play-hint = Zahrát
hint-rest = Zbytek plánu:
points = { $points } p. b.

review = Rozbor hry
review-close = Zavřít rozbor
review-start = Karty jsou rozdány.
review-turn = Tah { $turn }: { SEAT($seat) }
review-moment = Okamžik hry
review-step =
    { $way ->
        [turn-back] Předchozí tah
        [back] Předchozí krok
        [on] Další krok
       *[turn-on] Další tah
    }
review-judging = Bot prochází hru…
review-luck = Náhoda
review-decisions = Rozhodnutí
review-decision = Rozhodnutí { $number } z { $count }
review-played = Zahráno
review-bot = Bot
review-flawless = Bot nevidí žádný tah, který by zahrál zřetelně lépe.
review-assumes = Každá šance předpokládá, že by odtud hrál dál bot.
review-estimated = Každá šance je odhad pro bota, který hraje od toho místa dál. Pás jsou dvě směrodatné chyby.
review-includes-speed = Rozhodnutí zahrnují vaši rychlost ve srovnání s botem, kterému každý úkon trvá dvě sekundy.
review-sand = Kam se poděl písek
review-sand-by-seat = Podle hráčů
review-seconds = { $seconds } s
review-is-over = Tady hra končí. Vraťte se zpět a hrajte dál.
costliest = Nejdražší tahy
play-on = Hrát odtud

beside-the-box = Vedle krabice
box-explained = Hrajete na skutečné desce? Zadejte přípravu hry, pak své tahy a každou taženou kartu a dostanete šance a rady pro svou hru.
box-enter-set-up = Zadat přípravu
box-start-again = Začít znovu
box-choose-suit = Zvolte barvu karty
box-name-it = Táhněte ji a zadejte ji sem.
box-waiting = Čeká se na zadání další karty
box-correct = Opravit kartu
box-correct-short = Opravit
box-which-slip = Která karta byla zadána omylem? Nejnovější jsou první.
box-really = Která karta to byla doopravdy, místo karty { NAME($card) }?
box-also-needed = K opravě je potřeba ještě tato karta.
box-take-back = Opravit a zadat hru znovu od tohoto tahu
box-who-began = Kdo opravdu začíná?
box-start-again-why = Zadané karty budou zapomenuty.
back = Zpět
