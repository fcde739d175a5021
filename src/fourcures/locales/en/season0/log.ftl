## What happens in Season 0, one message for each effect.

season0-team =
    { $side ->
        [allied] the Allied team
        [neutral] the Neutral team
       *[soviet] the Soviet team
    }
season0-threat-card =
    { $kind ->
        [infection] the infection card { NAME($card) }
       *[threat] the threat card { NAME($card) }
    }
season0-incident-effect =
    { $kind ->
        [add-agents] each city in { NAME($regions) } with an incident token gains an agent
        [lose-safehouse] a safehouse in { NAME($regions) } is lost
        [lose-cover] everyone in these regions loses a cover: { NAME($regions) }
       *[recall-teams] teams under surveillance are called back to Washington
    }
season0-turn-began = { SEAT($seat) }’s turn
season0-pawn-moved =
    { $verb ->
        [drive] { SEAT($seat) } drives to { NAME($city) }.
        [fly] { SEAT($seat) } takes a scheduled flight to { NAME($city) }.
        [charter] { SEAT($seat) } takes an unrecorded flight to { NAME($city) }.
        [burned] { SEAT($seat) } is pulled back to { NAME($city) }.
       *[other] { SEAT($seat) } goes to { NAME($city) }.
    }
season0-team-moved =
    { $active ->
        [true] { season0-team } goes to { NAME($city) }, and is active there.
       *[false] { season0-team } goes to { NAME($city) }, where it is not active.
    }
season0-team-assembled = { season0-team } is assembled in { NAME($city) }.
season0-team-recalled = { season0-team } was under surveillance in { NAME($origin) }, and returns to Washington.
season0-agents-removed =
    { $by ->
        [team] Mop-up: the team in { NAME($city) } removes { $number } { $number ->
                [one] agent
               *[other] agents
            }.
        [player] { $number } { $number ->
                [one] agent is
               *[other] agents are
            } neutralised in { NAME($city) } ({ $left } left).
       *[other] { NAME($by) }: { NAME($city) } loses { $number } { $number ->
                [one] agent
               *[other] agents
            } ({ $left } left).
    }
season0-agents-placed =
    { $by ->
        [incident] The incident adds an agent in { NAME($city) } (now { $now }).
        [tailed] A tail follows the player, and stays in { NAME($city) }.
       *[card] { NAME($city) } gets { $number } { $number ->
                [one] agent
               *[other] agents
            } (now { $now }).
    }
season0-card-drawn = { SEAT($seat) } draws { NAME($card) }.
season0-card-discarded = { SEAT($seat) } discards { NAME($card) }.
season0-card-spent = { SEAT($seat) } spends { NAME($card) }.
season0-cards-shown = { SEAT($seat) } shows, and keeps: { NAME($cards) }.
season0-card-recovered = { SEAT($seat) } takes { NAME($card) } from the discards.
season0-card-given = { NAME($card) } passes from { SEAT($seat) } to { SEAT($other) }.
season0-event-played = { SEAT($seat) } plays { NAME($card) }.
season0-safehouse-built = A safehouse opens in { NAME($city) }.
season0-safehouse-closed = The safehouse in { NAME($city) } closes.
season0-cover-lost =
    { $by ->
        [surveillance] { SEAT($seat) } begins the turn under surveillance in { NAME($city) }, and loses { $number } cover.
        [incident] { SEAT($seat) } is caught up in the incident in { NAME($city) }, and loses a cover.
        [sweep] { SEAT($seat) } has no safehouse in { NAME($city) }, and loses a cover.
       *[other] { NAME($by) }: { SEAT($seat) } loses a cover.
    }
season0-cover-kept = { SEAT($seat) } lies low in the safehouse in { NAME($city) }.
season0-cover-bought = { SEAT($seat) } buys their way out, and keeps the cover.
season0-cover-scratched =
    { $symbol ->
        [discard] { SEAT($seat) } scratches off space { $space }: it costs a card.
        [liability] { SEAT($seat) } scratches off space { $space }: a liability.
        [burned] { SEAT($seat) } scratches off space { $space }: the alias is burned!
       *[blank] { SEAT($seat) } scratches off space { $space }: nothing, this time.
    }
season0-alias-assumed = A temporary alias is taken: { NAME($occupation) }.
season0-alias-changed = A passport opens at another page: { NAME($occupation) } ({ NAME($side) }).
season0-liability-gained = { SEAT($seat) } gains a liability: { NAME($thing) }.
season0-blackmailed = { SEAT($seat) } must pay the blackmailer a card.
season0-escalation-drawn = { SEAT($seat) } draws an escalation!
season0-threat-raised = The threat marker moves on: the level is { $level }.
season0-escalation-struck = The bottom threat card is { NAME($city) }.
season0-intensified = The discarded threat cards ({ $cards }) are shuffled onto the deck.
season0-threat-turned = Threat card: { NAME($city) }.
season0-threat-deck-empty = There is no threat card left to turn.
season0-threats-skipped = Radio silence: no threat card is turned.
season0-threats-ordered = { SEAT($seat) } puts the threat cards back in a known order.
season0-threat-removed = { season0-threat-card } goes to the game-end area.
season0-threat-seen = The wiretap hears, in place { $place }, { season0-threat-card }.
season0-incident = Incident in { NAME($city) }! It has no room for a fourth agent. Tokens left: { $left }.
season0-incident-turned = The bottom card is { NAME($card) }, so { season0-incident-effect }.
season0-incident-harmless = That touches nothing on the board.
season0-incident-without-effect = At the bottom lay { season0-threat-card }, which has no incident effect.
season0-acquiring = { SEAT($seat) } moves to acquire the target of objective { $number }.
season0-target-revealed = The target of objective { $number } is { NAME($city) }.
season0-objective-ended =
    { $status ->
        [completed] Objective { $number } is completed.
       *[failed] Objective { $number } has failed.
    }
season0-game-ended =
    { $result ->
        [won] Every objective is completed.
        [lost-objectives] No objective is still open, and not all were completed.
        [lost-cards] Time is up: there are not two player cards left to draw.
        [lost-agents] An agent had to be placed, and none was left.
        [lost-incidents] There was another incident, and no token left for it.
        [lost-outbreaks] There was another outbreak, and no token left for it.
       *[lost-cubes] A disease cube had to be placed, and none was left.
    }
season0-tokens-gained = { SEAT($seat) } gains { $number } action { $number ->
        [one] token
       *[other] tokens
    }.
season0-tokens-discarded = { SEAT($seat) } can keep only three action tokens, and returns { $number }.
season0-token-spent = { SEAT($seat) } spends a token for one more action.
season0-restriction-lifted = { NAME($thing) } is lifted for this game.
season0-trial-disrupted = { SEAT($seat) } disrupts the trial in: { NAME($cities) }.
season0-city-exposed = The trial goes ahead in { NAME($city) }, which is now exposed, at intensity { $intensity }.
season0-infection-turned = Infection card: { NAME($city) }.
season0-cubes-placed =
    { $by ->
        [outbreak] { NAME($city) } gets a cube from the outbreak in { NAME($origin) } (now { $now }).
       *[card] { NAME($city) } gets { $number } { $number ->
                [one] cube
               *[other] cubes
            } (now { $now }).
    }
season0-cube-removed = A cube is removed in { NAME($city) } ({ $left } left).
season0-outbreak = Outbreak in { NAME($city) }! It has no room for a fourth cube. Tokens left: { $left }.
season0-symptoms-taken = { SEAT($seat) } catches { $number } { $number ->
        [one] symptom
       *[other] symptoms
    } in { NAME($city) }.
season0-symptoms-shed = { SEAT($seat) } is rid of { $number } { $number ->
        [one] symptom
       *[other] symptoms
    }.
season0-pursuit-spread = The trail spreads to: { NAME($cities) }.
season0-pursuit-removed = The team closes the trail in { NAME($city) }. Pursuit tokens left: { $left }.
season0-fugitive-escaped =
    { $by ->
        [border] The trail reaches a Soviet city, { NAME($city) }: the fugitive is gone.
       *[tokens] The trail spreads too wide to follow, as far as { NAME($city) }: the fugitive is gone.
    }
season0-checkpoint-created = A checkpoint closes the road { NAME($origin) } – { NAME($city) }.
season0-checkpoint-removed = The checkpoint on the road { NAME($origin) } – { NAME($city) } is taken down.
season0-site-entered = { SEAT($seat) } slips into the site in { NAME($city) }.
season0-site-left = { SEAT($seat) } leaves the site in { NAME($city) }.
season0-put-out = The guards make their round: { SEAT($seat) } must get out, and is back in { NAME($city) }.
season0-room-entered = { SEAT($seat) } is in room { $room }.
season0-area-discovered = A new area is discovered, at room { $room }.
season0-security-revealed = Security tokens turned face up: { $tokens }.
season0-hatchway-unlocked = { SEAT($seat) } opens the hatchway to room { $room }: it is a tunnel now.
season0-satellite-drawn = { SEAT($seat) } draws a satellite: every city in { NAME($region) } has one more surveillance.
season0-satellite-disabled = { SEAT($seat) } disables the satellite in { NAME($region) }.
season0-bug-planted = The control centre in { NAME($city) } now has a bug.
