"""The games. Importing this package registers them."""

from fourcures.core.registry import register
from fourcures.games.classic.kind import CLASSIC

register(CLASSIC)
