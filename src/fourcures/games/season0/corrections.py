"""An owner's corrections to our map and threat cards, checked so that the game stays playable."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from fourcures.core import schema
from fourcures.core.protocol import Json
from fourcures.core.schema import Form, Number, at
from fourcures.games.season0.rules import board, ids, threats
from fourcures.games.season0.rules.ids import require
from fourcures.games.season0.rules.pieces import HOME

REGIONS_NAMED = {threats.ADD_AGENTS: 1, threats.LOSE_SAFEHOUSE: 1, threats.LOSE_COVER: 2, threats.RECALL_TEAMS: 0}
MOST_LINKS = 40

Links = Annotated[list[ids.TwoCities], ids.sized(0, MOST_LINKS)]


class Incident(Form):
    kind: Annotated[str, ids.one_of("kind", *threats.INCIDENT_KINDS)]
    regions: Annotated[list[ids.Region], ids.EACH_ONCE] = Field(default_factory=list)

    @model_validator(mode="after")
    def _with_its_regions(self) -> Self:
        require(len(self.regions) == REGIONS_NAMED[self.kind], "incident-regions", number=REGIONS_NAMED[self.kind])
        return self


class City(Form):
    surveillance: ids.UpToThree | None = None
    keypad: Annotated[Number, ids.between(1, 9)] | None = None
    incident: Incident | None = None


class Corrections(Form):
    add_links: Links | None = None
    remove_links: Links | None = None
    cities: Annotated[dict[str, City], ids.keyed(ids.CITIES)] | None = None


def read(value: object) -> Json:
    """With every name as its id."""
    data = schema.read(Corrections, value).model_dump(exclude_none=True)
    with at("remove_links"):
        for origin, city in data.get("remove_links", ()):
            require(board.link(origin, city) in board.corrected(None).links, "not-linked", origin=origin, city=city)
        cut_off = [city for city in board.CITIES if city not in board.corrected(data).distance[HOME]]
        require(not cut_off, "cut-off", cities=" ".join(cut_off))
    return data
