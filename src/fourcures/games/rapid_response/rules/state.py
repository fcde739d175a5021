"""The whole state of a game."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.moves import SEATS
from fourcures.games.rapid_response.rules import effects
from fourcures.games.rapid_response.rules.figures import Figures
from fourcures.games.rapid_response.rules.pieces import DICE_EACH, ROOMS, SUPPLIES, TOKENS, TOKENS_IN_HQ, Role

LOST_TIME, LOST_WASTE = "lost-time", "lost-waste"


class Step(StrEnum):
    ROLL = "roll"
    ACT = "act"


@dataclass(slots=True)
class Player:
    role: Role
    room: str
    dice: list[str] = field(default_factory=list)
    """Those rolled in this turn and still free, in the order of `FACES`."""
    spent: int = DICE_EACH
    """Those on the role card, to be rolled in the next turn."""
    distracted: bool = False
    """Whether one lies on the card Distraction."""


class Locked(NamedTuple):
    seat: int
    face: str


@dataclass(slots=True)
class State:
    """Decks and stacks lie top card first."""

    figures: Figures
    timer: float
    """The seconds in a full timer."""
    sand: float
    players: list[Player]
    plane: str
    seed: int = 0
    rolls: int = 0

    turn: int = 0
    step: Step = Step.ROLL
    rerolls_left: int = 0
    locked: dict[str, list[Locked]] = field(default_factory=lambda: {room: [] for room in ROOMS})
    skipped: bool = False
    """Whether the Recycler has skipped recycling's first space."""
    hq: str | None = None

    stock: dict[str, int] = field(default_factory=dict)
    cargo: dict[str, int] = field(default_factory=lambda: dict.fromkeys(SUPPLIES, 0))
    waste: int = 0
    tokens: int = TOKENS_IN_HQ
    reserve: int = TOKENS - TOKENS_IN_HQ

    cities: dict[str, list[str]] = field(default_factory=dict)
    """The city cards that lie face up, each with the Urgent Deliveries on it."""
    city_deck: list[str] = field(default_factory=list)
    delivered: list[str] = field(default_factory=list)
    crisis_deck: list[str] = field(default_factory=list)
    crisis: str | None = None
    """The temporary one in force."""
    choosing: str | None = None
    """A crisis that waits for a choice, with the clock stopped."""

    result: str | None = None
    effects: list[NamedTuple] = field(default_factory=list)

    @property
    def player(self) -> Player:
        return self.players[self.turn]

    @property
    def seat(self) -> str:
        return SEATS[self.turn]

    def seat_of(self, role: Role) -> int:
        return next(seat for seat, player in enumerate(self.players) if player.role == role)

    def copy(self) -> "State":
        """Without the effects."""
        return replace(
            self,
            players=[Player(p.role, p.room, p.dice.copy(), p.spent, p.distracted) for p in self.players],
            locked={room: dice.copy() for room, dice in self.locked.items()},
            stock=self.stock.copy(),
            cargo=self.cargo.copy(),
            cities={city: urgent.copy() for city, urgent in self.cities.items()},
            city_deck=self.city_deck.copy(),
            delivered=self.delivered.copy(),
            crisis_deck=self.crisis_deck.copy(),
            effects=[],
        )

    def tell(self, effect: NamedTuple) -> None:
        self.effects.append(effect)

    def end(self, result: str) -> None:
        self.result = result
        self.tell(effects.GameEnded(result=result))


def require(holds: object, why: str, **args: str | int) -> None:
    if not holds:
        raise Refusal(Message(f"rapid-response-why-{why}", **args))
