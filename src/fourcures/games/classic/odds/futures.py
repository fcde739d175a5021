"""Playing a turn on by the rules, through each way that its draw can go, until its infections begin."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from math import inf
from typing import NamedTuple

from fourcures.core.bits import bit, count, each, lowest, set_of
from fourcures.core.chance import Generator
from fourcures.games.classic.odds.branching import pick_by_weight, sampler, samples_for
from fourcures.games.classic.rules import hooks
from fourcures.games.classic.rules.board import ALL_CITIES, Role
from fourcures.games.classic.rules.cards import CARDS, MUTATION_CARDS, Special, is_epidemic
from fourcures.games.classic.rules.challenges.mutation import SPREADS_TO
from fourcures.games.classic.rules.decks import Draw
from fourcures.games.classic.rules.move import Verb
from fourcures.games.classic.rules.referee import play_other
from fourcures.games.classic.rules.state import NOBODY, Choice, Result, State, Step, end_choice
from fourcures.games.classic.rules.turn import begin_turn, go_on
from fourcures.games.classic.stacks import layers

Kinds = Sequence[int]
"""Sets of infection cards, within each of which it makes no difference which is drawn."""

EACH_CITY: Kinds = (*map(bit, each(ALL_CITIES)), MUTATION_CARDS)
BOTTOM_CARDS = {
    Special.DISEASE_HOT_SPOT: 1,
    Special.PATIENT_ZERO: 1,
    Special.THE_MUTATION_THREATENS: 1,
    Special.THE_MUTATION_SPREADS: SPREADS_TO,
}
AFFORDABLE = 500  # futures
PLENTY = 10**6


class Future(NamedTuple):
    chance: Fraction
    cards: tuple[int, ...]
    """The player cards drawn."""
    s: State
    """With the effects on the way. Its step is INFECT, unless this turn has no infections to come."""
    sampled: bool


def turn_ahead(s: State) -> State:
    """Before the CDC's action, it is the player's next turn that counts."""
    if s.step != Step.CDC:
        return s
    s = s.copy()
    s.seat_by_role[Role.TROUBLESHOOTER] = NOBODY  # she has not looked yet
    begin_turn(s, s.turn)
    return s


def endless(s: State) -> State:
    """A copy with no choice pending, which neither outbreaks nor a lack of cubes can lose."""
    s = s.copy()
    end_choice(s)
    s.outbreaks = -PLENTY
    s.supply, s.stock = [left + PLENTY for left in s.supply], [cubes + PLENTY for cubes in s.stock]
    return s


def futures(
    s: State, draws: Mapping[tuple[int, ...], Fraction], kinds_for: Callable[[tuple[int, ...]], Kinds], sparing: bool
) -> Iterator[Future]:
    """The state must be `endless`. Of its face-down cards, only which are in each layer is read.

    With `sparing`, the draws that can go too many ways are only sampled.
    """
    kinds = {cards: kinds_for(cards) for cards in draws}
    bottom = set_of(layers(s)[-1]) if s.infection_cards else 0
    trees = [
        (float(chance), max(1, sum(kind & bottom != 0 for kind in kinds[cards])) ** _bottom_cards(s, cards))
        for cards, chance in draws.items()
    ]
    g = sampler()
    for cards, samples in zip(draws, samples_for(trees, AFFORDABLE if sparing else inf), strict=True):
        for _ in range(samples):
            yield Future(draws[cards] / samples, cards, _Dealer(kinds[cards], g=g).played(s, cards), True)
        paths: list[tuple[int, ...]] = [] if samples else [()]
        while paths:
            dealer = _Dealer(kinds[cards], paths.pop())
            played = dealer.played(s, cards)
            paths += dealer.passed_by
            yield Future(draws[cards] * Fraction(dealer.ways, dealer.out_of), cards, played, False)


def _bottom_cards(s: State, cards: tuple[int, ...]) -> int:
    specials = [*each(s.unresolved), *(card - CARDS for card in cards if card >= CARDS)]
    epidemics = s.epidemics_pending + sum(map(is_epidemic, cards))
    return epidemics + sum(BOTTOM_CARDS.get(Special(card), 0) for card in specials)


class _Dealer:
    """Takes the given branch at each draw. Beyond those it takes the first and notes the others, or with `g` any."""

    def __init__(self, kinds: Kinds, path: tuple[int, ...] = (), g: Generator | None = None) -> None:
        self._kinds, self._path, self._g = kinds, path, g
        self._taken: list[int] = []
        self.ways = self.out_of = 1
        self.passed_by: list[tuple[int, ...]] = []

    def played(self, start: State, cards: tuple[int, ...]) -> State:
        """Two special cards of one kind are resolved in the order in which the game lists them."""
        s = start.copy()
        s.player_deck[s.player_cards - len(cards) : s.player_cards] = reversed(cards)
        s.dealer = self._deal
        while s.result == Result.RUNNING and s.step not in (Step.INFECT, Step.CDC):
            if s.choice == Choice.DRAWN_CARDS:
                play_other(s, Verb.RESOLVE, lowest(hooks.first_to_resolve(s)), 0)
            else:
                go_on(s)
        return s

    def _deal(self, s: State, draw: Draw, number: int) -> None:
        if draw == Draw.STRAIN:
            s.strain = each(number)[self._branch([1] * count(number))]
        elif draw == Draw.BOTTOM:
            deck = s.infection_deck
            layer = set_of(deck[: lowest(s.layer_bottoms & ~1 | bit(s.infection_cards))])
            kinds = [kind & layer for kind in self._kinds if kind & layer]
            place = deck.index(lowest(kinds[self._branch(list(map(count, kinds)))]))
            deck[0], deck[place] = deck[place], deck[0]

    def _branch(self, weights: list[int]) -> int:
        if self._g:
            return pick_by_weight(self._g, weights)
        if len(self._taken) < len(self._path):
            branch = self._path[len(self._taken)]
        else:
            branch = 0
            self.passed_by += ((*self._taken, other) for other in range(1, len(weights)))
        self._taken.append(branch)
        self.ways, self.out_of = self.ways * weights[branch], self.out_of * sum(weights)
        return branch
