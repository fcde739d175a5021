"""Positions: a whole state as JSON data, and back. Reading refuses any that the rules could not stand."""

from fourcures.games.classic.positions.form import Player, Position
from fourcures.games.classic.positions.reading import read
from fourcures.games.classic.positions.writing import epidemics_in_all, player_fields, public_fields, role_of, write

__all__ = ["Player", "Position", "epidemics_in_all", "player_fields", "public_fields", "read", "role_of", "write"]
