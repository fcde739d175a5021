"""Rapid Response's options."""

from typing import Annotated

from fourcures.core.options import RANDOM, AFile, ASeat, OneEach, OneOf, Options
from fourcures.core.protocol import Json
from fourcures.games.rapid_response import corrections as corrections_file
from fourcures.games.rapid_response.ids import ROLES
from fourcures.games.rapid_response.rules.pieces import DIFFICULTIES

PRACTICE = "practice"
TIMERS = {"standard": 120.0, "long": 180.0, PRACTICE: 120.0}


class RapidResponseOptions(Options):
    difficulty: Annotated[str, OneOf("How many cities need supplies.", tuple(DIFFICULTIES))] = "easy"
    timer: Annotated[str, OneOf("Two minutes; three; or no clock, with sand spent by the move.", tuple(TIMERS))] = (
        "standard"
    )
    crises: Annotated[bool, OneOf("Whether crisis cards are in play.", (False, True))] = False
    roles: Annotated[str | list[str], OneEach("One role a seat, joined by commas.", ROLES)] = RANDOM
    first: Annotated[str | None, ASeat("Who begins: whoever was last on a plane. Left out, p1.")] = None
    corrections: Annotated[Json | None, AFile("A JSON file that corrects our figures.", corrections_file.read)] = None
