"""What clients may send: the bodies of requests, and the messages of the socket."""

from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field
from typing_extensions import TypeAliasType

from fourcures.bots.favours import FavourKind
from fourcures.bots.registry import EXPERT, Strength, strength_named
from fourcures.core import records, schema
from fourcures.core.decks import tracker
from fourcures.core.errors import Refusal
from fourcures.core.messages import LANGUAGES, Message, quoted
from fourcures.core.moves import SEAT_NAMES, SEATS
from fourcures.core.options import OneOf
from fourcures.core.protocol import Json
from fourcures.core.schema import Form, Number
from fourcures.core.texts import one_line
from fourcures.server.model.limits import (
    CARDS_AT_ONCE,
    CHAT_LENGTH,
    ENDPOINT_LENGTH,
    KEPT_AT_ONCE,
    MOVES_AT_ONCE,
    NAME_LENGTH,
    PASSWORD_LENGTH,
    TOKENS_AT_ONCE,
    TRACKED_ENTRIES,
)
from fourcures.server.model.line_up import Choice, Holder
from fourcures.server.model.setup import Pace
from fourcures.server.model.tokens import KEPT_TOKEN, TABLE_ID

FEWEST_PLAYER_CARDS, MOST_PLAYER_CARDS = 12, 120


def _not_empty(text: str) -> str:
    if not text:
        raise Refusal(Message("value-missing"))
    return text


Name = Annotated[str, Field(max_length=NAME_LENGTH), BeforeValidator(one_line)]
SeatId = Annotated[str, AfterValidator(SEAT_NAMES.read)]


Cards = Annotated[list[str], Field(max_length=CARDS_AT_ONCE)]
Count = Annotated[Number, Field(ge=0)]


class AtVersion(Form):
    version: Number


class OneMove(AtVersion):
    move: str


class OfRequest(Form):
    request: Number


class Verdict(OfRequest):
    agree: bool
    choice: str | None = None


class Pausing(Form):
    paused: bool


class OfSeat(Form):
    seat: SeatId


class OfGame(Form):
    game: str
    options: dict[str, Any] = Field(default_factory=dict)


class Tracked(OfGame):
    player_cards: Annotated[Number, Field(ge=FEWEST_PLAYER_CARDS, le=MOST_PLAYER_CARDS)] | None = None
    entries: Annotated[list[tracker.TrackerEntry], Field(max_length=TRACKED_ENTRIES, default_factory=list)]


class NewLobby(OfGame):
    over_days: bool = False
    name: Name = ""


class NewBox(OfGame):
    cards: Cards = Field(default_factory=list)


class NewCampaign(OfGame):
    over_days: bool = False
    seed: records.Seed | None = None


class CampaignStep(AtVersion):
    move: dict[str, Any]
    seats: Annotated[list[Holder], Field(max_length=len(SEATS))] = Field(default_factory=list)


class Assignment(Form):
    character: Annotated[Count, Field(lt=len(SEATS))]
    holder: Choice


Id = Annotated[str, Field(pattern=f"^{TABLE_ID.pattern}$")]
Tokens = Annotated[list[Annotated[str, Field(pattern=f"^{KEPT_TOKEN.pattern}$")]], Field(max_length=TOKENS_AT_ONCE)]


class Keeping(Form):
    id: Id
    tokens: Tokens


class KeyringChange(Form):
    keep: Annotated[list[Keeping], Field(max_length=KEPT_AT_ONCE)] = Field(default_factory=list)
    forget: Annotated[list[Id], Field(max_length=KEPT_AT_ONCE)] = Field(default_factory=list)


class Held(Form):
    tables: Annotated[list[Keeping], Field(max_length=KEPT_AT_ONCE)]


class Hello(Form):
    """A socket's first message. Every later one is a `Command`, with an `id` for its reply."""

    tokens: Annotated[list[str], Field(max_length=TOKENS_AT_ONCE)] = Field(default_factory=list)
    name: Name = ""
    log_from: Count = 0
    paced: bool = False
    legal_data: bool = False


class Move(AtVersion):
    type: Literal["move"]
    moves: Annotated[list[str], Field(min_length=1, max_length=MOVES_AT_ONCE)]


class Draw(OneMove):
    type: Literal["draw"]
    cards: Cards = Field(default_factory=list)


class Correct(AtVersion):
    type: Literal["correct"]
    entry: Count
    place: Count
    card: str
    cards: Cards | None = None
    take_back: bool = False


class CorrectFirst(AtVersion):
    type: Literal["correct-first"]
    seat: SeatId


class Undo(AtVersion):
    type: Literal["undo"]
    steps: Annotated[Number, Field(ge=1, le=100)] = 1


class Pass(AtVersion):
    type: Literal["pass"]
    for_others: bool = False
    until_epidemic: bool = False


class Hold(AtVersion):
    type: Literal["hold"]


class Pause(Pausing):
    type: Literal["pause"]


class SkipSand(AtVersion):
    type: Literal["skip-sand"]


class Answer(Verdict):
    type: Literal["answer"]


class Withdraw(OfRequest):
    type: Literal["withdraw"]


class Sit(OfSeat):
    type: Literal["sit"]
    name: Name = ""


class Vacate(OfSeat):
    type: Literal["vacate"]


class SeatBot(OfSeat):
    type: Literal["seat-bot"]
    strength: Annotated[Strength, BeforeValidator(strength_named)] = EXPERT


class TakeBack(OfSeat):
    type: Literal["take-back"]


class Claim(OfSeat):
    type: Literal["claim"]
    name: Name = ""


class Admit(Form):
    type: Literal["admit"]
    claim: Number
    agree: bool


class NoteSite(Form):
    type: Literal["note-site"]


class WithPassword(Form):
    password: Annotated[str, Field(max_length=PASSWORD_LENGTH), BeforeValidator(one_line)]


class SetPassword(WithPassword):
    type: Literal["set-password"]


class Unlock(OfSeat, WithPassword):
    type: Literal["unlock"]


class Nudge(Form):
    type: Literal["nudge"]
    seat: SeatId | None = None
    """Without one, it goes to the host."""


class Here(Form):
    type: Literal["here"]


class Adjust(OfSeat):
    type: Literal["adjust"]
    name: Name | None = None
    pace: Pace | None = None


class Choose(OfSeat):
    type: Literal["choose"]
    option: str
    choice: str


class Configure(Form):
    type: Literal["configure"]
    options: dict[str, Any]


class Consent(Form):
    type: Literal["consent"]
    asking: bool


class Tempo(Form):
    type: Literal["tempo"]
    over_days: bool


class Agree(OfSeat):
    type: Literal["agree"]
    gives: Cards = Field(default_factory=list)
    receives: bool = False
    moved: bool = False


class OfEndpoint(Form):
    endpoint: Annotated[str, Field(max_length=ENDPOINT_LENGTH)]


class SubscriptionKeys(Form):
    p256dh: Annotated[str, Field(pattern="^[A-Za-z0-9_-]{87}=?$")]
    auth: Annotated[str, Field(pattern="^[A-Za-z0-9_-]{22}(==)?$")]


class Subscribe(OfEndpoint):
    type: Literal["subscribe"]
    keys: SubscriptionKeys
    language: Annotated[str, AfterValidator(OneOf("", LANGUAGES).read)] = LANGUAGES[0]


class Unsubscribe(OfEndpoint):
    type: Literal["unsubscribe"]


class Start(Form):
    type: Literal["start"]


class Rematch(Form):
    type: Literal["rematch"]


class Rename(Form):
    type: Literal["rename"]
    name: Name


class Say(Form):
    type: Literal["say"]
    text: Annotated[str, Field(max_length=CHAT_LENGTH), BeforeValidator(one_line), AfterValidator(_not_empty)]


class OfFavour(OfSeat):
    kind: FavourKind
    about: str


class Ask(OfFavour):
    type: Literal["ask"]
    asker: SeatId | None = None
    """Which of the device's seats asks, if not its first."""


class NeverMind(OfFavour):
    type: Literal["never-mind"]


class Point(Form):
    type: Literal["point"]
    places: Annotated[list[Annotated[str, Field(pattern="^[a-z0-9-]{1,40}$")]], Field(min_length=1, max_length=12)]


class Reading(Form):
    type: Literal["reading"]
    reading: bool


class Watching(Form):
    type: Literal["watching"]
    watching: bool


class Shown(Form):
    type: Literal["seen"]
    log: Count


class Ping(Form):
    type: Literal["ping"]
    again_within: Annotated[Number, Field(ge=1, le=60)] | None = None
    """A promise, in seconds. If the device is silent for longer, it counts as gone."""


Playing = Move | Draw | Correct | CorrectFirst | Undo | Pass | Hold | Pause | SkipSand | Answer | Withdraw
Seating = Sit | Vacate | SeatBot | TakeBack | Claim | Admit | Nudge | Here | Adjust
Returning = NoteSite | SetPassword | Unlock
OverDays = Tempo | Agree | Subscribe | Unsubscribe
Arranging = Choose | Configure | Consent | Start | Rematch
Talking = Rename | Say | Point | Ask | NeverMind
Command = TypeAliasType(
    "Command", Playing | Seating | Returning | OverDays | Arranging | Talking | Reading | Watching | Shown | Ping
)

COMMANDS: dict[str, type[Command]] = {
    get_args(form.model_fields["type"].annotation)[0]: form for form in get_args(Command.__value__)
}


def read_command(message: Json) -> Command:
    kind = message.get("type")
    if not isinstance(kind, str) or kind not in COMMANDS:
        raise Refusal(Message("not-a-choice", typed=quoted(kind), choices=", ".join(COMMANDS)))
    return schema.read(COMMANDS[kind], message)
