"""Moves as the numbers of actions: a block for each verb, in which a row is a detail and a column is a target.

An action names no seat, since no two seats can have the same one: each card is in one place.
"""

from dataclasses import dataclass
from itertools import accumulate

from fourcures.core.bits import bit, count, has, lowest, under, without_lowest
from fourcures.core.compilable import Flat, byte, rule, table
from fourcures.games.classic.rules.board import (
    CARDS,
    CITIES,
    COLOURS,
    FORECAST_CARDS,
    HAND_LIMIT,
    MOST_PLAYERS,
    NOWHERE,
    STATIONS,
)
from fourcures.games.classic.rules.forecast import ORDERS_OF, ORDERS_PER_DETAIL
from fourcures.games.classic.rules.menu import Menu
from fourcures.games.classic.rules.move import Verb, aimed_at, detail_of, verb_of
from fourcures.games.classic.rules.state import State

NO_MOVE = -1

_JOURNEYS = (Verb.DRIVE, Verb.DIRECT, Verb.CHARTER, Verb.SHUTTLE, Verb.JOIN, Verb.AIRLIFT)
BLOCKS = dict.fromkeys(Verb, (1, 1)) | {
    **dict.fromkeys(_JOURNEYS, (MOST_PLAYERS, CITIES)),
    Verb.DEPLOY: (HAND_LIMIT, CITIES),
    Verb.BUILD: (1, CITIES + 1),
    Verb.TREAT: (1, COLOURS),
    Verb.GIVE: (MOST_PLAYERS, CARDS),
    Verb.TAKE: (MOST_PLAYERS, CARDS),
    Verb.CURE: (2**HAND_LIMIT, COLOURS),
    Verb.STORE: (1, CARDS),
    Verb.GOVERNMENT_GRANT: (1 + STATIONS, CITIES),
    Verb.RESILIENT_POPULATION: (1, CITIES),
    Verb.ORDER: (ORDERS_OF[FORECAST_CARDS] // ORDERS_PER_DETAIL, ORDERS_PER_DETAIL),
    Verb.DISCARD: (1, CARDS),
}
"""Rows and columns."""

*_STARTS, ACTIONS = accumulate((rows * columns for rows, columns in BLOCKS.values()), initial=0)
GO_ON = _STARTS[Verb.CONTINUE]
start_of = table(_STARTS)
columns_of = table(columns for _, columns in BLOCKS.values())


@dataclass(slots=True)
class Mask(Flat):
    legal: list[int] = byte(ACTIONS)


@rule
def place_among(members: int, member: int) -> int:
    return count(members & under(member))


@rule
def row_of(s: State, verb: int, detail: int) -> int:
    """Cards and stations are named by their places, since there are too many ways to name them outright."""
    if verb == Verb.DEPLOY:
        return place_among(s.hand[s.turn], detail)
    if verb == Verb.GOVERNMENT_GRANT:
        return 0 if detail == NOWHERE else 1 + place_among(s.stations, detail)
    if verb != Verb.CURE:
        return detail
    places = 0
    while detail:
        places |= bit(place_among(s.hand[s.turn], lowest(detail)))
        detail = without_lowest(detail)
    return places


@rule
def first_action(s: State, offer: int) -> int:
    verb = verb_of(offer)
    return start_of(verb) + row_of(s, verb, detail_of(offer)) * columns_of(verb)


@rule
def mark_legal(s: State, menu: Menu, mask: Mask) -> None:
    """The mask must hold only zeros. A finished game offers `continue`, since a policy cannot sample from nothing."""
    mask.legal[GO_ON] = 0 if menu.offers else 1
    for place in range(menu.offers):
        first, targets = first_action(s, menu.move[place]), menu.targets[place]
        while targets:
            mask.legal[first + lowest(targets)] = 1
            targets = without_lowest(targets)


@rule
def move_meant(s: State, menu: Menu, action: int) -> int:
    """NO_MOVE if the action is masked."""
    for place in range(menu.offers):
        offer = menu.move[place]
        target = action - first_action(s, offer)
        if 0 <= target < columns_of(verb_of(offer)) and has(menu.targets[place], target):
            return aimed_at(offer, target)
    return NO_MOVE


@rule
def unasked_move(menu: Menu) -> int:
    """`continue`, if nobody has another choice; or else NO_MOVE."""
    return menu.move[0] if menu.moves == 1 and verb_of(menu.move[0]) == Verb.CONTINUE else NO_MOVE
