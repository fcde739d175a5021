"""The games. Importing this package registers them."""

from fourcures.core.registry import register
from fourcures.games.classic.kind import CLASSIC
from fourcures.games.rapid_response.situation import RAPID_RESPONSE
from fourcures.games.season0.kind import SEASON0

register(CLASSIC)
register(SEASON0)
register(RAPID_RESPONSE)
