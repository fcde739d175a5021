"""Campaigns in the database. Each is one row, so a step is stored whole or not at all."""

import asyncio
import json
from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa
from pydantic import BaseModel, ConfigDict
from typing_extensions import TypedDict

from fourcures.core.campaigns import Campaign, kind_of
from fourcures.core.protocol import GameData
from fourcures.server.model.line_up import Player
from fourcures.server.model.setup import Seat
from fourcures.server.storage.schema import ADD_CAMPAIGN, CAMPAIGNS, CHANGE_CAMPAIGN, DELETE_CAMPAIGN
from fourcures.server.storage.transactions import Database, Write, as_stored


class CampaignSetup(BaseModel):
    model_config = ConfigDict(frozen=True)

    host: str
    """The digest of the host's token, which is also the host's of each of its tables."""
    table: str | None = None
    """The id of the game in play."""
    seats: dict[str, Seat] = {}
    """The seats with which that table began."""
    last_table: str | None = None
    line_up: dict[int, Player] = {}
    """By character."""
    over_days: bool = False
    """How the next game is played. It follows the last one."""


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
    def __init__(self, database: Database) -> None:
        self._database = database

    def saving(self, stored: StoredCampaign) -> Write:
        row = {
            "game": stored.campaign.game,
            "setup": as_stored(stored.setup),
            "version": stored.version,
            "state": as_stored(stored.campaign.data()),
            "summary": as_stored(stored.campaign.summary()),
            "updated": self._database.clock(),
        }
        if stored.version:
            return CHANGE_CAMPAIGN, row | {"which": stored.id}
        return ADD_CAMPAIGN, row | {"id": stored.id}

    def deleting(self, campaign_id: str) -> Write:
        return DELETE_CAMPAIGN, {"which": campaign_id}

    async def load(self, campaign_id: str) -> StoredCampaign | None:
        query = CAMPAIGNS.select().where(CAMPAIGNS.c.id == campaign_id)
        row = await self._database.read(lambda connection: connection.execute(query).first())
        if row is None:
            return None
        campaign = await asyncio.to_thread(kind_of(row.game).read, json.loads(row.state))
        return StoredCampaign(row.id, CampaignSetup(**json.loads(row.setup)), campaign, row.version)

    async def count(self) -> int:
        return await self._database.count(CAMPAIGNS)

    async def listed(self, most: int, ids: Sequence[str] | None = None) -> list[tuple[CampaignSetup, ListedCampaign]]:
        """Each campaign's setup, and the public facts about it, newest first."""
        query = sa.select(*(column for column in CAMPAIGNS.c if column.name != "state"))
        query = (query if ids is None else query.where(CAMPAIGNS.c.id.in_(ids))).order_by(CAMPAIGNS.c.updated.desc())
        rows = await self._database.read(lambda connection: connection.execute(query.limit(most)).all())
        return [
            (
                CampaignSetup(**json.loads(row.setup)),
                {"id": row.id, "game": row.game, "updated": row.updated, "summary": json.loads(row.summary)},
            )
            for row in rows
        ]
