"""What the simulator, the tables and `advise` ask of a bot."""

import json
import zlib
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol, runtime_checkable

from fourcures.core.chance import BOT_STREAM, SIMULATION_STREAM, Generator, pick_seed, start, started
from fourcures.core.compilable import rule
from fourcures.core.messages import Message
from fourcures.core.protocol import GameData, Json

Progress = Callable[[float], None]
"""Called with the share of some long work that is done."""


@dataclass(frozen=True)
class Question:
    """All that a bot is told. The same question gets the same answer."""

    view: GameData
    """The team's."""
    options: Json
    seed: int = 0
    """For the bot's own generator. It has nothing to do with the game's seed."""
    seats: frozenset[str] | None = None
    """The seats that the bot plays, or None for all. It counts on no event that another seat holds."""
    unwilling: frozenset[str] = frozenset()
    """Seats that have refused a request. The plan needs no consent of theirs."""
    casual: frozenset[str] = frozenset()
    """Seats that `casual` plays. The classic expert does not count on them to find the best turn."""

    def generator(self) -> Generator:
        """Started from the seed and the view, so that one seed does not make the same draw at every move."""
        return started(self.seed, BOT_STREAM, zlib.crc32(json.dumps(self.view, sort_keys=True).encode()))


@dataclass(frozen=True)
class Advice:
    plan: list[str]
    """Moves to play in turn, of which only the last may reveal anything. Empty once the game is over."""
    win_chance: float | None = None
    """If the team follows the plan, and plays on as the bot would."""
    odds: GameData | None = None
    intent: Message | None = None
    """What the plan is for, as a teammate would say it."""
    reason: Message | None = None
    """Likewise as a coach would."""
    margin: float | None = None
    """Where `win_chance` comes from rollouts: twice its standard error."""

    @property
    def move(self) -> str | None:
        return self.plan[0] if self.plan else None

    def data(self) -> Json:
        return {"move": self.move, "plan": self.plan, "win_chance": self.win_chance, "odds": self.odds} | (
            {} if self.margin is None else {"margin": self.margin}
        )


@dataclass
class Tally:
    results: Counter[str] = field(default_factory=Counter)
    moves: int = 0

    def add(self, other: "Tally") -> None:
        self.results += other.results
        self.moves += other.moves


class SelfPlay(Protocol):
    """A bot in every seat. A run's seed and a game's number in the run fix that game, whatever else is played."""

    batch_size: int
    """About a tenth of a second of games, and at least one."""

    def tally(self, seed: int, numbers: range) -> Tally: ...

    def record(self, seed: int, number: int) -> tuple[Tally, Callable[[], Json]]:
        """Plays one game. Writing its record takes longer than some bots take to play, so that waits for the call."""


class Adviser(Protocol):
    def advise(self, question: Question) -> Advice: ...

    def appraise(self, question: Question, plan: list[str]) -> float | None:
        """The `win_chance` of a legal plan, which need not be the bot's own. None if the bot has no opinion."""


class Bot(Adviser, Protocol):
    """Cheap to make: it compiles what it needs when first asked, or in `prepare`."""

    def prepare(self, progress: Progress) -> None: ...

    def self_play(self, options: Any, pace: float) -> SelfPlay:
        """`pace` is the seconds that each move takes, if the game has a timer."""


@runtime_checkable
class Campaigner(Bot, Protocol):
    """A bot that can also take a campaign's steps."""

    def between_games(self, view: GameData, players: int, g: Generator) -> Json:
        """The next move, for the campaign's view."""


@dataclass(frozen=True)
class TrainingRun:
    """Started again in the same folder, it goes on from where it stopped."""

    folder: Path
    games: int
    seed: int
    workers: int
    start_from: Path | None
    """Weights to improve, or None to learn from nothing."""


@dataclass(frozen=True)
class TrainingReport:
    """How far training is; and, after each checkpoint, how it went since the one before."""

    games: int
    """In the whole run so far."""
    wins: dict[str, float] = field(default_factory=dict)
    """The share won, by difficulty."""
    error: float = 0.0
    """The root mean square of value less target."""
    dead_units: int = 0


@runtime_checkable
class Learner(Protocol):
    """A bot that has weights."""

    weights: Path

    def use(self, weights: Path) -> None:
        """Raises a `Refusal` unless the file holds weights of this bot."""

    def train(self, training: TrainingRun, compiling: Progress, report: Callable[[TrainingReport], None]) -> Path:
        """Returns where the new weights are."""


@rule
def seed_of_game(g: Generator, seed: int, number: int) -> int:
    """Mixed, so that runs with neighbouring seeds share no games."""
    start(g, seed, SIMULATION_STREAM, number)
    return pick_seed(g)
