"""An owner's corrections to our figures, checked so that the game stays playable."""

from collections.abc import Callable
from typing import Annotated, Any

from pydantic import Field

from fourcures.core import schema
from fourcures.core.errors import bad_record
from fourcures.core.messages import Message
from fourcures.core.names import Names
from fourcures.core.protocol import Json
from fourcures.core.schema import Form, Number, at
from fourcures.games.rapid_response import ids
from fourcures.games.rapid_response.rules.figures import OURS, corrected
from fourcures.games.rapid_response.rules.pieces import CRATES_EACH, DICE_EACH, RECYCLING, SUPPLIES

MOST_SPACES = DICE_EACH
CORRECTABLE_ROOMS = Names("room", OURS["rooms"])


def _between(least: int, most: int) -> Any:
    return Field(ge=least, le=most)


class Spaces(Form):
    groups: (
        Annotated[list[Annotated[Number, _between(1, MOST_SPACES)]], Field(min_length=1, max_length=MOST_SPACES)] | None
    ) = None
    payoffs: Annotated[list[Annotated[Number, _between(0, 9)]], Field(max_length=MOST_SPACES)] | None = None


class Corrections(Form):
    capacity: Annotated[Number, _between(1, CRATES_EACH * len(SUPPLIES))] | None = None
    waste_that_loses: Annotated[Number, _between(1, 20)] | None = None
    rooms: dict[str, Spaces] | None = None
    starts_in: dict[str, str] | None = None
    crises: dict[str, Annotated[Number, _between(0, 5)]] | None = None
    ring: Annotated[list[str], Field(max_length=100)] | None = None
    needs: dict[str, dict[str, Annotated[Number, _between(0, CRATES_EACH)]]] | None = None


def read(value: object) -> Json:
    """With every name as its id."""
    data = schema.read(Corrections, value).model_dump(exclude_none=True)

    def by_id(key: str, names: Names, read_value: Callable[[Any], Any] = lambda value: value) -> None:
        if key in data:
            with at(key):
                data[key] = schema.by_id(names, data[key])
            for name, value in data[key].items():
                with at(f"{key}.{name}"):
                    data[key][name] = read_value(value)

    by_id("rooms", CORRECTABLE_ROOMS)
    by_id("starts_in", ids.ROLES, ids.ROOMS.read)
    by_id("crises", ids.CRISES)
    by_id("needs", ids.CITIES, _crates)
    if "ring" in data:
        with at("ring"):
            data["ring"] = list(schema.without_repeats([(ids.CITIES.read(city), None) for city in data["ring"]]))
    _check_playable(data)
    return data


def _crates(typed: dict[str, int]) -> dict[str, int]:
    numbers = schema.by_id(ids.SUPPLIES, typed)
    return {supply: numbers[supply] for supply in SUPPLIES if numbers.get(supply)}


def _check_playable(corrections: Json) -> None:
    figures = corrected(corrections)

    def require(holds: object, place: str, why: str, **args: str | int) -> None:
        if not holds:
            raise bad_record(place, Message(f"rapid-response-{why}", **args))

    missing = [city for city in ids.CITIES.ids if city not in figures.ring]
    require(not missing, "ring", "ring-lacks", cities=" ".join(missing))
    for name, room in figures.rooms.items():
        place = f"rooms.{name}"
        require(room.ends[-1] <= MOST_SPACES, f"{place}.groups", "too-many-spaces", number=MOST_SPACES)
        require(len(room.payoffs) == len(room.groups), f"{place}.payoffs", "payoff-each", number=len(room.groups))
        require(room.payoffs[-1] and list(room.payoffs) == sorted(room.payoffs), f"{place}.payoffs", "payoffs-rise")
    require(figures.rooms[RECYCLING].ends[-1] > 1, f"rooms.{RECYCLING}.groups", "nothing-after-skip")
    for city, needs in figures.needs.items():
        place = f"needs.{city}" if city in corrections.get("needs", ()) else "capacity"
        require(
            0 < sum(needs.values()) <= figures.capacity, place, "needs-must-fit", city=city, number=figures.capacity
        )
