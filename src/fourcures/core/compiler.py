"""Turns rules into machine code. This is the only module that imports Numba, so import it late."""

import hashlib
import inspect
import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numba
import numpy as np
import platformdirs
from numba.core import cgutils
from numba.extending import intrinsic, overload, register_jitable
from numpy.typing import NDArray

from fourcures.core import bits, compilable
from fourcures.core.compilable import RULES, TABLES, Flat, declared

# Rules allocate nothing and never divide by zero, so reference counts and Python's checks can go.
LEAN: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}
INLINED: Any = {**LEAN, "forceinline": True}

_registered: set[Callable[..., Any]] = set()


def compiled(entry: Callable[..., Any]) -> Callable[..., Any]:
    """The compiled form of an entry point. Its first call compiles it, or loads it from the cache."""
    for function in set(RULES) - _registered:
        register_jitable(**INLINED)(function)
        _registered.add(function)
    for function in TABLES.keys() - _registered:
        _replace(function, _indexing(np.array(TABLES[function], dtype=np.int64)))
        _registered.add(function)
    folder = _cache_folder(entry)
    if folder:
        numba.config.CACHE_DIR = str(folder)  # type: ignore[attr-defined]
    dispatcher: Callable[..., Any] = numba.njit(cache=folder is not None, nogil=True, **LEAN)(entry)
    return dispatcher


def _cache_folder(entry: Callable[..., Any]) -> Path | None:
    """Numba watches only the entry point's own file, so the folder is named after all the sources."""
    package = Path(__file__).parent
    folders = {package, *(Path(inspect.getfile(function)).parent for function in (entry, *RULES))}
    sources = sorted(path for folder in folders for path in folder.iterdir() if path.is_file())
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources))
    digest.update(os.environ.get("NUMBA_BOUNDSCHECK", "").encode())
    folder = platformdirs.user_cache_path("fourcures", appauthor=False) / digest.hexdigest()[:16]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return folder


def layout(kind: type[Flat]) -> np.dtype[np.void]:
    columns = [
        (name, each["holds"] if isinstance(each["holds"], str) else layout(each["holds"]), each["shape"])
        for name, each in declared(kind).items()
    ]
    return np.dtype(columns, align=True)


def pool(*records: Flat) -> NDArray[np.void]:
    """The records as one array. Compiled code takes these, since a lone record is slow to pass."""
    return np.array([_values(record) for record in records], dtype=layout(type(records[0])))


def _values(record: Flat) -> tuple[Any, ...]:
    values = (getattr(record, name) for name in declared(type(record)))
    return tuple(_values(value) if isinstance(value, Flat) else value for value in values)


def _instruction(emit: Callable[[Any, Any], Any]) -> Any:
    """A function of one int64 that is a single LLVM instruction."""

    def typed(_context: Any, members: Any) -> Any:
        return numba.int64(numba.int64), lambda _context, builder, _signature, args: emit(builder, args[0])

    return intrinsic(typed)


_population = _instruction(lambda builder, members: builder.ctpop(members))
_trailing_zeros = _instruction(lambda builder, members: builder.cttz(members, cgutils.false_bit))


def _indexing(values: NDArray[np.int64]) -> Callable[[int], Any]:
    return lambda index: values[index]


def _replace(plain: Callable[..., Any], lean: Callable[..., Any]) -> None:
    overload(plain, jit_options=INLINED, strict=False)(lambda *_types: lean)


_replace(bits.count, lambda members: _population(members))
_replace(bits.lowest, lambda members: _trailing_zeros(members))
_replace(compilable.only, lambda s, options, allowed, why: options & allowed)
_replace(compilable.check, lambda s, holds, why: holds)
_replace(compilable.tell, lambda s, effect: None)
