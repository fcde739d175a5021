"""The moments of a game at which the expansions act, each with what acts then and in which order."""

from fourcures.core.bits import bit, count, lowest
from fourcures.core.compilable import routine, rule, tell
from fourcures.games.classic.rules.board import NOWHERE
from fourcures.games.classic.rules.boxes import lasting, roles
from fourcures.games.classic.rules.cards import EMERGENCY_EVENTS, MUTATION_EVENTS
from fourcures.games.classic.rules.challenges import (
    emergency_events,
    mutation,
    quarantines,
    strain_epidemics,
    virulent_strain,
)
from fourcures.games.classic.rules.effects import SpecialBegan
from fourcures.games.classic.rules.state import Choice, Result, State, ask


@routine
def first_city_infected(s: State, city: int, number: int) -> None:
    """`number` counts the set-up's nine cities from 0."""
    mutation.infect_first_city(s, city, number)


@routine
def hands_dealt(s: State) -> None:
    mutation.add_cards(s)


@routine
def epidemics_added(s: State) -> None:
    strain_epidemics.replace_epidemics(s)
    emergency_events.add_to_piles(s)


@routine
def turn_begins(s: State) -> None:
    s.hospital = s.responded = s.second_infections = s.patient_due = False
    s.ordered = s.treated = 0
    s.epidemic_city = NOWHERE
    lasting.end_events(s, s.lasting_until[s.turn])
    roles.begin_turn(s)


@rule
def first_to_resolve(s: State) -> int:
    """Emergency Events go before Mutation Events, and both before epidemics."""
    return s.unresolved & EMERGENCY_EVENTS or s.unresolved & MUTATION_EVENTS


@routine
def resolve_special_card(s: State, card: int) -> None:
    s.unresolved &= ~bit(card)
    s.resolved |= bit(card)
    tell(s, SpecialBegan(card))
    if bit(card) & EMERGENCY_EVENTS:
        emergency_events.resolve(s, card)
    else:
        mutation.resolve_event(s, card)
    quarantines.end_effect(s)


@routine
def special_cards_drawn(s: State) -> None:
    """The player who drew them orders two of one kind."""
    while s.unresolved and s.result == Result.RUNNING:
        if count(first_to_resolve(s)) > 1:
            ask(s, s.turn, Choice.DRAWN_CARDS)
            return
        resolve_special_card(s, lowest(first_to_resolve(s)))


@routine
def epidemic_struck(s: State, card: int, city: int) -> None:
    s.epidemic_city, s.responded = city, False
    quarantines.end_effect(s)
    strain_epidemics.after_infecting(s, card)
    quarantines.end_effect(s)


@routine
def intensify_begins(s: State) -> None:
    strain_epidemics.open_hidden_pocket(s)
    quarantines.end_effect(s)


@rule
def draw_step_ends(s: State) -> None:
    s.patient_due = s.patient_zero != NOWHERE


@routine
def infection_card_is_due(s: State) -> None:
    s.epidemic_city, s.responded = NOWHERE, False
    emergency_events.infect_patient_zero(s)
    quarantines.end_effect(s)


@routine
def infection_card_resolved(s: State, card: int) -> None:
    """A city has had the cube of its own colour."""
    if s.result == Result.RUNNING:
        mutation.after_infection_card(s, card)
    if s.result == Result.RUNNING:
        virulent_strain.after_infection_card(s, card)
    quarantines.end_effect(s)
