"""The routes of the daily deal, puzzles and races."""
