"""Playing at a table: moves, undo, asking for consent, and the moments at which events may be played.

Like `seating` and `talk`, these run inside `Table.changing`.
"""

from collections.abc import Iterable, Sequence

from fourcures.core.errors import IllegalMove
from fourcures.core.messages import Message
from fourcures.core.moves import CLOCK, SEAT_NAMES, TypedMove, seat_of, with_time, without_chance
from fourcures.core.protocol import Json
from fourcures.server.model.errors import conflict, forbidden
from fourcures.server.model.state import TableState
from fourcures.server.tables.table import Caller, Request, Table
from fourcures.server.tables.timekeeping import catch_up


def require_version(table: Table, version: int) -> None:
    table.state.begun()
    if version != table.state.version:
        raise conflict(Message("stale-version"))


async def move(table: Table, caller: Caller, version: int, moves: Sequence[str], also_ask: Iterable[str] = ()) -> bool:
    """Plays one seat's moves, such as the legs of a route: all or none. False means that they wait for consent."""
    caller.require_any_seat()
    typed = [TypedMove.read(each) for each in moves]
    if any(each.words[0] == CLOCK for each in typed):
        raise forbidden(Message("table-keeps-time"))
    seats = [SEAT_NAMES.read_first(each.words)[0] for each in typed]
    for seat in seats:
        caller.require_seat(seat)  # before the rules are asked, since their answer could show a hidden hand
    await catch_up(table)
    require_version(table, version)
    if any(each.chance is not None or each.time is not None for each in typed):
        raise IllegalMove(Message("table-decides-chance"))

    state, seconds = table.state, table.timer.reading()
    spellings: list[str] = []
    affected = set(also_ask)
    for text in moves:
        if spellings and not state.running().can_undo:
            raise IllegalMove(Message("reveal-ends-moves"))  # or a refused move after it would be a free look
        before, state = state.running().situation, state.played(with_time(text, seconds))
        spellings.append(without_chance(state.begun().moves[-1]))
        affected.update(before.consent(spellings[-1]))
    played = await _ask_or_commit(table, caller, state, Request(0, seats[0], tuple(spellings), affected))
    if table.state.on_the_clock and table.timer.paused:
        table.timer.pause(None)  # whoever moves is playing
        table.announce()
    return played


async def undo(table: Table, caller: Caller, version: int) -> bool:
    caller.require_any_seat()
    require_version(table, version)
    state = table.state.undone()
    table.require_room_in_log()
    mover = seat_of(table.state.begun().moves[len(state.begun().moves)])
    return await _ask_or_commit(table, caller, state, Request(0, min(caller.seats), (), {mover}))


async def _ask_or_commit(table: Table, caller: Caller, state: TableState, request: Request) -> bool:
    setup = table.state.setup
    request.waiting = {seat for seat in request.waiting - caller.seats if setup.consent and setup.seats[seat].holder}
    if not request.waiting:
        await table.commit(state.settled())
        return True
    if table.request and table.request.seat not in caller.seats:
        raise conflict(Message("request-pending"))
    table.requests_made += 1
    request.number = table.requests_made
    table.request = request
    table.announce()
    return False


def _pending(table: Table, number: int) -> Request:
    """The number makes sure that a yes goes to the very request that was shown."""
    if table.request is None or table.request.number != number:
        raise conflict(Message("request-lapsed"))
    return table.request


async def answer(table: Table, caller: Caller, number: int, agree: bool) -> None:
    request = _pending(table, number)
    if caller.seats.isdisjoint(request.waiting):
        raise forbidden(Message("not-asked"))
    if not agree:
        table.request = None
        if request.seat in table.state.bots:
            table.refusals |= caller.seats & request.waiting
        table.signal(
            {"type": "notice", "message": Message("declined", seat=min(caller.seats & request.waiting)).data()}
        )
    elif request.waiting <= caller.seats:
        state = table.state if request.moves else table.state.undone()
        for each in request.moves:
            state = state.played(each)
        await table.commit(state.settled())
    else:
        request.waiting -= caller.seats
    table.announce()


def withdraw(table: Table, caller: Caller, number: int) -> None:
    caller.require_seat(_pending(table, number).seat)
    table.request = None
    table.announce()


async def let_pass(table: Table, caller: Caller, version: int, for_others: bool) -> None:
    """The caller plays no event at this moment. `for_others` also gives up on those who have dropped.

    The host can give up on anyone, since a player may be connected and still away.
    """
    if not caller.host:
        caller.require_any_seat()
    require_version(table, version)
    state = table.state
    if state.moment is None:
        raise conflict(Message("nothing-to-pass"))
    others = set(table.awaited()) - caller.seats
    if for_others and not caller.host:
        others &= table.connected()
    if others and not (for_others and caller.host):
        table.passed |= set(state.holders) - others
        table.announce()
    else:
        await table.commit(state.played(state.moment.go_on).settled())


async def take_record(table: Table, caller: Caller) -> Json:
    """In mid-game a record shows the decks, so only the host gets it, and everyone is told."""
    game = table.state.begun()
    caller.require_host()
    note = Message("note-record-taken")
    last = table.state.log[-1]
    if not (last["kind"] == "note" and last["message"] == note.data()):
        await table.commit(table.state.noted(note))
    return game.record()
