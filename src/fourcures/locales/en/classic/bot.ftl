## What a plan is for: an intent for a teammate to say, a reason for a coach. A goal is an infinitive phrase.
## WHO($seat) is “you” for the one person who reads it from that seat.

classic-intent =
    { $where ->
        [here] I am going to { $goal }.
       *[away] Heading to { NAME($city) } to { $goal }.
    }
classic-reason =
    { $where ->
        [here] Time to { $goal }.
       *[away] Go to { NAME($city) } to { $goal }.
    }
classic-next-aim =
    { $where ->
        [here] Next: { $goal }.
       *[away] Then on to { NAME($city) } to { $goal }.
    }
classic-two-aims = { $first } { $second }

classic-goal-cure = discover the { NAME($colour) } cure
classic-goal-give =
    give { WHO($seat) ->
        [you] you
       *[other] { SEAT($seat) }
    } { $which ->
        [this] that card
        [several] some cards
       *[other] the { NAME($card) } card
    }
classic-goal-take =
    take { $which ->
        [several] some cards
       *[other] the { NAME($card) } card
    } from { WHO($seat) ->
        [you] you
       *[other] { SEAT($seat) }
    }
classic-goal-rescue = treat the city before it breaks out
classic-goal-treat = treat the { NAME($colour) } disease
classic-goal-build = build a research station
classic-goal-forecast = play Forecast and put off the worst infections
classic-goal-one-quiet-night = play One Quiet Night, since these infections could hurt
classic-goal-order = put the safest cities on top
classic-goal-store = take { NAME($card) } back for a second use
classic-goal-government-grant = open a station in { NAME($card) } with Government Grant
classic-goal-resilient-population = take the infection card of { NAME($card) } out of the game
classic-goal-discard = give up { NAME($card) }, the card least needed
classic-goal-take-airlift = take the Airlift to { NAME($city) }
classic-goal-airlift =
    airlift { WHO($seat) ->
        [you] you
       *[other] { SEAT($seat) }
    } to { NAME($city) }
classic-goal-dispatch =
    move { WHO($seat) ->
        [you] you
       *[other] { SEAT($seat) }
    } to { NAME($city) }
classic-goal-await-cure = be at a station with the cards for the { NAME($colour) } cure
classic-goal-near-station = bring the cards for the { NAME($colour) } cure nearer a station
classic-goal-offer =
    wait with that card for { WHO($seat) ->
        [you] you
       *[other] { SEAT($seat) }
    }
classic-goal-await-card =
    wait for { WHO($seat) ->
        [you] you
       *[other] { SEAT($seat) }
    } to bring that card
classic-goal-meet =
    be near { WHO($seat) ->
        [you] you
       *[other] { SEAT($seat) }
    } for sharing cards
classic-goal-guard = keep new cubes out of the cities around
classic-goal-sweep = keep a cured disease away
classic-goal-await-treating = be ready to treat next turn
classic-goal-near-trouble = be close to the cubes in { NAME($city) }
classic-goal-be-placed = be better placed for the next turn
classic-goal-look-at-cards = see to the cards
classic-goal-draw = stay put and draw the cards
classic-goal-go-on = go on without playing an event

classic-goal-relieve = fight the disease in { NAME($city) } from here
classic-goal-quarantine = put { NAME($city) } in quarantine
classic-goal-recover = take the { NAME($card) } card back from the discard pile
classic-goal-sample = take a { NAME($colour) } sample
classic-goal-release = return a { NAME($colour) } sample to the supply
classic-goal-respond = rush to the epidemic in { NAME($city) } and treat it
classic-goal-plan-draws = put the next player cards in the best order
classic-goal-dismiss = discard the infection card { NAME($card) } without effect
classic-goal-resolve = resolve { NAME($card) } first
classic-goal-cdc-draws = have the CDC draw a card
classic-goal-cdc-waits = leave the CDC’s action unused
classic-goal-exchange = trade the { NAME($card) } card for the CDC’s { NAME($other) } card
classic-goal-reassign = become the { NAME($role) }
classic-goal-event =
    play { NAME($event) } { $event ->
        [borrowed-time] for two more actions
        [commercial-travel-ban] and slow the infections for a round
        [mobile-hospital] and clear cubes along the way
        [new-assignment] and bring in the { NAME($thing) }
        [rapid-vaccine-deployment] and put the new cure to use
        [re-examined-research] and get the { NAME($thing) } card back
        [remote-treatment] and relieve { NAME($thing) }
        [special-orders] and move another pawn
        [improved-sanitation] and treat more cubes at a time
        [infection-zone-ban] against a chain of outbreaks
        [sequencing-breakthrough] and cure with a card less
        [advance-team] against the next outbreak
        [emergency-conference] and bring pawns together
        [emergency-response] and treat the epidemic at once
        [infection-rumor] and escape one infection
        [local-initiative] and put { NAME($thing) } in quarantine
        [resource-planning] and choose the order of the next cards
       *[sample-delivery] and pass the { NAME($thing) } card
    }

## A plan's steps, and what a bot asks on a person's turn.

classic-step-paying = { $way }, paying { NAME($card) }
classic-step-dispatched = { SEAT($seat) }: { $way }
classic-step =
    { $verb ->
        [treat] treat { NAME($thing) }
        [build] build a station
        [give] give { NAME($thing) } to { SEAT($other) }
        [take] take { NAME($thing) } from { SEAT($other) }
        [cure] cure { NAME($thing) }
        [store] store { NAME($thing) }
        [discard] { SEAT($seat) } discards { NAME($thing) }
        [airlift] airlift { SEAT($other) } to { NAME($thing) }
        [government-grant] { NAME($verb) }: { NAME($thing) }
        [resilient-population] { NAME($verb) }: { NAME($thing) }
        [continue] do nothing, and go on
        [done] stop there
       *[other] play { NAME($verb) }
    }
classic-asks-grant = Shall I play Government Grant for a station in { NAME($city) }?
classic-asks-airlift =
    May I airlift { WHO($seat) ->
        [you] you
       *[other] { SEAT($seat) }
    } to { NAME($city) }?

## The odds layer, and the decks of the box.

classic-epidemic-odds = Epidemic in this draw:
classic-odds-when = In this turn:
classic-odds-drawn = card drawn
classic-odds-breaking = outbreak
classic-city-odds = Drawn in this turn: { $drawn }. Outbreak: { $outbreak }.
classic-deck =
    { $deck ->
        [player] Player cards
        [colour] The strain
        [role] Roles
       *[infection] Infection cards
    }
