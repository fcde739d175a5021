"""What things are worth to the expert, in crates that a city is waiting for."""

from collections import Counter
from functools import cache
from math import comb

from fourcures.games.rapid_response.rules.pieces import CARGO_BAY, RECYCLING, SUPPLIES, URGENT, Role
from fourcures.games.rapid_response.rules.rooms import filled, lacking, order_at
from fourcures.games.rapid_response.rules.state import State

LATER_CITY = 0.7  # a crate for the second city in line, beside one for the first
STOCKED = 0.45  # the first spare crate of a kind while cities are still to come; each further one is worth less
CRATE_PER_CITY_FLOWN = 0.3
WASTE, MORE_WHEN_FULL = 0.16, 0.9  # a step of the track when it is empty, and what is added by its end
DEFEAT = 40.0
DISCOUNT = 0.8  # the share of a room's later payoff that dice placed towards it are worth now
LOCKED_DIE = 0.05
DELIVERY = 3.0
READY_BAY = 0.35
FLIGHT = 0.3
MOVE = 0.03


@cache
def binomial(tries: int, chance: float) -> tuple[float, ...]:
    return tuple(comb(tries, hits) * chance**hits * (1 - chance) ** (tries - hits) for hits in range(tries + 1))


def whole_order(s: State, city: str) -> Counter[str]:
    return Counter(s.figures.needs[city]) + Counter(URGENT[crisis] for crisis in s.cities[city])


class Evaluation:
    """The prices of one moment."""

    def __init__(self, s: State, cities_ahead: int | None = None) -> None:
        self.s = s
        self.line = sorted(s.cities, key=self._work_left)[:cities_ahead]
        """The cities in the order in which to supply them."""
        self.prices: dict[str, list[float]] = {supply: [] for supply in SUPPLIES}
        """Of the first, second and later crates of each kind."""
        for place, city in enumerate(self.line):
            for supply, number in whole_order(s, city).items():
                self.prices[supply] += [LATER_CITY**place] * number
        for prices in self.prices.values():
            prices += [STOCKED / n if s.city_deck else 0.0 for n in range(1, 14)]
            prices.sort(reverse=True)
        aboard = sorted(price for supply in SUPPLIES for price in self.prices[supply][: s.cargo[supply]])
        self._displaced = [0.0] * (s.figures.capacity - len(aboard)) + aboard
        """What each further crate would push out of the cargo bay."""
        self.deliverable = s.plane in s.cities and not lacking(s, order_at(s, s.plane))
        self.destination = s.plane if self.deliverable or not self.line else self.line[0]

    def _work_left(self, city: str) -> float:
        missing = len(lacking(self.s, whole_order(self.s, city)))
        return missing + CRATE_PER_CITY_FLOWN * self.s.figures.distance(self.s.plane, city)

    def waste(self, level: int) -> float:
        """The cost of the track standing there."""
        limit = self.s.figures.waste_that_loses
        return DEFEAT if level >= limit else level * (WASTE + MORE_WHEN_FULL * (level / limit) ** 2 / 3)

    def activating(self, room: str, spaces: int) -> float | None:
        """With so many spaces filled; None if it cannot be done."""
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
        later = (
            (self.activating(room, end) or 0.0) * spaces / end
            for end in self.s.figures.rooms[room].ends
            if end >= spaces
        )
        return DISCOUNT * max(0.0, *later) - LOCKED_DIE * spaces

    def now(self, room: str) -> float:
        return self.waiting(room, filled(self.s, room))
