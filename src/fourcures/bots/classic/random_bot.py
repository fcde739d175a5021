"""The bot `random`, which picks uniformly among all seats' legal moves. Its runs of games are compiled."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from fourcures.bots.classic.runs import CompiledSelfPlay, Run, begin_game, end_game, note_move
from fourcures.bots.plain_play import random_move_at_a_table
from fourcures.bots.protocol import Advice, Progress, Question, SelfPlay
from fourcures.core.chance import BOT_STREAM, Generator, pick, start
from fourcures.core.compilable import Flat, part, rule
from fourcures.games.classic.notation import spell
from fourcures.games.classic.odds.draws import odds
from fourcures.games.classic.options import ClassicOptions
from fourcures.games.classic.rules.menu import Menu, list_moves, nth_move
from fourcures.games.classic.rules.referee import play
from fourcures.games.classic.rules.state import Result
from fourcures.games.classic.views import state_behind


@dataclass(slots=True)
class Chooser(Flat):
    """All that the bot has: the legal moves, and a generator of its own."""

    menu: Menu = part(Menu)
    generator: Generator = part(Generator)


@rule
def choose(chooser: Chooser) -> int:
    return nth_move(chooser.menu, pick(chooser.generator, chooser.menu.moves))


def play_games(runs: list[Run], choosers: list[Chooser], seed: int, begin: int, end: int) -> None:
    run, chooser = runs[0], choosers[0]
    for number in range(begin, end):
        begin_game(run, seed, number)
        start(chooser.generator, seed, BOT_STREAM, number)
        while run.table.result == Result.RUNNING:
            list_moves(run.table, chooser.menu)
            move = choose(chooser)
            play(run.table, move)
            note_move(run, move)
        end_game(run)


@cache
def _compiled_games() -> Callable[..., None]:
    from fourcures.core.compiler import compiled

    return compiled(play_games)


class RandomSelfPlay(CompiledSelfPlay):
    batch_size = 20_000

    def play_games(self, runs: Any, seed: int, numbers: range) -> None:
        from fourcures.core.compiler import blank

        _compiled_games()(runs, blank(Chooser), seed, numbers.start, numbers.stop)


class RandomBot:
    def prepare(self, progress: Progress) -> None:
        """Its advice needs no compiled code."""

    def advise(self, question: Question) -> Advice:
        chances = odds(question.view, question.options)
        if question.view["result"]:
            return Advice([], odds=chances)
        if question.seats is not None:
            return Advice([random_move_at_a_table("classic", question)], odds=chances)
        s, chooser = state_behind(question.view, question.options), Chooser(generator=question.generator())
        list_moves(s, chooser.menu)
        return Advice([spell(s, choose(chooser))], odds=chances)

    def appraise(self, question: Question, plan: list[str]) -> None:
        return None

    def self_play(self, options: ClassicOptions, pace: float) -> SelfPlay:
        return RandomSelfPlay(options)
