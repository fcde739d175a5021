## Options

classic-tagline = Four diseases are loose. Work together, and find their cures before the world is overrun.
classic-option-players = Players
classic-option-epidemics = Epidemics
classic-option-epidemics-choice =
    { $choice } · { $choice ->
        [4] Introductory
        [5] Standard
        [6] Heroic
       *[7] Legendary
    }
classic-option-edition = Edition
classic-option-edition-hint =
    { $choice ->
        [2008] The first edition: five roles, and Toronto on the board.
        [2018] The anniversary edition: as 2013, with newer populations to decide who begins.
       *[2013] The second edition, with seven roles.
    }
classic-option-hands = Hands
classic-option-hands-choice =
    { $choice ->
        [hidden] Hidden
       *[open] Open
    }
classic-option-hands-hint =
    { $choice ->
        [hidden] As the rulebooks advise at 5 and 6 epidemics. { classic-hidden-hands }
       *[open] Everyone sees everyone’s cards.
    }
classic-hidden-hands = Hands are hidden, but you may tell each other anything. Forecast’s cards, a card that you could take, and whom the table waits for are shown.
classic-option-roles = Roles
classic-option-roles-of = Role for seat { $number }
classic-option-roles-random = Random role
classic-option-first = First player
classic-option-first-choice = By the rules

## Roles and cards

classic-about-contingency-planner = For an action, takes an event from the discard pile and stores it, one at a time and outside the hand limit. Once played, it leaves the game.
classic-about-dispatcher = Can spend actions and cards to move anyone’s pawn, and for an action can send any pawn to a city where another stands.
classic-about-medic = Treats all the cubes of a colour at once. Cured diseases vanish from the Medic’s city for free, and cannot come back while the Medic stays.
classic-about-operations-expert =
    { $edition ->
        [2008] Builds research stations without spending a card.
       *[other] Builds research stations without spending a card. Once a turn, can fly from a station to anywhere for any city card.
    }
classic-about-quarantine-specialist = No cube is placed, and nothing breaks out, in the Specialist’s city or in any city linked to it.
classic-about-researcher =
    { $edition ->
        [2008] Can hand any card, even an event, to a player in the same city, on either one’s turn.
       *[other] Can hand any city card to a player in the same city, on either one’s turn.
    }
classic-about-scientist = Needs only four cards of a colour for a cure, not five.
classic-about-airlift = Move any one pawn to any other city.
classic-about-forecast = See the top six infection cards, and put them back in the order that you choose.
classic-about-government-grant = Put up a research station in any city, without spending a city card.
classic-about-one-quiet-night = The next infection step is skipped. Epidemics still happen.
classic-about-resilient-population = Take one card of the infection discard pile out of the game. This can be played in mid-epidemic, just before the shuffle.
classic-about-city-card = Counts towards the { NAME($colour) } cure. Or spend it to fly to { NAME($city) }; or, when there, to fly anywhere or build a station.
classic-city-card = { NAME($card) }, { NAME($colour) }
classic-card-kind =
    { $kind ->
        [infection] Infection
        [event] Event
        [epidemic] Epidemic
        [emergency] Emergency
        [purple] Mutation
       *[city] City
    }
classic-no-cards = None
classic-hidden-cards = Hidden cards: { $cards }
classic-peek = Show
classic-stored = Stored:

## The status strip

classic-gauge-diseases = Cures
classic-gauge-outbreaks = Outbreaks
classic-gauge-rate = Infection rate
classic-gauge-player-deck = Player cards
classic-gauge-infection-deck = Infection discards
classic-disease-status =
    The { NAME($colour) } disease { $status ->
        [eradicated] is eradicated
        [cured] has a cure
       *[active] has no cure yet
    }. Cubes left: { $left }.
classic-cubes =
    { $number } { NAME($colour) } { $number ->
        [one] cube
       *[other] cubes
    }
classic-cards-left = Cards left to draw: { $cards }.
classic-quiet-night-pending = One Quiet Night will skip the next infection step.
classic-explain-diseases = Cure all four to win. If a cube must be placed and none of its colour is left, you lose.
classic-explain-outbreaks = A city that would get a fourth cube of a colour breaks out instead: every linked city gets one. The eighth outbreak loses the game.
classic-cities-at-risk = Cities that can break out in this turn
classic-full-cities = Cities with three cubes
classic-explain-rate = After each turn, { $rate } infection cards are turned, and each adds a cube to its city. Every epidemic moves the rate along its track.
classic-explain-player-deck = Each turn ends by drawing two; if you cannot, you lose. The deck was stacked from piles that held one epidemic each. From the top:
classic-pile =
    Cards: { $cards }, { $epidemics ->
        [0] no epidemic
        [one] with an epidemic
       *[other] with { $epidemics } epidemics
    }
classic-discard-pile = Discard pile
classic-out-of-game = Out of the game
classic-explain-infection-deck = These cities are safe from their own cards for now. The next epidemic shuffles them back on top of the deck.
classic-known-layers = Known to be on top of the deck, in groups, soonest first

## The map

classic-briefing = Cure each disease: bring five cards of one colour to a research station. Treat cubes, or cities will break out. Point at a city to see the way there.
classic-station = Research station
classic-cost =
    { $actions } { $actions ->
        [one] action
       *[other] actions
    }
classic-cost-with-card = { classic-cost } and a card
classic-and-card = and the card
classic-leg =
    { $verb ->
        [drive] drive
        [direct] fly direct
        [charter] take a charter flight
        [shuttle] take the shuttle
        [join] join the pawn
        [fly] fly
        [rush] rush
       *[deploy] fly from the station
    } { $verb ->
        [join] in
       *[other] to
    } { NAME($city) }
classic-then = , then
classic-out-of-reach = No route gets here with the actions left ({ $actions }) and at most one card.
classic-outlook =
    { $fate ->
        [outbreak] Its card comes up in this turn, and it will break out.
        [next] Its card comes up in this turn.
       *[risk] Its card can come up in this turn, and then it breaks out.
    }
classic-infection-card-is =
    { $where ->
        [discard] Its infection card is in the discard pile.
        [removed] Its infection card is out of the game.
        [top] Its infection card is among those put back on top of the deck.
        [aside] Its infection card is set aside for Patient Zero.
       *[deck] Its infection card is somewhere in the deck.
    }

## Actions

classic-action =
    { $action ->
        [travel] Travel
        [treat] Treat
        [build] Build
        [share] Share
        [cure] Cure
        [store] Store
        [quarantine] Quarantine
        [impose] Impose
        [recover] Recover
        [collect] Collect
        [relay] Relay
        [send] Send
        [sample] Sample
        [suppress] Suppress
        [dispense] Dispense
        [release] Return a sample
        [respond] Answer the epidemic
        [draw] Draw
        [exchange] Exchange
        [reassign] Reassign
        [remove] Remove a cube
        [dismiss] Only a rumor
        [resolve] First
       *[event] Event
    }
classic-move-pawn = Pawn to move
classic-events = Events
classic-no-events = You hold no event card. They come from the player deck.
classic-play-event = Play { NAME($card) }
classic-wait-a-moment = Wait until the table has finished what it is doing.
classic-use =
    { $use ->
        [direct] Fly direct to { NAME($city) }
        [charter] Charter a flight from { NAME($city) } to anywhere
        [treat] Show it, and treat in { NAME($city) }
        [suppress] Spend it to remove a cube of its colour
        [impose] Spend it to quarantine any city
        [exchange] Exchange it between you and the CDC
       *[deploy] Fly from this station to anywhere
    }
classic-sharing = { NAME($card) }: { SEAT($giver) } → { SEAT($receiver) }
classic-ask-for = Ask { SEAT($seat) } for { NAME($card) }
classic-ask-for-any = Ask { SEAT($seat) } for a card
classic-discard = Discard this card
classic-share-which = Pass which card?
classic-cure-which = Choose { $number } cards to spend
classic-cure-chosen = Chosen: { $chosen } of { $number }
classic-discover-cure = Discover the cure
classic-over-limit = { SEAT($seat) } holds too many cards
classic-over-limit-hint = The limit is { $limit }. Choose a card to discard it, or play an event.
classic-forecasting = { SEAT($seat) } is putting the forecast in order
classic-see-forecast = Show the cards
classic-forecast-hint = Card 1 goes on top. The next infection step turns the first { $soon }.
classic-next-step =
    { $step ->
        [actions] Next: the turn goes on after the cure.
        [intensify] Next: the infection discards are shuffled back on top of the deck.
        [epidemic] Next: the second epidemic strikes.
        [quiet] Next: a quiet night, with no infection cards.
        [draw] Next: the rest of this draw.
        [cdc] Next: your turn.
        [patient] Next: Patient Zero’s cube, and the infections.
        [nothing] Next: the infections end, with no more cards.
       *[infect] Next: an infection card ({ $left } to turn).
    }
classic-go-on =
    { $step ->
        [actions] No, go on
        [intensify] No, shuffle
        [epidemic] No, let it strike
        [quiet] No, end the turn
        [draw] No, go on
        [cdc] No, begin the turn
        [patient] No, go on
        [nothing] No, go on
       *[infect] No, turn the card
    }
classic-asks-pick = May I have one of your cards? You pick which.

## The end

classic-ending =
    { $result ->
        [won] The world is saved
        [lost-outbreaks] Too many outbreaks
        [lost-cubes] A disease ran wild
       *[lost-cards] Out of time
    }
classic-ending-why =
    { $result ->
        [won] You discovered the cures, and won together.
        [lost-outbreaks] You lost at the eighth outbreak. Next time, keep cities from reaching three cubes of a colour, above all just after an epidemic.
        [lost-cubes] You lost because a cube had to be placed and none of its colour was left. Next time, watch the counts at the top, and treat a disease that is running low.
       *[lost-cards] You lost because the player deck could not give enough cards. Next time, pass cards between you early, and spend fewer on flights.
    }
classic-cures-found = Cures: { $cures } of { $of }
classic-figure-cures = Cures
classic-figure-cards = Cards left
classic-summary = Outbreaks: { $outbreaks } · Cards: { $cards }

## How to play

classic-rules-goal = The goal
    .text = You are one team. You win the moment that all four diseases have a cure. You lose at the eighth outbreak, when a cube is needed and its colour has run out, or when the player deck cannot give you two cards.
classic-rules-turn = A turn
    .text = Take up to four actions. Then draw two player cards, keeping at most seven. Then infection cards are turned, as many as the rate, and each adds a cube to its city.
classic-rules-travel = Drive along a link. Or spend a city’s card to fly to it. Or spend the card of the city that you are in to fly anywhere. Or shuttle between two research stations.
classic-rules-treat = Remove one cube from your city, or all of that colour once it has a cure. A cured disease with no cube left is eradicated, and never returns.
classic-rules-build = Spend the card of your city to put up a research station there.
classic-rules-share = With another player in your city, give or take the card of that city.
classic-rules-cure = At a research station, spend five city cards of one colour.
classic-rules-epidemics = Epidemics
    .text = Epidemics hide among the player cards. Each moves the rate on, fills the bottom infection card’s city to three cubes, and shuffles the infection discards back on top, so the same cities are hit again.
classic-rules-outbreaks = Outbreaks
    .text = { classic-explain-outbreaks } One outbreak can set off the next.
classic-rules-table = At this table
    .text = Point at a city to see its route and cost, and choose it to go; click a cube in your city to treat it. A city in an orange ring can break out in this turn. A green ring means that its card is next, a dashed one that it is near the top of the deck, and a hollow city that its card is in the discards. A small card behind a city is in someone’s hand. Cards, roles and counters explain themselves when chosen.
classic-rules-events = Events
    .text = An event costs no action, and can be played on anyone’s turn, between any two steps.
classic-event-moment =
    { $line ->
        [pace] Wait for my events
        [call] Play an event?
        [now] Play an event first?
        [waiting] Waiting for a possible event: { $names }
        [always] While you hold an event, the table waits for you before every step.
        [days] The table waits for you where an event of yours could matter: at an epidemic, and when a city could break out.
        [epidemic] The table waits for you only at an epidemic, if an event of yours could matter.
        [never] The table never waits for you. You can still play events while a player is taking actions.
       *[key] While you hold an event, the table stops where it could matter: for as long as you like at an epidemic, and briefly when a city could break out.
    }
classic-rules-keys = Keys
    .text = T treats, B builds, S shares, C cures, E opens your events and N ends the turn. U takes back a move or a route, and Shift+U all that it can. H gives a hint and O the odds. On the map use the arrows and Enter; Esc skips or cancels.
classic-gauge-epidemic = Next epidemic
classic-pile-name =
    { $pile ->
        [player-deck] Player cards
        [player-discard] Discards
        [infection-deck] Infection cards
       *[infection-discard] Infection discards
    }
classic-flask =
    { $status ->
        [eradicated] Gone
       *[cured] Cured
    }
classic-cubes-left = { $left } left
classic-breaks-set = Leaves { $cards } of { $needed } for the cure
classic-banner =
    { $kind ->
        [epidemic] Epidemic!
        [outbreak] Outbreak!
        [chain] Chain of outbreaks ×{ $number }
        [cured] Cure discovered!
        [cube-blocked] The quarantine holds
        [outbreak-cancelled] Outbreak stopped
       *[eradicated] Eradicated!
    }
classic-epidemic-part =
    { $part ->
        [rate-increased] Increase
        [epidemic-struck] Infect
       *[intensified] Intensify
    }
classic-recap-treated = treated { NAME($city) }
classic-recap-placed = Infected:
classic-would-hold = You would have { $cards } of { $needed } for the cure ({ NAME($colour) }).
classic-role-power =
    { $role ->
        [contingency-planner] Plays an event twice
        [dispatcher] Moves any pawn
        [medic] Treats every cube
        [operations-expert] Builds for free
        [quarantine-specialist] Shields nearby cities
        [researcher] Gives any city card
        [archivist] Recovers city cards
        [containment-specialist] Removes cubes on arrival
        [epidemiologist] Takes any city card
        [field-operative] Cures with samples
        [generalist] Has five actions
        [troubleshooter] Sees infections coming
        [field-director] Treats next door
        [local-liaison] Gives cards from afar
        [pilot] Flies three links
        [virologist] Cures with pairs
        [colonel] Quarantines anywhere
        [first-responder] Answers epidemics
        [gene-splicer] Cures with mixed cards
        [pharmacist] Treats from afar
        [cdc] Acts after your turn
       *[scientist] Cures with four cards
    }
