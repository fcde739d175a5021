"""The two decks as people think of them: piles and layers, top first."""

from itertools import pairwise

from fourcures.core.bits import bit, each
from fourcures.games.classic.rules.state import State

Stacks = list[list[int]]


def spans(bottoms: int, size: int) -> list[range]:
    """The places that each pile takes up in its deck, top pile first and top card first."""
    edges = [*each(bottoms), size]
    return [range(top - 1, bottom - 1, -1) for bottom, top in reversed(list(pairwise(edges)))]


def _stacks(deck: list[int], bottoms: int, size: int) -> Stacks:
    return [deck[bottom:top][::-1] for bottom, top in pairwise((*each(bottoms), size))][::-1]


def piles(s: State) -> Stacks:
    return _stacks(s.player_deck, s.pile_bottoms, s.player_cards)


def layers(s: State) -> Stacks:
    return _stacks(s.infection_deck, s.layer_bottoms, s.infection_cards)


def stack_up(stacks: Stacks, deck: list[int]) -> tuple[int, int]:
    """Fills a deck, and returns its bottoms and its size."""
    bottoms = size = 0
    for stack in filter(None, reversed(stacks)):
        bottoms |= bit(size)
        deck[size : size + len(stack)] = reversed(stack)
        size += len(stack)
    return bottoms, size
