"""The figures that came from fan projects. `figures.json` holds ours, and a file of corrections has the same shape."""

import json
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

from fourcures.core.protocol import Json
from fourcures.games.rapid_response.rules.pieces import CARGO_BAY

OURS: Json = json.loads(Path(__file__).with_name("figures.json").read_bytes())
CITIES: tuple[str, ...] = tuple(OURS["ring"])


@dataclass(frozen=True)
class Room:
    groups: tuple[int, ...]
    payoffs: tuple[int, ...]
    ends: tuple[int, ...]
    """How many spaces are filled once each group is."""

    def payoff(self, filled: int) -> int:
        return max((payoff for payoff, end in zip(self.payoffs, self.ends, strict=True) if end <= filled), default=0)


@dataclass(frozen=True)
class Figures:
    capacity: int
    waste_that_loses: int
    rooms: dict[str, Room]
    starts_in: dict[str, str]
    crises: dict[str, int]
    ring: tuple[str, ...]
    needs: dict[str, dict[str, int]]

    def onward(self, city: str, steps: int) -> str:
        return self.ring[(self.ring.index(city) + steps) % len(self.ring)]

    def heading(self, origin: str, city: str) -> int:
        """The steps to a city by the shorter way round: negative against the ring's order."""
        steps = (self.ring.index(city) - self.ring.index(origin)) % len(self.ring)
        return steps if 2 * steps <= len(self.ring) else steps - len(self.ring)

    def distance(self, origin: str, city: str) -> int:
        return abs(self.heading(origin, city))


def corrected(corrections: Json | None) -> Figures:
    return _corrected(json.dumps(corrections or {}))


@lru_cache(maxsize=64)
def _corrected(text: str) -> Figures:
    changes = json.loads(text)
    data: Json = {
        key: ours | changes.get(key, {}) if isinstance(ours, dict) else changes.get(key, ours)
        for key, ours in OURS.items()
    }
    spaces = {room: OURS["rooms"][room] | given for room, given in data["rooms"].items()}
    rooms = {
        room: Room(tuple(each["groups"]), tuple(each["payoffs"]), tuple(accumulate(each["groups"])))
        for room, each in (spaces | {CARGO_BAY: {"groups": [1], "payoffs": [1]}}).items()
    }
    data.update(rooms=rooms, ring=tuple(data["ring"]))
    return Figures(**data)
