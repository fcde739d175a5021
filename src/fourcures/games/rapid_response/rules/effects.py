"""What can happen."""

from typing import NamedTuple

from fourcures.core.effects import Seat


class TurnBegan(NamedTuple):
    seat: Seat


class Rolled(NamedTuple):
    seat: Seat
    faces: list[str]


class Rerolled(NamedTuple):
    seat: Seat
    faces: list[str]


class DieBorrowed(NamedTuple):
    seat: Seat


class DieDistracted(NamedTuple):
    seat: Seat


class DieTurned(NamedTuple):
    seat: Seat
    face: str


class DieLeft(NamedTuple):
    seat: Seat
    face: str


class DiceAssigned(NamedTuple):
    seat: Seat
    room: str
    faces: list[str]


class PawnMoved(NamedTuple):
    seat: Seat
    room: str


class PlaneFlew(NamedTuple):
    seat: Seat
    city: str


class CratesMade(NamedTuple):
    seat: Seat
    crate: str
    number: int


class CrateReturned(NamedTuple):
    crate: str


class WasteMade(NamedTuple):
    faces: list[str]
    number: int
    waste: int


class WasteRecycled(NamedTuple):
    seat: Seat
    number: int
    waste: int


class CitySupplied(NamedTuple):
    seat: Seat
    city: str


class TokenEarned(NamedTuple):
    tokens: int


class TimeRanOut(NamedTuple):
    tokens: int


class CityDrawn(NamedTuple):
    city: str


class CrisisDrawn(NamedTuple):
    crisis: str


class CrisisLifted(NamedTuple):
    crisis: str


class UrgentPlaced(NamedTuple):
    city: str
    crisis: str


class UrgentDelivered(NamedTuple):
    city: str
    crisis: str


class PlaneEvacuated(NamedTuple):
    city: str


class GameEnded(NamedTuple):
    result: str
