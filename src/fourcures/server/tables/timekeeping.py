"""What time does at the tables: the sand runs out, countdowns end, and players become absent."""

import asyncio
import math

from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.moves import with_time
from fourcures.server.model.caller import Caller
from fourcures.server.model.errors import conflict
from fourcures.server.tables.moments import end_countdowns
from fourcures.server.tables.table import Table

RETRY_SECONDS = 3
SHORTEST_WAIT_SECONDS = 0.001  # the event loop cannot wait for less, and would spin


async def end_sand(table: Table) -> None:
    """Inside `Table.alone`: plays the clock's move if it is due."""
    sand = table.state.sand
    if sand and table.timer.running and not table.timer.left:
        await table.commit(table.state.played(with_time(sand.at_zero, 0)))


async def catch_up(table: Table) -> None:
    """Does whatever is due."""
    table.refresh()
    async with table.alone():
        await end_sand(table)
        await end_countdowns(table)


def set_paused(table: Table, caller: Caller, paused: bool) -> None:
    caller.require_seat_or_host()
    if not table.state.on_the_clock:
        raise conflict(Message("no-timer"))
    if not paused and table.dropped_since() is not None:
        raise conflict(Message("cannot-resume-without", seat=table.state.waiting[0]))
    table.pause("asked" if paused else None)


async def skip_sand(table: Table, caller: Caller, version: int) -> None:
    """Off the clock, waiting for the sand would mean passing turn after turn."""
    caller.require_any_seat()
    table.require_version(version)
    sand = table.state.sand
    if sand is None or sand.by_the_clock:
        raise conflict(Message("sand-runs-by-itself"))
    await table.commit(table.state.played(sand.at_zero))


class Alarms:
    """One for each table that has a deadline."""

    def __init__(self) -> None:
        self._set: dict[Table, asyncio.TimerHandle] = {}
        self._ringing: dict[Table, asyncio.Task[None]] = {}

    def reset(self, table: Table) -> None:
        if alarm := self._set.pop(table, None):
            alarm.cancel()
        if table not in self._ringing and (deadline := table.next_deadline()) < math.inf:
            wait = max(deadline - table.services.clock(), SHORTEST_WAIT_SECONDS)
            self._set[table] = asyncio.get_running_loop().call_later(wait, self._ring, table)

    def _ring(self, table: Table) -> None:
        self._ringing[table] = asyncio.create_task(self._catch_up(table))

    async def _catch_up(self, table: Table) -> None:
        try:
            await catch_up(table)
        except Refusal:  # the storage is down
            if table.timer.running:
                table.pause("asked")
            await asyncio.sleep(RETRY_SECONDS)
        finally:
            del self._ringing[table]
        self.reset(table)
