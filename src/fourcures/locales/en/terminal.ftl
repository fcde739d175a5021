## The command line.

file-unwritable = cannot write to { $path }: { $reason }
file-in-the-way = { $path } holds another game; choose an empty folder
replay-heading = { NAME($game) } for { $players } players, seed { $seed }
replay-result = Result: { $result }
replay-unfinished = The game is not over. Legal moves now: { $moves }
simulate-seed = Seed: { $seed }
simulate-compiling = Getting the engine ready (about half a minute the first time)
simulate-playing = Playing
simulate-wins = Won { $wins } of { $games }: { $rate } (95% interval { $low } to { $high })
simulate-cost = Moves: { $moves }. CPU time: { $seconds } s.
