"""The network's weights on disk, and a workspace that is ready to use them.

A file is one NumPy record with a field for each of the network's tables, so it names its own features.
"""

import json
from dataclasses import astuple
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fourcures.bots.classic.expert.network.facts import LINKS_PER_FLIGHT, drives_from
from fourcures.bots.classic.expert.network.layout import LANES, TABLES, WEIGHTS
from fourcures.bots.classic.expert.search.workspace import Effort, Workspace
from fourcures.core.bits import under
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.games.classic.rules.board import CITIES, MOST_PLAYERS

SHIPPED = Path(__file__).with_name("weights.npy")
FORMAT_1 = Path(__file__).with_name("weights-format-1.json")
STORED = np.float16

Weights = NDArray[np.float32]


def by_name(weights: Weights, precision: type[np.floating[Any]] = STORED) -> NDArray[np.void]:
    return weights.astype(precision).view([(table.name, precision, table.shape) for table in TABLES])


def matched(stored: NDArray[Any]) -> Weights:
    """A feature or a case that the stored weights lack gets zeros. Raises `ValueError` if they are not weights."""
    named = stored if stored.dtype.names else _named_as_in_format_1(stored)
    known = [table for table in TABLES if table.name in (named.dtype.names or ())]
    if named.shape != (1,) or TABLES[-1] not in known:
        raise ValueError("no output")
    weights = np.zeros(WEIGHTS, np.float32)
    for table in known:
        rows = named[table.name][0]
        if rows.dtype.kind != "f" or not np.isfinite(rows).all():
            raise ValueError(table.name)
        common = tuple(slice(min(sizes)) for sizes in zip(rows.shape, table.shape, strict=True))
        weights[table.span].reshape(table.shape)[common] = rows[common]
    return weights


def _named_as_in_format_1(flat: NDArray[Any]) -> NDArray[np.void]:
    """That format is a flat array. It begins with the context's rows for each kind of leaf, one kind after another."""
    tables = np.dtype([(name, flat.dtype, tuple(shape)) for name, shape in json.loads(FORMAT_1.read_bytes()).items()])
    if flat.ndim != 1 or flat.dtype.kind != "f" or flat.nbytes != tables.itemsize:
        raise ValueError("not format 1")
    context = sum(tables[name].itemsize for name in tables.names or () if name.startswith("context.")) // flat.itemsize
    side_by_side = flat[:context].reshape(4, -1, LANES).transpose(1, 0, 2)
    named: NDArray[np.void] = np.concatenate([side_by_side.ravel(), flat[context:]], dtype=flat.dtype).view(tables)
    return named


def load(path: Path) -> Weights:
    try:
        return matched(np.lib.format.open_memmap(path, mode="r"))  # type: ignore[no-untyped-call]
    except OSError as error:
        raise Refusal(Message("file-unreadable", path=str(path), reason=str(error.strerror))) from None
    except ValueError:
        raise Refusal(Message("not-weights", path=str(path))) from None


@cache
def distances() -> list[list[int]]:
    return [drives_from(city) for city in range(CITIES)]


@cache
def flights() -> list[list[int]]:
    return [[-(-drives // LINKS_PER_FLIGHT) for drives in row] for row in distances()]


def fill_in_the_map(facts: Any) -> None:
    """For a pool of `Facts`."""
    facts["distance"], facts["flights"] = distances(), flights()


def plain_workspace(weights: Weights, effort: Effort) -> Workspace:
    """For the search as plain Python."""
    w = Workspace(effort=effort)
    w.net.weights, w.facts.distance, w.facts.flights = weights.tolist(), distances(), flights()
    return w


def new_workspace(weights: Weights, effort: Effort) -> Any:
    """A pool of one `Workspace`, which plays every seat."""
    from fourcures.core.compiler import blank

    workspaces = blank(Workspace)
    workspaces["net"]["weights"] = weights
    fill_in_the_map(workspaces["facts"])
    workspaces["effort"] = astuple(effort)
    workspaces["seats"] = under(MOST_PLAYERS)
    return workspaces
