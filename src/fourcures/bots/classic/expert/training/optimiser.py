"""Moves the weights: AdamW for the rows of features, Muon for the three dense matrices.

The rows of a feature that crosses several facts also move together, along each axis, by the sum of their gradients.
So a rare case, such as a new role, starts from what the other cases have learnt.
"""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from fourcures.bots.classic.expert.network.layout import LANES, MATRICES, OUTPUT, TABLES, WEIGHTS
from fourcures.bots.classic.expert.weights import Weights
from fourcures.core.compiler import compiled
from fourcures.core.lanes import read, write

DECAY = 0.1
WARM_UP_STEPS = 300
MUON_RATE = 0.8  # beside Adam's
TOGETHER_RATE = 0.5
NEWTON_SCHULZ = (3.4445, -4.775, 2.0315)  # the coefficients that Muon's authors give


@cache
def sharing() -> NDArray[np.int64]:
    """Pairs of a place in the weights and a place among the shared sums, each of which begins LANES numbers."""
    pairs, size = [], WEIGHTS
    for table in TABLES:
        places = np.arange(table.span.start, table.span.stop).reshape(table.shape)[..., ::LANES]
        for axis in range(places.ndim - 1) if places.ndim > 2 else ():
            first = places.take([0], axis)
            sums = size + LANES * np.arange(first.size).reshape(first.shape)
            pairs.append(np.stack([places.ravel(), np.broadcast_to(sums, places.shape).ravel()], axis=1))
            size += LANES * first.size
    return np.concatenate(pairs, dtype=np.int64)


def moments_size() -> int:
    return int(sharing()[:, 1].max()) + LANES


def random_weights(seed: int) -> Weights:
    spread = np.full(WEIGHTS, 0.03)
    spread[OUTPUT : OUTPUT + LANES] = 0.2
    for matrix in MATRICES:
        spread[matrix.span] = 2 / matrix.shape[0] ** 0.5
    return np.random.default_rng(seed).uniform(-spread, spread).astype(np.float32)


def multiply(left: Weights, right: Weights, product: Weights) -> None:
    """NumPy's own would start threads, which spin on the cores that play the games."""
    for row in range(len(left)):
        for column in range(0, right.shape[1], LANES):
            sums = read(right[0], column, LANES) * 0
            for n in range(len(right)):
                sums = sums + read(right[n], column, LANES) * left[row, n]
            write(product[row], column, sums)


def adam(
    values: Weights, momentum: Weights, squares: Weights, pairs: NDArray[np.int64], bias: float, together: float
) -> None:
    """Turns the gradient in `values` into the change. Past the weights it has room for the shared sums."""
    for n in range(WEIGHTS, len(values)):
        values[n] = 0
    for n in range(len(pairs)):
        write(values, pairs[n, 1], read(values, pairs[n, 1], LANES) + read(values, pairs[n, 0], LANES))
    scale, tiny = np.float32(1 / math.sqrt(bias)), np.float32(1e-15)
    for n in range(len(values)):
        mean = momentum[n] + np.float32(0.1) * (values[n] - momentum[n])
        momentum[n] = mean if abs(mean) > tiny else 0  # subnormal floats are slow
        squares[n] += np.float32(0.001) * (values[n] * values[n] + tiny - squares[n])
        values[n] = mean / (math.sqrt(squares[n]) * scale + np.float32(1e-5))
    for n in range(len(pairs)):
        write(values, pairs[n, 0], read(values, pairs[n, 0], LANES) + read(values, pairs[n, 1], LANES) * together)


def descend(weights: Weights, average: Weights, change: Weights, rate: float, averaging: float) -> None:
    for n in range(WEIGHTS):
        weights[n] -= np.float32(rate) * (change[n] + np.float32(DECAY) * weights[n])
        average[n] += np.float32(averaging) * (weights[n] - average[n])


_compiled = cache(compiled)


def _product(left: Weights, right: Weights) -> Weights:
    product = np.empty((len(left), right.shape[1]), np.float32)
    _compiled(multiply)(np.ascontiguousarray(left), right, product)
    return product


def nearly_orthogonal(matrix: Weights) -> Weights:
    a, b, c = NEWTON_SCHULZ
    matrix = matrix / np.float32(np.sqrt(np.square(matrix).sum()) + 1e-10)
    for _ in range(5):
        square = _product(matrix.T, matrix)
        matrix = a * matrix + _product(matrix, b * square + c * _product(square, square))
    return matrix


@dataclass
class Optimiser:
    weights: Weights
    average: Weights
    """A running average of the weights. It is what plays, and what is saved."""
    momentum: Weights
    squares: Weights
    steps: int

    @classmethod
    def starting_at(cls, weights: Weights) -> "Optimiser":
        return cls(weights.copy(), weights.copy(), *np.zeros((2, moments_size()), np.float32), steps=0)  # type: ignore[misc]

    def __post_init__(self) -> None:
        self._change = np.zeros_like(self.momentum)

    def step(self, summed_gradient: Weights, examples: int, rate: float, averaging: float) -> None:
        self.steps += 1
        change = self._change
        np.divide(summed_gradient, np.float32(examples), out=change[:WEIGHTS])
        _compiled(adam)(change, self.momentum, self.squares, sharing(), 1 - 0.999**self.steps, TOGETHER_RATE)
        for matrix in MATRICES:
            ahead = (summed_gradient[matrix.span] / np.float32(examples) + 9 * self.momentum[matrix.span]).reshape(
                matrix.shape
            )
            change[matrix.span] = MUON_RATE * matrix.shape[0] ** 0.5 * nearly_orthogonal(ahead).ravel()
        _compiled(descend)(self.weights, self.average, change, rate * min(1.0, self.steps / WARM_UP_STEPS), averaging)
