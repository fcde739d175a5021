"""The bot `random`, which picks uniformly among all seats' legal moves. It runs compiled."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from fourcures.bots.registry import Tally, seed_of_game
from fourcures.core.chance import BOT_STREAM, Generator, pick, start
from fourcures.core.compilable import Flat, part, rule, word
from fourcures.core.game import new
from fourcures.core.protocol import Json
from fourcures.games.classic.ids import id_of
from fourcures.games.classic.notation import spell
from fourcures.games.classic.options import ClassicOptions
from fourcures.games.classic.rules.menu import Menu, list_moves, nth_move
from fourcures.games.classic.rules.referee import play
from fourcures.games.classic.rules.setup import deal
from fourcures.games.classic.rules.state import Result, State
from fourcures.games.classic.situation import ClassicSituation

UNDEALT, PLAYING = 0, 1
LONGEST_GAME = 1024  # moves; the deck runs out after 25 turns, and a turn has under 20


@dataclass(slots=True)
class Run(Flat):
    epidemics: int = word()
    first: int = word()
    menu: Menu = part(Menu)
    generator: Generator = part(Generator)
    results: list[int] = word(len(Result))
    moves: int = word()
    last_game: list[int] = word(LONGEST_GAME)


@rule
def choose(menu: Menu, g: Generator) -> int:
    """The bot itself. It has the legal moves and a generator of its own, and nothing else."""
    return nth_move(menu, pick(g, menu.moves))


def play_games(states: list[State], runs: list[Run], seed: int, begin: int, end: int) -> None:
    run = runs[0]
    s = states[PLAYING]
    for number in range(begin, end):
        states[PLAYING] = states[UNDEALT]
        deal(s, seed_of_game(run.generator, seed, number), run.epidemics, run.first)
        start(run.generator, seed, BOT_STREAM, number)
        moves = 0
        while s.result == Result.RUNNING:
            list_moves(s, run.menu)
            move = choose(run.menu, run.generator)
            play(s, move)
            run.last_game[moves] = move
            moves += 1
        run.results[s.result] += 1
        run.moves += moves


@cache
def _compiled_games() -> Callable[..., None]:
    from fourcures.core.compiler import compiled

    return compiled(play_games)


class RandomBot:
    batch_size = 20_000

    def __init__(self, options: ClassicOptions) -> None:
        from fourcures.core.compiler import pool

        self._options = options
        self._states = pool(options.undealt(), options.undealt())
        self._new_run = pool(Run(epidemics=options.epidemics, first=options.first_seat))
        self._play(0, range(0))

    def _play(self, seed: int, numbers: range) -> Any:
        runs = self._new_run.copy()
        _compiled_games()(self._states, runs, seed, numbers.start, numbers.stop)
        return runs[0]

    def tally(self, seed: int, numbers: range) -> Tally:
        run = self._play(seed, numbers)
        results = Counter({id_of(result): int(run["results"][result]) for result in Result})
        return Tally(+results, int(run["moves"]))

    def record(self, seed: int, number: int) -> Json:
        run = self._play(seed, range(number, number + 1))
        options = self._options.model_dump(exclude_unset=True)
        game = new("classic", seed_of_game(Generator(), seed, number), **options)
        for move in run["last_game"][: run["moves"]].tolist():
            assert isinstance(game.situation, ClassicSituation)
            game.play(spell(game.situation.state, move))
        return game.record()
