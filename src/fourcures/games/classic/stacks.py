"""The two decks as people think of them: piles and layers, top first."""

from itertools import pairwise

from fourcures.core.bits import each
from fourcures.games.classic.rules.state import State

Stacks = list[list[int]]


def spans(bottoms: int, size: int) -> list[range]:
    """The places that each pile takes up in its deck, top pile first and top card first."""
    edges = [*(bottom for bottom in each(bottoms) if bottom < size), size]
    return [range(top - 1, bottom - 1, -1) for bottom, top in reversed(list(pairwise(edges)))]


def _stacks(deck: list[int], bottoms: int, size: int) -> Stacks:
    return [deck[bottom:top][::-1] for bottom, top in pairwise((*each(bottoms), size))][::-1]


def _pile_bottoms(s: State) -> int:
    """Each card that everyone has seen counts as a pile."""
    return s.pile_bottoms | ((1 << s.known_cards) - 1) << (s.player_cards - s.known_cards)


def pile_spans(s: State) -> list[range]:
    return spans(_pile_bottoms(s), s.player_cards)


def piles(s: State) -> Stacks:
    return _stacks(s.player_deck, _pile_bottoms(s), s.player_cards)


def layers(s: State) -> Stacks:
    return _stacks(s.infection_deck, s.layer_bottoms, s.infection_cards)


def stack_up(stacks: Stacks, deck: list[int]) -> tuple[int, int]:
    """Fills a deck, and returns its bottoms and its size."""
    bottoms = size = 0
    for stack in filter(None, reversed(stacks)):
        bottoms |= 1 << size
        deck[size : size + len(stack)] = reversed(stack)
        size += len(stack)
    return bottoms, size
