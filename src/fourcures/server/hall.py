"""All the tables: making them, and finding the one live `Table` for an id."""

import asyncio
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import replace
from http import HTTPStatus
from weakref import WeakValueDictionary

from fourcures.core import registry
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.protocol import Json, Wanted
from fourcures.core.records import Record
from fourcures.server import box, seating
from fourcures.server.errors import Denied, conflict, no_such_table
from fourcures.server.sheet import Seat, Setup, Sheet
from fourcures.server.table import Caller, House, Table
from fourcures.server.teammates import Teammates
from fourcures.server.timekeeping import Timekeepers
from fourcures.server.tokens import TABLE_ID, digest, new_table_id, new_token

KEPT_IN_MEMORY = 500  # besides those that someone is connected to


class Hall:
    def __init__(self, house: House) -> None:
        self.house = house
        self.connections = 0
        self._teammates = Teammates()
        self._timekeepers = Timekeepers()
        self._stored: int | None = None
        self._live: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._recent: OrderedDict[str, Table] = OrderedDict()

    async def find(self, table_id: str) -> Table:
        table = self._live.get(table_id)
        if table is None:
            sheet = await self.house.storage.load(table_id) if TABLE_ID.fullmatch(table_id) else None
            if sheet is None:
                raise no_such_table()
            table = self._live.get(table_id) or self._table(sheet)  # another caller may have been quicker
        if table.deleted:
            raise no_such_table()
        return self._keep(table)

    def _table(self, sheet: Sheet) -> Table:
        table = Table(self.house, sheet, self._attend)
        self._attend(table)
        return table

    def _attend(self, table: Table) -> None:
        self._timekeepers.watch(table)
        self._teammates.wake(table)

    def _keep(self, table: Table) -> Table:
        self._live[table.sheet.id] = self._recent[table.sheet.id] = table
        self._recent.move_to_end(table.sheet.id)
        if len(self._recent) > KEPT_IN_MEMORY:
            self._recent.popitem(last=False)
        return table

    async def add(self, sheet: Sheet) -> Table:
        if self._stored is None:
            self._stored = await self.house.storage.count()
        if self._stored >= self.house.limits.tables:
            raise Denied(HTTPStatus.SERVICE_UNAVAILABLE, Message("too-many-tables", limit=self.house.limits.tables))
        await self.house.storage.save(sheet, None)
        self._stored += 1
        return self._keep(self._table(sheet))

    async def open_table(self, record: Record, consent: bool, bots: Sequence[str]) -> Json:
        """A table that starts at once. Its maker gets the token of every seat that is not a bot's."""
        host, empty = _empty_sheet(record.game, consent)
        sheet = await asyncio.to_thread(empty.dealt, record)
        return await self._seat_everyone(host, sheet.with_setup(options=sheet.begun().options), bots)

    async def open_box(self, game: str, options: Json, cards: Sequence[str]) -> Json:
        """A table that follows a cardboard game; or, until its set-up is whole, the next card to name."""
        host, empty = _empty_sheet(registry.find(game).id, consent=False)
        sheet = box.set_up(empty.with_setup(box=True, options=options), cards)
        return {"wanted": sheet.data()} if isinstance(sheet, Wanted) else await self._seat_everyone(host, sheet, ())

    async def _seat_everyone(self, host: str, sheet: Sheet, bots: Sequence[str]) -> Json:
        everyone = sheet.begun().seats
        for seat in set(bots) - set(everyone):
            raise Refusal(Message("no-such-seat", seat=seat, players=len(everyone)))
        tokens = {seat: new_token() for seat in everyone if seat not in bots}
        seats = {seat: Seat(bot=True) if seat in bots else Seat(holder=digest(tokens[seat])) for seat in everyone}
        await self.add(sheet.with_setup(seats=seats).settled())
        return {"id": sheet.id, "host": host, "seats": tokens}

    async def open_lobby(self, game: str, options: Json, name: str) -> Json:
        """A table that waits for friends. Its maker gets the first seat."""
        host, empty = _empty_sheet(registry.find(game).id, consent=True)
        sheet = seating.with_options(empty, options)
        seat, token = next(iter(sheet.setup.seats)), new_token()
        await self.add(sheet.with_seat(seat, holder=digest(token), name=name))
        return {"id": sheet.id, "host": host, "seats": {seat: token}}

    async def rematch(self, table: Table, caller: Caller) -> str:
        """A new deal for the same people, whose tokens all carry over. Everyone who asks gets the same one."""
        if not caller.host:
            caller.require_any_seat()
        over = table.sheet
        if not over.result:
            raise conflict(Message("not-over"))
        if over.setup.campaign:
            raise conflict(Message("game-of-a-campaign"))
        if over.setup.box:
            raise conflict(Message("box-has-no-rematch"))
        if over.setup.rematch:
            return over.setup.rematch
        sheet = seating.dealt_afresh(replace(over, id=new_table_id(), game=None, result=None, version=0, log=()))
        await self.add(sheet)
        await table.commit(over.with_setup(rematch=sheet.id))
        return sheet.id

    async def delete(self, table: Table, caller: Caller) -> None:
        caller.require_host()
        if table.sheet.setup.campaign:
            raise conflict(Message("game-of-a-campaign"))
        await self.remove(table)

    async def remove(self, table: Table) -> None:
        await self.house.storage.delete(table.sheet.id)
        table.deleted = True
        table.announce()
        self._stored = None


def _empty_sheet(game: str, consent: bool) -> tuple[str, Sheet]:
    host = new_token()
    return host, Sheet(new_table_id(), game, Setup(host=digest(host), seats={}, options={}, consent=consent))
