"""What can happen."""

from enum import IntEnum
from typing import Annotated, Literal, NamedTuple

from fourcures.core.effects import Seat, Written

CARD, CARDS, COLOUR, VERB, RESULT = Written(), Written(list[str]), Written(), Written(), Written()
CAUSE = Written(Literal["set-up", "infection", "epidemic", "outbreak"])
SHIELD = Written(Literal["eradicated", "quarantine", "medic", "already-broke-out"])

Card = Annotated[int, CARD]
City = Annotated[int, CARD]
Cards = Annotated[int, CARDS]
Colour = Annotated[int, COLOUR]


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
    seat: Seat


class PawnDispatched(NamedTuple):
    seat: Seat
    pawn: Seat


class PawnMoved(NamedTuple):
    pawn: Seat
    origin: City
    city: City
    verb: Annotated[int, VERB]


class CardsSpent(NamedTuple):
    seat: Seat
    cards: Cards


class StationBuilt(NamedTuple):
    city: City


class StationRemoved(NamedTuple):
    city: City


class CubesTreated(NamedTuple):
    seat: Seat
    city: City
    colour: Colour
    number: int
    cubes: int


class CubesCleared(NamedTuple):
    """By the Medic, for no action."""

    seat: Seat
    city: City
    colour: Colour
    number: int
    cubes: int


class KnowledgeShared(NamedTuple):
    giver: Seat
    seat: Seat


class CardReceived(NamedTuple):
    giver: Seat
    seat: Seat
    card: Card


class CureDiscovered(NamedTuple):
    seat: Seat
    colour: Colour


class DiseaseEradicated(NamedTuple):
    colour: Colour


class EventStored(NamedTuple):
    seat: Seat
    card: Card


class EventPlayed(NamedTuple):
    seat: Seat
    card: Card


class EventRemoved(NamedTuple):
    card: Card


class CardDiscarded(NamedTuple):
    seat: Seat
    card: Card


class CardsDrawn(NamedTuple):
    seat: Seat


class CardDrawn(NamedTuple):
    seat: Seat
    card: Card


class EpidemicDrawn(NamedTuple):
    seat: Seat


class RateIncreased(NamedTuple):
    rate_step: int
    rate: int


class EpidemicStruck(NamedTuple):
    city: City
    colour: Colour


class Intensified(NamedTuple):
    number: int


class InfectionTurned(NamedTuple):
    city: City
    colour: Colour


class NoInfectionCard(NamedTuple):
    pass


class CubesPlaced(NamedTuple):
    city: City
    colour: Colour
    number: int
    cubes: int
    cause: Annotated[int, CAUSE]
    origin: City


class CubeBlocked(NamedTuple):
    city: City
    colour: Colour
    shield: Annotated[int, SHIELD]
    origin: City


class Outbreak(NamedTuple):
    city: City
    colour: Colour
    outbreaks: int


class SupplyEmpty(NamedTuple):
    city: City
    colour: Colour


class ForecastShown(NamedTuple):
    cards: Cards


class ForecastOrdered(NamedTuple):
    seat: Seat


class InfectionRemoved(NamedTuple):
    city: City


class QuietNightPassed(NamedTuple):
    pass


class GameEnded(NamedTuple):
    result: Annotated[int, RESULT]
