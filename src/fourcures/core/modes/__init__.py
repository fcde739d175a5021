"""Other ways to play a game: the daily deal, puzzles and races. A game that has one registers it here by its id."""

from typing import TypeVar

from fourcures.core import registry
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.modes.daily import DailyKind
from fourcures.core.modes.puzzles import PuzzleKind
from fourcures.core.modes.races import RaceKind

Kind = TypeVar("Kind")


class Mode(dict[str, Kind]):
    def __init__(self, name: str) -> None:
        self.name = name

    def game_named(self, typed: str) -> str:
        """The id of a game that has this mode."""
        game = registry.find(typed).id
        if game not in self:
            raise Refusal(Message("no-such-mode", mode=self.name))
        return game


DAILIES = Mode[DailyKind]("daily")
PUZZLES = Mode[PuzzleKind]("puzzles")
RACES = Mode[RaceKind]("race")
MODES = (DAILIES, PUZZLES, RACES)
