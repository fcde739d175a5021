"""A page of a passport: one alias, with its stickers and its track of cover."""

from collections.abc import Sequence
from typing import Annotated, Self, cast

from pydantic import AfterValidator, Field, model_validator

from fourcures.core.chance import Generator, pick, shuffled
from fourcures.core.names import Names
from fourcures.core.schema import Form, Number
from fourcures.games.season0 import wire
from fourcures.games.season0.rules import ids, pieces
from fourcures.games.season0.rules.ids import between, named, require, sized

BLANK, DISCARD, LIABILITY, BURNED = "blank", "discard", "liability", "burned"
SPACES = 10
EARLIEST_BURN = 7
MOST_DISCARDS = 3
LONGEST_NAME = 24
PORTRAIT_PARTS, LOOKS_EACH = 6, 8

SIDE_OF_OCCUPATION = {each: side for side, occupations in pieces.OCCUPATIONS.items() for each in occupations}
_PLACES = Names("symbol", (*pieces.SIDES, *pieces.REGIONS))

Portrait = Annotated[list[Annotated[Number, between(0, LOOKS_EACH - 1)]], sized(PORTRAIT_PARTS, PORTRAIT_PARTS)]


class Asset(Form):
    kind: Annotated[str, named(ids.ASSETS)]
    city: ids.City | None = None

    @model_validator(mode="after")
    def _tied_to_a_city(self) -> Self:
        tied = self.kind in pieces.CITY_ASSETS
        require(tied == bool(self.city), "needs-a-place" if tied else "needs-no-place", thing=self.kind)
        return self


class Liability(Form):
    kind: Annotated[str, named(ids.LIABILITIES)]
    where: Annotated[str, named(_PLACES)] | None = None

    @model_validator(mode="after")
    def _tied_to_a_place(self) -> Self:
        if self.kind in pieces.SIDE_LIABILITIES + pieces.REGION_LIABILITIES:
            places = pieces.SIDES if self.kind in pieces.SIDE_LIABILITIES else pieces.REGIONS
            require(self.where in places, "needs-a-place", thing=self.kind)
        else:
            require(not self.where, "needs-no-place", thing=self.kind)
        return self


class Alias(Form):
    occupation: Annotated[str, named(ids.OCCUPATIONS)]
    name: Annotated[str, Field(max_length=LONGEST_NAME)] = ""
    portrait: Portrait | None = None
    specialised: bool = False
    assets: Annotated[list[Asset], sized(0, pieces.ASSET_SLOTS)] = Field(default_factory=list)
    liabilities: Annotated[list[Liability], sized(0, pieces.LIABILITY_SLOTS)] = Field(default_factory=list)
    cover: list[Annotated[str, ids.one_of("symbol", BLANK, DISCARD, LIABILITY, BURNED)]] = Field(default_factory=list)
    """What lies under each space, as far as the burn. If it stops short, the seed deals the rest."""
    scratched: Annotated[Number, between(0, SPACES)] = 0

    @model_validator(mode="after")
    def _possible_cover(self) -> Self:
        require(self.scratched <= len(self.cover) and _burns_after(self.cover), "impossible-cover")
        return self

    @property
    def side(self) -> str:
        return SIDE_OF_OCCUPATION[self.occupation]

    @property
    def burned(self) -> bool:
        return BURNED in self.cover[: self.scratched]

    @property
    def powers(self) -> tuple[str, ...]:
        specialisation = [pieces.SPECIALISATIONS[self.side]] * self.specialised
        kinds = [*(each.kind for each in self.assets), *(each.kind for each in self.liabilities)]
        return (self.occupation, *specialisation, *dict.fromkeys(kinds))

    def known(self) -> "Alias":
        """Without what has not been scratched off."""
        return self.model_copy(update={"cover": self.cover[: self.scratched]})

    def shown(self) -> wire.Alias:
        """As a view has it."""
        return cast(wire.Alias, self.known().model_dump() | {"side": self.side, "burned": self.burned})

    def with_cover_dealt(self, g: Generator) -> "Alias":
        if BURNED in self.cover:
            return self
        burns = _burns_after(self.cover)
        spaces = burns[pick(g, len(burns))] - 1 - len(self.cover)
        symbols = [LIABILITY] * (pieces.LIABILITY_SLOTS - self.cover.count(LIABILITY))
        symbols += [DISCARD] * pick(g, min(MOST_DISCARDS - self.cover.count(DISCARD), spaces - len(symbols)) + 1)
        rest = shuffled(g, symbols + [BLANK] * (spaces - len(symbols)))
        return self.model_copy(update={"cover": [*self.cover, *rest, BURNED]})


def _burns_after(first: Sequence[str]) -> list[int]:
    """The spaces on which the burn can lie, in a track that begins so."""
    owed = pieces.LIABILITY_SLOTS - first.count(LIABILITY)
    if owed < 0 or first.count(DISCARD) > MOST_DISCARDS or BURNED in first[:-1]:
        return []
    if BURNED in first:
        return [len(first)] if not owed and EARLIEST_BURN <= len(first) <= SPACES else []
    return list(range(max(EARLIEST_BURN, len(first) + owed + 1), SPACES + 1))


def _one_a_side(pages: list[Alias]) -> list[Alias]:
    ids.distinct(pages, lambda page: page.side)
    return sorted(pages, key=lambda page: page.side)


Passport = Annotated[list[Alias], AfterValidator(_one_a_side)]
