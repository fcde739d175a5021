## Experiments, people's own bots, and the environments.

needs-extra = this needs { $library }: run with “uv run --extra { $extra }”, or install “.[{ $extra }]” with pip
run-resumed = Games already in { $path }: { $done }
run-stopped = Stopped after { $done } of { $games }.
run-kept = They are in { $path }; the same command goes on from there.
run-not-kept = With --csv FILE, a run can be resumed.
csv-not-ours = { $path } is not a CSV file of this game as --csv writes it; choose another file
csv-damaged = { $path }, line { $line }: this row is damaged; remove it, and its game is played again
csv-of-another-run = { $path }, line { $line }: this game is of another run ({ $setting } is “{ $found }”); repeat that command, or choose another file
workers-keep-dying = the worker processes keep dying; the machine may be short of memory, or the bot may be ending them
scheduler-missing = --scheduler needs an address, such as tcp://127.0.0.1:8786
scheduler-unreachable = cannot reach a Dask scheduler at { $address }: { $reason }
cluster-failed = the cluster at { $address } failed: { $reason }
scheduler-lacks-package = the scheduler at { $address } needs this version of Four Cures too; install it there, and start the scheduler again
worker-lacks-package = Four Cures is missing there, or differs from this computer's; install the same, and start the worker again
on-a-worker = on the worker { $address }: { $cause }
on-this-computer = on this computer: { $cause }
compare-same-bot = both bots are the same; name two, or give the first other --weights
compare-gap = { $bot } less { $rival }, in percentage points: { $points } (95% interval { $low } to { $high })
sweep-fixed-and-varied = --{ $name } is given too; either fix it or vary it
sweep-left-out = some mixes are left out: { $cause }
sweep-too-few = name at least { $players }, one for each player
sweep-needs-values = name the values to try, as in { $name }=1,2,4
sweep-roles = Teams with these roles less teams without, in percentage points:
sweep-points = { $points } (95% interval { $low } to { $high })
plot-format = the name of the plot { $path } must end with one of: { $formats }
plot-wins = Games won
plot-wins-unit = %, with its 95% interval
plot-losses = Games lost, by cause
plot-losses-unit = %
plot-roles = Teams with the role less teams without
plot-roles-unit = percentage points, with their 95% interval
plot-cause =
    { $result ->
        [lost-outbreaks] outbreaks
        [lost-cubes] no cubes left
        [lost-cards] no cards left
        [lost-time] no time left
        [lost-waste] waste
        [lost-objectives] objectives
        [lost-agents] no agents left
        [lost-incidents] incidents
       *[other] { $result }
    }
custom-bot-unloadable = cannot load the bot { $bot }: { $error }
custom-bot-not-a-bot = { $bot } is not a class with a method move(self, decision)
custom-bot-differs = the bot's code is not the code that this run began with; copy the present version of: { $modules }
custom-bot-parameters = the bot { $bot } cannot be made with these parameters: { $error }
bot-has-no-parameters = the bot { $bot } has no parameters
bot-parameter-malformed = write a bot's parameter as NAME=VALUE, and not as “{ $typed }”
custom-bot-crashed = the bot { $bot } crashed: { $error }
custom-bot-illegal = the bot's move “{ $move }” is illegal: { $cause }
custom-bot-not-a-seats-move = a bot may not name a chance result or a time, nor play for the clock
custom-bot-fault-in-run = game { $number } (dealt from the seed { $deal }), move { $move }: { $cause }. To see it again, run simulate with the same options and --seed { $seed } --only { $number }
custom-bot-fault-in-advice = with --seed { $seed }: { $cause }
env-masked = action { $action } is masked for { $seat }
env-not-an-action = an action is a whole number from 0 to { $most }, and “{ $typed }” is not
env-actions-shape = step takes one whole number for each game, { $games } in all
env-seeds = reset takes one seed, or one for each game, { $games } in all
env-reset-first = call reset first
env-not-a-seed = a seed is a whole number from 0 up, and “{ $typed }” is not
env-reset-mask = reset_mask takes one boolean for each game, { $games } in all
env-position-over = this game is already over
env-position-too-large = an observation has no room for this position, which has other players, or more cards in a hand, piles or pieces, than this environment's games can have
export-format = the name of the file { $path } must end with .npz
export-options-unwanted = --{ $name } cannot go with --from, since a record has its own options
export-other-game = this is a game of { $found }, and not of { $game }
export-other-layout = this game has other observations or actions than { $path }; export them separately
export-nothing = there are no records with a move to export
export-writing = Exporting
export-done = Wrote { $path }. Games: { $games }. Steps: { $steps }.
