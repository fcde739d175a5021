"""The sensible routes from a city to every other. A game says which legs can be travelled, and this joins them."""

from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

from typing_extensions import TypedDict

Move = TypeVar("Move")


class Route(NamedTuple, Generic[Move]):
    city: str
    moves: tuple[Move, ...] = ()
    card: str | None = None
    """The one that it spends. No route spends two."""
    harm: int = 0
    """What it costs on the way, less the good that it does. It decides between routes of one length."""


class RouteData(TypedDict):
    """A route, as a guide has it."""

    moves: list[str]
    verbs: list[str]
    """One for each move."""
    path: list[str]
    """The cities that it enters, in order."""
    card: str | None


IsNew = Callable[[str], bool]
"""Whether a city is still worth reaching by the route in hand. It lets a game skip legs that would be dropped."""


def sensible_routes(
    start: str, actions: int, longer: Callable[[Route[Move], IsNew], Iterable[Route[Move]]]
) -> dict[str, list[Route[Move]]]:
    """By city: the shortest free route, if any, then for each card a shorter one that spends it.

    `longer` gives the routes that add one leg to a route.
    """
    front: list[Route[Move]] = [Route(start)]
    found = {start: front}
    reached: dict[str | None, set[str]] = {None: {start}}  # by the card spent
    for _ in range(actions):
        unwanted = {card: cities | reached[None] for card, cities in reached.items()}
        further = [each for route in front for each in longer(route, _outside(unwanted[route.card]))]
        front = []
        for route in sorted(further, key=lambda route: (route.card is not None, route.harm)):
            if route.city not in reached[None] and route.city not in reached.setdefault(route.card, set()):
                reached[route.card].add(route.city)
                known = found.setdefault(route.city, [])
                known.insert(len(known) if route.card else 0, route)
                front.append(route)
    del found[start]
    return found


def _outside(cities: set[str]) -> IsNew:
    return lambda city: city not in cities
