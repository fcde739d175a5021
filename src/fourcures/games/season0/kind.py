"""Season 0's entry in the registry."""

from fourcures.core.protocol import GameKind
from fourcures.games.season0.campaign.moves import CAMPAIGN
from fourcures.games.season0.options import Season0Options
from fourcures.games.season0.situation import start

SEASON0 = GameKind(id="season0", options=Season0Options, start=start, campaign=CAMPAIGN)
