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
no-card = bez karty
too-far = Za daleko na tę turę
cards-towards = { $cards } z { $needed }
recap-went = podróż { NAME($city, form: "to") }
recap-drew = dobrane: { NAME($cards) }
would-stand = Twój pionek stanie tu: { NAME($city) } (teraz: { NAME($origin) }).
would-discard = Trzeba będzie odrzucić kartę.
empty-hand = Brak kart
asks-give = Czy weźmiesz ode mnie kartę { NAME($card) }?
asks-take = Czy mogę wziąć twoją kartę { NAME($card) }?
asks-move = Czy mogę przenieść twój pionek { NAME($city, form: "to") }?
card-whereabouts =
    { $pile ->
        [top] W obwódce: karta leży blisko wierzchu talii.
       *[discards] Pusty znak: karta jest wśród odrzuconych.
    }
card-holder = Kartę tego miasta ma { SEAT($seat) }.
