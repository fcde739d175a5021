"""Plays a run of games in batches, here or in worker processes. The split never changes a game."""

import multiprocessing
import signal
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from fourcures.bots import registry as bots
from fourcures.bots.protocol import SelfPlay, Tally
from fourcures.core import records, schema
from fourcures.core.errors import Refusal, writing
from fourcures.core.game import new
from fourcures.core.messages import Message
from fourcures.core.protocol import PACE, WON, Json
from fourcures.sim.statistics import wilson

MOST_GAMES = 2**32  # the generator numbers a run's games in 32 bits
MOST_WORKERS = 256
FASTEST_PACE, SLOWEST_PACE = 0.1, 600
BATCH_WITH_RECORDS = 50


@dataclass
class Report:
    tally: Tally = field(default_factory=Tally)
    cpu_seconds: float = 0.0

    @property
    def games(self) -> int:
        return self.tally.results.total()

    def data(self) -> Json:
        wins = self.tally.results[WON]
        return {
            "games": self.games,
            "wins": wins,
            "interval": list(wilson(wins, self.games)),
            "results": dict(sorted(self.tally.results.items())),
            "moves": self.tally.moves,
            "cpu_seconds": self.cpu_seconds,
        }


class Run:
    """What to play. Making one checks it, so that a mistake is reported before anything compiles."""

    def __init__(
        self,
        game: str,
        options: Json,
        bot: str,
        seed: int,
        folder: Path | None = None,
        weights: Path | None = None,
        pace: float = PACE,
    ) -> None:
        kind = new(game, seed, **options).kind
        self.game = kind.id
        self.seed = seed
        self._options = schema.read(kind.options, options)
        self._player = bots.find(kind.id, bot, weights)
        self._folder = folder
        self._pace = pace
        if not FASTEST_PACE <= pace <= SLOWEST_PACE:
            raise Refusal(Message("pace-out-of-range", least=str(FASTEST_PACE), most=str(SLOWEST_PACE)))
        if folder:
            with writing(folder):
                folder.mkdir(parents=True, exist_ok=True)

    @cached_property
    def _bot(self) -> SelfPlay:
        return self._player.self_play(self._options, self._pace)

    def prepare(self) -> int:
        """Compiles the bot, and returns how many games make a batch."""
        return min(self._bot.batch_size, BATCH_WITH_RECORDS) if self._folder else self._bot.batch_size

    def play(self, numbers: range) -> Report:
        bot = self._bot
        began = time.process_time()
        if not self._folder:
            return Report(bot.tally(self.seed, numbers), time.process_time() - began)
        report = Report()
        for number in numbers:
            began = time.process_time()
            tally, write_down = bot.record(self.seed, number)
            report.tally.add(tally)
            report.cpu_seconds += time.process_time() - began
            path = self._folder / f"{self.game}-{self.seed}-{number + 1:06}.json"
            _save(path, records.as_text(write_down()).encode())
        return report


def _save(path: Path, content: bytes) -> None:
    with writing(path):
        if path.exists() and path.read_bytes() != content:
            raise Refusal(Message("file-in-the-way", path=str(path)))
        path.write_bytes(content)


def simulate(run: Run, games: int, workers: int = 1, progress: Callable[[int], None] = lambda _: None) -> Report:
    """`progress` hears how many games are done: first 0, when compiling is over."""
    total = Report()
    for report in _reports(run, games, workers, ready=lambda: progress(0)):
        total.tally.add(report.tally)
        total.cpu_seconds += report.cpu_seconds
        progress(total.games)
    return total


def _batches(games: int, size: int) -> Iterator[range]:
    return (range(first, min(first + size, games)) for first in range(0, games, size))


def _reports(run: Run, games: int, workers: int, ready: Callable[[], None]) -> Iterator[Report]:
    if workers == 1:
        size = run.prepare()
        ready()
        yield from map(run.play, _batches(games, size))
        return
    with multiprocessing.get_context("spawn").Pool(workers, _start_worker, (run,)) as pool:
        size = pool.apply(_prepare)  # one worker compiles, and the others then find its work in the cache
        ready()
        yield from pool.imap_unordered(_play, _batches(games, min(size, -(-games // workers))))


_run_of_this_worker: Run


def _start_worker(run: Run) -> None:
    global _run_of_this_worker
    _run_of_this_worker = run
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle


def _prepare() -> int:
    return _run_of_this_worker.prepare()


def _play(numbers: range) -> Report:
    return _run_of_this_worker.play(numbers)
