"""The base game's actions that change the board. `hands` has Share Knowledge."""
