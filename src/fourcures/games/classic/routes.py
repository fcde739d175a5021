"""The sensible ways for a pawn to reach each city this turn, found by asking the rules."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from fourcures.core.bits import bit, each
from fourcures.games.classic.rules.board import ALL_CARDS, ALL_CITIES, NOWHERE, Role
from fourcures.games.classic.rules.move import Verb, move_of
from fourcures.games.classic.rules.state import State, is_role
from fourcures.games.classic.rules.travel import fares, journeys, may_deploy

FREE = NOWHERE  # in place of a card


class Route(NamedTuple):
    city: int
    card: int
    moves: tuple[int, ...]
    cleared: int
    """Cubes that the Medic clears on the way."""


def routes(s: State, pawn: int) -> dict[int, list[Route]]:
    """By city: the shortest free route, if any, and then for each card a shorter one that spends it.

    No route spends two cards. Of two that cost the same, the one that clears more cubes is kept.
    """
    scout = s.copy()
    found: dict[int, list[Route]] = defaultdict(list)
    reached: dict[int, int] = defaultdict(int, {FREE: bit(s.city[pawn])})
    ends = [Route(s.city[pawn], FREE, (), 0)]
    for _ in range(s.actions_left):
        further: dict[tuple[int, int], Route] = {}
        for end in ends:
            if reached[end.card] | reached[FREE] == ALL_CITIES:
                continue
            scout.city[pawn] = end.city
            for verb, detail, card, cities in _legs(scout, pawn, end.card):
                for city in each(cities & ~reached[card] & ~reached[FREE]):
                    moves = (*end.moves, move_of(verb, s.turn, city, detail))
                    route = Route(city, card, moves, end.cleared + _cleared(s, pawn, city))
                    if route.cleared > further.setdefault((city, card), route).cleared:
                        further[city, card] = route
        ends = [route for route in further.values() if route.card == FREE or (route.city, FREE) not in further]
        for route in ends:
            reached[route.card] |= bit(route.city)
            found[route.city].append(route)
    return {city: sorted(ways, key=lambda route: route.card != FREE) for city, ways in found.items()}


def _legs(s: State, pawn: int, spent: int) -> Iterator[tuple[int, int, int, int]]:
    """Each way on: its verb and detail, the card that the route has then spent, and where it can lead."""
    for verb in (Verb.DRIVE, Verb.SHUTTLE, Verb.JOIN):
        yield verb, pawn, spent, journeys(s, verb, pawn, ALL_CITIES)
    if spent != FREE:
        return
    for city in each(journeys(s, Verb.DIRECT, pawn, ALL_CITIES)):
        yield Verb.DIRECT, pawn, city, bit(city)
    yield Verb.CHARTER, pawn, s.city[pawn], journeys(s, Verb.CHARTER, pawn, ALL_CITIES)
    for card in each(fares(s, ALL_CARDS) if may_deploy(s) else 0):
        yield Verb.DEPLOY, card, card, journeys(s, Verb.DEPLOY, card, ALL_CITIES)


def _cleared(s: State, pawn: int, city: int) -> int:
    return sum(s.cubes[colour][city] for colour in each(s.cured)) if is_role(s, pawn, Role.MEDIC) else 0
