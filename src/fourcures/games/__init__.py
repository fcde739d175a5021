"""The games. Importing this package registers them."""

from fourcures.core.campaigns import CAMPAIGNS
from fourcures.core.registry import register
from fourcures.games.classic.kind import CLASSIC
from fourcures.games.rapid_response.kind import RAPID_RESPONSE
from fourcures.games.season0.campaign.moves import CAMPAIGN
from fourcures.games.season0.kind import SEASON0

register(CLASSIC)
register(SEASON0)
register(RAPID_RESPONSE)
CAMPAIGNS[SEASON0.id] = CAMPAIGN
