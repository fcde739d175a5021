"""Runs work on the database, from one thread. That thread only moves rows: anything slow would hold up every table."""

import asyncio
import logging
from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from typing import TypeVar

import sqlalchemy as sa
from pydantic_core import to_json
from sqlalchemy.exc import DBAPIError

from fourcures.core.messages import Message
from fourcures.core.protocol import Json
from fourcures.server.model.clock import Clock
from fourcures.server.model.errors import Denied
from fourcures.server.storage.database import InUse, reason_of
from fourcures.server.storage.schema import STATEMENTS, TABLES

Answer = TypeVar("Answer")
Write = tuple[sa.Executable, Json]
"""One of `STATEMENTS`, and its parameters."""

# Once writers have had to share a transaction, the next few wait a moment for others to join them: the more
# there were, the longer. Under load that saves more time than it takes, and a lone table never waits.
GATHERING_SECONDS_A_WRITER = 0.001
LONGEST_GATHERING_SECONDS = 0.008
CROWDED_BATCHES = 3

logger = logging.getLogger(__name__)


def as_stored(data: object) -> str:
    """JSON in ASCII, so that no character that a player types can upset either database."""
    return to_json(data, ensure_ascii=True).decode()


class _Batch:
    def __init__(self) -> None:
        self.written: asyncio.Task[None] | None = None
        self.writers = 0
        self._rows: defaultdict[sa.Executable, list[Json]] = defaultdict(list)

    def add(self, writes: Iterable[Write]) -> None:
        self.writers += 1
        for statement, parameters in writes:
            self._rows[statement].append(parameters)

    def write(self, connection: sa.Connection) -> None:
        for statement in STATEMENTS:
            if statement in self._rows:
                connection.execute(statement, self._rows[statement])


class Database:
    def __init__(self, engine: sa.Engine, clock: Clock) -> None:
        self._engine = engine
        self.clock = clock
        self._thread = ThreadPoolExecutor(1, "storage")
        self._batch = _Batch()
        self._in_turn = asyncio.Lock()
        self._recent_writers = deque([1], maxlen=CROWDED_BATCHES)

    def close(self) -> None:
        self._thread.shutdown()

    async def write(self, writes: Iterable[Write]) -> None:
        """Stores all of them, or none.

        Writes that come while a transaction is under way share the next one, so a busy server pays for fewer.
        """
        batch = self._batch
        batch.add(writes)
        if batch.written is None:
            batch.written = asyncio.create_task(self._write(batch))
        await asyncio.shield(batch.written)  # if one caller leaves, the others' writes must still happen

    async def _write(self, batch: _Batch) -> None:
        async with self._in_turn:
            if (crowd := max(self._recent_writers)) > 1:
                await asyncio.sleep(min(crowd * GATHERING_SECONDS_A_WRITER, LONGEST_GATHERING_SECONDS))
            self._batch = _Batch()
            self._recent_writers.append(batch.writers)
            await self._transact(batch.write)

    async def read(self, work: Callable[[sa.Connection], Answer]) -> Answer:
        """It waits for earlier writes, including those whose callers have left."""
        async with self._in_turn:
            return await self._transact(work)

    async def check(self) -> None:
        await self.read(lambda connection: connection.execute(sa.select(TABLES.c.id).limit(1)).first())

    async def count(self, table: sa.TableClause) -> int:
        counting = sa.select(sa.func.count()).select_from(table)
        return await self.read(lambda connection: connection.execute(counting).scalar_one())

    async def _transact(self, work: Callable[[sa.Connection], Answer]) -> Answer:
        """The cause of a failure can name the database's user and host, so it goes only to the server's own log."""
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, self._attempt, work)
        except DBAPIError as error:
            reason = reason_of(error)
        except InUse as error:
            reason = error.message.text()
        logger.error("storage failed: %s", reason)
        full = "full" in reason or "No space" in reason
        raise Denied(HTTPStatus.SERVICE_UNAVAILABLE, Message("disk-full" if full else "storage-failed"))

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
