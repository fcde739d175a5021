"""Tables in the database: an append-only log, with the table's latest state beside it."""

import asyncio
import json
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa
from typing_extensions import TypedDict

from fourcures.core.protocol import GameData, Json
from fourcures.server.model.pending import Call, Pending
from fourcures.server.model.setup import Setup
from fourcures.server.model.state import TableState, restored
from fourcures.server.storage.schema import ADD_ENTRY, ADD_TABLE, CHANGE_TABLE, DELETE_LOG, DELETE_TABLE, LOG, TABLES
from fourcures.server.storage.transactions import Database, Write, as_stored

_LISTING = sa.select(*(column for column in TABLES.c if column.name != "bookmark")).order_by(TABLES.c.updated.desc())


class ListedTable(TypedDict):
    """The public facts about a table."""

    id: str
    game: str
    result: str | None
    updated: float
    names: list[str]
    played_here: bool
    """Whether people played it at this table from its start: it is no opened record, and not a game between bots."""
    over_days: bool
    awaited: dict[str, Call]
    """Over days: the seats that it waits for."""
    mode: str | None
    """`daily`, `puzzle` or `race`, if it is no ordinary table."""
    options: Json
    """Except those that are files."""
    summary: GameData | None
    """Null in a lobby."""


class TableStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def saving(self, state: TableState, before: TableState | None = None) -> list[Write]:
        """What the state adds to the one before it."""
        row = {
            "game": state.kind,
            "setup": as_stored(state.setup),
            "pending": as_stored(state.pending),
            "version": state.version,
            "result": state.result,
            "bookmark": state.game and as_stored(state.game.bookmark()),
            "summary": state.game and as_stored(state.game.situation.summary()),
            "updated": self._database.clock(),
        }
        stored = len(before.log) if before else 0
        entries: list[Write] = [
            (ADD_ENTRY, {"table_id": state.id, "number": number, "entry": as_stored(entry)})
            for number, entry in enumerate(state.log[stored:], start=stored)
        ]
        return [(CHANGE_TABLE, row | {"which": state.id}) if before else (ADD_TABLE, row | {"id": state.id}), *entries]

    def deleting(self, table_id: str) -> list[Write]:
        return [(DELETE_LOG, {"which": table_id}), (DELETE_TABLE, {"which": table_id})]

    async def load(self, table_id: str) -> TableState | None:
        the_row = TABLES.select().where(TABLES.c.id == table_id)
        its_log = sa.select(LOG.c.entry).where(LOG.c.table_id == table_id).order_by(LOG.c.number)
        row, log = await self._database.read(
            lambda connection: (connection.execute(the_row).first(), connection.scalars(its_log).all())
        )
        return await asyncio.to_thread(_replayed, row, log) if row else None

    async def count(self) -> int:
        return await self._database.count(TABLES)

    async def listed(self, table_ids: Sequence[str]) -> list[tuple[Setup, ListedTable]]:
        return await self._list(_LISTING.where(TABLES.c.id.in_(table_ids)))

    async def unfinished(self, most: int) -> list[tuple[Setup, ListedTable]]:
        return await self._list(_LISTING.where(TABLES.c.result.is_(None)).limit(most))

    async def resumable(self, most: int) -> list[tuple[Setup, ListedTable]]:
        """For a host: without races' tables, which have none, and puzzles, which end with no result."""
        return [
            (setup, facts) for setup, facts in await self.unfinished(most) if facts["mode"] not in ("race", "puzzle")
        ]

    async def awaiting_bots(self) -> list[str]:
        """The ids of the games over days that wait for a bot."""
        listing = await self._list(
            _LISTING.where(TABLES.c.result.is_(None), TABLES.c.setup.contains('"over_days":true'))
        )
        return [facts["id"] for setup, facts in listing if any(setup.seats[seat].bot for seat in facts["awaited"])]

    async def _list(self, query: sa.Select[Any]) -> list[tuple[Setup, ListedTable]]:
        """Newest first."""
        return list(map(_listed, await self._database.read(lambda connection: connection.execute(query).all())))


def _replayed(row: sa.Row[Any], entries: Sequence[str]) -> TableState:
    log = tuple(map(json.loads, entries))
    game = restored(log, json.loads(row.bookmark)) if row.bookmark else None
    setup, pending = Setup(**json.loads(row.setup)), Pending(**json.loads(row.pending or "{}"))
    return TableState(row.id, row.game, setup, game, row.result, row.version, log, pending)


def _listed(row: sa.Row[Any]) -> tuple[Setup, ListedTable]:
    setup = Setup(**json.loads(row.setup))
    return setup, {
        "id": row.id,
        "game": row.game,
        "result": row.result,
        "updated": row.updated,
        "names": [seat.name for seat in setup.seats.values()],
        "played_here": not setup.from_record and not all(seat.bot for seat in setup.seats.values()),
        "over_days": setup.over_days,
        "awaited": json.loads(row.pending or "{}").get("awaited", {}),
        "mode": setup.mode.kind if setup.mode else None,
        "options": {name: value for name, value in setup.options.items() if not isinstance(value, dict)},
        "summary": row.summary and json.loads(row.summary),
    }
