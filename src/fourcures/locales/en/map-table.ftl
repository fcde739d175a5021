recap-title = { $mine ->
        [true] Since your last turn
       *[other] Latest
    }
recap-nothing = Nothing has happened yet.
full-log = Full log
short-log = Summary
your-hand = Cards of { SEAT($seat) }
coming-draw =
    { $when ->
        [none] none left
        [certain] in the next draw
        [possible] within { $latest } turns
       *[later] not for { $safe } { $safe ->
            [one] turn
           *[other] turns
        }
    }
coming-draw-detail =
    { $when ->
        [none] All have been drawn.
        [certain] The next draw is sure to hold one.
        [possible] The next draw can hold one, and one comes within { $latest } turns.
       *[later] None can come in the next { $safe ->
            [one] draw
           *[other] { $safe } draws
        }.
    }
still-to-come = { $number } to come
turns-left = Turns left
undo-turn = Undo all
not-until-epidemic = Not until the next { $game ->
        [season0] escalation
       *[other] epidemic
    }
no-card = no card
too-far = Too far for this turn
cards-towards = { $cards } of { $needed }
recap-went = went to { NAME($city) }
recap-drew = drew { NAME($cards) }
would-stand = You would start from { NAME($city) }, in place of { NAME($origin) }.
would-discard = You would have to discard.
empty-hand = No cards
asks-give = Will you take my { NAME($card) } card?
asks-take = May I have your { NAME($card) } card?
asks-move = May I move your pawn to { NAME($city) }?
card-whereabouts =
    { $pile ->
        [top] Ringed: its card is near the top of the deck.
       *[discards] Hollow: its card is in the discards.
    }
card-holder = { SEAT($seat) } holds its city card.
