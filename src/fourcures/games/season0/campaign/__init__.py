"""A year of games that remember. The story is data, in `year/`."""
