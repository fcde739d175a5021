"""A game's options. One model checks a record's, and gives the command line its flags and the page its form."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import combinations
from typing import Annotated, Any, ClassVar, Literal, NotRequired

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema
from typing_extensions import TypedDict

from fourcures.core.errors import BadRecord, Refusal, bad_record
from fourcures.core.messages import Message, MessageData, quoted
from fourcures.core.moves import FOUR_SEATS, SEAT_NAMES, SEATS
from fourcures.core.names import Names, same
from fourcures.core.schema import Form

RANDOM, LATER, NONE, ALL = "random", "later", "none", "all"
USUAL_PLAYERS = (2, 3, 4)
ALSO = {"True": ("yes", "on"), "False": ("no", "off")}


class OptionValues(TypedDict):
    """What an option can be."""

    kind: Literal["one-of", "some-of", "one-each", "seat", "file"]
    choices: list[str | int | bool]
    or_file: NotRequired[bool]
    later: NotRequired[bool]
    narrowed: NotRequired[Mapping[str, Mapping[str, Sequence[str]]]]
    needs: NotRequired[Mapping[str, Mapping[str, str]]]


class OptionData(OptionValues):
    name: str
    default: str | int | bool | list[str] | None


class Chosen(TypedDict):
    option: str
    choice: str | int | bool


class Conflict(TypedDict):
    """Two choices that the rules forbid together."""

    between: list[Chosen]
    reason: MessageData


@dataclass(frozen=True, eq=False)
class Option:
    """Annotates a field of an options model. `help` is for the command line."""

    help: str

    def read(self, value: object) -> object:
        raise NotImplementedError

    def describe(self) -> OptionValues:
        raise NotImplementedError

    def __get_pydantic_core_schema__(self, _source: object, _handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(self.read)


def _spelt_as(typed: str, choice: str) -> bool:
    return typed.strip() == choice if choice.isdecimal() else same(typed, choice)  # "-2" is not 2


@dataclass(frozen=True, eq=False)
class OneOf(Option):
    choices: Sequence[str | int]

    def read(self, value: object) -> object:
        typed = int(value) if isinstance(value, float) and value.is_integer() else value
        for choice in self.choices:
            if any(_spelt_as(quoted(typed), each) for each in (str(choice), *ALSO.get(str(choice), ()))):
                return choice
        raise Refusal(Message("not-a-choice", typed=quoted(value), choices=", ".join(map(str, self.choices))))

    def describe(self) -> OptionValues:
        return {"kind": "one-of", "choices": list(self.choices)}


@dataclass(frozen=True, eq=False)
class SomeOf(Option):
    """A list of any of the choices. As text they are joined by commas or `+`, or the word `none` or `all`."""

    names: Names

    @cached_property
    def _choices(self) -> Names:
        return Names(self.names.kind, self.names.ids, plain=(NONE, ALL))

    def read(self, value: object) -> object:
        listed = self._choices.read_list(value.replace("+", ",").strip() or NONE) if isinstance(value, str) else value
        if not isinstance(listed, list | tuple):
            raise Refusal(Message("wrong-type", expected="list"))
        chosen = set(map(self._choices.read, listed))
        return [each for each in self.names.ids if each in chosen or ALL in chosen]

    def describe(self) -> OptionValues:
        return {"kind": "some-of", "choices": list(self.names.ids)}


@dataclass(frozen=True, eq=False)
class ASeat(Option):
    seats: Sequence[str] = FOUR_SEATS

    def read(self, value: object) -> object:
        return SEAT_NAMES.read(value)

    def describe(self) -> OptionValues:
        return {"kind": "seat", "choices": list(self.seats)}


@dataclass(frozen=True, eq=False)
class OneEach(Option):
    """`random`, or a list with a different choice for each seat, any of which may be `random` too.

    With `later`, a seat can also leave its choice until the cards are dealt. `narrowed` says which choices another
    option leaves: `{"edition": {"2008": [...]}}`. `needs` says what a `SomeOf` option must hold for a choice:
    `{"pilot": {"boxes": "in-the-lab"}}`.
    """

    names: Names
    narrowed: Mapping[str, Mapping[str, Sequence[str]]] = field(default_factory=dict)
    later: bool = False
    players: Sequence[int] = USUAL_PLAYERS
    needs: Mapping[str, Mapping[str, str]] = field(default_factory=dict)

    def left_by(self, others: "Options") -> list[str]:
        """The choices that the other options allow."""
        lists = [by_value.get(str(getattr(others, name)), self.names.ids) for name, by_value in self.narrowed.items()]
        return [
            choice
            for choice in self.names.ids
            if all(choice in each for each in lists)
            and all(needed in getattr(others, name) for name, needed in self.needs.get(choice, {}).items())
        ]

    @cached_property
    def _choices(self) -> Names:
        return Names(self.names.kind, self.names.ids, plain=(RANDOM, LATER) if self.later else (RANDOM,))

    def read(self, value: object) -> object:
        listed = self._choices.read_list(value) if isinstance(value, str) else value
        if not isinstance(listed, list | tuple):
            raise Refusal(Message("wrong-type", expected="list"))
        wrong_count = Message("player-count", count=len(listed), fewest=min(self.players), most=max(self.players))
        if len(listed) > max(self.players):
            raise Refusal(wrong_count)
        chosen = list(map(self._choices.read, listed))
        if chosen in ([RANDOM], [LATER]):
            return chosen[0]
        if len(chosen) not in self.players:
            raise Refusal(wrong_count)
        for each in chosen:
            if each not in (RANDOM, LATER) and chosen.count(each) > 1:
                raise Refusal(Message("named-twice", name=each))
        return chosen

    def describe(self) -> OptionValues:
        return {
            "kind": "one-each",
            "choices": list(self.names.ids),
            "narrowed": self.narrowed,
            "needs": self.needs,
            "later": self.later,
        }


@dataclass(frozen=True, eq=False)
class AFile(Option):
    """JSON data of the player's own. The command line and the page take it from a file, and a record carries it."""

    check: Callable[[object], object]

    def read(self, value: object) -> object:
        return self.check(value)

    def describe(self) -> OptionValues:
        return {"kind": "file", "choices": []}


@dataclass(frozen=True, eq=False)
class OneOfOrAFile(OneOf):
    """One of ours by its name, or the player's own as `AFile` takes it."""

    check: Callable[[object], object]

    def read(self, value: object) -> object:
        return self.check(value) if isinstance(value, dict) else super().read(value)

    def describe(self) -> OptionValues:
        return super().describe() | {"or_file": True}


class Options(Form):
    """The options of every game. A game's own model adds to them."""

    players: Annotated[int, OneOf("How many play.", USUAL_PLAYERS)] = 2
    mixes: ClassVar[Mapping[str, Mapping[str, list[str]]]] = {}
    """Named values for all the `SomeOf` options, for those who do not want to choose."""

    @classmethod
    @cache
    def kinds(cls) -> dict[str, Option]:
        return {name: each.metadata[0] for name, each in cls.model_fields.items()}

    @classmethod
    def describe(cls) -> list[OptionData]:
        return [
            {"name": name, "default": cls.model_fields[name].default, **option.describe()}
            for name, option in cls.kinds().items()
        ]

    @classmethod
    @cache
    def conflicts(cls) -> list[Conflict]:
        """What `check` refuses, so that a form can say so before it is sent."""
        plain = (each for each in cls.describe() if each["kind"] in ("one-of", "some-of"))
        choices = [Chosen(option=each["name"], choice=choice) for each in plain for choice in each["choices"]]
        found: list[Conflict] = []
        for pair in combinations(choices, 2):
            try:
                cls._with(pair).check()
            except BadRecord as refused:
                cause = refused.message.args["cause"]
                assert isinstance(cause, Message)
                found.append({"between": list(pair), "reason": cause.data()})
        return found

    @classmethod
    def _with(cls, choices: Sequence[Chosen]) -> "Options":
        values: dict[str, Any] = {}
        for each in choices:
            name, choice = each["option"], each["choice"]
            values[name] = [*values.get(name, ()), choice] if isinstance(cls.kinds()[name], SomeOf) else choice
        return cls.model_construct(**values)

    def check(self) -> None:
        """Raises `BadRecord`, naming an option, if the rules forbid these together."""

    def given(self, name: str) -> bool:
        return name in self.model_fields_set

    def for_each_seat(self, name: str) -> list[str]:
        """A `OneEach` option as a list. Raises `BadRecord` if its length contradicts `players`."""
        chosen: str | list[str] = getattr(self, name)
        if isinstance(chosen, str):
            return [chosen] * self.players
        if (self.given("players") or len(chosen) == 1) and len(chosen) != self.players:  # solo must be asked for
            why = Message("list-contradicts-players", count=len(chosen), players=self.players)
            raise bad_record(f"options.{name}", why)
        return chosen

    def seat_among(self, name: str, players: int) -> str | None:
        """An `ASeat` option. Raises `BadRecord` if so many players do not have that seat."""
        seat: str | None = getattr(self, name)
        if seat not in (None, *SEATS[:players]):
            raise bad_record(f"options.{name}", Message("no-such-seat", seat=str(seat), players=players))
        return seat

    def check_seats(self, name: str, found: Sequence[str]) -> None:
        """Raises `BadRecord` if `players` or a `OneEach` option contradicts what a position has."""
        chosen = found if getattr(self, name) in (RANDOM, LATER) else getattr(self, name)
        if self.given("players") and self.players != len(found):
            raise contradiction("players", str(len(found)))
        if len(chosen) != len(found) or any(
            one not in (other, RANDOM, LATER) for one, other in zip(chosen, found, strict=True)
        ):
            raise contradiction(name, ", ".join(found))


def contradiction(option: str, found: str) -> Refusal:
    return bad_record(f"options.{option}", Message("contradicts-position", found=found))
