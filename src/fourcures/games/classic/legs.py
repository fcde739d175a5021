"""Each way that a pawn could travel this turn, from wherever it may be by then. The page joins them into routes."""

from collections.abc import Iterator

from fourcures.core.bits import bit, each, lowest
from fourcures.core.protocol import Json
from fourcures.games.classic.ids import cards_of
from fourcures.games.classic.notation import spell
from fourcures.games.classic.rules.board import ALL_CARDS, ALL_CITIES, CITIES, Role
from fourcures.games.classic.rules.move import Verb, move_of
from fourcures.games.classic.rules.state import State, is_role
from fourcures.games.classic.rules.travel import fare_of, fares, journeys, may_deploy


def travel_guide(s: State, pawn: int) -> Json:
    """`legs`, and by city the cubes that the pawn `clears` in passing, which break a tie between routes."""
    name = cards_of(s.edition).cities.ids
    cured = [s.cubes[colour] for colour in each(s.cured)] if is_role(s, pawn, Role.MEDIC) else []
    clears = (
        {name[city]: cubes for city in range(CITIES) if (cubes := sum(row[city] for row in cured))} if cured else {}
    )
    return {"legs": list(_legs(s.copy(), pawn)), "clears": clears}


def _legs(s: State, pawn: int) -> Iterator[Json]:
    """A leg's `move` has `*` for its destination. `from` is a city or `anywhere`; `to`, a list, `anywhere` or `linked`."""
    cards = cards_of(s.edition).cards

    def leg(verb: Verb, detail: int, origin: str, wanted: int = ALL_CITIES) -> Iterator[Json]:
        if cities := journeys(s, verb, detail, wanted):
            fare = fare_of(s, verb, lowest(cities), detail)
            anywhere = cities | bit(s.city[pawn]) == ALL_CITIES
            yield {
                "move": spell(s, move_of(verb, s.turn, 0, detail)).replace(cards.ids[0], "*", 1),
                "from": origin,
                "to": "linked" if verb == Verb.DRIVE else "anywhere" if anywhere else cards.listed(cities),
                "card": cards.ids[lowest(fare)] if fare else None,
            }

    yield from leg(Verb.DRIVE, pawn, "anywhere")
    yield from leg(Verb.JOIN, pawn, "anywhere")
    held = each(s.hand[s.turn] & ALL_CITIES)
    for city in held:
        yield from leg(Verb.DIRECT, pawn, "anywhere", bit(city))
    for city in held:
        s.city[pawn] = city
        yield from leg(Verb.CHARTER, pawn, cards.ids[city])
    for city in each(s.stations):
        s.city[pawn] = city
        yield from leg(Verb.SHUTTLE, pawn, cards.ids[city])
        for card in each(fares(s, ALL_CARDS) if may_deploy(s) else 0):
            yield from leg(Verb.DEPLOY, card, cards.ids[city])
