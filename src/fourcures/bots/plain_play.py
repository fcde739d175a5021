"""Runs of games in plain Python, for any bot that can advise. A timer runs on a virtual clock."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from fourcures.bots.protocol import Advice, Adviser, Bot, Progress, Question, SelfPlay, Tally, seed_of_game
from fourcures.core import registry
from fourcures.core.chance import BOT_STREAM, Generator, pick, pick_seed, started
from fourcures.core.effects import Effect
from fourcures.core.errors import Refusal
from fourcures.core.game import Game, new, seats_moves
from fourcures.core.messages import Message
from fourcures.core.moves import seat_of, without_chance
from fourcures.core.options import Options
from fourcures.core.protocol import Json
from fourcures.core.virtual_clock import clocks_move, timed

FASTEST_PACE, SLOWEST_PACE = 0.1, 600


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
        return PlainSelfPlay(lambda: self, self.game, options, pace)


def random_move_at_a_table(game: str, question: Question) -> str:
    """One that the bot's own seats can make without asking anyone who has refused."""
    situation = Game.behind(registry.find(game), question.view, question.options, 0).situation
    moment, seats = situation.moment(), question.seats or frozenset()
    moves = [
        move
        for move in seats_moves(situation)
        if (seat_of(move) in seats or (moment and move == moment.go_on))
        and question.unwilling.isdisjoint(situation.consent(move))
    ] or seats_moves(situation)
    return moves[pick(question.generator(), len(moves))]


class BotFault(Refusal):
    """A bot crashed, or made a move that is not legal."""


def check_pace(pace: float) -> None:
    if not FASTEST_PACE <= pace <= SLOWEST_PACE:
        raise Refusal(Message("pace-out-of-range", least=str(FASTEST_PACE), most=str(SLOWEST_PACE)))


def play_out(game: Game, bot: Adviser, bots_seed: int, pace: float) -> None:
    for _ in played_out(game, bot, bots_seed, pace):
        pass


def played_out(
    game: Game, bot: Adviser, bots_seed: int, pace: float, opening: Sequence[str] = ()
) -> Iterator[list[Effect]]:
    """Plays the opening and then the bot's moves, and yields each move's effects. An opening move may give its time."""
    options, plan = game.options, list(opening)
    while not game.result:
        situation = game.situation
        if plan and without_chance(plan[0]) != plan[0]:
            yield game.play(plan.pop(0))
        elif running_out := clocks_move(situation, pace):
            yield game.play(running_out)
            plan = []
        else:
            plan = plan or bot.advise(Question(situation.view(frozenset(game.seats)), options, bots_seed)).plan
            yield game.play(timed(situation, plan.pop(0), pace))


class PlainSelfPlay:
    batch_size = 1

    def __init__(self, bot_for_a_game: Callable[[], Bot], game: str, options: Options, pace: float) -> None:
        self._bot_for_a_game = bot_for_a_game
        self._game = game
        self._options = {name: value for name, value in options if options.given(name)}
        self._pace = pace

    def _played(self, seed: int, number: int) -> Game:
        game = new(self._game, seed_of_game(Generator(), seed, number), **self._options)
        try:
            play_out(game, self._bot_for_a_game(), pick_seed(started(seed, BOT_STREAM, number)), self._pace)
        except BotFault as fault:
            place = {"number": str(number + 1), "move": str(len(game.moves) + 1), "deal": str(game.seed)}
            raise BotFault(Message("custom-bot-fault-in-run", seed=str(seed), cause=fault.message, **place)) from fault
        return game

    def tally(self, seed: int, numbers: range) -> Tally:
        tally = Tally()
        for number in numbers:
            tally.add(self.record(seed, number)[0])
        return tally

    def record(self, seed: int, number: int) -> tuple[Tally, Callable[[], Json]]:
        game = self._played(seed, number)
        return Tally(Counter([str(game.result)]), len(game.moves)), game.record
