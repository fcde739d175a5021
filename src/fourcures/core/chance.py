"""The random generator: sfc32, kept within 63 bits so that plain and compiled code agree.

A seed has many independent streams, so that one use of chance never shifts another.
"""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass

from fourcures.core.bits import bit, count, nth
from fourcures.core.compilable import Flat, rule, word

SEED_BITS = 53  # a fresh seed survives a trip through JavaScript
SEED_LIMIT = 2**63
LOW_32 = 0xFFFFFFFF
WARM_UP_ROUNDS = 15

DEAL_STREAM = 0
SHUFFLE_STREAM = 1
SIMULATION_STREAM = 2
BOT_STREAM = 3
TRAINING_STREAM = 4
TIE_STREAM = 5


@dataclass(slots=True)
class Generator(Flat):
    a: int = word()
    b: int = word()
    c: int = word()
    counter: int = word()


def fresh_seed() -> int:
    return secrets.randbits(SEED_BITS)


@rule
def start(g: Generator, seed: int, stream: int, n: int) -> None:
    """Sets the generator to the nth sequence of one of the seed's streams."""
    g.a = n & LOW_32
    g.b = seed & LOW_32
    g.c = seed >> 32
    g.counter = (stream << 28) + 1
    for _ in range(WARM_UP_ROUNDS):
        next_32_bits(g)


@rule
def next_32_bits(g: Generator) -> int:
    drawn = (g.a + g.b + g.counter) & LOW_32
    g.counter = (g.counter + 1) & LOW_32
    g.a = g.b ^ (g.b >> 9)
    g.b = (g.c + (g.c << 3)) & LOW_32
    g.c = (((g.c << 21) | (g.c >> 11)) + drawn) & LOW_32
    return drawn


@rule
def pick(g: Generator, choices: int) -> int:
    """A number from 0 to choices - 1. The bias, under choices / 2^32, is far below what a run can show."""
    return (next_32_bits(g) * choices) >> 32


@rule
def pick_member(g: Generator, members: int) -> int:
    return nth(members, pick(g, count(members)))


@rule
def pick_members(g: Generator, members: int, number: int) -> int:
    """So many members of a set. Taking all of them uses no chance."""
    picked = members if number >= count(members) else 0
    while count(picked) < min(number, count(members)):
        picked |= bit(pick_member(g, members & ~picked))
    return picked


@rule
def pick_seed(g: Generator) -> int:
    high = next_32_bits(g) >> (64 - SEED_BITS)
    return (high << 32) | next_32_bits(g)


@rule
def shuffle(g: Generator, cards: list[int], first: int, end: int) -> None:
    """Shuffles cards[first:end] in place."""
    for last in range(end - 1, first, -1):
        other = first + pick(g, last - first + 1)
        cards[last], cards[other] = cards[other], cards[last]


def started(seed: int, stream: int, n: int = 0) -> Generator:
    start(g := Generator(), seed, stream, n)
    return g


def shuffled(g: Generator, cards: Iterable[str]) -> list[str]:
    """Sorted first, so that the order in which they came makes no difference."""
    ordered = sorted(cards)
    places = list(range(len(ordered)))
    shuffle(g, places, 0, len(places))
    return [ordered[place] for place in places]
