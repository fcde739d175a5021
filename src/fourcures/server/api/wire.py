"""The types of all that the server sends, and `ROOTS`, from which the page's TypeScript types are generated.

What clients send is in `forms.py`. A game's own data is `GameData` or an `Effect` here; the page narrows it by game.
"""

from collections.abc import Mapping
from typing import Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

from fourcures.bots.registry import Strength
from fourcures.bots.review import Verdicts
from fourcures.core.decks.tracker import Tracking
from fourcures.core.effects import Effect
from fourcures.core.messages import MessageData
from fourcures.core.modes.puzzles import Verdict
from fourcures.core.moves import MoveData
from fourcures.core.options import Conflict, OptionData
from fourcures.core.protocol import GameData, Json, WantedData
from fourcures.server.api import forms
from fourcures.server.api.modes.forms import NewDailyTry, NewPuzzleTry, NewRace, RaceEntry
from fourcures.server.api.modes.wire import RaceData
from fourcures.server.api.reach import ReachData
from fourcures.server.model.line_up import SeenHolder
from fourcures.server.model.log import ChatEntry, IntentEntry, Named, NoteEntry, UndoEntry
from fourcures.server.model.modes import Feature
from fourcures.server.model.news import Notice, Pointing, Reply
from fourcures.server.model.pending import Call
from fourcures.server.model.setup import Pace
from fourcures.server.model.timer import TimerData
from fourcures.server.modes.daily import DailyDeal, DailyResult
from fourcures.server.modes.puzzles import PuzzleData
from fourcures.server.modes.races.registry import OpenedRace
from fourcures.server.storage.campaigns import ListedCampaign
from fourcures.server.storage.tables import ListedTable
from fourcures.server.tables.bots.coach import Hint, NextTurn, ReplayStep, ReviewProgress
from fourcures.server.tables.campaigns import OpenedCampaign
from fourcures.server.tables.days.catching_up import MissedMove
from fourcures.server.tables.favours import FavourData
from fourcures.server.tables.registry import Opened


class DealEntry(TypedDict):
    kind: Literal["deal"]
    effects: list[Effect]
    named: NotRequired[Named]


class MoveEntry(TypedDict):
    kind: Literal["move"]
    seat: str
    effects: list[Effect]
    step: NotRequired[bool]
    """True if it only went on to the turn's next step, which the table may have done in the seat's name."""
    named: NotRequired[Named]


Entry = TypeAliasType("Entry", DealEntry | MoveEntry | UndoEntry | NoteEntry | IntentEntry | ChatEntry)


class PresenceData(TypedDict):
    connected: bool
    absent: bool
    """Whether they have been away, or have ignored a nudge, for so long that the others may go on without them."""
    nudged: float | None
    """If they have yet to answer a nudge, the seconds that they have left."""


class AgreementData(TypedDict):
    """What a player lets the others do without asking."""

    gives: list[str]
    receives: bool
    moved: bool


class SeatData(PresenceData):
    name: str
    open: bool
    bot: bool
    strength: Strength | None
    """The bot's, if it has the seat."""
    pace: Pace
    kept_for: str | None
    """If a bot has taken it over from a player, that player's name."""
    notified: bool
    """Whether its player gets notifications."""
    agreement: AgreementData | None


class Rights(TypedDict):
    """What the caller may do beyond playing their own seats."""

    in_charge: bool
    """Whether they run the table: the host does, and so does every player while the host is absent."""
    hand_on: list[str]
    """The seats that they may open, or give to the bot."""
    take_back: list[str]


class WayBack(TypedDict):
    """How a seat's player can get it back without asking anyone."""

    site: str | None
    """The address at which their browser keeps its token."""
    password: bool


class OverDays(TypedDict):
    since: float
    """When the wait began, in seconds since 1970."""
    patient: bool
    """False once it has lasted so long that those awaited can count as absent."""
    away_days: int


class ClaimData(TypedDict):
    """Someone asks for a seat."""

    number: int
    seat: str
    name: str
    yours: bool


class You(TypedDict):
    seats: list[str]
    host: bool
    invited: bool


class RequestData(TypedDict):
    """Moves, or an undo, that wait for consent."""

    number: int
    seat: str
    undo: bool
    steps: int
    """How many moves an undo takes back, at most."""
    moves: list[str]
    """Empty except for the seats concerned, since a move can name a card of a hidden hand."""
    moves_data: list[MoveData]
    choices: list[MoveData] | None
    """For the holder of a hidden hand who is asked for a card: the moves that they can answer with, if any."""
    waiting: list[str]


class MomentData(TypedDict):
    """The table has stopped between two steps, or after a cure, so that an event can be played."""

    key: bool
    go_on: str
    """The move that takes the next step. It is empty if the turn's actions go on."""
    draws: bool
    """Whether the next step needs a card of the cardboard game."""
    counting: list[str]
    """The seats for which the table will pass by itself, three seconds after their page has shown the moment."""


class ModeData(TypedDict):
    kind: Literal["daily", "puzzle", "race"]
    id: str
    """The day, or the id of the puzzle or the race."""
    forbids: list[Feature]
    verdict: Verdict | None
    """A puzzle's."""
    ready: bool
    """Whether a race's team has ended its turn, and waits for the others."""


class Seen(TypedDict):
    """What a program needs in order to play."""

    version: int
    view: GameData | None
    """Null in a lobby."""
    legal: list[str]
    result: str | None


class Common(TypedDict):
    """The part of the state that is the same for everyone."""

    type: Literal["state"]
    id: str
    game: str
    options: Json
    seed: str | None
    seats: dict[str, SeatData]
    host: PresenceData
    spectators: list[str]
    consent: bool
    over_days: OverDays | None
    box: bool
    campaign: str | None
    mode: ModeData | None
    moment: MomentData | None
    preparing: float | None
    """How far the bot has compiled, from 0 to 1, while it does."""
    waiting: list[str]
    favours: list[FavourData]
    no_undo: MessageData | None
    rematch: str | None


class State(Seen, Common):
    legal_data: list[MoveData]
    """The same moves as `legal` if the hello asked for them, and otherwise none."""
    guide: GameData | None
    you: You
    rights: Rights
    claims: list[ClaimData]
    ways_back: dict[str, WayBack]
    """By seat, for those who were invited."""
    timer: TimerData | None
    invitation: str | None
    reach: ReachData | None
    request: RequestData | None
    log_from: int
    log: list[Entry]


class Closed(TypedDict):
    type: Literal["closed"]
    status: int
    message: MessageData


ServerMessage = TypeAliasType("ServerMessage", State | Reply | Notice | Pointing | Closed)


class Played(TypedDict):
    played: bool
    """False while it waits for consent."""


class CardWanted(TypedDict):
    wanted: WantedData | None


class NewToken(TypedDict):
    token: str


class NextTable(TypedDict):
    table: str


class Results(TypedDict):
    """By a command's type, what its reply adds unless it is refused. The other commands add nothing."""

    move: Played
    undo: Played
    draw: CardWanted
    correct: CardWanted
    sit: NewToken
    claim: NewToken
    unlock: NewToken
    rematch: NextTable


Result = Played | CardWanted | NewToken | NextTable


class Keyring(TypedDict):
    keys: dict[str, list[str]]
    """By the id of a table or campaign, its tokens, each as `KIND~TOKEN`."""


class Refused(TypedDict):
    """The body of any refusal over HTTP."""

    detail: str
    message: MessageData


class Health(TypedDict):
    status: Literal["ok"]


class ServerData(TypedDict):
    may_start: bool
    """Whether the caller may start games here."""


class PushKey(TypedDict):
    key: str


class Site(TypedDict):
    """The server's public address, and its proof to a page of a former one that this is the same server."""

    site: str
    key: str
    signature: str
    former: list[str]
    """Other addresses at which players of unfinished games keep their tokens, the latest first."""


class Turns(TypedDict):
    calls: dict[str, Call]
    """By table, what it waits for from the caller's seats."""


class ListedGame(TypedDict):
    id: str
    over_days: bool
    options: list[OptionData]
    conflicts: list[Conflict]
    mixes: Mapping[str, Mapping[str, list[str]]]
    odds: bool
    tracker: bool
    box: bool
    campaign: bool
    modes: list[str]


class OwnedTable(ListedTable):
    host: str


class OwnedCampaign(ListedCampaign):
    host: str


class Versioned(TypedDict):
    """Alone, it answers for a campaign that has not changed. With a game's own fields, it is the odds."""

    version: int


class CampaignState(Versioned):
    id: str
    game: str
    view: GameData
    table: str | None
    last_table: str | None
    host: bool
    invitation: str
    reach: ReachData
    line_up: dict[str, SeenHolder]
    """Who plays each character, by its number, where anyone has said."""
    strengths: dict[str, Strength]
    """Likewise, for the characters that a bot plays."""


class StepTaken(CampaignState):
    seat: str | None
    """The token of the seats that the request made `here`."""


ROOTS: dict[str, object] = {
    "sent": forms.Hello | forms.Command,
    "received": ServerMessage,
    "results": Results,
    "posted": forms.NewLobby
    | forms.NewBox
    | forms.Tracked
    | forms.NewCampaign
    | forms.CampaignStep
    | forms.Assignment
    | forms.Held
    | forms.KeyringChange,
    "about_tables": Refused
    | ServerData
    | PushKey
    | Site
    | Turns
    | MissedMove
    | ListedGame
    | Opened
    | ListedTable
    | OwnedTable
    | Keyring,
    "about_coaching": Hint | NextTurn | Verdicts | ReviewProgress | ReplayStep,
    "about_modes": DailyDeal | DailyResult | PuzzleData | OpenedRace | RaceData,
    "posted_to_modes": NewDailyTry | NewPuzzleTry | NewRace | RaceEntry,
    "about_decks": Tracking,
    "about_campaigns": OpenedCampaign | ListedCampaign | OwnedCampaign | Versioned | CampaignState | StepTaken,
}
