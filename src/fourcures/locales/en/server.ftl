page-description = An unofficial, free table for the Pandemic board game. Play on one device, or with friends by link.
page-noscript = Four Cures needs JavaScript. Please turn it on for this page.
page-old-browser = This browser is too old for Four Cures. Please update it, or use another: Chrome or Edge 111, Firefox 121, Safari or iOS 16.2, or any later version.
offline-unreachable = The server is not answering. Your games are saved on it.
offline-moved = If the host has sent a new link, open that one.
offline-retry = Try again
offline-handing-over = Fetching your seats…
push-title =
    { $call ->
        [answer] A player asks you
        [event] Play an event?
        [start] Everyone is seated: start the game
        [over] The game is over
       *[turn] Your turn
    }

## Why a table says no.

no-such-route = there is nothing at this address
no-such-table = there is no such table; it may have been deleted
unknown-host = this server does not answer to “{ $host }”; if that is its address, start it with --public-url
foreign-origin = pages from { $origin } may not use this server; if that is its address, start it with --public-url
too-fast = too fast: the limit is { $limit } a second, so wait a moment
too-slow = nothing arrived within { $seconds } seconds
message-too-large = the message is over the limit of { $kilobytes } KB
too-many-tables = this server is at its limit of { $limit } tables; delete some old ones
too-many-connections = there is no room for another connection; the limit is { $limit }
log-full = this table’s log is at its limit of { $limit } entries, so only moves can be added
record-too-long = that record has { $moves } moves, and a table takes at most { $limit }
disk-full = the server’s disk is full, so that was not saved and the table is as it was
storage-failed = the server cannot use its database, so that was not saved and the table is as it was
needs-token = this needs the token of a seat at this table
needs-a-seat = only a seated player can do that
needs-invitation = only those with the invitation link can do that
not-your-seat = { SEAT($seat) } is not your seat
host-only = only the host can do that
owner-only = only whoever runs the server can do that
owner-starts-games = on this server only its owner starts games; ask them for an invitation
stale-version = the table changed just before that arrived; look again
not-started = the game has not started yet
already-started = the game has already started
game-is-over = the game is over
not-over = the game is not over yet
table-decides-chance = the table shuffles and keeps time itself, so a move cannot have “=” or “@”
reveal-ends-moves = a move that reveals something must be the last of those sent together
request-ends-moves = a request for a card must be the last of the moves sent together
pick-a-card = pick which card to give
no-card-to-give = you have no such card to give
undo-step = the table has gone on to the next step, and that cannot be undone
request-pending = another request is waiting for an answer
request-lapsed = that request is no longer open
not-asked = that request is not for you to answer
nothing-to-pass = the table is not waiting for events
seat-taken = someone has just taken that seat
seat-in-use = { SEAT($seat) } may still be here; nudge them, and hand the seat on if they do not answer
no-need-to-ask = that seat is open, or already yours
too-many-claims = too many people are asking for seats; the limit is { $limit }
nobody-to-nudge = there is no other player to nudge there
already-reminded = { SEAT($seat) } has had a reminder within the last hour
not-over-days = this game cannot be played over days
only-over-days = that is only for a game over days
password-too-short = a password needs at least { $least } characters
seat-has-no-password = that seat has no password; ask for it instead
wrong-password = that is not this seat’s password
too-many-guesses = too many wrong passwords; wait { $minutes } min, or ask for the seat
no-public-address = this server has no public address
push-service-unknown = this server does not know your browser’s notification service; its owner can add it with --push-service
seat-in-the-way = someone sits in a seat that would go; open it first
seats-open = every seat needs a player first

## What a table tells everyone.

declined = { SEAT($seat) } said no.
declined-in-absence = { SEAT($seat) } is away, so the answer is no.
claim-declined = The request for seat { $number } was turned down.
note-record-taken = The host downloaded the record, which shows the decks.
note-seat-taken = Seat { $number } has a new player. { $name }
note-seat-opened = Seat { $number } is open.
note-seat-back = Seat { $number } has its player back. { $name }
note-seat-renamed = Seat { $number } has a new name. It was { $was }.
note-consent-on = The table now asks before moving another’s pawn or card.
note-consent-off = The table no longer asks before moving another’s pawn or card.
note-over-days = The game now goes on over days.
note-one-sitting = The game now goes on in one sitting.
note-seat-bot = A bot now plays seat { $number }.
note-corrected = Corrected: { NAME($card) } in place of { NAME($was) }.
note-first-corrected = Corrected: { SEAT($seat) } goes first.
note-bot-failed = The bot has run into trouble, and will try again. You can take its seat under Invite.
undo-bot = a bot’s own moves cannot be taken back
bots-busy = the bot is at its limit of { $limit } waiting questions; try again in a moment
bot-stopped = the bot’s process stopped; try again
no-odds = this game has no odds to show
not-a-box = this table deals its own cards
no-box = this game cannot be followed beside its box
box-needs-cards = this table follows a cardboard game, so the cards that are drawn must be named
box-has-no-bots = a table that follows a cardboard game seats no bots; ask for a hint instead
box-has-no-rematch = for another cardboard game, enter its set-up on the start page
box-no-such-card = no card was entered there
box-later-move = that does not fit what was entered later: { $cause }
box-instead-of = { $prompt } ({ NAME($card) } no longer fits here)
no-timer = this game has no running timer
cannot-resume-without = { SEAT($seat) } is away and cannot move; wait, or hand the seat on first
sand-runs-by-itself = the sand can be let out early only in practice
no-hints-on-the-clock = hints are for practice games, off the clock
table-keeps-time = only the table lets the sand run out
hint-would-show-a-hand = hands are hidden, so a hint is only for the player who must decide
