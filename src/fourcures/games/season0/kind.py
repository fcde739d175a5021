"""Season 0's entry in the registry."""

from fourcures.core.protocol import GameKind
from fourcures.games.season0.campaign.moves import CAMPAIGN
from fourcures.games.season0.options import Season0Options
from fourcures.games.season0.situation import start
from fourcures.games.season0.views import position_behind

SEASON0 = GameKind(
    id="season0",
    options=Season0Options,
    start=start,
    campaign=CAMPAIGN,
    position_behind=lambda view, _options, seed: position_behind(view, seed),
)
