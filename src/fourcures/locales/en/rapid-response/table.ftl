## Rapid Response’s options, table and rules.

rapid-response-tagline = One plane, six dice each, and two minutes of sand. Make the supplies and deliver them, against the clock.
rapid-response-option-players = Players
rapid-response-option-difficulty = Difficulty
rapid-response-option-difficulty-choice =
    { $choice ->
        [easy] Easy
        [normal] Normal
        [hard] Hard
       *[heroic] Heroic
    }
rapid-response-option-timer = Timer
rapid-response-option-timer-choice =
    { $choice ->
        [long] 3 minutes
        [practice] Practice
       *[standard] 2 minutes
    }
rapid-response-option-timer-hint =
    { $choice ->
        [long] More time than the box gives. The result says so.
        [practice] No clock: think as long as you like, with hints. Each move takes two seconds of sand.
       *[standard] As in the box.
    }
rapid-response-option-crises = Crisis cards
rapid-response-option-crises-choice =
    { $choice ->
        [true] With
       *[false] Without
    }
rapid-response-option-roles = Roles
rapid-response-option-roles-of = Role of seat { $number }
rapid-response-option-roles-random = Random role
rapid-response-option-first = First player
rapid-response-option-first-choice = The first seat
rapid-response-option-first-hint = Whoever was last on a plane begins.
rapid-response-option-corrections = Corrections from your box
rapid-response-option-corrections-hint = A JSON file that corrects our figures: see docs/rapid-response.md.
rapid-response-about-analyst = Rerolls four times a turn.
rapid-response-about-technician = Walks up to two rooms for one payment.
rapid-response-about-engineer = Her planes count as any face: the table turns them as she fills a room.
rapid-response-about-flight-planner = Flies up to two cities for one payment.
rapid-response-about-director = Can leave one die in HQ, for another player to walk, fly or assign with.
rapid-response-about-recycler = Rolls one die fewer for waste, and skips recycling’s first space.
rapid-response-about-supply-specialist = Fills spaces one at a time, whatever their groups.
rapid-response-about-crisis =
    { $crisis ->
        [distraction] Everyone is a die short.
        [turbulence] A step costs two dice.
        [extreme-winds] A flight costs two planes.
        [equipment-failure] All dice on the board go back.
        [supply-spill] A crate is lost.
        [evacuation] The plane is sent six cities away.
        [safety-drill] Every pawn goes back to its first room.
       *[other] The nearest city needs this crate first.
    }
rapid-response-summary = Cities supplied: { $delivered } of { $cities }
rapid-response-plane = The plane
rapid-response-route = The flight path
rapid-response-at-zero = When the sand runs out
rapid-response-brings =
    { $thing ->
        [token] −1 token
        [city] +1 city
        [crisis] a crisis
       *[defeat] you lose
    }
rapid-response-tokens = Time tokens
rapid-response-waste = Waste
rapid-response-supplied = Cities supplied
rapid-response-in-need = Cities in need
rapid-response-to-come = Still in the deck: { $cards }
rapid-response-none-in-need = No city is waiting. The next comes when the sand runs out, so stock up.
rapid-response-away =
    { $cities ->
        [0] here
       *[other] { $cities } away
    }
rapid-response-needs = { NAME($city) } needs: { NAME($crates) }.
rapid-response-lacks = The hold lacks: { NAME($crates) }.
rapid-response-to-make = Still to make
rapid-response-make = Still to make: { $number } × { NAME($crate) }
rapid-response-fly-to = Fly towards { NAME($city) }
rapid-response-walk-to = Walk to { NAME($room) }
rapid-response-walk-costs = Dice to walk here: { $number }
rapid-response-group = { NAME($room) }, group { $number }
rapid-response-pays = pays { $number }
rapid-response-hold = In the hold: { $number } of { $capacity }
rapid-response-stock = Crates left: { $number }
rapid-response-at-stake = up to +{ $number } waste
rapid-response-could-lose = could lose the game
rapid-response-dice = Your dice
rapid-response-keep-die = Keep: { NAME($face) }
rapid-response-all-kept = Every die is kept. Tap those that you want to reroll.
rapid-response-roll = Roll
rapid-response-roll-without = Leave HQ’s die
rapid-response-reroll = Reroll
rapid-response-rerolls-left = { $number } left
rapid-response-activate =
    { $room ->
        [cargo-bay] Deliver
        [recycling] Recycle
       *[other] Activate
    }
rapid-response-end-turn = End turn
rapid-response-leave-in-hq = Leave a die in HQ
rapid-response-hq-short = HQ
rapid-response-leave-out = The hold is full. Crates to leave out: { $number }
rapid-response-choose =
    { $crisis ->
        [supply-spill] Which crate is lost?
        [evacuation] Where does the plane go?
        [distraction] Which die do you give up?
       *[other] Which city gets the card?
    }
rapid-response-dice-of = Dice to roll: { $number }
rapid-response-step =
    { $verb ->
        [roll] roll
        [reroll] reroll: { NAME($things) }
        [move] walk to { NAME($target) }
        [fly] fly to { NAME($target) }
        [assign] assign: { NAME($things) }
        [activate] activate the room
        [turn] turn a plane to { NAME($target) }
        [leave] leave in HQ: { NAME($target) }
        [choose] choose { NAME($target) }
       *[other] end the turn
    }
rapid-response-group-odds = chance to fill: { $chance }
rapid-response-sand-spent =
    { $verb ->
        [roll] rolling
        [reroll] rerolling
        [move] walking
        [fly] flying
        [activate] activating rooms
        [end-turn] ending turns
        [choose] crises
        [runs-out] no move before the sand ran out
       *[other] placing dice
    }
rapid-response-ending =
    { $result ->
        [won] Mission accomplished
        [lost-waste] Buried in waste
       *[lost-time] Out of time
    }
rapid-response-ending-why =
    { $result ->
        [won] You supplied every city, and won together.
        [lost-waste] You lost when the waste reached the end of its track. Next time, recycle before a big activation.
       *[lost-time] You lost when the sand ran out with no time token in HQ. Each delivery earns one, so finish one city at a time.
    }
rapid-response-played-with =
    { $timer ->
        [long] Played with the longer timer
       *[other] A practice game, off the clock
    }
rapid-response-start-first = Start the timer first.
rapid-response-briefing = Fill rooms with dice to make crates, fly to each city in need, and deliver from the cargo bay. Keep the waste down.
rapid-response-lesson =
    { $stage ->
        [roll] Delhi needs three power and one food, and the hold has only the food. The clock is off. Press Roll.
        [reroll] The power room needs two more power dice. The one you have has a padlock, so it is kept: tap a die to change that. Press Reroll.
        [fill] Now you have two. Tap the power room’s last space, and both go in.
        [activate] The room now pays three crates. Press Activate: its dice are then rolled for waste.
        [walk] The crates are aboard. Tap the cargo bay to walk there: each room on the way costs a die, and the least useful ones pay.
        [load] A delivery takes a plane die. Tap the cargo bay’s space.
        [deliver] The plane is at Delhi already; elsewhere, you would tap a city to fly there. Press Deliver.
        [done] Delivered, for one more time token. That is the whole game, only faster. End turn passes the dice on.
       *[other] That went another way, which is fine. Play on as you like, or ask for a hint.
    }
rapid-response-rules-goal = The goal
    .text = Supply every city card, those in the deck included. You lose if the waste reaches the end of its track, or if the sand runs out with no time token in HQ.
rapid-response-rules-turn = A turn
    .text = Roll your free dice. Then, in any order: reroll any of them, twice in all; spend any die to walk to the next room; spend a plane to fly to the next city; assign dice to your room; activate it.
rapid-response-rules-rooms = Rooms
    .text = Groups of spaces are filled from the left, each all at once, and the dice stay locked until someone activates the room. A supply room then loads the crates under its last full group, and its dice are rolled: each plane, water or food adds one waste. Recycling takes faces that all differ, and removes waste.
rapid-response-rules-delivery = Deliveries
    .text = With the plane at a city card, all its crates in the hold and a plane die in the cargo bay, activate the cargo bay. HQ gains a time token.
rapid-response-rules-sand = The sand
    .text = Each time that it runs out, a time token is spent, a new city comes up and, if you play with them, so does a crisis. Then the turn goes on.
rapid-response-rules-keys = Taps and keys
    .text = Tap a room to walk there, a group to walk there and fill up to it, a city to fly towards it, and a die to keep it or not. A room’s letter walks there, or in your own room fills the next group; with Shift it fills all that it can. R or Space rolls and rerolls, 1 to 6 keep dice, ← and → fly, X activates, L leaves a die in HQ, T ends the turn, U undoes, P pauses, H hints and M mutes.
rapid-response-rules-waste = Waste
    .text = Activating a supply room can add one waste for each of its dice: the striped spaces show the most that it could come to. At the last space you lose. Activating recycling takes off the number under its last full group.
rapid-response-rules-crises = Crises
    .text = An urgent delivery adds a crate to the nearest city, which must get it first. The others:
