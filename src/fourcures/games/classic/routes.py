"""The routes by which a pawn could travel in the rest of this turn."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from fourcures.core.bits import each, lowest
from fourcures.core.routes import IsNew, Route, RouteData, sensible_routes
from fourcures.games.classic.ids import VERBS, cards_of
from fourcures.games.classic.notation import spell
from fourcures.games.classic.rules.board import ALL_CITIES, CITIES, Role
from fourcures.games.classic.rules.move import Verb, move_of
from fourcures.games.classic.rules.state import State, is_role
from fourcures.games.classic.rules.travel import fare_of, journeys, may_deploy, may_dispatch

Ways = Callable[[State, int], list[tuple[Verb, int]]]
"""Some verbs by which a pawn might travel, each with its move's detail."""


class Leg(NamedTuple):
    move: str
    verb: str
    city: str
    card: str | None
    harm: int


def routes(s: State, pawn: int) -> dict[str, list[RouteData]]:
    """Of two that cost the same, the one on which the Medic clears more cubes is kept."""
    names, scratch = cards_of(s.edition).cards.ids, s.copy()
    cured = each(s.cured) if is_role(s, pawn, Role.MEDIC) else ()
    cleared = list(map(sum, zip([0] * CITIES, *(s.cubes[colour] for colour in cured), strict=True)))
    start = names[s.city[pawn]]

    @cache
    def legs_from(origin: str, ways: Ways) -> list[Leg]:
        scratch.city[pawn] = names.index(origin)
        return [
            Leg(
                spell(s, move_of(verb, s.turn, city, detail)),
                VERBS.ids[verb],
                names[city],
                names[lowest(fare)] if (fare := fare_of(scratch, verb, city, detail)) else None,
                -cleared[city],
            )
            for verb, detail in ways(scratch, pawn)
            for city in each(journeys(scratch, verb, detail, ALL_CITIES))
        ]

    def longer(route: Route[Leg], is_new: IsNew) -> Iterator[Route[Leg]]:
        # A direct flight goes to the same city from anywhere, so it is best taken first.
        paid = () if route.card else (_direct, _other_flights) if route.city == start else (_other_flights,)
        for ways in (_free, *paid):
            for leg in legs_from(route.city, ways):
                if is_new(leg.city):
                    yield Route(leg.city, (*route.moves, leg), route.card or leg.card, route.harm + leg.harm)

    found = sensible_routes(start, s.actions_left, longer)
    return {city: list(map(_data, ways)) for city, ways in found.items()}


def _free(s: State, pawn: int) -> list[tuple[Verb, int]]:
    return [(Verb.DRIVE, pawn), *[(Verb.JOIN, pawn)] * may_dispatch(s), (Verb.SHUTTLE, pawn)]


def _direct(_: State, pawn: int) -> list[tuple[Verb, int]]:
    return [(Verb.DIRECT, pawn)]


def _other_flights(s: State, pawn: int) -> list[tuple[Verb, int]]:
    return [(Verb.CHARTER, pawn), *((Verb.DEPLOY, card) for card in each(s.hand[s.turn] if may_deploy(s) else 0))]


def _data(route: Route[Leg]) -> RouteData:
    moves, verbs, path, *_ = zip(*route.moves, strict=True)
    return {"moves": list(moves), "verbs": list(verbs), "path": list(path), "card": route.card}
