"""The loop of training. In each round some games are played while the lessons of earlier rounds are studied.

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
from fourcures.bots.classic.expert.search.mind import Effort
from fourcures.bots.classic.expert.training import checkpoint
from fourcures.bots.classic.expert.training.gradient import Pupil, study_batch
from fourcures.bots.classic.expert.training.lessons import Lesson, Notebook, study_game
from fourcures.bots.classic.expert.training.schedule import Stage, options_of, stage_at
from fourcures.bots.classic.expert.weights import Weights, distances, new_mind
from fourcures.bots.protocol import Course, Progress, TermReport
from fourcures.core.compiler import blank, compiled, pool
from fourcures.games.classic.rules.state import Result

GREEDY = Effort(beam=4, candidates=1, samples=8)
GAMES_PER_ROUND = 50
GAMES_PER_TERM = 2000
BATCH = 512
REMEMBERED = 120_000
ENOUGH_TO_RESUME = 30_000  # lessons; a trained network would memorise fewer


class Played(NamedTuple):
    epidemics: int
    won: bool
    lessons: Any


class School:
    def __init__(self, course: Course, compiling: Progress) -> None:
        self.course = course
        self.optimiser, self.games = checkpoint.resume(course)
        self._study_game = compiled(study_game, compiling)
        self._study_batch = compiled(study_batch)
        self._desk = threading.local()
        self._memory = blank(Lesson, REMEMBERED)
        self._lessons = 0
        self._unstudied = 0
        self._wait_for = ENOUGH_TO_RESUME if self.games or course.start_from else 0
        self._pupil = blank(Pupil)
        self._pupil["survey"]["distance"] = distances()
        self._pupil["net"]["learning"] = True
        self._played, self._won = Counter[int](), Counter[int]()

    def run(self, report: Callable[[TermReport], None]) -> Path:
        with ThreadPoolExecutor(self.course.workers) as threads:
            report(TermReport(self.games))
            while self.games < self.course.games:
                self._round(threads)
                if self.games % GAMES_PER_TERM == 0 or self.games == self.course.games:
                    checkpoint.save(self.course, self.optimiser, self.games)
                    report(self._end_term())
                else:
                    report(TermReport(self.games))
        return self.course.folder / checkpoint.WEIGHTS_FILE

    def _round(self, threads: ThreadPoolExecutor) -> None:
        stage = stage_at(self.course, self.games)
        numbers = range(self.games, min((self.games // GAMES_PER_ROUND + 1) * GAMES_PER_ROUND, self.course.games))
        play = partial(self._play, stage, self.optimiser.average.copy())
        studying = threads.submit(self._study, stage)
        games = list(threads.map(play, numbers))
        studying.result()
        for game in games:
            self._memory[np.arange(self._lessons, self._lessons + len(game.lessons)) % REMEMBERED] = game.lessons
            self._lessons += len(game.lessons)
            self._unstudied += stage.uses * len(game.lessons) if self._lessons >= self._wait_for else 0
            self._played[game.epidemics] += 1
            self._won[game.epidemics] += game.won
        self.games = numbers.stop

    def _play(self, stage: Stage, weights: Weights, number: int) -> Played:
        if not hasattr(self._desk, "minds"):
            self._desk.minds, self._desk.books = new_mind(weights, GREEDY), blank(Notebook)
        minds, books, options = self._desk.minds, self._desk.books, options_of(self.course.seed, number)
        minds["net"]["weights"] = weights
        minds["consolation"], books["watching"] = stage.consolation, stage.watching
        books["table"], books["carry"] = pool(options.undealt()), stage.carry
        self._study_game(minds, books, self.course.seed, number, options.epidemics)
        book = books[0]
        return Played(
            options.epidemics, book["table"]["result"] == Result.WON, book["lesson"][: book["lessons"]].copy()
        )

    def _study(self, stage: Stage) -> None:
        chance = np.random.default_rng([self.course.seed, self.games, 0, 1])
        while self._unstudied >= BATCH:
            self._unstudied -= BATCH
            self._pupil["net"]["weights"] = self.optimiser.weights
            self._pupil["gradient"] = 0
            self._study_batch(self._pupil, self._memory, chance.integers(min(self._lessons, REMEMBERED), size=BATCH))
            self.optimiser.step(self._pupil["gradient"][0] / BATCH, stage.rate, stage.averaging)

    def _end_term(self) -> TermReport:
        pupil = self._pupil[0]
        report = TermReport(
            games=self.games,
            wins={str(epidemics): self._won[epidemics] / self._played[epidemics] for epidemics in sorted(self._played)},
            error=float(pupil["squared_misses"] / max(pupil["misses"], 1)) ** 0.5,
            dead_units=int(np.sum(pupil["activity"][WORLD_POOL:POOLS] == 0)) if pupil["misses"] else 0,
        )
        for name in ("activity", "squared_misses", "misses"):
            pupil[name] = 0
        self._played.clear()
        self._won.clear()
        return report
