"""Choosing to play over days, and agreeing to things in advance."""

from collections.abc import Sequence
from functools import cache

from fourcures.core.game import load
from fourcures.core.messages import Message
from fourcures.core.names import Names
from fourcures.server.model.caller import Caller
from fourcures.server.model.errors import conflict
from fourcures.server.model.pending import Agreement
from fourcures.server.model.state import TableState
from fourcures.server.tables.table import Table


@cache
def can_take_days(game: str) -> bool:
    return load({"game": game, "seed": 0}).situation.sand() is None


def with_tempo(state: TableState, over_days: bool) -> TableState:
    if over_days and (state.setup.box or not can_take_days(state.kind)):
        raise conflict(Message("not-over-days"))
    return state.with_setup(over_days=over_days).with_pending(awaited={}, agreements={})


async def set_tempo(table: Table, caller: Caller, over_days: bool) -> None:
    caller.require_charge()
    if over_days == table.state.setup.over_days:
        return
    state = with_tempo(table.state, over_days)
    if state.game:
        table.require_room_in_log()
        state = state.noted(Message("note-over-days" if over_days else "note-one-sitting"))
    await table.commit(state.settled())


async def agree(table: Table, caller: Caller, seat: str, gives: Sequence[str], receives: bool, moved: bool) -> None:
    """Replaces the seat's agreement."""
    caller.require_seat(seat)
    state = table.state
    state.running()
    if not state.setup.over_days:
        raise conflict(Message("only-over-days"))
    hand = Names("card", sorted(state.hand(seat)))
    agreement = Agreement(gives=frozenset(map(hand.read, gives)), receives=receives, moved=moved)
    await table.commit(state.with_pending(agreements=state.pending.agreements | {seat: agreement}))
