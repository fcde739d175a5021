"""Season 0's options."""

from typing import Annotated

from fourcures.core.options import RANDOM, AFile, OneEach, OneOfOrAFile, Options
from fourcures.core.protocol import Json
from fourcures.games.season0 import corrections as corrections_file
from fourcures.games.season0 import missions
from fourcures.games.season0.rules.ids import TEMPORARY_ALIASES

ALIASES_HELP = "One Allied alias a seat, joined by commas; or “later”, to choose with the hands in sight."


class Season0Options(Options):
    mission: Annotated[str | Json, OneOfOrAFile("What there is to do.", missions.SHIPPED, missions.read)] = "prologue"
    aliases: Annotated[str | list[str], OneEach(ALIASES_HELP, TEMPORARY_ALIASES, later=True)] = RANDOM
    corrections: Annotated[Json | None, AFile("A JSON file that corrects our figures.", corrections_file.read)] = None
