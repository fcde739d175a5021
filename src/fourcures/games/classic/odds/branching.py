"""Following every way that chance can go where that is affordable, and a seeded sample of them where it is not."""

from collections.abc import Sequence
from math import ceil

from fourcures.core.chance import BOT_STREAM, Generator, pick, started

SAMPLES = 1000
"""For a whole certainty, so that an estimate's standard error is at most 1.6 points."""


def samples_for(trees: Sequence[tuple[float, int]], affordable: float) -> list[int]:
    """A tree is its chance and its number of ways. Gives each how many to sample, or 0 to follow them all."""
    samples = [0] * len(trees)
    for place in sorted(range(len(trees)), key=lambda place: trees[place][1] / trees[place][0]):
        chance, ways = trees[place]
        affordable -= ways
        if affordable < 0 and ways > chance * SAMPLES + 1:
            samples[place] = ceil(chance * SAMPLES)
    return samples


def sampler() -> Generator:
    return started(0, BOT_STREAM)


def pick_by_weight(g: Generator, weights: Sequence[int]) -> int:
    left, place = pick(g, sum(weights)), 0
    while left >= weights[place]:
        left, place = left - weights[place], place + 1
    return place
