"""The games. Importing this package registers them."""

from fourcures.core.registry import register
from fourcures.games.classic.kind import CLASSIC
from fourcures.games.rapid_response.situation import RAPID_RESPONSE

register(CLASSIC)
register(RAPID_RESPONSE)
