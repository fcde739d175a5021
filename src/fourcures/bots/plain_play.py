"""Runs of games in plain Python, for any bot that can advise. A timer runs on a virtual clock."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable

from fourcures.bots.protocol import Advice, Bot, Progress, Question, SelfPlay, Tally, seed_of_game
from fourcures.core.chance import BOT_STREAM, Generator, pick_seed, start
from fourcures.core.game import Game, new
from fourcures.core.moves import with_time
from fourcures.core.options import Options
from fourcures.core.protocol import Json


class PlainBot(ABC):
    """A bot that has nothing to compile and states no chance to win."""

    game: str

    def prepare(self, progress: Progress) -> None:  # noqa: B027
        pass

    def advise(self, question: Question) -> Advice:
        return Advice([]) if question.view["result"] else self.decide(question)

    @abstractmethod
    def decide(self, question: Question) -> Advice: ...

    def appraise(self, question: Question, plan: list[str]) -> None:
        return None

    def self_play(self, options: Options, pace: float) -> SelfPlay:
        return PlainSelfPlay(self, self.game, options, pace)


class PlainSelfPlay:
    batch_size = 1

    def __init__(self, bot: Bot, game: str, options: Options, pace: float) -> None:
        self._bot = bot
        self._game = game
        self._options = {name: value for name, value in options if options.given(name)}
        self._pace = pace

    def _played(self, seed: int, number: int) -> Game:
        game = new(self._game, seed_of_game(Generator(), seed, number), **self._options)
        start(g := Generator(), seed, BOT_STREAM, number)
        options, bots_seed, plan = game.options, pick_seed(g), list[str]()
        while not game.result:
            sand = game.situation.sand()
            left = round(sand.seconds - self._pace, 3) if sand and not sand.stopped else None
            if sand and left is not None and left < 0:
                game.play(with_time(sand.at_zero, 0))
                plan = []
                continue
            plan = (
                plan or self._bot.advise(Question(game.situation.view(frozenset(game.seats)), options, bots_seed)).plan
            )
            game.play(with_time(plan.pop(0), left))
        return game

    def tally(self, seed: int, numbers: range) -> Tally:
        tally = Tally()
        for number in numbers:
            tally.add(self.record(seed, number)[0])
        return tally

    def record(self, seed: int, number: int) -> tuple[Tally, Callable[[], Json]]:
        game = self._played(seed, number)
        return Tally(Counter([str(game.result)]), len(game.moves)), game.record
