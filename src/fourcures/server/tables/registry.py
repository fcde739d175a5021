"""All the tables: making them, and finding the one live `Table` for an id."""

import asyncio
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import replace
from http import HTTPStatus
from weakref import WeakValueDictionary

from typing_extensions import TypedDict

from fourcures.core import registry
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.protocol import Json, Wanted
from fourcures.core.records import Record
from fourcures.server.model.errors import Denied, conflict, no_such_table
from fourcures.server.model.state import Seat, Setup, TableState
from fourcures.server.model.tokens import TABLE_ID, digest, new_table_id, new_token
from fourcures.server.tables import cardboard, seating
from fourcures.server.tables.bots.teammates import Teammates
from fourcures.server.tables.table import Caller, Services, Table
from fourcures.server.tables.timekeeping import Timekeepers

KEPT_IN_MEMORY = 500  # besides those that someone is connected to


class Opened(TypedDict):
    """A new table's id and tokens."""

    id: str
    host: str
    seats: dict[str, str]


class TableRegistry:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.connections = 0
        self._teammates = Teammates()
        self._timekeepers = Timekeepers()
        self._stored: int | None = None
        self._live: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._recent: OrderedDict[str, Table] = OrderedDict()

    async def find(self, table_id: str) -> Table:
        table = self._live.get(table_id)
        if table is None:
            state = await self.services.storage.load(table_id) if TABLE_ID.fullmatch(table_id) else None
            if state is None:
                raise no_such_table()
            table = self._live.get(table_id) or self._table(state)  # another caller may have been quicker
        if table.deleted:
            raise no_such_table()
        return self._keep(table)

    def _table(self, state: TableState) -> Table:
        table = Table(self.services, state, self._attend)
        self._attend(table)
        return table

    def _attend(self, table: Table) -> None:
        self._timekeepers.watch(table)
        self._teammates.wake(table)

    def _keep(self, table: Table) -> Table:
        self._live[table.state.id] = self._recent[table.state.id] = table
        self._recent.move_to_end(table.state.id)
        if len(self._recent) > KEPT_IN_MEMORY:
            self._recent.popitem(last=False)
        return table

    async def add(self, state: TableState) -> Table:
        if self._stored is None:
            self._stored = await self.services.storage.count()
        if self._stored >= self.services.limits.tables:
            raise Denied(HTTPStatus.SERVICE_UNAVAILABLE, Message("too-many-tables", limit=self.services.limits.tables))
        await self.services.storage.save(state, None)
        self._stored += 1
        return self._keep(self._table(state))

    async def open_table(self, record: Record, consent: bool, bots: Sequence[str]) -> Opened:
        """A table that starts at once. Its maker gets the token of every seat that is not a bot's."""
        host, empty = _empty_state(record.game, consent)
        state = await asyncio.to_thread(empty.dealt, record)
        return await self._seat_everyone(host, state.with_setup(options=state.begun().options), bots)

    async def open_box(self, game: str, options: Json, cards: Sequence[str]) -> Opened | Wanted:
        """A table that follows a cardboard game; or, until its set-up is whole, the next card to name."""
        host, empty = _empty_state(registry.find(game).id, consent=False)
        state = cardboard.set_up(empty.with_setup(box=True, options=options), cards)
        return state if isinstance(state, Wanted) else await self._seat_everyone(host, state, ())

    async def _seat_everyone(self, host: str, state: TableState, bots: Sequence[str]) -> Opened:
        everyone = state.begun().seats
        for seat in set(bots) - set(everyone):
            raise Refusal(Message("no-such-seat", seat=seat, players=len(everyone)))
        tokens = {seat: new_token() for seat in everyone if seat not in bots}
        seats = {seat: Seat(bot=True) if seat in bots else Seat(holder=digest(tokens[seat])) for seat in everyone}
        await self.add(state.with_setup(seats=seats).settled())
        return {"id": state.id, "host": host, "seats": tokens}

    async def open_lobby(self, game: str, options: Json, name: str) -> Opened:
        """A table that waits for friends. Its maker gets the first seat."""
        host, empty = _empty_state(registry.find(game).id, consent=True)
        state = seating.with_options(empty, options)
        seat, token = next(iter(state.setup.seats)), new_token()
        await self.add(state.with_seat(seat, holder=digest(token), name=name))
        return {"id": state.id, "host": host, "seats": {seat: token}}

    async def rematch(self, table: Table, caller: Caller) -> str:
        """A new deal for the same people, whose tokens all carry over. Everyone who asks gets the same one."""
        if not caller.host:
            caller.require_any_seat()
        over = table.state
        if not over.result:
            raise conflict(Message("not-over"))
        if over.setup.campaign:
            raise conflict(Message("game-of-a-campaign"))
        if over.setup.box:
            raise conflict(Message("box-has-no-rematch"))
        if over.setup.rematch:
            return over.setup.rematch
        state = seating.dealt_afresh(replace(over, id=new_table_id(), game=None, result=None, version=0, log=()))
        await self.add(state)
        await table.commit(over.with_setup(rematch=state.id))
        return state.id

    async def delete(self, table: Table, caller: Caller) -> None:
        caller.require_host()
        if table.state.setup.campaign:
            raise conflict(Message("game-of-a-campaign"))
        await self.remove(table)

    async def remove(self, table: Table) -> None:
        await self.services.storage.delete(table.state.id)
        table.deleted = True
        table.announce()
        self._stored = None


def _empty_state(game: str, consent: bool) -> tuple[str, TableState]:
    host = new_token()
    return host, TableState(new_table_id(), game, Setup(host=digest(host), seats={}, options={}, consent=consent))
