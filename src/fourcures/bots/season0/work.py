"""How much work the open objectives still need: cards to gather, teams to raise and links to drive."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations, permutations

from fourcures.bots.season0 import site_routes
from fourcures.bots.season0.logistics import FAR, Logistics, travel_weight
from fourcures.bots.season0.outlook import OBJECTIVE, Outlook
from fourcures.games.season0.parts.pursuit import Pursuit, next_spread
from fourcures.games.season0.parts.sites import Infiltration
from fourcures.games.season0.parts.trials import ENOUGH, Trial
from fourcures.games.season0.rules.board import REGION, SIDE, Board
from fourcures.games.season0.rules.objectives import Stakeout, UnknownCity
from fourcures.games.season0.rules.pieces import ALLIED, SOVIET, TEAMS
from fourcures.games.season0.rules.state import OPEN, State

NOT_KNOWING = 14.0
CHASE = 4.0
OUT_OF_REACH = 170.0
HEDGE = 1.3
"""A team for a side that the target may have counts for this times that chance, since a late team is of no use."""

Operation = tuple[int, tuple[str, ...]]
"""An objective's place, and the cities in which it needs teams at once."""


@lru_cache(maxsize=4096)
def _on_the_way(board: Board, symbol: str, origin: str, goal: str) -> frozenset[str]:
    roads = board.distance
    return frozenset(
        sorted(board.showing[symbol], key=lambda city: (roads[origin][city] + roads[goal][city] / 2, city))[:2]
    )


@lru_cache(maxsize=1024)
def _middle(board: Board, cities: tuple[str, ...]) -> str:
    return min(cities, key=lambda city: sum(board.distance[city][other] for other in cities))


def best_order(outlook: Outlook) -> tuple[Operation, ...]:
    """For the objectives whose cities are known. It is settled once a decision, since trying all is slow."""
    s = outlook.s
    ways: list[list[Operation]] = []
    for place, objective in enumerate(s.objectives):
        if objective.status != OPEN:
            continue
        if isinstance(objective, Stakeout):
            ways.append([(place, tuple(objective.posts))])
        elif isinstance(objective, Trial):
            pairs = [(place, pair) for pair in combinations(objective.cities, ENOUGH)]
            ways.append([min(pairs, key=lambda pair: Work(outlook, s).operations([pair]))])
        elif isinstance(objective, UnknownCity) and len(cities := outlook.candidates[objective.region]) == 1:
            ways.append([(place, tuple(cities))])
    return min(permutations(way[0] for way in ways), key=lambda order: Work(outlook, s).operations(order))


class Work(Logistics):
    """An estimate for one state. Afterwards it also knows where pawns and teams are wanted, and which cards."""

    def __init__(self, outlook: Outlook, s: State) -> None:
        super().__init__(outlook, s)
        self.teams = dict(s.teams)
        """Where each will be after the work so far, those still to be raised included."""
        self.pace = 0.45 if any("travel-agent" in player.powers for player in s.players) else 0.75
        self.drives: list[tuple[str, str]] = []

    def total(self, order: Sequence[Operation]) -> float:
        s = self.s
        objectives = [each for each in s.objectives if each.status == OPEN]
        cost = sum(self._pursuit() for each in objectives if isinstance(each, Pursuit))
        cost += self.operations(each for each in order if s.objectives[each[0]].status == OPEN)
        for objective in objectives:
            if isinstance(objective, UnknownCity) and len(self.outlook.candidates[objective.region]) > 1:
                cost += self._unknown(objective)
            elif isinstance(objective, Infiltration):
                cost += site_routes.cost(self, objective)
        return cost

    def _assembling(self, goal: str, weight: float) -> float:
        """Spending cards of the goal's side at a safehouse of that side, and then driving the team to the goal."""
        s, symbol = self.s, SIDE[goal]
        showing = s.board.showing[symbol]
        granted = any("front-company" in player.hand for player in s.players)
        onward = self.distance[goal]
        best = (OUT_OF_REACH, -1, goal, 0, 0)
        for seat, player in enumerate(s.players):
            cards, building = self.outlook.price(s, seat, "assemble").chosen or 0, self.outlook.price(s, seat, "build")
            gathering, missing = self.gathering(seat, symbol, cards)
            if gathering + FAR * (1 - travel_weight(missing)) > best[0]:
                continue  # even if the player stood in the right city
            ways = [(showing & s.safehouses, cards, 0.0)]
            nearest = _on_the_way(s.board, symbol, player.city, goal) if granted or not building.card else frozenset()
            if building.card:
                ways.append((showing.intersection(player.hand), cards + 1, 1.0))
                ways.append((nearest, cards, 1.5))
                ways.append((frozenset([goal]), cards + 2, 4.0))
            else:
                ways.append((nearest, cards, 1.0))
            for cities, number, extra in ways:
                gathering, missing = self.gathering(seat, symbol, number) if cities else (0, 0)
                for city in cities:
                    cost = gathering + extra + self.journey_cost(seat, city, missing) + self.pace * onward[city]
                    best = min(best, (cost, seat, city, number, missing))
        cost, seat, city, number, missing = best
        if seat >= 0:
            self.claim(seat, symbol, number, weight)
            self.visit(seat, city, missing, weight)
        return weight * (cost + 2)

    def _send(self, city: str, busy: Sequence[str] = (), weight: float = 1) -> tuple[float, str]:
        """A team of the city's side, which is raised if none is free."""
        side, to = SIDE[city], self.distance[city]
        free = [team for team in self.teams if team.startswith(side) and team not in busy]
        if free:
            team = min(free, key=lambda team: to[self.teams[team]])
            cost = weight * self.pace * to[self.teams[team]]
            if team in TEAMS and self.teams[team] == self.s.teams[team]:
                self.drives.append((team, city))
        else:
            team, cost = f"{side}+{len(self.teams)}", self._assembling(city, weight)
        self.teams[team] = city
        return cost, team

    def operations(self, order: Iterable[Operation]) -> float:
        total = 0.0
        for _, posts in order:
            busy: list[str] = []
            for city in sorted(posts, key=lambda city: city not in self.teams.values()):
                cost, team = self._send(city, busy)
                total += cost
                busy.append(team)
            total += 1
        return total

    def _unknown(self, objective: UnknownCity) -> float:
        """No cards are collected to identify it: the draws rule cities out for nothing. It is done if they are at hand."""
        candidates = self.outlook.candidates[objective.region]
        cost = 1.0
        for side in sorted({SIDE[city] for city in candidates}):
            cities = tuple(city for city in candidates if SIDE[city] == side)
            cost += self._send(_middle(self.s.board, cities), weight=min(1, HEDGE * len(cities) / len(candidates)))[0]
        if objective.identified:
            return cost
        self.symbols.add(objective.region)
        return cost + NOT_KNOWING * (1 - 1 / len(candidates)) * min(1, (self.outlook.turns + 4) / 10)

    def _pursuit(self) -> float:
        s, cost = self.s, 0.0
        left = set(s.pursuit)
        while left:
            city = min(left, key=lambda city: (self._nearest_team(city), city))
            cost += self._send(city, weight=CHASE)[0]
            left.remove(city)
        spread = next_spread(s)
        ready = {team.partition("+")[0].partition("-")[0] for team in self.teams}
        trouble = sum(OBJECTIVE / 2 if SIDE[city] == SOVIET else 2.5 if SIDE[city] in ready else 10 for city in spread)
        self.symbols.update(SIDE[city] for city in s.pursuit)
        self.visits += [(s.turn, city, 0) for city in sorted({*s.pursuit, *spread})]
        return cost + 2 * trouble * min(1, max(self.outlook.escalation, cost / 32))

    def _nearest_team(self, city: str) -> int:
        return min(
            (self.distance[city][at] for team, at in self.teams.items() if team.startswith(SIDE[city])), default=99
        )

    def use_of(self, card: str) -> float:
        """A rough worth, for choosing what to pay with."""
        if card not in SIDE:
            return 9
        mine = self.claimed
        shown = (SIDE[card], REGION[card], str(self.s.board.keypad[card]))
        return sum(1 + 2 * bool(mine[self.s.turn, each]) for each in shown if each in self.symbols) + 0.3 * (
            SIDE[card] == ALLIED
        )
