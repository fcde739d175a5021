"""The names that moves, positions, missions and corrections use, and the fields of forms that hold them."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from fourcures.core import schema
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.moves import FOUR_SEATS, SEAT_NAMES
from fourcures.core.names import Names
from fourcures.core.schema import Number
from fourcures.games.season0.rules import board, pieces

INFECTION_CARDS = tuple(pieces.INFECTION + city for city in board.CITIES)
SATELLITE_CARDS = tuple(pieces.SATELLITE + region for region in pieces.REGIONS)

CITIES = Names("city", board.CITIES)
CARDS = Names("card", (*board.CITIES, *pieces.EVENTS))
THREAT_CARDS = Names("card", board.CITIES, plain=INFECTION_CARDS)
EVENTS = Names("card", pieces.EVENTS)
SIDES = Names("side", pieces.SIDES)
REGIONS = Names("region", pieces.REGIONS)
SYMBOLS = Names("symbol", (*pieces.REGIONS, *pieces.SIDES), plain=pieces.DIGITS)
TEAMS = Names("team", pieces.TEAMS, translated=False)
PIECES = Names("piece", (*FOUR_SEATS, *pieces.TEAMS), translated=False)
OCCUPATIONS = Names("occupation", (each for side in pieces.SIDES for each in pieces.OCCUPATIONS[side]))
TEMPORARY_ALIASES = Names("occupation", pieces.TEMPORARY_ALIASES)
ASSETS = Names("asset", pieces.ASSETS)
LIABILITIES = Names("liability", pieces.LIABILITIES)
RESTRICTIONS = Names("restriction", pieces.RESTRICTIONS)
PARTS = Names("part", pieces.PARTS)
NUMBERS = Names("number", map(str, range(1, 41)), translated=False)


def refusal(why: str, **args: str | int) -> Refusal:
    return Refusal(Message(f"season0-why-{why}", **args))


def require(holds: object, why: str, **args: str | int) -> None:
    if not holds:
        raise refusal(why, **args)


def named(names: Names) -> BeforeValidator:
    return BeforeValidator(names.read)


def one_of(kind: str, *choices: str) -> BeforeValidator:
    return named(Names(kind, choices, translated=False))


def keyed(names: Names) -> BeforeValidator:
    return BeforeValidator(lambda value: schema.by_id(names, value) if isinstance(value, dict) else value)


def between(least: int, most: int) -> Any:
    return Field(ge=least, le=most)


def sized(least: int, most: int) -> Any:
    return Field(min_length=least, max_length=most)


def distinct(items: Iterable[Any], key: Callable[[Any], object] = lambda item: item) -> None:
    schema.without_repeats([(str(key(item)), None) for item in items])


def _each_once(items: list[Any]) -> list[Any]:
    distinct(items)
    return items


EACH_ONCE = AfterValidator(_each_once)

City = Annotated[str, named(CITIES)]
Cities = Annotated[list[City], EACH_ONCE]
Region = Annotated[str, named(REGIONS)]
Side = Annotated[str, named(SIDES)]
Seat = Annotated[str, named(SEAT_NAMES)]
TwoCities = Annotated[list[City], sized(2, 2), EACH_ONCE]
UpToThree = Annotated[Number, between(0, 3)]
ByCity = Annotated[dict[str, UpToThree], keyed(CITIES)]
Events = Annotated[list[Annotated[str, named(EVENTS)]], EACH_ONCE]
Parts = Annotated[list[Annotated[str, named(PARTS)]], EACH_ONCE]
Restrictions = Annotated[list[Annotated[str, named(RESTRICTIONS)]], EACH_ONCE]
Teams = Annotated[dict[str, City], keyed(TEAMS)]
