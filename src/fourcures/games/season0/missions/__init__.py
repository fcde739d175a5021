"""A mission: its objectives, the parts in play, and its set-up. Ours are the files beside this one."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from fourcures.core import records, schema
from fourcures.core.protocol import Json
from fourcures.core.schema import Form, at
from fourcures.core.texts import Text
from fourcures.games.season0.rules import ids, pieces
from fourcures.games.season0.rules.board import REGION
from fourcures.games.season0.rules.ids import require, sized
from fourcures.games.season0.rules.objectives import MOST_OBJECTIVES, AnObjective, UnknownCity
from fourcures.games.season0.rules.passports import Passport
from fourcures.games.season0.rules.state import OPEN, Objective

SHIPPED = ("prologue", "trial", "pursuit", "infiltration", "disease", "satellites")
MOST_FUNDING = 10

PART_OF = {
    "passports": "aliases",
    "action_tokens": "action-tokens",
    "restrictions": "restrictions",
    "contaminated": "disease",
    "cubes": "disease",
    "outbreaks": "disease",
    "pursuit": "pursuit",
    "checkpoints": "pursuit",
    "control_centres": "satellites",
    "bugs": "satellites",
    "satellites": "satellites",
}
"""The part that a field of a set-up or a position needs."""


def require_part(parts: Sequence[str], part: str) -> None:
    require(not part or part in parts, "needs-part", part=part)


def require_parts(parts: Sequence[str], form: Form, place: str = "") -> None:
    for name, value in form:
        if value and name in PART_OF:
            with at(f"{place}{name}"):
                require_part(parts, PART_OF[name])


def _compatible(objectives: list[Objective]) -> list[Objective]:
    ids.distinct((each for each in objectives if each.part), lambda each: each.kind)
    ids.distinct((each for each in objectives if isinstance(each, UnknownCity)), lambda each: each.region)
    return objectives


def _one_a_region(cities: list[str]) -> list[str]:
    require(len({REGION[city] for city in cities}) == len(cities), "one-centre-a-region")
    return cities


Objectives = Annotated[list[AnObjective], sized(1, MOST_OBJECTIVES), AfterValidator(_compatible)]


class World(Form):
    """What both a set-up and a position say of the board."""

    safehouses: Annotated[ids.Cities, sized(0, pieces.SAFEHOUSES)] = Field(default_factory=lambda: [pieces.HOME])
    teams: ids.Teams = Field(default_factory=dict)
    surveillance: ids.ByCity = Field(default_factory=dict)
    restrictions: ids.Restrictions = Field(default_factory=list)
    exposed: ids.ByCity = Field(default_factory=dict)
    contaminated: ids.Cities = Field(default_factory=list)
    control_centres: Annotated[ids.Cities, AfterValidator(_one_a_region)] = Field(default_factory=list)
    bugs: ids.Cities = Field(default_factory=list)

    @model_validator(mode="after")
    def _bugs_in_centres(self) -> Self:
        with at("bugs"):
            require(set(self.bugs) <= set(self.control_centres), "bug-without-centre")
        return self


class SetUp(World):
    events: Annotated[ids.Events, sized(0, MOST_FUNDING)] = Field(default_factory=lambda: list(pieces.FIRST_EVENTS))
    action_tokens: ids.UpToThree = 0
    extra_cards: ids.UpToThree = 0
    passports: Annotated[list[Passport], sized(2, 4)] | None = None


class Mission(Form):
    title: Text
    briefing: Text | None = None
    parts: ids.Parts = Field(default_factory=list)
    objectives: Objectives
    set_up: SetUp = Field(default_factory=SetUp)
    abridged: bool = False
    """A finished campaign game's, without what stayed sealed: the way to a goal may be among that."""

    @model_validator(mode="after")
    def _playable(self) -> Self:
        for place, objective in enumerate(self.objectives):
            with at(f"objectives[{place}]"):
                require_part(self.parts, objective.part)
                if not self.abridged:
                    objective.check_playable(self.parts)
        with at("objectives"):
            require(any(each.status == OPEN for each in self.objectives), "nothing-open")
        require_parts(self.parts, self.set_up, "set_up.")
        with at("set_up.exposed"):
            cubes = sum(self.set_up.exposed.values()) * ("disease" in self.parts)
            require(cubes <= pieces.CUBES, "too-many", thing="cubes", limit=pieces.CUBES)
        return self

    def data(self) -> Json:
        return self.model_dump(exclude_defaults=True)


def read(value: object) -> Json:
    """With every name as its id."""
    return schema.read(Mission, value).data()


def find(mission: str | Json) -> Mission:
    return _shipped(mission) if isinstance(mission, str) else schema.read(Mission, mission)


@cache
def _shipped(name: str) -> Mission:
    return schema.read(Mission, records.parse(Path(__file__).with_name(f"{name}.json").read_bytes()))
