"""What the environments share: seeding, starting a game, reading an action, and rendering."""

import operator
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from fourcures.bots.protocol import seed_of_game
from fourcures.core import schema
from fourcures.core.chance import SEED_LIMIT, Generator
from fourcures.core.compilable import rule
from fourcures.core.display.text import as_text
from fourcures.core.effects import Effect, told, visible
from fourcures.core.errors import Refusal, bad_record
from fourcures.core.game import Game, in_mid_game, load
from fourcures.core.messages import Message, quoted
from fourcures.core.protocol import Json, Situation

RENDER_MODES = ["ansi", "human", "rgb_array"]
RENDER_FPS = 2


class ResetOptions(schema.Form):
    position: dict[str, Any] | None = None


@rule
def seed_after(g: Generator, seed: int) -> int:
    """The seed of the game that follows, where `reset` is given none."""
    return seed_of_game(g, seed, 0)


def read_seed(seed: Any) -> int:
    """Gymnasium makes seeds of up to 128 bits, and a game's has 63."""
    with suppress(TypeError):
        if (number := operator.index(seed)) >= 0:
            return number % SEED_LIMIT
    raise Refusal(Message("env-not-a-seed", typed=quoted(seed)))


def at_position(like: Game, options: Json, seed: int, position: Json, fits: Callable[[Game], bool]) -> Game:
    """A game of the same kind. `fits` says whether an observation can hold it."""
    game = load({"game": like.kind.id, "seed": seed, "options": in_mid_game(like.kind, options), "position": position})
    if game.result:
        raise bad_record("position", Message("env-position-over"))
    if not fits(game):
        raise bad_record("position", Message("env-position-too-large"))
    return game


def read_action(action: Any, actions: int) -> int:
    with suppress(TypeError):
        if 0 <= (number := operator.index(action)) < actions:
            return number
    raise Refusal(Message("env-not-an-action", typed=quoted(action), most=str(actions - 1)))


def checked_mode(mode: str | None) -> str | None:
    if mode not in (None, *RENDER_MODES):
        raise Refusal(Message("not-a-choice", typed=quoted(mode), choices=", ".join(RENDER_MODES)))
    return mode


def rendered(mode: str | None, like: Game, situation: Situation, effects: Sequence[Effect] = ()) -> Any:
    """The table as a spectator sees it. As text, it begins with what has just happened."""
    view = situation.view(frozenset())
    if mode == "rgb_array":
        return like.kind.draw(view, like.options).pixels()
    text = "\n".join([*(told(like.kind.id, each).text() for each in visible(effects, frozenset())), as_text(view)])
    if mode == "human":
        print(text, end="\n\n")
    return text if mode == "ansi" else None
