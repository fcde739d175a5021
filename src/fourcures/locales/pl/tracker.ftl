## The odds alone, for a cardboard game. Season 0 calls an epidemic an escalation.

tracker = Same szanse
tracker-title = Szanse przy planszy
tracker-epidemic =
    { $game ->
        [season0] Eskalacja
       *[other] Epidemia
    }
tracker-in-next-draw =
    { $stage ->
        [infect] druga w tym dobraniu
       *[other] w następnym dobraniu
    }
tracker-epidemics-left = pozostało: { $number }
tracker-to-turn = Karty do odkrycia
tracker-draws-left = Pozostałe dobrania
tracker-prompt =
    { $action ->
        [set-up] Dotknij każdej karty odkrywanej podczas przygotowania.
        [draw] Dotknij każdej odkrywanej karty.
        [epidemic] Dotknij karty ze spodu talii.
        [remove] Dotknij karty, która opuszcza grę.
        [discard] Dotknij karty, która trafia na stos odrzuconych.
        [shuffle-in] Dotknij karty, która dołącza do talii. Cała talia zostanie potasowana.
        [top] Dotknij karty, która trafia na wierzch. Jeśli jest ich kilka, zacznij od najniższej.
       *[over] Talia graczy się wyczerpała.
    }
tracker-action =
    { $action ->
        [skip] Pomiń krok
        [remove] Usuń kartę
        [discard] Dodaj do odrzuconych
        [shuffle-in] Wtasuj kartę
       *[top] Połóż na wierzchu
    }
tracker-pile =
    { $pile ->
        [deck] Talia
        [top] Na wierzchu
        [middle] Pod nimi
        [bottom] Na spodzie
        [discards] Odrzucone
       *[outside] Poza grą
    }
tracker-spare-card = { NAME($city) } (infekcja)
tracker-explained = Każda liczba to szansa, że karta zostanie odkryta w najbliższym kroku, z uwzględnieniem tasowań.
tracker-set-up = Przygotowanie
tracker-player-cards = Karty w talii graczy
tracker-player-cards-hint =
    Po rozdaniu kart i bez { $game ->
        [season0] eskalacji
       *[other] epidemii
    }. Zmień tę liczbę, jeśli wasza gra dodaje lub usuwa karty.
tracker-new-game = Nowa gra
tracker-setting-up = najpierw dziewięć kart z przygotowania gry
tracker-not-on-top = karta { NAME($card) } nie może leżeć na wierzchu
tracker-not-at-bottom = karta { NAME($card) } nie może leżeć na spodzie
tracker-cards-to-turn = najpierw wprowadź karty, które zostały do odkrycia: { $cards }
tracker-no-draws-left = talia graczy się wyczerpała; sprawdź jej wielkość w Przygotowaniu
tracker-epidemic-is-due =
    w tym dobraniu musi być { $game ->
        [season0] eskalacja
       *[other] epidemia
    }; wprowadź ją albo sprawdź wielkość talii graczy w Przygotowaniu
tracker-no-epidemic-possible =
    w tym dobraniu nie może być { $game ->
        [season0] eskalacji
       *[other] epidemii
    }; poszukaj pominiętego kroku albo sprawdź wielkość talii graczy w Przygotowaniu
