recap-title = { $mine ->
        [true] Od vašeho posledního tahu
       *[other] Naposledy
    }
recap-nothing = Zatím se nic nestalo.
full-log = Celý deník
short-log = Shrnutí
your-hand = Karty: { SEAT($seat) }
coming-draw =
    { $when ->
        [none] už nepřijde
        [certain] při tomto dobrání
        [possible] do { $latest ->
            [one] tahu
            [few] { $latest } tahů
           *[other] { $latest } tahů
        }
       *[later] { $safe } { $safe ->
            [one] tah
            [few] tahy
           *[other] tahů
        } klid
    }
coming-draw-detail =
    { $when ->
        [none] Všechny už byly dobrány.
        [certain] Při nejbližším dobrání určitě přijde.
        [possible] Může přijít při nejbližším dobrání. Nejpozději v { $latest }. tahu, počítáno od tohoto.
       *[later] Počet nejbližších dobrání, kdy nepřijde: { $safe }.
    }
still-to-come = ještě { $number }
turns-left = Zbývá tahů
undo-turn = Vrátit vše
not-until-epidemic = Až při { $game ->
        [season0] eskalaci
       *[other] epidemii
    }
no-card = bez karty
too-far = Na tento tah je to daleko
cards-towards = { $cards } z { $needed }
recap-went = cesta { NAME($city, form: "to") }
recap-drew = dobráno: { NAME($cards) }
would-stand = Vaše figurka bude stát zde: { NAME($city) } (nyní: { NAME($origin) }).
would-discard = Budete muset odložit kartu.
empty-hand = Žádné karty
asks-give = Vezmete si ode mě kartu { NAME($card) }?
asks-take = Smím si vzít vaši kartu { NAME($card) }?
asks-move = Smím přesunout vaši figurku { NAME($city, form: "to") }?
card-whereabouts =
    { $pile ->
        [top] V kroužku: karta leží u vrchu balíčku.
       *[discards] Prázdná značka: karta je mezi odhozenými.
    }
card-holder = Kartu tohoto města drží { SEAT($seat) }.
