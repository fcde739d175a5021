"""The names that `import fourcures` gives."""

from fourcures import games as games
from fourcures.bots.advising import advise as advise
from fourcures.bots.custom import Decision as Decision
from fourcures.bots.protocol import Advice as Advice
from fourcures.core.campaigns import Campaign as Campaign
from fourcures.core.campaigns import campaign_file as campaign_file
from fourcures.core.campaigns import load_campaign as load_campaign
from fourcures.core.campaigns import new_campaign as new_campaign
from fourcures.core.errors import BadRecord as BadRecord
from fourcures.core.errors import IllegalMove as IllegalMove
from fourcures.core.game import Game as Game
from fourcures.core.game import load as load
from fourcures.core.game import new as new
