## Season 0's rules, in our own words. Each line of a message is a paragraph.

season0-topic =
    { $topic ->
        [keys] Keys
        [goal] The goal
        [turn] A turn
        [actions] Actions
        [teams] Sides and teams
        [targets] Targets
        [cover] Surveillance and cover
        [threats] Agents, incidents, escalations
        [rulings] Our rulings
        [parts] What later missions add
        [temporary] Temporary aliases
       *[key] On the map
    }
season0-our-rulings = Our rulings:
season0-rules-goal-text = Complete every objective, together. The game ends when no objective is open, or when the player deck, the agents or the incident tokens run out. All completed is a success, one missed is adequate, and more, or the only one, is a failure.
season0-rules-turn-text =
    Surveillance takes its cover; you take four actions; active teams clear their cities of agents; you draw two cards; and threat cards add agents.
    A hand holds seven cards. Anyone can play an event at any time, for no action, but not between a card being drawn and being resolved, so not between two escalations either. It must be able to have its effect.
season0-rules-actions-text =
    Drive along a link. Fly to an Allied city by showing its card, or to a Neutral one by spending it. Spend your own city’s card to fly anywhere, or to build a safehouse there.
    Neutralise an agent in your city. Give or take your city’s card, with a player who is there too.
    Assemble a team, drive a team, identify a target, or acquire one.
season0-rules-teams-text = Every city is Allied, Neutral or Soviet. At a safehouse, five cards of that city’s side make a team of the side. Anyone can drive any team, one link an action. It is active only in cities of its own side.
season0-rules-targets-text =
    With an active team in an objective’s city, one action acquires the target.
    An unknown target is a card of its region, taken out before the deal, so each card of that region that you see rules a city out. At a safehouse in the region, three of its cards identify the target. You can also acquire on a guess, with teams in one or more possible cities; a miss fails the objective.
season0-rules-cover-text = Beginning a turn in a city costs one cover for each of its eyes, unless it has a safehouse. A temporary alias has no cover, and discards a card for each.
season0-rules-threats-text =
    A city holds three agents. A fourth is an incident: the city takes a token, whoever is there without a safehouse loses a cover, and the bottom threat card is turned for its effect. That can add agents where tokens lie, close a safehouse, cost cover in two regions, or send watched teams back to Washington. The card then leaves the game.
    An escalation raises the threat, puts three agents in the bottom card’s city, and shuffles the discarded threat cards back on top.
season0-rules-rulings-text = An escalation fills its city to three, with one incident if any agent was there. With no threat card left, none is turned. The player whose turn it is chooses which safehouse is lost. Acquiring names one objective, and needs an active team in a possible city. An escorted piece enters each city on its way.
season0-rules-aliases =
    A passport has up to three aliases, one a side. Only the open page’s occupation, specialisation, assets and liabilities count. At a safehouse, an action turns to another page; your cards and tokens stay.
    Losing cover scratches off the next space. Under it is nothing, a discard, a liability, or the burn. A burned alias is gone: you discard your hand, lose your actions, return to Washington, and play on with a temporary alias.
season0-rulings-aliases = A burn puts the whole passport away for that game, and cancels cover still to be lost. An Allied alias’s liabilities are about Soviet cities, a Soviet one’s about Allied, and a Neutral one’s about Neutral. A sticker that is on a passport at the table is not offered again. A convoy follows the player’s own move only. Once a turn holds for all assets of a kind together. For liabilities and restrictions, a Clean Sweep is neutralising and escorting a team is driving it, but the Art Dealer and the Postmaster make no transfer. What stops one player’s transfers also stops others’ with that player.
season0-rules-action-tokens = During your actions, each token that you spend buys one more. After mop-up you keep at most three.
season0-rulings-action-tokens = Tokens come from the set-up, the Reporter and Overtime. The supply has twelve.
season0-rules-restrictions = Each restriction hampers one action, for everyone, for the whole game. Those in force are listed above the map.
season0-rulings-restrictions = The ten cards are ours. An extra card for a safehouse is any city card; for a team or a target, one more of the same kind.
season0-rules-trials = A trial runs in three or four cities. One action disrupts it in each of them that has an active team. The others are exposed: each gets an infection card, and a starting intensity for later games.
season0-rulings-trials = Disrupting is done once, and completes the objective if it reached two cities. If the game ends first, all are exposed. A city exposed twice keeps one card, and the higher intensity.
season0-rules-disease =
    Exposed cities begin with cubes, and their infection cards among the discarded threats. Each such card adds a cube. A fourth is an outbreak: the city takes a token, and each neighbour a cube, which can start a chain. No city breaks out twice for one card. The game ends if cubes or tokens run out.
    Entering a city gives a symptom if it has cubes, and another if it is contaminated. At a safehouse, an action returns one. After a game, each city that broke out is contaminated.
season0-rulings-disease = Symptoms count towards the hand limit and cannot be discarded, even in a burn; symptoms alone may exceed it. With none left, none is taken. Teams remove no cubes. In an escalation an infection card fills its city to three; in an incident it has no effect. Contamination never runs out.
season0-rules-pursuit =
    After each escalation’s shuffle, the trail spreads from every pursuit token to each neighbouring city, unless a checkpoint closes the road or an active team is there. The objective fails if it reaches a Soviet city, or needs a thirteenth token.
    An active team that enters a city, however it came, removes its token. Remove the last to win. An action and a card of your city’s side put a checkpoint on a road from it.
season0-rulings-pursuit = A city holds one token. When the objective ends, the tokens leave the board.
season0-rules-infiltration =
    In an alias of its city’s side, an action takes you into a site’s entrance, or out of it. Entering a room turns up the security tokens around it. An action takes you to the next room, if your cards show every token on the way; you keep the cards. Inside you are in no city, and can do nothing else. At mop-up you are put out.
    A hatchway is shut until an action, and cards whose digits total 10 or more, make it a tunnel for good. Any city card passes a tunnel. Entering an unknown area reveals it.
season0-rulings-infiltration = One card may match several tokens. The goal room takes an action and its cards. Tokens and events can be used inside. Leaving the site, or being put out, is not entering the city. A temporary alias counts as Allied. An event can take a pawn out, to the site’s own city too.
season0-rules-satellites = Each region with a control centre has a satellite card, low in the player deck. Once it is drawn, every city there has one more surveillance. At a control centre with a bug, an action disables that region’s satellite for the game.
season0-rulings-satellites = Surveillance stays at three at most. Acquiring a target in a centre’s city plants the bug. A satellite can be disabled only once it is up.
season0-rules-keys-text = X neutralises, S transfers, B builds a safehouse, T assembles a team, I identifies, A acquires, E opens events and other actions, and N ends the turn. U takes back a move or a route, and Shift+U all that it can. H gives a hint. On the map use the arrows and Enter; Esc skips or cancels.
