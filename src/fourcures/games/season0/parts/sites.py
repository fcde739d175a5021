"""An infiltration site: its floor plan, and what has been found out about it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Self

from pydantic import Field, model_validator

from fourcures.core.chance import Generator, pick
from fourcures.core.names import Names
from fourcures.core.protocol import Json
from fourcures.core.schema import Form, Number, at
from fourcures.core.texts import Text
from fourcures.games.season0.rules import ids, objectives, pieces
from fourcures.games.season0.rules.board import SIDE
from fourcures.games.season0.rules.ids import between, named, require, sized
from fourcures.games.season0.rules.state import Objective, Price, State

ENTRANCE = 1
MOST_ROOMS = 24
COLUMNS, ROWS = 6, 4
SECURITY_TOKENS = (*pieces.SIDES * 6, *pieces.REGIONS * 2, *pieces.DIGITS)
"""What a passage's tokens are drawn from. Digits are the hardest to match, so they are the rarest."""

RoomNumber = Annotated[Number, between(1, MOST_ROOMS)]
Area = Annotated[str, Field(max_length=24)]
_SHOWING = Names("symbol", (*pieces.SIDES, *pieces.REGIONS), plain=[pieces.ANY])


class Room(Form):
    column: Annotated[Number, between(1, COLUMNS)]
    row: Annotated[Number, between(1, ROWS)]
    name: Text | None = None
    text: Text | None = None
    area: Area | None = None
    """The door that hides it until it is discovered."""

    def steps_to(self, other: "Room") -> int:
        """Along the grid, whatever walls there are."""
        return abs(self.column - other.column) + abs(self.row - other.row)


class Passage(Form):
    rooms: Annotated[list[RoomNumber], sized(2, 2), ids.EACH_ONCE]
    tokens: Annotated[Number, between(1, 3)] = 1
    security: Annotated[list[Annotated[str, named(ids.SYMBOLS)]], sized(0, 3)] = Field(default_factory=list)
    """What its tokens show. Left out, they are drawn."""
    revealed: bool = False
    hatchway: bool = False
    """It has no tokens, and is shut until it has a tunnel."""
    tunnel: bool = False

    @model_validator(mode="after")
    def _of_one_kind(self) -> Self:
        require(not self.security if self.hatchway else not self.tunnel, "hatchway-or-security")
        require(self.security or not self.revealed, "revealed-without-security")
        return self

    def dealt(self, g: Generator) -> Self:
        security = list(self.security)
        while not (self.hatchway or self.security) and len(security) < self.tokens:
            symbol = SECURITY_TOKENS[pick(g, len(SECURITY_TOKENS))]
            security += [symbol] * (symbol not in security)
        return self.model_copy(update={"security": security, "tokens": len(security) or self.tokens})


class Infiltration(Objective):
    """Rooms are numbered from 1, the entrance, in the order in which they are listed."""

    part = "infiltration"

    city: ids.City
    rooms: Annotated[list[Room], sized(2, MOST_ROOMS)]
    passages: Annotated[list[Passage], sized(0, 2 * MOST_ROOMS)]
    goal: RoomNumber
    cards_needed: Annotated[Number, between(3, 5)] = 3
    showing: Annotated[str, named(_SHOWING)] = pieces.ANY
    discovered: Annotated[list[Area], sized(0, MOST_ROOMS)] = Field(default_factory=list)

    @model_validator(mode="after")
    def _can_be_drawn(self) -> Self:
        with at("goal"):
            require(self.goal <= len(self.rooms), "no-such-room", room=self.goal)
        with at("rooms"):
            ids.distinct(self.rooms, lambda room: (room.column, room.row))
        for place, passage in enumerate(self.passages):
            with at(f"passages[{place}]"):
                require(max(passage.rooms) <= len(self.rooms), "no-such-room", room=max(passage.rooms))
                one, other = map(self.room, passage.rooms)
                require(one.steps_to(other) == 1, "rooms-apart")
                require(one.area is None or one.area != other.area, "area-connected")
                ids.distinct(self.passages[: place + 1], lambda each: sorted(each.rooms))
        return self

    def check_playable(self, parts: Sequence[str]) -> None:
        require(SIDE[self.city] == pieces.ALLIED or "aliases" in parts, "needs-part", part="aliases")
        reached = [ENTRANCE]
        for room in reached:
            reached += [other for other, _ in self.exits(room) if other not in reached]
        require(self.goal in reached, "goal-unreachable")

    def room(self, number: int) -> Room:
        return self.rooms[number - 1]

    def is_discovered(self, number: int) -> bool:
        return self.room(number).area in (None, *self.discovered)

    def exits(self, room: int) -> Iterator[tuple[int, Passage]]:
        return ((sum(each.rooms) - room, each) for each in self.passages if room in each.rooms)

    def dealt(self, unnamed: Iterable[str], g: Generator) -> Self:
        return self.model_copy(update={"passages": [passage.dealt(g) for passage in self.passages]})

    def as_discovered(self) -> Self:
        """Without what lies behind the doors that are still shut."""
        rooms = [
            room if self.is_discovered(number) else room.model_copy(update={"name": None, "text": None})
            for number, room in enumerate(self.rooms, start=1)
        ]
        passages = [each for each in self.passages if any(map(self.is_discovered, each.rooms))]
        return self.model_copy(update={"rooms": rooms, "passages": passages})

    def known(self) -> Self:
        site = self.as_discovered()
        passages = [each if each.revealed else each.model_copy(update={"security": []}) for each in site.passages]
        return site.model_copy(update={"passages": passages})

    def notes(self, s: State) -> Json:
        return {"places": [self.city]}

    def check_acquire(self, s: State) -> None:
        require(s.player.room == self.goal, "not-in-goal-room", room=self.goal)

    def price(self) -> Price:
        return Price(chosen=self.cards_needed, showing=self.showing)

    def acquire(self, s: State) -> None:
        objectives.acquired(s, self, [self.city])


objectives.KINDS["infiltration"] = Infiltration
