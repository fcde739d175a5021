"""Moves as text, and text as moves."""

from fourcures.core.errors import Refusal
from fourcures.core.messages import Message, quoted
from fourcures.core.moves import CLOCK, SEAT_NAMES, SEATS
from fourcures.core.names import Names, Words
from fourcures.games.rapid_response import ids
from fourcures.games.rapid_response.rules.referee import Move, Verb
from fourcures.games.rapid_response.rules.state import State, require

ARGUMENTS: dict[Verb, tuple[str, Names | None, Names | None]] = {
    Verb.ROLL: ("[hq]", None, ids.DICE),
    Verb.REROLL: ("DIE ...", None, ids.DICE),
    Verb.MOVE: ("ROOM DIE", ids.ROOMS, ids.DICE),
    Verb.FLY: ("CITY DIE", ids.CITIES, ids.DICE),
    Verb.ASSIGN: ("DIE ...", None, ids.DICE),
    Verb.ACTIVATE: ("[CRATE ...]", None, ids.SUPPLIES),
    Verb.TURN: ("FACE", ids.FACES, None),
    Verb.LEAVE: ("FACE", ids.FACES, None),
    Verb.CHOOSE: ("CHOICE", ids.CHOICES, None),
    Verb.END_TURN: ("", None, None),
    Verb.RUNS_OUT: ("", None, None),
}
"""Each verb's usage, and the names of its target and of its pieces."""


def spell(s: State, move: Move) -> str:
    return " ".join(
        filter(None, (CLOCK if move.verb == Verb.RUNS_OUT else s.seat, move.verb, move.target, *move.pieces))
    )


def read(s: State, words: Words) -> Move:
    """The move that the words mean. It is refused here only if it is malformed, or somebody else's to make."""
    mover, words = (CLOCK, words[1:]) if words[0] == CLOCK else SEAT_NAMES.read_first(words)
    if mover != CLOCK and SEATS.index(mover) >= len(s.players):
        raise Refusal(Message("no-such-seat", seat=mover, players=len(s.players)))
    name, words = ids.VERBS.read_first(words)
    verb, target = Verb(name), ""
    arguments, targets, pieces = ARGUMENTS[verb]
    usage = f"{mover} {verb} {arguments}".strip()
    if targets:
        if not words:
            raise Refusal(Message("move-usage", usage=usage))
        target, words = targets.read_first(words)
    if words and not pieces:
        raise Refusal(Message("move-extra-words", typed=quoted(" ".join(words)), usage=usage))
    require(not s.result, "game-over")
    require((mover == CLOCK) == (verb == Verb.RUNS_OUT), "clock-alone")
    require(mover in (CLOCK, s.seat), "not-your-turn", seat=mover, other=s.seat)
    return Move(verb, target, tuple(sorted(pieces.read_all(words), key=pieces.ids.index)) if pieces else ())
