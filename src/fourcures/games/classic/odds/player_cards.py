"""How the player cards that this turn still draws can fall."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from fourcures.core.bits import bit, count, each, has, lowest, set_of
from fourcures.games.classic.rules.cards import (
    CARDS,
    EMERGENCY_EVENTS,
    EPIDEMIC,
    MUTATION_EVENTS,
    STRAIN_EPIDEMICS,
    Challenge,
    Special,
    belongs_to_a_pile,
    is_emergency,
    is_epidemic,
)
from fourcures.games.classic.rules.face_down import unseen_specials
from fourcures.games.classic.rules.modifiers import cards_per_draw
from fourcures.games.classic.rules.state import MOST_DRAWN, State, Step
from fourcures.games.classic.stacks import piles

FOR_THE_HAND = 0
"""Stands for any city or event."""
TIME_RUNS_OUT = CARDS + Special.TIME_RUNS_OUT


class Pile(NamedTuple):
    cards: int
    epidemics: int
    emergencies: int


class PlayerDeck(NamedTuple):
    """What everyone knows of it."""

    due: int
    """How many cards this turn draws yet, unless Time Runs Out is among them."""
    known: tuple[int, ...]
    piles: tuple[Pile, ...]
    """Those that a draw can reach."""
    loose: int
    """The face-down cards that belong to no pile."""
    unseen: int
    """The special cards that can come."""

    @property
    def suffices(self) -> bool:
        return self.due <= len(self.known) + sum(pile.cards for pile in self.piles)


NOTHING_DUE = PlayerDeck(0, (), (), 0, 0)


def player_deck(s: State) -> PlayerDeck:
    due = cards_per_draw(s) if s.step == Step.ACTIONS else int(has(s.unresolved, Special.TIME_RUNS_OUT))
    if not due:
        return NOTHING_DUE
    stacks, face_down = piles(s), s.player_deck[: s.player_cards - s.known_cards]
    known = tuple(card if card >= CARDS else FOR_THE_HAND for (card,) in stacks[: s.known_cards])
    near: list[Pile] = []
    for pile in stacks[s.known_cards :]:
        if sum(each.cards for each in near) < MOST_DRAWN:
            near.append(Pile(len(pile), sum(map(is_epidemic, pile)), sum(map(is_emergency, pile))))
    if not s.challenges:
        return PlayerDeck(due, known, tuple(near), 0, 0)
    from_the_box = EMERGENCY_EVENTS | (STRAIN_EPIDEMICS if has(s.challenges, Challenge.VIRULENT_STRAIN) else 0)
    mutations = set_of(card - CARDS for card in face_down if card >= CARDS) & MUTATION_EVENTS
    loose = sum(not belongs_to_a_pile(card) for card in face_down)
    return PlayerDeck(due, known, tuple(near), loose, unseen_specials(s) & from_the_box | mutations)


def draws(deck: PlayerDeck, distinct: int) -> dict[tuple[int, ...], Fraction]:
    """Each draw, top card first, with its chance. Of the special cards that are not `distinct`, one stands for all."""
    found: dict[tuple[int, ...], Fraction] = defaultdict(Fraction)

    def draw(left: PlayerDeck, cards: tuple[int, ...], chance: Fraction) -> None:
        if len(cards) < deck.due + (TIME_RUNS_OUT in cards) and (left.known or left.piles):
            for share, card, rest in _next_cards(left, distinct):
                draw(rest, (*cards, card), chance * share)
        else:  # of cards that come together, only the epidemics are resolved in the order drawn
            together = sorted(cards[: deck.due], key=lambda card: EPIDEMIC if is_epidemic(card) else card)
            found[*together, *cards[deck.due :]] += chance

    draw(deck, (), Fraction(1))
    return found


def _next_cards(deck: PlayerDeck, distinct: int) -> Iterator[tuple[Fraction, int, PlayerDeck]]:
    if deck.known:
        yield Fraction(1), deck.known[0], deck._replace(known=deck.known[1:])
        return
    (size, epidemics, emergencies), *below = deck.piles

    def without(card: int) -> PlayerDeck:
        top = Pile(size - 1, epidemics - is_epidemic(card), emergencies - is_emergency(card))
        return deck._replace(
            piles=(top, *below) if top.cards else tuple(below),
            loose=deck.loose - (not belongs_to_a_pile(card)),
            unseen=deck.unseen & ~(bit(card - CARDS) if card >= CARDS else 0),
        )

    strains, mutations = deck.unseen & STRAIN_EPIDEMICS, deck.unseen & MUTATION_EVENTS & distinct
    loose = Fraction(size - epidemics - emergencies, size)
    chances = {
        **_one_of(strains or bit(Special.EPIDEMIC), distinct, Fraction(epidemics, size)),
        **_one_of(deck.unseen & EMERGENCY_EVENTS, distinct, Fraction(emergencies, size)),
        **{CARDS + card: loose / deck.loose for card in each(mutations)},
        FOR_THE_HAND: loose * (1 - Fraction(count(mutations), deck.loose)) if mutations else loose,
    }
    yield from ((chance, card, without(card)) for card, chance in chances.items() if chance)


def _one_of(cards: int, distinct: int, chance: Fraction) -> dict[int, Fraction]:
    kinds = [*map(bit, each(cards & distinct)), cards & ~distinct]
    return {CARDS + lowest(kind): chance * count(kind) / count(cards) for kind in kinds if kind}
