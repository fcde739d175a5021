recap-title = { $mine ->
        [true] Od twojej ostatniej tury
       *[other] Ostatnio
    }
recap-nothing = Jeszcze nic się nie wydarzyło.
full-log = Cały dziennik
short-log = Skrót
your-hand = Karty: { SEAT($seat) }
coming-draw =
    { $when ->
        [none] już nie będzie
        [certain] przy tym dobraniu
        [possible] w ciągu { $latest ->
            [one] tury
            [few] { $latest } tur
           *[many] { $latest } tur
        }
       *[later] nie przez { $safe } { $safe ->
            [one] turę
            [few] tury
           *[many] tur
        }
    }
coming-draw-detail =
    { $when ->
        [none] Wszystkie już wyszły.
        [certain] Na pewno wyjdzie przy najbliższym dobraniu.
        [possible] Może wyjść przy najbliższym dobraniu. Najpóźniej w turze numer { $latest }, licząc od tej.
       *[later] Liczba najbliższych dobrań, w których nie wyjdzie: { $safe }.
    }
still-to-come = jeszcze { $number }
turns-left = Zostało tur
undo-turn = Cofnij wszystko
not-until-epidemic = Dopiero przy { $game ->
        [season0] eskalacji
       *[other] epidemii
    }
