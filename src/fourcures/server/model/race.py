"""All that is stored of a race, apart from its teams' tables; and how its teams rank."""

from collections.abc import Mapping
from typing import Self

from pydantic import BaseModel, ConfigDict

from fourcures.core.modes.races import Standing
from fourcures.core.protocol import Json
from fourcures.server.model.setup import Seat

FEWEST_TEAMS, MOST_TEAMS = 2, 12
TURN_SECONDS = 75
FIRST_TURN_FACTOR = 1.6  # which makes it two minutes

Seats = dict[str, Seat]


class RaceState(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: str
    host: str
    """The digest of the organiser's token, which gives no right at any team's table."""
    seconds: int
    """For a turn's actions."""
    record: Json
    """The deal, which nobody is shown until the race is over."""
    roles: dict[str, str]
    teams: dict[int, Seats] = {}
    """By number. Once the race has started, each team's table knows better who sits there."""
    tables: dict[int, str] = {}
    """Empty until it starts."""

    def seats_of(self, team: int) -> Seats:
        return self.teams.get(team) or dict.fromkeys(self.roles, Seat())

    def with_seat(self, team: int, seat: str, successor: Seat) -> Self:
        """A team exists while anyone sits in it."""
        teams = self.teams | {team: self.seats_of(team) | {seat: successor}}
        taken = {number: seats for number, seats in sorted(teams.items()) if not all(s.open for s in seats.values())}
        return self.model_copy(update={"teams": taken})


def places(finishes: Mapping[int, tuple[bool, Standing]]) -> dict[int, int]:
    """By team, from whether it won and where it stopped. Teams that no tie-break separates share a place."""

    def rank(won: bool, standing: Standing) -> tuple[object, ...]:
        when = standing.progress if won else tuple(-each for each in standing.progress)
        return not won, when, standing.tie_break

    ranks = {team: rank(*finish) for team, finish in finishes.items()}
    return {team: 1 + sum(other < own for other in ranks.values()) for team, own in ranks.items()}
