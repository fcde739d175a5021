"""A table beside the box: it follows a cardboard game, whose players name each card as it comes.

The log keeps what they named, as pairs of deck and card, so that any one card can be corrected later.
"""

from collections.abc import Callable, Sequence
from functools import partial

from fourcures.core import records, registry, schema
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.moves import seat_of, with_chance
from fourcures.core.protocol import Json, Wanted, WantedData
from fourcures.server.model.caller import Caller
from fourcures.server.model.log import Named
from fourcures.server.model.state import TableState
from fourcures.server.tables.table import Table


def _named(ask: Callable[[Sequence[str]], object], cards: Sequence[str]) -> Named:
    """Each card, with the deck that it was asked from."""
    asked = (ask(cards[:place]) for place in range(len(cards)))
    return [[wanted.deck, card] for wanted, card in zip(asked, cards, strict=True) if isinstance(wanted, Wanted)]


def asking_for_set_up(state: TableState) -> Callable[[Sequence[str]], Wanted | Json]:
    kind = registry.find(state.kind)
    if kind.set_up is None:
        raise Refusal(Message("no-box"))
    return partial(kind.set_up, schema.read(kind.options, state.setup.options, "options"))


def set_up(state: TableState, cards: Sequence[str]) -> TableState | Wanted:
    ask = asking_for_set_up(state)
    record = ask(cards)
    if isinstance(record, Wanted):
        return record
    dealt = state.dealt(records.read(record), named=_named(ask, cards))
    return dealt.with_setup(options=state.setup.options | dealt.begun().options)


def drawn(state: TableState, move: str, cards: Sequence[str]) -> TableState | Wanted:
    game = state.running()
    move = game.preview(move).move
    ask = partial(game.situation.next_card, move)
    if wanted := ask(cards):
        return wanted
    return state.played(with_chance(move, cards), named=_named(ask, cards)) if cards else state.played(move)


def require_box(table: Table, caller: Caller, version: int) -> None:
    """Anyone at the table may enter a card, whoever drew it."""
    caller.require_any_seat()
    table.state.setup.dealing.require_named_cards()
    table.require_version(version)


async def draw(table: Table, caller: Caller, version: int, move: str, cards: Sequence[str]) -> WantedData | None:
    """Plays the move if these are all the cards that it reveals, and otherwise asks for the next."""
    require_box(table, caller, version)
    state = drawn(table.state, move, cards)
    if isinstance(state, Wanted):
        return state.data()
    if not cards:
        caller.require_seat(seat_of(state.begun().moves[-1]))
    await table.commit(state.settled())
    return None
