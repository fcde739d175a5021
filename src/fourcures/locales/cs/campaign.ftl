## Any game's campaign.

no-campaign = { NAME($game) } nemá kampaň
not-a-campaign = toto není soubor kampaně, jaký ukládá „Exportovat“
campaign-damaged = kampaň v tomto souboru je poškozená nebo useknutá; použijte jinou kopii
no-such-campaign = na tomto serveru taková kampaň není
too-many-campaigns = tento server už má nejvyšší počet kampaní ({ $limit })
campaign-moved-on = tento krok právě udělal někdo jiný; podívejte se znovu
game-of-a-campaign = tato hra patří ke kampani, takže se to dělá, pokud vůbec, na stránce kampaně
campaign = Kampaň
campaigns = Kampaně
campaign-name = Název vaší skupiny
campaign-begin = Začít kampaň
campaign-import = Importovat kampaň
campaign-export = Exportovat
campaign-export-hint = Jeden soubor obsahuje celou kampaň, i uprostřed hry. Importujete ho na úvodní stránce kteréhokoli Four Cures.
campaign-invite-hint = Kdo má tento odkaz, může dělat kroky kampaně a sedat k jejím hrám.
campaign-remove = Odstranit tuto kampaň
campaign-remove-why = Celá kampaň bude smazána pro všechny. Nelze to vrátit, takže ji pro jistotu nejdřív exportujte.
back-to-campaign = Zpět ke kampani
to-the-table = Přejít ke stolu
bot-plays-no-campaign = tento bot neumí dělat kroky kampaně
not-with-campaign = { $flag } nelze použít s --campaign
simulate-month = Měsíc { $month }: splněno { $done } z { $objectives } úkolů ({ $rate })
simulate-last-games = Poslední hra každé kampaně:
record-is-sealed = hra z kampaně obsahuje zapečetěné věci, takže její záznam je k mání až po konci; kopii získáte exportem kampaně
campaign-new = Nová kampaň
