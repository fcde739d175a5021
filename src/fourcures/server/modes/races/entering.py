"""Who takes part in a race: seats in its lobby, its start, and seats whose players have gone."""

from dataclasses import dataclass
from typing import Literal

from typing_extensions import TypeAliasType

from fourcures.bots.registry import Strength
from fourcures.core.messages import Message
from fourcures.server.model.caller import Caller
from fourcures.server.model.errors import conflict, forbidden
from fourcures.server.model.race import FEWEST_TEAMS, Seats
from fourcures.server.model.setup import Seat
from fourcures.server.model.tokens import digest, new_table_id, new_token
from fourcures.server.modes.races.race import Race
from fourcures.server.modes.races.registry import Races
from fourcures.server.tables import seating

Entrant = TypeAliasType("Entrant", Literal["me", "open"] | Strength)


def teams_of(race: Race) -> dict[int, Seats]:
    return {team: table.state.setup.seats for team, table in race.tables.items()} or race.state.teams


@dataclass(frozen=True)
class RaceVisit:
    """A race, and the rights that some tokens give there."""

    races: Races
    race: Race
    digests: frozenset[str]

    @property
    def invitation(self) -> str:
        return self.races.tables.services.key.invitation(self.race.state.host)

    @property
    def is_host(self) -> bool:
        return self.race.state.host in self.digests

    def holds(self, seat: Seat) -> bool:
        return (seat.kept_for or seat).holder in self.digests

    @property
    def own_seats(self) -> list[tuple[int, str]]:
        teams = teams_of(self.race).items()
        return [(team, seat) for team, seats in teams for seat, each in seats.items() if self.holds(each)]

    @property
    def is_invited(self) -> bool:
        return self.is_host or digest(self.invitation) in self.digests or bool(self.own_seats)

    def require_host(self) -> None:
        if not self.is_host:
            raise forbidden(Message("host-only"))


async def fill_seat(visit: RaceVisit, team: int, seat: str, entrant: Entrant, name: str) -> str | None:
    """Returns the caller's token, if they need a new one."""
    race = visit.race
    if not visit.is_invited:
        raise forbidden(Message("needs-invitation"))
    if seat not in race.state.roles:
        raise conflict(Message("no-such-seat", seat=seat, players=len(race.state.roles)))
    async with race.lock:
        if race.state.tables:
            return await _at_the_table(visit, team, seat, entrant, name)
        return await _in_the_lobby(visit, team, seat, entrant, name)


async def _in_the_lobby(visit: RaceVisit, team: int, seat: str, entrant: Entrant, name: str) -> str | None:
    """Anyone can take a free seat, leave their own, or choose their partner's bot. The rest is for the organiser."""
    state, own, token = visit.race.state, visit.own_seats, None
    now = state.seats_of(team)[seat]
    if entrant == "me":
        if not (now.open or visit.holds(now)):
            raise conflict(Message("seat-taken"))
        holder = state.teams[own[0][0]][own[0][1]].holder if own else digest(token := new_token())
        for elsewhere in own:
            if elsewhere[0] != team:
                state = state.with_seat(*elsewhere, Seat())
        successor = Seat(holder=holder, name=name)
    else:
        if not (visit.holds(now) or (not now.holder and team in dict(own))):
            visit.require_host()
        if entrant != "open" and now.holder and not visit.holds(now):  # they sat down since the organiser last looked
            raise conflict(Message("seat-taken"))
        successor = Seat() if entrant == "open" else Seat(bot=True, strength=entrant)
    state = state.with_seat(team, seat, successor)
    await visit.races.store.change(state)
    visit.race.state = state
    return token


async def _at_the_table(visit: RaceVisit, team: int, seat: str, entrant: Entrant, name: str) -> str | None:
    """The organiser can free a seat whose player is absent, or give it to a bot. Nobody can sit in two teams."""
    table = visit.race.tables.get(team)
    if table is None or table.state.result:
        raise conflict(Message("already-started"))
    async with table.alone():
        table.refresh()
        if entrant == "me":
            if any(other != team for other, _ in visit.own_seats):
                raise forbidden(Message("race-one-team"))
            return await seating.sit(table, seat, name)
        visit.require_host()
        if not (seat in table.attendance.absent or table.state.seat(seat).open):
            raise forbidden(Message("seat-in-use", seat=seat))
        organiser = Caller(frozenset(), host=True)
        await (
            seating.vacate(table, organiser, seat)
            if entrant == "open"
            else seating.seat_bot(table, organiser, seat, entrant)
        )
    return None


async def start(visit: RaceVisit, strength: Strength) -> None:
    """A bot takes any seat that is still free."""
    visit.require_host()
    race = visit.race
    async with race.lock:
        if race.state.tables:
            raise conflict(Message("already-started"))
        if len(race.state.teams) < FEWEST_TEAMS:
            raise conflict(Message("race-needs-teams"))
        teams = {
            team: {seat: Seat(bot=True, strength=strength) if each.open else each for seat, each in seats.items()}
            for team, seats in race.state.teams.items()
        }
        state = race.state.model_copy(update={"teams": teams, "tables": {team: new_table_id() for team in teams}})
        await visit.races.store.change(state)
        race.state = state
    await race.catch_up()
