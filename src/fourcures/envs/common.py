"""What the environments share: seeding, reading an action, and rendering."""

import json
import operator
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from fourcures.bots.protocol import seed_of_game
from fourcures.core.chance import Generator
from fourcures.core.compilable import rule
from fourcures.core.effects import Effect, told, visible
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message, quoted
from fourcures.core.protocol import Situation

RENDER_MODES = ["ansi", "human"]
RENDER_FPS = 2


@rule
def seed_after(g: Generator, seed: int) -> int:
    """The seed of the game that follows, where `reset` is given none."""
    return seed_of_game(g, seed, 0)


def read_action(action: Any, actions: int) -> int:
    with suppress(TypeError):
        if 0 <= (number := operator.index(action)) < actions:
            return number
    raise Refusal(Message("env-not-an-action", typed=quoted(action), most=str(actions - 1)))


def checked_mode(mode: str | None) -> str | None:
    if mode not in (None, *RENDER_MODES):
        raise Refusal(Message("not-a-choice", typed=quoted(mode), choices=", ".join(RENDER_MODES)))
    return mode


def picture(game: str, situation: Situation, effects: Sequence[Effect] = ()) -> str:
    """What has just happened and what lies on the table, as a spectator sees them."""
    lines = [told(game, effect).text() for effect in visible(effects, frozenset())]
    for name, value in situation.view(frozenset()).items():
        if value and isinstance(value, list) and isinstance(value[0], dict):
            lines += [f"{name}:", *(f"  {_plainly(each)}" for each in value)]
        elif value not in (None, [], {}):
            lines.append(f"{name}: {_plainly(value)}")
    return "\n".join(lines)


def _plainly(data: object) -> str:
    return json.dumps(data, ensure_ascii=False).replace('"', "")


def rendered(mode: str | None, text: str) -> str | None:
    if mode == "human":
        print(text, end="\n\n")
    return text if mode == "ansi" else None
