"""Infections and outbreaks."""

from fourcures.core.bits import bit, has, lowest, without_lowest
from fourcures.core.compilable import routine, rule, tell
from fourcures.games.classic.rules import modifiers
from fourcures.games.classic.rules.board import LOSING_OUTBREAK, neighbours
from fourcures.games.classic.rules.cubes import overflows
from fourcures.games.classic.rules.effects import Cause, CubeBlocked, Outbreak, Shield
from fourcures.games.classic.rules.state import Result, State, end_game


@rule
def infect(s: State, city: int, disease: int, number: int, cause: int) -> None:
    if overflows(s, city, disease, number, cause, city):
        break_out(s, bit(city), disease)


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
            elif overflows(s, neighbour, disease, cubes, Cause.OUTBREAK, city):
                if modifiers.outbreaks_chain(s):
                    waiting |= bit(neighbour)
                else:
                    tell(s, CubeBlocked(neighbour, disease, Shield.ZONE_BAN, city))
