"""A run is one bot playing one set of options. Its seed and a game's number fix that game, wherever it is played."""

import hashlib
import json
import tempfile
import threading
import time
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from fourcures.bots import registry as bots
from fourcures.bots import sources
from fourcures.bots.custom import Unloadable, loading
from fourcures.bots.plain_play import check_pace
from fourcures.bots.protocol import SelfPlay, Tally, seed_of_game
from fourcures.core import records, registry, schema
from fourcures.core.chance import Generator
from fourcures.core.errors import Refusal, writing
from fourcures.core.game import new
from fourcures.core.messages import Message
from fourcures.core.protocol import PACE, WON, Json
from fourcures.sim.statistics import wilson


@dataclass
class Report:
    tally: Tally = field(default_factory=Tally)
    cpu_seconds: float = 0.0

    @property
    def games(self) -> int:
        return self.tally.results.total()

    def add(self, other: "Report") -> None:
        self.tally.add(other.tally)
        self.cpu_seconds += other.cpu_seconds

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


class Played(NamedTuple):
    """One finished game. The last three are there only if they were asked for."""

    number: int
    result: str
    moves: int
    cpu_seconds: float
    deal_seed: int | None = None
    roles: Sequence[str] = ()
    record: bytes | None = None


class Run:
    """What to play. Making one checks it, so that a mistake is reported before anything compiles.

    It is sent to workers, which may run another system. So it holds its weights and no `Path`, and only `save` uses
    the folder.
    """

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
        first_deal = new(game, seed, **options)
        self.game = first_deal.kind.id
        self.seed = seed
        self.bot = str(bots.name_of(self.game, bot))
        self.folder = folder and str(folder)
        self._options = options
        self._pace = pace
        self._identity = uuid.uuid4()
        bots.find(self.game, bot, weights)
        check_pace(pace)
        self._weights = weights.read_bytes() if weights else None
        self._module = self.bot.partition(":")[0] if bots.is_custom(self.bot) else None
        self._sources = sources.sources_of(self._module) if self._module else {}
        self.settings = {
            "game": self.game,
            "bot": self.bot,
            "weights": _fingerprint(self._weights) if self._weights else "",
            "pace": f"{pace:g}" if first_deal.situation.sand() else "",
            "seed": str(seed),
            **{name: _as_text(first_deal.options.get(name)) for name in first_deal.kind.options.kinds()},
        }
        """All that decides its games, as text."""
        if folder:
            with writing(folder):
                folder.mkdir(parents=True, exist_ok=True)

    def __hash__(self) -> int:
        return hash(self._identity)

    def __eq__(self, other: object) -> bool:
        """A copy sent to a worker is the same run."""
        return isinstance(other, Run) and self._identity == other._identity

    def self_play(self) -> SelfPlay:
        options = schema.read(registry.find(self.game).options, self._options)
        self._check_sources()
        if not self._weights:
            return bots.find(self.game, self.bot).self_play(options, self._pace)
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, "weights.npy")).write_bytes(self._weights)
            return bots.find(self.game, self.bot, path).self_play(options, self._pace)

    def _check_sources(self) -> None:
        with loading(self.bot):
            differing = sources.differing(self._module, self._sources) if self._module else []
        if differing:
            raise Unloadable(Message("custom-bot-differs", modules=", ".join(differing)))

    def prepare(self) -> int:
        """Compiles the bot, and returns how many games make a batch."""
        return _ready(self, threading.get_ident()).batch_size

    def play(self, numbers: range) -> Report:
        """Only counts the games."""
        bot = _ready(self, threading.get_ident())
        began = time.thread_time()
        return Report(bot.tally(self.seed, numbers), time.thread_time() - began)

    def play_each(self, numbers: Sequence[int], with_deals: bool) -> list[Played]:
        bot = _ready(self, threading.get_ident())
        kind = registry.find(self.game)
        options = schema.read(kind.options, self._options)
        games = []
        for number in numbers:
            began = time.thread_time()
            tally, write_down = bot.record(self.seed, number)
            game = Played(number, next(iter(tally.results)), tally.moves, time.thread_time() - began)
            if with_deals:
                seed = seed_of_game(Generator(), self.seed, number)
                roles = kind.start(options, seed, None, 0).situation.summary()["roles"]
                game = game._replace(deal_seed=seed, roles=roles)
            games.append(game._replace(record=records.as_text(write_down()).encode()) if self.folder else game)
        return games

    def save(self, game: Played) -> None:
        if self.folder and game.record:
            save_record(Path(self.folder, f"{self.game}-{self.seed}-{game.number + 1:06}.json"), game.record)


def save_record(path: Path, record: bytes) -> None:
    with writing(path):
        if path.exists() and path.read_bytes() != record:
            raise Refusal(Message("file-in-the-way", path=str(path)))
        path.write_bytes(record)


@lru_cache(maxsize=16)
def _ready(run: Run, _thread: int) -> SelfPlay:
    """A bot keeps scratch memory, so each of a worker's threads needs its own bot."""
    return run.self_play()


def _as_text(option: object) -> str:
    if isinstance(option, dict):
        return _fingerprint(json.dumps(option, sort_keys=True).encode())
    if isinstance(option, list):
        return "+".join(option)
    return "" if option is None else str(option).lower()


def _fingerprint(content: bytes) -> str:
    return f"file-{hashlib.sha256(content).hexdigest()[:12]}"
