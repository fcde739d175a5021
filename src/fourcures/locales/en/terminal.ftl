## The command line.

file-unwritable = cannot write to { $path }: { $reason }
output-unwritable = cannot write to standard output: { $reason }
file-in-the-way = { $path } holds another game; choose an empty folder
replay-heading =
    { NAME($game) } for { $players } { $players ->
        [one] player
       *[other] players
    }, seed { $seed }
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
       *[device] Only this computer can reach it. For friends on your network, add --lan; for friends anywhere, --share.
    }
serve-stop = Every move is saved as it is played. Press Ctrl-C to stop.
serve-owner-only =
    { $where ->
        [link] Only you can start games, by the link that “fourcures owner-link” prints.
       *[here] Only you can start games, at this computer.
    } To let anyone, add --new-tables anyone.
share-or-public-url = --share gets an address of its own, so leave out either it or --public-url
push-service-malformed = --push-service must be like https://push.example.org, with no path; “{ $typed }” is not
cloudflared-missing =
    --share needs Cloudflare’s free program cloudflared, which is not installed. It needs no account. { $system ->
        [darwin] Install it with “brew install cloudflared”, or from
        [win32] Install it with “winget install --id Cloudflare.cloudflared” and open a new terminal, or get it from
       *[other] Install it from
    } { $url }
tunnel-opening = Asking Cloudflare for a public address…
tunnel-invite = To bring friends to a game, press “Play with friends” and send them its link.
tunnel-moved = The address has changed. Send friends the new one, and they can get their seats back.
tunnel-interrupted = The tunnel has lost its connection, and is reconnecting. Nothing is lost.
tunnel-back = The tunnel is back, at the same address.
tunnel-closed = The tunnel is closed; trying again in { $seconds } s. cloudflared said: { $reason }
no-data-here = no server has kept its games in { $folder }; name the right folder with --data
backup-in-the-way = { $file } exists and is not a backup, so it was left alone; choose another name
backup-done = Saved to { $file }. Keep it private: it holds the owner’s key.
restore-not-a-backup = { $file } is not a whole backup of Four Cures
restore-not-empty = { $url } already has games, so it was left alone; restore into an empty folder or database
restore-done = Restored. Serve it with --data { $folder }
copying-failed = the games could not be copied: { $reason }
tables-none = There are no unfinished tables.
port-in-use = port { $port } is in use; stop the program that has it, or choose another with --port
cannot-listen = cannot listen on { $host }, port { $port }: { $reason }
public-url = --public-url must be like https://games.example.org or https://example.org/games, with a path that is none of { $taken }; “{ $typed }” is not
database-url = --database must be like postgresql://user@host/name or sqlite:///path/to/file
database-needs-extra = PostgreSQL needs its driver: run with “uv run --extra postgres”, or install “.[postgres]” with pip
database-in-use = another Four Cures is already serving { $url }; use that one, or stop it first
database-unusable = cannot use the database { $url }: { $reason }
database-too-new = the database { $url } comes from a newer Four Cures; update this one
bot-compiling = Getting the bot ready (about a minute the first time)
bot-has-no-weights = this bot has no weights
not-weights = { $path } does not hold weights for this bot, as “fourcures train” writes them
checkpoint-damaged = { $path } is damaged; remove it to begin again, or choose another folder
checkpoint-of-another-course = { $path } was begun with another --start-from; repeat that, or choose another folder
advise-over = The game is over.
advise-chance = Chance to win: { $chance }
advise-epidemic = Chance of an epidemic: { $chance }
advise-escalation = Chance of an escalation: { $chance }
advise-incident = Chance of an incident: { $chance }
advise-threat = Chance of a threat in { NAME($city) }: { $chance }
advise-infection = Chance that { NAME($city) } is infected: { $chance }
train-playing = Training
train-term = { $games } games. Won, by difficulty: { $wins }. Error: { $error }. Dead units: { $dead }.
train-done = The weights are in { $path }. Play with them by adding --weights.
pace-out-of-range = --pace must be from { $least } to { $most } seconds
deals-playing = Playing
deals-done = { $days } daily deals are in { $path }.
puzzles-mining = Mining
puzzles-proving = Proving
puzzles-done = { $count } puzzles are in { $path }.
puzzles-proven = All { $count } puzzles are proven.
puzzle-unproven = puzzle { $id } does not hold
