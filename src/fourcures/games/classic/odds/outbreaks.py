"""The exact chance that each city breaks out, found by playing the infection rules on every order of the cards.

Colours never touch, so each is followed alone. Several are followed together only for a city that could break out in
more than one of them.
"""

from collections import defaultdict
from functools import cache

from fourcures.core.bits import bit, count, each, set_of
from fourcures.games.classic.rules.board import CITIES, COLOURS, CUBES_PER_CITY, cities_of, colour_of
from fourcures.games.classic.rules.effects import Cause, Outbreak
from fourcures.games.classic.rules.infection import infect
from fourcures.games.classic.rules.state import Result, State

Row = tuple[int, ...]
"""One colour's cubes, by city."""


class OutbreakOdds:
    """Many futures look the same to one colour, so an instance remembers what it has worked out."""

    def __init__(self, s: State) -> None:
        self._rows = tuple(map(tuple, s.cubes))
        self._scratch = s.copy()
        self._infected = cache(self._infect)
        self._followed = cache(self._follow)

    def of(self, struck: tuple[int, ...], turned: tuple[tuple[frozenset[int], int], ...]) -> dict[int, float]:
        """`struck` are the epidemics' cities. `turned` has layers from the top, each with how many cards it gives."""
        layers = [(set_of(layer), len(layer), number) for layer, number in turned]

        def among(cities: int) -> dict[int, float]:
            own = tuple(city for city in struck if bit(city) & cities)
            return self._followed(own, tuple((layer & cities, size, number) for layer, size, number in layers))

        threats: dict[int, int] = defaultdict(int)
        for cities in map(cities_of, range(COLOURS)):
            for city in among(cities):
                threats[city] |= cities
        chances = {cities: among(cities) for cities in set(threats.values())}
        return {city: chances[cities][city] for city, cities in threats.items()}

    def _follow(self, struck: tuple[int, ...], layers: tuple[tuple[int, int, int], ...]) -> dict[int, float]:
        """A layer is the cards that are resolved, its whole size, and how many it gives. Like orders are merged."""
        rows, broken = self._rows, 0
        for city in struck:
            rows, broken = self._after(rows, broken, city, CUBES_PER_CITY)
        # A card comes once in a step, so without a full city among the cards nothing starts a chain.
        if not any(rows[colour_of(city)][city] == CUBES_PER_CITY for cards, _, _ in layers for city in each(cards)):
            return dict.fromkeys(each(broken), 1.0)
        orders, ways = 1, {(0, rows, broken): 1}
        for cards, size, number in layers:
            for left in range(size, size - number, -1):
                orders *= left
                before, ways = ways, defaultdict(int)
                for (turned, rows, broken), paths in before.items():
                    if others := left - count(cards & ~turned):
                        ways[turned, rows, broken] += paths * others
                    for city in each(cards & ~turned):
                        ways[turned | bit(city), *self._after(rows, broken, city, 1)] += paths
        paths_to: dict[int, int] = defaultdict(int)
        for (_, _, broken), paths in ways.items():
            for city in each(broken):
                paths_to[city] += paths
        return {city: paths / orders for city, paths in paths_to.items()}

    def _after(self, rows: tuple[Row, ...], broken: int, city: int, number: int) -> tuple[tuple[Row, ...], int]:
        colour = colour_of(city)
        row, breaking = self._infected(rows[colour], city, number)
        return (*rows[:colour], row, *rows[colour + 1 :]), broken | breaking

    def _infect(self, row: Row, city: int, number: int) -> tuple[Row, int]:
        """The colour's cubes after one card, and the cities that broke out. Nothing here can lose the game."""
        s, colour = self._scratch, colour_of(city)
        s.cubes[colour] = list(row)
        s.supply[colour] = CITIES * CUBES_PER_CITY
        s.outbreaks, s.result, s.effects = -CITIES, Result.RUNNING, []
        infect(s, city, colour, number, Cause.INFECTION)
        return tuple(s.cubes[colour]), set_of(effect.city for effect in s.effects if isinstance(effect, Outbreak))
