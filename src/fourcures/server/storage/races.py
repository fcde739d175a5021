"""Races in the database. Each is one row, which changes only in the lobby: the rest is in its teams' tables."""

import json

from fourcures.server.model.race import RaceState
from fourcures.server.storage.schema import ADD_RACE, CHANGE_RACE, DELETE_RACE, RACES
from fourcures.server.storage.transactions import Database, as_stored


class RaceStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, state: RaceState) -> None:
        await self._database.write([(ADD_RACE, {"id": state.id, "state": as_stored(state)})])

    async def change(self, state: RaceState) -> None:
        await self._database.write([(CHANGE_RACE, {"which": state.id, "state": as_stored(state)})])

    async def delete(self, race_id: str) -> None:
        await self._database.write([(DELETE_RACE, {"which": race_id})])

    async def load(self, race_id: str) -> RaceState | None:
        query = RACES.select().where(RACES.c.id == race_id)
        row = await self._database.read(lambda connection: connection.execute(query).first())
        return RaceState(**json.loads(row.state)) if row else None

    async def count(self) -> int:
        return await self._database.count(RACES)
