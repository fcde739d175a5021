"""The one authority over every table, whatever device or program sits at it. It knows no game by name."""

from fourcures import games as games  # registers them
