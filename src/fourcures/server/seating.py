"""Who sits where, and the lobby in which a game is agreed on before it is dealt."""

from fourcures.core import records, registry
from fourcures.core.game import load
from fourcures.core.messages import Message
from fourcures.core.options import RANDOM, OneEach
from fourcures.core.protocol import Json
from fourcures.server.errors import conflict, forbidden
from fourcures.server.sheet import Pace, Seat, Sheet
from fourcures.server.table import Caller, Table
from fourcures.server.tokens import digest, new_token


def _seat(table: Table, seat: str) -> Seat:
    seats = table.sheet.setup.seats
    if seat not in seats:
        raise conflict(Message("no-such-seat", seat=seat, players=len(seats)))
    return seats[seat]


def _noted_in_play(table: Table, sheet: Sheet, note: Message) -> Sheet:
    """A change of seats in mid-game shows someone a hand, so it goes on the log."""
    if not sheet.game:
        return sheet
    table.require_room_in_log()
    return sheet.noted(note)


async def sit(table: Table, caller: Caller, seat: str, name: str) -> str:
    """Returns the seat's new token."""
    caller.require_invitation()
    if not _seat(table, seat).open:
        raise conflict(Message("seat-taken"))
    token = new_token()
    sheet = table.sheet.with_seat(seat, holder=digest(token), name=name, pace="key")
    await table.commit(_noted_in_play(table, sheet, Message("note-seat-taken", number=int(seat[1:]), name=name)))
    return token


async def vacate(table: Table, caller: Caller, seat: str) -> None:
    """Opens a seat to others."""
    if not _seat(table, seat).open:
        await _hand_over(table, caller, seat, Seat(), "note-seat-opened")


async def seat_bot(table: Table, caller: Caller, seat: str) -> None:
    if table.sheet.setup.box:
        raise conflict(Message("box-has-no-bots"))
    if not _seat(table, seat).bot:
        await _hand_over(table, caller, seat, Seat(bot=True), "note-seat-bot")


async def _hand_over(table: Table, caller: Caller, seat: str, successor: Seat, note: str) -> None:
    """One's own seat. The host can also hand over one that no connected person holds, and any in the lobby."""
    if seat not in caller.seats:
        caller.require_host()
        if table.sheet.game and seat in table.connected():
            raise forbidden(Message("seat-in-use", seat=seat))
    sheet = table.sheet.with_setup(seats=table.sheet.setup.seats | {seat: successor})
    await table.commit(_noted_in_play(table, sheet, Message(note, number=int(seat[1:]))))
    if table.request and seat in (table.request.seat, *table.request.waiting):
        table.request = None
        table.announce()


async def adjust(table: Table, caller: Caller, seat: str, name: str | None, pace: Pace | None) -> None:
    caller.require_seat(seat)
    now = _seat(table, seat)
    sheet = table.sheet.with_seat(seat, name=now.name if name is None else name, pace=pace or now.pace)
    await table.commit(sheet.settled(table.passed))


async def set_consent(table: Table, caller: Caller, asking: bool) -> None:
    caller.require_host()
    note = Message("note-consent-on" if asking else "note-consent-off")
    await table.commit(_noted_in_play(table, table.sheet.with_setup(consent=asking), note))
    table.request = None


def with_options(sheet: Sheet, options: Json) -> Sheet:
    """A lobby with these options, and as many seats as they need."""
    trial = load({"game": sheet.kind, "options": options})
    if any(each.holder for seat, each in sheet.setup.seats.items() if seat not in trial.seats):
        raise conflict(Message("seat-in-the-way"))
    seats = {seat: sheet.setup.seats.get(seat, Seat()) for seat in trial.seats}
    return sheet.with_setup(options=trial.options, seats=seats)


def _require_lobby(table: Table) -> None:
    if table.sheet.game:
        raise conflict(Message("already-started"))


async def configure(table: Table, caller: Caller, options: Json) -> None:
    caller.require_host()
    _require_lobby(table)
    await table.commit(with_options(table.sheet, options))


async def choose(table: Table, caller: Caller, seat: str, option: str, choice: str) -> None:
    """Sets one seat's part of an option that has one for each, such as its role."""
    if not caller.host:
        caller.require_seat(seat)
    _require_lobby(table)
    _seat(table, seat)
    setup = table.sheet.setup
    if not isinstance(registry.find(table.sheet.kind).options.kinds().get(option), OneEach):
        raise forbidden(Message("host-only"))
    chosen = setup.options[option] if isinstance(setup.options[option], list) else [RANDOM] * len(setup.seats)
    chosen = [choice if each == seat else before for each, before in zip(setup.seats, chosen, strict=True)]
    await table.commit(with_options(table.sheet, setup.options | {option: chosen}))


def dealt_afresh(sheet: Sheet) -> Sheet:
    return sheet.dealt(records.read({"game": sheet.kind, "options": sheet.setup.options})).settled()


async def start(table: Table, caller: Caller) -> None:
    caller.require_host()
    _require_lobby(table)
    if any(seat.open for seat in table.sheet.setup.seats.values()):
        raise conflict(Message("seats-open"))
    await table.commit(dealt_afresh(table.sheet))
