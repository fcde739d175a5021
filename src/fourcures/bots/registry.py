"""The bots by game and name. Each is imported when first asked for, since NumPy is slow to load."""

from pathlib import Path
from pkgutil import resolve_name

from fourcures.bots.custom import CustomBot
from fourcures.bots.protocol import Bot, Learner
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.names import Names

EXPERT = "expert"

BOTS = {
    "classic": {
        "random": "fourcures.bots.classic.random_bot:RandomBot",
        EXPERT: "fourcures.bots.classic.expert.bot:Expert",
    },
    "season0": {
        "random": "fourcures.bots.season0.bots:RandomBot",
        EXPERT: "fourcures.bots.season0.bots:Expert",
    },
    "rapid-response": {
        "random": "fourcures.bots.rapid_response.bots:RandomBot",
        EXPERT: "fourcures.bots.rapid_response.bots:Expert",
    },
}


def is_custom(name: str) -> bool:
    """Whether it names somebody's own bot, as `package.module:Class`."""
    return ":" in name


def name_of(game: str, typed: str) -> str:
    return typed.strip() if is_custom(typed) else Names("bot", BOTS[game], translated=False).read(typed)


def find(game: str, typed: str, weights: Path | None = None) -> Bot:
    name = name_of(game, typed)
    bot: Bot = CustomBot(game, name) if is_custom(name) else resolve_name(BOTS[game][name])()
    if weights:
        learner(bot).use(weights)
    return bot


def learner(bot: Bot) -> Learner:
    if not isinstance(bot, Learner):
        raise Refusal(Message("bot-has-no-weights"))
    return bot
