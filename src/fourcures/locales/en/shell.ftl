## Everywhere

cancel = Cancel
close = Close
done = Done
got-it = Got it
language = Language
start-page = Start page
how-to-play = How to play
server-unreachable = The server cannot be reached. Check that it is still running.
unofficial = Four Cures is an unofficial fan project. Pandemic was designed by Matt Leacock and is a trademark of its publisher, Z-Man Games. Map data: Natural Earth and GeoNames (CC BY 4.0).
licences = Licences

## The start page

named-mixes = Ready-made mixes
own-mix = Your own mix.
more-options = More options
seed = Seed
seed-fresh = A fresh one
seed-hint = The same number and options deal the same game on this device.
play-now = Play now
play-now-hint =
    { $bots ->
        [0] everyone on this device
        [one] beside a bot
       *[other] beside { $bots } bots
    }
play-with-friends = Play with friends
play-with-friends-hint = they join by link
open-record = Open a record
cannot-open = { $file } cannot be opened
cannot-start = The game cannot be started
resume = Resume a game
in-lobby = Waiting in the lobby
remove = Remove
remove-game = Remove this game
remove-for-everyone = The game will be deleted for everyone at its table. This cannot be undone.
remove-from-device = This device will forget the game and your seat in it. The others can play on.

## The lobby and seats

lobby-title = A table for { NAME($game) }
players = Players
seats = Seats
options = The game
options-by-host = The game, as the host has set it
start-game = Start the game
seats-left =
    { $open ->
        [one] One seat is still open.
       *[other] { $open } seats are still open.
    } One device can take several.
all-seated =
    { $host ->
        [true] Everyone is seated.
       *[other] Everyone is seated. Waiting for the host to start.
    }
seat-number = Seat { $number }
seat-waits = Waiting for a player
no-name = No name given
presence =
    { $status ->
        [mine] you
        [bot] bot
        [here] online
        [away] offline
        [idle] not answering
       *[open] open seat
    }
your-name = Your name
name-for = Name for { $title }
sit-here = Sit here
stand-up = Stand up
offer-seat = Offer to a friend
open-seat = Free this seat
take-over = Take over
take-back = Take my seat back
ask-for-seat = This is my seat
claim-waits =
    { $anyone ->
        [true] You have asked for the seat. Any player can let you in.
       *[other] You have asked for the seat. No player is here now, so the first to come will be asked.
    }
claims-seat = { $name } asks for a seat
someone = Someone
claims-which =
    { $holder ->
        [bot] { $title }: the bot would give this seat up.
       *[other] { $title }: the device that holds this seat now would lose it.
    }
claim-in-use = { SEAT($seat) } is still online. They can agree, or you can once they have ignored a nudge.
let-in = Let them in
bot-for = The bot, in place of { $name }
seat-bot-title = { $title }: seat a bot?
seat-bot-warning = The bot starts at once, and its moves cannot be undone. Whoever holds the seat now can take it back at any time.
call-seat = A seat is open
take-a-seat = Take a seat
just-watch = Just watch
a-spectator = A spectator
spectator-named = { $name } (watching)
watching = Watching: { $names }
spectators = Spectators: { $count }
watching-only = You are watching. To sit down or chat, ask a player for the invitation link.

## Inviting

invite = Invite
invite-title = Invite friends
invitation-link = Invitation link
personal-link = Your personal link
qr-code = QR code of the link
copy-link = Copy link
link-copied = The link is copied.
link-selected = The link is selected: copy it with your browser’s Copy.
other-address = Not working? Try another address
reach =
    { $who ->
        [public] This link works for anyone you send it to.
        [network] This link works for friends on the same Wi-Fi or network.
       *[device] For now, this link works only on this computer.
    }
widen-to-network = For friends on your Wi-Fi, stop Four Cures with Ctrl-C and start it like this. Your game is saved.
friends-elsewhere = Friends somewhere else?
widen-to-public = Stop Four Cures with Ctrl-C and start it like this, for a link that works anywhere. Your game is saved.
firewall-hint = If a friend on your network cannot connect, let Python through this computer’s firewall, and check that they are not on a guest Wi-Fi.
offer-seat-hint = Every seat is on this device now. Offer one, and whoever opens the link can take it.
ask-consent = Ask before moving another’s pawn or card, or undoing their move
notify-me = Notify me when it is my turn
other-device = Go on playing on another device
other-device-hint = This link holds your seat. Open it on your other device, and give it to nobody else.
tunnel-not-open = The public link is not ready yet. The terminal says how it is going.
tunnel-changes = Its address changes each time that Four Cures starts. Send the new link then, and friends get their seats back by themselves.
guest-title = You are a guest here
guest-hint = On this server only its owner starts games. Ask them for an invitation link.
moved-hint = Have you played here before? This server has a new address.
moved-fetch = Get my games back
moved-nothing = This browser has no games from an earlier address. Ask for an invitation link, and press “This is my seat” there.
password = Seat password
password-title =
    { $set ->
        [true] Change my seat’s password
       *[other] Set a password for my seat
    }
password-hint = With it and the invitation, you get this seat back in any browser, and nobody has to let you in. Use one that you use nowhere else.
password-save = Save
password-saved =
    { $set ->
        [true] The password is saved.
       *[other] The seat has no password now.
    }
password-forgotten = Ask the players to let me in

## A game over days

tempo = We play
tempo-choice =
    { $days ->
        [true] Over days
       *[other] In one sitting
    }
tempo-hint = Each takes their turn when they can. The table waits, and no countdown decides for anyone.
away-title = While I am away
push-me = Notify me when the table waits for me, even with this page closed
push-blocked = This browser blocks notifications from this site. Allow them in its settings.
push-failed = This browser could not reach its notification service.
push-impossible =
    { $why ->
        [http] Notifications need an HTTPS address. The start page still shows when it is your turn.
        [by-hand] For notifications, choose Share and then Add to Home Screen, and open the game from there.
       *[other] This browser has no notifications. The start page still shows when it is your turn.
    }
install = Add to the home screen
in-advance = Without asking me
in-advance-hint = The rules still apply, and everyone sees what you have agreed to.
agree-gives = Anyone may take the cards that I mark
agree-receives = Anyone may give me a card
agree-moved = Anyone may move my pawn
agreed-gives = Offers { $cards }
agreed-receives = Accepts cards
agreed-moved = May be moved
waiting-for-days = Waiting for { $names }.
last-move = Last move: { $ago }
remind = Send a reminder
reminded = { SEAT($seat) } has been sent a reminder.
catch-up = While you were away
catch-up-replay = Replay

## At the table

connecting = Connecting to the table…
reconnecting = Connection lost. Reconnecting…
not-connected = There is no connection to the table just now. It will come back by itself.
menu = Menu
mute = Mute
sound = Sound
speed = Animations
speed-choice =
    { $choice ->
        [slow] Slow
        [fast] Fast
        [instant] Off
       *[normal] Normal
    }
pace-choice =
    { $choice ->
        [always] Always
        [epidemic] { $game ->
            [season0] Escalations
           *[other] Epidemics
        }
        [never] Never
       *[key] Key moments
    }
download-record = Download the record
record-host-only = A record shows the decks, so until the game ends only the host can download it.
saved-as-you-go = Every move is saved. You can close this page and resume from the start page.
log = Log
chat = Chat
log-and-chat = Log and chat
chat-field = Say something…
send = Send
undo = Undo
undone = A move was taken back.
skip = Skip
zoom-in = Zoom in
zoom-out = Zoom out
zoom-whole = Show the whole map, or zoom back in
call-turn = Your turn
call-answer = A player asks you
waiting-for = Waiting for { SEAT($seat) }.
waiting-for-host = Waiting for the host.
waiting-because =
    { $status ->
        [open] The seat is open.
        [nudged] Nudged.
        [offline] Offline, for the moment.
        [absent] They are away.
       *[online] Online.
    }
nudge = Nudge
seconds-left = { $seconds } s
hand-seat-on = Hand the seat on
still-there = Are you still there?
still-there-why = The others are waiting for you. If you do not answer, they can go on without you.
i-am-here = I am here
in-charge = The host is away, so any player can set the game up and start it.
hold = Hold
go-on-without = Go on without them
has-dropped = Away: { $names }
stop-for-everyone = Hands are hidden, so everyone gets this stop
go-on = Go on
waiting-title = Whom the table is waiting for
asks = { SEAT($seat) } asks
asks-undo = May I take back { $several ->
        [false] your last move
       *[other] your last moves
    }?
agree = Yes
decline = No
waiting-for-consent = Waiting for an answer: { $names }
withdraw = Withdraw

## The end

rematch = Rematch
join-rematch = Join the rematch
rematch-begun = A rematch has been dealt
see-board = Look at the board
see-result = Result
seed-was = This game’s seed was { $seed }.

## A choice of games, a file of one's own, and a timer

welcome = Three board games in which everyone wins or loses together. Play beside a bot, or with friends.
start-here = Start here
game = Game
choose-file = Choose a file
file-in-use = Your own file is in use
sand-left = Time left
pause = Pause
start-timer = Start the timer
resume-timer = Resume
skip-sand = Let the sand run out
paused =
    { $why ->
        [new] Ready?
        [dropped] Paused, since the player whose turn it is went offline
        [request] Paused until the request is answered
       *[other] Paused
    }

## A table with a map

world-map = World map
world-map-keys = Cities. The arrow keys move between them, and Enter chooses one.
point-out = Point out a city or a route to the others
all-hands = All hands
put-back = Put them back in this order
actions = Actions
end-turn = End turn
end-early = Unused actions are lost, and drawing cards cannot be undone.
pick-pointing = Choose a city to point it out, or several to propose a route
pick-a-lit-city = Choose one of the lit cities, or cancel.
point-here = Point it out to the others
actions-left =
    { $actions ->
        [one] One action is left
       *[other] { $actions } actions are left
    }
turn-hint =
    { $situation ->
        [acting] { actions-left }. Choose a city to go to.
        [spent] No actions are left. End the turn to draw cards.
        [away] This player is offline.
        [open] This seat is open. Anyone who was invited can take it.
       *[watching] { actions-left }.
    }
card-sooner = { $card }: sooner
card-later = { $card }: later
lesson-back = Back to the game
hand-size = Cards in hand, and the limit
lesson-offer = Try a guided turn first
