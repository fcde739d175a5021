"""The routes by which a pawn could travel in the rest of this turn."""

from collections.abc import Iterator
from typing import NamedTuple

from fourcures.core.bits import count, each, has, lowest, set_of, under
from fourcures.core.moves import SEATS
from fourcures.core.routes import IsNew, Route, sensible_routes
from fourcures.games.classic import wire
from fourcures.games.classic.ids import VERBS, cards_of
from fourcures.games.classic.notation import spell
from fourcures.games.classic.rules.actions.travel import fare_of, journeys, may_deploy, may_dispatch, movable
from fourcures.games.classic.rules.board import ALL_CITIES, CITIES, Role
from fourcures.games.classic.rules.boxes import powers
from fourcures.games.classic.rules.move import Verb, is_travel, move_of
from fourcures.games.classic.rules.state import State, acts_as, diseases_in, is_role

Way = tuple[Verb, int]
"""A verb by which a pawn might travel, with its move's detail. The rules say where it leads, if anywhere."""


class Leg(NamedTuple):
    move: str
    verb: str
    city: str


_legs: dict[tuple[int, int, Way], list[Leg]] = {}
"""By edition, seat and way. A server finds routes after every move, so each leg is spelt only once."""


def routes_by_pawn(s: State) -> dict[str, dict[str, list[wire.Route]]]:
    found = {SEATS[pawn]: _routes(s, pawn) for pawn in each(movable(s, under(s.players)))}
    if acts_as(s, Role.PILOT):
        found[SEATS[s.turn]] = _pilots_routes(s)
    return found


def _pilots_routes(s: State) -> dict[str, list[wire.Route]]:
    """To each city alone, and then with each passenger."""
    found = _routes(s, s.turn, flown=True)
    for seat in range(s.players):
        if seat != s.turn and s.city[seat] == s.city[s.turn]:
            for city, ways in _routes(s, seat, flown=True).items():
                found[city] += [way | {"passenger": SEATS[seat]} for way in ways]
    return found


def _routes(s: State, pawn: int, flown: bool = False) -> dict[str, list[wire.Route]]:
    """Of two that cost the same, the one that does more good on the way is kept. `flown` is by the Pilot."""
    names, there = cards_of(s.edition).cards.ids, s.copy()
    free, good = [(Verb.FLY, pawn)] if flown else _free_ways(s, pawn), _good_of_arriving(s, pawn)
    for disease in each(s.cured) if is_role(s, pawn, Role.MEDIC) else ():
        there.cubes[disease] = [0] * CITIES  # no such cube can hold him, since it goes as he comes
    hospital = s.hospital and pawn == s.turn
    treatable = set_of(city for city in range(CITIES) if diseases_in(there, city)) if hospital else 0

    def longer(route: Route[Leg], is_new: IsNew) -> Iterator[Route[Leg]]:
        origin, so_far, spent, harm = route
        here = names.index(origin)
        if hospital and so_far and so_far[-1].verb == VERBS.ids[Verb.DRIVE] and count(diseases_in(there, here)) > 1:
            return  # Mobile Hospital now asks for a colour, and no move can follow until it has one
        there.city[pawn] = there.city[s.turn if flown else pawn] = here
        for way in free if spent or flown else free + _paid_ways(there, pawn, first=not so_far):
            verb, detail = way
            if not (cities := (journeys if is_travel(verb) else powers.uses)(there, verb, detail, ALL_CITIES)):
                continue
            legs, is_free, treated = _legs_by_city(s, way), way in free, treatable if verb == Verb.DRIVE else 0
            for city in each(cities):
                if is_new(names[city]):
                    fare = 0 if is_free else fare_of(there, verb, city, detail)
                    card = names[lowest(fare)] if fare else spent
                    yield Route(names[city], (*so_far, legs[city]), card, harm - good[city] - (treated >> city & 1))

    found = sensible_routes(cards_of(s.edition).cities.ids, names[s.city[pawn]], s.actions_left, longer)
    return {city: list(map(_data, ways)) for city, ways in found.items()}


def _good_of_arriving(s: State, pawn: int) -> list[int]:
    """By city: the cubes that the pawn's role would take, or the marker that it would renew."""
    if is_role(s, pawn, Role.CONTAINMENT_SPECIALIST):
        return [sum(cubes > 1 for cubes in city) for city in zip(*s.cubes, strict=True)]
    if is_role(s, pawn, Role.COLONEL):
        return [has(s.worn, city) for city in range(CITIES)]
    cured = each(s.cured) if is_role(s, pawn, Role.MEDIC) else ()
    return list(map(sum, zip([0] * CITIES, *(s.cubes[colour] for colour in cured), strict=True)))


def _free_ways(s: State, pawn: int) -> list[Way]:
    rushes = pawn == s.turn and acts_as(s, Role.FIRST_RESPONDER)
    return [
        (Verb.DRIVE, pawn),
        *[(Verb.JOIN, pawn)] * may_dispatch(s),
        (Verb.SHUTTLE, pawn),
        *[(Verb.RUSH, 0)] * rushes,
    ]


def _paid_ways(s: State, pawn: int, first: bool) -> list[Way]:
    """Those that need a card. A direct flight goes to the same city from anywhere, so it is only taken first."""
    ways = [*[(Verb.DIRECT, pawn)] * first, (Verb.CHARTER, pawn)]
    if pawn == s.turn and may_deploy(s):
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


def _data(route: Route[Leg]) -> wire.Route:
    moves, verbs, path = [], [], []
    for move, verb, city in route.moves:
        moves.append(move)
        verbs.append(verb)
        path.append(city)
    return {"moves": moves, "verbs": verbs, "path": path, "card": route.card}
