## What Season 0's bot says. An aim is in the infinitive, so that it fits both a teammate's and a coach's sentence.

season0-intent = I mean to { $aims }.
season0-reason = Best now: { $aims }.
season0-aim-then = { $first }, and then { $second }
season0-aim =
    { $aim ->
        [agents] thin out the agents in { NAME($place) }, to head off an incident
        [cubes] push the disease back in { NAME($place) }, before it breaks out
        [cards] get cards into the hand that is collecting them
        [safehouse] open a safehouse in { NAME($place) }
        [team] assemble a team in { NAME($place) }
        [identify] identify the target, to learn which team it needs
        [alias] change to a more useful alias
        [checkpoint] close a road from { NAME($place) } before the trail spreads
        [treatment] get treated, to make room for cards
        [satellite] disable the satellite
        [objective] complete the objective in { NAME($place) }
        [gamble] acquire on a guess, since there may be no later chance
        [site] get further into the site in { NAME($place) }
        [tunnel] open a hatchway
        [approach] head for { NAME($place) }, ready for the next turn
        [mop-up] send a team to { NAME($place) }, which clears it at mop-up
        [position] bring a team to { NAME($place) }, for an objective
        [event] play { NAME($place) } while it does most good
        [discard] discard { NAME($place) }, which the objectives need least
        [listen] listen in first, since it is free
        [order] put the fullest cities last
        [choice] take the choice that costs least
       *[go-on] go on, since nothing more would help
    }

## The odds on the map

season0-escalation-odds = Escalation in this draw:
season0-incident-odds = Incident in this turn:
season0-odds-drawn = threat card
season0-odds-infection = infection card
season0-city-odds = Threat card in this turn: { $chance }
season0-city-infection-odds = Infection card: { $chance }
