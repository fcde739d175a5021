"""Effects: the things that a move makes happen.

A game declares each kind as a `NamedTuple` in its `rules/effects.py`, and its rules note instances. `as_data` writes one
for programs and the page: `CubesPlaced(city=3, ...)` is `{"type": "cubes-placed", "city": "london", ...}`.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from types import ModuleType
from typing import Annotated, Any, Literal, NamedTuple, NotRequired, get_type_hints

from typing_extensions import TypedDict

from fourcures.core.messages import Message
from fourcures.core.moves import SEATS

Effect = dict[str, Any]
"""One thing that happened: JSON data with a `type`, told by the message `GAME-TYPE`.

With `seen_by`, it is for those seats alone. It never holds a face-down card.
"""

Writers = Mapping["Written", Callable[[int], object]]


@dataclass(frozen=True, eq=False)
class Written:
    """Annotates a field that is a number in the rules, and a value of this type in JSON."""

    json_type: object = str


SEAT = Written()
Seat = Annotated[int, SEAT]
SEAT_WRITER: Writers = {SEAT: SEATS.__getitem__}


def declared_in(module: ModuleType) -> tuple[type[NamedTuple], ...]:
    return tuple(each for each in vars(module).values() if hasattr(each, "_fields"))


@cache
def type_of(kind: type[NamedTuple]) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "-", kind.__name__).lower()


@cache
def _written_fields(kind: type[NamedTuple]) -> dict[str, Written]:
    hints = get_type_hints(kind, include_extras=True)
    return {name: hint.__metadata__[0] for name, hint in hints.items() if hasattr(hint, "__metadata__")}


def data_type(kind: type[NamedTuple]) -> type:
    """The type of what `as_data` makes of this kind of effect."""
    fields = get_type_hints(kind) | {name: written.json_type for name, written in _written_fields(kind).items()}
    tag: Any = Literal
    typed_dict: Any = TypedDict  # a type checker cannot follow a type that is made at run time
    made: type = typed_dict(kind.__name__, {"type": tag[type_of(kind)], **fields, "seen_by": NotRequired[list[str]]})
    return made


def as_data(effect: NamedTuple, writers: Writers = SEAT_WRITER) -> Effect:
    data = {"type": type_of(type(effect)), **effect._asdict()}
    for name, written in _written_fields(type(effect)).items():
        data[name] = writers[written](data[name])
    return data


def visible(effects: Iterable[Effect], seats: frozenset[str]) -> list[Effect]:
    return [effect for effect in effects if "seen_by" not in effect or not seats.isdisjoint(effect["seen_by"])]


def told(game: str, effect: Effect) -> Message:
    args = {name: " ".join(value) if isinstance(value, list) else value for name, value in effect.items()}
    return Message(f"{game}-{effect['type']}", **args)
