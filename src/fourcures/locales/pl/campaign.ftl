## Any game's campaign.

no-campaign = { NAME($game) } nie ma kampanii
not-a-campaign = to nie jest plik kampanii, jaki zapisuje „Eksportuj”
campaign-damaged = kampania w tym pliku jest uszkodzona albo ucięta; użyj innej kopii
no-such-campaign = na tym serwerze nie ma takiej kampanii
too-many-campaigns = ten serwer ma już limit kampanii ({ $limit })
campaign-moved-on = ktoś inny właśnie wykonał ten krok; spójrz jeszcze raz
game-of-a-campaign = ta gra należy do kampanii, więc robi się to, o ile w ogóle, na stronie kampanii
campaign = Kampania
campaigns = Kampanie
campaign-name = Nazwa waszej grupy
campaign-begin = Zacznij kampanię
campaign-import = Importuj kampanię
campaign-export = Eksportuj
campaign-export-hint = Jeden plik mieści całą kampanię, nawet w trakcie gry. Zaimportujesz go na stronie startowej dowolnego Four Cures.
campaign-invite-hint = Kto ma ten link, może wykonywać kroki kampanii i siadać do jej gier.
campaign-remove = Usuń tę kampanię
campaign-remove-why = Cała kampania zostanie usunięta dla wszystkich. Nie da się tego cofnąć, więc w razie wątpliwości najpierw ją wyeksportuj.
back-to-campaign = Wróć do kampanii
to-the-table = Przejdź do stołu
bot-plays-no-campaign = ten bot nie umie wykonywać kroków kampanii
not-with-campaign = { $flag } nie łączy się z --campaign
simulate-month = Miesiąc { $month }: wykonano { $done } z { $objectives } zadań ({ $rate })
simulate-last-games = Ostatnia gra każdej kampanii:
record-is-sealed = gra z kampanii zawiera rzeczy zapieczętowane, więc jej zapis jest dostępny dopiero po końcu; kopię zrobisz, eksportując kampanię
campaign-new = Nowa kampania
