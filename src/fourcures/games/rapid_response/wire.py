"""Rapid Response's JSON data, as programs and the page receive it. `docs/rapid-response.md` explains the fields."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from fourcures.core.messages import MessageData


class PlayerFields(TypedDict):
    role: str
    room: str
    dice: list[str]
    distracted: bool


class Player(PlayerFields):
    seat: str
    spent: int


class LockedDie(TypedDict):
    seat: str
    face: str


class PublicFields(TypedDict):
    """A position and a view both have these."""

    turn: str
    step: Literal["roll", "act"]
    rerolls_left: int
    locked: dict[str, list[LockedDie]]
    skipped: bool
    hq: str | None
    cargo: dict[str, int]
    waste: int
    tokens: int
    reserve: int
    sand: float
    out_of_time: bool
    plane: str
    cities: list[str]
    urgent: dict[str, list[str]]
    delivered: list[str]
    crisis: str | None
    choosing: str | None


class Room(TypedDict):
    groups: list[int]
    payoffs: list[int]
    filled: int
    pays: int
    waste_dice: int


class Crises(TypedDict, total=False):
    crises_to_come: list[str]
    """The crisis deck's cards, if it has any, in alphabetical order: all but those that have been seen."""


class View(PublicFields, Crises):
    players: list[Player]
    city_cards: int
    crisis_cards: int
    stock: dict[str, int]
    needs: dict[str, dict[str, int]]
    ready: list[str]
    rooms: dict[str, Room]
    ring: list[str]
    capacity: int
    waste_that_loses: int
    timer: str
    timer_seconds: float
    result: str | None


class Tap(TypedDict):
    """The moves that a tap plays, or why it is refused."""

    moves: NotRequired[list[str]]
    stops: NotRequired[list[str]]
    """Where each of them that walks or flies ends."""
    why: NotRequired[MessageData]


class RoomGuide(TypedDict):
    walk: Tap
    price: int
    spend: list[str]
    groups: list[Tap | None]


class Guide(TypedDict, total=False):
    """Empty for all but the player whose turn it is."""

    rooms: dict[str, RoomGuide]
    cities: dict[str, Tap]
    keep: list[str]
    refusals: dict[str, MessageData]


class Odds(TypedDict):
    groups: dict[str, list[float | None]]
    """By room, the chance that the player on turn can fill it up to each group's end; null where it is filled."""


class Summary(TypedDict):
    roles: list[str]
    delivered: int
    cities: int
    tokens: int
    timer: str
