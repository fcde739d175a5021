## Bots at the table

who-plays = Who plays
who-plays-hint = Press a seat to change it.
seat-holder =
    { $bot ->
        [true] Bot
       *[other] Person
    }
the-bot = The bot
seat-bot = Seat a bot
strength = The bot's strength
strength-of-seat = Bot in seat { $number }
strength-name =
    { $strength ->
        [random] Random
        [casual] Casual
        [steady] Steady
       *[expert] Expert
    }
seats-and-bots = Seats and bots
bot-thinking = Thinking…
bot-warming-up = The bot is warming up, and plays a simpler game meanwhile.
bot-preparing = Getting the bot ready. It takes about a minute, and only the first time.

## The coach

hint = Hint
odds = Odds
coach-thinking = Looking for the best turn…
win-chance = Chance to win
play-hint = Play it
hint-rest = What is left of the plan:
points = { $points } pts

## The review

review = Review the game
review-close = Close the review
review-start = The game is dealt.
review-turn = Turn { $turn }: { SEAT($seat) }
review-moment = Moment of the game
review-step =
    { $way ->
        [turn-back] Previous turn
        [back] Previous move
        [on] Next move
       *[turn-on] Next turn
    }
review-judging = The bot is going through the game…
review-luck = Luck
review-decisions = Decisions
review-decision = Decision { $number } of { $count }
review-played = Played
review-bot = The bot
review-flawless = The bot finds no turn that it would have played clearly better.
review-assumes = Each chance is the bot’s own, if it played on from there.
review-estimated = Each chance is an estimate for a bot that plays on from there. The band is twice its standard error.
review-includes-speed = Decisions include your speed, beside a bot that takes two seconds a move.
review-sand = Where the sand went
review-sand-by-seat = By player
review-seconds = { $seconds } s
review-is-over = The game is over here. Step back to play on.
costliest = Costliest turns
play-on = Play on from here

## Beside the box

beside-the-box = Beside the box
box-explained = Playing on the real board? Enter your set-up, then your moves and each card as you draw it, and get the odds and hints for your game.
box-enter-set-up = Enter the set-up
box-start-again = Start again
box-choose-suit = Choose the card’s colour
box-name-it = Draw it, and enter it here.
box-waiting = Waiting for the next card to be entered
box-correct = Correct a card
box-correct-short = Correct
box-which-slip = Which card was entered by mistake? The latest come first.
box-really = Which card was it really, in place of { NAME($card) }?
box-also-needed = The correction needs this card too.
box-take-back = Correct it, and enter the game again from that move
box-who-began = Who really went first?
box-start-again-why = The cards that you have entered will be forgotten.
back = Back
