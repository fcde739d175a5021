"""What things are worth to a bot, in crates that a city is waiting for.

An evolution strategy tuned the figures together, for cities supplied in heroic games and in hard ones with crises.
"""

from collections import Counter
from functools import cache
from math import comb

from fourcures.games.rapid_response.rules.pieces import CARGO_BAY, CRATES_EACH, RECYCLING, SUPPLIES, URGENT, Role
from fourcures.games.rapid_response.rules.rooms import filled, lacking, order_at
from fourcures.games.rapid_response.rules.state import State

LATER_CITY = 0.37  # a crate for the second city in line, beside one for the first
STOCKED, NEXT_STOCKED = 0.68, 0.27  # a kind's first spare crate while cities are to come; each further one's share
FLIGHT_TO_FIRST, FLIGHT_TO_LATER = 0.69, 0.42  # for each city flown, when the cities are put in line
WASTE, MORE_WHEN_FULL = 0.137, 0.25  # a step of the track when it is empty, and what is added by its end
LAST_CITIES = 3  # with fewer left, waste matters less
DEFEAT = 12.0
LOCKED_DIE = 0.035
DELIVERY = 2.85
READY_BAY = 0.1
FLIGHT, FLIGHT_WHEN_LOADED = 0.087, 0.165  # a city flown; and more, the fewer crates the destination lacks
MOVE, STEP = 0.036, 0.078
REROLL, REROLLED_DIE = 0.147, 0.019  # its cost, less this for each die, which may suit another job


@cache
def binomial(tries: int, chance: float) -> tuple[float, ...]:
    return tuple(comb(tries, hits) * chance**hits * (1 - chance) ** (tries - hits) for hits in range(tries + 1))


@cache
def _waste_costs(limit: int, cities_left: int) -> list[float]:
    return [
        cities_left / LAST_CITIES * level * (WASTE + MORE_WHEN_FULL * (level / limit) ** 2) for level in range(limit)
    ]


def whole_order(s: State, city: str) -> Counter[str]:
    return Counter(s.figures.needs[city]) + Counter(URGENT[crisis] for crisis in s.cities[city])


class Evaluation:
    """The prices of one moment."""

    def __init__(self, s: State, cities_ahead: int | None = None) -> None:
        self.s = s
        orders = {city: whole_order(s, city) for city in s.cities}
        self.missing = {city: len(lacking(s, order)) for city, order in orders.items()}
        self.line = self._line()[:cities_ahead]
        """The cities in the order in which to supply them."""
        self.prices: dict[str, list[float]] = {supply: [] for supply in SUPPLIES}
        """Of the first, second and later crates of each kind."""
        for place, city in enumerate(self.line):
            for supply, number in orders[city].items():
                self.prices[supply] += [LATER_CITY**place] * number
        spare = [STOCKED * NEXT_STOCKED**n if s.city_deck else 0.0 for n in range(CRATES_EACH)]
        for prices in self.prices.values():
            prices += spare
            prices.sort(reverse=True)
        aboard = sorted(price for supply in SUPPLIES for price in self.prices[supply][: s.cargo[supply]])
        self._displaced = [0.0] * (s.figures.capacity - len(aboard)) + aboard
        """What each further crate would push out of the cargo bay."""
        self.deliverable = s.plane in s.cities and not lacking(s, order_at(s, s.plane))
        self.destination = s.plane if self.deliverable or not self.line else self.line[0]
        self._waste = _waste_costs(s.figures.waste_that_loses, min(LAST_CITIES, len(s.cities) + len(s.city_deck)))
        self._activations: dict[tuple[str, int], float | None] = {}

    def _line(self) -> list[str]:
        distance, missing = self.s.figures.distance, self.missing
        if not missing:
            return []
        first = min(missing, key=lambda city: missing[city] + FLIGHT_TO_FIRST * distance(self.s.plane, city))
        return sorted(
            missing, key=lambda city: (city != first, missing[city] + FLIGHT_TO_LATER * distance(first, city))
        )

    def waste(self, level: int) -> float:
        """The cost of the track standing there."""
        return self._waste[level] if level < len(self._waste) else DEFEAT

    def activating(self, room: str, spaces: int) -> float | None:
        """With so many spaces filled; None if it cannot be done."""
        if (room, spaces) not in self._activations:
            self._activations[room, spaces] = self._activation(room, spaces)
        return self._activations[room, spaces]

    def _activation(self, room: str, spaces: int) -> float | None:
        s = self.s
        pays = s.figures.rooms[room].payoff(spaces)
        if not pays or (room == CARGO_BAY and not self.deliverable):
            return None
        if room == CARGO_BAY:
            return DELIVERY
        if room == RECYCLING:
            return self.waste(s.waste) - self.waste(max(0, s.waste - pays))
        made = self.prices[room][s.cargo[room] : s.cargo[room] + min(pays, s.stock[room])]
        gain = sum(max(0.0, price - displaced) for price, displaced in zip(made, self._displaced, strict=False))
        rolls = binomial(max(0, spaces - (s.player.role == Role.RECYCLER)), 0.5)
        return gain + self.waste(s.waste) - sum(chance * self.waste(s.waste + n) for n, chance in enumerate(rolls))

    def waiting(self, room: str, spaces: int) -> float:
        """Of leaving so many spaces filled, for someone to add to or activate."""
        if room == CARGO_BAY:
            return spaces * READY_BAY
        ends = [end for end in self.s.figures.rooms[room].ends if end >= spaces]
        later = [
            ((self.activating(room, end) or 0.0) - MOVE * (groups + (ends[0] > spaces) + 1)) * spaces / end
            for groups, end in enumerate(ends)
        ]
        return max(0.0, *later) - LOCKED_DIE * spaces

    def now(self, room: str) -> float:
        return self.waiting(room, filled(self.s, room))
