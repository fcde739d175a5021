"""What changes over a run of training, and which games it plays."""

from typing import NamedTuple

import numpy as np

from fourcures.bots.protocol import TrainingRun
from fourcures.games.classic.ids import BOXES, CHALLENGES
from fourcures.games.classic.options import ClassicOptions

HEURISTIC_GAMES = 2000
BEGINNERS_GAMES = 24_000
EXPANSIONS_SHARE = 0.3
FEWEST_EPIDEMICS, MOST_EPIDEMICS = 4, 7


class Stage(NamedTuple):
    heuristic_plays: bool
    """Whether the heuristic plays, and the network only watches."""
    loss_credit: float
    easing: float
    """How many epidemics fewer a game has, on average."""
    trace_decay: float
    uses: int
    """How often an example is trained on, on average."""
    rate: float
    averaging: float


def stage_at(training: TrainingRun, games: int) -> Stage:
    """A network that never wins learns nothing. So it first watches a hand-written player, and then plays easy games."""
    to_go, learnt = (1 - games / training.games) ** 3, games / BEGINNERS_GAMES
    if training.start_from:
        return Stage(False, 0.0, 0.0, 0.7, 2, _between(1.5e-5, 1e-4, to_go), _between(0.0002, 0.001, to_go))
    heuristic_plays = games < HEURISTIC_GAMES
    return Stage(
        heuristic_plays,
        loss_credit=_between(0.05, 0.0, learnt),
        easing=_between(3.0, 0.0, learnt),
        trace_decay=_between(0.92, 0.7, learnt),
        uses=3 if heuristic_plays else 2,
        rate=_between(4e-5, 1.2e-3, to_go),
        averaging=_between(0.03, _between(0.0005, 0.008, to_go), learnt),
    )


def _between(first: float, last: float, share: float) -> float:
    return first + (last - first) * min(share, 1.0)


def options_of(seed: int, number: int, easing: float) -> ClassicOptions:
    """Games that are often lost teach most. The 2018 edition differs from 2013's only in who begins."""
    chance = np.random.default_rng([seed, number])
    fewer = int(easing + chance.random())
    if chance.random() < EXPANSIONS_SHARE:
        return _with_expansions(chance, fewer)
    return ClassicOptions(
        players=int(chance.choice([2, 3, 4, 5], p=[0.3, 0.25, 0.43, 0.02])),
        epidemics=_allowed(chance.choice([4, 5, 6, 7], p=[0.05, 0.1, 0.75, 0.1]) - fewer),
        edition=str(chance.choice(["2008", "2013"], p=[0.06, 0.94])),
    )


def _allowed(epidemics: int) -> int:
    return int(np.clip(epidemics, FEWEST_EPIDEMICS, MOST_EPIDEMICS))


def _with_expansions(chance: np.random.Generator, fewer: int) -> ClassicOptions:
    players = int(chance.choice([1, 2, 3, 4, 5], p=[0.16, 0.24, 0.2, 0.2, 0.2]))
    challenges = set(map(str, chance.choice(CHALLENGES.ids, chance.choice(4, p=[0.33, 0.5, 0.12, 0.05]))))
    if "worldwide-panic" in challenges:
        challenges.discard("mutation")
    harder = len(challenges - {"quarantines"}) + (players == 1)
    spread = chance.choice([-1, 0, 1, 2], p=[0.2, 0.55, 0.2, 0.05])
    return ClassicOptions(
        players=players,
        epidemics=_allowed(MOST_EPIDEMICS - 2 * harder + spread - fewer),
        boxes=[box for box in BOXES.ids if chance.random() < 0.9],
        challenges=sorted(challenges),
    )
