"""Moves the weights: AdamW for the rows of features, Muon for the three dense matrices."""

from dataclasses import dataclass

import numpy as np

from fourcures.bots.classic.expert.network.nodes import LANES, LAYERS, OUTPUT, WEIGHTS
from fourcures.bots.classic.expert.weights import Weights

DENSE = [layer for layer in LAYERS if layer.inputs]
DECAY = 0.1
WARM_UP_STEPS = 300
MUON_RATE = 0.5  # beside Adam's
NEWTON_SCHULZ = (3.4445, -4.775, 2.0315)  # the coefficients that Muon's authors give


def random_weights(seed: int) -> Weights:
    spread = np.full(WEIGHTS, 0.03)
    spread[OUTPUT : OUTPUT + LANES] = 0.2
    for layer in DENSE:
        spread[layer.dense] = 2 / layer.inputs**0.5
    return np.random.default_rng(seed).uniform(-spread, spread).astype(np.float32)


def nearly_orthogonal(matrix: Weights) -> Weights:
    a, b, c = NEWTON_SCHULZ
    matrix = matrix / np.float32(np.linalg.norm(matrix) + 1e-10)
    for _ in range(5):
        # Not `@`: the linear algebra library's own threads would spin on the cores that play the games.
        square = np.einsum("ki,kj->ij", matrix, matrix)
        matrix = a * matrix + np.einsum("ik,kj->ij", matrix, b * square + c * np.einsum("ik,kj->ij", square, square))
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
        return cls(weights.copy(), weights.copy(), np.zeros_like(weights), np.zeros_like(weights), 0)

    def step(self, gradient: Weights, rate: float, averaging: float) -> None:
        self.steps += 1
        rate *= min(1.0, self.steps / WARM_UP_STEPS)
        self.momentum += 0.1 * (gradient - self.momentum)
        self.squares += 0.001 * (gradient * gradient - self.squares)
        change = self.momentum / (np.sqrt(self.squares / (1 - 0.999**self.steps)) + 1e-5)
        for layer in DENSE:
            ahead = (gradient[layer.dense] + 9 * self.momentum[layer.dense]).reshape(layer.inputs, layer.width)
            change[layer.dense] = MUON_RATE * layer.inputs**0.5 * nearly_orthogonal(ahead).ravel()
        self.weights -= rate * (change + DECAY * self.weights)
        self.average += averaging * (self.weights - self.average)
        self.momentum[np.abs(self.momentum) < 1e-20] = 0  # subnormal floats are slow
