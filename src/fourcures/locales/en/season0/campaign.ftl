## Why a step of the campaign cannot be taken.

season0-why-campaign-contradicted = this does not fit the rest of the campaign
season0-why-nothing-sealed = there is nothing to open now
season0-why-open-first = there is something to open first
season0-why-not-at-this-step = this is not done at this step of the campaign
season0-why-no-such-character = there is no character { $number }
season0-why-side-not-yet = an alias of that side ({ NAME($side) }) cannot be made yet
season0-why-alias-made = this character has an alias of that side already ({ NAME($side) })
season0-why-alias-needs-a-name = an alias needs a name
season0-why-aliases-to-make = { $name } has an alias still to make
season0-why-fund-events = choose exactly { $number } of the events that you have unlocked
season0-why-already-dealt = the cards have been dealt already
season0-why-a-character-a-hand = choose one character for each hand that was dealt: { $number } in all
season0-why-too-few-events = so far there are events for a funding of { $number } at most
season0-why-not-for-sale = “{ NAME($thing) }” is not on sale
season0-why-over-budget = this costs { $cost }, and the budget has { $budget } left
season0-why-wrong-city-for = “{ NAME($thing) }” needs a city that suits it, or none if it has no city
season0-why-no-room-for-asset = an asset goes on an alias that exists, is not burned, and has a free slot
season0-why-another-game = this is not the game that the campaign is waiting for
## The campaign's page.

season0-campaign-title = Nightjar: a year in twelve files
season0-campaign-tagline = Twelve months that remember: passports, sealed boxes, and a story of our own. Play the prologue first.
season0-campaign-about = From January to December 1962, in 12 to 24 games. New rules arrive one at a time, and what you win or lose stays on the map. Each evening, two to four of your characters play; bots count.
season0-campaign-notice = This is not the story in the box. Its people, plot and objectives are our own, and it spoils none of the publisher’s. It does use the rules that the box’s stickers add.
season0-calendar = Calendar
season0-funding = Funding { $funding }
season0-second-try = Second try
season0-year-over = The year is over
season0-in-play = This month’s game is on the table.
season0-recap = Where we left off
season0-protocols = Protocols
season0-newest-rules = The newest rules: { NAME($part) }
season0-what-lasts = What lasts
season0-drawer =
    { $drawer ->
        [passports] Passports
        [world] The world
        [archive] Archive
       *[rules] Rules
    }
season0-secret = Top secret
season0-sealed-kind =
    { $kind ->
        [debrief] Debrief
        [operation] Operations card
        [door] Dossier
        [box] Sealed box
        [protocol] Protocol
        [ending] The ending
       *[story] Story card
    }
season0-open =
    { $kind ->
        [debrief] Read the debrief
        [operation] Turn the operations card
        [door] Open the dossier’s door
        [box] Open the box
        [protocol] Activate the protocol
       *[story] Draw the story card
    }
season0-change =
    { $change ->
        [parts] New rules: { $things }
        [events] Events that can now be funded:
        [sides] Each character makes a new alias: { $things }.
        [specialisations] Every alias gains its side’s specialisation.
        [upgrades] On sale after each game: { $things }.
        [restrict] A restriction comes into force:
        [lift] No longer in force: { $things }.
        [control_centres] Control centres: { $things }.
        [watch] One more surveillance: { $things }.
        [expose] Now exposed: { $things }.
        [intensify] Every exposed city’s starting intensity rises by { $number }.
        [teams] Every game begins with a team here: { $things }.
        [action_tokens] Each player begins every game with { $number } more { $number ->
                [one] action token
               *[other] action tokens
            }.
        [extra_cards] Each player begins every game with { $number } more { $number ->
                [one] card
               *[other] cards
            }.
       *[budget] The next budget has { $number } more.
    }
season0-for-good = This choice is permanent
season0-new-character = A new character
season0-new-alias =
    { $side ->
        [allied] Make an Allied alias
        [neutral] Make a Neutral alias
       *[soviet] Make a Soviet alias
    }
season0-look =
    { $part ->
        [skin] Skin
        [hair] Hair
        [colour] Hair colour
        [eyes] Eyes
        [face] Face
       *[clothes] Clothes
    }
season0-any-face = Another face
season0-alias-name = The name in the passport
season0-alias-incomplete = Type a name, and choose an occupation.
season0-issue-passport = Stamp the passport
season0-confirm-alias = { $name }, { $occupation }. The name, the face and the occupation stay for the whole campaign.
season0-who-plays = Who plays tonight
season0-holder =
    { $holder ->
        [here] This device
        [friend] By link
        [elsewhere] Elsewhere
        [bot] Bot
       *[absent] Absent
    }
season0-starts-at = { NAME($city) } (starting intensity { $intensity })
season0-too-few-characters = A game needs two to four characters.
season0-unready = An alias is still to be made for: { $names }.
season0-funded-events = Funded events
season0-events-chosen = Chosen: { $chosen } of the { $funded } that your funding pays for.
season0-all-funded = Your funding pays for every event that you have so far.
season0-what-they-do = What they do
season0-set-up-game = Set up the game
season0-deal = Deal the cards
season0-first-agents = The first agents
season0-dealt-hands = The hands
season0-dealt-hands-hint = Give each hand a character. Turns follow this order; who begins is drawn once the aliases are chosen.
season0-hand-goes-to = Hand { $number } goes to
season0-adjust-funding = Adjust the funding
season0-adjust-funding-about = If a misplayed rule made the last game too hard, raise the funding of the next one. If it made it too easy, lower it.
season0-confirm-game = Playing: { $names }. Once it is dealt, this game counts, however it goes.
season0-step =
    { $step ->
        [objectives] Objectives
        [cities] Cities
        [story] Story
        [game-end] Game-end area
        [budget] Budget
       *[clean-up] Clean-up
    }
season0-report =
    { $line ->
        [success] A success. Clearly you need less help: funding is now { $funding }.
        [adequate] Adequate: one objective was missed. Funding is now { $funding }.
        [failure] A failure. Funding is now { $funding }.
        [again] The first reports were too gloomy: there is still time for a second try at this month. What you completed stays completed.
        [onward] The month is over.
        [watched] The incidents drew attention. One more surveillance, for good: { $cities }.
        [unwatched] No city gains surveillance.
        [contaminated] Contaminated by outbreaks, for good: { $cities }.
        [no-story] The story deck has nothing more for now.
        [set-aside] Threat cards that go back to the deck: { $cards }.
        [exposed] Newly exposed, with an infection card each: { $cities }.
       *[cleared] The board is cleared. Only the stickers stay.
    }
season0-budget = Budget: { $budget }
season0-budget-hint = One for each character who played, one more for a success, and any rewards. What is not spent is lost.
season0-buy = Buy for { $cost }
season0-for-alias = For which alias
season0-confirm-unspent = What you do not spend is lost. Still unspent: { $budget }.
season0-cannot-buy =
    { $why ->
        [sold] Sold out.
        [dear] Too dear for now.
        [no-city] No city qualifies.
       *[no-room] No alias has a free slot.
    }
name-safehouse = Permanent safehouse
season0-about-safehouse = A safehouse that stood at the end of this game stands at the start of every game.
name-counter-surveillance = Counter-surveillance
season0-about-counter-surveillance = A city has one surveillance less, for good.
season0-score =
    { $line ->
        [success] Months of success
        [adequate] Adequate months
        [failure] Months of failure
        [second-tries] Second tries
        [safehouses] Permanent safehouses bought
        [surveillance] Change in surveillance
        [exposed] Exposed cities
        [contaminated] Contaminated cities
        [burned] Burned aliases
        [count] Number
        [points] Points
       *[total] Final score
    }
