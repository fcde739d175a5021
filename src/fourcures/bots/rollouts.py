"""The chance to win, for a game whose bots state none.

A rollout deals the face-down cards afresh, plays a plan, and lets a quick bot play on until the next turn begins. A
logistic model of a few of the game's features then says how often a team wins from there. Playing to the end instead
would allow a review only a handful of rollouts a turn, whose noise is larger than the cost of any decision.
"""

import json
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from statistics import fmean, pvariance, variance

from fourcures.bots.plain_play import played_out
from fourcures.bots.protocol import Advice, Adviser, Question
from fourcures.core import registry
from fourcures.core.chance import BOT_STREAM, pick_seed, started
from fourcures.core.game import Game
from fourcures.core.protocol import PACE, WON, GameData, Json

STANDARD_ERRORS = 2

Features = dict[str, float]


@dataclass(frozen=True)
class WinModel:
    """One game's. `benchmarks/win_chance.py` fits it."""

    features: Callable[[GameData, Json], Features | None]
    """Takes the team's view and the options. None means that the game can no longer be won."""
    weights: Path
    """A list of weights by feature: one fit for each resampling of the games, so that their spread is the fit's error."""
    bot: str
    """Whose games it is fitted on, and so whose chance it gives."""
    rollouts: int
    """So few that a long game is reviewed within half a minute."""

    @cached_property
    def _fits(self) -> list[Features]:
        fits: list[Features] = json.loads(self.weights.read_bytes())
        return fits

    def chances(self, game: Game) -> list[float]:
        """One for each fit."""
        features = None if game.result else self.features(game.situation.view(frozenset(game.seats)), game.options)
        if features is None:
            return [float(game.result == WON)] * len(self._fits)
        log_odds = (sum(fit[name] * value for name, value in features.items()) for fit in self._fits)
        return [(1 + math.tanh(each / 2)) / 2 for each in log_odds]


class RolloutEvaluator:
    """Judges another bot's plans. The same seed meets the same cards, so two plans can be compared."""

    def __init__(self, game: str, model: WinModel, adviser: Adviser, quick: Adviser) -> None:
        self._kind, self._model = registry.find(game), model
        self._adviser, self._quick = adviser, quick

    def advise(self, question: Question) -> Advice:
        advice = self._adviser.advise(question)
        chance, margin = self._estimate(question, advice.plan)
        odds = self._kind.odds(question.view, question.options) if self._kind.odds else None
        return replace(advice, win_chance=chance, margin=margin, odds=odds)

    def appraise(self, question: Question, plan: list[str]) -> float:
        """A move that gives no time is charged at a bot's pace."""
        return self._estimate(question, plan)[0]

    def _estimate(self, question: Question, plan: Sequence[str]) -> tuple[float, float]:
        """The chance, and its margin."""
        if question.view["result"]:
            return float(question.view["result"] == WON), 0.0
        ends = [self._model.chances(self._rolled_out(question, plan, n)) for n in range(self._model.rollouts)]
        by_rollout, by_fit = list(map(fmean, ends)), list(map(fmean, zip(*ends, strict=True)))
        error = math.sqrt(variance(by_rollout) / len(ends) + pvariance(by_fit))
        return fmean(by_rollout), STANDARD_ERRORS * error

    def _rolled_out(self, question: Question, plan: Sequence[str], number: int) -> Game:
        seed = pick_seed(started(question.seed, BOT_STREAM, number))
        game = Game.behind(self._kind, question.view, question.options, seed)
        for effects in played_out(game, self._quick, seed, PACE, plan):
            if any(effect["type"] == "turn-began" for effect in effects):
                break
        return game
