"""What the routes of races send."""

from fourcures.server.api.reach import ReachData
from fourcures.server.modes.races.standings import Standings


class RaceData(Standings):
    reach: ReachData | None
    token: str | None
    """A new one for the seat that the request took."""
