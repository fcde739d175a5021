"""Asking a bot about a game."""

import operator
from functools import cache
from pathlib import Path
from pkgutil import resolve_name

from fourcures.bots import registry
from fourcures.bots.plain_play import BotFault
from fourcures.bots.protocol import Advice, Adviser, Question
from fourcures.bots.rollouts import RolloutEvaluator, WinModel
from fourcures.core import records, schema
from fourcures.core.game import TEAM, Game
from fourcures.core.messages import Message

WIN_MODELS = {
    "season0": "fourcures.bots.season0.win_model:MODEL",
    "rapid-response": "fourcures.bots.rapid_response.win_model:MODEL",
}
ROLLOUT_BOT = "casual"  # the fastest


class Asking(schema.Form):
    seed: records.Seed


def question_about(game: Game, seed: int = 0) -> Question:
    return Question(game.view(TEAM), game.options, seed)


@cache
def win_model(game: str) -> WinModel:
    model: WinModel = resolve_name(WIN_MODELS[game])
    return model


def coach_for(game: str, bot: Adviser) -> Adviser:
    """The bot, with a chance to win and the odds added if its game's bots state none."""
    if game not in WIN_MODELS:
        return bot
    return RolloutEvaluator(game, win_model(game), bot, registry.find(game, ROLLOUT_BOT))


def advise(game: Game, bot: str = registry.EXPERT, seed: int = 0, weights: Path | None = None) -> Advice:
    """What a bot would do next, from the team's view alone. The same view and seed give the same advice."""
    checked = schema.read(Asking, {"seed": operator.index(seed)})
    adviser: Adviser = registry.find(game.kind.id, bot, weights)
    if not registry.is_custom(bot) and registry.name_of(game.kind.id, bot).name != "random":
        adviser = coach_for(game.kind.id, adviser)
    try:
        return adviser.advise(question_about(game, checked.seed))
    except BotFault as fault:
        raise BotFault(Message("custom-bot-fault-in-advice", seed=str(seed), cause=fault.message)) from fault
