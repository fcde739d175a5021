"""A move as one int: a verb, the seat that plays it, a target, and a detail.

| Verb | Target | Detail |
|---|---|---|
| drive, direct, charter, shuttle, join, airlift | city | the pawn's seat |
| deploy | city | the card paid |
| build | the station to move, or NOWHERE | |
| government-grant | city | the station to move, or NOWHERE |
| treat | colour | |
| cure | colour | the set of cards |
| give, take | card | the other seat |
| store, discard, resilient-population | card | |
| order | the order's number: see `forecast` | |
"""

from enum import IntEnum

from fourcures.core.bits import under
from fourcures.core.compilable import rule

SEAT_SHIFT = 5
TARGET_SHIFT = 7
DETAIL_SHIFT = 13
NO_TARGET = 1  # the set of targets of a verb that takes none


class Verb(IntEnum):
    DRIVE = 0
    DIRECT = 1
    CHARTER = 2
    SHUTTLE = 3
    JOIN = 4
    DEPLOY = 5
    BUILD = 6
    TREAT = 7
    GIVE = 8
    TAKE = 9
    CURE = 10
    STORE = 11

    AIRLIFT = 12  # events are in the order of their cards
    FORECAST = 13
    GOVERNMENT_GRANT = 14
    ONE_QUIET_NIGHT = 15
    RESILIENT_POPULATION = 16

    ORDER = 17
    DISCARD = 18
    CONTINUE = 19


@rule
def move_of(verb: int, seat: int, target: int, detail: int) -> int:
    return verb + (seat << SEAT_SHIFT) + (target << TARGET_SHIFT) + (detail << DETAIL_SHIFT)


@rule
def aimed_at(move: int, target: int) -> int:
    """Fills in the target of a move that has none yet."""
    return move + (target << TARGET_SHIFT)


@rule
def verb_of(move: int) -> int:
    return move & under(SEAT_SHIFT)


@rule
def player_of(move: int) -> int:
    return (move & under(TARGET_SHIFT)) >> SEAT_SHIFT


@rule
def target_of(move: int) -> int:
    return (move & under(DETAIL_SHIFT)) >> TARGET_SHIFT


@rule
def detail_of(move: int) -> int:
    return move >> DETAIL_SHIFT


@rule
def is_travel(verb: int) -> bool:
    return verb <= Verb.DEPLOY


@rule
def is_action(verb: int) -> bool:
    return verb <= Verb.STORE


@rule
def is_event(verb: int) -> bool:
    return Verb.AIRLIFT <= verb <= Verb.RESILIENT_POPULATION
