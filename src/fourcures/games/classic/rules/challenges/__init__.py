"""The expansions' challenges, and the solo game."""
