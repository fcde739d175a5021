"""What changes over a run of training, and which games it plays."""

from typing import NamedTuple

import numpy as np

from fourcures.bots.protocol import TrainingRun
from fourcures.games.classic.options import ClassicOptions

HEURISTIC_GAMES = 7000
GAMES_WITH_LOSS_CREDIT = 60_000


class Stage(NamedTuple):
    heuristic_plays: bool
    """Whether the heuristic plays, and the network only watches."""
    loss_credit: float
    trace_decay: float
    uses: int
    """How often an example is trained on, on average."""
    rate: float
    averaging: float


def stage_at(training: TrainingRun, games: int) -> Stage:
    """A network that starts from nothing never wins, so it first learns the value of a hand-written player's states."""
    if training.start_from:
        return Stage(False, 0.0, 0.7, 2, _between(1e-4, 2e-5, games / training.games), 0.003)
    if games < HEURISTIC_GAMES:
        return Stage(True, 0.05, 0.9, 4, _between(1e-3, 5e-4, games / HEURISTIC_GAMES), 0.05)
    loss_credit = _between(0.05, 0.0, games / GAMES_WITH_LOSS_CREDIT)
    return Stage(False, loss_credit, 0.7, 2, _between(5e-4, 1e-4, games / training.games), 0.005)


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
