## The odds alone, for a cardboard game. Season 0 calls an epidemic an escalation.

tracker = Odds only
tracker-title = Odds beside the box
tracker-epidemic =
    { $game ->
        [season0] Escalation
       *[other] Epidemic
    }
tracker-in-next-draw =
    { $stage ->
        [infect] a second one in this draw
       *[other] in the next draw
    }
tracker-epidemics-left = still to come: { $number }
tracker-to-turn = Cards to turn
tracker-draws-left = Draws left
tracker-prompt =
    { $action ->
        [set-up] Tap each card as you turn it in the set-up.
        [draw] Tap each card as you turn it.
        [epidemic] Tap the card from the bottom of the deck.
        [remove] Tap the card that leaves the game.
        [discard] Tap the card that goes to the discard pile.
        [shuffle-in] Tap the card that joins the deck. The whole deck is then shuffled.
        [top] Tap the card that goes on top. Of several, begin with the lowest.
       *[over] The player deck has run out.
    }
tracker-action =
    { $action ->
        [skip] Skip the step
        [remove] Remove a card
        [discard] Add to the discards
        [shuffle-in] Shuffle a card in
       *[top] Put a card on top
    }
tracker-pile =
    { $pile ->
        [deck] The deck
        [top] On top
        [middle] Below those
        [bottom] At the bottom
        [discards] Discards
       *[outside] Out of the game
    }
tracker-spare-card = { NAME($city) } (infection)
tracker-explained = Each figure is the chance that the card is turned in the coming step, reshuffles included.
tracker-set-up = Set-up
tracker-player-cards = Cards in the player deck
tracker-player-cards-hint =
    After the hands are dealt, and without the { $game ->
        [season0] escalations
       *[other] epidemics
    }. Change it if your game adds or removes cards.
tracker-new-game = New game
tracker-setting-up = the set-up’s nine cards come first
tracker-not-on-top = { NAME($card) } cannot be the top card
tracker-not-at-bottom = { NAME($card) } cannot be the bottom card
tracker-cards-to-turn = first enter the cards that are still to be turned: { $cards }
tracker-no-draws-left = the player deck has run out; check its size under Set-up
tracker-epidemic-is-due =
    this draw must hold { $game ->
        [season0] an escalation
       *[other] an epidemic
    }; enter it first, or check the player deck’s size under Set-up
tracker-no-epidemic-possible =
    this draw cannot hold { $game ->
        [season0] an escalation
       *[other] an epidemic
    }; look for a skipped step, or check the player deck’s size under Set-up
