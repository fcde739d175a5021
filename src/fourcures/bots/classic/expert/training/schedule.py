"""What changes over a run of training, and which games it plays."""

from typing import NamedTuple

import numpy as np

from fourcures.bots.protocol import TrainingRun
from fourcures.games.classic.ids import BOXES, CHALLENGES
from fourcures.games.classic.options import ClassicOptions

HEURISTIC_GAMES = 3000
GAMES_WITH_LOSS_CREDIT = 30_000
EXPANSIONS_SHARE = 0.3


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
        return Stage(True, 0.05, 0.9, 3, 2e-3, 0.05)
    loss_credit = _between(0.05, 0.0, games / GAMES_WITH_LOSS_CREDIT)
    to_go = (1 - games / training.games) ** 3
    return Stage(False, loss_credit, 0.7, 2, _between(4e-5, 1.5e-3, to_go), _between(0.0005, 0.008, to_go))


def _between(first: float, last: float, share: float) -> float:
    return first + (last - first) * min(share, 1.0)


def options_of(seed: int, number: int) -> ClassicOptions:
    """The hardest games teach most. The 2018 edition differs from 2013's only in who begins."""
    chance = np.random.default_rng([seed, number])
    if chance.random() < EXPANSIONS_SHARE:
        return _with_expansions(chance)
    return ClassicOptions(
        players=int(chance.choice([2, 3, 4, 5], p=[0.3, 0.25, 0.43, 0.02])),
        epidemics=int(chance.choice([4, 5, 6, 7], p=[0.05, 0.1, 0.75, 0.1])),
        edition=str(chance.choice(["2008", "2013"], p=[0.06, 0.94])),
    )


def _with_expansions(chance: np.random.Generator) -> ClassicOptions:
    players = int(chance.choice([1, 2, 3, 4, 5], p=[0.16, 0.24, 0.2, 0.2, 0.2]))
    challenges = set(map(str, chance.choice(CHALLENGES.ids, chance.choice(4, p=[0.3, 0.45, 0.17, 0.08]))))
    if "worldwide-panic" in challenges:
        challenges.discard("mutation")
    harder = len(challenges - {"quarantines"}) + (players == 1)
    return ClassicOptions(
        players=players,
        epidemics=int(np.clip(7 - harder + chance.choice([-1, 0, 1], p=[0.3, 0.55, 0.15]), 4, 7)),
        boxes=[box for box in BOXES.ids if chance.random() < 0.9],
        challenges=sorted(challenges),
    )
