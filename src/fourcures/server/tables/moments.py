"""Moments: the table's stops between two steps of a turn, at which an event can be played."""

from fourcures.core.errors import IllegalMove
from fourcures.core.messages import Message
from fourcures.server.model.caller import Caller
from fourcures.server.model.errors import conflict
from fourcures.server.model.state import TableState
from fourcures.server.tables.table import Table


def _require_moment(table: Table, version: int) -> None:
    table.require_version(version)
    if table.state.moment is None:
        raise conflict(Message("nothing-to-pass"))


def _is_here(table: Table, seat: str) -> bool:
    """Over days, a player who is offline has not left."""
    if table.state.setup.over_days:
        return seat not in table.attendance.absent
    return seat in table.state.bots or table.attendance.is_here(seat)


async def let_pass(table: Table, caller: Caller, version: int, for_others: bool, until_epidemic: bool = False) -> None:
    """The caller plays no event now. `for_others` also passes for those who are not here or, for the host, for all."""
    caller.require_seat_or_host()
    _require_moment(table, version)
    if table.state.awaits_card:
        raise IllegalMove(Message("box-needs-cards"))
    skipped = {seat for seat in table.state.waiting if caller.in_charge or not _is_here(table, seat)}
    state = table.state
    if until_epidemic:
        state = state.with_pending(until_epidemic=state.pending.until_epidemic | caller.seats)
    await _commit_passes(table, state, caller.seats | (skipped if for_others else set()))


async def hold(table: Table, caller: Caller, version: int) -> None:
    """Stops the countdown for the caller's seats."""
    caller.require_any_seat()
    _require_moment(table, version)
    await table.commit(table.state.with_pending(held=table.state.pending.held | caller.seats))


async def end_countdowns(table: Table) -> None:
    """Passes for each seat whose countdown is over."""
    now = table.services.clock()
    if seats := frozenset(seat for seat, end in table.countdowns.items() if end <= now):
        await _commit_passes(table, table.state, seats)


async def _commit_passes(table: Table, state: TableState, seats: frozenset[str]) -> None:
    await table.commit(await table.work_out(state.with_pending(passed=state.pending.passed | seats).settled))
