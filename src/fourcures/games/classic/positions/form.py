"""The fields of a position, with their defaults, and the helpers that check them. `docs/formats.md` explains each."""

from typing import Annotated

from pydantic import Field

from fourcures.core.bits import set_of
from fourcures.core.decks import THE_REST
from fourcures.core.errors import Refusal, bad_record
from fourcures.core.messages import Message
from fourcures.core.moves import SEAT_NAMES, SEATS
from fourcures.core.schema import Form, Number, at
from fourcures.games.classic.ids import Numbered
from fourcures.games.classic.rules import board
from fourcures.games.classic.rules.boxes.removals import VACCINE_CUBES
from fourcures.games.classic.rules.challenges.quarantines import FULL_STRENGTH
from fourcures.games.classic.rules.challenges.strain_epidemics import CUBES_LOST
from fourcures.games.classic.rules.orders import PLANNED_CARDS
from fourcures.games.classic.rules.state import State

LONGEST_LIST = 100
MOST_ACTIONS = 9  # the Generalist's five, and Borrowed Time twice
MOST_INFECTIONS = max(board.INFECTION_RATES) + 1  # with Rate Effect

Listed = Annotated[list[str], Field(max_length=LONGEST_LIST, default_factory=list)]
Stack = Annotated[list[str], Field(max_length=LONGEST_LIST)]
Deck = Annotated[list[Stack], Field(max_length=LONGEST_LIST, default_factory=lambda: [[THE_REST]])]
Count = Annotated[Number, Field(ge=0)]


class Player(Form):
    role: str
    city: str = "atlanta"
    hand: Listed
    stored: str | None = None


class Cdc(Form):
    hand: Listed
    acting: bool = False


class LastingEvent(Form):
    event: str
    until: str | None = None
    stored: bool = False


class PendingChoice(Form):
    kind: str
    seat: str
    cubes_left: Annotated[Number, Field(ge=0, lt=VACCINE_CUBES)] = 0
    cities: Listed


class Position(Form):
    players: Annotated[list[Player], Field(min_length=1, max_length=board.MOST_PLAYERS)]
    turn: str = "p1"
    step: str = "actions"
    actions_left: Count | None = None
    infections_left: Annotated[Count, Field(le=MOST_INFECTIONS)] | None = None
    epidemics_pending: Count = 0
    deployed: bool = False
    quiet_night: bool = False
    forecasting: str | None = None
    cubes: dict[str, dict[str, Count]] = Field(default_factory=dict)
    stations: Stack = Field(default_factory=lambda: ["atlanta"])
    cured: Listed
    outbreaks: Annotated[Count, Field(le=board.LOSING_OUTBREAK)] = 0
    rate_step: Annotated[Count, Field(le=board.LAST_RATE_STEP)] = 0
    player_deck: Deck
    infection_deck: Deck
    player_discard: Listed
    infection_discard: Listed
    player_removed: Listed
    infection_removed: Listed

    strain: str | None = None
    in_force: Listed
    quarantines: dict[str, Annotated[Number, Field(ge=1, le=FULL_STRENGTH)]] = Field(default_factory=dict)
    eradicated: Stack | None = None
    samples: dict[str, Count] = Field(default_factory=dict)
    cubes_lost: Annotated[Count, Field(le=CUBES_LOST)] = 0
    lasting: Annotated[list[LastingEvent], Field(max_length=LONGEST_LIST, default_factory=list)]
    choice: PendingChoice | None = None
    known_cards: Annotated[Count, Field(le=PLANNED_CARDS)] = 0
    unresolved: Listed
    resolved: Listed
    powers_used: Listed
    special_orders: Listed
    mobile_hospital: bool = False
    treated: Listed
    just_cured: str | None = None
    epidemic_city: str | None = None
    responded: bool = False
    infections_turned: Annotated[Count, Field(le=MOST_INFECTIONS)] | None = None
    extra_infection: bool = False
    second_infections: bool = False
    patient_zero: str | None = None
    patient_due: bool | None = None
    retired: Listed
    cdc: Cdc | None = None


def require(holds: object, place: str, key: str, **args: str | int) -> None:
    if not holds:
        raise bad_record(f"position.{place}", Message(key, **args))


def number_in(names: Numbered, text: str, place: str) -> int:
    with at(f"position.{place}"):
        return names.number(text)


def seat_in(s: State, text: str, place: str) -> int:
    with at(f"position.{place}"):
        seat = SEAT_NAMES.read(text)
    require(SEATS.index(seat) < s.players, place, "no-such-seat", seat=seat, players=s.players)
    return SEATS.index(seat)


class Claims:
    """The members of one set of things, each of which can be in only one place."""

    def __init__(self, names: Numbered) -> None:
        self.names = names
        self.named: set[int] = set()

    def claim(self, member: int) -> int:
        if member in self.named:
            raise Refusal(Message("named-twice", name=self.names.ids[member]))
        self.named.add(member)
        return member

    def one(self, text: str, place: str) -> int:
        with at(f"position.{place}"):
            return self.claim(self.names.number(text))

    def all(self, texts: list[str], place: str) -> int:
        return set_of(self.one(text, place) for text in texts)
