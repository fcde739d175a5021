"""All the tables: making them, and finding the one live `Table` for an id."""

import asyncio
from collections import OrderedDict
from dataclasses import replace
from http import HTTPStatus
from weakref import WeakValueDictionary

from fourcures.core import registry
from fourcures.core.messages import Message
from fourcures.core.protocol import Json
from fourcures.core.records import Record
from fourcures.server import seating
from fourcures.server.errors import Denied, conflict, no_such_table
from fourcures.server.sheet import Seat, Setup, Sheet
from fourcures.server.table import Caller, House, Table
from fourcures.server.tokens import TABLE_ID, digest, new_table_id, new_token

KEPT_IN_MEMORY = 500  # besides those that someone is connected to


class Hall:
    def __init__(self, house: House) -> None:
        self.house = house
        self.connections = 0
        self._stored: int | None = None
        self._live: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._recent: OrderedDict[str, Table] = OrderedDict()

    async def find(self, table_id: str) -> Table:
        table = self._live.get(table_id)
        if table is None:
            sheet = await self.house.storage.load(table_id) if TABLE_ID.fullmatch(table_id) else None
            if sheet is None:
                raise no_such_table()
            table = self._live.get(table_id) or Table(self.house, sheet)  # another caller may have been quicker
        if table.deleted:
            raise no_such_table()
        return self._keep(table)

    def _keep(self, table: Table) -> Table:
        self._live[table.sheet.id] = self._recent[table.sheet.id] = table
        self._recent.move_to_end(table.sheet.id)
        if len(self._recent) > KEPT_IN_MEMORY:
            self._recent.popitem(last=False)
        return table

    async def _add(self, sheet: Sheet) -> None:
        if self._stored is None:
            self._stored = await self.house.storage.count()
        if self._stored >= self.house.limits.tables:
            raise Denied(HTTPStatus.SERVICE_UNAVAILABLE, Message("too-many-tables", limit=self.house.limits.tables))
        await self.house.storage.save(sheet, None)
        self._stored += 1
        self._keep(Table(self.house, sheet))

    async def open_table(self, record: Record, consent: bool) -> Json:
        """A table that starts at once. Its maker gets every seat's token."""
        host, empty = _empty_sheet(record.game, consent)
        sheet = await asyncio.to_thread(empty.dealt, record)
        tokens = {seat: new_token() for seat in sheet.begun().seats}
        seats = {seat: Seat(holder=digest(token)) for seat, token in tokens.items()}
        await self._add(sheet.with_setup(seats=seats, options=sheet.begun().options).settled())
        return {"id": sheet.id, "host": host, "seats": tokens}

    async def open_lobby(self, game: str, options: Json, name: str) -> Json:
        """A table that waits for friends. Its maker gets the first seat."""
        host, empty = _empty_sheet(registry.find(game).id, consent=True)
        sheet = seating.with_options(empty, options)
        seat, token = next(iter(sheet.setup.seats)), new_token()
        await self._add(sheet.with_seat(seat, holder=digest(token), name=name))
        return {"id": sheet.id, "host": host, "seats": {seat: token}}

    async def rematch(self, table: Table, caller: Caller) -> str:
        """A new deal for the same people, whose tokens all carry over. Everyone who asks gets the same one."""
        if not caller.host:
            caller.require_any_seat()
        over = table.sheet
        if not over.result:
            raise conflict(Message("not-over"))
        if over.setup.rematch:
            return over.setup.rematch
        sheet = seating.dealt_afresh(replace(over, id=new_table_id(), game=None, result=None, version=0, log=()))
        await self._add(sheet)
        await table.commit(over.with_setup(rematch=sheet.id))
        return sheet.id

    async def delete(self, table: Table, caller: Caller) -> None:
        caller.require_host()
        await self.house.storage.delete(table.sheet.id)
        table.deleted = True
        table.announce()
        self._stored = None


def _empty_sheet(game: str, consent: bool) -> tuple[str, Sheet]:
    host = new_token()
    return host, Sheet(new_table_id(), game, Setup(host=digest(host), seats={}, options={}, consent=consent))
