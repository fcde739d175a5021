"""What clients may send: the bodies of requests, and the messages of the socket."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.moves import SEAT_NAMES
from fourcures.core.schema import Form, Number
from fourcures.core.texts import one_line
from fourcures.server.model.limits import CARDS_AT_ONCE, CHAT_LENGTH, MOVES_AT_ONCE, NAME_LENGTH, TOKENS_AT_ONCE
from fourcures.server.model.state import Pace


def _not_empty(text: str) -> str:
    if not text:
        raise Refusal(Message("value-missing"))
    return text


Name = Annotated[str, Field(max_length=NAME_LENGTH), BeforeValidator(one_line)]
SeatId = Annotated[str, AfterValidator(SEAT_NAMES.read)]


class AtVersion(Form):
    version: Number


class OneMove(AtVersion):
    move: str


class Undo(AtVersion):
    pass


class NewLobby(Form):
    game: str
    options: dict[str, Any] = Field(default_factory=dict)
    name: Name = ""


Cards = Annotated[list[str], Field(max_length=CARDS_AT_ONCE)]


class NewBox(Form):
    game: str
    options: dict[str, Any] = Field(default_factory=dict)
    cards: Cards = Field(default_factory=list)


class Draw(OneMove):
    cards: Cards = Field(default_factory=list)


class Correct(AtVersion):
    entry: Annotated[Number, Field(ge=0)]
    place: Annotated[Number, Field(ge=0)]
    card: str


class Withdrawal(Form):
    request: Number


class Answer(Form):
    request: Number
    agree: bool


class Hello(Form):
    tokens: Annotated[list[str], Field(max_length=TOKENS_AT_ONCE)] = Field(default_factory=list)
    name: Name = ""
    log_from: Annotated[Number, Field(ge=0)] = 0
    paced: bool = False


class Seen(Form):
    log: Annotated[Number, Field(ge=0)]


class Moves(AtVersion):
    moves: Annotated[list[str], Field(min_length=1, max_length=MOVES_AT_ONCE)]


class Pass(AtVersion):
    for_others: bool = False


class OfSeat(Form):
    seat: SeatId


class Vacate(OfSeat):
    pass


class SeatBot(OfSeat):
    pass


class Sit(OfSeat):
    name: Name = ""


class Adjust(OfSeat):
    name: Name | None = None
    pace: Pace | None = None


class Choose(OfSeat):
    option: str
    choice: str


class Configure(Form):
    options: dict[str, Any]


class Consent(Form):
    asking: bool


class Pause(Form):
    paused: bool


class SkipSand(AtVersion):
    pass


class Start(Form):
    pass


class Rematch(Form):
    pass


class Rename(Form):
    name: Name


class Say(Form):
    text: Annotated[str, Field(max_length=CHAT_LENGTH), BeforeValidator(one_line), AfterValidator(_not_empty)]


class Point(Form):
    places: Annotated[list[Annotated[str, Field(pattern="^[a-z0-9-]{1,40}$")]], Field(min_length=1, max_length=12)]
