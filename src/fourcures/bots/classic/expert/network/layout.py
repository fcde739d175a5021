"""The network's layers and features, from which its size follows. `features` says when each is active.

A feature is a table of rows of weights, with an axis for each fact that it crosses. The last case of an axis also
stands for all above it. Stored weights are matched to features by name, and to cases by number: so add a case only at
the end of an axis, and give a feature a new name if its meaning changes.
"""

import math
from enum import IntEnum
from typing import NamedTuple, Self

from fourcures.games.classic.rules import board, cards

LANES = 32  # every width is a multiple of this
CASE_BITS = 8
MOST_AXES = 3


class Table(NamedTuple):
    """Some of the weights: those of a feature, or the matrix of a layer's inputs."""

    name: str
    start: int
    shape: tuple[int, ...]
    """The last axis is the layer's width."""

    @property
    def span(self) -> slice:
        return slice(self.start, self.start + math.prod(self.shape))


TABLES: list[Table] = []


def _end() -> int:
    return TABLES[-1].span.stop if TABLES else 0


def _table(name: str, *shape: int) -> Table:
    TABLES.append(Table(name, _end(), shape))
    return TABLES[-1]


WIDTHS = {"Context": 4 * LANES, "Colour": 2 * LANES, "World": 3 * LANES}


class Feature(IntEnum):
    """A member is declared by its axes' numbers of cases. Its value packs those, and where its rows start."""

    def __new__(cls, *cases: int) -> Self:
        value = _table("", *cases, WIDTHS.get(cls.__name__, LANES)).start
        for number in (*cases, *[1] * MOST_AXES)[:MOST_AXES]:
            value = value << CASE_BITS | number
        member = int.__new__(cls, value)
        member._value_ = value
        return member

    def __init__(self, *_cases: int) -> None:
        TABLES[-1] = TABLES[-1]._replace(name=f"{type(self).__name__}.{self.name}".lower())


class Layer(NamedTuple):
    """What all nodes of one kind share, besides their features."""

    gain: float
    floor: float = 0.0
    inputs: int = 0
    matrix: int = 0


MATRICES: list[Table] = []


def _with_inputs(name: str, inputs: int, gain: float) -> Layer:
    MATRICES.append(_table(f"{name.lower()}.inputs", inputs, WIDTHS.get(name, LANES)))
    return Layer(gain, 0.0, inputs, MATRICES[-1].start)


ROLE = board.ROLES + 1  # the CDC counts as one
EVENT, SPECIAL, CHALLENGE = cards.EVENTS, cards.SPECIALS, len(cards.Challenge)
TABLE_SIZE = 5  # two, three, four, five, one
PHASE = 10
IN_LINE = 11
TURNS = 28
CUBES = 3
WHERE = 5  # the city's infection card lies
LACKS = 5
WAY = 7
PROGRESS = 3  # uncured, cured, eradicated


class Context(Feature):
    """The same few facts, from which each of the four kinds of leaf starts."""

    WHEN = TABLE_SIZE, PHASE
    TURNS_LEFT = TURNS
    OUTBREAKS = 8
    RATE = 7
    CURES = 4
    EPIDEMICS = 7
    EPIDEMIC_CHANCE = 2
    EPIDEMIC_IN_PILE = 2
    QUIET_NIGHT = 2
    EVENT_HELD = EVENT
    DISPATCHER = 1
    PLAYED_WITH = CHALLENGE
    IN_FORCE = SPECIAL
    LASTING = EVENT
    HELP = 2, 2


class Strain(Feature):
    """Added to the context for the strain's cities."""

    NAMED = 1
    TRAIT = SPECIAL


class City(Feature):
    CARD = CUBES, WHERE, 4
    CHANCE_DRAWN = 4, CUBES
    CHANCE_BY_EPIDEMIC = CUBES, 2
    NEIGHBOURS = CUBES, 3, 3
    WHICH = board.CITIES
    TO_STATION = 5
    SOONEST = CUBES, 9
    BY_LAND = ROLE, IN_LINE, WAY
    BY_AIR = CUBES, IN_LINE, 6
    MARKER = CUBES, WHERE, 2
    PURPLE = CUBES, WHERE
    PHARMACIST = CUBES, IN_LINE
    PATIENT_ZERO = CUBES


class Holding(Feature):
    WHO = LACKS, ROLE
    TO_STATION = 3, IN_LINE, WAY
    STATION_BY_AIR = 3, IN_LINE, 6
    HAND = LACKS, 10
    OTHER_NEEDS = LACKS, 8
    BEHIND = LACKS, 4
    EXPECTED = LACKS, 12
    OWN_TURNS = LACKS, 6
    HELD_BY_OTHERS = LACKS, 6
    SURPLUS = 2
    SAMPLES = LACKS, 4
    MIXED = 2, LACKS, 6
    SPLICING_SITE = 3, 6
    PURPLE = LACKS, 6, 3
    COMING = LACKS, 3
    COST = LACKS, 4
    RECOVERABLE = LACKS, 5


class Handover(Feature):
    ANYWHERE = 5, LACKS
    BOTH_LACK = LACKS, LACKS, 2
    GIVERS_WAY = 2, IN_LINE, WAY
    TAKERS_WAY = 2, IN_LINE, WAY
    WAYS = WAY, WAY
    TAKER_BY_AIR = IN_LINE, 6
    ORDER = IN_LINE, IN_LINE
    TURNS_TO_REACH = 9, 9
    ROLES = ROLE, ROLE
    TO_STATION = LACKS, 5
    TAKERS_HAND = 9
    OWN_TURNS = 4, 4
    RELAY = 2, 2, IN_LINE


class Pawn(Feature):
    PLACE = ROLE, IN_LINE
    CITY = 2, board.CITIES
    TO_STATION = ROLE, 5
    HAND = ROLE, 10
    SPARE = ROLE, 5
    NEAREST = ROLE, 5
    EVENTS = 10, 3
    CURED_CARDS = 10, 5
    CARD_HERE = 3
    OWN_TURNS = 6
    TROUBLE = 4, 5, 6
    ROOM_IN_HAND = 5
    POWER_USED = ROLE
    PINNED = IN_LINE


class Colour(Feature):
    WHICH = PROGRESS, board.DISEASES
    SUPPLY = 2, 25
    TO_DRAW = 7, 9
    HELD = 7, 8
    LEFT = 13
    TURNS_LEFT = TURNS
    WHEN = TABLE_SIZE, PHASE
    CURES = 4
    EPIDEMICS = 7
    REMOTENESS = PROGRESS
    EXPECTED_OUTBREAKS = 1
    EXPECTED_CUBES = PROGRESS
    DISCARDED = PROGRESS
    RESHUFFLED = PROGRESS
    HELPERS = 3, PROGRESS
    WHO = ROLE, PROGRESS
    ON_BOARD = 2, PROGRESS, 10
    SAMPLES = PROGRESS, 5
    STRAIN = PROGRESS
    TRAIT = SPECIAL, PROGRESS
    PURPLE_CURES = PROGRESS, 5, 2
    MUTATION_EVENT = 3, PROGRESS
    EVENT_HELD = EVENT, 3


COLOUR = _with_inputs("Colour", 2 * LANES, gain=0.5)


class World(Feature):
    OUTBREAKS = 8
    TURNS_LEFT = TURNS
    WHEN = TABLE_SIZE, PHASE
    RATE = 7, 7
    CURES_IN_TIME = 4, 14
    MISSING = 4, 12
    TOP_PILE = 2, 14
    DISCARDS = 16
    RESHUFFLED = 16
    STATIONS = 7
    QUIET_NIGHT = 2, 2
    EXPECTED_OUTBREAKS = 8
    EPIDEMIC_CHANCE = 2
    EVENTS_TO_DRAW = 1
    EVENT_HELD = EVENT
    EVENT_TO_STORE = EVENT
    EVENT_STORED = EVENT
    WHO = ROLE, TABLE_SIZE
    BOXES = 2 ** len(cards.Box)
    PLAYED_WITH = CHALLENGE, 8
    IN_FORCE = SPECIAL
    LASTING = EVENT, 6
    HELP = 2, 2, PHASE
    MARKERS = 7, 4
    EMERGENCIES = 2, 8
    STRAIN_UNNAMED = 1
    RESPONSE = 4
    SECOND_INFECTIONS = 1
    KNOWN_CARDS = 5
    RETIRED = 4


WORLD = _with_inputs("World", 4 * LANES, gain=1.0)


class Head(Feature):
    BIAS = 1


HEAD = _with_inputs("Head", 3 * LANES, gain=1.0)
OUTPUT = _table("output", LANES).start
WEIGHTS = _end()

LINEAR = Layer(1.0, -math.inf)
CITY, HOLDING, HANDOVER, PAWN = Layer(0.25), Layer(0.5), Layer(0.35), Layer(0.5)
