"""Keeping time at the tables: the sand running out, and pausing."""

import asyncio

from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.moves import with_time
from fourcures.server.model.errors import conflict
from fourcures.server.tables.table import Caller, Table


async def catch_up(table: Table) -> None:
    """Inside `Table.alone`: plays the clock's move if it is due."""
    sand = table.state.sand
    if sand and table.timer.running and not table.timer.left:
        await table.commit(table.state.played(with_time(sand.at_zero, 0)))


def set_paused(table: Table, caller: Caller, paused: bool) -> None:
    if not caller.host:
        caller.require_any_seat()
    if not table.state.on_the_clock:
        raise conflict(Message("no-timer"))
    table.timer.pause("asked" if paused else None)
    table.present &= table.connected()  # so the others can go on without a player who has dropped
    table.announce()


async def skip_sand(table: Table, caller: Caller) -> None:
    """Off the clock, waiting for the sand would mean passing turn after turn."""
    caller.require_any_seat()
    sand = table.state.sand
    if sand is None or sand.by_the_clock:
        raise conflict(Message("sand-runs-by-itself"))
    await table.commit(table.state.played(sand.at_zero))


class Timekeepers:
    def __init__(self) -> None:
        self._alarms: dict[Table, asyncio.TimerHandle] = {}
        self._ringing: set[asyncio.Task[None]] = set()

    def watch(self, table: Table) -> None:
        """After any change, of who is connected too."""
        if alarm := self._alarms.pop(table, None):
            alarm.cancel()
        if table.deleted or not table.state.on_the_clock:
            return
        connected = table.connected()
        table.present = (table.present | connected) - table.state.bots
        if table.timer.running and table.state.turn in table.present - connected:
            table.timer.pause("dropped")
        if table.timer.running:
            self._alarms[table] = asyncio.get_running_loop().call_later(table.timer.left, self._ring, table)

    def _ring(self, table: Table) -> None:
        self._ringing.add(task := asyncio.create_task(self._run_out(table)))
        task.add_done_callback(self._ringing.discard)

    async def _run_out(self, table: Table) -> None:
        try:
            async with table.alone():
                await catch_up(table)
        except Refusal:
            table.timer.pause("asked")  # the storage is down, and the players can resume once it is back
            table.announce()
        self.watch(table)
