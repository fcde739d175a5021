"""What the simulator asks of a bot, and the bots by game and name."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Protocol

from fourcures.core.chance import SIMULATION_STREAM, Generator, pick_seed, start
from fourcures.core.compilable import rule
from fourcures.core.names import Names
from fourcures.core.protocol import Json


@dataclass
class Tally:
    results: Counter[str] = field(default_factory=Counter)
    moves: int = 0

    def add(self, other: "Tally") -> None:
        self.results += other.results
        self.moves += other.moves


class SelfPlay(Protocol):
    """A bot that plays every seat. It is made from a game's options, and compiles whatever it needs then.

    A run's seed and a game's number in the run fix that game, whatever else is played.
    """

    batch_size: int
    """About a tenth of a second of games."""

    def tally(self, seed: int, numbers: range) -> Tally: ...

    def record(self, seed: int, number: int) -> Json: ...


@rule
def seed_of_game(g: Generator, seed: int, number: int) -> int:
    """Mixed, so that runs with neighbouring seeds share no games."""
    start(g, seed, SIMULATION_STREAM, number)
    return pick_seed(g)


BOTS: dict[str, dict[str, Callable[[Any], SelfPlay]]] = {}


def register(game: str, name: str, bot: Callable[[Any], SelfPlay]) -> None:
    BOTS.setdefault(game, {})[name] = bot


def find(game: str, name: str) -> Callable[[Any], SelfPlay]:
    return BOTS[game][Names("bot", BOTS[game], translated=False).read(name)]
