"""Turns rules into machine code. This is the only package that imports Numba, so import it late."""

import dis
import hashlib
import inspect
import os
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numba
import platformdirs
from llvmlite.binding import add_symbol  # type: ignore[import-untyped]
from numba.core.compiler_lock import global_compiler_lock
from numba.core.typing.templates import infer_global
from numba.extending import register_jitable

from fourcures.core.compilable import ROUTINES, RULES, TABLES
from fourcures.core.compiler import lanes as lanes
from fourcures.core.compiler.primitives import INLINED, LEAN, replace_table
from fourcures.core.compiler.records import blank, layout, pool

__all__ = ["blank", "compiled", "layout", "pool"]

Function = Callable[..., Any]
CORE = Path(__file__).parent.parent
VOCABULARY = [CORE / name for name in ("bits.py", "chance.py", "compilable.py", "lanes.py", "compiler")]
NUMBERS = {int: numba.int64, float: numba.float64, None: numba.none}


def compiled(entry: Function, progress: Callable[[float], None] = lambda _: None) -> Function:
    """The compiled form of an entry point. Its first call compiles it, or loads it from the cache.

    The routines that it needs are compiled now, and `progress` hears what share of their code is done.
    """
    needed = _needs(entry)
    with global_compiler_lock:
        for done, function in enumerate(needed):
            _make_callable(function)
            if function in ROUTINES:
                progress(done / len(needed))
        dispatcher: Function = numba.njit(cache=_use_cache(entry), nogil=True, **LEAN)(entry)
    return dispatcher


@cache
def _needs(function: Function) -> tuple[Function, ...]:
    """The rules, tables and routines that a function calls, at any depth, each after those that it calls."""
    found: dict[Function, None] = {}
    names = (step.argval for step in dis.get_instructions(function) if step.opname == "LOAD_GLOBAL")
    for named in map(function.__globals__.get, names):
        if inspect.isfunction(named) and (named in RULES or named in ROUTINES or named in TABLES):
            found |= dict.fromkeys((*_needs(named), named))
    return tuple(found)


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
    kinds = [NUMBERS.get(kind) or numba.from_dtype(layout(kind)) for kind in routine.__annotations__.values()]
    signature = kinds[-1](*kinds[:-1])
    code = numba.cfunc(signature, cache=_use_cache(routine), **LEAN)(routine)
    name = f"{routine.__module__}.{routine.__name__}"
    add_symbol(name, code.address)
    infer_global(routine, numba.types.ExternalFunction(name, signature))  # type: ignore[no-untyped-call]
    return code


def _use_cache(function: Function) -> bool:
    """Numba watches only a function's own file, so its cache is a folder named after all the sources that it needs."""
    folders = {Path(inspect.getfile(each)).parent for each in (function, *_needs(function))} - {CORE}
    digest = hashlib.sha256(b"".join(map(_digest, [*VOCABULARY, *sorted(folders)])))
    digest.update(os.environ.get("NUMBA_BOUNDSCHECK", "").encode())
    folder = platformdirs.user_cache_path("fourcures", appauthor=False) / digest.hexdigest()[:16]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return False
    numba.config.CACHE_DIR = str(folder)  # type: ignore[attr-defined]
    return True


@cache
def _digest(place: Path) -> bytes:
    sources = sorted(path for path in place.iterdir() if path.suffix in (".py", ".json")) if place.is_dir() else [place]
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).digest()
