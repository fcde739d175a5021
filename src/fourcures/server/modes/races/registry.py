"""All the races: making them, and finding the one live `Race` for an id."""

import asyncio
from collections import deque
from contextlib import suppress
from http import HTTPStatus
from weakref import WeakValueDictionary

from typing_extensions import TypedDict

from fourcures.core import schema
from fourcures.core.chance import fresh_seed
from fourcures.core.errors import Refusal
from fourcures.core.game import load
from fourcures.core.messages import Message
from fourcures.core.modes import RACES
from fourcures.core.names import Names
from fourcures.core.protocol import Json
from fourcures.server.model.errors import Denied
from fourcures.server.model.modes import RaceTable
from fourcures.server.model.race import RaceState
from fourcures.server.model.tokens import TABLE_ID, digest, new_table_id, new_token
from fourcures.server.modes.races.race import Race
from fourcures.server.storage.races import RaceStore
from fourcures.server.tables.registry import TableRegistry
from fourcures.server.tables.table import Table

KEPT_IN_MEMORY = 20  # besides those whose clock runs


class OpenedRace(TypedDict):
    id: str
    host: str


class Races:
    def __init__(self, tables: TableRegistry) -> None:
        self.tables = tables
        self.store = RaceStore(tables.services.database)
        self._live: WeakValueDictionary[str, Race] = WeakValueDictionary()
        self._recent: deque[Race] = deque(maxlen=KEPT_IN_MEMORY)
        self._loading: dict[str, asyncio.Task[None]] = {}
        tables.watchers.append(self._on_change)

    async def add(self, game: str, options: Json, seconds: int) -> OpenedRace:
        """The seed is always a fresh one, since whoever chose it would know the cards."""
        kind, limit = RACES[game], self.tables.services.limits.races
        with schema.at("options"):
            chosen = schema.by_id(Names("key", kind.options, translated=False), options)
        record = kind.deal({**kind.options, **chosen}, fresh_seed())
        if await self.store.count() >= limit:
            raise Denied(HTTPStatus.SERVICE_UNAVAILABLE, Message("too-many-races", limit=limit))
        host, dealt = new_token(), load(record)
        roles = dict(zip(dealt.seats, dealt.situation.summary()["roles"], strict=True))
        state = RaceState(id=new_table_id(), host=digest(host), seconds=seconds, record=record, roles=roles)
        await self.store.add(state)
        return {"id": state.id, "host": host}

    async def find(self, race_id: str) -> Race:
        race = self._live.get(race_id)
        if race is None and TABLE_ID.fullmatch(race_id) and (state := await self.store.load(race_id)):
            race = self._live.setdefault(race_id, Race(self.tables, state))
            self._recent.append(race)
            race.wake()
        if race is None or race.deleted:
            raise Denied(HTTPStatus.NOT_FOUND, Message("no-such-race"))
        if race.state.tables and not race.tables:
            await race.catch_up()
        return race

    def _on_change(self, table: Table) -> None:
        mode = table.state.setup.mode
        if not isinstance(mode, RaceTable) or mode.over:
            return
        if race := self._live.get(mode.id):
            race.wake()
        elif mode.id not in self._loading:
            self._loading[mode.id] = asyncio.create_task(self._load(mode.id))

    async def _load(self, race_id: str) -> None:
        """If this fails, the table's next change tries again."""
        with suppress(Refusal):
            await self.find(race_id)
        del self._loading[race_id]

    async def delete(self, race: Race) -> None:
        async with race.lock:
            await self.store.delete(race.state.id)
            race.deleted = True
            for table in race.tables.values():
                async with table.alone():
                    await self.tables.remove(table)
