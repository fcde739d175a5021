"""Who sits where, and the lobby in which a game is agreed on before it is dealt."""

from fourcures.core import records, registry
from fourcures.core.game import load
from fourcures.core.messages import Message
from fourcures.core.options import RANDOM, OneEach
from fourcures.core.protocol import Json
from fourcures.server.model.errors import conflict, forbidden
from fourcures.server.model.state import Pace, Seat, TableState
from fourcures.server.model.tokens import digest, new_token
from fourcures.server.tables.table import Caller, Table


def _seat(table: Table, seat: str) -> Seat:
    seats = table.state.setup.seats
    if seat not in seats:
        raise conflict(Message("no-such-seat", seat=seat, players=len(seats)))
    return seats[seat]


def _noted_in_play(table: Table, state: TableState, note: Message) -> TableState:
    """A change of seats in mid-game shows someone a hand, so it goes on the log."""
    if not state.game:
        return state
    table.require_room_in_log()
    return state.noted(note)


async def sit(table: Table, caller: Caller, seat: str, name: str) -> str:
    """Returns the seat's new token."""
    caller.require_invitation()
    if not _seat(table, seat).open:
        raise conflict(Message("seat-taken"))
    token = new_token()
    state = table.state.with_seat(seat, holder=digest(token), name=name, pace="key")
    await table.commit(_noted_in_play(table, state, Message("note-seat-taken", number=int(seat[1:]), name=name)))
    return token


async def vacate(table: Table, caller: Caller, seat: str) -> None:
    """Opens a seat to others."""
    if not _seat(table, seat).open:
        await _hand_over(table, caller, seat, Seat(), "note-seat-opened")


async def seat_bot(table: Table, caller: Caller, seat: str) -> None:
    if table.state.setup.box:
        raise conflict(Message("box-has-no-bots"))
    if not _seat(table, seat).bot:
        await _hand_over(table, caller, seat, Seat(bot=True), "note-seat-bot")


async def _hand_over(table: Table, caller: Caller, seat: str, successor: Seat, note: str) -> None:
    """One's own seat. The host can also hand over one that no connected person holds, and any in the lobby."""
    if seat not in caller.seats:
        caller.require_host()
        if table.state.game and seat in table.connected():
            raise forbidden(Message("seat-in-use", seat=seat))
    state = table.state.with_setup(seats=table.state.setup.seats | {seat: successor})
    await table.commit(_noted_in_play(table, state, Message(note, number=int(seat[1:]))))
    if table.request and seat in (table.request.seat, *table.request.waiting):
        table.request = None
        table.announce()


async def adjust(table: Table, caller: Caller, seat: str, name: str | None, pace: Pace | None) -> None:
    caller.require_seat(seat)
    now = _seat(table, seat)
    state = table.state.with_seat(seat, name=now.name if name is None else name, pace=pace or now.pace)
    await table.commit(state.settled(table.passed))


async def set_consent(table: Table, caller: Caller, asking: bool) -> None:
    caller.require_host()
    note = Message("note-consent-on" if asking else "note-consent-off")
    await table.commit(_noted_in_play(table, table.state.with_setup(consent=asking), note))
    table.request = None


def with_options(state: TableState, options: Json) -> TableState:
    """A lobby with these options, and as many seats as they need."""
    trial = load({"game": state.kind, "options": options})
    if any(each.holder for seat, each in state.setup.seats.items() if seat not in trial.seats):
        raise conflict(Message("seat-in-the-way"))
    seats = {seat: state.setup.seats.get(seat, Seat()) for seat in trial.seats}
    return state.with_setup(options=trial.options, seats=seats)


def _require_lobby(table: Table) -> None:
    if table.state.game:
        raise conflict(Message("already-started"))


async def configure(table: Table, caller: Caller, options: Json) -> None:
    caller.require_host()
    _require_lobby(table)
    await table.commit(with_options(table.state, options))


async def choose(table: Table, caller: Caller, seat: str, option: str, choice: str) -> None:
    """Sets one seat's part of an option that has one for each, such as its role."""
    if not caller.host:
        caller.require_seat(seat)
    _require_lobby(table)
    _seat(table, seat)
    setup = table.state.setup
    if not isinstance(registry.find(table.state.kind).options.kinds().get(option), OneEach):
        raise forbidden(Message("host-only"))
    chosen = setup.options[option] if isinstance(setup.options[option], list) else [RANDOM] * len(setup.seats)
    chosen = [choice if each == seat else before for each, before in zip(setup.seats, chosen, strict=True)]
    await table.commit(with_options(table.state, setup.options | {option: chosen}))


def dealt_afresh(state: TableState) -> TableState:
    return state.dealt(records.read({"game": state.kind, "options": state.setup.options})).settled()


async def start(table: Table, caller: Caller) -> None:
    caller.require_host()
    _require_lobby(table)
    if any(seat.open for seat in table.state.setup.seats.values()):
        raise conflict(Message("seats-open"))
    await table.commit(dealt_afresh(table.state))
