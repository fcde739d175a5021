"""Asking a bot about a game."""

import operator
from pathlib import Path

from fourcures.bots import registry
from fourcures.bots.plain_play import BotFault
from fourcures.bots.protocol import Advice, Question
from fourcures.core import records, schema
from fourcures.core.game import TEAM, Game
from fourcures.core.messages import Message


class Asking(schema.Form):
    seed: records.Seed


def question_about(game: Game, seed: int = 0) -> Question:
    return Question(game.view(TEAM), game.options, seed)


def advise(game: Game, bot: str = registry.EXPERT, seed: int = 0, weights: Path | None = None) -> Advice:
    """What a bot would do next, from the team's view alone. The same view and seed give the same advice."""
    checked = schema.read(Asking, {"seed": operator.index(seed)})
    adviser = registry.find(game.kind.id, bot, weights)
    try:
        return adviser.advise(question_about(game, checked.seed))
    except BotFault as fault:
        raise BotFault(Message("custom-bot-fault-in-advice", seed=str(seed), cause=fault.message)) from fault
