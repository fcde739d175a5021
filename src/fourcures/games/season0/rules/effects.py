"""What can happen. `number` is how many pieces moved, or an objective's number; `by` is the cause."""

from typing import NamedTuple

from fourcures.core.effects import Seat


class TurnBegan(NamedTuple):
    seat: Seat


class PawnMoved(NamedTuple):
    seat: Seat
    origin: str
    city: str
    verb: str


class TeamAssembled(NamedTuple):
    team: str
    side: str
    origin: str
    city: str
    active: str


class TeamMoved(NamedTuple):
    team: str
    side: str
    origin: str
    city: str
    active: str


class TeamRecalled(NamedTuple):
    team: str
    side: str
    origin: str
    city: str
    active: str


class CardDrawn(NamedTuple):
    seat: Seat
    card: str


class CardDiscarded(NamedTuple):
    seat: Seat
    card: str


class CardSpent(NamedTuple):
    seat: Seat
    card: str


class CardRecovered(NamedTuple):
    seat: Seat
    card: str


class EventPlayed(NamedTuple):
    seat: Seat
    card: str


class CardGiven(NamedTuple):
    seat: Seat
    card: str
    other: Seat


class CardsShown(NamedTuple):
    seat: Seat
    cards: list[str]


class SafehouseBuilt(NamedTuple):
    city: str


class SafehouseClosed(NamedTuple):
    city: str


class AgentsPlaced(NamedTuple):
    city: str
    number: int
    now: int
    by: str


class AgentsRemoved(NamedTuple):
    city: str
    number: int
    left: int
    by: str


class EscalationDrawn(NamedTuple):
    seat: Seat


class ThreatRaised(NamedTuple):
    level: int


class EscalationStruck(NamedTuple):
    city: str


class Intensified(NamedTuple):
    cards: int


class ThreatTurned(NamedTuple):
    city: str


class ThreatsOrdered(NamedTuple):
    seat: Seat


class ThreatsSkipped(NamedTuple):
    pass


class ThreatDeckEmpty(NamedTuple):
    pass


class ThreatSeen(NamedTuple):
    seat: Seat
    place: int
    card: str
    kind: str


class ThreatRemoved(NamedTuple):
    card: str
    kind: str


class Incident(NamedTuple):
    city: str
    left: int


class IncidentTurned(NamedTuple):
    card: str
    kind: str
    regions: list[str]


class IncidentHarmless(NamedTuple):
    kind: str


class IncidentWithoutEffect(NamedTuple):
    card: str
    kind: str


class CoverLost(NamedTuple):
    seat: Seat
    number: int
    by: str
    city: str


class CoverKept(NamedTuple):
    seat: Seat
    city: str


class CoverScratched(NamedTuple):
    seat: Seat
    space: int
    symbol: str


class CoverBought(NamedTuple):
    seat: Seat


class AliasAssumed(NamedTuple):
    seat: Seat
    occupation: str


class AliasChanged(NamedTuple):
    seat: Seat
    side: str
    occupation: str


class LiabilityGained(NamedTuple):
    seat: Seat
    thing: str


class Blackmailed(NamedTuple):
    seat: Seat


class RestrictionLifted(NamedTuple):
    thing: str


class TokensGained(NamedTuple):
    seat: Seat
    number: int


class TokensDiscarded(NamedTuple):
    seat: Seat
    number: int


class TokenSpent(NamedTuple):
    seat: Seat


class Acquiring(NamedTuple):
    seat: Seat
    number: int


class TargetRevealed(NamedTuple):
    number: int
    city: str


class ObjectiveEnded(NamedTuple):
    number: int
    status: str


class TrialDisrupted(NamedTuple):
    seat: Seat
    cities: list[str]


class CityExposed(NamedTuple):
    city: str
    intensity: int


class InfectionTurned(NamedTuple):
    city: str


class CubesPlaced(NamedTuple):
    city: str
    number: int
    now: int
    origin: str
    by: str


class CubeRemoved(NamedTuple):
    city: str
    left: int


class Outbreak(NamedTuple):
    city: str
    left: int


class SymptomsTaken(NamedTuple):
    seat: Seat
    number: int
    city: str


class SymptomsShed(NamedTuple):
    seat: Seat
    number: int


class PursuitSpread(NamedTuple):
    cities: list[str]


class PursuitRemoved(NamedTuple):
    city: str
    left: int


class FugitiveEscaped(NamedTuple):
    city: str
    by: str


class CheckpointCreated(NamedTuple):
    origin: str
    city: str


class CheckpointRemoved(NamedTuple):
    origin: str
    city: str


class SiteEntered(NamedTuple):
    seat: Seat
    city: str


class SiteLeft(NamedTuple):
    seat: Seat
    city: str


class PutOut(NamedTuple):
    seat: Seat
    city: str


class RoomEntered(NamedTuple):
    seat: Seat
    room: int


class HatchwayUnlocked(NamedTuple):
    seat: Seat
    room: int


class AreaDiscovered(NamedTuple):
    room: int


class SecurityRevealed(NamedTuple):
    room: int
    tokens: int


class SatelliteDrawn(NamedTuple):
    seat: Seat
    region: str


class SatelliteDisabled(NamedTuple):
    seat: Seat
    region: str


class BugPlanted(NamedTuple):
    city: str


class GameEnded(NamedTuple):
    result: str
    grade: str
