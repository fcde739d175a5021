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
serve-ready = Four Cures is at { $url }
serve-reach =
    { $who ->
        [public] Friends can reach it at { $url }
        [network] Friends on your network can reach it at { $url }
       *[device] Only this computer can reach it. For friends on your network, add --lan.
    }
serve-stop = Every move is saved as it is played. Press Ctrl-C to stop.
tables-none = There are no unfinished tables.
port-in-use = port { $port } is in use; stop the program that has it, or choose another with --port
cannot-listen = cannot listen on { $host }, port { $port }: { $reason }
public-url = --public-url must be like https://games.example.org, with no path, and “{ $typed }” is not
database-url = --database must be like postgresql://user@host/name or sqlite:///path/to/file
database-needs-extra = PostgreSQL needs its driver: run with “uv run --extra postgres”, or install “.[postgres]” with pip
database-in-use = another Four Cures is already serving { $url }; use that one, or stop it first
database-unusable = cannot use the database { $url }: { $reason }
database-too-new = the database { $url } comes from a newer Four Cures; update this one
