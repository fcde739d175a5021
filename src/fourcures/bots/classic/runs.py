"""What every compiled bot of the classic game needs to play a run: dealing, counting, and writing a game down."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from fourcures.bots.protocol import Tally, seed_of_game
from fourcures.core.chance import Generator
from fourcures.core.compilable import Flat, assign, part, rule, word
from fourcures.core.game import new
from fourcures.core.protocol import Json
from fourcures.games.classic.ids import id_of
from fourcures.games.classic.notation import spell
from fourcures.games.classic.options import ClassicOptions
from fourcures.games.classic.rules.setup import deal
from fourcures.games.classic.rules.state import Result, State
from fourcures.games.classic.situation import ClassicSituation

LONGEST_GAME = 2048  # moves; the deck runs out after 33 turns, and a turn has under 60


@dataclass(slots=True)
class Run(Flat):
    undealt: State = part(State)
    epidemics: int = word()
    first: int = word()
    table: State = part(State)
    """The true state of the game in play."""
    results: list[int] = word(len(Result))
    moves: int = word()
    last_game: list[int] = word(LONGEST_GAME)
    last_length: int = word()


def run_of(options: ClassicOptions) -> Run:
    return Run(undealt=options.undealt(), epidemics=options.epidemics, first=options.first_seat)


@rule
def begin_game(run: Run, seed: int, number: int) -> None:
    assign(run.table, run.undealt)
    deal(run.table, seed_of_game(run.table.generator, seed, number), run.epidemics, run.first)
    run.last_length = 0


@rule
def note_move(run: Run, move: int) -> None:
    run.last_game[run.last_length] = move
    run.last_length += 1


@rule
def end_game(run: Run) -> None:
    run.results[run.table.result] += 1
    run.moves += run.last_length


class CompiledSelfPlay(ABC):
    def __init__(self, options: ClassicOptions) -> None:
        from fourcures.core.compiler import pool

        self._options = options
        self._new_run = pool(run_of(options))
        self._played(0, range(0))

    @abstractmethod
    def play_games(self, runs: Any, seed: int, numbers: range) -> None:
        """`runs` is a pool of one `Run`."""

    def _played(self, seed: int, numbers: range) -> Any:
        runs = self._new_run.copy()
        self.play_games(runs, seed, numbers)
        return runs[0]

    def tally(self, seed: int, numbers: range) -> Tally:
        return _tally_of(self._played(seed, numbers))

    def record(self, seed: int, number: int) -> tuple[Tally, Callable[[], Json]]:
        run = self._played(seed, range(number, number + 1))
        return _tally_of(run), partial(self._written_down, run, seed, number)

    def _written_down(self, run: Any, seed: int, number: int) -> Json:
        options = self._options.model_dump(exclude_unset=True)
        game = new("classic", seed_of_game(Generator(), seed, number), **options)
        for move in run["last_game"][: run["last_length"]].tolist():
            assert isinstance(game.situation, ClassicSituation)
            game.play(spell(game.situation.state, move))
        return game.record()


def _tally_of(run: Any) -> Tally:
    results = Counter({id_of(result): int(run["results"][result]) for result in Result})
    return Tally(+results, int(run["moves"]))
