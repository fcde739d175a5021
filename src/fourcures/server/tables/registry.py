"""All the tables: making them, and finding the one live `Table` for an id."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from http import HTTPStatus
from weakref import WeakValueDictionary

from typing_extensions import TypedDict

from fourcures.bots.registry import Strength
from fourcures.core import registry
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.protocol import Json, Wanted
from fourcures.core.records import Record
from fourcures.server.model.caller import Caller
from fourcures.server.model.errors import Denied, conflict, no_such_table
from fourcures.server.model.modes import AnyMode
from fourcures.server.model.setup import Seat, Setup
from fourcures.server.model.state import TableState
from fourcures.server.model.tokens import TABLE_ID, digest, new_table_id, new_token
from fourcures.server.push.endpoints import PushServices
from fourcures.server.push.sender import PushSender
from fourcures.server.storage.transactions import Write
from fourcures.server.tables import cardboard, lobby
from fourcures.server.tables.bots.teammates import Teammates
from fourcures.server.tables.days.arranging import with_tempo
from fourcures.server.tables.days.notifier import Notifier
from fourcures.server.tables.services import Services
from fourcures.server.tables.table import Table
from fourcures.server.tables.timekeeping import Alarms

KEPT_IN_MEMORY = 500  # besides those that someone is connected to

Store = Callable[[list[Write]], Awaitable[None]]


class Opened(TypedDict):
    """A new table's id and tokens."""

    id: str
    host: str
    seats: dict[str, str]


class TableRegistry:
    def __init__(self, services: Services, push: PushSender | None = None) -> None:
        self.notifier = Notifier(push or PushSender(services.key, PushServices()))
        self.services = services
        self._teammates = Teammates()
        self._alarms = Alarms()
        self.watchers: list[Callable[[Table], None]] = []
        """Each is called whenever a table may have changed."""
        self._stored: int | None = None
        self._live: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._recent: OrderedDict[str, Table] = OrderedDict()
        self._opening: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def find(self, table_id: str) -> Table:
        table = self._live.get(table_id) or await self._open(table_id)
        if table.deleted:
            raise no_such_table()
        return self._keep(table)

    async def _open(self, table_id: str) -> Table:
        """Callers who come together wait for one replay."""
        async with self._opening.setdefault(table_id, asyncio.Lock()):
            if table := self._live.get(table_id):
                return table
            state = await self.services.table_store.load(table_id) if TABLE_ID.fullmatch(table_id) else None
            if state is None:
                raise no_such_table()
            table = self._make_live(state, stored=True)
            if state.goes_on:  # it was stored waiting for a choice that a corrected rule has since taken away
                async with table.alone():
                    await table.commit(table.state.settled())
            return table

    def _make_live(self, state: TableState, stored: bool = False) -> Table:
        table = self._keep(Table(self.services, state, self._on_change))
        if stored:
            self.notifier.resume(table)
        self._on_change(table)
        return table

    def _on_change(self, table: Table) -> None:
        self._alarms.reset(table)
        self._teammates.wake(table)
        for watcher in self.watchers:
            watcher(table)
        self.notifier.follow(table)

    async def wake_bots(self) -> None:
        """When the server starts. Over days, nobody may open a table until its bot has finished its turn."""
        with suppress(Refusal):  # the storage is down, and the first visitor will wake them
            for table_id in await self.services.table_store.awaiting_bots():
                await self.find(table_id)

    def _keep(self, table: Table) -> Table:
        self._live[table.state.id] = self._recent[table.state.id] = table
        self._recent.move_to_end(table.state.id)
        if len(self._recent) > KEPT_IN_MEMORY:
            self._recent.popitem(last=False)
        return table

    def live(self) -> list[Table]:
        return list(self._live.values())

    async def add(self, state: TableState, store: Store | None = None) -> Table:
        """`store` takes the new table's rows, if they must share a transaction with something else."""
        if self._stored is None:
            self._stored = await self.services.table_store.count()
        if self._stored >= self.services.limits.tables:
            raise Denied(HTTPStatus.SERVICE_UNAVAILABLE, Message("too-many-tables", limit=self.services.limits.tables))
        state = state.dated(self.services.database.clock())
        await (store or self.services.database.write)(self.services.table_store.saving(state))
        if self._stored is not None:
            self._stored += 1
        return self._live.get(state.id) or self._make_live(state)

    async def dealt(self, empty: TableState, record: Record) -> TableState:
        """Replays a record, away from the event loop."""
        limit = self.services.limits.log_entries
        if len(record.moves) > limit:
            too_long = Message("record-too-long", moves=len(record.moves), limit=limit)
            raise Denied(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, too_long)
        return await asyncio.to_thread(empty.dealt, record)

    async def open_table(
        self,
        record: Record,
        consent: bool,
        bots: Mapping[str, Strength],
        over_days: bool = False,
        mode: AnyMode | None = None,
    ) -> Opened:
        """A table that starts at once. Its maker gets the token of every seat that is not a bot's."""
        host, empty = _empty_state(record.game, consent)
        state = with_tempo(await self.dealt(empty, record), over_days)
        return await self._seat_everyone(
            host, state.with_setup(options=state.begun().options, from_record=bool(record.moves), mode=mode), bots
        )

    async def open_box(self, game: str, options: Json, cards: Sequence[str]) -> Opened | Wanted:
        """A table that follows a cardboard game; or, until its set-up is whole, the next card to name."""
        host, empty = _empty_state(registry.find(game).id, consent=False)
        state = cardboard.set_up(empty.with_setup(box=True, options=options), cards)
        return state if isinstance(state, Wanted) else await self._seat_everyone(host, state, {})

    async def _seat_everyone(self, host: str, state: TableState, bots: Mapping[str, Strength]) -> Opened:
        everyone = state.begun().seats
        for seat in set(bots) - set(everyone):
            raise Refusal(Message("no-such-seat", seat=seat, players=len(everyone)))
        tokens = {seat: new_token() for seat in everyone if seat not in bots}
        pace = state.setup.mode.pace if state.setup.mode else Seat().pace
        seats = {
            seat: Seat(bot=True, strength=bots[seat]) if seat in bots else Seat(holder=digest(tokens[seat]), pace=pace)
            for seat in everyone
        }
        await self.add(state.with_setup(seats=seats).settled())
        return {"id": state.id, "host": host, "seats": tokens}

    async def open_lobby(self, game: str, options: Json, name: str, over_days: bool = False) -> Opened:
        """A table that waits for friends. Its maker gets the first seat."""
        host, empty = _empty_state(registry.find(game).id, consent=True)
        state = with_tempo(lobby.with_options(empty, options), over_days)
        seat, token = next(iter(state.setup.seats)), new_token()
        await self.add(state.with_seat(seat, holder=digest(token), name=name))
        return {"id": state.id, "host": host, "seats": {seat: token}}

    async def rematch(self, table: Table, caller: Caller) -> str:
        """A new deal for the same people, whose tokens all carry over. Everyone who asks gets the same one."""
        caller.require_seat_or_host()
        over = table.state
        if not over.result:
            raise conflict(Message("not-over"))
        if over.setup.campaign:
            raise conflict(Message("game-of-a-campaign"))
        over.setup.dealing.require_rematch()
        over.setup.require("rematch")
        if over.setup.rematch:
            return over.setup.rematch
        state = lobby.dealt_afresh(TableState(new_table_id(), over.kind, over.setup).with_setup(follows=over.id))
        await self.add(state, lambda rows: table.commit(over.with_setup(rematch=state.id), also=rows))
        return state.id

    async def delete(self, table: Table, caller: Caller) -> None:
        caller.require_host()
        table.state.setup.require("deleting")
        if table.state.setup.campaign:
            raise conflict(Message("game-of-a-campaign"))
        await self.remove(table)

    async def remove(self, table: Table, also: Iterable[Write] = ()) -> None:
        await table.delete(also)
        self._stored = None


def _empty_state(game: str, consent: bool) -> tuple[str, TableState]:
    host = new_token()
    return host, TableState(new_table_id(), game, Setup(host=digest(host), seats={}, options={}, consent=consent))
