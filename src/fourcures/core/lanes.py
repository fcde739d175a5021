"""Rows of numbers that compiled code handles in vector registers. They add and multiply with `+` and `*`.

These plain forms say what each operation means; `compiler.lanes` gives the instructions. Left to itself, the compiler
keeps a running sum of rows in memory, since it cannot tell that the sum and the rows never overlap.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from fourcures.core.bits import set_of

Lanes = NDArray[Any]
Row = list[Any] | NDArray[Any]


def read(values: Row, at: int, size: int) -> Lanes:
    """The size must be a constant."""
    return np.array(values[at : at + size])


def rarely(holds: object) -> bool:
    """Tells the compiler to keep the code that depends on this out of a sum's way."""
    return bool(holds)


def width(lanes: Lanes) -> int:
    return len(lanes)


def read_like(values: Row, at: int, like: Lanes) -> Lanes:
    """As many as another row has."""
    return read(values, at, len(like))


def write(values: Row, at: int, lanes: Lanes) -> None:
    values[at : at + len(lanes)] = lanes.tolist()


def smaller(lanes: Lanes, other: Lanes | float) -> Lanes:
    return np.where(lanes < other, lanes, other)


def larger(lanes: Lanes, other: Lanes | float) -> Lanes:
    return np.where(lanes > other, lanes, other)


def above(lanes: Lanes, limit: float) -> int:
    """The set of lanes that hold more than the limit. There can be up to 63."""
    return set_of(np.flatnonzero(lanes > limit).tolist())


def where_above(lanes: Lanes, limit: float, kept: Lanes) -> Lanes:
    """`kept` in the lanes that hold more than the limit, and zero in the rest."""
    return np.where(lanes > limit, kept, 0)


def total(lanes: Lanes) -> float:
    return float(lanes.sum())
