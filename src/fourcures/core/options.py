"""A game's options. One model checks a record's, and gives the command line its flags and the page its form."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from fourcures.core.errors import Refusal
from fourcures.core.messages import Message, quoted
from fourcures.core.moves import SEAT_NAMES, SEATS
from fourcures.core.names import Names, words_of
from fourcures.core.schema import Form

RANDOM = "random"
FEWEST_PLAYERS = 2


@dataclass(frozen=True, eq=False)
class Option:
    """Annotates a field of an options model. `help` is for the command line."""

    help: str

    def read(self, value: object) -> object:
        raise NotImplementedError

    def describe(self) -> dict[str, Any]:
        """JSON data, with at least `kind` and `choices`."""
        raise NotImplementedError

    def __get_pydantic_core_schema__(self, _source: object, _handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(self.read)


@dataclass(frozen=True, eq=False)
class OneOf(Option):
    choices: Sequence[str | int]

    def read(self, value: object) -> object:
        typed = int(value) if isinstance(value, float) and value.is_integer() else value
        for choice in self.choices:
            if quoted(typed).strip().casefold() == str(choice).casefold():
                return choice
        raise Refusal(Message("not-a-choice", typed=quoted(value), choices=", ".join(map(str, self.choices))))

    def describe(self) -> dict[str, Any]:
        return {"kind": "one-of", "choices": list(self.choices)}


@dataclass(frozen=True, eq=False)
class ASeat(Option):
    def read(self, value: object) -> object:
        return SEAT_NAMES.read(value)

    def describe(self) -> dict[str, Any]:
        return {"kind": "seat", "choices": list(SEATS)}


@dataclass(frozen=True, eq=False)
class OneEach(Option):
    """`random`, or a list with a different choice for each seat, any of which may be `random` too.

    `narrowed` says which choices another option leaves: `{"edition": {"2008": [...]}}`.
    """

    names: Names
    narrowed: Mapping[str, Mapping[str, Sequence[str]]] = field(default_factory=dict)

    def read(self, value: object) -> object:
        listed = value.split(",") if isinstance(value, str) else value
        if not isinstance(listed, list | tuple):
            raise Refusal(Message("wrong-type", expected="list"))
        if len(listed) > len(SEATS):
            raise Refusal(Message("player-count", count=len(listed)))
        chosen = [RANDOM if words_of(quoted(each)) == (RANDOM,) else self.names.read(each) for each in listed]
        if chosen == [RANDOM]:
            return RANDOM
        if len(chosen) < FEWEST_PLAYERS:
            raise Refusal(Message("player-count", count=len(chosen)))
        for each in chosen:
            if each != RANDOM and chosen.count(each) > 1:
                raise Refusal(Message("named-twice", name=each))
        return chosen

    def describe(self) -> dict[str, Any]:
        return {"kind": "one-each", "choices": list(self.names.ids), "narrowed": self.narrowed}


class Options(Form):
    """The options of every game. A game's own model adds to them."""

    players: Annotated[int, OneOf("How many play.", (2, 3, 4))] = FEWEST_PLAYERS

    @classmethod
    @cache
    def kinds(cls) -> dict[str, Option]:
        return {name: each.metadata[0] for name, each in cls.model_fields.items()}

    @classmethod
    def describe(cls) -> list[dict[str, Any]]:
        return [
            {"name": name, "default": cls.model_fields[name].default, **option.describe()}
            for name, option in cls.kinds().items()
        ]

    def given(self, name: str) -> bool:
        return name in self.model_fields_set
