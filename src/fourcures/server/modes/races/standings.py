"""What anyone is shown of a race. It is built up from public facts, and has no board and no card."""

from typing import Literal

from typing_extensions import TypedDict

from fourcures.bots.registry import Strength
from fourcures.core.protocol import WON, Json
from fourcures.server.model.race import Seats, places
from fourcures.server.modes.races.entering import RaceVisit, teams_of


class RaceSeat(TypedDict):
    name: str
    open: bool
    strength: Strength | None
    """The bot's, if it has the seat."""
    yours: bool
    absent: bool


class TeamData(TypedDict):
    number: int
    seats: dict[str, RaceSeat]
    status: Literal["entered", "thinking", "ready", "won", "out"]
    turn: int
    """The one that it is in, or finished in."""
    figures: dict[str, int]
    """The public ones; and once the race is over, all that break ties."""
    place: int | None
    """Once the race is over."""
    table: str | None
    """For its own players; and once the race is over, for everyone."""


class ClockData(TypedDict):
    turn: int
    acting: bool
    left: float
    running: bool


class Standings(TypedDict):
    id: str
    game: str
    options: Json
    seconds: int
    roles: dict[str, str]
    stage: Literal["lobby", "running", "over"]
    clock: ClockData | None
    teams: list[TeamData]
    """Those that have finished are in the order of their places, around those that still play."""
    host: bool
    invitation: str | None


def standings(visit: RaceVisit) -> Standings:
    race, state = visit.race, visit.race.state
    teams = [_team(visit, number, seats) for number, seats in teams_of(race).items()]
    finishes = {
        team: (table.state.result == WON, race.standing(table))
        for team, table in race.tables.items()
        if table.state.result
    }
    ranked, clock = places(finishes), None
    if race.playing:
        latest, left = race.latest, race.left
        seconds = race.allowed if left is None else left
        clock = ClockData(turn=latest.turn, acting=latest.acting, left=seconds, running=left is not None)
    else:
        for team in teams if race.tables else ():
            table = race.tables[team["number"]]
            team["place"], team["table"] = ranked[team["number"]], table.state.id
            team["figures"] |= race.standing(table).private
    teams.sort(key=lambda team: ({"won": 0, "out": 2}.get(team["status"], 1), ranked.get(team["number"], 0)))
    return {
        "id": state.id,
        "game": state.record["game"],
        "options": state.record["options"],
        "seconds": state.seconds,
        "roles": state.roles,
        "stage": "running" if race.playing else "over" if race.tables else "lobby",
        "clock": clock,
        "teams": teams,
        "host": visit.is_host,
        "invitation": visit.invitation if visit.is_invited else None,
    }


def _team(visit: RaceVisit, number: int, seats: Seats) -> TeamData:
    table, entered = visit.race.tables.get(number), visit.race.state.teams[number]
    team: TeamData = {
        "number": number,
        "seats": {
            seat: {
                "name": each.name or (entered[seat].name if each.holder == entered[seat].holder else ""),
                "open": each.open,
                "strength": each.strength if each.bot else None,
                "yours": visit.holds(each),
                "absent": bool(table and each.holder and seat in table.attendance.absent),
            }
            for seat, each in seats.items()
        },
        "status": "entered",
        "turn": 0,
        "figures": {},
        "place": None,
        "table": table.state.id if table and any(map(visit.holds, seats.values())) else None,
    }
    if table:
        standing = visit.race.standing(table)
        team["turn"], team["figures"] = standing.turn, standing.public
        if table.state.result:
            team["status"] = "won" if table.state.result == WON else "out"
        else:
            team["status"] = "ready" if visit.race.is_ready(table) else "thinking"
    return team
