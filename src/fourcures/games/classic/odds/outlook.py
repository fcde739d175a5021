"""What the coming infection step holds, from what everyone knows, for the map."""

from typing import NamedTuple

from fourcures.core.bits import bit, count, each, has, set_of
from fourcures.games.classic.odds.infection_cards import card_chances
from fourcures.games.classic.rules.board import ALL_CITIES, CUBES_PER_CITY, NOWHERE, PURPLE, colour_of
from fourcures.games.classic.rules.cards import MUTATION_CARDS
from fourcures.games.classic.rules.challenges.mutation import cubes_per_mutation
from fourcures.games.classic.rules.cubes import guard_of, shield_of
from fourcures.games.classic.rules.effects import Shield
from fourcures.games.classic.rules.referee import is_running, no_choice_pending
from fourcures.games.classic.rules.state import State, Step
from fourcures.games.classic.stacks import layers


class Outlook(NamedTuple):
    """Sets of cities."""

    next: int = 0
    """Their cards are sure to be turned."""
    in_reach: int = 0
    """Their cards were put back on top of the deck, and can be turned."""
    at_risk: int = 0
    """Their cards can be turned, or they have Patient Zero, and they would then break out."""


def outlook(s: State) -> Outlook:
    if not (is_running(s) and no_choice_pending(s)):
        return Outlook()
    chances, stacked = card_chances(s, exactly=False).drawn, layers(s)
    cards = set_of(chances)
    at_risk = set_of(city for city in each(cards & ALL_CITIES) if _breaks_out(s, city, colour_of(city), 1))
    if s.diseases > PURPLE:
        bottom = set_of(stacked[-1]) if stacked and count(cards & MUTATION_CARDS) else 0
        for cities, cubes in ((cards, 1), (bottom, cubes_per_mutation(s))):
            at_risk |= set_of(city for city in each(cities & ALL_CITIES) if _breaks_out(s, city, PURPLE, cubes))
    return Outlook(
        next=set_of(card for card, chance in chances.items() if chance == 1) & ALL_CITIES,
        in_reach=set_of(card for layer in stacked[:-1] for card in layer) & cards & ALL_CITIES,
        at_risk=at_risk | _patient_at_risk(s),
    )


def _overflows(s: State, city: int, disease: int, cubes: int) -> bool:
    return s.cubes[disease][city] + cubes > CUBES_PER_CITY and not has(s.marked, city)


def _breaks_out(s: State, city: int, disease: int, cubes: int) -> bool:
    return _overflows(s, city, disease, cubes) and shield_of(s, city, disease) == Shield.NONE


def _patient_at_risk(s: State) -> int:
    city = s.patient_zero
    if city == NOWHERE or (s.step == Step.INFECT and not s.patient_due):
        return 0
    return (
        bit(city)
        if _overflows(s, city, colour_of(city), 1) and guard_of(s, city, colour_of(city)) == Shield.NONE
        else 0
    )
