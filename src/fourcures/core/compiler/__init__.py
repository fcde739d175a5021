"""Turns rules into machine code. This is the only package that imports Numba, so import it late."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numba
from llvmlite.binding import add_symbol  # type: ignore[import-untyped]
from numba.core.ccallback import CFunc
from numba.core.compiler_lock import global_compiler_lock
from numba.core.typing.templates import infer_global
from numba.extending import register_jitable

from fourcures.core.compilable import ROUTINES, TABLES
from fourcures.core.compiler import lanes as lanes
from fourcures.core.compiler.dependencies import Function, callees, name_of, signature_of
from fourcures.core.compiler.disk_cache import DiskCache
from fourcures.core.compiler.interrupts import interruptible
from fourcures.core.compiler.primitives import ENTRY, INLINED, LEAN, replace_table
from fourcures.core.compiler.records import blank, layout, pool

__all__ = ["blank", "compiled", "layout", "pool"]


def compiled(entry: Function, progress: Callable[[float], None] = lambda _: None) -> Function:
    """The compiled form of an entry point. Its first call compiles it, or loads it from the cache.

    The routines that it needs are compiled now, and `progress` hears what share of their code is done.
    """
    needed = callees(entry)
    with global_compiler_lock, interruptible():
        for done, function in enumerate(needed):
            _make_callable(function)
            if function in ROUTINES:
                progress(done / len(needed))
        return _dispatcher(entry)


@cache
def _dispatcher(entry: Function) -> Function:
    dispatcher: Any = numba.njit(**ENTRY)(entry)
    dispatcher._cache = DiskCache(entry)
    dispatcher.compile = interruptible()(dispatcher.compile)
    return dispatcher  # type: ignore[no-any-return]


@cache
def _make_callable(function: Function) -> object:
    """Returns whatever must stay alive for that."""
    if function in ROUTINES:
        return _link(function)
    if function in TABLES:
        replace_table(function)
    else:
        register_jitable(**INLINED)(function)
    return None


def _link(routine: Function) -> object:
    """Callers know a routine by name alone. Numba would otherwise optimise its code again inside each of them."""
    signature, name = signature_of(routine), name_of(routine)
    code: Any = CFunc(routine, (signature.args, signature.return_type), locals={}, options=LEAN)
    code._cache = DiskCache(routine)
    code.compile()
    add_symbol(name, code.address)
    infer_global(routine, numba.types.ExternalFunction(name, signature))  # type: ignore[no-untyped-call]
    return code
