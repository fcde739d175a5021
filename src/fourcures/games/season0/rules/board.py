"""The map and the cities' cards. `board.json` holds our figures, which an owner of the box can correct."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from fourcures.core.protocol import Json
from fourcures.games.season0.rules.pieces import ANY, DIGITS, REGIONS, SIDES

_OURS: Json = json.loads(Path(__file__).with_name("board.json").read_bytes())
REGION: dict[str, str] = {city["id"]: city["region"] for city in _OURS["cities"]}
SIDE: dict[str, str] = {city["id"]: city["affiliation"] for city in _OURS["cities"]}
CITIES = tuple(sorted(REGION))

Link = tuple[str, str]


def link(one: str, other: str) -> Link:
    return (one, other) if one < other else (other, one)


class Incident(NamedTuple):
    kind: str
    regions: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Board:
    links: frozenset[Link]
    surveillance: dict[str, int]
    keypad: dict[str, int]
    incident: dict[str, Incident]

    @cached_property
    def neighbours(self) -> dict[str, tuple[str, ...]]:
        return {city: tuple(other for other in CITIES if link(city, other) in self.links) for city in CITIES}

    @cached_property
    def showing(self) -> dict[str, frozenset[str]]:
        """The city cards that show each region, side and keypad digit."""
        return {
            symbol: frozenset(
                city for city in CITIES if symbol in (ANY, REGION[city], SIDE[city], str(self.keypad[city]))
            )
            for symbol in (ANY, *REGIONS, *SIDES, *DIGITS)
        }

    @cached_property
    def distance(self) -> dict[str, dict[str, int]]:
        """In links. A city that cannot be reached is left out."""
        return {city: self._distances_from(city) for city in CITIES}

    def _distances_from(self, origin: str) -> dict[str, int]:
        found, queue = {origin: 0}, [origin]
        for city in queue:
            for other in self.neighbours[city]:
                if other not in found:
                    found[other] = found[city] + 1
                    queue.append(other)
        return found


def corrected(corrections: Json | None) -> Board:
    return _corrected(json.dumps(corrections or {}))


def _links(pairs: Iterable[list[str]]) -> frozenset[Link]:
    return frozenset(link(*pair) for pair in pairs)


@lru_cache(maxsize=64)
def _corrected(text: str) -> Board:
    changes = json.loads(text)
    cities = {city["id"]: city | changes.get("cities", {}).get(city["id"], {}) for city in _OURS["cities"]}
    return Board(
        (_links(_OURS["links"]) | _links(changes.get("add_links", ()))) - _links(changes.get("remove_links", ())),
        {name: city["surveillance"] for name, city in cities.items()},
        {name: city["keypad"] for name, city in cities.items()},
        {name: Incident(city["incident"]["kind"], tuple(city["incident"]["regions"])) for name, city in cities.items()},
    )
