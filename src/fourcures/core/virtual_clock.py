"""A timer for games that programs play: each move takes `pace` seconds, except while the clock is stopped."""

from fourcures.core.moves import with_time
from fourcures.core.protocol import Situation


def timed(situation: Situation, move: str, pace: float) -> str:
    """The move with the sand that will be left, if a timer is running."""
    return with_time(move, _sand_left(situation, pace))


def clocks_move(situation: Situation, pace: float) -> str | None:
    """The move that must come next, if there is no time for another."""
    sand, left = situation.sand(), _sand_left(situation, pace)
    return with_time(sand.at_zero, 0) if sand and left is not None and (left < 0 or not sand.seconds) else None


def _sand_left(situation: Situation, pace: float) -> float | None:
    sand = situation.sand()
    return round(sand.seconds - pace, 3) if sand and not sand.stopped else None
