## Names. NAME($id) looks one up, and NAME($id, form: "to") one of its attributes.
## SEAT($seat) is whoever sits there. That may be a person's name, so no language may inflect it.

name-classic = Pandemic
name-blue = blue
name-yellow = yellow
name-black = black
name-red = red
name-contingency-planner = Contingency Planner
name-dispatcher = Dispatcher
name-medic = Medic
name-operations-expert = Operations Expert
name-quarantine-specialist = Quarantine Specialist
name-researcher = Researcher
name-scientist = Scientist
name-airlift = Airlift
name-forecast = Forecast
name-government-grant = Government Grant
name-one-quiet-night = One Quiet Night
name-resilient-population = Resilient Population
name-epidemic = Epidemic

## Why a move is refused.

classic-why-game-over = the game is over
classic-why-forecast-pending = { SEAT($other) } must first put the Forecast cards in order
classic-why-discard-first = { SEAT($other) } must first get down to { $limit } cards
classic-why-not-your-turn = it is { SEAT($other) }’s turn, not { SEAT($seat) }’s
classic-why-actions-are-over = this turn’s actions are over
classic-why-no-actions-left = { SEAT($seat) } has no actions left
classic-why-limit-waits = the hand limit is checked only after the epidemic
classic-why-within-limit = { SEAT($seat) } is not over the limit of { $limit } cards, so cannot discard
classic-why-card-not-held = { SEAT($seat) } does not hold { NAME($card) }
classic-why-here-not-held = { SEAT($seat) } does not hold { NAME($here) }, the card that this needs
classic-why-not-dispatcher = only the Dispatcher can move a pawn that way
classic-why-already-there = that pawn is already in { NAME($city) }
classic-why-not-linked = { NAME($here) } is not linked to { NAME($city) }
classic-why-no-station-here = there is no research station in { NAME($here) }
classic-why-no-station-there = there is no research station in { NAME($city) }
classic-why-no-pawn-there = there is no other pawn in { NAME($city) }
classic-why-not-operations-expert = only the Operations Expert has that flight
classic-why-no-flight-in-2008 = the Operations Expert has no flight of their own in the 2008 edition
classic-why-already-deployed = the Operations Expert has already used that flight this turn
classic-why-not-a-city-card = { NAME($card) } is not a city card
classic-why-station-stands = { NAME($city) } already has a research station
classic-why-stations-left = a research station can be moved only once all six stand
classic-why-name-a-station = all six research stations stand, so name the one to move
classic-why-no-station-to-move = there is no research station in { NAME($city) } to move
classic-why-no-such-cube = there is no { NAME($colour) } cube in { NAME($here) }
classic-why-share-with-self = sharing a card takes two players
classic-why-not-together = { SEAT($seat) } and { SEAT($other) } are not in the same city
classic-why-only-this-city = only the { NAME($here) } card can change hands here, unless the Researcher gives it
classic-why-giver-lacks-card = { SEAT($other) } does not hold { NAME($card) }
classic-why-already-cured = the { NAME($colour) } disease already has a cure
classic-why-cure-card-count = a cure takes { $number } city cards of one colour
classic-why-cure-one-colour = all { $number } cards of a cure must be cities of one colour
classic-why-not-planner = only the Contingency Planner can store an event
classic-why-already-storing = the Contingency Planner already stores an event
classic-why-not-discarded = { NAME($card) } is not an event in the discard pile
classic-why-only-resilient-population = in the middle of an epidemic, only Resilient Population can be played
classic-why-already-quiet = a quiet night is already on its way
classic-why-not-in-infection-discard = { NAME($city) } is not in the infection discard pile
classic-why-nothing-to-forecast = the infection deck is empty, so there is nothing to forecast
classic-why-no-forecast = no Forecast is waiting to be put in order
classic-why-not-your-forecast = { SEAT($other) } played Forecast, and chooses the order
classic-own-pawn-named = name a seat only to move another player’s pawn
classic-order-these = the order must name exactly these cards: { NAME($cards) }
classic-nothing-to-treat = there are no cubes in { NAME($here) }
classic-nobody-here = no other player is in { NAME($here) }
classic-nothing-to-share = nobody here holds the { NAME($here) } card, the one that can change hands in this city
classic-no-event-discarded = there is no event in the discard pile
classic-no-infection-discards = the infection discard pile is empty

## Why the cards named after “=” cannot be the ones.

classic-shuffle-these = the shuffle must name exactly these cards: { NAME($cards) }
classic-draw-count =
    this move reveals { $number ->
        [one] one card
       *[other] { $number } cards
    }, not { $named }
classic-not-on-top = { NAME($card) } cannot be that near the top of the infection deck
classic-must-be-on-top = the cards on top of the infection deck must include: { NAME($cards) }
classic-not-in-infection-deck = { NAME($card) } is not in the infection deck
classic-not-at-bottom = { NAME($card) } cannot be at the bottom of the infection deck
classic-not-in-deck = { NAME($card) } is not in the player deck
classic-not-in-pile = this part of the player deck does not hold that many epidemics
classic-epidemic-is-due = one of these cards must be an epidemic: it is the last card of its pile

## Why a position is impossible.

classic-role-not-in-2008 = the 2008 edition has no { NAME($role) }
classic-other-edition = this edition has { NAME($instead) } in place of { NAME($city) }
classic-marks-in-decks = “...” and “?” can stand only in a deck
classic-epidemic-not-pending = this must be 1 in the step “epidemic”
classic-epidemic-outside-deck = an epidemic can only be in the player deck; spent ones are listed nowhere
classic-too-many-in-city = a city holds at most 3 cubes of a colour
classic-too-many-cubes = there are { $number } { NAME($colour) } cubes in use, and the game has { $limit }
classic-too-many-stations = there are { $number } research stations, and the game has 6
classic-too-many-epidemics =
    the rate track has room for { $room } more { $room ->
        [one] epidemic,
       *[other] epidemics,
    } but there are { $number } to come
classic-rest-twice = “...” can stand only once in a deck
classic-won-and-lost = a game cannot have both four cures and eight outbreaks
classic-stored-not-event = only an event can be stored
classic-wrong-for-step = this value is impossible in the step “{ $step }”
classic-nobody-deployed = the player whose turn it is has no Operations Expert’s flight
classic-epidemics-need-deck = with a position, put the epidemics in its “player_deck” instead

## What happened: one message for each type of effect.

classic-turn-began = { SEAT($seat) }’s turn
classic-pawn-dispatched = { SEAT($seat) } moves a teammate’s pawn:
classic-pawn-moved =
    { SEAT($pawn) } { $verb ->
        [drive] drives
        [direct] takes a direct flight
        [charter] takes a charter flight
        [shuttle] takes the shuttle
        [join] is dispatched
        [airlift] is airlifted
        [fly] flies with the Pilot’s plane
        [rush] rushes
        [send] is sent
        [respond] hurries
        [emergency-response] hurries
        [emergency-conference] comes
       *[deploy] flies from the station
    } to { NAME($city) }.
classic-cards-spent = { SEAT($seat) } pays with { NAME($cards) }.
classic-station-built = A research station opens in { NAME($city) }.
classic-station-removed = The station in { NAME($city) } closes.
classic-cubes-treated =
    { SEAT($seat) } treats { $number } { NAME($colour) } { $number ->
        [one] cube
       *[other] cubes
    } in { NAME($city) }.
classic-cubes-cleared =
    The Medic clears { $number } { NAME($colour) } { $number ->
        [one] cube
       *[other] cubes
    } from { NAME($city) }: that disease has a cure.
classic-knowledge-shared = { SEAT($giver) } and { SEAT($seat) } share knowledge.
classic-card-received = { SEAT($seat) } receives { NAME($card) }.
classic-cure-discovered = { SEAT($seat) } discovers the cure for the { NAME($colour) } disease!
classic-disease-eradicated = The { NAME($colour) } disease is eradicated!
classic-event-stored = { SEAT($seat) } stores { NAME($card) }.
classic-event-played = { SEAT($seat) } plays { NAME($card) }.
classic-event-removed = { NAME($card) } was stored, so it leaves the game.
classic-card-discarded = { SEAT($seat) } discards { NAME($card) }.
classic-cards-drawn = { SEAT($seat) } draws.
classic-card-drawn = Drawn: { NAME($card) }.
classic-epidemic-drawn = Drawn: an epidemic!
classic-rate-increased = The rate marker moves on, to a space of { $rate } infection cards a turn.
classic-epidemic-struck = The epidemic strikes { NAME($city) }, the bottom infection card.
classic-intensified =
    { $number ->
        [0] There are no infection discards to put back.
        [one] The one infection discard goes back on top of the deck.
       *[other] The { $number } infection discards are shuffled and go back on top of the deck.
    }
classic-infection-turned = Infection card: { NAME($city) }.
classic-no-infection-card = No infection card is left to turn.
classic-cubes-placed =
    { NAME($city) } gets { $number } { NAME($colour) } { $number ->
        [one] cube
       *[other] cubes
    } { $cause ->
        [set-up] to start.
        [epidemic] from the epidemic.
        [outbreak] from the outbreak in { NAME($origin) } (now{"\u00a0"}{ $cubes }).
        [mutation] from the mutation.
        [strain] from the strain.
        [emergency] from the emergency.
        [patient-zero] from Patient Zero.
       *[infection] from its card (now{"\u00a0"}{ $cubes }).
    }
classic-cube-blocked =
    No cube for { NAME($city) }: { $shield ->
        [eradicated] the { NAME($colour) } disease is eradicated.
        [quarantine] the Quarantine Specialist protects it.
        [medic] the Medic is there with the cure.
        [marker] it is in quarantine.
        [zone-ban] the Infection Zone Ban stops the chain.
       *[already-broke-out] it has already broken out in this chain.
    }
classic-outbreak = Outbreak in { NAME($city) }! It has no room for a fourth { NAME($colour) } cube. That makes { $outbreaks } of 8.
classic-supply-empty = { NAME($city) } needs a { NAME($colour) } cube, and none is left.
classic-forecast-shown = The forecast shows { NAME($cards) }.
classic-forecast-ordered = { SEAT($seat) } puts them back in a chosen order.
classic-infection-removed = The infection card of { NAME($city) } leaves the game.
classic-quiet-night-passed = A quiet night: no infection cards are turned.
classic-game-ended =
    { $result ->
        [won] The cures are found. The game is won!
        [lost-outbreaks] That was the eighth outbreak. The game is lost.
        [lost-cubes] A disease has run out of cubes. The game is lost.
       *[lost-cards] The player deck has too few cards left. The game is lost.
    }

## Asking for the cards of a cardboard game.

classic-name-card =
    { $draw ->
        [player] { SEAT($seat) } draws: card { $number } of { $of }
        [bottom] The bottom infection card
        [forecast] Forecast: card { $number } of { $of }, in any order
        [look] Seen on the infection deck: card { $number } of { $of }, from the top
        [plan] Resource Planning: card { $number } of { $of }, in any order
        [strain] A tie: the disease that becomes the strain
       *[top] Infection card { $number } of { $of }
    }
classic-name-infected =
    Cities with { $cubes ->
        [one] one cube
       *[other] { $cubes } cubes
    }: { $number } of { $of }
classic-name-role = Player { $player }: role
classic-name-hand = Player { $player }: card { $number } of { $of }
classic-named-already = { NAME($card) } has been entered already
classic-epidemic-not-dealt = hands are dealt before the epidemics go into the deck
