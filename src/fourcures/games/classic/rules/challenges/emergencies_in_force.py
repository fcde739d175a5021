"""The Emergency Events that stay on the table, and how they end. `modifiers` has those that only change a number."""

from fourcures.core.bits import bit, has, lowest, set_of, without_lowest
from fourcures.core.compilable import check, rule, tell
from fourcures.games.classic.rules.board import NOWHERE
from fourcures.games.classic.rules.cards import Special
from fourcures.games.classic.rules.effects import SpecialEnded
from fourcures.games.classic.rules.state import State
from fourcures.games.classic.rules.why import Why

CONTINUING = set_of(
    map(int, (Special.CDC_PLANES_GROUNDED, Special.LIMITED_OPTIONS, Special.PATIENT_ZERO, Special.TIME_RUNS_OUT))
)
"""Until the next Emergency Event has been resolved."""
DELAYED = bit(Special.CONTAINMENT_FAILURE) | bit(Special.WIDESPREAD_PANIC)
"""Until the next outbreak."""


@rule
def end_cards(s: State, cards: int) -> None:
    cards &= s.in_force
    s.in_force &= ~cards
    if has(cards, Special.PATIENT_ZERO) and s.patient_zero != NOWHERE:
        s.infection_discard |= bit(s.patient_zero)
        s.patient_zero = NOWHERE
    while cards:
        tell(s, SpecialEnded(lowest(cards)))
        cards = without_lowest(cards)


@rule
def planes_fly(s: State) -> bool:
    return check(s, not has(s.in_force, Special.CDC_PLANES_GROUNDED), Why.GROUNDED)
