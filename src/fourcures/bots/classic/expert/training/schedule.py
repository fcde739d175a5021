"""What changes over a course of training, and which games it plays."""

from typing import NamedTuple

import numpy as np

from fourcures.bots.protocol import Course
from fourcures.games.classic.options import ClassicOptions

WATCHED_GAMES = 7000
CONSOLED_GAMES = 60_000


class Stage(NamedTuple):
    watching: bool
    """Whether the rule of thumb plays, and the network only watches."""
    consolation: float
    carry: float
    uses: int
    """How often a lesson is studied, on average."""
    rate: float
    averaging: float


def stage_at(course: Course, games: int) -> Stage:
    """A network that starts from nothing never wins, so it first learns the worth of a hand-written player's states."""
    if course.start_from:
        return Stage(False, 0.0, 0.7, 2, _between(1e-4, 2e-5, games / course.games), 0.003)
    if games < WATCHED_GAMES:
        return Stage(True, 0.05, 0.9, 4, _between(1e-3, 5e-4, games / WATCHED_GAMES), 0.05)
    consolation = _between(0.05, 0.0, games / CONSOLED_GAMES)
    return Stage(False, consolation, 0.7, 2, _between(5e-4, 1e-4, games / course.games), 0.005)


def _between(first: float, last: float, share: float) -> float:
    return first + (last - first) * min(share, 1.0)


def options_of(seed: int, number: int) -> ClassicOptions:
    """The hardest games teach most. The 2018 edition differs from 2013's only in who begins."""
    choose = np.random.default_rng([seed, number]).choice
    return ClassicOptions(
        players=int(choose([2, 3, 4], p=[0.3, 0.25, 0.45])),
        epidemics=int(choose([4, 5, 6], p=[0.15, 0.25, 0.6])),
        edition=str(choose(["2008", "2013"], p=[0.1, 0.9])),
    )
