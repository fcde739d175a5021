"""What can happen. Where a hand is meant, the seat can also be the solo game's CDC."""

from enum import IntEnum
from typing import Annotated, Literal, NamedTuple

from fourcures.core.effects import Seat, Written

CARD, CARDS, COLOUR, VERB, RESULT = Written(), Written(list[str]), Written(), Written(), Written()
INFECTION_CARD, INFECTION_CARDS, SPECIAL, ROLE, REMOVER = Written(), Written(list[str]), Written(), Written(), Written()
CAUSE = Written(
    Literal["set-up", "infection", "epidemic", "outbreak", "mutation", "strain", "emergency", "patient-zero"]
)
SHIELD = Written(Literal["eradicated", "quarantine", "medic", "already-broke-out", "marker", "zone-ban"])

Card = Annotated[int, CARD]
City = Annotated[int, CARD]
Cards = Annotated[int, CARDS]
Colour = Annotated[int, COLOUR]
InfectionCard = Annotated[int, INFECTION_CARD]
SpecialCard = Annotated[int, SPECIAL]


class Cause(IntEnum):
    """Why cubes come to a city."""

    SET_UP = 0
    INFECTION = 1
    EPIDEMIC = 2
    OUTBREAK = 3
    MUTATION = 4
    STRAIN = 5
    EMERGENCY = 6
    PATIENT_ZERO = 7


class Shield(IntEnum):
    """Why they do not."""

    NONE = 0
    ERADICATED = 1
    QUARANTINE = 2
    MEDIC = 3
    ALREADY_BROKE_OUT = 4
    MARKER = 5
    ZONE_BAN = 6


class Remover(IntEnum):
    """The role or event by which a cube leaves a city without being treated."""

    CONTAINMENT_SPECIALIST = 0
    FIELD_OPERATIVE = 1
    VIROLOGIST = 2
    PHARMACIST = 3
    MOBILE_HOSPITAL = 4
    RAPID_VACCINE_DEPLOYMENT = 5
    REMOTE_TREATMENT = 6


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
    cards: Annotated[int, INFECTION_CARDS]


class ForecastOrdered(NamedTuple):
    seat: Seat


class InfectionRemoved(NamedTuple):
    city: City


class QuietNightPassed(NamedTuple):
    pass


class GameEnded(NamedTuple):
    result: Annotated[int, RESULT]


# The roles and events of the expansions.


class CubeRemoved(NamedTuple):
    city: City
    colour: Colour
    cubes: int
    by: Annotated[int, REMOVER]


class SamplesReturned(NamedTuple):
    seat: Seat
    colour: Colour
    number: int


class CardRecovered(NamedTuple):
    seat: Seat
    card: Card


class RoleChanged(NamedTuple):
    seat: Seat
    role: Annotated[int, ROLE]
    former: Annotated[int, ROLE]


class ActionsAdded(NamedTuple):
    seat: Seat
    number: int


class PawnOrdered(NamedTuple):
    seat: Seat
    pawn: Seat


class EventEnded(NamedTuple):
    card: Card


class OutbreakCancelled(NamedTuple):
    city: City
    colour: Colour


class InfectionSeen(NamedTuple):
    """It stays on the deck, under `depth` others."""

    card: InfectionCard
    depth: int


class InfectionDismissed(NamedTuple):
    card: InfectionCard


class PlayerCardSeen(NamedTuple):
    card: Card
    depth: int


class PlayerCardsOrdered(NamedTuple):
    seat: Seat


# The challenges.


class SpecialDrawn(NamedTuple):
    """A Mutation Event or an Emergency Event."""

    seat: Seat
    card: SpecialCard


class SpecialBegan(NamedTuple):
    """One of those, or a strain epidemic, takes effect."""

    card: SpecialCard


class SpecialEnded(NamedTuple):
    card: SpecialCard


class StrainNamed(NamedTuple):
    colour: Colour


class EradicationUndone(NamedTuple):
    colour: Colour


class CubesLost(NamedTuple):
    colour: Colour
    number: int


class InfectionAdded(NamedTuple):
    """By Rate Effect."""


class InfectionsRepeated(NamedTuple):
    pass


class MutationTurned(NamedTuple):
    pass


class BottomTurned(NamedTuple):
    card: InfectionCard


class MarkerPlaced(NamedTuple):
    city: City


class MarkerLifted(NamedTuple):
    city: City


class MarkerChanged(NamedTuple):
    city: City
    strength: int


class CdcTurnBegan(NamedTuple):
    pass
