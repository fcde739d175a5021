"""The text of a move, as far as all games share it: `SEAT VERB ARGUMENT... [with CARD...] [= CHANCE...] [@ SECONDS]`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from typing_extensions import TypedDict

from fourcures.core.errors import Refusal
from fourcures.core.messages import Message, quoted
from fourcures.core.names import Names, Words, words_of

SEATS = ("p1", "p2", "p3", "p4", "p5")
FOUR_SEATS = SEATS[:4]  # all that a game has, unless it says otherwise
CLOCK = "clock"  # it stands where a seat would, so that no seat's token can play its move
WITH = "with"
SEAT_NAMES = Names("seat", SEATS, translated=False)
LONGEST_MOVE = 2000  # characters; a shuffle of every city takes about 600


@dataclass(frozen=True)
class TypedMove:
    """A move split into its parts, with the words not yet matched to a game's names."""

    words: Words
    chance: Words | None
    time: str | None
    former_rulings: bool = False
    """Whether it comes from an older record, and so stands if it was legal then."""

    @classmethod
    def read(cls, text: object, former_rulings: bool = False) -> "TypedMove":
        if not isinstance(text, str):
            raise Refusal(Message("move-not-text"))
        if len(text) > LONGEST_MOVE:
            raise Refusal(Message("move-too-long", limit=LONGEST_MOVE))
        untimed, at, time = text.partition("@")
        move, equals, chance = untimed.partition("=")
        words = words_of(move)
        if len(words) < 2:
            raise Refusal(Message("move-incomplete"))
        if words[0].isalpha() and words[0] != CLOCK and not SEAT_NAMES.begins(words):
            raise Refusal(Message("move-needs-seat", typed=quoted(move.strip())))
        return cls(words, words_of(chance) if equals else None, time.strip() if at else None, former_rulings)


class MoveData(TypedDict):
    """A move in canonical spelling, with its parts, so that a page need not take the text apart."""

    text: str
    seat: str
    verb: str
    args: list[str]
    cards: list[str]
    """Those that the player chooses to pay with."""


@lru_cache(maxsize=2**14)
def move_data(move: str) -> MoveData:
    """Callers share the answer, so it is not to be changed."""
    action, _, paid = move.partition(f" {WITH} ")
    seat, verb, *args = action.split()
    return {"text": move, "seat": seat, "verb": verb, "args": args, "cards": paid.split()}


def seat_of(move: str) -> str:
    """Who plays a move that is in canonical spelling."""
    return move.partition(" ")[0]


def with_chance(move: str, results: Sequence[str]) -> str:
    return f"{move} = {' '.join(results)}" if results else move


def without_chance(move: str) -> str:
    """And without its time."""
    return move.partition(" @ ")[0].partition(" = ")[0]


def with_time(move: str, seconds: float | None) -> str:
    return move if seconds is None else f"{move} @ {seconds:g}"


def read_seconds(typed: str, sand: float) -> float:
    """What follows ` @ `, to a thousandth. Sand only ever runs down."""
    if not re.fullmatch(r"[0-9]{1,9}([.,][0-9]+)?", typed):
        raise Refusal(Message("time-malformed", typed=quoted(typed)))
    seconds = round(float(typed.replace(",", ".")), 3)
    if seconds > sand:
        raise Refusal(Message("time-runs-back", seconds=f"{seconds:g}", sand=f"{sand:g}"))
    return seconds
