"""The whole state of a game."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import chain
from typing import Annotated, ClassVar, NamedTuple, NoReturn, Self, TypeVar

from fourcures.core.chance import Generator
from fourcures.core.moves import SEATS
from fourcures.core.protocol import Json
from fourcures.core.schema import Form
from fourcures.core.texts import Text
from fourcures.games.season0.rules import ids, pieces
from fourcures.games.season0.rules.board import SIDE, Board, Link
from fourcures.games.season0.rules.passports import Alias
from fourcures.games.season0.rules.pieces import ANY, HOME, TEAMS

AnyObjective = TypeVar("AnyObjective", bound="Objective")
OPEN, COMPLETED, FAILED = "open", "completed", "failed"
RESULTS = ("won", "lost-objectives", "lost-cards", "lost-agents", "lost-incidents", "lost-outbreaks", "lost-cubes")


class Step(StrEnum):
    """The game rests wherever an event could matter."""

    SURVEILLANCE = "surveillance"
    ACTIONS = "actions"
    DRAW = "draw"
    INTENSIFY = "intensify"
    ESCALATION = "escalation"
    THREAT = "threat"


_ESCALATING = (Step.INTENSIFY, Step.ESCALATION)


class Move(NamedTuple):
    seat: int
    verb: str
    args: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    """Those that the player chooses to pay with, in alphabetical order."""


@dataclass(slots=True)
class Price:
    card: str | None = None
    """One that the action itself names."""
    chosen: int | None = 0
    """How many more the player chooses, or None for any number."""
    showing: str = ANY
    spent: bool = True
    """If not, the cards are only shown."""

    def one_more(self) -> None:
        self.chosen = (self.chosen or 0) + 1


class Task(NamedTuple):
    """Something still to be resolved: by a choice of that seat, or by a chore of the same name."""

    kind: str
    seat: int
    about: str = ""


class GameOver(Exception):
    """The game ends at once, even in the middle of a chain."""

    def __init__(self, result: str) -> None:
        self.result = result


@dataclass(slots=True)
class Player:
    alias: str | None
    """A temporary alias's occupation, the side of a passport's page, or None until one is chosen."""
    passport: tuple[Alias, ...] = ()
    city: str = HOME
    hand: list[str] = field(default_factory=list)
    symptoms: int = 0
    action_tokens: int = 0
    room: int | None = None
    """Inside the site, which is entered from `city`."""
    powers: tuple[str, ...] = ()

    @property
    def page(self) -> Alias | None:
        return next((page for page in self.passport if page.side == self.alias), None)

    @property
    def side(self) -> str:
        return self.alias if self.alias in pieces.SIDES else pieces.ALLIED

    @property
    def over_the_limit(self) -> bool:
        """Symptoms fill a hand, but cannot be discarded."""
        return len(self.hand) + self.symptoms > pieces.HAND_LIMIT and bool(self.hand)

    def become(self, alias: str | None) -> None:
        self.alias = alias
        page = self.page
        self.powers = page.powers if page else (alias,) if alias else ()

    def amend(self, **changes: object) -> None:
        """Changes the page in use."""
        self.passport = tuple(each.model_copy(update=changes) if each is self.page else each for each in self.passport)
        self.become(self.alias)


class Objective(Form):
    """Its card and how far it has got, as a mission and a position write it."""

    part: ClassVar[str] = ""
    """The part that it belongs to. A game has at most one objective of each part."""

    kind: str
    status: Annotated[str, ids.one_of("status", OPEN, COMPLETED, FAILED)] = OPEN
    title: Text | None = None
    completed: Text | None = None
    failed: Text | None = None

    def check_playable(self, parts: Sequence[str]) -> None:
        """Raises a `Refusal` if it could never be completed."""

    def dealt(self, unnamed: Iterable[str], g: Generator) -> Self:
        """With whatever lies face down on it, if that was left out. `unnamed` are the player cards that it may take."""
        return self

    def cards(self) -> list[str]:
        """The player cards that lie on it."""
        return []

    def begin(self, s: "State") -> None:
        """Its part of the set-up."""

    def known(self) -> Self:
        """Without what is face down."""
        return self

    def notes(self, s: "State") -> Json:
        """The book-keeping that a table shows."""
        return {}

    def check_acquire(self, s: "State") -> None:
        raise ids.refusal("not-by-acquiring", kind=self.kind)

    def price(self) -> Price:
        return Price()

    def acquire(self, s: "State") -> None:
        raise NotImplementedError

    def lapse(self, s: "State") -> None:
        """What follows if the game ends while it is open."""


@dataclass
class State:
    """Decks lie top first. Only the fields that `copy` names are ever changed in place."""

    board: Board
    players: list[Player]
    objectives: tuple[Objective, ...]
    events: tuple[str, ...] = pieces.FIRST_EVENTS
    """The event cards that are in this game."""
    parts: tuple[str, ...] = ()
    seed: int = 0
    shuffles: int = 0

    turn: int = 0
    step: Step = Step.ACTIONS
    actions_left: int = 0
    threats_left: int = 0
    escalations: int = 0
    """Those resolved so far, which is the threat marker's place."""
    escalations_pending: int = 0
    pending: tuple[Task, ...] = ()
    used: tuple[str, ...] = ()
    """What may be done once a turn, and has been."""
    lasting: tuple[str, ...] = ()
    """Events that have been played and still act."""
    came_from: str | None = None
    """The city that the latest action took the player from."""

    agents: dict[str, int] = field(default_factory=dict)
    incidents: tuple[str, ...] = ()
    """A city for each token."""
    safehouses: frozenset[str] = frozenset((HOME,))
    teams: dict[str, str] = field(default_factory=dict)
    surveillance: dict[str, int] = field(default_factory=dict)
    """Where it is not as printed."""

    player_deck: tuple[tuple[str, ...], ...] = ()
    player_discard: frozenset[str] = frozenset()
    threat_deck: tuple[tuple[str, ...], ...] = ()
    threat_discard: frozenset[str] = frozenset()
    game_end: frozenset[str] = frozenset()

    restrictions: tuple[str, ...] = ()
    exposed: dict[str, int] = field(default_factory=dict)
    cubes: dict[str, int] = field(default_factory=dict)
    outbreaks: tuple[str, ...] = ()
    contaminated: frozenset[str] = frozenset()
    pursuit: frozenset[str] = frozenset()
    checkpoints: frozenset[Link] = frozenset()
    control_centres: frozenset[str] = frozenset()
    bugs: frozenset[str] = frozenset()
    satellites: frozenset[str] = frozenset()

    result: str | None = None
    effects: list[NamedTuple] = field(default_factory=list)
    revealed: bool = False
    former_rulings: bool = False
    """Set only while a move from a record of format 1 is checked."""
    shuffled: tuple[str, ...] | None = None
    """This move's shuffle. If it is set beforehand, the cards are put in that order."""

    def copy(self) -> "State":
        """Without what the last move told. A search makes thousands, so this goes around `__init__`."""
        twin = object.__new__(State)
        twin.__dict__ = self.__dict__.copy()
        twin.players = [
            Player(p.alias, p.passport, p.city, p.hand.copy(), p.symptoms, p.action_tokens, p.room, p.powers)
            for p in self.players
        ]
        twin.agents, twin.teams, twin.cubes = self.agents.copy(), self.teams.copy(), self.cubes.copy()
        twin.effects, twin.revealed, twin.shuffled = [], False, None
        return twin

    @property
    def player(self) -> Player:
        return self.players[self.turn]

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def threat_level(self) -> int:
        return pieces.THREAT_LEVELS[self.escalations]

    @property
    def tokens_left(self) -> int:
        """Incidents and outbreaks are two sides of the same tokens."""
        return pieces.INCIDENT_TOKENS - len(self.incidents) - len(self.outbreaks)

    @property
    def over_the_limit(self) -> list[int]:
        """The seats that must discard now. Escalations are resolved first."""
        if self.pending or self.step in _ESCALATING:
            return []
        return [seat for seat, player in enumerate(self.players) if player.over_the_limit]

    def active_teams(self) -> list[str]:
        """Their cities, one for each."""
        return [city for team, city in self.teams.items() if SIDE[city] == TEAMS[team]]

    def seen_cards(self) -> frozenset[str]:
        return self.player_discard.union(*(player.hand for player in self.players))

    def threat_cards(self) -> Iterator[str]:
        return chain.from_iterable(self.threat_deck)

    def objective_of(self, kind: type[AnyObjective]) -> AnyObjective | None:
        return next((each for each in self.objectives if isinstance(each, kind)), None)

    def revise(self, objective: AnyObjective, **changes: object) -> AnyObjective:
        revised = objective.model_copy(update=changes)
        self.objectives = tuple(revised if each is objective else each for each in self.objectives)
        return revised

    def do_next(self, *tasks: Task) -> None:
        self.pending = (*tasks, *self.pending)

    def tell(self, effect: NamedTuple) -> None:
        self.effects.append(effect)

    def end(self, result: str) -> NoReturn:
        self.result = result
        raise GameOver(result)


def seat_named(name: str) -> int:
    return SEATS.index(name)
