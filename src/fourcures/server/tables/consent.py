"""Asking other players to agree to a move or an undo, and their answers."""

from collections.abc import Iterable

from fourcures.core.errors import IllegalMove
from fourcures.core.messages import Message
from fourcures.server.model.caller import Caller
from fourcures.server.model.errors import conflict, forbidden
from fourcures.server.model.state import TableState
from fourcures.server.tables.table import Table


async def commit_or_ask(
    table: Table,
    caller: Caller,
    outcome: TableState,
    seat: str,
    moves: tuple[str, ...],
    affected: Iterable[str],
    steps: int = 1,
) -> bool:
    """Commits the outcome of a seat's moves, or with none of its undo. False means that it must wait for consent."""
    state = table.state
    people = state.people(affected) - caller.seats
    if not (people and state.setup.consent):
        await table.commit(await table.work_out(outcome.settled))
        return True
    await ask(table, caller, seat, moves, people, steps)
    return False


async def ask(
    table: Table, caller: Caller, seat: str, moves: tuple[str, ...], asked: frozenset[str], steps: int = 1
) -> None:
    state = table.state
    if state.request and state.request.seat not in caller.seats:
        raise conflict(Message("request-pending"))
    await table.commit(state.with_pending(consent=state.pending.consent.asking(seat, moves, asked, steps)))


async def answer(table: Table, caller: Caller, number: int, agree: bool, choice: str | None = None) -> None:
    """Any player can say no for someone who is absent, but only those who were asked can say yes.

    `choice` is the move that the holder of a hidden hand picks, where there are several.
    """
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
        return
    picked = request.picked
    if state.card_request and state.card_request.holder in asked:
        picked = _picked(state.card_request.choices, choice)
    if asked != request.waiting:
        await table.commit(state.with_pending(consent=consent.agreed(number, asked, picked)))
    else:
        moves = (*request.moves[:-1], picked) if picked else request.moves
        outcome = state if moves else state.undone(request.steps)
        for move in moves:
            outcome = outcome.played(move)
        await table.commit(outcome.settled())


def _picked(choices: list[str], choice: str | None) -> str:
    if choice is None and len(choices) == 1:
        return choices[0]
    if choice is None or choice not in choices:
        raise IllegalMove(Message("pick-a-card" if choices else "no-card-to-give"))
    return choice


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
