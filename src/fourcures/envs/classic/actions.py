"""Moves as the numbers of actions: a block for each verb, in which a row is a detail and a column is a target.

An action names no seat, since no two seats can have the same one: each card and each role is in one place.
"""

from dataclasses import dataclass
from itertools import accumulate
from math import prod

from fourcures.core.bits import MOST_MEMBERS, bit, count, has, lowest, under, without_lowest
from fourcures.core.compilable import Flat, rule, word
from fourcures.envs.classic.sizes import BASE, Sizes
from fourcures.games.classic.rules.board import CITIES, FORECAST_CARDS, HANDS, NOWHERE, STATIONS
from fourcures.games.classic.rules.cards import SPECIALS
from fourcures.games.classic.rules.challenges.quarantines import MARKERS_WITH_COLONEL
from fourcures.games.classic.rules.menu import Menu
from fourcures.games.classic.rules.move import (
    PARTS,
    Part,
    Verb,
    aimed_at,
    cards_paid,
    detail_of,
    detail_part,
    extra_in,
    extra_part,
    target_of,
    verb_of,
    without_extra,
)
from fourcures.games.classic.rules.orders import ORDERS_OF, ORDERS_PER_DETAIL
from fourcures.games.classic.rules.state import State

NO_MOVE = -1
MARKER_SOURCES = 1 + MARKERS_WITH_COLONEL


def block_of(verb: Verb, sizes: Sizes) -> tuple[int, int]:
    """Its rows and columns."""
    if verb not in sizes.verbs:
        return 0, 0
    if verb == Verb.CURE:
        return 2**sizes.hand_limit, sizes.diseases
    if verb == Verb.ORDER:
        return ORDERS_OF[FORECAST_CARDS] // ORDERS_PER_DETAIL, ORDERS_PER_DETAIL
    as_target = {
        **dict.fromkeys((Part.CITY, Part.CITY_CARD), CITIES),
        **dict.fromkeys((Part.STATION, Part.MARKER, Part.INFECTION_CARD), CITIES + 1),
        **dict.fromkeys((Part.SEAT, Part.PAWN), sizes.seats),
        Part.NOTHING: 1,
        Part.CARD: sizes.cards,
        Part.SPECIAL: SPECIALS,
        Part.DISEASE: sizes.diseases,
        Part.TREATED: sizes.diseases + 1,
        Part.ROLE: sizes.roles,
    }
    as_detail = as_target | {
        Part.CITY_CARD: sizes.hand_limit,
        Part.STATION: 1 + STATIONS,
        Part.MARKER: MARKER_SOURCES,
        Part.AFAR: 1 if sizes == BASE else 1 + CITIES,
        Part.HAND: HANDS,
        Part.PAWNS: 2**sizes.seats,
    }
    target, *details = PARTS[verb] or [Part.NOTHING]
    return prod(as_detail[part] for part in details), as_target[target]


@dataclass(slots=True)
class Numbering(Flat):
    """By verb."""

    start: list[int] = word(len(Verb))
    columns: list[int] = word(len(Verb))
    actions: int = word()


def numbering_for(sizes: Sizes) -> Numbering:
    blocks = [block_of(verb, sizes) for verb in Verb]
    *starts, actions = accumulate((rows * columns for rows, columns in blocks), initial=0)
    return Numbering(starts, [columns for _, columns in blocks], actions)


@rule
def place_among(members: int, member: int) -> int:
    return count(members & under(member))


@rule
def number_of(s: State, part: int, value: int) -> int:
    """Cards, stations and markers are named by their places, since there are too many ways to name them outright."""
    if part == Part.CITY_CARD:
        return place_among(s.hand[s.payer], value)
    if part != Part.STATION and part != Part.MARKER and part != Part.AFAR:
        return value
    if value == NOWHERE:
        return 0
    return 1 + (value if part == Part.AFAR else place_among(s.stations if part == Part.STATION else s.marked, value))


@rule
def row_of(s: State, verb: int, offer: int) -> int:
    if verb == Verb.CURE:
        cards, places = cards_paid(offer), 0
        while cards:
            places |= bit(place_among(s.hand[s.payer], lowest(cards)))
            cards = without_lowest(cards)
        return places
    row = number_of(s, detail_part(verb), without_extra(detail_of(offer)))
    if extra_part(verb) == Part.NOTHING:
        return row
    extras = MARKER_SOURCES if extra_part(verb) == Part.MARKER else HANDS
    return row * extras + number_of(s, extra_part(verb), extra_in(detail_of(offer)))


@rule
def first_action(s: State, numbering: Numbering, offer: int) -> int:
    """An offer of event cards counts its targets from the first event."""
    verb = verb_of(offer)
    column = 0 if verb == Verb.CURE else target_of(offer)
    return numbering.start[verb] + row_of(s, verb, offer) * numbering.columns[verb] + column


@rule
def mark_legal(s: State, menu: Menu, numbering: Numbering, mask: list[int]) -> None:
    """The mask must hold only zeros. A finished game offers `continue`, since a policy cannot sample from nothing."""
    mask[numbering.start[Verb.CONTINUE + 0]] = 0 if menu.offers else 1
    for place in range(menu.offers):
        first, targets = first_action(s, numbering, menu.move[place]), menu.targets[place]
        while targets:
            mask[first + lowest(targets)] = 1
            targets = without_lowest(targets)


@rule
def move_meant(s: State, menu: Menu, numbering: Numbering, action: int) -> int:
    """NO_MOVE if the action is masked."""
    for place in range(menu.offers):
        offer = menu.move[place]
        target = action - first_action(s, numbering, offer)
        if 0 <= target < MOST_MEMBERS and has(menu.targets[place], target):
            return aimed_at(offer, target)
    return NO_MOVE


@rule
def unasked_move(menu: Menu) -> int:
    """`continue`, if nobody has another choice; or else NO_MOVE."""
    return menu.move[0] if menu.moves == 1 and verb_of(menu.move[0]) == Verb.CONTINUE else NO_MOVE
