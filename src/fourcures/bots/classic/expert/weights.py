"""The network's weights on disk, and a workspace that is ready to use them."""

from dataclasses import astuple
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fourcures.bots.classic.expert.network.facts import drives_from
from fourcures.bots.classic.expert.network.nodes import WEIGHTS
from fourcures.bots.classic.expert.search.workspace import Effort, Workspace
from fourcures.core.bits import under
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.games.classic.rules.board import CITIES, MOST_PLAYERS

SHIPPED = Path(__file__).with_name("weights.npy")
STORED = np.float16

Weights = NDArray[np.float32]


def load(path: Path) -> Weights:
    try:
        stored = np.lib.format.open_memmap(path, mode="r")  # type: ignore[no-untyped-call]
    except OSError as error:
        raise Refusal(Message("file-unreadable", path=str(path), reason=str(error.strerror))) from None
    except ValueError:
        raise Refusal(Message("not-weights", path=str(path))) from None
    if stored.shape != (WEIGHTS,) or stored.dtype.kind != "f" or not np.isfinite(stored).all():
        raise Refusal(Message("not-weights", path=str(path)))
    weights: Weights = np.array(stored, dtype=np.float32)
    return weights


@cache
def distances() -> list[list[int]]:
    return [drives_from(city) for city in range(CITIES)]


def plain_workspace(weights: Weights, effort: Effort) -> Workspace:
    """For the search as plain Python."""
    w = Workspace(effort=effort)
    w.net.weights, w.facts.distance = weights.tolist(), distances()
    return w


def new_workspace(weights: Weights, effort: Effort) -> Any:
    """A pool of one `Workspace`, which plays every seat."""
    from fourcures.core.compiler import blank

    workspaces = blank(Workspace)
    workspaces["net"]["weights"] = weights
    workspaces["facts"]["distance"] = distances()
    workspaces["effort"] = astuple(effort)
    workspaces["seats"] = under(MOST_PLAYERS)
    return workspaces
