"""Favours: what a player can ask of a bot in a game on a map, and how far each has got."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cache
from pkgutil import resolve_name
from typing import Literal, NamedTuple

from fourcures.bots.protocol import Adviser, Question
from fourcures.core.messages import Message
from fourcures.core.protocol import GameData, Situation

FavourKind = Literal["go", "treat", "build", "meet", "collect", "keep"]
JOURNEYS = ("go", "treat", "build", "meet")
"""Those about a city. A bot has one at a time."""
WITH_HIDDEN_HANDS = ("go", "treat", "collect")
"""The answer to any other would tell which cards a hand holds."""

RULES = {"classic": "fourcures.bots.classic.favours:RULES", "season0": "fourcures.bots.season0.favours:RULES"}


class Favour(NamedTuple):
    seat: str
    """The bot's."""
    kind: FavourKind
    about: str
    """A city; for `collect` a suit, and for `keep` a card."""
    asker: str
    receiver: str = ""
    """For `meet`: whichever of the two seats did not hold the city's card."""

    def replaces(self, other: "Favour") -> bool:
        if self.seat != other.seat:
            return False
        if self.kind in JOURNEYS:
            return other.kind in JOURNEYS
        return self.kind == other.kind and (self.kind == "collect" or self.about == other.about)


def player_in(view: GameData, seat: str) -> GameData:
    player: GameData = next(each for each in view["players"] if each["seat"] == seat)
    return player


def hand_of(view: GameData, seat: str) -> frozenset[str]:
    return frozenset(player_in(view, seat)["hand"])


class FavourRules(ABC):
    """What the favours mean in one game. A view here is the team's."""

    game: str
    suits: Sequence[str]
    """What can be collected: colours, or affiliations."""
    events: Sequence[str]
    cashing: Sequence[str]
    """The verbs that cards are kept and collected for."""

    @abstractmethod
    def trouble(self, view: GameData, city: str) -> int:
        """How many pieces there are to treat."""

    @abstractmethod
    def is_built(self, view: GameData, city: str) -> bool: ...

    @abstractmethod
    def builds_without_a_card(self, question: Question, seat: str) -> bool: ...

    @abstractmethod
    def cards_of(self, question: Question, suit: str) -> frozenset[str]: ...

    @abstractmethod
    def cashed(self, view: GameData, suit: str) -> int:
        """How many sets of the suit have been turned in."""

    @abstractmethod
    def is_collected(self, view: GameData, suit: str) -> bool:
        """Whether no further set is of use."""

    @abstractmethod
    def at_next_turn(self, view: GameData, seat: str) -> GameData | None:
        """The view if the seat's turn began now. None in the middle of a step or a choice."""

    @abstractmethod
    def worth(self, bot: Adviser, question: Question) -> Callable[[Situation], float]:
        """Compares states in which the actions could end."""

    @abstractmethod
    def price(self, loss: float) -> Message | None:
        """What so much less `worth` means, if it is enough to mention."""

    def goal(self, favour: Favour) -> Message:
        return Message("favour-goal", game=self.game, kind=favour.kind, about=favour.about)

    def is_done(self, view: GameData, favour: Favour) -> bool:
        match favour.kind:
            case "go":
                return bool(player_in(view, favour.seat)["city"] == favour.about)
            case "treat":
                return not self.trouble(view, favour.about)
            case "build":
                return self.is_built(view, favour.about)
            case "meet":
                return favour.about in hand_of(view, favour.receiver)
            case "collect":
                return self.is_collected(view, favour.about)
        return False

    def may_build(self, view: GameData, seat: str) -> bool:
        return True

    def obstacle(self, question: Question, favour: Favour) -> Message | None:
        """Why the bot cannot do it, in its own words."""
        if favour.kind == "build" and not self.may_build(question.view, favour.seat):
            return Message("favour-cannot-build", goal=self.goal(favour))
        if self._lacks_its_card(question, favour):
            return Message("favour-lacks-card", kind=favour.kind, goal=self.goal(favour))
        return None

    def _lacks_its_card(self, question: Question, favour: Favour) -> bool:
        held = hand_of(question.view, favour.seat)
        if favour.kind == "meet":
            return favour.about not in held | hand_of(question.view, favour.asker)
        return favour.about in self.protected(question, favour) - held and favour.kind != "collect"

    def protected(self, question: Question, favour: Favour) -> frozenset[str]:
        """The cards that the bot may spend on nothing else."""
        if favour.kind == "collect":
            return self.cards_of(question, favour.about)
        free = favour.kind == "build" and self.builds_without_a_card(question, favour.seat)
        return frozenset(() if free or favour.kind in ("go", "treat") else [favour.about])


@cache
def rules_of(game: str) -> FavourRules:
    rules: FavourRules = resolve_name(RULES[game])
    return rules
