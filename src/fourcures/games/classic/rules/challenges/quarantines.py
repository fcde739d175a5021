"""Quarantines: markers that take two effects in a city's place."""

from fourcures.core.bits import bit, count, has
from fourcures.core.compilable import check, only, rule, tell
from fourcures.games.classic.rules.board import ALL_CITIES, NOWHERE, Role
from fourcures.games.classic.rules.cards import Challenge
from fourcures.games.classic.rules.effects import CubeBlocked, MarkerChanged, MarkerLifted, MarkerPlaced, Shield
from fourcures.games.classic.rules.state import NOBODY, State, seat_of
from fourcures.games.classic.rules.why import Why

MARKERS = 4
MARKERS_WITH_COLONEL = 6
FULL_STRENGTH = 2


@rule
def markers(s: State) -> int:
    return MARKERS if seat_of(s, Role.COLONEL) == NOBODY else MARKERS_WITH_COLONEL


@rule
def strength_of(s: State, city: int) -> int:
    return FULL_STRENGTH - has(s.worn, city) if has(s.marked, city) else 0


@rule
def marker_sources(s: State, places: int) -> int:
    """A marker comes from the supply (NOWHERE) or, once that is empty, from another city."""
    if not check(s, has(s.challenges, Challenge.QUARANTINES), Why.NO_QUARANTINES):
        return 0
    if count(s.marked) < markers(s):
        return only(s, places, bit(NOWHERE), Why.MARKERS_LEFT)
    return only(s, only(s, places, ALL_CITIES, Why.NAME_A_MARKER), s.marked, Why.NO_MARKER_TO_MOVE)


@rule
def marker_sites(s: State, source: int, cities: int) -> int:
    cities = only(s, cities, ~s.marked, Why.MARKER_STANDS)
    return cities if cities and marker_sources(s, bit(source)) else 0


@rule
def placements(s: State, places: int) -> int:
    """Where the marker for the player's own city can come from."""
    return marker_sources(s, places) if check(s, not has(s.marked, s.city[s.turn]), Why.MARKER_STANDS) else 0


@rule
def place_marker(s: State, city: int, source: int) -> None:
    if source != NOWHERE:
        s.marked &= ~bit(source)
        s.worn &= ~bit(source)
        tell(s, MarkerLifted(source))
    s.marked |= bit(city)
    tell(s, MarkerPlaced(city))


@rule
def renew_marker(s: State, city: int) -> None:
    """The Colonel arrives."""
    if has(s.worn, city):
        s.worn &= ~bit(city)
        tell(s, MarkerChanged(city, FULL_STRENGTH))


@rule
def marker_absorbs(s: State, city: int, disease: int, origin: int) -> bool:
    """One effect costs a marker one step, and the city is safe until that effect and its outbreaks are over."""
    if not has(s.marked | s.absorbing, city):
        return False
    tell(s, CubeBlocked(city, disease, Shield.MARKER, origin))
    if not has(s.absorbing, city):
        s.absorbing |= bit(city)
        s.marked &= ~(s.worn & bit(city))
        s.worn ^= bit(city)
        tell(s, MarkerChanged(city, strength_of(s, city)))
    return True


@rule
def end_effect(s: State) -> None:
    s.absorbing = 0
