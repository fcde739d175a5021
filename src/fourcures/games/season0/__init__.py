"""Legacy: Season 0. Importing this package plugs in every rule."""

from fourcures.games.season0 import parts as parts
