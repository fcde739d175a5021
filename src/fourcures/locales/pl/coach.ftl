who-plays = Kto gra
who-plays-hint = Naciśnij miejsce, aby je zmienić.
seat-holder =
    { $bot ->
        [true] Bot
       *[other] Osoba
    }
the-bot = Bot
seat-bot = Posadź bota
strength = Siła bota
strength-of-seat = Bot na miejscu { $number }
strength-name =
    { $strength ->
        [random] Losowy
        [casual] Amator
        [steady] Solidny
       *[expert] Ekspert
    }
seats-and-bots = Miejsca i boty
bot-thinking = Myślę…
bot-warming-up = Bot się rozgrzewa i na razie gra prościej.
bot-preparing = Przygotowuję bota. Trwa to około minuty i tylko za pierwszym razem.

hint = Podpowiedź
odds = Szanse
coach-thinking = Szukam najlepszej tury…
win-chance = Szansa na wygraną
play-hint = Zagraj tak
hint-rest = Reszta planu:
points = { $points } p.p.

review = Analiza gry
review-close = Zamknij analizę
review-start = Karty zostały rozdane.
review-turn = Tura { $turn }: { SEAT($seat) }
review-moment = Moment gry
review-step =
    { $way ->
        [turn-back] Poprzednia tura
        [back] Poprzedni ruch
        [on] Następny ruch
       *[turn-on] Następna tura
    }
review-judging = Bot przegląda grę…
review-luck = Los
review-decisions = Decyzje
review-decision = Decyzja { $number } z { $count }
review-played = Zagrano
review-bot = Bot
review-flawless = Bot nie widzi tury, którą rozegrałby wyraźnie lepiej.
review-assumes = Każda szansa zakłada, że od tego miejsca gra dalej bot.
review-estimated = Każda szansa to szacunek dla bota, który gra dalej od tego miejsca. Pasmo to dwa błędy standardowe.
review-includes-speed = Decyzje obejmują wasze tempo w porównaniu z botem, któremu ruch zajmuje dwie sekundy.
review-sand = Na co poszedł piasek
review-sand-by-seat = Według graczy
review-seconds = { $seconds } s
review-is-over = Tu gra się kończy. Cofnij się, aby grać dalej.
costliest = Najdroższe tury
play-on = Graj od tego miejsca

beside-the-box = Obok pudełka
box-explained = Gracie na prawdziwej planszy? Wprowadźcie układ początkowy, a potem ruchy i każdą dobieraną kartę, a dostaniecie szanse i podpowiedzi dla swojej gry.
box-enter-set-up = Wprowadź układ
box-start-again = Zacznij od nowa
box-choose-suit = Wybierz kolor karty
box-name-it = Dobierz ją i wprowadź tutaj.
box-waiting = Czekamy na wprowadzenie następnej karty
box-correct = Popraw kartę
box-correct-short = Popraw
box-which-slip = Którą kartę wprowadzono przez pomyłkę? Najnowsze są na początku.
box-really = Jaka to była naprawdę karta, zamiast karty { NAME($card) }?
box-also-needed = Do poprawki potrzebna jest jeszcze ta karta.
box-take-back = Popraw i wprowadź grę ponownie od tego ruchu
box-who-began = Kto naprawdę zaczyna?
box-start-again-why = Wprowadzone karty zostaną zapomniane.
back = Wstecz
