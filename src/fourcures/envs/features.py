"""Observations: named arrays of small whole numbers, laid end to end."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from fourcures.core.game import Game
from fourcures.core.moves import FOUR_SEATS
from fourcures.core.protocol import GameData, Json

Numbers = NDArray[np.signedinteger[Any]]


class Feature(NamedTuple):
    values: Any
    """A number, or lists of them. The shape is the same in every state."""
    most: int = 1


Features = dict[str, Feature]


class Choice(NamedTuple):
    """One step of an agent."""

    observation: Numbers
    mask: Numbers
    action: int


@dataclass(frozen=True)
class Encoding:
    """What the environment of seats must know of a game."""

    words: Sequence[str]
    """All that can follow the seat in a move. Repeats are ignored."""
    observe: Callable[[Game, str], Features]
    """What that seat may know."""
    can_observe: Callable[[Game], bool] = bool
    seats: Sequence[str] = FOUR_SEATS
    """All that an observation has room for."""


def marked(names: Iterable[object], members: Container[object]) -> list[bool]:
    return [name in members for name in names]


def one_hot(names: Iterable[object], member: object) -> list[bool]:
    return marked(names, [member])


def counted(names: Iterable[str], items: Sequence[str]) -> list[int]:
    return [items.count(name) for name in names]


def looked_up(names: Iterable[str], numbers: Mapping[str, int]) -> list[int]:
    return [numbers.get(name, 0) for name in names]


def padded(items: Sequence[Json], length: int, blank: Json) -> list[Json]:
    return [*items, *[blank] * (length - len(items))]


def seated(view: GameData, nobody: Json) -> list[Json]:
    """One player for each of four seats."""
    return padded(view["players"], len(FOUR_SEATS), nobody)


class Layout:
    """Where each feature lies in an observation."""

    def __init__(self, features: Features, dtype: type[np.signedinteger[Any]]) -> None:
        self.shapes = {name: np.shape(each.values) for name, each in features.items()}
        self._sizes = [int(np.prod(shape)) for shape in self.shapes.values()]
        self._most = np.repeat([each.most for each in features.values()], self._sizes)
        self._dtype = dtype

    def space(self) -> Box[Any]:
        return Box(0, self._most, dtype=self._dtype)

    def holds(self, features: Features) -> bool:
        same_shapes = all(np.shape(features[name].values) == shape for name, shape in self.shapes.items())
        return same_shapes and self.space().contains(self.pack(features))

    def pack(self, features: Features) -> Numbers:
        return np.concatenate([np.ravel(each.values) for each in features.values()], dtype=self._dtype)

    def unpack(self, observation: Numbers) -> dict[str, Numbers]:
        """The features by name, of one observation or of a batch."""
        parts = np.split(observation, np.cumsum(self._sizes)[:-1], axis=-1)
        shaped = zip(self.shapes.items(), parts, strict=True)
        return {name: part.reshape((*observation.shape[:-1], *shape)) for (name, shape), part in shaped}
