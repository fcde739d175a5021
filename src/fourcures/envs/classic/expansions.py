"""The observation of a game with expansions: the base game's with more room, and then what they add."""

from dataclasses import dataclass

from fourcures.core.compilable import byte, rule
from fourcures.envs.classic import observation as base
from fourcures.envs.classic.observation import Observation, mark
from fourcures.games.classic.rules import board
from fourcures.games.classic.rules.board import (
    CDC,
    CITIES,
    DISEASES,
    HANDS,
    MOST_EPIDEMICS,
    MOST_PLAYERS,
    NO_DISEASE,
    NOWHERE,
    ROLES,
)
from fourcures.games.classic.rules.boxes.removals import VACCINE_CUBES
from fourcures.games.classic.rules.cards import (
    CARDS,
    EVENTS,
    INFECTION_CARDS,
    PLAYER_CARDS,
    SPECIALS,
    Box,
    Challenge,
    is_emergency,
)
from fourcures.games.classic.rules.challenges.quarantines import FULL_STRENGTH, strength_of
from fourcures.games.classic.rules.challenges.strain_epidemics import CUBES_LOST
from fourcures.games.classic.rules.orders import PLANNED_CARDS
from fourcures.games.classic.rules.state import MOST_DRAWN, NOBODY, Choice, State, Step


@dataclass(slots=True)
class ExpandedObservation(Observation):
    cubes: list[list[int]] = byte(DISEASES, CITIES)
    supply: list[int] = byte(DISEASES)
    cured: list[int] = byte(DISEASES)
    roles: list[list[int]] = byte(MOST_PLAYERS, ROLES)
    pawns: list[list[int]] = byte(MOST_PLAYERS, CITIES)
    hands: list[list[int]] = byte(HANDS, CARDS)
    hand_sizes: list[int] = byte(HANDS)
    stored: list[int] = byte(EVENTS)
    player_discard: list[int] = byte(CARDS)
    player_removed: list[int] = byte(EVENTS)
    pile_cards: list[int] = byte(MOST_EPIDEMICS)
    pile_epidemics: list[int] = byte(MOST_EPIDEMICS)
    infection_layer: list[int] = byte(INFECTION_CARDS)
    infection_discard: list[int] = byte(INFECTION_CARDS)
    forecast: list[int] = byte(INFECTION_CARDS)
    turn: list[int] = byte(MOST_PLAYERS)
    step: list[int] = byte(len(Step))

    boxes: list[int] = byte(len(Box))
    challenges: list[int] = byte(len(Challenge))
    eradicated: list[int] = byte(DISEASES)
    samples: list[int] = byte(DISEASES)
    strain: list[int] = byte(DISEASES)
    just_cured: list[int] = byte(DISEASES)
    quarantines: list[int] = byte(CITIES)
    treated: list[int] = byte(CITIES)
    epidemic_city: list[int] = byte(CITIES)
    patient_zero: list[int] = byte(CITIES)
    in_force: list[int] = byte(SPECIALS)
    resolved: list[int] = byte(SPECIALS)
    unresolved: list[int] = byte(SPECIALS)
    lasting: list[int] = byte(EVENTS)
    lasting_until: list[list[int]] = byte(MOST_PLAYERS, EVENTS)
    next_cards: list[list[int]] = byte(PLANNED_CARDS, CARDS + SPECIALS)
    pile_emergencies: list[int] = byte(MOST_EPIDEMICS)
    powers_used: list[int] = byte(ROLES)
    retired: list[int] = byte(ROLES)
    special_orders: list[int] = byte(MOST_PLAYERS)
    choice: list[int] = byte(len(Choice))
    chooser: list[int] = byte(MOST_PLAYERS)
    vaccinated: list[int] = byte(CITIES)
    cubes_left: int = byte()
    cubes_lost: int = byte()
    mobile_hospital: int = byte()
    responded: int = byte()
    infections_turned: int = byte()
    extra_infection: int = byte()
    second_infections: int = byte()
    patient_due: int = byte()
    cdc_acting: int = byte()


MOST = base.MOST | {
    "hand_sizes": 2 * (board.HAND_LIMIT + 1),  # events can add cards to a hand that a long draw has overfilled
    "pile_cards": PLAYER_CARDS,
    "infection_layer": INFECTION_CARDS,
    "actions_left": 2 * (board.ACTIONS_PER_TURN + 1),  # Borrowed Time can be played twice
    "infections_left": max(board.INFECTION_RATES) + 1,
    "infections_turned": max(board.INFECTION_RATES) + 1,
    "epidemics_pending": MOST_DRAWN,
    "samples": board.CUBES_PER_COLOUR,
    "quarantines": FULL_STRENGTH,
    "cubes_left": VACCINE_CUBES,
    "cubes_lost": CUBES_LOST,
}


@rule
def mark_one(row: list[int], member: int, none: int) -> None:
    if member != none:
        row[member] = 1


@rule
def encode_expansions(s: State, observation: ExpandedObservation) -> None:
    """After `encode`."""
    mark(observation.boxes, s.boxes)
    mark(observation.challenges, s.challenges)
    base.encode_hand(s, CDC, observation)
    encode_diseases(s, observation)
    encode_cards(s, observation)
    encode_turn(s, observation)


@rule
def encode_diseases(s: State, observation: ExpandedObservation) -> None:
    mark(observation.eradicated, s.eradicated)
    for disease in range(DISEASES):
        observation.samples[disease] = s.samples[disease]
    mark_one(observation.strain, s.strain, NO_DISEASE)
    observation.cubes_lost = 0 if s.strain == NO_DISEASE else board.CUBES_PER_COLOUR - s.stock[s.strain]
    mark_one(observation.patient_zero, s.patient_zero, NOWHERE)
    for city in range(CITIES):
        observation.quarantines[city] = strength_of(s, city)


@rule
def encode_cards(s: State, observation: ExpandedObservation) -> None:
    mark(observation.in_force, s.in_force)
    mark(observation.resolved, s.resolved & ~s.in_force)
    mark(observation.unresolved, s.unresolved)
    for place in range(s.epidemics_pending):
        observation.unresolved[s.pending_epidemic[place]] = 1
    mark(observation.lasting, s.lasting)
    for seat in range(s.players):
        mark(observation.lasting_until[seat], s.lasting_until[seat])
    for depth in range(s.known_cards):
        observation.next_cards[depth][s.player_deck[s.player_cards - 1 - depth]] = 1
    pile = 0
    for place in range(s.player_cards - s.known_cards - 1, -1, -1):
        observation.pile_emergencies[pile] += is_emergency(s.player_deck[place])
        pile += base.begins_a_pile(s, place)


@rule
def encode_turn(s: State, observation: ExpandedObservation) -> None:
    mark(observation.powers_used, s.used)
    mark(observation.retired, s.retired)
    mark(observation.special_orders, s.ordered)
    mark(observation.treated, s.treated)
    mark(observation.vaccinated, s.vaccinated)
    mark_one(observation.just_cured, s.just_cured, NO_DISEASE)
    mark_one(observation.epidemic_city, s.epidemic_city, NOWHERE)
    mark_one(observation.chooser, s.chooser, NOBODY)
    observation.choice[s.choice] = 1
    observation.cubes_left = s.removals_left
    observation.mobile_hospital = s.hospital
    observation.responded = s.responded
    observation.infections_turned = s.infections_turned
    observation.extra_infection = s.extra_infection
    observation.second_infections = s.second_infections
    observation.patient_due = s.patient_due
    observation.cdc_acting = s.payer == CDC
