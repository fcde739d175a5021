## Why a move of Season 0 cannot be played.

season0-why-game-over = the game is over
season0-why-not-in-force = this needs “{ NAME($thing) }”, which { SEAT($seat) } does not have in this game or alias
season0-why-answer-first = { SEAT($seat) } has a choice to make first
season0-why-escalation-first = only Disinformation can be played before the escalation’s shuffle
season0-why-second-escalation-first = the second escalation has been drawn, and must be resolved first
season0-why-not-over-limit = { SEAT($seat) } is not over the hand limit
season0-why-nothing-asked = that choice is not being asked for now
season0-why-discard-first = { SEAT($seat) } is over the hand limit, and must discard first
season0-why-not-your-turn = it is { SEAT($other) }’s turn, not { SEAT($seat) }’s
season0-why-not-the-action-step = this is not the step for actions
season0-why-no-actions-left = no actions are left in this turn
season0-why-once-a-turn = this can be done only once a turn
season0-why-no-use = there is nothing to use this on now
season0-why-too-few-cards = this takes { $number } { $number ->
        [one] card
       *[other] cards
    } ({ NAME($showing) }), and the hand has { $held }
season0-why-wrong-cards = this takes exactly { $number } different { $number ->
        [one] card
       *[other] cards
    } ({ NAME($showing) }) after “with”
season0-why-not-held = { SEAT($seat) } does not hold { NAME($card) }
season0-why-not-discarded = { NAME($card) } is not among the discards
season0-why-not-with-oneself = this takes another player
season0-why-not-together = both players must be in the same city
season0-why-share-this-city = only the card { NAME($city) } can be transferred here
season0-why-no-such-team = team { $number } ({ NAME($side) }) is not on the board
season0-why-not-linked = { NAME($origin) } and { NAME($city) } are not linked
season0-why-already-there = that would not move anyone: the city is { NAME($city) } already
season0-why-no-scheduled-flight = no scheduled flight goes to { NAME($city) }, a Soviet city
season0-why-no-agent = there is no agent in { NAME($city) }
season0-why-too-few-agents = there are not enough agents in { NAME($city) }
season0-why-needs-safehouse = this can be done only at a safehouse
season0-why-has-safehouse = there is a safehouse in { NAME($city) } already
season0-why-no-safehouse = there is no safehouse in { NAME($city) }
season0-why-move-a-safehouse = name a safehouse to move when all { $limit } stand, and only then
season0-why-move-a-team = name a team to move, from another city, when all three of this side are out, and only then
season0-why-alias-in-use = someone else is the { NAME($alias) }
season0-why-close-in-region = choose a safehouse in { NAME($region) }
season0-why-not-the-discards =
    the shuffle must hold exactly the { $cards } discarded { $cards ->
        [one] threat card
       *[other] threat cards
    }
season0-why-not-by-acquiring = this objective is not completed by acquiring a target
season0-why-needs-team = this needs { $teams } active { $teams ->
        [one] team
       *[other] teams
    } in { NAME($city) }
season0-why-needs-team-at-candidate = this needs an active team in a city in { NAME($region) } that can still be the target
season0-why-objective-not-open = there is no open objective { $number }
season0-why-nothing-to-identify = no objective has an unknown target in this region
season0-why-escort-another = the Travel Agent moves teams and other players’ pawns, not their own
season0-why-way-doubles-back = the way cannot enter a city twice
season0-why-no-threat-cards = the threat deck is empty
season0-why-order-them-all = name each of the top { $cards } threat cards once
season0-why-threat-not-discarded = that threat card is not among the discards
season0-why-actions-are-over = this turn’s actions are over
season0-why-no-agent-to-drive-to = the player cannot drive into a city with an agent in this turn any more
season0-why-no-threat-step-to-come = the game will end before another threat step
season0-why-nobody-there = no pawn stands in { NAME($city) }
season0-why-no-action-token = you have no action token
season0-why-burned-this-turn = a player who has just been burned takes no actions
season0-why-no-tokens-in-supply = the supply does not have two action tokens
season0-why-no-such-alias = the passport has no other usable alias of that side ({ NAME($side) })
season0-why-no-other-alias = the passport has no other usable alias
season0-why-no-passport = a temporary alias has no passport
season0-why-not-soviet = { NAME($card) } is not a Soviet city
season0-why-no-cube = there is no cube in { NAME($city) }
season0-why-carry-after-moving = only a team in the city that you have just left can come along
season0-why-contact-elsewhere = this contact works only in: { NAME($cities) }
season0-why-out-of-reach = { NAME($city) } is out of this asset’s reach
season0-why-no-visa = this alias has no visa to { NAME($city) }
season0-why-liability-used = the sticker “{ NAME($thing) }” is already in use
season0-why-hampered = “{ NAME($thing) }” forbids this
season0-why-not-restricted = the restriction “{ NAME($thing) }” is not in force
season0-why-no-trial = there is no trial to disrupt
season0-why-needs-team-at-trial = this needs an active team in at least one of the trial’s cities
season0-why-no-symptom = you have no symptom
season0-why-has-checkpoint = that road has a checkpoint already
season0-why-no-pursuit = no pursuit is under way
season0-why-move-a-checkpoint = name both ends of a checkpoint to move when all { $limit } are out, and only then
season0-why-no-site = this game has no site to infiltrate
season0-why-site-elsewhere = the site is entered from { NAME($city) }
season0-why-wrong-alias = this needs an alias of the city’s side ({ NAME($side) })
season0-why-not-at-entrance = a site is left from its entrance
season0-why-not-inside = you are not inside the site
season0-why-no-passage = no passage leads from here to room { $room }
season0-why-hatchway-shut = the hatchway is shut: unlock it first
season0-why-no-card-shows = the way needs a card that you do not hold: { NAME($showing) }
season0-why-no-card-shows-digit = the way needs a card with the keypad digit { $showing }
season0-why-nothing-to-unlock = there is no shut hatchway that way
season0-why-keypad-too-low = the cards’ digits total { $total }, and the keypad needs { $needed }
season0-why-inside-the-site = inside the site you are in no city, and can only work your way through it
season0-why-not-in-goal-room = this is done in room { $room } of the site
season0-why-no-bug-here = this is done at a control centre that has a bug
season0-why-no-satellite = there is no satellite in { NAME($region) }

## Why a position, a mission or a correction cannot be read.

season0-why-needs-a-place = “{ NAME($thing) }” needs a place of the right kind
season0-why-needs-no-place = “{ NAME($thing) }” is tied to no place
season0-why-impossible-cover = a track of cover has two liabilities and up to three discards before its burn, which is on space 7 to 10, and “scratched” cannot go past the spaces listed
season0-why-target-outside = { NAME($city) } is not in { NAME($region) }
season0-why-identified-without-target = an identified objective needs its “target”
season0-why-no-card-for-target = every card of the cities in { NAME($region) } is somewhere else, so none can be the target
season0-why-trial-in-one-region = a trial’s cities are all in one region
season0-why-pursuit-start = a pursuit starts in an Allied city with no Soviet neighbour and no active team, and { NAME($city) } is not one
season0-why-hatchway-or-security = a hatchway has no security tokens, and only a hatchway can have a tunnel
season0-why-revealed-without-security = a revealed passage must list its “security”
season0-why-no-such-room = the site has no room { $room }
season0-why-rooms-apart = a passage joins two rooms that lie side by side
season0-why-area-connected = the rooms of one area are not connected to each other
season0-why-goal-unreachable = no way leads from the entrance, room 1, to the goal
season0-why-incident-regions = this kind of incident names { $number } { $number ->
        [one] region
       *[other] regions
    }
season0-why-cut-off = these cities could no longer be reached: { NAME($cities) }
season0-why-needs-part = this needs “{ $part }” among the “parts”
season0-why-one-centre-a-region = a region has at most one control centre
season0-why-bug-without-centre = a bug can only be in one of the “control_centres”
season0-why-nothing-open = at least one objective must be open
season0-why-too-many = this needs more “{ $thing }” than the { $limit } in the box
season0-why-card-not-in-game = the card “{ $card }” cannot be there in this game
season0-why-card-twice = the card “{ $card }” is in two places
season0-why-seat-not-playing = { $seat } is not in this game
season0-why-step-contradicted = this does not fit the actions, threat cards and escalations that are left
season0-why-task-contradicted = a task here could not be waiting in this step, in this place in the list, or with this “about”
season0-why-result-contradicted = this does not fit the objectives: a game runs while one is open, and is won when all are completed
season0-why-pursuit-contradicted = there are pursuit tokens exactly while a pursuit is open, and none beside an active team
season0-why-needs-an-alias = a player needs an “alias”
season0-why-cannot-be-inside = only the player who is taking actions can be in a room, from the site’s city, with its area and its security face up
