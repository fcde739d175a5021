"""The sensible routes from a city to every other. A game says which legs can be travelled, and this joins them."""

from collections import defaultdict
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
    cities: Iterable[str], start: str, actions: int, longer: Callable[[Route[Move], IsNew], Iterable[Route[Move]]]
) -> dict[str, list[Route[Move]]]:
    """By city: the shortest free route, if any, then for each card a shorter one that spends it.

    `longer` gives the routes that add one leg to a route.
    """
    front: list[Route[Move]] = [Route(start)]
    found: dict[str, list[Route[Move]]] = {}
    without_free_route = set(cities) - {start}
    unreached: dict[str | None, set[str]] = defaultdict(without_free_route.copy)  # by the card spent
    for _ in range(actions):
        wanted = {card: unreached[card] & without_free_route for card in {route.card for route in front}}
        further = [each for route in front if (new := wanted[route.card]) for each in longer(route, new.__contains__)]
        front = []
        for route in sorted(further, key=lambda route: (route.card is not None, route.harm)):
            if route.city in without_free_route and route.city in unreached[route.card]:
                (unreached[route.card] if route.card else without_free_route).remove(route.city)
                known = found.setdefault(route.city, [])
                known.insert(len(known) if route.card else 0, route)
                front.append(route)
    return found
