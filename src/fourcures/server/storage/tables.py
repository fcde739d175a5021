"""Sheets in the database: an append-only log, with the table's latest state beside it.

JSON is stored as ASCII text, so no character that a player types can upset either database.
"""

import asyncio
import json
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from typing import Any, TypeVar

import sqlalchemy as sa
from pydantic_core import to_json
from sqlalchemy.exc import DBAPIError
from typing_extensions import TypedDict

from fourcures.core.messages import Message
from fourcures.core.protocol import GameData, Json
from fourcures.server.model.errors import Denied
from fourcures.server.model.limits import Clock
from fourcures.server.model.state import Setup, TableState, restored
from fourcures.server.storage.database import reason_of

Answer = TypeVar("Answer")

# Once tables have had to share a transaction, the next few wait a moment for setup. Under load that saves more
# time than it takes; a lone table never waits.
GATHERING_SECONDS = 0.006
CROWDED_BATCHES = 3

TABLES = sa.table(
    "tables", *map(sa.column, ("id", "game", "setup", "version", "result", "bookmark", "summary", "updated"))
)
LOG = sa.table("log", *map(sa.column, ("table_id", "number", "entry")))

_ADD_TABLE = TABLES.insert()
_CHANGE_TABLE = TABLES.update().where(TABLES.c.id == sa.bindparam("which"))
_ADD_ENTRIES = LOG.insert()
_LISTING = sa.select(*(column for column in TABLES.c if column.name != "bookmark")).order_by(TABLES.c.updated.desc())

logger = logging.getLogger(__name__)


def as_stored(data: object) -> str:
    return to_json(data, ensure_ascii=True).decode()


class ListedTable(TypedDict):
    """The public facts about a table."""

    id: str
    game: str
    result: str | None
    updated: float
    names: list[str]
    options: Json
    """Except those that are files."""
    summary: GameData | None
    """Null in a lobby."""


class _Batch:
    def __init__(self) -> None:
        self.written: asyncio.Task[None] | None = None
        self._added: list[Json] = []
        self._changed: list[Json] = []
        self._entries: list[Json] = []

    def add(self, state: TableState, before: TableState | None, now: float) -> None:
        row = {
            "game": state.kind,
            "setup": as_stored(state.setup),
            "version": state.version,
            "result": state.result,
            "bookmark": state.game and as_stored(state.game.bookmark()),
            "summary": state.game and as_stored(state.game.situation.summary()),
            "updated": now,
        }
        if before:
            self._changed.append({"which": state.id, **row})
        else:
            self._added.append({"id": state.id, **row})
        stored = len(before.log) if before else 0
        for number, entry in enumerate(state.log[stored:], start=stored):
            self._entries.append({"table_id": state.id, "number": number, "entry": as_stored(entry)})

    @property
    def size(self) -> int:
        return len(self._added) + len(self._changed)

    def write(self, connection: sa.Connection) -> None:
        for statement, rows in (
            (_ADD_TABLE, self._added),
            (_CHANGE_TABLE, self._changed),
            (_ADD_ENTRIES, self._entries),
        ):
            if rows:
                connection.execute(statement, rows)


class Storage:
    def __init__(self, engine: sa.Engine, clock: Clock) -> None:
        self._engine = engine
        self.clock = clock
        self._thread = ThreadPoolExecutor(1, "storage")
        self._batch = _Batch()
        self._writing = asyncio.Lock()
        self._crowded_for = 0

    def close(self) -> None:
        self._thread.shutdown()

    async def transact(self, work: Callable[[sa.Connection], Answer]) -> Answer:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, self._attempt, work)
        except DBAPIError as error:
            logger.error("storage failed: %s", reason_of(error))
            full = "full" in reason_of(error) or "No space" in reason_of(error)
            raise Denied(HTTPStatus.SERVICE_UNAVAILABLE, Message("disk-full" if full else "storage-failed")) from None

    def _attempt(self, work: Callable[[sa.Connection], Answer], again: bool = True) -> Answer:
        with self._engine.begin() as connection:
            try:
                return work(connection)
            except DBAPIError as error:
                # A restarted database has dropped the connection. Nothing was committed, so it is safe to retry.
                if not (again and error.connection_invalidated):
                    raise
                connection.rollback()
        return self._attempt(work, again=False)

    async def save(self, state: TableState, before: TableState | None) -> None:
        """Stores all that the state adds to the one before, or nothing.

        Changes that come while a transaction is under way share the next one, so a busy server pays for fewer.
        """
        batch = self._batch
        batch.add(state, before, self.clock())
        if batch.written is None:
            batch.written = asyncio.create_task(self._write(batch))
        await asyncio.shield(batch.written)  # one caller's leaving must not cancel the others' changes

    async def _write(self, batch: _Batch) -> None:
        async with self._writing:
            if self._crowded_for:
                await asyncio.sleep(GATHERING_SECONDS)
            self._batch = _Batch()
            self._crowded_for = CROWDED_BATCHES if batch.size > 1 else max(0, self._crowded_for - 1)
            await self.transact(batch.write)

    async def load(self, table_id: str) -> TableState | None:
        def read(connection: sa.Connection) -> TableState | None:
            row = connection.execute(TABLES.select().where(TABLES.c.id == table_id)).first()
            if row is None:
                return None
            entries = sa.select(LOG.c.entry).where(LOG.c.table_id == table_id).order_by(LOG.c.number)
            log = tuple(map(json.loads, connection.scalars(entries)))
            game = restored(log, json.loads(row.bookmark)) if row.bookmark else None
            return TableState(row.id, row.game, Setup(**json.loads(row.setup)), game, row.result, row.version, log)

        async with self._writing:  # after any change whose caller has left
            return await self.transact(read)

    async def delete(self, table_id: str) -> None:
        def erase(connection: sa.Connection) -> None:
            connection.execute(LOG.delete().where(LOG.c.table_id == table_id))
            connection.execute(TABLES.delete().where(TABLES.c.id == table_id))

        async with self._writing:
            await self.transact(erase)

    async def count(self) -> int:
        counting = sa.select(sa.func.count()).select_from(TABLES)
        return await self.transact(lambda connection: connection.execute(counting).scalar_one())

    async def listed(self, table_ids: Sequence[str]) -> list[tuple[Setup, ListedTable]]:
        return await self._list(_LISTING.where(TABLES.c.id.in_(table_ids)))

    async def unfinished(self, most: int) -> list[tuple[Setup, ListedTable]]:
        return await self._list(_LISTING.where(TABLES.c.result.is_(None)).limit(most))

    async def _list(self, query: sa.Select[Any]) -> list[tuple[Setup, ListedTable]]:
        """Each table's setup, and the public facts about it, newest first."""
        return [_listed(row) for row in await self.transact(lambda connection: connection.execute(query).all())]


def _listed(row: sa.Row[Any]) -> tuple[Setup, ListedTable]:
    setup = Setup(**json.loads(row.setup))
    return setup, {
        "id": row.id,
        "game": row.game,
        "result": row.result,
        "updated": row.updated,
        "names": [seat.name for seat in setup.seats.values()],
        "options": {name: value for name, value in setup.options.items() if not isinstance(value, dict)},
        "summary": row.summary and json.loads(row.summary),
    }
