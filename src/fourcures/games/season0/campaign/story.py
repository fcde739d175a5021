"""The year as it is written: its months, and everything that lies sealed until the group is told to open it."""

import tomllib
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from fourcures.core import schema
from fourcures.core.protocol import Json
from fourcures.core.schema import Form
from fourcures.core.texts import Text
from fourcures.games.season0.rules import ids
from fourcures.games.season0.rules.state import COMPLETED, FAILED

YEAR = Path(__file__).with_name("year")
MONTHS = 12
PAST_THE_LIMIT = "door-14"
"""It is opened the first time that funding would rise above ten."""


class Changes(Form):
    """What opening something does to the campaign, for good."""

    parts: ids.Parts = Field(default_factory=list)
    events: ids.Events = Field(default_factory=list)
    sides: list[ids.Side] = Field(default_factory=list)
    """For which aliases are now made."""
    specialisations: bool = False
    upgrades: list[str] = Field(default_factory=list)
    restrict: ids.Restrictions = Field(default_factory=list)
    lift: ids.Restrictions = Field(default_factory=list)
    control_centres: ids.Cities = Field(default_factory=list)
    watch: ids.Cities = Field(default_factory=list)
    expose: ids.ByCity = Field(default_factory=dict)
    intensify: int = 0
    teams: ids.Teams = Field(default_factory=dict)
    action_tokens: int = 0
    extra_cards: int = 0
    budget: int = 0
    """For the next shopping alone."""
    opens: list[str] = Field(default_factory=list)


class Conditional(Form):
    id: str
    when: list[str] = Field(default_factory=list)
    """Objectives that must all have been completed."""
    unless: list[str] = Field(default_factory=list)
    """Objectives of which none may have been."""

    def applies(self, completed: Collection[str]) -> bool:
        return all(each in completed for each in self.when) and not any(each in completed for each in self.unless)


class Sealed(Conditional):
    kind: Literal["story", "debrief", "operation", "door", "box", "protocol", "ending"] = "story"
    title: Text
    text: Text
    does: Changes = Field(default_factory=Changes)


def debrief_id(assignment: str, status: str) -> str:
    return f"{assignment}-{status}"


class Assignment(Conditional):
    card: Json
    """An objective as a mission has it. One in the large site leaves out the site."""
    in_the_large_site: bool = False
    reward: Changes = Field(default_factory=Changes)
    penalty: Changes = Field(default_factory=Changes)

    def debriefs(self) -> Iterator[Sealed]:
        for status, does in ((COMPLETED, self.reward), (FAILED, self.penalty)):
            yield Sealed(
                id=debrief_id(self.id, status),
                kind="debrief",
                title=self.card["title"],
                text=self.card[status],
                does=does,
            )


class Month(Form):
    before: Annotated[list[Sealed], Field(min_length=1)]
    """The story deck as far as its pause. The first card is the briefing."""
    objectives: list[Assignment]
    after: list[Sealed] = Field(default_factory=list)
    """The rest, which is drawn once the month is over."""
    sealed: list[Sealed] = Field(default_factory=list)
    """What only another card opens."""
    teams: ids.Teams = Field(default_factory=dict)
    """Lent for this month."""
    teams_by_players: dict[Literal["2", "3", "4"], ids.Teams] = Field(default_factory=dict)
    """Lent instead at those table sizes. More players are slower to gather five cards in one hand."""

    def lent_to(self, players: int) -> dict[str, str]:
        return next((teams for size, teams in self.teams_by_players.items() if int(size) == players), self.teams)


@dataclass(frozen=True)
class Story:
    months: list[Month]
    large_site: Json
    sealed: dict[str, Sealed]
    assignments: dict[str, Assignment]


@cache
def story() -> Story:
    def read(path: Path) -> Json:
        return tomllib.loads(path.read_text(encoding="utf-8"))

    months = [schema.read(Month, read(path), path.name) for path in sorted(YEAR.glob("[0-9]*.toml"))]
    assignments = [each for month in months for each in month.objectives]
    sealed = [each for month in months for each in (*month.before, *month.after, *month.sealed)]
    sealed += [debrief for each in assignments for debrief in each.debriefs()]
    return Story(
        months, read(YEAR / "aviary.toml"), {each.id: each for each in sealed}, {each.id: each for each in assignments}
    )
