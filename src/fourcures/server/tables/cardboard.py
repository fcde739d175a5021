"""A table beside the box: it follows a cardboard game, whose players name each card as it comes.

The log keeps what they named, as pairs of deck and card, so that any one card can be corrected later.
"""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from fourcures.core import records, registry, schema
from fourcures.core.errors import IllegalMove, Refusal
from fourcures.core.messages import Message
from fourcures.core.moves import seat_of, with_chance, without_chance
from fourcures.core.protocol import Wanted, WantedData
from fourcures.server.model.caller import Caller
from fourcures.server.model.errors import conflict
from fourcures.server.model.log import Named, StoredDeal, StoredMove, standing
from fourcures.server.model.state import TableState
from fourcures.server.tables.table import Table


def _named(ask: Callable[[Sequence[str]], object], cards: Sequence[str]) -> Named:
    """Each card, with the deck that it was asked from."""
    asked = (ask(cards[:place]) for place in range(len(cards)))
    return [[wanted.deck, card] for wanted, card in zip(asked, cards, strict=True) if isinstance(wanted, Wanted)]


def set_up(state: TableState, cards: Sequence[str]) -> TableState | Wanted:
    kind = registry.find(state.kind)
    if kind.set_up is None:
        raise Refusal(Message("no-box"))
    ask = partial(kind.set_up, schema.read(kind.options, state.setup.options, "options"))
    record = ask(cards)
    if isinstance(record, Wanted):
        return record
    dealt = state.dealt(records.read(record), named=_named(ask, cards))
    return dealt.with_setup(options=state.setup.options | dealt.begun().options)


def _drawn(state: TableState, move: str, cards: Sequence[str]) -> TableState | Wanted:
    game = state.running()
    move = game.preview(move).move
    ask = partial(game.situation.next_card, move)
    if wanted := ask(cards):
        return wanted
    return state.played(with_chance(move, cards), named=_named(ask, cards)) if cards else state.played(move)


def _require_box(table: Table, caller: Caller, version: int) -> None:
    """Anyone at the table may enter a card, whoever drew it."""
    caller.require_any_seat()
    table.state.setup.dealing.require_named_cards()
    table.require_version(version)


async def draw(table: Table, caller: Caller, version: int, move: str, cards: Sequence[str]) -> WantedData | None:
    """Plays the move if these are all the cards that it reveals, and otherwise asks for the next."""
    _require_box(table, caller, version)
    state = _drawn(table.state, move, cards)
    if isinstance(state, Wanted):
        return state.data()
    if not cards:
        caller.require_seat(seat_of(state.begun().moves[-1]))
    await table.commit(state.settled())
    return None


async def correct(table: Table, caller: Caller, version: int, entry: int, place: int, card: str) -> None:
    """Plays the whole game again with one card replaced. If anything later no longer fits, nothing changes."""
    _require_box(table, caller, version)
    table.require_room_in_log()
    await table.commit(await asyncio.to_thread(_corrected, table.state, entry, place, card))


def _corrected(before: TableState, entry: int, place: int, card: str) -> TableState:
    deal, moves = standing(before.log)
    entries: list[StoredDeal | StoredMove] = [deal, *moves]
    slip = next((each for each in entries if entry < len(before.log) and each is before.log[entry]), None)
    if slip is None or place >= len(slip.get("named", ())):
        raise conflict(Message("box-no-such-card"))

    state, past_slip = before, False
    for each in entries:
        cards = [name for _, name in each.get("named", ())]
        if each is slip:
            cards[place] = card
        try:
            again = (
                set_up(state, cards) if each["kind"] == "deal" else _drawn(state, without_chance(each["move"]), cards)
            )
            if isinstance(again, Wanted):
                raise IllegalMove(Message("box-needs-cards"))
        except Refusal as refusal:
            raise IllegalMove(Message("box-later-move", cause=refusal.message)) if past_slip else refusal from None
        state, past_slip = again, past_slip or each is slip
    note = Message("note-corrected", card=card, was=slip["named"][place][1])
    return replace(state, version=before.version + 1).noted(note).settled()
