"""The games. Importing this package registers them."""

from fourcures.core.campaigns import CAMPAIGNS
from fourcures.core.modes import DAILIES, PUZZLES, RACES
from fourcures.core.registry import register
from fourcures.games.classic.daily import DAILY
from fourcures.games.classic.kind import CLASSIC
from fourcures.games.classic.puzzles import PUZZLE_KIND
from fourcures.games.classic.race import SURVIVAL
from fourcures.games.rapid_response.kind import RAPID_RESPONSE
from fourcures.games.season0.campaign.moves import CAMPAIGN
from fourcures.games.season0.kind import SEASON0

register(CLASSIC)
register(SEASON0)
register(RAPID_RESPONSE)
CAMPAIGNS[SEASON0.id] = CAMPAIGN
DAILIES[CLASSIC.id] = DAILY
PUZZLES[CLASSIC.id] = PUZZLE_KIND
RACES[CLASSIC.id] = SURVIVAL
