"""The routes by which a pawn could travel in the rest of this turn."""

from collections.abc import Iterator
from typing import NamedTuple

from fourcures.core.bits import each, lowest
from fourcures.core.routes import IsNew, Route, RouteData, sensible_routes
from fourcures.games.classic.ids import VERBS, cards_of
from fourcures.games.classic.notation import spell
from fourcures.games.classic.rules.board import ALL_CITIES, CITIES, Role
from fourcures.games.classic.rules.move import Verb, move_of
from fourcures.games.classic.rules.state import State, is_role
from fourcures.games.classic.rules.travel import fare_of, journeys, may_deploy, may_dispatch

Way = tuple[Verb, int]
"""A verb by which a pawn might travel, with its move's detail. The rules say where it leads, if anywhere."""


class Leg(NamedTuple):
    move: str
    verb: str
    city: str


_legs: dict[tuple[int, int, Way], list[Leg]] = {}
"""By edition, seat and way. A server finds routes after every move, so each leg is spelt only once."""


def routes(s: State, pawn: int) -> dict[str, list[RouteData]]:
    """Of two that cost the same, the one on which the Medic clears more cubes is kept."""
    names, there = cards_of(s.edition).cards.ids, s.copy()
    cured = each(s.cured) if is_role(s, pawn, Role.MEDIC) else ()
    cleared = list(map(sum, zip([0] * CITIES, *(s.cubes[colour] for colour in cured), strict=True)))
    free = _free_ways(s, pawn)

    def longer(route: Route[Leg], is_new: IsNew) -> Iterator[Route[Leg]]:
        origin, so_far, spent, harm = route
        there.city[pawn] = names.index(origin)
        for way in free if spent else free + _paid_ways(there, pawn, first=not so_far):
            verb, detail = way
            if not (cities := journeys(there, verb, detail, ALL_CITIES)):
                continue
            legs, is_free = _legs_by_city(s, way), way in free
            for city in each(cities):
                if is_new(names[city]):
                    fare = 0 if is_free else fare_of(there, verb, city, detail)
                    card = names[lowest(fare)] if fare else spent
                    yield Route(names[city], (*so_far, legs[city]), card, harm - cleared[city])

    found = sensible_routes(cards_of(s.edition).cities.ids, names[s.city[pawn]], s.actions_left, longer)
    return {city: list(map(_data, ways)) for city, ways in found.items()}


def _free_ways(s: State, pawn: int) -> list[Way]:
    return [(Verb.DRIVE, pawn), *[(Verb.JOIN, pawn)] * may_dispatch(s), (Verb.SHUTTLE, pawn)]


def _paid_ways(s: State, pawn: int, first: bool) -> list[Way]:
    """Those that spend a card. A direct flight goes to the same city from anywhere, so it is only taken first."""
    ways = [*[(Verb.DIRECT, pawn)] * first, (Verb.CHARTER, pawn)]
    if may_deploy(s):
        ways += ((Verb.DEPLOY, card) for card in each(s.hand[s.turn]))
    return ways


def _legs_by_city(s: State, way: Way) -> list[Leg]:
    key, (verb, detail) = (s.edition, s.turn, way), way
    if key not in _legs:
        _legs[key] = [
            Leg(spell(s, move_of(verb, s.turn, city, detail)), VERBS.ids[verb], name)
            for city, name in enumerate(cards_of(s.edition).cities.ids)
        ]
    return _legs[key]


def _data(route: Route[Leg]) -> RouteData:
    moves, verbs, path = [], [], []
    for move, verb, city in route.moves:
        moves.append(move)
        verbs.append(verb)
        path.append(city)
    return {"moves": moves, "verbs": verbs, "path": path, "card": route.card}
