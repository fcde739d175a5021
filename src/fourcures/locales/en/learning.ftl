## Lessons and rules

read-the-rule = See the rules
lesson-begin = Take the lesson
lesson-title = Lesson: { NAME($game) }
lesson-new-here = New to this game?
lesson-invitation = Learn it by playing, in a few minutes.
lesson-leave =
    { $stage ->
        [done] Play a real game
        *[other] Leave the lesson
    }

## Finished games

history = Finished games
history-total = Won on this device: { $won } of { $played }.
history-not-counted = not counted
history-what-counts = Only games that you played from their start count: no opened records, replayed endings or games between bots.
history-played = Played
history-won = Won
history-difficulty = By difficulty
history-role = By role in the team
history-prepared = From a prepared position

## The same deal

deal-share = Share this deal
deal-share-hint = Whoever opens this link gets a table of their own, with the set-up, roles and decks that you had. It works until this game is removed.
deal-link = Link to the deal
deal-offered = A deal from a friend
deal-offered-hint = { $game }: you get the set-up, roles and decks that they had. See how you fare.
deal-play = Play this deal
