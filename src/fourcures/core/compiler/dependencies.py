"""What a function's machine code is made from: its instructions, and every constant and function that they name."""

import dis
import hashlib
from collections.abc import Callable
from enum import Enum, EnumType
from functools import cache
from inspect import getclosurevars, isclass, isfunction, ismodule, isroutine
from typing import Any

import numba

from fourcures.core.compilable import ROUTINES, RULES, TABLES
from fourcures.core.compiler.records import layout

Function = Callable[..., Any]
NUMBERS = {int: numba.int64, float: numba.float64, None: numba.none}


@cache
def callees(function: Function) -> tuple[Function, ...]:
    """The rules, tables and routines that a function calls, at any depth, each after those that it calls."""
    found: dict[Function, None] = {}
    for value in _outside_values(function):
        if isfunction(value) and (value in RULES or value in ROUTINES or value in TABLES):
            found |= dict.fromkeys((*callees(value), value))
    return tuple(found)


def signature_of(routine: Function) -> Any:
    kinds = [NUMBERS.get(kind) or numba.from_dtype(layout(kind)) for kind in routine.__annotations__.values()]
    return kinds[-1](*kinds[:-1])


def name_of(named: Any) -> str:
    return f"{named.__module__}.{named.__qualname__}"


@cache
def fingerprint(function: Function) -> str:
    """Changes whenever the function's machine code would. Comments, line numbers and other functions do not count."""
    code = function.__code__
    instructions = [(step.opname, step.argval) for step in dis.get_instructions(code)]
    values = [*_outside_values(function), *(function.__defaults__ or ())]
    parts = name_of(function), code.co_varnames, instructions, list(map(_described, values))
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def _outside_values(function: Function) -> list[object]:
    """The globals and closure variables that it reads. For `module.name` or `Enum.MEMBER`, that is the attribute."""
    known = function.__globals__ | dict(getclosurevars(function).nonlocals)
    values: list[object] = []
    owner = None
    for step in dis.get_instructions(function):
        if step.opname in ("LOAD_GLOBAL", "LOAD_DEREF") and step.argval in known:
            values.append(owner := known[step.argval])
        elif step.opname in ("LOAD_ATTR", "LOAD_METHOD") and (ismodule(owner) or isinstance(owner, EnumType)):
            values[-1] = owner = getattr(owner, step.argval)
        elif step.opname != "EXTENDED_ARG":
            owner = None
    return values


def _described(value: Any) -> object:
    if isinstance(value, tuple):
        return _described(type(value)), list(map(_described, value))
    if value is None or isinstance(value, int | float | str | Enum):
        return repr(value)
    if isclass(value):
        return name_of(value), getattr(value, "_fields", ()), list(value) if isinstance(value, EnumType) else ()
    if not isroutine(value):
        raise TypeError(f"compiled code cannot read {value!r}")
    if value in ROUTINES:
        return name_of(value), str(signature_of(value))  # it is called by name, so its body is not in the caller
    if value in TABLES:
        return TABLES[value]
    return fingerprint(value) if value in RULES else name_of(value)
