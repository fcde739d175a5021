## Names of the dice, rooms, roles and crises.

name-rapid-response = Rapid Response
name-plane = plane
name-vaccine = vaccine
name-food = food
name-power = power
name-first-aid = first aid
name-water = water
name-hq = HQ
name-recycling = recycling
name-cargo-bay = cargo bay
name-analyst = Analyst
name-technician = Technician
name-engineer = Engineer
name-flight-planner = Flight Planner
name-director = Director
name-recycler = Recycler
name-supply-specialist = Supply Specialist
name-urgent-vaccine = Urgent Vaccine Delivery
name-urgent-food = Urgent Food Delivery
name-urgent-power = Urgent Power Delivery
name-urgent-first-aid = Urgent First Aid Delivery
name-urgent-water = Urgent Water Delivery
name-distraction = Distraction
name-turbulence = Turbulence
name-extreme-winds = Extreme Winds
name-equipment-failure = Equipment Failure
name-supply-spill = Supply Spill
name-evacuation = Evacuation
name-safety-drill = Safety Drill

## Why a move is refused.

rapid-response-why-game-over = the game is over
rapid-response-why-not-your-turn = it is { SEAT($other) }’s turn, not { SEAT($seat) }’s
rapid-response-why-clock-alone = “clock runs-out” is the clock’s one move, and no player’s
rapid-response-why-choose-first = { SEAT($seat) } must first choose for { NAME($crisis) }
rapid-response-why-nothing-to-choose = there is nothing to choose
rapid-response-why-not-a-choice = the choice is one of: { NAME($choices) }
rapid-response-why-roll-first = a turn begins with a roll
rapid-response-why-sand-is-out = the sand has run out, and that comes first
rapid-response-why-already-rolled = the dice have been rolled in this turn
rapid-response-why-nothing-to-take-back = only the Director’s own die in HQ can be added to her roll
rapid-response-why-nothing-to-borrow = HQ has no such die for this player to use
rapid-response-why-dice-not-held = { SEAT($seat) } does not have { $number } × { NAME($face) } among the free dice
rapid-response-why-no-rerolls-left = no rerolls are left in this turn
rapid-response-why-choose-dice = a reroll needs at least one free die
rapid-response-why-hq-keeps-face = the die in HQ cannot be rerolled
rapid-response-why-not-engineer = only the Engineer can turn a die
rapid-response-why-turn-to-another = a plane is turned to some other face
rapid-response-why-not-director = only the Director can leave a die in HQ
rapid-response-why-hq-taken = HQ already holds a die
rapid-response-why-already-in-room = the pawn is already in that room
rapid-response-why-room-too-far =
    one payment takes this pawn only { $number ->
        [1] to the next room
       *[other] { $number } rooms
    }
rapid-response-why-price-of-step =
    a step now costs { $number ->
        [1] one die
       *[other] { $number } dice
    }
rapid-response-why-walk-too-dear = too few free dice to walk there: it takes { $number }
rapid-response-why-already-over-city = the plane is already at { NAME($city) }
rapid-response-why-city-too-far =
    one payment takes the plane only { $number ->
        [1] to the next city
       *[other] { $number } cities
    }
rapid-response-why-price-of-flight =
    a flight takes { $number ->
        [1] a die that shows a plane
       *[other] { $number } dice that show planes
    }
rapid-response-why-room-full = the room has no empty space
rapid-response-why-faces-must-differ = recycling takes only faces that it does not have yet
rapid-response-why-wrong-face = this room takes only dice that show { NAME($face) }
rapid-response-why-too-few-faces = that takes { $number } × { NAME($face) }, besides the dice for the walk
rapid-response-why-whole-group =
    the next group takes { $number ->
        [1] exactly one die
       *[other] { $number } dice at once
    }
rapid-response-why-pays-nothing = this room has too few dice to give anything
rapid-response-why-no-plane-assigned = a delivery needs a plane die in the cargo bay
rapid-response-why-city-needs-nothing = no card lies at { NAME($city) }
rapid-response-why-cargo-lacks = a delivery must be whole, and the cargo bay lacks: { NAME($crates) }
rapid-response-why-overflow =
    { $number ->
        [0] all the crates fit, so none is left out
       *[other] the cargo bay is too full: name the crates to leave out, { $number } in all
    }
rapid-response-why-crate-not-aboard = there are not that many crates of { NAME($crate) } to leave out
rapid-response-roll-count = the number of dice that this move rolls is { $number }, not { $named }

## Why a position or a correction is impossible.

rapid-response-dice-not-rolled = only the player whose turn it is has free dice, and only in the step “act”
rapid-response-die-misplaced = a die that shows { NAME($face) } cannot lie there
rapid-response-nobody-skipped = the first space is skipped only by the Recycler, as he assigns a die
rapid-response-too-many-dice = this player has { $number } dice, and the game gives each six
rapid-response-cargo-too-full = the cargo bay’s capacity is { $number }
rapid-response-crisis-misplaced = { NAME($crisis) } is the wrong kind of crisis for this place
rapid-response-too-many-copies = { NAME($crisis) } is named too often; its copies in the game: { $number }
rapid-response-no-distraction = this needs Distraction to be the crisis in force
rapid-response-ring-lacks = the ring must name every city, and lacks: { NAME($cities) }
rapid-response-too-many-spaces = a room can have at most { $number } spaces
rapid-response-nothing-after-skip = recycling needs at least two spaces, since the Recycler skips the first
rapid-response-payoff-each = there must be one payoff for each group, { $number } in all
rapid-response-payoffs-rise = no payoff can be less than the one before, and the last must be at least 1
rapid-response-needs-must-fit = { NAME($city) } must need at least one crate, and no more than the cargo bay’s { $number }

## What happened: one message for each type of effect.

rapid-response-turn-began = { SEAT($seat) }’s turn
rapid-response-rolled = { SEAT($seat) } rolls: { NAME($faces) }.
rapid-response-rerolled = { SEAT($seat) } rerolls: { NAME($faces) }.
rapid-response-die-turned = { SEAT($seat) } turns a plane to { NAME($face) }.
rapid-response-die-left = { SEAT($seat) } leaves a die in HQ: { NAME($face) }.
rapid-response-die-borrowed = { SEAT($seat) } uses the die in HQ.
rapid-response-pawn-moved = { SEAT($seat) } moves: { NAME($room) }.
rapid-response-plane-flew = { SEAT($seat) } flies the plane to { NAME($city) }.
rapid-response-dice-assigned = { SEAT($seat) } assigns to { NAME($room) }: { NAME($faces) }.
rapid-response-crates-made = { SEAT($seat) } loads { $number } × { NAME($crate) }.
rapid-response-crate-returned = A crate goes back to its room: { NAME($crate) }.
rapid-response-waste-made = Waste roll: +{ $number }, now { $waste }.
rapid-response-waste-recycled = { SEAT($seat) } recycles: waste −{ $number }, now { $waste }.
rapid-response-city-supplied = { SEAT($seat) } delivers to { NAME($city) }!
rapid-response-urgent-delivered = { NAME($crisis) } is made in { NAME($city) }.
rapid-response-token-earned = HQ gains a time token, and has { $tokens }.
rapid-response-time-ran-out = The sand has run out, and a time token is spent. Left: { $tokens }.
rapid-response-city-drawn = { NAME($city) } needs supplies.
rapid-response-crisis-drawn = Crisis: { NAME($crisis) }!
rapid-response-crisis-lifted = No longer in force: { NAME($crisis) }.
rapid-response-urgent-placed = { NAME($crisis) } is wanted in { NAME($city) }.
rapid-response-die-distracted = { SEAT($seat) } loses a die until the sand next runs out.
rapid-response-plane-evacuated = The plane is sent to { NAME($city) }.
rapid-response-game-ended =
    { $result ->
        [won] Every city is supplied. The game is won!
        [lost-waste] The waste has overflowed. The game is lost.
       *[lost-time] The sand has run out with no time token left. The game is lost.
    }

## What the bot is doing, and why. An aim is an infinitive phrase.

rapid-response-intent = I am going to { $aim }.
rapid-response-reason = Time to { $aim }.
rapid-response-aim-fly =
    { $rerolls ->
        [yes] reroll for planes, and fly
       *[no] fly
    } towards { NAME($city) }
rapid-response-aim-make =
    { $rerolls ->
        [yes] reroll, and make
       *[no] make
    } crates of { NAME($crate) }
rapid-response-aim-fill =
    { $rerolls ->
        [yes] reroll for
       *[no] assign dice to
    } { NAME($crate) }
rapid-response-aim-use =
    { $room ->
        [recycling] { $rerolls ->
            [yes] reroll for recycling
           *[no] recycle waste
        }
       *[other] { $rerolls ->
            [yes] reroll for a plane, for the cargo bay
           *[no] { $activates ->
                [yes] deliver
               *[no] ready the cargo bay
            }
        }
    }
rapid-response-aim-other =
    { $verb ->
        [roll] roll
        [choose] make the choice that costs least
       *[other] pass the turn on, since these dice can do no more
    }
