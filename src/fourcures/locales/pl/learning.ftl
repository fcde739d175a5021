## Lessons and rules

read-the-rule = Zobacz w zasadach
lesson-begin = Zacznij lekcję
lesson-title = Lekcja: { NAME($game) }
lesson-new-here = Pierwszy raz w tej grze?
lesson-invitation = Poznaj ją w kilka minut, grając.
lesson-leave =
    { $stage ->
        [done] Zagraj naprawdę
        *[other] Opuść lekcję
    }

## Finished games

history = Zakończone gry
history-total = Wygrane na tym urządzeniu: { $won } z { $played }.
history-not-counted = nie liczy się
history-what-counts = Liczą się tylko gry rozegrane przez ciebie od początku: bez otwartych zapisów, powtórzonych końcówek i gier samych botów.
history-played = Gry
history-won = Wygrane
history-difficulty = Według trudności
history-role = Według roli w drużynie
history-prepared = Z przygotowanej pozycji

## The same deal

deal-share = Udostępnij rozdanie
deal-share-hint = Kto otworzy ten link, dostanie własny stół z tym samym układem, rolami i taliami. Link działa, dopóki ta gra nie zostanie usunięta.
deal-link = Link do rozdania
deal-offered = Rozdanie od znajomych
deal-offered-hint = { $game }: dostajesz ten sam układ, role i talie co oni. Sprawdź, jak ci pójdzie.
deal-play = Zagraj to rozdanie
