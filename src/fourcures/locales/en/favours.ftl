## Asking a bot for a favour. A goal is in the infinitive.

favour-ask = Ask
favour-ask-bot = Ask a bot
favour-title = Ask { SEAT($seat) } to…
favour-kind =
    { $kind ->
        [go] Go to a city
        [treat]
            { $game ->
                [season0] Clear a city of agents
               *[other] Treat a city
            }
        [build]
            { $game ->
                [season0] Open a safehouse
               *[other] Build a station
            }
        [meet] Meet to pass a card
        [collect] Collect
       *[keep] Keep a card
    }
favour-pick =
    { $kind ->
        [meet] Choose the city whose card is to be passed
       *[other] Choose the city for { SEAT($seat) }
    }
favour-goal =
    { $kind ->
        [go] go to { NAME($about) }
        [treat]
            { $game ->
                [season0] clear { NAME($about) } of agents
               *[other] treat { NAME($about) }
            }
        [build]
            { $game ->
                [season0] open a safehouse in { NAME($about) }
               *[other] build a station in { NAME($about) }
            }
        [meet] meet in { NAME($about) } to pass its card
        [collect] collect { NAME($about) } cards
       *[keep] keep the card { NAME($about) }
    }
favour-withdraw = Never mind
favour-show-plan = Show its next turn on the map
favour-next-turn = { SEAT($seat) }’s next turn, as things stand
favour-no-plan-now = It can tell once this step is over.
favour-reply = { SEAT($seat) }: { $line }
favour-accepted = All right, I will { $goal }.
favour-intent = As you asked, I mean to { $goal }.
favour-with-price = { $line } { $price }
favour-costs-points = That lowers our chance to win by about { $points } pts.
favour-costs-actions =
    That sets us back by about { $actions ->
        [one] an action
       *[other] { $actions } actions
    }.
favour-needless =
    { $kind ->
        [go] I am in { NAME($about) } already.
        [treat] There is nothing to clear in { NAME($about) }.
        [build] There is one in { NAME($about) } already.
        [meet] The card { NAME($about) } has been passed already.
       *[collect] We need no more of those cards.
    }
favour-lacks-card =
    { $kind ->
        [meet] I cannot { $goal }: neither of us holds it.
       *[other] I cannot { $goal }: I do not hold that card.
    }
favour-cannot-build = I cannot { $goal }: my role does not build.
favour-needs-bot = { SEAT($seat) } is not a bot
favour-not-in-game = this game’s bots take no requests
favour-would-show-a-hand = with hidden hands, the bot’s answer would show its cards
