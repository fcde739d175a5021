"""What a game gives the shell. `tests/conformance` holds every registered game to these contracts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from typing_extensions import TypedDict

from fourcures.core.display.drawing import Drawing, Links
from fourcures.core.effects import Effect
from fourcures.core.messages import Message, MessageData
from fourcures.core.moves import TypedMove
from fourcures.core.options import Options

Json = dict[str, Any]

GameData = Mapping[str, Any]
"""JSON data whose fields only its game knows, such as a view. The game declares them in its `WireTypes`."""

WON = "won"
PACE = 2.0
"""A brisk player's seconds: for each move on a virtual clock by default, and for each of a bot's taps on a real one."""


@dataclass(frozen=True)
class Moment:
    """A rest between two steps, at which the only decision is whether to play an event."""

    go_on: str
    """The move that resolves the next step. It is empty in an interruption, after which the turn's actions go on."""
    holders: tuple[str, ...]
    """The seats that could play an event now."""
    possible_holders: tuple[str, ...]
    """Those that might, for all that a spectator can see. A table waits for these, and with none it goes on."""
    concerned: tuple[str, ...]
    """Those of them whose event could matter now, and would not do as well in the next turn."""
    key: bool
    """Whether holders will want time to think, as after an epidemic."""


@dataclass(frozen=True)
class Sand:
    """A running timer. Rules never read a clock: whoever owns one plays `at_zero` when the time is up."""

    seconds: float
    at_zero: str
    same_tap: Callable[[str, str], bool]
    """Whether a person plays a move and the next with one tap. At a table, a bot plays those together too."""
    by_the_clock: bool = True
    """If not, the game itself takes some sand for each move."""
    stopped: bool = False
    """As while the players make a choice. `at_zero` is not legal then."""


class WantedData(TypedDict):
    deck: str
    prompt: MessageData
    possible: list[str]


@dataclass(frozen=True)
class Wanted:
    """The next card that people at a cardboard game must name."""

    deck: str
    prompt: Message
    possible: list[str]

    def data(self) -> WantedData:
        return {"deck": self.deck, "prompt": self.prompt.data(), "possible": self.possible}


@dataclass(frozen=True)
class CardRequest:
    """A move that takes a card from a hand that its player cannot see. The holder of the hand answers it."""

    move: str
    """In canonical spelling, with `?` for the card if the holder is to pick one."""
    holder: str
    choices: list[str]
    """The legal moves that it could be, if any. Only the holder may learn them."""
    others: tuple[str, ...] = ()
    """The seats that must agree besides the holder."""


class Situation(Protocol):
    """One instant of a game. It never changes, so games can share it and undo by keeping it.

    `seats` in an argument are those whose secrets the caller may know. Apart from `position`, `after`
    and `shuffles`, no answer and no refusal may depend on anything face down. Answers may share parts with
    each other, so they are not to be changed: `Game` copies those that it hands out.
    """

    @property
    def seats(self) -> tuple[str, ...]: ...

    @property
    def result(self) -> str | None:
        """None while the game runs, `WON` for a win, and otherwise a word of the game's own."""

    @property
    def shuffles(self) -> int:
        """How many shuffles and rolls the moves have made. With the seed and position it fixes the future."""

    def legal_moves(self) -> list[str]:
        """In canonical spelling, without chance results or repeats; empty exactly when there is a result."""

    def after(self, move: TypedMove) -> "Outcome":
        """Plays a move, or raises a `Refusal`."""

    def position(self) -> Json:
        """The whole state, in a form that `GameKind.start` reads back."""

    def view(self, seats: frozenset[str]) -> GameData:
        """What these seats may know. Its `turn` is the seat whose turn it is."""

    def guide(self, seats: frozenset[str]) -> GameData:
        """What a page needs to offer these seats their moves without knowing a rule, such as why a button is grey."""

    def summary(self) -> GameData:
        """A few public facts, for a list of games. Its `roles` has one for each seat."""

    def deciding(self) -> tuple[str, ...]:
        """The seats that the game waits for, which need not include the seat whose turn it is."""

    def consent(self, move: str) -> tuple[str, ...]:
        """The other seats that must agree to a legal move, given in canonical spelling."""

    def secret_moves(self, seats: frozenset[str]) -> list[str]:
        """The legal moves that would show these seats a card of a hidden hand."""

    def card_request(self, move: TypedMove, seats: frozenset[str]) -> CardRequest | None:
        """None for any other move. Whether it is None, and any refusal, depends on no hidden hand."""

    def next_card(self, move: str, named: Sequence[str]) -> Wanted | None:
        """What more a legal move would reveal, beyond the cards named so far. Refuses those if they cannot be."""

    def moment(self) -> Moment | None: ...

    def sand(self) -> Sand | None: ...


@dataclass(frozen=True)
class Outcome:
    situation: Situation
    move: str
    """In canonical spelling."""
    chance: Sequence[str]
    """The chance results that a record must hold. They can show face-down cards."""
    effects: list[Effect]
    revealed: bool
    """Whether the move revealed, shuffled or rolled anything, and so cannot be undone."""
    seconds: float | None = None
    """The sand left when it was played, if the move said."""


@dataclass(frozen=True)
class Start:
    situation: Situation
    options: Json
    """As a record writes them, with whatever the position decides filled in."""
    effects: list[Effect]
    """What happened while dealing."""


@dataclass(frozen=True)
class WireTypes:
    """The types of a game's own JSON data. The page's TypeScript types are generated from them."""

    view: type
    guide: type
    summary: type
    effects: tuple[type[NamedTuple], ...]
    odds: type | None = None


@dataclass(frozen=True)
class Decks:
    """What `core/decks/tracker.py` needs to know of a game's two decks."""

    cards: Mapping[str, str]
    """The infection deck's, each with its suit."""
    spare: Mapping[str, str]
    """Cards that can join it, each with its city."""
    player_cards: int
    """After the hands are dealt, and without the epidemics."""
    epidemics: int
    rates: Sequence[int]
    """By the number of epidemics so far."""


@dataclass(frozen=True)
class GameKind:
    """A game's entry in the registry."""

    id: str
    options: type[Options]
    wire: WireTypes
    start: Callable[[Any, int, Mapping[str, Any] | None, int], Start]
    """Takes options, a seed, a position or None to deal, and the shuffles so far. Raises `BadRecord`."""
    position_behind: Callable[[Any, Json, int], Json]
    """Takes the team's view of a running game, the options and a seed, and gives a position that shows that view.

    What is face down is dealt by that seed, or left as `?` for a record's.
    """
    links: Callable[[Json], Links]
    """Takes the options, and gives each place's neighbours."""
    draw: Callable[[Any, Json], Drawing]
    """Takes a spectator's view and the options."""
    rollouts: Callable[[Any, Json, int, Any], None] | None = None
    """A faster `Game.rollouts`. Takes the team's view, the options, a seed, and the array to fill."""
    record_format: int = 1
    """A record of a lower format was played under rulings since corrected: see `TypedMove.former_rulings`."""
    odds: Callable[[Any, Json], GameData] | None = None
    """Takes the team's view and the options, and gives the exact odds that a coach shows."""
    decks: Callable[[Any, Json], Decks] | None = None
    """Takes the view of a game that has just been dealt, and its options."""
    set_up: Callable[[Any, Sequence[str]], Wanted | Json] | None = None
    """Takes options and the cards of a cardboard set-up so far. Asks for the next, or gives the record of the game.
    The option `first` must name the seat that begins."""
    interruption: Callable[[Situation], Moment | None] | None = None
    """A rest between two actions, for an event that must come straight after the first."""
