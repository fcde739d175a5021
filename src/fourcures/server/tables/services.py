"""What all tables share."""

from dataclasses import dataclass

from fourcures.server.model.clock import Clock
from fourcures.server.model.limits import Limits
from fourcures.server.model.tokens import OwnerKey
from fourcures.server.storage.campaigns import CampaignStore
from fourcures.server.storage.tables import TableStore
from fourcures.server.storage.transactions import Database
from fourcures.server.tables.bots.pool import BotPool


@dataclass(frozen=True)
class Services:
    database: Database
    key: OwnerKey
    limits: Limits
    clock: Clock
    pools: dict[str, BotPool]
    """By game, so that one game's compiling never holds up a bot that plays against a clock."""

    @property
    def table_store(self) -> TableStore:
        return TableStore(self.database)

    @property
    def campaign_store(self) -> CampaignStore:
        return CampaignStore(self.database)
