"""Cubes that come to a city or leave it, and what keeps them away."""

from fourcures.core.bits import bit, has
from fourcures.core.compilable import rule, tell
from fourcures.games.classic.rules.board import CUBES_PER_CITY, Role, around
from fourcures.games.classic.rules.challenges.quarantines import marker_absorbs
from fourcures.games.classic.rules.effects import (
    Cause,
    CubeBlocked,
    CubeRemoved,
    CubesPlaced,
    DiseaseEradicated,
    Shield,
    SupplyEmpty,
)
from fourcures.games.classic.rules.state import NOBODY, Result, State, cubes_on_board, end_game, is_eradicated, seat_of


@rule
def guard_of(s: State, city: int, disease: int) -> int:
    """The role that keeps a disease's cubes, and its outbreaks, from a city."""
    specialist = seat_of(s, Role.QUARANTINE_SPECIALIST)
    if specialist != NOBODY and has(around(s.city[specialist]), city):
        return Shield.QUARANTINE
    medic = seat_of(s, Role.MEDIC)
    if has(s.cured, disease) and medic != NOBODY and s.city[medic] == city:
        return Shield.MEDIC
    return Shield.NONE


@rule
def shield_of(s: State, city: int, disease: int) -> int:
    """What keeps them away before a quarantine marker has to."""
    return Shield.ERADICATED if is_eradicated(s, disease) else guard_of(s, city, disease)


@rule
def place_cubes(s: State, city: int, disease: int, number: int, cause: int, origin: int) -> None:
    """The game is lost if a cube is needed and the supply has none."""
    placed = min(number, s.supply[disease])
    s.cubes[disease][city] += placed
    s.supply[disease] -= placed
    if placed > 0:
        tell(s, CubesPlaced(city, disease, placed, s.cubes[disease][city], cause, origin))
    if placed < number:
        tell(s, SupplyEmpty(city, disease))
        end_game(s, Result.LOST_CUBES)


@rule
def overflows(s: State, city: int, disease: int, number: int, cause: int, origin: int) -> bool:
    """Adds as many of the cubes as fit, and says whether the city must break out."""
    shield = guard_of(s, city, disease) if cause == Cause.PATIENT_ZERO else shield_of(s, city, disease)
    if shield != Shield.NONE:
        tell(s, CubeBlocked(city, disease, shield, origin))
        return False
    if marker_absorbs(s, city, disease, origin):
        return False
    room = CUBES_PER_CITY - s.cubes[disease][city]
    place_cubes(s, city, disease, min(number, room), cause, origin)
    return number > room


@rule
def check_eradication(s: State, disease: int) -> None:
    if has(s.cured & ~s.eradicated, disease) and cubes_on_board(s, disease) == 0:
        s.eradicated |= bit(disease)
        tell(s, DiseaseEradicated(disease))


@rule
def return_cubes(s: State, city: int, disease: int, number: int) -> None:
    s.cubes[disease][city] -= number
    s.supply[disease] += number
    check_eradication(s, disease)


@rule
def remove_cube(s: State, city: int, disease: int, remover: int) -> None:
    """Several rules tell this apart from treating."""
    tell(s, CubeRemoved(city, disease, s.cubes[disease][city] - 1, remover))
    return_cubes(s, city, disease, 1)
