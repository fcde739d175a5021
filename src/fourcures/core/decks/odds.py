"""Exact odds of the two decks that the Pandemic games share, from what the players know.

The player deck is piles, each with its epidemics shuffled in. The infection deck is layers: everyone knows which cards
are in each layer, and not their order. An epidemic takes the bottom card, and puts it on top with all the discards.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import Generic, NamedTuple, TypeVar

Card = TypeVar("Card", bound=Hashable)


class Future(NamedTuple, Generic[Card]):
    """One way for some epidemics to go."""

    chance: Fraction
    struck: tuple[Card, ...]
    """The card that each epidemic took from the bottom."""
    layers: tuple[frozenset[Card], ...]
    """The deck afterwards, from the top."""


class Case(NamedTuple, Generic[Card]):
    """One number of epidemics that may yet come before the infection step."""

    chance: Fraction
    layers: tuple[frozenset[Card], ...]
    discards: frozenset[Card]
    epidemics: int
    cards: int
    """How many the infection step then turns."""


def epidemics_drawn(piles: Iterable[tuple[int, int]], cards: int) -> dict[int, Fraction]:
    """The chance of each possible number of epidemics in the next cards. A pile is its size and its epidemics."""
    chances = {0: Fraction(1)}
    for size, epidemics in piles:
        if not cards:
            break
        taken = min(cards, size)
        cards -= taken
        before, chances = chances, defaultdict(Fraction)
        for number in range(min(taken, epidemics) + 1):
            if ways := comb(epidemics, number) * comb(size - epidemics, taken - number):
                for so_far, chance in before.items():
                    chances[so_far + number] += chance * ways / comb(size, taken)
    return dict(chances)


def futures(layers: Sequence[frozenset[Card]], discards: frozenset[Card], epidemics: int) -> Iterator[Future[Card]]:
    deck = tuple(filter(None, layers))
    if not epidemics:
        yield Future(Fraction(1), (), deck)
    elif not deck:
        yield from futures([discards], frozenset(), epidemics - 1)
    else:
        for card in deck[-1]:
            for later in futures([discards | {card}, *deck[:-1], deck[-1] - {card}], frozenset(), epidemics - 1):
                yield Future(later.chance / len(deck[-1]), (card, *later.struck), later.layers)


def top(layers: Iterable[frozenset[Card]], cards: int) -> Iterator[tuple[frozenset[Card], int]]:
    """The layers that so many cards reach, each with how many of its cards are turned."""
    for layer in layers:
        if number := min(cards, len(layer)):
            yield layer, number
            cards -= number


def chances_turned(
    layers: Sequence[frozenset[Card]], discards: frozenset[Card], epidemics: int, cards: int
) -> dict[Card, Fraction]:
    """The chance that each card is among the first so many turned after those epidemics, if it can be."""
    by_layer = _chances_by_layer(layers, discards, epidemics, cards)
    return {card: chance for alike, chance in by_layer for card in alike}


def _chances_by_layer(
    layers: Sequence[frozenset[Card]], discards: frozenset[Card], epidemics: int, cards: int
) -> Iterator[tuple[frozenset[Card], Fraction]]:
    """The cards of one layer are alike, so one future is enough: its chances are shared evenly within each layer."""
    turned = list(top(next(futures(layers, discards, epidemics)).layers, cards))
    for alike in filter(None, (*layers, discards)):
        shares = [
            Fraction(number * common, len(layer) * len(alike))
            for layer, number in turned
            if (common := len(alike & layer))
        ]
        if shares:
            yield alike, sum(shares[1:], shares[0])


@lru_cache(maxsize=1024)  # every seat's guide asks after every move, and the answer holds for the whole turn
def chances_drawn(cases: tuple[Case[Card], ...]) -> dict[Card, Fraction]:
    """The whole chance that each card is turned in the coming infection step, if it can be."""
    by_layer: dict[frozenset[Card], Fraction] = defaultdict(Fraction)
    for case in cases:
        for alike, chance in _chances_by_layer(case.layers, case.discards, case.epidemics, case.cards):
            by_layer[alike] += case.chance * chance
    drawn: dict[Card, Fraction] = defaultdict(Fraction)
    for alike, chance in by_layer.items():
        for card in alike:
            drawn[card] = drawn[card] + chance if card in drawn else chance
    return drawn
