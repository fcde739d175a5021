"""The loop of training. In each round some games are played while the examples of earlier rounds are trained on.

The work is compiled and releases Python's lock, so threads use every core. Their number changes no result.
"""

import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from fourcures.bots.classic.expert.network.nodes import POOLS, WORLD_POOL
from fourcures.bots.classic.expert.search.workspace import Effort
from fourcures.bots.classic.expert.training import checkpoint
from fourcures.bots.classic.expert.training.examples import Episode, Example, collect_examples
from fourcures.bots.classic.expert.training.gradient import Backprop, batch_gradient
from fourcures.bots.classic.expert.training.schedule import Stage, options_of, stage_at
from fourcures.bots.classic.expert.weights import Weights, fill_in_the_map, new_workspace
from fourcures.bots.protocol import Progress, TrainingReport, TrainingRun
from fourcures.core.compiler import blank, compiled, pool
from fourcures.games.classic.rules.state import Result

GREEDY = Effort(beam=3, candidates=1, samples=8)
GAMES_PER_ROUND = 50
GAMES_PER_CHECKPOINT = 2000
EXPANSIONS = "+"
BATCH = 512
BUFFER_SIZE = 120_000
ENOUGH_TO_RESUME = 30_000  # examples; a trained network would memorise fewer


class Played(NamedTuple):
    kind: str
    """The base game's difficulty, or that the game has expansions."""
    won: bool
    examples: Any


class Trainer:
    def __init__(self, training: TrainingRun, compiling: Progress) -> None:
        self.training = training
        self.optimiser, self.games = checkpoint.resume(training)
        self._collect_examples = compiled(collect_examples, compiling)
        self._batch_gradient = compiled(batch_gradient)
        self._per_thread = threading.local()
        self._replay_buffer = blank(Example, BUFFER_SIZE)
        self._examples = 0
        self._samples_due = 0
        self._wait_for = ENOUGH_TO_RESUME if self.games or training.start_from else 0
        self._backprop = blank(Backprop)
        fill_in_the_map(self._backprop["facts"])
        self._backprop["net"]["learning"] = True
        self._played, self._won = Counter[str](), Counter[str]()

    def run(self, report: Callable[[TrainingReport], None]) -> Path:
        with ThreadPoolExecutor(self.training.workers) as threads:
            report(TrainingReport(self.games))
            while self.games < self.training.games:
                self._round(threads)
                if self.games % GAMES_PER_CHECKPOINT == 0 or self.games == self.training.games:
                    checkpoint.save(self.training, self.optimiser, self.games)
                    report(self._take_report())
                else:
                    report(TrainingReport(self.games))
        return self.training.folder / checkpoint.WEIGHTS_FILE

    def _round(self, threads: ThreadPoolExecutor) -> None:
        stage = stage_at(self.training, self.games)
        numbers = range(self.games, min((self.games // GAMES_PER_ROUND + 1) * GAMES_PER_ROUND, self.training.games))
        play = partial(self._play, stage, self.optimiser.average.copy())
        learning = threads.submit(self._learn, stage)
        games = list(threads.map(play, numbers))
        learning.result()
        for game in games:
            self._replay_buffer[np.arange(self._examples, self._examples + len(game.examples)) % BUFFER_SIZE] = (
                game.examples
            )
            self._examples += len(game.examples)
            self._samples_due += stage.uses * len(game.examples) if self._examples >= self._wait_for else 0
            self._played[game.kind] += 1
            self._won[game.kind] += game.won
        self.games = numbers.stop

    def _play(self, stage: Stage, weights: Weights, number: int) -> Played:
        if not hasattr(self._per_thread, "workspaces"):
            self._per_thread.workspaces, self._per_thread.episodes = new_workspace(weights, GREEDY), blank(Episode)
        workspaces, episodes, options = (
            self._per_thread.workspaces,
            self._per_thread.episodes,
            options_of(self.training.seed, number, stage.easing),
        )
        workspaces["net"]["weights"] = weights
        workspaces["loss_credit"], episodes["heuristic_plays"] = stage.loss_credit, stage.heuristic_plays
        episodes["table"], episodes["trace_decay"] = pool(options.undealt()), stage.trace_decay
        self._collect_examples(workspaces, episodes, self.training.seed, number, options.epidemics)
        episode = episodes[0]
        return Played(
            EXPANSIONS if options.boxes or options.challenges or options.players == 1 else str(options.epidemics),
            episode["table"]["result"] == Result.WON,
            episode["example"][: episode["examples"]].copy(),
        )

    def _learn(self, stage: Stage) -> None:
        chance = np.random.default_rng([self.training.seed, self.games, 0, 1])
        while self._samples_due >= BATCH:
            self._samples_due -= BATCH
            self._backprop["net"]["weights"] = self.optimiser.weights
            self._backprop["gradient"] = 0
            self._batch_gradient(
                self._backprop, self._replay_buffer, chance.integers(min(self._examples, BUFFER_SIZE), size=BATCH)
            )
            self.optimiser.step(self._backprop["gradient"][0], BATCH, stage.rate, stage.averaging)

    def _take_report(self) -> TrainingReport:
        backprop = self._backprop[0]
        report = TrainingReport(
            games=self.games,
            wins={kind: self._won[kind] / self._played[kind] for kind in sorted(self._played)},
            error=float(backprop["squared_errors"] / max(backprop["errors"], 1)) ** 0.5,
            dead_units=int(np.sum(backprop["activity"][WORLD_POOL:POOLS] == 0)) if backprop["errors"] else 0,
        )
        for name in ("activity", "squared_errors", "errors"):
            backprop[name] = 0
        self._played.clear()
        self._won.clear()
        return report
