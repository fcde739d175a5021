"""How the expert's network learns, by playing against the deck. `docs/bot.md` gives the reasons."""
