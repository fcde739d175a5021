"""Plays some runs on the same deals, in batches. Neither the split nor the place changes a game."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean

from fourcures.bots.protocol import Tally
from fourcures.core.protocol import WON
from fourcures.sim.rows import Rows
from fourcures.sim.runs import Played, Report
from fourcures.sim.runs import Run as Run
from fourcures.sim.statistics import Difference
from fourcures.sim.workers import InProcess, Processes, Workers

MOST_GAMES = 2**32  # the generator numbers a run's games in 32 bits
MOST_WORKERS = 256
BATCH_ONE_BY_ONE, BATCH_WITH_RECORDS = 500, 50

Counting = Callable[[int], None]
"""Called with the number of games done. The first call comes when compiling is over."""


class Contrast:
    """How much more often some runs win than some others, deal by deal."""

    def __init__(self, these: Sequence[Run], those: Sequence[Run]) -> None:
        self.these, self.those = these, those
        self.difference = Difference(step=1 / min(len(these), len(those)))

    def add(self, won: dict[Run, bool]) -> None:
        self.difference.add(fmean(map(won.__getitem__, self.these)) - fmean(map(won.__getitem__, self.those)))


@dataclass
class Finished:
    """A set of game numbers. They come nearly in order, so it stays small."""

    all_below: int
    others: set[int] = field(default_factory=set)

    def add(self, number: int) -> None:
        self.others.add(number)
        while self.all_below in self.others:
            self.others.remove(self.all_below)
            self.all_below += 1

    def __contains__(self, number: int) -> bool:
        return number < self.all_below or number in self.others


@dataclass(frozen=True, eq=False)
class Batch:
    run: Run
    numbers: Sequence[int]
    with_deals: bool

    def __call__(self) -> Report | list[Played]:
        """A range is only counted, which is many times faster."""
        if isinstance(self.numbers, range):
            return self.run.play(self.numbers)
        return self.run.play_each(self.numbers, self.with_deals)


class Experiment:
    """Each run plays the games of these numbers, apart from those that the CSV file already holds."""

    def __init__(
        self, runs: Sequence[Run], numbers: range, contrasts: Sequence[Contrast] = (), csv: Path | None = None
    ) -> None:
        self.reports = {run: Report() for run in runs}
        self.total = len(runs) * len(numbers)
        self._numbers = numbers
        self._contrasts = contrasts
        self._finished = {run: Finished(numbers.start) for run in runs}
        self._open_deals: dict[int, dict[Run, bool]] = {}
        self._rows = csv and Rows(csv, runs)
        self._one_by_one = bool(csv or contrasts or any(run.folder for run in runs))
        for run, game in self._rows.resume() if self._rows else ():
            if game.number in numbers and game.number not in self._finished[run]:
                self._count(run, game)

    @property
    def done(self) -> int:
        return sum(report.games for report in self.reports.values())

    def play(self, workers: Workers, progress: Counting = lambda _: None) -> None:
        if self.done < self.total:
            size = self._batch_size(workers)
            progress(self.done)
            for batch, answer in workers.do(self._batches(size)):
                assert isinstance(batch, Batch)
                self._take(batch.run, answer)
                progress(self.done)
        progress(self.done)

    def _batch_size(self, workers: Workers) -> int:
        """One worker compiles each bot, and the others on its machine then find its work in the cache."""
        one_of_each = {run.bot: run for run in self.reports}.values()
        sizes = [size for run in one_of_each for _, size in workers.do([run.prepare])]
        if self._one_by_one:
            sizes.append(BATCH_WITH_RECORDS if any(run.folder for run in self.reports) else BATCH_ONE_BY_ONE)
        return min(*sizes, -(-len(self._numbers) // workers.count()))

    def _batches(self, size: int) -> Iterator[Batch]:
        """Deal by deal, so that the runs are level whenever they are stopped."""
        for first in range(0, len(self._numbers), size):
            block = self._numbers[first : first + size]
            for run, finished in self._finished.items():
                if numbers := [each for each in block if each not in finished] if self._one_by_one else block:
                    yield Batch(run, numbers, with_deals=bool(self._rows))

    def _take(self, run: Run, answer: Report | list[Played]) -> None:
        if isinstance(answer, Report):
            self.reports[run].add(answer)
            return
        for game in answer:
            run.save(game)
        if self._rows:
            self._rows.add(run, answer)
        for game in answer:
            self._count(run, game)

    def _count(self, run: Run, game: Played) -> None:
        self.reports[run].add(Report(Tally(Counter([game.result]), game.moves), game.cpu_seconds))
        self._finished[run].add(game.number)
        won = self._open_deals.setdefault(game.number, {})
        won[run] = game.result == WON
        if len(won) == len(self.reports):
            del self._open_deals[game.number]
            for contrast in self._contrasts:
                contrast.add(won)


@contextmanager
def open_workers(count: int = 1, scheduler: str | None = None) -> Iterator[Workers]:
    """The workers of the Dask scheduler at that address, or else so many of this machine's."""
    if scheduler is not None:
        from fourcures.sim.cluster import connected

        with connected(scheduler) as cluster:
            yield cluster
    elif count == 1:
        yield InProcess()
    else:
        processes = Processes(count)
        try:
            yield processes
        finally:
            processes.close()


def simulate(run: Run, games: int, workers: int = 1, progress: Counting = lambda _: None) -> Report:
    experiment = Experiment([run], range(games))
    with open_workers(workers) as pool:
        experiment.play(pool, progress)
    return experiment.reports[run]
