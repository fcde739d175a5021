"""The two ways in which a rule joins the game: as an `Action` that can be taken, or a `Rule` that bends the others."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import ClassVar

from fourcures.games.season0.rules.state import Move, Price, State, Task

Offers = Iterable[tuple[str, ...]]


class When(Enum):
    ACTION = auto()
    FREE = auto()
    """During one's own actions, without using one."""
    EVENT = auto()
    STEP = auto()
    OVER_THE_LIMIT = auto()
    ASKED = auto()


class Action:
    """Defining a subclass with a `verb` adds it to the game."""

    verb: ClassVar[str]
    usage: ClassVar[str] = ""
    """Its arguments, by the kinds that `notation.py` knows. Those in brackets may be left out."""
    when: ClassVar[When] = When.ACTION
    needs: ClassVar[str] = ""
    """A part or a power that must be in force for the player."""
    once_a_turn: ClassVar[bool] = False
    answers: ClassVar[str] = ""
    """The kind of pending task that it resolves."""

    def __init_subclass__(cls, verb: str = "") -> None:
        if verb:
            cls.verb = verb
            ACTIONS[verb] = cls()

    def is_open_to(self, s: State, seat: int) -> bool:
        """Whether what it needs is in force for that player."""
        return not self.needs or self.needs in _in_force(s, seat)

    def offers(self, s: State, seat: int) -> Offers:
        """Arguments to try, among which are all the legal ones."""
        return [()]

    def canonical(self, args: tuple[str, ...]) -> tuple[str, ...]:
        """Where their order means nothing."""
        return args

    def check(self, s: State, move: Move) -> None:
        """Raises a `Refusal`. The referee has seen to the timing, and will see to the price."""

    def price(self, s: State, move: Move) -> Price:
        return Price()

    def check_cards(self, s: State, move: Move) -> None:
        """For a price that a number of cards does not describe."""

    def play(self, s: State, move: Move) -> None:
        """The price has been paid."""
        raise NotImplementedError

    def affected(self, s: State, move: Move) -> Iterable[int]:
        """The seats whose pawn or cards it moves."""
        return ()


class Rule:
    """A part, a restriction, a lasting event, or one of an alias's powers. Defining a subclass with an id adds it.

    `seat` is always a player for whom it is in force.
    """

    id: ClassVar[str]

    def __init_subclass__(cls, id: str = "") -> None:
        if id:
            cls.id = id
            RULES[id] = cls()

    def forbid(self, s: State, move: Move) -> None:
        """Raises a `Refusal` if it stands in the move's way."""

    def amend(self, s: State, move: Move, price: Price) -> None: ...

    def shares_any_card(self) -> bool:
        return False

    def watching(self, s: State, city: str) -> int:
        """The surveillance that it adds."""
        return 0

    def turn_began(self, s: State, seat: int) -> None: ...

    def entered(self, s: State, seat: int, verb: str) -> None: ...

    def team_entered(self, s: State, city: str) -> None: ...

    def acquired(self, s: State, cities: Sequence[str]) -> None: ...

    def mopped_up(self, s: State, seat: int) -> None: ...

    def drew(self, s: State, seat: int, cards: Sequence[str]) -> None: ...

    def escalated(self, s: State) -> None: ...

    def threat_turned(self, s: State, card: str, strength: int) -> None:
        """A card of the threat deck that is not a city's. `strength` is 1, or 3 in an escalation."""

    def incident(self, s: State, seat: int, city: str) -> None: ...

    def turn_ended(self, s: State, seat: int) -> None: ...


Chore = Callable[[State, Task], None]

ACTIONS: dict[str, Action] = {}
RULES: dict[str, Rule] = {}
CHORES: dict[str, Chore] = {}


def chore(kind: str) -> Callable[[Chore], Chore]:
    """Resolves a kind of task that is nobody's choice."""

    def add(work: Chore) -> Chore:
        CHORES[kind] = work
        return work

    return add


def _in_force(s: State, seat: int) -> tuple[str, ...]:
    """The alias's own come last, so that a Doctor sheds the symptom that the city gives."""
    return s.parts + s.restrictions + s.lasting + s.players[seat].powers


def rules(s: State, seat: int) -> tuple[Rule, ...]:
    return _rules(_in_force(s, seat))


@lru_cache(maxsize=4096)
def _rules(names: tuple[str, ...]) -> tuple[Rule, ...]:
    return tuple(RULES[name] for name in names if name in RULES)
