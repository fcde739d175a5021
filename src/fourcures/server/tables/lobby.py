"""The lobby, in which a game is agreed on before it is dealt."""

from fourcures.core import records, registry
from fourcures.core.game import load
from fourcures.core.messages import Message
from fourcures.core.options import OneEach
from fourcures.core.protocol import Json
from fourcures.server.model.caller import Caller
from fourcures.server.model.errors import conflict, forbidden
from fourcures.server.model.setup import Seat
from fourcures.server.model.state import TableState
from fourcures.server.tables.table import Table


def with_options(state: TableState, options: Json) -> TableState:
    """A lobby with these options, and as many seats as they need."""
    trial = load({"game": state.kind, "options": options})
    if any(each.holder for seat, each in state.setup.seats.items() if seat not in trial.seats):
        raise conflict(Message("seat-in-the-way"))
    seats = {seat: state.setup.seats.get(seat, Seat()) for seat in trial.seats}
    claims = tuple(claim for claim in state.pending.claims if claim.seat in seats)
    return state.with_setup(options=trial.options, seats=seats).with_pending(claims=claims)


def _require_lobby(table: Table) -> None:
    if table.state.game:
        raise conflict(Message("already-started"))


async def configure(table: Table, caller: Caller, options: Json) -> None:
    caller.require_charge()
    _require_lobby(table)
    await table.commit(with_options(table.state, options))


async def choose(table: Table, caller: Caller, seat: str, option: str, choice: str) -> None:
    """Sets one seat's part of an option that has one for each, such as its role."""
    if not caller.in_charge:
        caller.require_seat(seat)
    _require_lobby(table)
    table.state.seat(seat)
    setup = table.state.setup
    if not isinstance(registry.find(table.state.kind).options.kinds().get(option), OneEach):
        raise forbidden(Message("host-only"))
    now = setup.options[option]
    chosen = now if isinstance(now, list) else [now] * len(setup.seats)
    chosen = [choice if each == seat else before for each, before in zip(setup.seats, chosen, strict=True)]
    await table.commit(with_options(table.state, setup.options | {option: chosen}))


def dealt_afresh(state: TableState) -> TableState:
    return state.dealt(records.read({"game": state.kind, "options": state.setup.options})).settled()


async def start(table: Table, caller: Caller) -> None:
    """Over days any player may, so that whoever sits down last need not wait for the host."""
    if not (table.state.setup.over_days and caller.seats):
        caller.require_charge()
    _require_lobby(table)
    if any(seat.open for seat in table.state.setup.seats.values()):
        raise conflict(Message("seats-open"))
    await table.commit(dealt_afresh(table.state))
