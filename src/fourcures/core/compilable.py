"""The vocabulary of rules that run both as plain Python and compiled.

Such rules are annotated functions, without recursion, over one flat state. Nothing here imports Numba:
`compiler` does, and there `only`, `check`, `tell` and `reveal` lose their bookkeeping and cost nothing.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from operator import attrgetter
from typing import Any, NamedTuple, Self, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])

RULES: set[Callable[..., Any]] = set()
ROUTINES: set[Callable[..., Any]] = set()
TABLES: dict[Callable[..., Any], tuple[int, ...]] = {}


def rule(function: Function) -> Function:
    """Lists a function as one that compiled code may call."""
    RULES.add(function)
    return function


def routine(function: Function) -> Function:
    """Like `rule`, but compiled once and called, where a rule is copied into each caller.

    It takes flat records, ints and floats, and returns an int, a float or None.
    """
    ROUTINES.add(function)
    return function


def table(values: Iterable[int]) -> Callable[[int], int]:
    """A rule that looks a constant up. Indexing a tuple would compile to a jump that the processor mispredicts."""
    fixed = tuple(values)

    def look_up(index: int) -> int:
        return fixed[index]

    TABLES[look_up] = fixed
    return look_up


def byte(*shape: int, start: int = 0) -> Any:
    """Declares a field, or a table of them, that holds -128 to 127."""
    return _declare("i1", shape, start)


def word(*shape: int) -> Any:
    """Declares a field, or a table of them, that holds up to 63 bits."""
    return _declare("i8", shape, 0)


def index(*shape: int) -> Any:
    """Declares a field, or a table of them, that holds 0 to 2^32 - 1. Indexing by it needs no check of its sign."""
    return _declare("u4", shape, 0)


def real(*shape: int) -> Any:
    """Declares a field, or a table of them, that holds a float of 32 bits."""
    return _declare("f4", shape, 0)


def part(kind: type["Flat"]) -> Any:
    """Declares a field that holds another flat record."""
    return field(default_factory=kind, metadata={"holds": kind, "shape": ()})


def parts(kind: type["Flat"], number: int) -> Any:
    """Declares a table of flat records."""
    return field(default_factory=lambda: [kind() for _ in range(number)], metadata={"holds": kind, "shape": (number,)})


def _declare(holds: str, shape: tuple[int, ...], start: int) -> Any:
    def filled(shape: tuple[int, ...]) -> Any:
        if len(shape) > 1:
            return [filled(shape[1:]) for _ in range(shape[0])]
        return [start] * shape[0] if shape else start

    return field(default_factory=lambda: filled(shape), metadata={"holds": holds, "shape": shape})


@dataclass(slots=True)
class Flat:
    """Ints and lists of them when plain; a NumPy structured record when compiled."""

    def copy(self) -> Self:
        twin: Self = _copier(type(self))(self)
        return twin


Record = TypeVar("Record", bound=Flat)


def declared(kind: type[Flat]) -> dict[str, Mapping[str, Any]]:
    """The fields that a flat record has in both forms, each with what it `holds` and its `shape`."""
    return {name: each.metadata for name, each in kind.__dataclass_fields__.items() if each.metadata}


def assign(target: Record, source: Record) -> None:
    """Makes one record a copy of another."""
    twin = source.copy()
    for name in declared(type(source)):
        setattr(target, name, getattr(twin, name))


_COPIERS: dict[type[Flat], Callable[[Any], Any]] = {}


def _copier(kind: type[Flat]) -> Callable[[Any], Any]:
    """Every move copies a state, so which of its fields are more than an int is worked out once."""
    if kind not in _COPIERS:
        fields = list(declared(kind).values())
        values_of = attrgetter(*declared(kind))
        grids = [n for n, each in enumerate(fields) if len(each["shape"]) == 2]
        others = [n for n, each in enumerate(fields) if len(each["shape"]) == 1 or not isinstance(each["holds"], str)]

        def copy(record: Flat) -> Flat:
            values = list(values_of(record))
            for n in grids:
                values[n] = [row.copy() for row in values[n]]
            for n in others:
                values[n] = values[n].copy()
            return kind(*values)

        _COPIERS[kind] = copy
    return _COPIERS[kind]


@dataclass(slots=True)
class Narrated(Flat):
    """A state that, when plain, also keeps what has happened and why it last said no. A copy has none of this."""

    effects: list[NamedTuple] = field(default_factory=list, compare=False, kw_only=True)
    why: IntEnum | None = field(default=None, compare=False, kw_only=True)
    dealer: Callable[[Any, Any, int], None] | None = field(default=None, compare=False, kw_only=True)
    """Hears each `reveal`, and may first put chosen cards where they will be found."""


def only(s: Narrated, options: int, allowed: int, why: IntEnum) -> int:
    """Narrows a set, and notes why if that empties it.

    So one rule both lists moves (pass it every option) and explains a refusal (pass it one).
    """
    if options and not options & allowed:
        s.why = why
    return options & allowed


def check(s: Narrated, holds: bool, why: IntEnum) -> bool:
    """Passes a condition on, and notes why if it fails."""
    if not holds:
        s.why = why
    return holds


def tell(s: Narrated, effect: NamedTuple) -> None:
    s.effects.append(effect)


def reveal(s: Narrated, draw: IntEnum, number: int) -> None:
    """Comes just before the rules look at face-down cards."""
    if s.dealer:
        s.dealer(s, draw, number)
