"""The server's campaigns: each takes one step at a time, and keeps in step with the table of its game."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import datetime
from http import HTTPStatus
from typing import Literal
from weakref import WeakValueDictionary

from fourcures.core import records
from fourcures.core.campaigns import Campaign, campaign_file
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.moves import SEATS
from fourcures.core.protocol import Json
from fourcures.server.errors import Denied, conflict, forbidden
from fourcures.server.hall import Hall
from fourcures.server.sheet import Seat, Setup, Sheet
from fourcures.server.shelf import Binder, Company, Shelf
from fourcures.server.table import Table
from fourcures.server.tokens import TABLE_ID, digest, new_table_id, new_token

Holder = Literal["here", "friend", "bot"]


class Campaigns:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._key = hall.house.key
        self.shelf = Shelf(hall.house.storage)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def add(self, campaign: Campaign) -> Json:
        limit = self._hall.house.limits.campaigns
        if await self.shelf.count() >= limit:
            raise Denied(HTTPStatus.SERVICE_UNAVAILABLE, Message("too-many-campaigns", limit=limit))
        host = new_token()
        binder = Binder(new_table_id(), _for_the_evening(Company(host=digest(host)), campaign, (), ""), campaign)
        await self.shelf.save(binder)
        return {"id": binder.id, "host": host}

    def is_host(self, binder: Binder, token: str) -> bool:
        return digest(token) in self._key.host_digests(binder.company.host)

    @asynccontextmanager
    async def opened(self, campaign_id: str, token: str, host_only: bool = False) -> AsyncIterator[Binder]:
        """Everything is done inside this, with the campaign as its last game has left it."""
        async with self._locks.setdefault(campaign_id, asyncio.Lock()):
            binder = await self.shelf.load(campaign_id) if TABLE_ID.fullmatch(campaign_id) else None
            if binder is None:
                raise Denied(HTTPStatus.NOT_FOUND, Message("no-such-campaign"))
            if not self.is_host(binder, token):
                if digest(token) != digest(self._key.invitation(binder.company.host)):
                    raise Denied(HTTPStatus.UNAUTHORIZED, Message("needs-invitation"))
                if host_only:
                    raise forbidden(Message("host-only"))
            yield await self._caught_up(binder)

    async def _caught_up(self, binder: Binder) -> Binder:
        """Taking a game back also forgets its table, in the same write, so that it happens exactly once."""
        table = await self._table_of(binder)
        if table is None or not table.sheet.result:
            return binder
        day = datetime.fromtimestamp(self._hall.house.storage.clock()).date().isoformat()
        company = Company(host=binder.company.host, last_table=table.sheet.id)
        return await self._store(binder, binder.campaign.with_game(table.sheet.begun(), day), company)

    async def _table_of(self, binder: Binder) -> Table | None:
        company, evening = binder.company, binder.campaign.evening()
        if company.table is None or evening is None:
            return None
        try:
            return await self._hall.find(company.table)
        except Denied as denied:
            if denied.status != HTTPStatus.NOT_FOUND:
                raise
        setup = Setup(
            host=company.host, seats=company.seats, options=evening.shown_options, consent=True, campaign=binder.id
        )
        sheet = await asyncio.to_thread(
            Sheet(company.table, binder.campaign.game, setup).dealt, records.read(evening.record)
        )
        return await self._hall.add(sheet.settled())

    async def _store(self, binder: Binder, campaign: Campaign, company: Company) -> Binder:
        stored = replace(binder, campaign=campaign, company=company, version=binder.version + 1)
        await self.shelf.save(stored)
        return stored

    async def play(
        self, binder: Binder, version: int, move: Json, holders: Sequence[Holder]
    ) -> tuple[Binder, str | None]:
        """If the step begins a game, it also returns the token of the seats that are `here`."""
        if version != binder.version:
            raise conflict(Message("campaign-moved-on"))
        campaign, token = binder.campaign.after(move), new_token()
        binder = await self._store(binder, campaign, _for_the_evening(binder.company, campaign, holders, token))
        await self._table_of(binder)
        return binder, token if any(seat.holder == digest(token) for seat in binder.company.seats.values()) else None

    def seen(self, binder: Binder, token: str) -> Json:
        return {
            "id": binder.id,
            "game": binder.campaign.game,
            "version": binder.version,
            "view": binder.campaign.view(),
            "table": binder.company.table,
            "last_table": binder.company.last_table,
            "host": self.is_host(binder, token),
            "invitation": self._key.invitation(binder.company.host),
        }

    async def file_of(self, binder: Binder) -> str:
        table = await self._table_of(binder)
        return campaign_file(binder.campaign.with_game(table.sheet.begun()) if table else binder.campaign)

    async def delete(self, binder: Binder) -> None:
        """With its unfinished game. The finished ones stay, as any table does."""
        if table := await self._table_of(binder):
            async with table.alone():
                await self._hall.remove(table)
        await self.shelf.delete(binder.id)


def _for_the_evening(company: Company, campaign: Campaign, holders: Sequence[Holder], token: str) -> Company:
    """Without `holders`, every seat is left open."""
    evening = campaign.evening()
    if evening is None or company.table:
        return company
    if holders and len(holders) != len(evening.names):
        raise Refusal(Message("list-contradicts-players", count=len(holders), players=len(evening.names)))
    seats = {
        seat: Seat(name=name, bot=holder == "bot", holder=digest(token) if holder == "here" else None)
        for seat, name, holder in zip(SEATS, evening.names, [*holders] or ["friend"] * len(SEATS), strict=False)
    }
    return company.model_copy(update={"table": new_table_id(), "seats": seats})
