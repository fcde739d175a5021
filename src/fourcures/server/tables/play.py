"""Moves and undo. Like the other commands of this package, they run inside `Table.changing`."""

from collections.abc import Iterable, Sequence
from functools import partial

from fourcures.core.decks import ANY_ONE
from fourcures.core.errors import IllegalMove
from fourcures.core.messages import Message
from fourcures.core.moves import CLOCK, SEAT_NAMES, TypedMove, seat_of, with_time, without_chance
from fourcures.core.protocol import CardRequest, Json
from fourcures.server.model.caller import Caller
from fourcures.server.model.errors import forbidden
from fourcures.server.model.state import TableState
from fourcures.server.tables.consent import ask, commit_or_ask
from fourcures.server.tables.table import Table
from fourcures.server.tables.timekeeping import end_sand


async def move(table: Table, caller: Caller, version: int, moves: Sequence[str], also_ask: Iterable[str] = ()) -> bool:
    """Plays one seat's moves, such as the legs of a route: all or none. False means that they wait for consent."""
    caller.require_any_seat()
    typed = [TypedMove.read(each) for each in moves]
    if any(each.words[0] == CLOCK for each in typed):
        raise forbidden(Message("table-keeps-time"))
    seats = [SEAT_NAMES.read_first(each.words)[0] for each in typed]
    for seat in seats:
        caller.require_seat(seat)  # before the rules are asked, since their answer could show a hidden hand
    await end_sand(table)
    table.require_version(version)
    if any(each.chance is not None or each.time is not None for each in typed):
        raise IllegalMove(Message("table-decides-chance"))

    state, seconds = table.state, table.timer.reading()
    spellings: list[str] = []
    affected = set(also_ask)
    for text, parts in zip(moves, typed, strict=True):
        if spellings and not state.running().can_undo:
            # Otherwise the refusal of a later move would tell the player what the hidden card is.
            raise IllegalMove(Message("reveal-ends-moves"))
        if spellings and state.sand and not state.sand.seconds:
            break  # the sand runs out before the rest
        if state.holds(text):
            state = state.with_pending(ready=True)
            break
        if asked := _card_request(state, caller, parts):
            if parts is not typed[-1]:
                raise IllegalMove(Message("request-ends-moves"))
            people = state.people({*affected, *asked.others}) - caller.seats if state.setup.consent else frozenset()
            await ask(table, caller, seats[0], (*spellings, asked.move), people | {asked.holder})
            return False
        before, state = state, await table.work_out(partial(state.played, with_time(text, seconds)))
        spellings.append(without_chance(state.begun().last_move or ""))
        others = before.begun().situation.consent(spellings[-1])
        affected.update(each for each in others if not before.agreed_in_advance(each, state))
    played = await commit_or_ask(table, caller, state, seats[0], tuple(spellings), affected)
    if table.state.on_the_clock and table.timer.paused:
        table.pause(None)
    return played


def _card_request(state: TableState, caller: Caller, move: TypedMove) -> CardRequest | None:
    """A person who wants a card of a hidden hand is told nothing about it until its holder has answered.

    A named card is simply taken where nobody would be asked: from a bot, at a table without consent, or if its
    holder has offered it.
    """
    asked = None if caller.seats <= state.bots else state.running().situation.card_request(move, caller.seats)
    if asked is None or ANY_ONE in move.words:
        return asked
    return asked if state.setup.consent and state.people([asked.holder]) and not state.is_offered(asked.move) else None


async def undo(table: Table, caller: Caller, version: int, steps: int = 1) -> bool:
    caller.require_any_seat()
    table.require_version(version)
    state = table.state.undone(steps)
    table.require_room_in_log()
    movers = map(seat_of, table.state.begun().moves[len(state.begun().moves) :])
    return await commit_or_ask(table, caller, state, min(caller.seats), (), movers, steps)


async def take_record(table: Table, caller: Caller) -> Json:
    """In mid-game a record shows the decks, so only the host gets it, and everyone is told."""
    game = table.state.begun()
    caller.require_host()
    note = Message("note-record-taken")
    last = table.state.log[-1]
    if not (last["kind"] == "note" and last["message"] == note.data()):
        await table.commit(table.state.noted(note))
    return game.record()
