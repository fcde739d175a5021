"""Four Cures: an unofficial, free implementation of the Pandemic board games."""

from fourcures import games as games
from fourcures.bots.advising import advise
from fourcures.bots.custom import Decision
from fourcures.bots.protocol import Advice
from fourcures.core.campaigns import Campaign, campaign_file, load_campaign, new_campaign
from fourcures.core.errors import BadRecord, IllegalMove
from fourcures.core.game import Game, load, new

__all__ = [
    "Advice",
    "BadRecord",
    "Campaign",
    "Decision",
    "Game",
    "IllegalMove",
    "advise",
    "campaign_file",
    "load",
    "load_campaign",
    "new",
    "new_campaign",
]
