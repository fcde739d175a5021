"""Campaigns in the database. Each is one row, so a step is stored whole or not at all."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa
from pydantic import BaseModel, ConfigDict
from typing_extensions import TypedDict

from fourcures.core.campaigns import Campaign, kind_of
from fourcures.core.protocol import GameData
from fourcures.server.model.state import Seat
from fourcures.server.storage.tables import Storage, as_stored

CAMPAIGNS = sa.table("campaigns", *map(sa.column, ("id", "game", "setup", "version", "state", "summary", "updated")))


class CampaignSetup(BaseModel):
    model_config = ConfigDict(frozen=True)

    host: str
    """The digest of the host's token, which is also the host's of each of its tables."""
    table: str | None = None
    """That of the game in play. It is stored before the table is made, so a crash between the two loses nothing."""
    seats: dict[str, Seat] = {}
    """With which that table is made."""
    last_table: str | None = None


@dataclass(frozen=True)
class StoredCampaign:
    """A campaign as it is stored."""

    id: str
    setup: CampaignSetup
    campaign: Campaign
    version: int = 0


class ListedCampaign(TypedDict):
    id: str
    game: str
    updated: float
    summary: GameData


class CampaignStore:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    async def save(self, stored: StoredCampaign) -> None:
        row = {
            "game": stored.campaign.game,
            "setup": as_stored(stored.setup),
            "version": stored.version,
            "state": as_stored(stored.campaign.data()),
            "summary": as_stored(stored.campaign.summary()),
            "updated": self._storage.clock(),
        }
        change = CAMPAIGNS.update().where(CAMPAIGNS.c.id == stored.id) if stored.version else CAMPAIGNS.insert()
        await self._storage.transact(lambda connection: connection.execute(change.values(id=stored.id, **row)))

    async def load(self, campaign_id: str) -> StoredCampaign | None:
        def read(connection: sa.Connection) -> StoredCampaign | None:
            row = connection.execute(CAMPAIGNS.select().where(CAMPAIGNS.c.id == campaign_id)).first()
            if row is None:
                return None
            campaign = kind_of(row.game).read(json.loads(row.state))
            return StoredCampaign(row.id, CampaignSetup(**json.loads(row.setup)), campaign, row.version)

        return await self._storage.transact(read)

    async def delete(self, campaign_id: str) -> None:
        await self._storage.transact(
            lambda connection: connection.execute(CAMPAIGNS.delete().where(CAMPAIGNS.c.id == campaign_id))
        )

    async def count(self) -> int:
        counting = sa.select(sa.func.count()).select_from(CAMPAIGNS)
        return await self._storage.transact(lambda connection: connection.execute(counting).scalar_one())

    async def listed(self, most: int, ids: Sequence[str] | None = None) -> list[tuple[CampaignSetup, ListedCampaign]]:
        """Each campaign's setup, and the public facts about it, newest first."""
        query = sa.select(*(column for column in CAMPAIGNS.c if column.name != "state"))
        query = (query if ids is None else query.where(CAMPAIGNS.c.id.in_(ids))).order_by(CAMPAIGNS.c.updated.desc())
        rows = await self._storage.transact(lambda connection: connection.execute(query.limit(most)).all())
        return [
            (
                CampaignSetup(**json.loads(row.setup)),
                {"id": row.id, "game": row.game, "updated": row.updated, "summary": json.loads(row.summary)},
            )
            for row in rows
        ]
