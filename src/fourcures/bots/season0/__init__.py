"""The bots of Season 0."""
