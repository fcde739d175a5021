"""The infection rate, infections and outbreaks."""

from fourcures.core.bits import bit, has, lowest, without_lowest
from fourcures.core.compilable import routine, rule, tell
from fourcures.games.classic.rules import modifiers
from fourcures.games.classic.rules.board import (
    CUBES_PER_CITY,
    LAST_RATE_STEP,
    LOSING_OUTBREAK,
    infection_rate,
    neighbours,
)
from fourcures.games.classic.rules.cubes import overflows
from fourcures.games.classic.rules.effects import Cause, CubeBlocked, Outbreak, RateIncreased, Shield
from fourcures.games.classic.rules.state import Result, State, end_game


@rule
def increase_rate(s: State) -> None:
    """The marker stays on the track's last space."""
    s.rate_step = min(s.rate_step + 1, LAST_RATE_STEP)
    tell(s, RateIncreased(s.rate_step, infection_rate(s.rate_step)))


@rule
def infect(s: State, city: int, disease: int, number: int, cause: int) -> None:
    if overflows(s, city, disease, number, cause, city):
        break_out(s, bit(city), disease)


@routine
def infect_each(s: State, cities: int, disease: int, cause: int) -> None:
    """Each city gets a cube. Then those that were full break out, as one chain."""
    full = 0
    while cities and s.result == Result.RUNNING:
        if overflows(s, lowest(cities), disease, 1, cause, lowest(cities)):
            full |= bit(lowest(cities))
        cities = without_lowest(cities)
    break_out(s, full, disease)


@routine
def break_out(s: State, first: int, disease: int) -> None:
    """The outbreaks of these cities, and their chain. No city breaks out twice, or takes a cube once it has."""
    waiting = first
    done = 0
    while waiting and s.result == Result.RUNNING:
        city = lowest(waiting)
        waiting = without_lowest(waiting)
        if modifiers.outbreak_is_cancelled(s, city, disease):
            continue
        done |= bit(city)
        cubes = modifiers.cubes_per_neighbour(s, disease, has(first, city))
        s.outbreaks = min(s.outbreaks + modifiers.spaces_per_outbreak(s, disease), LOSING_OUTBREAK)
        tell(s, Outbreak(city, disease, s.outbreaks))
        modifiers.after_an_outbreak(s)
        if s.outbreaks == LOSING_OUTBREAK:
            end_game(s, Result.LOST_OUTBREAKS)
        nearby = neighbours(city)
        while nearby and s.result == Result.RUNNING:
            neighbour = lowest(nearby)
            nearby = without_lowest(nearby)
            if has(done, neighbour):
                tell(s, CubeBlocked(neighbour, disease, Shield.ALREADY_BROKE_OUT, city))
            elif not modifiers.outbreaks_chain(s) and s.cubes[disease][neighbour] == CUBES_PER_CITY:
                tell(s, CubeBlocked(neighbour, disease, Shield.ZONE_BAN, city))
            elif overflows(s, neighbour, disease, cubes, Cause.OUTBREAK, city) and modifiers.outbreaks_chain(s):
                waiting |= bit(neighbour)
