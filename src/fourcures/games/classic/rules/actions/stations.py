"""Research stations, built by an action or by Government Grant."""

from fourcures.core.bits import bit, count, has
from fourcures.core.compilable import check, only, rule, tell
from fourcures.games.classic.rules.board import ALL_CITIES, NOWHERE, STATIONS, Role
from fourcures.games.classic.rules.effects import StationBuilt, StationRemoved
from fourcures.games.classic.rules.state import State, acts_as, spend
from fourcures.games.classic.rules.why import Why

ALL_SOURCES = ALL_CITIES | bit(NOWHERE)


@rule
def sites(s: State, cities: int) -> int:
    return only(s, cities, ~s.stations, Why.STATION_STANDS)


@rule
def sources(s: State, places: int) -> int:
    """A station comes from the supply (NOWHERE) or, once all six stand, from another city."""
    if count(s.stations) < STATIONS:
        return only(s, places, bit(NOWHERE), Why.STATIONS_LEFT)
    return only(s, only(s, places, ALL_CITIES, Why.NAME_A_STATION), s.stations, Why.NO_STATION_TO_MOVE)


@rule
def builds_for_free(s: State) -> bool:
    return acts_as(s, Role.OPERATIONS_EXPERT)


@rule
def builds(s: State, places: int) -> int:
    here = s.city[s.turn]
    if not check(s, not acts_as(s, Role.PILOT), Why.PILOT_CANNOT_BUILD):
        return 0
    if sites(s, bit(here)) and check(s, has(s.hand[s.turn], here) or builds_for_free(s), Why.HERE_NOT_HELD):
        return sources(s, places)
    return 0


@rule
def build(s: State, source: int) -> None:
    raise_station(s, s.city[s.turn], source)
    if not builds_for_free(s):
        spend(s, bit(s.city[s.turn]))


@rule
def raise_station(s: State, city: int, source: int) -> None:
    s.stations |= bit(city)
    tell(s, StationBuilt(city))
    if source != NOWHERE:
        s.stations &= ~bit(source)
        tell(s, StationRemoved(source))
