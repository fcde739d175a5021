"""Flat records as NumPy arrays, which is how compiled code takes them."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fourcures.core.compilable import Flat, declared

CACHE_LINE = 64
HUGE_PAGE = 2**21


def layout(kind: type[Flat]) -> np.dtype[np.void]:
    key: Any = kind  # mypy takes the class of unhashable records for unhashable itself
    return _layout(key)


@cache
def _layout(kind: type[Flat]) -> np.dtype[np.void]:
    columns = [
        (name, each["holds"] if isinstance(each["holds"], str) else layout(each["holds"]), each["shape"])
        for name, each in declared(kind).items()
    ]
    return np.dtype(columns, align=True)


def pool(*records: Flat) -> NDArray[np.void]:
    """The records as one array. Compiled code takes these, since a lone record is slow to pass."""
    return np.array([_values(record) for record in records], dtype=layout(type(records[0])))


def _values(value: Any) -> Any:
    if isinstance(value, Flat):
        return tuple(_values(getattr(value, name)) for name in declared(type(value)))
    return [_values(each) for each in value] if isinstance(value, list) and isinstance(value[0], Flat) else value


def blank(kind: type[Flat], number: int = 1) -> NDArray[np.void]:
    """A pool of records that hold only zeros. It starts on a cache line, so that rows of floats straddle none.

    A large one starts on a huge page, which NumPy asks the system for, and in which the processor finds rows faster.
    """
    size = layout(kind).itemsize * number
    boundary = HUGE_PAGE if size > HUGE_PAGE // 2 else CACHE_LINE
    memory = np.zeros(size + 2 * boundary, dtype=np.uint8)
    first = -memory.ctypes.data % boundary
    return memory[first : first + size].view(layout(kind))
