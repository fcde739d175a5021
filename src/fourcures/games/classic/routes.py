"""The routes by which a pawn could travel in the rest of this turn."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from fourcures.core.bits import each, lowest
from fourcures.core.routes import IsNew, Route, RouteData, sensible_routes
from fourcures.games.classic.ids import VERBS, cards_of
from fourcures.games.classic.notation import spell
from fourcures.games.classic.rules.board import ALL_CITIES, Role
from fourcures.games.classic.rules.move import Verb, move_of
from fourcures.games.classic.rules.state import State, is_role
from fourcures.games.classic.rules.travel import fare_of, journeys, may_deploy


class Leg(NamedTuple):
    move: str
    verb: str
    city: str
    card: str | None
    harm: int


def routes(s: State, pawn: int) -> dict[str, list[RouteData]]:
    """Of two that cost the same, the one on which the Medic clears more cubes is kept."""
    names, scratch = cards_of(s.edition).cards.ids, s.copy()
    cleared = [s.cubes[colour] for colour in each(s.cured)] if is_role(s, pawn, Role.MEDIC) else []

    @cache
    def leg(verb: Verb, city: int, detail: int, fare: int) -> Leg:
        move, card = spell(s, move_of(verb, s.turn, city, detail)), names[lowest(fare)] if fare else None
        return Leg(move, VERBS.ids[verb], names[city], card, -sum(row[city] for row in cleared))

    @cache
    def legs_from(origin: str, with_a_card: bool) -> list[Leg]:
        scratch.city[pawn] = names.index(origin)
        return [
            leg(verb, city, detail, fare_of(scratch, verb, city, detail))
            for verb, detail in _ways(scratch, pawn, with_a_card)
            for city in each(journeys(scratch, verb, detail, ALL_CITIES))
        ]

    def longer(route: Route[Leg], is_new: IsNew) -> Iterator[Route[Leg]]:
        for leg in legs_from(route.city, route.card is None):
            if is_new(leg.city):
                yield Route(leg.city, (*route.moves, leg), route.card or leg.card, route.harm + leg.harm)

    found = sensible_routes(names[s.city[pawn]], s.actions_left, longer)
    return {city: list(map(_data, ways)) for city, ways in found.items()}


def _ways(s: State, pawn: int, with_a_card: bool) -> list[tuple[Verb, int]]:
    """Each verb of travel, with its move's detail."""
    ways = [(Verb.DRIVE, pawn), (Verb.JOIN, pawn), (Verb.SHUTTLE, pawn)]
    if with_a_card:
        ways += [(Verb.DIRECT, pawn), (Verb.CHARTER, pawn)]
        ways += [(Verb.DEPLOY, card) for card in each(s.hand[s.turn] if may_deploy(s) else 0)]
    return ways


def _data(route: Route[Leg]) -> RouteData:
    moves, verbs, path, *_ = zip(*route.moves, strict=True)
    return {"moves": list(moves), "verbs": list(verbs), "path": list(path), "card": route.card}
