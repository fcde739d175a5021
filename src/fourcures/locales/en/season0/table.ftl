## Season 0's table.

season0-tagline = 1962. You were doctors; now you are spies. Raise teams, find the targets, and keep your cover.
season0-option-players = Players
season0-option-mission = Mission
season0-option-mission-choice =
    { $choice ->
        [trial] Trial
        [pursuit] Pursuit
        [infiltration] Infiltration
        [disease] Disease
        [satellites] Satellites
       *[prologue] Prologue
    }
season0-option-mission-file = A mission of your own
season0-option-mission-file-hint = A JSON file of up to 16 KB: see docs/season0-missions.md.
season0-option-aliases = Aliases
season0-option-aliases-of = Alias in seat { $number }
season0-option-aliases-random = A random alias
season0-option-aliases-later = Choose after the deal
season0-option-corrections = Corrections from your box
season0-option-corrections-hint = A JSON file that corrects our map: see docs/season0.md.
season0-summary = objectives: { $completed } of { $objectives }, cards left: { $cards }
season0-ending =
    { $result ->
        [won] Mission accomplished
       *[other] The file is closed
    }
season0-ending-why =
    { $result ->
        [won] Every objective is completed.
        [lost-objectives] Not every objective was completed.
        [lost-cards] Time ran out with the player deck.
        [lost-agents] All 36 agents were on the board, and one more came.
        [lost-cubes] All 28 cubes were on the board, and one more came.
       *[other] All seven tokens were used, and there was more trouble.
    }
season0-grade =
    { $grade ->
        [success] Success
        [adequate] Adequate
       *[failure] Failure
    }

## Cards, cities and pieces

season0-none = None
season0-special-card =
    { $kind ->
        [infection] Infection: { NAME($place) }
       *[satellite] Satellite: { NAME($place) }
    }
season0-region-code =
    { $region ->
        [north-america] NA
        [south-america] SA
        [europe] EU
        [africa] AF
        [asia] AS
       *[pacific-rim] PA
    }
season0-card-kind =
    { $kind ->
        [event] Event
        [threat] Threat
        [incident] Incident
        [target] Target
       *[player] Player card
    }
season0-city-card =
    { $side ->
        [allied] Allied, in { NAME($region) }. Show it to fly there, and keep it. Five Allied cards make an Allied team.
        [neutral] Neutral, in { NAME($region) }. Spend it to fly there. Five Neutral cards make a Neutral team.
       *[soviet] Soviet, in { NAME($region) }. No scheduled flight goes there. Five Soviet cards make a Soviet team.
    }
season0-keypad = Keypad digit: { $digit }.
season0-team-name =
    { $side ->
        [allied] Allied team { $number }
        [neutral] Neutral team { $number }
       *[soviet] Soviet team { $number }
    }
season0-fact =
    { $fact ->
        [agents] Agents: { $number }
        [cubes] Cubes: { $number }
        [watched] Surveillance: { $number }
        [incidents] Incidents: { $number }
        [outbreaks] Outbreaks: { $number }
        [exposed] Exposed, at intensity { $number }
        [contaminated] Contaminated
        [centre] Control centre
        [bugs] Control centre, bugged
       *[safehouse] Safehouse
    }
season0-sign =
    { $sign ->
        [watched] Surveillance; faint at a safehouse
        [incidents] An incident token
        [outbreaks] An outbreak token
        [exposed] Exposed by a trial
        [contaminated] Contaminated
        [centre] A control centre
       *[bugs] A control centre with a bug
    }
season0-mark =
    { $mark ->
        [held] Its card is in the hand of the player of that colour
        [next] Its threat card comes up in this turn
        [in-reach] Its threat card is on top, and can come up in this turn
        [discarded] Hollow: its threat card is in the discards
        [target] An objective’s city
        [maybe] It may be an unknown target
        [safehouse] A safehouse
        [agent] An agent; a city with three glows red
        [team] A team; askew where it is not active
        [pursuit] A pursuit token
       *[cube] A disease cube
    }
season0-stake =
    { $kind ->
        [maybe] May be the target of objective { $number }
        [pursuit] Pursuit token, objective { $number }
       *[other] Objective { $number }
    }
season0-cost =
    { $card ->
        [true] { $actions } { $actions ->
                [one] action
               *[other] actions
            } and a card
       *[false] { $actions } { $actions ->
                [one] action
               *[other] actions
            }
    }
season0-in-use = In use
season0-burned = Burned
season0-cover-left = Cover scratched off: { $scratched } of at most 10.
season0-temporary = A temporary alias has no cover: each time that it would lose one, it discards a card.
season0-symptom-hint = It takes up room in the hand until it is treated at a safehouse.

## Objectives

season0-objectives = Objectives
season0-objective-number = Objective { $number }
season0-debrief = Debrief on objective { $number }
season0-status =
    { $status ->
        [completed] Completed
        [open] Open
       *[failed] Failed
    }
season0-task =
    { $kind ->
        [unknown-city] Acquire the target in an unknown city in { NAME($region) }, with an active team there.
        [two-cities] Acquire the target with an active team in each of: { $cities }.
        [two-teams] Acquire the target with two active teams in { NAME($city) }.
        [trial] Disrupt the trial with active teams in at least two of: { $cities }.
        [pursuit] Remove every pursuit token with active teams. The trail begins in { NAME($city) }.
        [infiltration] Enter the site in { NAME($city) }, reach room { $goal }, and acquire the target there for { $cards } cards ({ NAME($showing) }).
       *[known-city] Acquire the target with an active team in { NAME($city) }.
    }
season0-candidates = In one of { $cities } cities · teams in { $covered }
season0-covered = Teams { $covered }/2 · { $cities }
season0-trail =
    { $escapes ->
        [true] Tokens: { $tokens } · lost at the next escalation!
       *[false] Pursuit tokens left: { $tokens }
    }
season0-next-spread = The next escalation spreads it to
season0-still-possible = It can still be
season0-ruled-out = Ruled out
season0-acquire-chance =
    { $sure ->
        [true] Acquiring now succeeds for certain ({ $chance }).
       *[false] The chance that acquiring now succeeds is { $chance }. A miss fails the objective for good.
    }
season0-disrupt-warning = Trial cities with an active team: { $covered }. It takes two to complete the objective, and there is no second try.
season0-room-number = Room { $number }
season0-entrance = Entrance
season0-undiscovered = Unknown
season0-plan-key = Room 1 is the entrance. Show cards that match every token on a passage. A hatchway, marked 10, opens for cards whose digits total 10 or more. Any city card passes a tunnel, ⇄.
season0-passage =
    { $kind ->
        [tunnel] { $rooms }: a tunnel; show any city card
        [hatchway] { $rooms }: a shut hatchway
        [known] { $rooms }: { $security }
       *[unknown] { $rooms }: face-down tokens: { $tokens }
    }

## Gauges

season0-gauge =
    { $gauge ->
        [teams] Cards for a team
        [escalation] Next escalation
        [briefing] Briefing
        [incidents] Incidents
        [threat] Threat
        [agents] Agents
        [cubes] Cubes
        [in-force] In force
       *[deck] Deck
    }
season0-explain =
    { $gauge ->
        [teams] For each side, the best hand and the cards that its player needs. A team is assembled at a safehouse in a city of that side.
        [incidents] A city that would get a fourth agent has an incident, and takes a token. When an eighth token is needed, the game ends.
        [outbreaks] A fourth agent in a city is an incident, and a fourth cube is an outbreak. Each takes a token. When an eighth token is needed, the game ends.
        [threat] This many threat cards are turned at the end of each turn. An escalation raises the level, and shuffles the discards back on top. The number on a card is how full its city is.
        [agents] The agents left in the supply. If one must be placed and there is none, the game ends.
        [cubes] The disease cubes left in the supply. If one must be placed and there is none, the game ends.
       *[deck] Each turn draws two cards. When there are not two left, the game ends. These are the piles, from the top:
    }
season0-pile =
    { $pile ->
        [top] Known to be on top of the deck, in groups, soonest first. The order within a group is unknown.
        [game-end] Game-end area
       *[discards] Discards
    }
season0-player-pile =
    { $escalations ->
        [0] { $satellites ->
                [0] Cards: { $cards }
               *[other] Cards: { $cards }, with a satellite
            }
       *[other] { $satellites ->
                [0] Cards: { $cards }, with an escalation
               *[other] Cards: { $cards }, with an escalation and a satellite
            }
    }

## Doing things

season0-button =
    { $action ->
        [disrupt] Disrupt
        [enter] Enter
        [neutralise] Neutralise
        [transfer] Transfer
        [build] Safehouse
        [assemble] Team
        [identify] Identify
        [acquire] Acquire
        [infiltrate] Infiltrate
        [unlock] Unlock
        [exit] Exit
        [spend-token] Token
       *[more] More
    }
season0-verb =
    { $verb ->
        [drive] Drive
        [fly] Scheduled flight
        [charter] Unrecorded flight
        [site-visit] Architect’s trip
        [hop] Fly to a safehouse
        [drive-team] Drive a team
        [escort] Escort
        [carry] Take a team along
        [neutralise] Neutralise an agent
        [purge] Neutralise every agent here
        [transfer] Transfer a card
        [give] Give
        [take] Take
        [collect] Take any card
        [post] Send a card
        [build] Build a safehouse
        [assemble] Assemble a team
        [identify] Identify the target
        [acquire] Acquire the target
        [disrupt] Disrupt the trial
        [discard] Discard
        [continue] Go on
        [order] Put back in this order
        [close] Close the safehouse
        [scratch] Scratch off cover
        [bribe] Pay a card
        [accept] Take a liability
        [assume] Take a temporary alias
        [start-as] Begin as
        [change-alias] Change alias
        [retrieve] Recover a Soviet card
        [disinfect] Remove a cube
        [treatment] Get treatment
        [spend-token] Spend an action token
        [checkpoint] Create a checkpoint
        [enter] Enter the site
        [exit] Leave the site
        [infiltrate] Infiltrate
        [unlock] Unlock the hatchway
        [disable] Disable the satellite
        [spot] Use the binoculars
        [inform] Call the informant
        [photograph] Use the camera
        [listen] Listen to the wiretap
       *[other] { NAME($verb) }
    }
season0-handing =
    { $verb ->
        [take] Take { NAME($card) } from { SEAT($seat) }
        [collect] Take { NAME($card) } from { SEAT($seat) }
        [post] Send { NAME($card) } to { SEAT($seat) }
        [trade] Trade { NAME($card) } for { NAME($other) } with { SEAT($seat) }
       *[give] Give { NAME($card) } to { SEAT($seat) }
    }
season0-paying = { $move }, paying { $cards }
season0-about-enter = One action takes you into the entrance. Whoever is still inside at mop-up is put out.
season0-about-checkpoint = The trail cannot spread along a road with a checkpoint.
season0-about-disable = This region’s satellite watches no more in this game.
season0-more = Events and other actions
season0-travel-hint = To travel, choose a city on the map. To drive a team, choose the team first.
season0-play-event = Play this event
season0-do-it = Confirm
season0-not-yours = It is not your turn.
season0-piece-to-move = The piece that the map moves
season0-driving = { $team }: choose a lit city.
season0-inside-hint =
    { $actions ->
        [0] No actions are left. You are put out when the turn ends.
       *[other] Choose a lit room. You are put out when the turn ends.
    }
season0-token-hint = No actions are left. A token buys one more.
season0-cover-count = { $cover } cover
season0-costs-cover = here costs { season0-cover-count }
season0-cover-warning =
    { $temporary ->
        [true] { NAME($city) } is under surveillance. If your next turn begins here, it costs { season0-cover-count }, which a temporary alias pays in cards.
       *[false] { NAME($city) } is under surveillance. If your next turn begins here, it costs { season0-cover-count }.
    }
season0-pick-city =
    { $verb ->
        [build] All eight safehouses stand. Choose the one to move.
        [close] Choose the safehouse that is lost.
        [checkpoint] { $place ->
                [0] Choose the city to which the road is closed.
               *[other] All twelve are out. Choose the two ends of the checkpoint to move.
            }
        [front-company] { $place ->
                [0] Choose the city for the safehouse.
               *[other] All eight stand. Choose the one to move.
            }
        [escort] { $move }. Choose the next city of the way.
       *[other] { $move }. Choose a lit city.
    }
season0-choose =
    { $kind ->
        [now] Choose
        [piece] Choose a pawn or a team.
        [seat] Choose a player.
        [threat] Choose a threat card.
        [city-card] Choose a card.
       *[other] Choose one.
    }
season0-choose-cards =
    { $verb ->
        [build] This takes one more city card.
        [unlock] Choose cards whose digits total 10 or more. So far: { $total }.
       *[other] This takes { $number } { $number ->
                [one] card
               *[other] cards
            }.
    }
season0-order-hint = The first is turned first. The number on a card is how full its city is.
season0-asked =
    { $task ->
        [limit] { SEAT($seat) }: too many cards
        [discard] { SEAT($seat) }: discard a card
        [cover] { SEAT($seat) }: cover, or a card?
        [liability] { SEAT($seat) }: choose a liability
        [lose-safehouse] { SEAT($seat) }: choose the safehouse that is lost
        [order] { SEAT($seat) }: put the threat cards in order
       *[other] { SEAT($seat) }: choose an alias
    }
season0-asked-why =
    { $why ->
        [limit] Choose a card to discard, or an event to play.
        [temporary] A temporary alias pays for lost cover with a card.
        [blackmailed] The blackmailer wants it.
        [discard] That is what lay under the cover.
        [liability] It stays on this alias for good.
        [first-alias] You can change it later, at a safehouse.
        [temporary-alias] It serves for the rest of this game.
       *[other] The choice is yours.
    }
season0-go-on = Go on
season0-next-step =
    { $step ->
        [surveillance] Next: surveillance takes its cover.
        [draw] Next: two player cards are drawn.
        [intensify] Next: the discarded threat cards are shuffled onto the deck.
        [escalation] Next: the second escalation.
       *[threat] Next: a threat card ({ $left } to go).
    }
season0-lesson =
    { $stage ->
        [neutralise] You are in Moscow, with four actions. It has three agents, and a fourth would cause an incident. Press Neutralise.
        [assemble] Objectives are done by teams. You hold five Soviet cards (stars), at a safehouse in a Soviet city. Press Team.
        [choose] Anyone can drive a team, from anywhere. Choose the red van, on the map or in the row of pieces.
        [drive] Now choose Novosibirsk, the city of objective 2. A team is active only in cities of its own side.
        [acquire] The team is in place. Press Acquire.
        [end] One objective is done. The eyes under Moscow would cost you cover, but its safehouse hides you. Press End turn.
        [done] Each turn ends with two cards for you, and more agents. The other target is one of the cities marked “?”; each European card that is drawn rules one out.
       *[other] This has left the guided turn. Press Undo to return to it, or just play on.
    }
season0-event-moment =
    { $line ->
        [pace] Wait for my events
        [call] Play an event?
        [now] Play an event first?
        [waiting] Waiting for a possible event: { $names }
        [always] While you hold an event, the table waits for you before every step.
        [days] The table waits for you where an event of yours could matter: at an escalation, and before an incident or lost cover.
        [epidemic] The table waits for you only at an escalation, if an event of yours could matter.
        [never] The table never waits for you. You can still play events while a player is taking actions.
       *[key] While you hold an event, the table stops where it could matter: for as long as you like at an escalation, and briefly before an incident or lost cover.
    }
season0-outlook =
    { $fate ->
        [incident] Its card comes up in this turn, and the city has no room left.
        [next] Its card comes up in this turn.
       *[risk] Its card can come up in this turn, and the city has no room left.
    }
season0-breaks-set = Leaves { $cards } of { $needed } for a team
season0-catches = Symptoms caught on the way: { $number }
season0-pile-name =
    { $pile ->
        [player-deck] Player cards
        [player-discard] Discards
        [threat-deck] Threat cards
       *[threat-discard] Threat discards
    }
season0-banner =
    { $kind ->
        [escalation] Escalation!
        [incident] Incident!
        [outbreak] Outbreak!
        [team] A new team
        [completed] Objective completed
       *[failed] Objective failed
    }
season0-escalation-part =
    { $part ->
        [threat-raised] The threat rises
        [escalation-struck] Three agents
       *[intensified] Reshuffle
    }
season0-recap-neutralised = neutralised in { NAME($city) }
season0-recap-placed = Agents:
season0-would-hold = You would have { $cards } of { $needed } for a team ({ NAME($side) }).
season0-would-lose-cover = Beginning your turn there costs { season0-cover-count }.
season0-completing =
    { $token ->
        [true] Spend a token, and you can complete an objective: { $verb }.
       *[false] You can complete an objective now: { $verb }.
    }
season0-put-out-warning = Ending the turn puts you out of the site.
season0-about-escort = { season0-about-travel-agent }
season0-about-collect = { season0-about-art-dealer }
season0-about-retrieve = { season0-about-archivist }
season0-about-purge = { season0-about-purges }
season0-about-carry = { season0-about-convoys }
season0-about-disinfect = { season0-about-virology }
season0-about-treatment = At a safehouse, an action rids you of one symptom.
season0-about-spend-token = One more action in this turn.
season0-about-change-alias = At a safehouse, an action opens your passport at another page.
season0-about-disrupt = It takes active teams in two of the trial’s cities, and there is no second try.
season0-passport-field =
    { $field ->
        [name] Name
        [occupation] Occupation
       *[cover] Cover
    }
season0-passport = Passport
season0-move-piece = Move:
season0-asks-trade = Will you trade your { NAME($other) } card for my { NAME($card) }?
season0-teams-wanted = Take a team to: { $cities }
