"""A live race. It calls each step once every team is ready or time is up, and takes it at all tables together.

Which step a race is at is read from its tables, so nothing else need be stored, and a restart loses only the clock.
"""

import asyncio
import math
from contextlib import AsyncExitStack, suppress
from http import HTTPStatus

from fourcures.core import records
from fourcures.core.errors import Refusal
from fourcures.core.modes import RACES
from fourcures.core.modes.races import Standing
from fourcures.server.model.errors import Denied
from fourcures.server.model.modes import RaceTable
from fourcures.server.model.race import FIRST_TURN_FACTOR, RaceState, Seats
from fourcures.server.model.setup import Setup
from fourcures.server.model.state import TableState
from fourcures.server.model.tokens import digest, new_token
from fourcures.server.tables.registry import TableRegistry
from fourcures.server.tables.table import Table
from fourcures.server.tables.timekeeping import RETRY_SECONDS, SHORTEST_WAIT_SECONDS

CHOICE_SECONDS = 30  # for a discard, or for an event between two steps
SHOWING_SECONDS = 10  # the longest that the clock waits for pages to show the last step


class Race:
    def __init__(self, registry: TableRegistry, state: RaceState) -> None:
        self.state = state
        self.tables: dict[int, Table] = {}
        self.lock = asyncio.Lock()
        """Held for every change to `state` and `tables`."""
        self.deleted = False
        self._registry = registry
        self._clock = registry.services.clock
        self._kind = RACES[state.record["game"]]
        self._called = self._clock()
        self._ends: float | None = None
        self._changed = asyncio.Event()
        self._running: asyncio.Task[None] | None = None

    def standing(self, table: Table) -> Standing:
        return self._kind.standing(table.state.begun().situation)

    @property
    def playing(self) -> list[Table]:
        return [table for table in self.tables.values() if not table.state.result]

    @property
    def latest(self) -> Standing:
        """That of a table that has taken every step."""
        return max(map(self.standing, self.tables.values()), key=lambda standing: standing.progress)

    @property
    def allowed(self) -> float:
        """The seconds for the present step."""
        latest = self.latest
        return self.state.seconds * (FIRST_TURN_FACTOR if latest.turn == 1 else 1) if latest.acting else CHOICE_SECONDS

    @property
    def left(self) -> float | None:
        """None while the clock stands."""
        return None if self._ends is None else max(0.0, self._ends - self._clock())

    def is_ready(self, table: Table) -> bool:
        """A team that is away has its whole time for actions, but nobody waits for its events or discards."""
        waiting = frozenset(table.state.waiting)
        return not waiting or (waiting <= table.attendance.absent and not self.standing(table).acting)

    def wake(self) -> None:
        """After any change at one of its tables."""
        self._changed.set()
        if self.state.tables and self._running is None:
            self._running = asyncio.create_task(self._run())

    async def _run(self) -> None:
        try:
            while True:
                try:
                    due = await self.catch_up()
                except Refusal:  # the storage is down, so the teams could not move either
                    self._ends = None
                    await asyncio.sleep(RETRY_SECONDS)
                    continue
                if due == math.inf:
                    return
                self._changed.clear()
                with suppress(TimeoutError):
                    async with asyncio.timeout(max(due - self._clock(), SHORTEST_WAIT_SECONDS)):
                        await self._changed.wait()
        finally:
            self._running = None

    async def catch_up(self) -> float:
        """Does whatever is due, and returns when the passing of time alone may next matter."""
        async with self.lock:
            if self.deleted or not self.state.tables:
                return math.inf
            if not self.tables:
                self.tables = {team: await self._table_of(team) for team in self.state.tables}
            while self.playing:
                if not self._is_due():
                    return self._next_deadline()
                await self._call_step()
            for table in self.tables.values():
                await self._unseal(table)
            return math.inf

    async def _table_of(self, team: int) -> Table:
        """Its first use stores it."""
        try:
            return await self._registry.find(self.state.tables[team])
        except Denied as denied:
            if denied.status != HTTPStatus.NOT_FOUND:
                raise
        record = records.read(self.state.record)
        setup = Setup(
            host=digest(new_token()),  # which nobody is given
            seats=_as_at_a_table(self.state.teams[team]),
            options=self.state.record["options"],
            consent=False,
            mode=RaceTable(id=self.state.id),
        )
        return await self._registry.add(TableState(self.state.tables[team], record.game, setup).dealt(record))

    def _behind(self) -> list[Table]:
        """Those that missed a step, because the server stopped while it stored it."""
        progress = self.latest.progress
        return [table for table in self.playing if self.standing(table).progress < progress]

    def _is_due(self) -> bool:
        """It also starts and stops the clock."""
        now, playing = self._clock(), self.playing
        for table in playing:
            if table.attendance.changes_at <= now:
                table.refresh()
        if self._behind():
            return True
        if _all_away(playing):
            self._ends = None
            return False
        if self._ends is None:
            if now < self._called + SHOWING_SECONDS and not all(map(_is_shown, playing)):
                return False
            self._ends = now + self.allowed
        return now >= self._ends or all(map(self.is_ready, playing))

    def _next_deadline(self) -> float:
        if _all_away(self.playing):
            return math.inf
        clock = self._called + SHOWING_SECONDS if self._ends is None else self._ends
        return min(clock, *(table.attendance.changes_at for table in self.playing))

    async def _call_step(self) -> None:
        """No team can move from the first table's step until the last one's, so none acts on a card seen elsewhere."""
        async with AsyncExitStack() as stack:
            for table in self.playing:
                await stack.enter_async_context(table.alone())
            if not (self.playing and self._is_due()):
                return
            commits = (table.commit(self._stepped(table.state)) for table in self._behind() or self.playing)
            failures = await asyncio.gather(*commits, return_exceptions=True)
            self._called, self._ends = self._clock(), None
        for failure in filter(None, failures):
            raise failure

    def _stepped(self, state: TableState) -> TableState:
        while not (step := self._kind.step(state.begun().situation)):
            state = state.played(self._kind.forced(state.begun().situation))
        return state.played(step)

    async def _unseal(self, table: Table) -> None:
        over = RaceTable(id=self.state.id, over=True)
        if table.state.setup.mode != over:
            async with table.alone():
                await table.commit(table.state.with_setup(mode=over))


def _as_at_a_table(seats: Seats) -> Seats:
    """Where one person plays both seats, their roles are the better names for them."""
    alone = len({seat.holder for seat in seats.values()}) == 1
    return {seat: each.model_copy(update={"name": ""}) for seat, each in seats.items()} if alone else seats


def _is_shown(table: Table) -> bool:
    return all((page.seen or 0) >= len(table.state.log) for page in table.pages)


def _all_away(tables: list[Table]) -> bool:
    """Whether people are in the race, and none of them is here."""
    people = [(table, seat) for table in tables for seat in table.state.people(table.state.setup.seats)]
    return bool(people) and all(seat in table.attendance.absent for table, seat in people)
