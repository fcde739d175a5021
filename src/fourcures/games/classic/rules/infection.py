"""Putting cubes on the board: infections and outbreaks."""

from fourcures.core.bits import bit, has, lowest, without_lowest
from fourcures.core.compilable import rule, tell
from fourcures.games.classic.rules.board import (
    CUBES_PER_CITY,
    LOSING_OUTBREAK,
    Role,
    around,
    colour_of,
    neighbours,
)
from fourcures.games.classic.rules.effects import Cause, CubeBlocked, CubesPlaced, Outbreak, Shield, SupplyEmpty
from fourcures.games.classic.rules.state import NOBODY, Result, State, end_game, is_eradicated, seat_of


@rule
def shield_of(s: State, city: int, colour: int) -> int:
    """What keeps a colour's cubes, and its outbreaks, from a city."""
    if is_eradicated(s, colour):
        return Shield.ERADICATED
    specialist = seat_of(s, Role.QUARANTINE_SPECIALIST)
    if specialist != NOBODY and has(around(s.city[specialist]), city):
        return Shield.QUARANTINE
    medic = seat_of(s, Role.MEDIC)
    if has(s.cured, colour) and medic != NOBODY and s.city[medic] == city:
        return Shield.MEDIC
    return Shield.NONE


@rule
def place_cubes(s: State, city: int, colour: int, number: int, cause: int, origin: int) -> None:
    """The game is lost if a cube is needed and the supply has none."""
    placed = min(number, s.supply[colour])
    s.cubes[colour][city] += placed
    s.supply[colour] -= placed
    if placed > 0:
        tell(s, CubesPlaced(city, colour, placed, s.cubes[colour][city], cause, origin))
    if placed < number:
        tell(s, SupplyEmpty(city, colour))
        end_game(s, Result.LOST_CUBES)


@rule
def overflows(s: State, city: int, colour: int, number: int, cause: int, origin: int) -> bool:
    """Adds as many of the cubes as fit, and says whether the city must break out."""
    shield = shield_of(s, city, colour)
    if shield != Shield.NONE:
        tell(s, CubeBlocked(city, colour, shield, origin))
        return False
    room = CUBES_PER_CITY - s.cubes[colour][city]
    place_cubes(s, city, colour, min(number, room), cause, origin)
    return number > room


@rule
def infect(s: State, city: int, number: int, cause: int) -> None:
    """Resolves one infection card."""
    if overflows(s, city, colour_of(city), number, cause, city):
        break_out(s, city, colour_of(city))


@rule
def break_out(s: State, first: int, colour: int) -> None:
    """An outbreak and its chain. No city breaks out twice, or takes a cube once it has."""
    waiting = bit(first)
    done = 0
    while waiting and s.result == Result.RUNNING:
        city = lowest(waiting)
        waiting = without_lowest(waiting)
        done |= bit(city)
        s.outbreaks += 1
        tell(s, Outbreak(city, colour, s.outbreaks))
        if s.outbreaks == LOSING_OUTBREAK:
            end_game(s, Result.LOST_OUTBREAKS)
        nearby = neighbours(city)
        while nearby and s.result == Result.RUNNING:
            neighbour = lowest(nearby)
            nearby = without_lowest(nearby)
            if has(done, neighbour):
                tell(s, CubeBlocked(neighbour, colour, Shield.ALREADY_BROKE_OUT, city))
            elif overflows(s, neighbour, colour, 1, Cause.OUTBREAK, city):
                waiting |= bit(neighbour)
