"""The bot `expert`: a beam search over the turn, scored by a small network. `docs/bot.md` explains the method."""
