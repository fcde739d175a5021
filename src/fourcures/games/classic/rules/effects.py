"""What can happen. A field's name says what its number means: see `fourcures.games.classic.telling`."""

from enum import IntEnum
from typing import NamedTuple


class Cause(IntEnum):
    """Why cubes come to a city."""

    SET_UP = 0
    INFECTION = 1
    EPIDEMIC = 2
    OUTBREAK = 3


class Shield(IntEnum):
    """Why they do not."""

    NONE = 0
    ERADICATED = 1
    QUARANTINE = 2
    MEDIC = 3
    ALREADY_BROKE_OUT = 4


class TurnBegan(NamedTuple):
    seat: int


class PawnDispatched(NamedTuple):
    seat: int
    pawn: int


class PawnMoved(NamedTuple):
    pawn: int
    origin: int
    city: int
    verb: int


class CardsSpent(NamedTuple):
    seat: int
    cards: int


class StationBuilt(NamedTuple):
    city: int


class StationRemoved(NamedTuple):
    city: int


class CubesTreated(NamedTuple):
    seat: int
    city: int
    colour: int
    number: int
    cubes: int


class CubesCleared(NamedTuple):
    """By the Medic, for no action."""

    seat: int
    city: int
    colour: int
    number: int
    cubes: int


class KnowledgeShared(NamedTuple):
    giver: int
    seat: int


class CardReceived(NamedTuple):
    giver: int
    seat: int
    card: int


class CureDiscovered(NamedTuple):
    seat: int
    colour: int


class DiseaseEradicated(NamedTuple):
    colour: int


class EventStored(NamedTuple):
    seat: int
    card: int


class EventPlayed(NamedTuple):
    seat: int
    card: int


class EventRemoved(NamedTuple):
    card: int


class CardDiscarded(NamedTuple):
    seat: int
    card: int


class CardsDrawn(NamedTuple):
    seat: int


class CardDrawn(NamedTuple):
    seat: int
    card: int


class EpidemicDrawn(NamedTuple):
    seat: int


class RateIncreased(NamedTuple):
    rate_step: int
    rate: int


class EpidemicStruck(NamedTuple):
    city: int
    colour: int


class Intensified(NamedTuple):
    number: int


class InfectionTurned(NamedTuple):
    city: int
    colour: int


class NoInfectionCard(NamedTuple):
    pass


class CubesPlaced(NamedTuple):
    city: int
    colour: int
    number: int
    cubes: int
    cause: int
    origin: int


class CubeBlocked(NamedTuple):
    city: int
    colour: int
    shield: int
    origin: int


class Outbreak(NamedTuple):
    city: int
    colour: int
    outbreaks: int


class SupplyEmpty(NamedTuple):
    city: int
    colour: int


class ForecastShown(NamedTuple):
    cards: int


class ForecastOrdered(NamedTuple):
    seat: int


class InfectionRemoved(NamedTuple):
    city: int


class QuietNightPassed(NamedTuple):
    pass


class GameEnded(NamedTuple):
    result: int
