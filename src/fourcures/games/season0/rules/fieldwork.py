"""Neutralising agents, building safehouses and assembling teams."""

from collections.abc import Sequence

from fourcures.games.season0.rules import effects
from fourcures.games.season0.rules.board import SIDE
from fourcures.games.season0.rules.ids import require
from fourcures.games.season0.rules.pieces import SAFEHOUSES, TEAMS
from fourcures.games.season0.rules.plugs import Action, Offers
from fourcures.games.season0.rules.state import Move, Price, State
from fourcures.games.season0.rules.travel import place_team

CARDS_A_TEAM = 5


def require_agent(s: State, city: str) -> None:
    require(city in s.agents, "no-agent", city=city)


def remove_agents(s: State, city: str, most: int, by: str) -> None:
    """`by` is the reason that the log gives."""
    number = min(most, s.agents.get(city, 0))
    if number:
        left = s.agents.pop(city) - number
        if left:
            s.agents[city] = left
        s.tell(effects.AgentsRemoved(city=city, number=number, left=left, by=by))


def require_safehouse(s: State) -> None:
    require(s.player.city in s.safehouses, "needs-safehouse")


def spare_safehouses(s: State) -> Offers:
    """Nothing while the supply has one, and otherwise each that could be moved."""
    return [()] if len(s.safehouses) < SAFEHOUSES else [(city,) for city in sorted(s.safehouses)]


def check_building(s: State, city: str, moved: Sequence[str]) -> None:
    require(city not in s.safehouses, "has-safehouse", city=city)
    require(tuple(moved) in spare_safehouses(s), "move-a-safehouse", limit=SAFEHOUSES)


def close_safehouse(s: State, city: str) -> None:
    s.safehouses -= {city}
    s.tell(effects.SafehouseClosed(city=city))


def build(s: State, city: str, moved: Sequence[str]) -> None:
    for origin in moved:
        close_safehouse(s, origin)
    s.safehouses |= {city}
    s.tell(effects.SafehouseBuilt(city=city))


class Neutralise(Action, verb="neutralise"):
    agents = 1

    def check(self, s: State, move: Move) -> None:
        require_agent(s, s.player.city)

    def play(self, s: State, move: Move) -> None:
        remove_agents(s, s.player.city, self.agents, "player")


class Build(Action, verb="build"):
    usage = "[CITY]"

    def offers(self, s: State, seat: int) -> Offers:
        return spare_safehouses(s)

    def check(self, s: State, move: Move) -> None:
        check_building(s, s.player.city, move.args)

    def price(self, s: State, move: Move) -> Price:
        return Price(s.player.city)

    def play(self, s: State, move: Move) -> None:
        build(s, s.player.city, move.args)


class Assemble(Action, verb="assemble"):
    usage = "[TEAM]"

    def _teams(self, s: State) -> list[str]:
        return [team for team, side in TEAMS.items() if side == SIDE[s.player.city]]

    def offers(self, s: State, seat: int) -> Offers:
        teams = self._teams(s)
        if any(team not in s.teams for team in teams):
            return [()]
        return [(team,) for team in teams if s.teams[team] != s.player.city]

    def check(self, s: State, move: Move) -> None:
        require_safehouse(s)
        require(move.args in self.offers(s, move.seat), "move-a-team")

    def price(self, s: State, move: Move) -> Price:
        return Price(chosen=CARDS_A_TEAM, showing=SIDE[s.player.city])

    def play(self, s: State, move: Move) -> None:
        team = move.args[0] if move.args else next(team for team in self._teams(s) if team not in s.teams)
        place_team(s, team, s.player.city, effects.TeamAssembled)
