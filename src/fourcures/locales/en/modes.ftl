no-such-mode = this game has no { $mode ->
    [daily] daily deal
    [puzzles] puzzles
   *[race] races
}
mode-forbids = { $feature ->
    [hints] { $mode ->
        [race] a race has no hints
       *[other] the day’s first try has no hints
    }
    [odds] the odds are not shown in a race
    [bots] a bot cannot take a seat here
    [record] the record shows the cards to come, so it must wait until the end
    [rematch] this table has no rematch
    [review] { $mode ->
        [race] the review must wait until the race is over
       *[other] a puzzle has no review
    }
    [watching] only its own team can see this table until the race is over
   *[deleting] this table can be deleted only with its race
}
more-ways = More ways to play
mode-name = { $mode ->
    [daily] Daily deal
    [puzzles] Puzzles
   *[race] Race
}
mode-level = Epidemics: { $level }
mode-figure = { $figure ->
    [cures] Cures
    [turns] Turns
    [outbreaks] Outbreaks
    [full-cities] Full cities
   *[cubes] Cubes
}
daily-line = { $streak ->
    [0] Beat the bot
   *[other] Keep your streak: { $streak }
}
daily-line-done = Done · streak { $streak }
daily-about = One deal a day, the same for everyone. Our bot has won it without seeing a hidden card. Can you?
daily-rules = You play both roles, or share them with a friend. Your first try is the one that counts: it has undo and the odds, but no hints.
daily-play = Play today’s deal
daily-go-on = Go on with today’s deal
daily-practise = Practise this deal
daily-try = { $practice ->
    [true] Practice: this try does not count.
   *[false] This try counts, so it has no hints.
}
daily-comparison = { $outcome ->
    [ahead] You beat the bot!
    [level] You are level with the bot.
    [behind] You won, but the bot did better.
   *[lost] The bot found a way to win this one.
}
daily-you = You
daily-streak = Streak
daily-longest = Longest streak
daily-streak-hint = A day adds to your streak when you finish its first try, won or lost. The next deal comes at midnight.
daily-outcome = { $outcome ->
    [won] won
    [lost] lost
   *[unplayed] not played
}
daily-share = Copy your result
daily-share-score = { $who }: { $won ->
    [true] won in turn
   *[false] lost in turn
} { $turns } · outbreaks: { $outbreaks }
daily-copied = { $copied ->
    [true] Copied. It gives nothing of the deal away.
   *[false] Your result is selected. Copy it now.
}
daily-bots-game = The bot’s game
daily-your-days = Your streak
daily-not-yet = the deal of { $day } is not out yet; by the server’s clock today is { $today }
daily-bad-day = “{ $typed }” is not a date such as 2027-01-31
not-a-daily-deal = this table is not a daily deal
puzzles-line = { $solved ->
    [0] Find the move
   *[other] Solved: { $solved }
}
puzzles-about = Each has an answer that works whatever cards come, and the obvious move is never it. Luck will not help: you always get the worst cards.
puzzles-solved = Solved: { $solved } of { $all }
puzzles-all = All puzzles
puzzle-play = Play puzzle { $number }
puzzle-grade = { $grade ->
    [easy] Easy
    [medium] Medium
   *[hard] Hard
}
puzzle-mark = { $mark ->
    [solved] solved
   *[seen] solution seen
}
puzzle-solution = Solution
puzzle-solution-title = { $part ->
    [first] The solution:
   *[rest] And then:
}
puzzle-again = Try again
puzzle-next = Next puzzle
puzzle-more-help = Show the first move
puzzle-first-move = From the starting position, one answer begins:
puzzle-outcome = { $outcome ->
    [solved] Solved!
    [shown] That is how
   *[failed] Not this way
}
puzzle-holds = That works whatever the face-down cards are.
puzzle-off-course = you have left the solution; press Solution to see it from the start
no-such-puzzle = there is no puzzle “{ $id }”
classic-puzzle-goal = { $goal ->
    [turn] Win this turn
    [round] Win within the round
   *[outbreaks] Stop every outbreak
}
classic-puzzle-task = { $goal ->
    [turn] Have all four cures before this turn’s actions run out.
    [round] Have all four cures by the end of the next player’s actions, whatever is drawn.
   *[outbreaks] Reach the next turn with no outbreak, whatever is drawn.
}
classic-puzzle-failed = { $goal ->
    [turn] The actions are over, and a cure is still missing.
    [round] The round is over, and a cure is still missing. You cannot count on a lucky draw.
   *[outbreaks] That left room for an outbreak. In a puzzle, any card that can hurt you will come.
}
classic-puzzle-idea = { $idea ->
    [store] Look through the player discards. An event there can be used again.
    [forecast] Keep { NAME("forecast") } until after the draw. It can hold back some infection cards, but not the one that an epidemic strikes.
    [resilient-population] An epidemic may come. Keep { NAME("resilient-population") } until you see where it strikes.
    [one-quiet-night] { NAME("one-quiet-night") } stops the infections, but not an epidemic. Where could one strike?
    [airlift] { NAME("airlift") } costs no action, and can move any pawn. Whose, and when?
    [government-grant] { NAME("government-grant") } puts a station anywhere, for no action. A station is also a way to travel.
    [dispatch] The Dispatcher can move other pawns, and can send any pawn to another.
    [deploy] From a station, the Operations Expert can fly anywhere for any city card.
    [quarantine] The Quarantine Specialist shields every neighbouring city. Where should that pawn end up?
    [medic] The Medic clears a cured disease just by being there.
    [researcher] Any city card can leave the Researcher’s hand, in any city.
    [build] A new station is needed. The question is where, and who builds it.
    [share] A card must change hands. In which city can that happen in time?
    [charter] From a city whose card you hold, you can fly anywhere.
    [direct] Which card can you spare for a flight? It need not land where you are going.
    [shuttle] Every station is one action from every other.
   *[route] No trick is needed. Count the steps of each route, and the cards that it would cost.
}
race-line = { $open ->
    [true] Back to your race
   *[false] Team against team
}
race-about = Two to twelve teams of two get the same cards. Who finds the four cures first?
race-how = How a race works
race-rule = { $rule ->
    [same] Every team has its own board, with the same roles, hands, draws and infections. Events that change the infection deck are left out.
    [step] All teams take each turn together, on one clock. Actions that you have not used when it runs out are lost.
    [public] You see the others’ cures and outbreaks, but not their boards. There are no hints.
   *[winner] The first team with four cures wins; or, failing that, the last one left.
}
race-clock = Time for a turn
race-tournament = Tournaments play with six epidemics and 1:15. The first turn gets more time.
race-create = Set up a race
race-create-hint = against friends, bots or both
race-another = New race
race-per-turn = { $time } a turn
race-team = Team { $number }
race-new-team = New team
race-bot = Bot ({ $strength })
race-bot-team = Two bots
race-start = Start the race
race-start-hint = a bot takes any free seat in a team
race-too-few = A race needs at least two teams.
race-needs-teams = a race needs at least two teams
race-waits = The organiser will start the race. Your table then opens by itself.
race-turn = { $acting ->
    [true] Turn { $turn }: actions
   *[false] Turn { $turn }: cards
}
race-status = { $status ->
    [won] Four cures in turn { $turn }
    [out] Out in turn { $turn }
    [ready] Ready
   *[thinking] Thinking…
}
race-ready = Waiting for the other teams
race-ready-hint = The cards come when all are ready, or when time is up.
race-standings = Standings
race-page = The race’s page
race-your-table = Go to your table
race-goes-on = The places are given when every team has finished.
race-place = Place { $place }
race-winners = { $count ->
    [one] Team { $teams } wins.
   *[other] Teams { $teams } share the win.
}
race-ranking = Teams with four cures rank by how soon, and the others by how long they lasted. Ties go to more cures, fewer outbreaks, fewer cities with three cubes of a colour, and fewer cubes.
race-delete = Delete the race
race-delete-warning = The race and all its tables will be gone for everyone.
race-one-team = you already play in another team
no-such-race = there is no such race; it may have been deleted
too-many-races = the server is full: its limit of races is { $limit }
race-first = First place!
daily-me = Me
puzzle-after-the-cards = Then, when the cards have come:
puzzle-on-the-board = Show me on the board
