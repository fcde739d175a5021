"""Asking other players to agree to a move or an undo, and their answers."""

from collections.abc import Iterable

from fourcures.core.messages import Message
from fourcures.server.model.caller import Caller
from fourcures.server.model.errors import conflict, forbidden
from fourcures.server.model.state import TableState
from fourcures.server.tables.table import Table


async def commit_or_ask(
    table: Table, caller: Caller, outcome: TableState, seat: str, moves: tuple[str, ...], affected: Iterable[str]
) -> bool:
    """Commits the outcome of a seat's moves, or with none of its undo. False means that it must wait for consent."""
    state = table.state
    people = frozenset(each for each in affected if state.setup.seats[each].holder) - caller.seats
    if not (people and state.setup.consent):
        await table.commit(outcome.settled())
        return True
    if state.request and state.request.seat not in caller.seats:
        raise conflict(Message("request-pending"))
    await table.commit(state.with_pending(consent=state.pending.consent.asking(seat, moves, people)))
    return False


async def answer(table: Table, caller: Caller, number: int, agree: bool) -> None:
    """Any player can say no for someone who is absent, but only those who were asked can say yes."""
    state, consent = table.state, table.state.pending.consent
    request = consent.numbered(number)
    asked = caller.seats & request.waiting
    absent = request.waiting & table.attendance.absent
    if not (asked or (absent and caller.members and not agree)):
        raise forbidden(Message("not-asked"))
    if not agree:
        refusing = asked or absent
        await table.commit(
            state.with_pending(consent=consent.closed(refusing if request.seat in state.bots else frozenset()))
        )
        notice = Message("declined" if asked else "declined-in-absence", seat=min(refusing))
        table.signal({"type": "notice", "message": notice.data()})
    elif asked != request.waiting:
        await table.commit(state.with_pending(consent=consent.agreed(number, asked)))
    else:
        outcome = state if request.moves else state.undone()
        for move in request.moves:
            outcome = outcome.played(move)
        await table.commit(outcome.settled())


async def withdraw(table: Table, caller: Caller, number: int) -> None:
    consent = table.state.pending.consent
    caller.require_seat(consent.numbered(number).seat)
    await table.commit(table.state.with_pending(consent=consent.closed()))


async def set_asking(table: Table, caller: Caller, asking: bool) -> None:
    caller.require_charge()
    state = table.state.with_setup(consent=asking).with_pending(consent=table.state.pending.consent.closed())
    if state.game:
        table.require_room_in_log()
        state = state.noted(Message("note-consent-on" if asking else "note-consent-off"))
    await table.commit(state)
