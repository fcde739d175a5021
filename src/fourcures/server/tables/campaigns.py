"""The server's campaigns: each takes one step at a time, and has a table for the game in play."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import datetime
from http import HTTPStatus
from weakref import WeakValueDictionary

from typing_extensions import TypedDict

from fourcures.core import records
from fourcures.core.campaigns import Campaign, campaign_file
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.moves import SEATS
from fourcures.core.protocol import Json
from fourcures.server.model.errors import Denied, conflict, forbidden
from fourcures.server.model.line_up import Choice, Holder, Player
from fourcures.server.model.setup import Seat, Setup
from fourcures.server.model.state import TableState
from fourcures.server.model.tokens import TABLE_ID, digest, new_table_id, new_token
from fourcures.server.storage.campaigns import CampaignSetup, StoredCampaign
from fourcures.server.tables.registry import TableRegistry
from fourcures.server.tables.table import Table


class OpenedCampaign(TypedDict):
    id: str
    host: str


class Campaigns:
    def __init__(self, tables: TableRegistry) -> None:
        self._tables = tables
        self._key = tables.services.key
        self._database = tables.services.database
        self.store = tables.services.campaign_store
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def add(self, campaign: Campaign, over_days: bool = False) -> OpenedCampaign:
        limit = self._tables.services.limits.campaigns
        if await self.store.count() >= limit:
            raise Denied(HTTPStatus.SERVICE_UNAVAILABLE, Message("too-many-campaigns", limit=limit))
        host = new_token()
        stored = StoredCampaign(
            new_table_id(),
            _with_table(CampaignSetup(host=digest(host), over_days=over_days), campaign, (), ""),
            campaign,
        )
        await self._save(stored)
        return {"id": stored.id, "host": host}

    def invitation(self, stored: StoredCampaign) -> str:
        return self._key.invitation(stored.setup.host)

    def is_host(self, stored: StoredCampaign, token: str) -> bool:
        return digest(token) in self._key.host_digests(stored.setup.host)

    @asynccontextmanager
    async def opened(self, campaign_id: str, token: str, host_only: bool = False) -> AsyncIterator[StoredCampaign]:
        """Everything is done inside this, with any finished game already counted."""
        async with self._locks.setdefault(campaign_id, asyncio.Lock()):
            stored = await self.store.load(campaign_id) if TABLE_ID.fullmatch(campaign_id) else None
            if stored is None:
                raise Denied(HTTPStatus.NOT_FOUND, Message("no-such-campaign"))
            if not self.is_host(stored, token):
                if digest(token) != digest(self.invitation(stored)):
                    raise Denied(HTTPStatus.UNAUTHORIZED, Message("needs-invitation"))
                if host_only:
                    raise forbidden(Message("host-only"))
            yield await self._caught_up(stored)

    async def _caught_up(self, stored: StoredCampaign) -> StoredCampaign:
        """Taking a game back also forgets its table, in the same write, so that it happens exactly once."""
        table = await self._table_of(stored)
        if table is None or not table.state.result:
            return stored
        day = datetime.fromtimestamp(self._database.clock()).date().isoformat()
        setup = CampaignSetup(
            host=stored.setup.host,
            last_table=table.state.id,
            line_up=stored.setup.line_up,
            over_days=table.state.setup.over_days,
        )
        return await self._advance(stored, stored.campaign.with_game(table.state.begun(), day), setup)

    async def _table_of(self, stored: StoredCampaign) -> Table | None:
        if stored.setup.table is None:
            return None
        try:
            return await self._tables.find(stored.setup.table)
        except Denied as denied:
            if denied.status != HTTPStatus.NOT_FOUND:
                raise
        # A database of schema 0002 can hold a campaign whose table was never stored.
        state = await self._dealt(stored)
        return await self._tables.add(state) if state else None

    async def _dealt(self, stored: StoredCampaign) -> TableState | None:
        """A new table for the game in play, if there is one."""
        setup, evening = stored.setup, stored.campaign.evening()
        if setup.table is None or evening is None:
            return None
        last = await self._tables.services.table_store.listed([setup.last_table]) if setup.last_table else []
        seats = _with_settings(setup.seats, [seat for before, _ in last for seat in before.seats.values()])
        table_setup = Setup(
            host=setup.host,
            seats=seats,
            options=evening.shown_options,
            consent=True,
            campaign=stored.id,
            over_days=setup.over_days,
            follows=setup.last_table,
        )
        empty = TableState(setup.table, stored.campaign.game, table_setup)
        return (await self._tables.dealt(empty, records.read(evening.record))).settled()

    async def _save(self, stored: StoredCampaign, table_before: str | None = None) -> None:
        """If it has begun a game, that game's table is stored in the same transaction."""
        row = self.store.saving(stored)
        if stored.setup.table != table_before and (state := await self._dealt(stored)):
            await self._tables.add(state, lambda rows: self._database.write([row, *rows]))
        else:
            await self._database.write([row])

    async def _advance(self, before: StoredCampaign, campaign: Campaign, setup: CampaignSetup) -> StoredCampaign:
        stored = replace(before, campaign=campaign, setup=setup, version=before.version + 1)
        await self._save(stored, before.setup.table)
        return stored

    async def play(
        self, stored: StoredCampaign, version: int, move: Json, holders: Sequence[Holder]
    ) -> tuple[StoredCampaign, str | None]:
        """If the step begins a game, it also returns the token of the seats that are `here`."""
        if version != stored.version:
            raise conflict(Message("campaign-moved-on"))
        campaign, token = stored.campaign.after(move), new_token()
        stored = await self._advance(stored, campaign, _with_table(stored.setup, campaign, holders, token))
        return stored, token if any(seat.holder == digest(token) for seat in stored.setup.seats.values()) else None

    async def assign(
        self, stored: StoredCampaign, character: int, choice: Choice, seat_tokens: Sequence[str]
    ) -> tuple[StoredCampaign, str | None]:
        """Says who plays a character. For `here` it returns the device's seat token, a new one if it had none."""
        line_up = stored.setup.line_up
        in_use = {player.device for player in line_up.values()}
        token = next((each for each in seat_tokens if digest(each) in in_use), new_token())
        setup = stored.setup.model_copy(update={"line_up": line_up | {character: Player.chosen(choice, digest(token))}})
        return await self._advance(stored, stored.campaign, setup), token if choice == "here" else None

    async def file_of(self, stored: StoredCampaign) -> str:
        table = await self._table_of(stored)
        return campaign_file(stored.campaign.with_game(table.state.begun()) if table else stored.campaign)

    async def delete(self, stored: StoredCampaign) -> None:
        """With its unfinished game. The finished ones stay, as any table does."""
        if table := await self._table_of(stored):
            async with table.alone():
                await self._tables.remove(table, also=[self.store.deleting(stored.id)])
        else:
            await self._database.write([self.store.deleting(stored.id)])


def _with_settings(seats: dict[str, Seat], last_game: Sequence[Seat]) -> dict[str, Seat]:
    """A device that played the last game keeps its settings, such as its notifications."""
    known = {each.holder: each for each in last_game if each.holder}
    return {
        seat: known[each.holder].model_copy(update={"name": each.name}) if each.holder in known else each
        for seat, each in seats.items()
    }


def _with_table(setup: CampaignSetup, campaign: Campaign, holders: Sequence[Holder], token: str) -> CampaignSetup:
    """Gives a game that has just begun its table id and its seats. Without `holders`, the line-up fills them."""
    evening = campaign.evening()
    if evening is None or setup.table:
        return setup
    if holders and len(holders) != len(evening.names):
        raise Refusal(Message("list-contradicts-players", count=len(holders), players=len(evening.names)))
    players = [Player.chosen(holder, digest(token)) for holder in holders] or [
        setup.line_up.get(character, Player()) for character in evening.characters
    ]
    seats = {seat: player.seat(name) for seat, player, name in zip(SEATS, players, evening.names, strict=False)}
    return setup.model_copy(update={"table": new_table_id(), "seats": seats})
