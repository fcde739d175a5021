"""The bots by game and name. Each is imported when first asked for, since NumPy is slow to load."""

import json
from contextlib import suppress
from pathlib import Path
from pkgutil import resolve_name
from typing import Literal, NamedTuple, cast, get_args

from typing_extensions import TypeAliasType

from fourcures.bots.custom import CustomBot
from fourcures.bots.protocol import Bot, Learner
from fourcures.core import schema
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message, quoted
from fourcures.core.names import Names
from fourcures.core.protocol import Json

Strength = TypeAliasType("Strength", Literal["random", "casual", "steady", "expert"])
"""The bots that every game has, weakest first."""
STRENGTHS: tuple[Strength, ...] = get_args(Strength.__value__)
EXPERT: Strength = "expert"


def _in(module: str) -> dict[str, str]:
    return {name: f"{module}:{name.title()}" for name in STRENGTHS} | {"random": f"{module}:RandomBot"}


BOTS = {
    "classic": _in("fourcures.bots.classic.expert.bot") | {"random": "fourcures.bots.classic.random_bot:RandomBot"},
    "season0": _in("fourcures.bots.season0.bots"),
    "rapid-response": _in("fourcures.bots.rapid_response.bots"),
}
"""A class with a form `Parameters` is made with one of those."""

UNCOMPILED = {"classic": "fourcures.bots.classic.expert.bot:Uncompiled"}
"""For a game whose bots must be compiled: the bot that plays and hints at a table until they are."""


def strength_named(typed: object) -> Strength:
    return cast(Strength, Names("bot", STRENGTHS, translated=False).read(typed))


class BotName(NamedTuple):
    """`NAME`, or `NAME,PARAMETER=VALUE,...`."""

    name: str
    parameters: Json

    def __str__(self) -> str:
        return ",".join([self.name, *(f"{key}={_written(value)}" for key, value in sorted(self.parameters.items()))])


def is_custom(typed: str) -> bool:
    """Whether it names somebody's own bot, as `package.module:Class`."""
    return ":" in typed.partition(",")[0]


def name_of(game: str, typed: str) -> BotName:
    name, *settings = (each.strip() for each in typed.split(","))
    pairs = []
    for setting in settings:
        key, equals, value = (each.strip() for each in setting.partition("="))
        if not (key and equals):
            raise Refusal(Message("bot-parameter-malformed", typed=quoted(setting)))
        pairs.append((key, read_parameter(value)))
    known = name if is_custom(name) else Names("bot", BOTS[game], translated=False).read(name)
    return BotName(known, schema.without_repeats(pairs))


def read_parameter(typed: str) -> object:
    """A number, true, false or null as in JSON or Python, and anything else as text."""
    with suppress(ValueError, RecursionError):
        if not isinstance(value := json.loads(typed.lower().replace("none", "null")), str | list | dict):
            return value
    with suppress(ValueError):
        return float(typed)  # as ".5"
    return typed


def _written(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def find(game: str, typed: str, weights: Path | None = None) -> Bot:
    name, parameters = name_of(game, typed)
    bot = CustomBot(game, name, parameters) if is_custom(name) else _ours(BOTS[game][name], name, parameters)
    if weights:
        learner(bot).use(weights)
    return bot


def uncompiled(game: str) -> Bot:
    return _ours(UNCOMPILED[game], EXPERT, {})


def _ours(place: str, name: str, parameters: Json) -> Bot:
    kind = resolve_name(place)
    if parameters and not hasattr(kind, "Parameters"):
        raise Refusal(Message("bot-has-no-parameters", bot=name))
    bot: Bot = kind(schema.read(kind.Parameters, parameters, name)) if hasattr(kind, "Parameters") else kind()
    return bot


def learner(bot: Bot) -> Learner:
    if not isinstance(bot, Learner):
        raise Refusal(Message("bot-has-no-weights"))
    return bot
