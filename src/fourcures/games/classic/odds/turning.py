"""The infection deck through a turn's infections. Only chosen cards are told apart, and the rest are counted."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from fourcures.core.bits import bit, count, each, has, set_of
from fourcures.games.classic.rules.board import PURPLE
from fourcures.games.classic.rules.cards import MUTATION_CARDS
from fourcures.games.classic.rules.challenges.virulent_strain import rate_effect_cards
from fourcures.games.classic.rules.modifiers import rate
from fourcures.games.classic.rules.state import Result, State, Step, is_eradicated
from fourcures.games.classic.rules.turn import night_is_quiet
from fourcures.games.classic.stacks import layers

PLAIN, TRIGGER = -1, -2
"""In place of a card that is only counted: whether it triggers Rate Effect."""


class Layer(NamedTuple):
    named: int
    triggers: int
    plain: int

    @property
    def size(self) -> int:
        return count(self.named) + self.triggers + self.plain

    def draws(self) -> Iterator[tuple[int, int, "Layer"]]:
        """Each card that can come, after the number of such cards, and the layer without it."""
        for card in each(self.named):
            yield 1, card, Layer(self.named & ~bit(card), self.triggers, self.plain)
        if self.triggers:
            yield self.triggers, TRIGGER, Layer(self.named, self.triggers - 1, self.plain)
        if self.plain:
            yield self.plain, PLAIN, Layer(self.named, self.triggers, self.plain - 1)


class Turning(NamedTuple):
    layers: tuple[Layer, ...]
    left: int
    """In this step."""
    second: int
    """The cards of a second step."""
    triggers: int
    added: bool
    """Whether Rate Effect has added its card to this step."""
    mutations: int
    """The cards that draw the bottom one."""

    @property
    def most_cards(self) -> int:
        extra = (bool(self.left) and not self.added) + bool(self.second) if self.triggers else 0
        return self.left + self.second + extra


class Turn(NamedTuple):
    """One way for the next infection card to go."""

    ways: int
    out_of: int
    layer: int
    card: int
    bottom: int
    after: Turning


class Infections(NamedTuple):
    """Those that a state is about to have."""

    layers: list[int]
    start: Turning
    """Without its layers."""

    @classmethod
    def of(cls, s: State) -> "Infections":
        comes = s.step == Step.INFECT and s.result == Result.RUNNING
        left = s.infections_left if comes and not night_is_quiet(s) else 0
        second = rate(s) if comes and s.second_infections and (night_is_quiet(s) or not s.quiet_night) else 0
        added, s.extra_infection = s.extra_infection, False
        triggers, s.extra_infection = rate_effect_cards(s), added
        mutations = 0 if is_eradicated(s, PURPLE) else MUTATION_CARDS
        return cls(list(map(set_of, layers(s))), Turning((), left, second, triggers, bool(added), mutations))

    def within_reach(self) -> tuple[int, int]:
        """The cards that could come from the top, and those that a Mutation card could draw from the bottom."""
        top = _first(self.layers, self.start.most_cards)
        return top, _first(self.layers[::-1], count(top & self.start.mutations))

    def naming(self, cards: int) -> Turning:
        cards, triggers = cards | MUTATION_CARDS, self.start.triggers
        counted = (
            Layer(layer & cards, count(layer & ~cards & triggers), count(layer & ~cards & ~triggers))
            for layer in self.layers
        )
        return self.start._replace(layers=tuple(counted))


def _first(layers: list[int], cards: int) -> int:
    reached = 0
    for layer in layers:
        reached |= layer if count(reached) < cards else 0
    return reached


@lru_cache(maxsize=2**12)
def turns(t: Turning) -> list[Turn]:
    """None once the infections are over."""
    if not t.left and t.second:
        t = t._replace(left=t.second, second=0, added=False)
    top = next((place for place, layer in enumerate(t.layers) if layer.size), None)
    if not t.left or top is None:
        return []
    found = []
    for ways, card, rest in t.layers[top].draws():
        adds = not t.added and (card == TRIGGER or (card >= 0 and has(t.triggers, card)))
        after = _with_layer(t, top, rest)._replace(left=t.left - 1 + adds, added=t.added or adds)
        low = max((place for place, layer in enumerate(after.layers) if layer.size), default=None)
        if card < 0 or not has(t.mutations, card) or low is None:
            found.append(Turn(ways, t.layers[top].size, top, card, PLAIN, after))
            continue
        for alike, bottom, left in after.layers[low].draws():
            out_of = t.layers[top].size * after.layers[low].size
            found.append(Turn(ways * alike, out_of, top, card, bottom, _with_layer(after, low, left)))
    return found


def _with_layer(t: Turning, place: int, layer: Layer) -> Turning:
    return t._replace(layers=(*t.layers[:place], layer, *t.layers[place + 1 :]))
