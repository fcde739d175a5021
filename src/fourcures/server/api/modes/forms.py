"""What clients may send to those routes."""

from datetime import date
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from fourcures.bots.registry import STRENGTHS
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message, quoted
from fourcures.core.modes import DAILIES, PUZZLES, RACES
from fourcures.core.names import Names
from fourcures.core.schema import Form, Number
from fourcures.server.api.forms import Name, SeatId
from fourcures.server.model.race import MOST_TEAMS, TURN_SECONDS
from fourcures.server.modes.races.entering import Entrant

SHORTEST_TURN_SECONDS, LONGEST_TURN_SECONDS = 15, 600


def read_day(typed: object) -> date:
    try:
        return date.fromisoformat(str(typed).strip())
    except ValueError:
        raise Refusal(Message("daily-bad-day", typed=quoted(typed))) from None


class NewDailyTry(Form):
    game: Annotated[str, AfterValidator(DAILIES.game_named)]
    day: Annotated[date, BeforeValidator(read_day)] | None = None
    practice: bool = False


class NewPuzzleTry(Form):
    game: Annotated[str, AfterValidator(PUZZLES.game_named)]
    id: str


class NewRace(Form):
    game: Annotated[str, AfterValidator(RACES.game_named)]
    options: dict[str, Any] = Field(default_factory=dict)
    seconds: Annotated[Number, Field(ge=SHORTEST_TURN_SECONDS, le=LONGEST_TURN_SECONDS)] = TURN_SECONDS


class RaceEntry(Form):
    team: Annotated[Number, Field(ge=1, le=MOST_TEAMS)]
    seat: SeatId
    holder: Annotated[Entrant, BeforeValidator(Names("bot", ("me", "open", *STRENGTHS), translated=False).read)] = "me"
    name: Name = ""
