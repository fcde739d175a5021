"""The cards as numbers, and which box or challenge brings each.

In the player deck the cities come first, then the events, and then the special cards, which never join a hand.
Together they are too many for one set, so a set holds cards of one kind, numbered by `Event` or `Special`.
In the infection deck the two Mutation cards follow the cities.
"""

from enum import IntEnum, auto

from fourcures.core.bits import MOST_MEMBERS, bit, set_of, under
from fourcures.core.compilable import rule
from fourcures.games.classic.rules.board import CITIES, ROLES, Role


class Box(IntEnum):
    ON_THE_BRINK = 0
    IN_THE_LAB = auto()
    STATE_OF_EMERGENCY = auto()


class Challenge(IntEnum):
    VIRULENT_STRAIN = 0
    MUTATION = auto()
    WORLDWIDE_PANIC = auto()
    QUARANTINES = auto()
    EMERGENCY_EVENTS = auto()


class Event(IntEnum):
    AIRLIFT = 0
    FORECAST = auto()
    GOVERNMENT_GRANT = auto()
    ONE_QUIET_NIGHT = auto()
    RESILIENT_POPULATION = auto()

    BORROWED_TIME = auto()
    COMMERCIAL_TRAVEL_BAN = auto()
    MOBILE_HOSPITAL = auto()
    NEW_ASSIGNMENT = auto()
    RAPID_VACCINE_DEPLOYMENT = auto()
    RE_EXAMINED_RESEARCH = auto()
    REMOTE_TREATMENT = auto()
    SPECIAL_ORDERS = auto()

    IMPROVED_SANITATION = auto()
    INFECTION_ZONE_BAN = auto()
    SEQUENCING_BREAKTHROUGH = auto()

    ADVANCE_TEAM = auto()
    EMERGENCY_CONFERENCE = auto()
    EMERGENCY_RESPONSE = auto()
    INFECTION_RUMOR = auto()
    LOCAL_INITIATIVE = auto()
    RESOURCE_PLANNING = auto()
    SAMPLE_DELIVERY = auto()


class Special(IntEnum):
    EPIDEMIC = 0

    CHRONIC_EFFECT = auto()
    COMPLEX_MOLECULAR_STRUCTURE = auto()
    GOVERNMENT_INTERFERENCE = auto()
    HIDDEN_POCKET = auto()
    HIGHLY_CONTAGIOUS = auto()
    RATE_EFFECT = auto()
    RESISTANT_TO_TREATMENT = auto()
    SLIPPERY_SLOPE = auto()
    UNACCEPTABLE_LOSS = auto()
    UNCOUNTED_POPULATIONS = auto()

    CDC_PLANES_GROUNDED = auto()
    CONTAINMENT_FAILURE = auto()
    DISEASE_HOT_SPOT = auto()
    DISEASE_ZONES_EXPAND = auto()
    LIMITED_OPTIONS = auto()
    LOGISTICS_FAILURE = auto()
    PATIENT_ZERO = auto()
    SANITATION_BREAKDOWN = auto()
    TIME_RUNS_OUT = auto()
    WIDESPREAD_PANIC = auto()

    THE_MUTATION_INTENSIFIES = auto()
    THE_MUTATION_SPREADS = auto()
    THE_MUTATION_THREATENS = auto()


def _from(first: int, last: int) -> int:
    return set_of(range(first, last + 1))


EVENTS, SPECIALS = len(Event), len(Special)
ALL_EVENTS = under(EVENTS)
CARDS = CITIES + EVENTS  # those that a hand can hold
EPIDEMIC = CARDS + Special.EPIDEMIC
LAST_EPIDEMIC = CARDS + Special.UNCOUNTED_POPULATIONS

STRAIN_EPIDEMICS = _from(Special.CHRONIC_EFFECT, Special.UNCOUNTED_POPULATIONS)
EMERGENCY_EVENTS = _from(Special.CDC_PLANES_GROUNDED, Special.WIDESPREAD_PANIC)
MUTATION_EVENTS = _from(Special.THE_MUTATION_INTENSIFIES, Special.THE_MUTATION_THREATENS)

MUTATION = CITIES
INFECTION_CARDS = CITIES + 2
MUTATION_CARDS = under(INFECTION_CARDS) & ~under(CITIES)
PLAYER_CARDS = 96  # room for a deck that holds every card of every box

BASE_EVENTS = _from(Event.AIRLIFT, Event.RESILIENT_POPULATION)
EVENTS_IN = {
    Box.ON_THE_BRINK: _from(Event.BORROWED_TIME, Event.SPECIAL_ORDERS),
    Box.IN_THE_LAB: _from(Event.IMPROVED_SANITATION, Event.SEQUENCING_BREAKTHROUGH),
    Box.STATE_OF_EMERGENCY: _from(Event.ADVANCE_TEAM, Event.SAMPLE_DELIVERY),
}
ROLES_OF_2008 = _from(Role.DISPATCHER, Role.SCIENTIST)
BASE_ROLES = _from(Role.DISPATCHER, Role.QUARANTINE_SPECIALIST)
ROLES_IN = {
    Box.ON_THE_BRINK: _from(Role.ARCHIVIST, Role.TROUBLESHOOTER),
    Box.IN_THE_LAB: _from(Role.FIELD_DIRECTOR, Role.VIROLOGIST),
    Box.STATE_OF_EMERGENCY: _from(Role.COLONEL, Role.PHARMACIST),
}

assert max(EVENTS, SPECIALS, INFECTION_CARDS, ROLES) <= MOST_MEMBERS
assert CARDS + SPECIALS <= 2**7, "a card must fit a byte"


@rule
def is_epidemic(card: int) -> bool:
    return EPIDEMIC <= card <= LAST_EPIDEMIC


@rule
def is_emergency(card: int) -> bool:
    return card >= CARDS and bit(card - CARDS) & EMERGENCY_EVENTS != 0


@rule
def belongs_to_a_pile(card: int) -> bool:
    """Everyone knows how many of these each pile holds. Any other card could lie anywhere in the deck."""
    return is_epidemic(card) or is_emergency(card)
