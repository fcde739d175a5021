"""Decks as a position writes them: stacks of cards, top first, in which some may be left to the seed."""

from collections.abc import Iterable, Sequence

from fourcures.core.chance import Generator, shuffled
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message

THE_REST, ANY_ONE = "...", "?"


def filled(stacks: Sequence[Sequence[str]], unnamed: Iterable[str], g: Generator) -> tuple[list[list[str]], list[str]]:
    """The stacks with the unnamed cards in place of `?` and `...`, and any of those cards that are left over."""
    spare = shuffled(g, unnamed)
    listed = [card for stack in stacks for card in stack]
    if listed.count(THE_REST) > 1:
        raise Refusal(Message("given-twice", typed=THE_REST))
    if listed.count(ANY_ONE) > len(spare):
        raise Refusal(Message("too-many-unknown", number=len(spare)))
    how_many = {ANY_ONE: 1, THE_REST: len(spare) - listed.count(ANY_ONE)}

    def dealt(card: str) -> list[str]:
        return [spare.pop() for _ in range(how_many[card])] if card in how_many else [card]

    whole = [[each for card in stack for each in dealt(card)] for stack in stacks]
    return [stack for stack in whole if stack], spare
