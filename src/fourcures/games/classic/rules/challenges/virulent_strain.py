"""Virulent Strain: the traits that its epidemics leave in force. `modifiers` has those that only change a number."""

from fourcures.core.bits import bit, has, set_of
from fourcures.core.compilable import check, rule, tell
from fourcures.games.classic.rules.board import PURPLE, cities_of
from fourcures.games.classic.rules.cards import MUTATION_CARDS, STRAIN_EPIDEMICS, Special
from fourcures.games.classic.rules.effects import (
    InfectionAdded,
    SpecialEnded,
)
from fourcures.games.classic.rules.state import State, is_eradicated
from fourcures.games.classic.rules.why import Why

CONTINUING = STRAIN_EPIDEMICS & ~set_of(
    map(int, (Special.HIDDEN_POCKET, Special.UNACCEPTABLE_LOSS, Special.UNCOUNTED_POPULATIONS))
)


@rule
def has_trait(s: State, disease: int, card: int) -> bool:
    return has(s.in_force, card) and disease == s.strain


@rule
def end_card(s: State, card: int) -> None:
    s.in_force &= ~bit(card)
    tell(s, SpecialEnded(card))


@rule
def after_a_cure(s: State, disease: int) -> None:
    if has_trait(s, disease, Special.RESISTANT_TO_TREATMENT):
        end_card(s, Special.RESISTANT_TO_TREATMENT)


@rule
def rate_effect_cards(s: State) -> int:
    """The infection cards that would now add one more to their step."""
    if not has(s.in_force, Special.RATE_EFFECT) or s.extra_infection or is_eradicated(s, s.strain):
        return 0
    return MUTATION_CARDS if s.strain == PURPLE else cities_of(s.strain)


@rule
def after_infection_card(s: State, card: int) -> None:
    if has(rate_effect_cards(s), card):
        s.extra_infection = True
        s.infections_left += 1
        tell(s, InfectionAdded())


@rule
def note_treatment(s: State, seat: int, city: int, disease: int) -> None:
    if disease == s.strain and seat == s.turn:
        s.treated |= bit(city)


@rule
def lets_go(s: State, city: int) -> bool:
    """Government Interference holds pawns in a city with the strain, unless it was treated in this turn or has a marker."""
    pins = has(s.in_force, Special.GOVERNMENT_INTERFERENCE) and s.cubes[s.strain][city] > 0
    return check(s, not pins or has(s.treated | s.marked, city), Why.PINNED)
