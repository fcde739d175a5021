"""Somebody's own bot, named as `package.module:Class`: what it is handed, and how its faults are reported."""

import inspect
import random
import sysconfig
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import Protocol

from fourcures.bots.plain_play import BotFault, PlainBot, PlainSelfPlay
from fourcures.bots.protocol import Advice, Question, SelfPlay
from fourcures.core import registry
from fourcures.core.chance import SEED_BITS, pick_seed
from fourcures.core.errors import IllegalMove, Refusal
from fourcures.core.game import Game, seats_moves
from fourcures.core.messages import Message, quoted
from fourcures.core.options import Options
from fourcures.core.protocol import Json

# A crash is reported at the last line that is in none of these.
NOT_THE_BOTS = (str(Path(__file__).parent.parent), sysconfig.get_path("stdlib"), "<")


class Decision:
    """All that a bot is handed. It is made from the team's view, so nothing in it depends on a face-down card."""

    def __init__(self, game: str, question: Question) -> None:
        self.game = game
        self._question = question
        self._sampled = self._dealt(0)
        self.view: Json = self._sampled.view("team")
        self.options: Json = dict(question.options)
        self.legal_moves = seats_moves(self._sampled.situation)

    @cached_property
    def random(self) -> random.Random:
        """A bot that takes all its chance from here plays the same games for the same seed."""
        return random.Random(pick_seed(self._question.generator()))

    def sample(self) -> Game:
        """A game that shows this view, with everything face down dealt afresh. It is the bot's to play on."""
        return self._dealt(self.random.getrandbits(SEED_BITS))

    def links(self) -> dict[str, list[str]]:
        """Each city's neighbours."""
        return self._sampled.links()

    def _dealt(self, seed: int) -> Game:
        return Game.behind(registry.find(self.game), self._question.view, self._question.options, seed)

    def _checked(self, move: str) -> str:
        """In canonical spelling. A bot may not choose what chance brings, nor play for the clock."""
        try:
            canonical = self._sampled.preview(move).move
        except IllegalMove as illegal:
            raise BotFault(Message("custom-bot-illegal", move=quoted(move), cause=illegal.message)) from None
        if "=" in move or "@" in move or canonical not in seats_moves(self._sampled.situation):
            raise BotFault(
                Message("custom-bot-illegal", move=quoted(move), cause=Message("custom-bot-not-a-seats-move"))
            )
        return canonical


class Player(Protocol):
    """Made anew for each game, with its parameters as keyword arguments."""

    def move(self, decision: Decision) -> str: ...


class CustomBot(PlainBot):
    def __init__(self, game: str, name: str, parameters: Json) -> None:
        self.game = game
        self._name, self._parameters = name, parameters
        with loading(name):
            self._class = resolve_name(name)
        if not isinstance(self._class, type) or not callable(getattr(self._class, "move", None)):
            raise Refusal(Message("custom-bot-not-a-bot", bot=quoted(name)))
        try:
            inspect.signature(self._class).bind(**parameters)
        except TypeError as error:
            raise Refusal(Message("custom-bot-parameters", bot=quoted(name), error=quoted(error, 300))) from None

    @cached_property
    def _player(self) -> Player:
        player: Player = self._class(**self._parameters)
        return player

    def decide(self, question: Question) -> Advice:
        decision = Decision(self.game, question)
        if not decision.legal_moves:
            return Advice(decision._sampled.legal_moves())  # the clock's
        with _reporting_faults(self._name, "custom-bot-crashed"):
            move = self._player.move(decision)
        return Advice([decision._checked(move)])

    def self_play(self, options: Options, pace: float) -> SelfPlay:
        """What a bot remembers of one game must not reach the next, or the split among workers would matter."""
        return PlainSelfPlay(lambda: CustomBot(self.game, self._name, self._parameters), self.game, options, pace)


class Unloadable(Refusal):
    """The bot's module cannot be imported, or is not the one that was asked for."""


@contextmanager
def loading(name: str) -> Iterator[None]:
    try:
        with _reporting_faults(name, "custom-bot-unloadable"):
            yield
    except BotFault as fault:
        raise Unloadable(fault.message) from fault


@contextmanager
def _reporting_faults(name: str, key: str) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        theirs = [each for each in frames if not each.filename.startswith(NOT_THE_BOTS)]
        place = f" ({theirs[-1].filename}:{theirs[-1].lineno})" if theirs else ""
        what = quoted(f"{type(error).__name__}: {error}", length=300)
        raise BotFault(Message(key, bot=quoted(name), error=what + place)) from error
