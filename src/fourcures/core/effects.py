"""What the shell does with any game's effects."""

from collections.abc import Iterable

from fourcures.core.messages import Message
from fourcures.core.protocol import Effect


def visible(effects: Iterable[Effect], seats: frozenset[str]) -> list[Effect]:
    return [effect for effect in effects if "seen_by" not in effect or not seats.isdisjoint(effect["seen_by"])]


def told(game: str, effect: Effect) -> Message:
    args = {name: " ".join(value) if isinstance(value, list) else value for name, value in effect.items()}
    return Message(f"{game}-{effect['type']}", **args)
