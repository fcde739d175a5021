## Why a record, an option or a move cannot be read. These have no full stop: they are often parts of a longer line.

at-place = { $place }: { $cause }
at-move = move { $number } ({ $move }): { $cause }
at-line = line { $line }, column { $column }: { $cause }
file-unreadable = cannot read { $path }: { $reason }
file-empty = the file is empty
record-too-large = the record is over the limit of { $megabytes } MB
not-unicode = line { $line }: this is not UTF-8 or UTF-16 text; save the file as UTF-8
not-json-data = a record must be JSON data ({ $reason })
json-unexpected = this is not valid JSON at “{ $found }”; look there for a missing or extra comma, quote or bracket
file-cut-short = this file stops too early, as if it had been cut short in copying; use another copy of it
campaign-not-record = this file holds a campaign, not one game; on the start page, open it with “Import a campaign”
json-too-deep = the JSON is nested too deeply, or holds a number that is too long
format-too-new = format { $version } comes from a newer Four Cures, and this one reads up to { $known }
unknown-thing =
    { $kind ->
        [bot] unknown bot
        [box] unknown box
        [challenge] unknown challenge
        [card] unknown card
        [city] unknown city
        [colour] unknown colour
        [face] unknown face of a die
        [room] unknown room
        [supply] unknown supply
        [game] unknown game
        [key] unknown key
        [role] unknown role
        [seat] unknown seat
        [step] unknown step
        [verb] unknown move
        [occupation] unknown occupation
        [side] unknown side
        [region] unknown region
        [team] unknown team
        [upgrade] unknown upgrade
       *[other] unknown name
    } “{ $typed }”
unknown-name = { unknown-thing }; the nearest is “{ $nearest }”
unknown-name-two = { unknown-thing }; the nearest are “{ $nearest }” and “{ $other }”
unknown-name-among = { unknown-thing }; the choices are: { $choices }
several-names = “{ $typed }” is more than one name; in a list, each needs its own quotes: { $listed }
move-needs-seat = a move begins with its seat, as in “p1 { $typed }”
given-twice = “{ $typed }” is given twice
named-twice = { NAME($name) } is named twice
wrong-type =
    { $expected ->
        [boolean] this must be true or false
        [list] this must be a list, in [ ]
        [number] this must be a whole number
        [object] this must be a JSON object, in {"{"} {"}"}
        [text] this must be text, in quotes
       *[other] this is the wrong kind of value
    }
value-missing = this is required, and is missing
value-too-small = this must be at least { $limit }
value-too-large = this must be at most { $limit }
list-too-short =
    this list needs at least { $limit } { $limit ->
        [one] entry
       *[other] entries
    }
list-too-long =
    this list can have at most { $limit } { $limit ->
        [one] entry
       *[other] entries
    }
text-too-long = this can have at most { $limit } characters
not-a-choice = “{ $typed }” is not one of: { $choices }
player-count = a game has { $fewest } to { $most } players, and this names { $count }
list-contradicts-players =
    this names { $count } { $count ->
        [one] player,
       *[other] players,
    } but “players” is { $players }
contradicts-position = this contradicts the position, which has { $found }
no-such-seat = there is no seat { $seat } in a { $players }-player game
move-not-text = a move must be text, such as “p1 continue”
move-too-long = a move can have at most { $limit } characters
move-incomplete = a move needs a seat and a verb, such as “p1 continue”
move-usage = the move is incomplete; write it as “{ $usage }”
move-extra-words = “{ $typed }” does not belong in this move; write it as “{ $usage }”
chance-missing = nothing follows the “=”
chance-unwanted = this move shuffles and reveals nothing, so nothing can follow “=”
time-unwanted = this game has no clock, so a move cannot have “@”
undo-nothing = there is no move to undo
undo-revealed = the last move revealed or shuffled something, so it cannot be undone
unexpected-name = “{ $typed }” does not belong here
time-malformed = “{ $typed }” is not a number of seconds, such as 87.5
time-runs-back = only { $sand } seconds of sand were left, so this cannot be played at { $seconds }
too-many-unknown =
    there are more “?” than the { $number } { $number ->
        [one] card that is
       *[other] cards that are
    } named nowhere else
