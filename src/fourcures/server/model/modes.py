"""What differs at a table of the daily deal, a puzzle or a race."""

from datetime import date
from typing import Annotated, ClassVar, Literal

from pydantic import BaseModel, ConfigDict, Field
from typing_extensions import TypeAliasType

from fourcures.core.game import Game
from fourcures.core.modes import PUZZLES, RACES
from fourcures.core.modes.puzzles import Verdict
from fourcures.core.moves import with_chance

Feature = TypeAliasType(
    "Feature", Literal["hints", "odds", "bots", "record", "rematch", "review", "watching", "deleting"]
)
"""What an ordinary table allows, and a mode may not."""


class Mode(BaseModel):
    model_config = ConfigDict(frozen=True)

    pace: ClassVar[Literal["always", "key"]] = "key"
    """That of its seats."""
    searches: ClassVar[bool] = False
    """Whether `with_cards` takes long enough to hold up other tables."""

    @property
    def forbids(self) -> frozenset[Feature]:
        raise NotImplementedError

    def verdict(self, game: Game) -> Verdict | None:
        """With one, the table takes no more moves."""
        return None

    def with_cards(self, game: Game, move: str) -> str:
        """The move with its chance results, where the mode chooses those."""
        return move

    def is_held(self, game: Game, move: str) -> bool:
        """Whether the table must wait with this move until it is called."""
        return False


class DailyTry(Mode):
    kind: Literal["daily"] = "daily"
    id: date
    practice: bool
    """A try after the day's first. It does not count, so it may have help."""

    @property
    def forbids(self) -> frozenset[Feature]:
        return frozenset(("rematch",) if self.practice else ("rematch", "hints", "bots", "record"))


class PuzzleTry(Mode):
    kind: Literal["puzzle"] = "puzzle"
    id: str
    goal: str
    pace = "always"
    searches = True

    @property
    def forbids(self) -> frozenset[Feature]:
        return frozenset(("rematch", "hints", "bots", "review"))

    def verdict(self, game: Game) -> Verdict | None:
        return PUZZLES[game.kind.id].verdict(self.goal, game.first_situation, game.situation)

    def with_cards(self, game: Game, move: str) -> str:
        spelt = game.preview(move).move
        return with_chance(
            spelt, PUZZLES[game.kind.id].worst_cards(self.goal, game.first_situation, game.situation, spelt)
        )


class RaceTable(Mode):
    kind: Literal["race"] = "race"
    id: str
    """The race's."""
    over: bool = False
    """Whether every team has finished. Until then, this table's cards are other teams' future."""

    @property
    def forbids(self) -> frozenset[Feature]:
        sealed: tuple[Feature, ...] = () if self.over else ("hints", "odds", "record", "review", "watching")
        return frozenset(("rematch", "deleting", *sealed))

    def is_held(self, game: Game, move: str) -> bool:
        return game.preview(move).move == RACES[game.kind.id].step(game.situation)


AnyMode = Annotated[DailyTry | PuzzleTry | RaceTable, Field(discriminator="kind")]
