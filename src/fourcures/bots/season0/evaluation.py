"""How good a state would be to end the actions in."""

from fourcures.bots.season0.outlook import OBJECTIVE, SHARE_AT_RISK, Outlook
from fourcures.bots.season0.work import Work, best_order
from fourcures.core.protocol import WON
from fourcures.games.season0.parts.action_tokens import MOST_KEPT
from fourcures.games.season0.rules import cover, pieces
from fourcures.games.season0.rules.state import COMPLETED, FAILED, Player, State

AGENT = 0.5
CARD = 0.5
EVENTS = {"extraction": 5.0, "front-company": 2.0, "intercept": 5.0, "radio-silence": 5.0, "disinformation": 3.5}
OTHER_EVENT = 2.5
POWERS = {"reporter": 3.0, "colonel": 1.5, "pilot": 1.0, "purges": 1.0, "architect": 1.0, "travel-agent": 1.0}
SAFE_SCRATCHES = 5
OUTBREAK = 1.6  # incidents
COMPLETION = 25.0


class Evaluation:
    def __init__(self, s: State) -> None:
        self.outlook = Outlook(s)
        self.order = best_order(self.outlook)
        self._work: dict[object, tuple[float, Work]] = {}
        self._time = min(1, self.outlook.turns / 5)
        self.work(s)

    def work(self, s: State) -> tuple[float, Work]:
        """States that differ only in where the player stands share one estimate, since making it is most of the cost."""
        players = tuple(
            (p is s.player or p.city, p.alias, bool(self.outlook.site) * p.action_tokens, *sorted(p.hand))
            for p in s.players
        )
        key = (
            players,
            *s.teams.items(),
            s.safehouses,
            *map(id, s.objectives),
            s.pursuit,
            s.checkpoints,
            s.restrictions,
        )
        if key not in self._work:
            work = Work(self.outlook, s)
            self._work[key] = (work.total(self.order), work)
        return self._work[key]

    def of(self, s: State) -> float:
        statuses = [each.status for each in s.objectives]
        if s.result or not self.outlook.turns:
            return 10 * OBJECTIVE * (s.result == WON) + OBJECTIVE * (statuses.count(COMPLETED) - len(statuses))
        value = COMPLETION * statuses.count(COMPLETED) - OBJECTIVE * statuses.count(FAILED)
        cost, work = self.work(s)
        value -= self.outlook.urgency * (cost + work.after_walking(s.player.city)) + self._threat(s)
        kept = (
            sum(self._belongings(s, player) for player in s.players) - 2 * len(s.satellites) - 2 * len(s.restrictions)
        )
        return value + self._time * (kept + 0.7 * len(s.safehouses) + 4 * len(s.teams))

    def hazard(self, s: State, city: str) -> float:
        danger = self.outlook.danger
        agents = danger[city] * SHARE_AT_RISK[s.agents.get(city, 0)]
        cubes = OUTBREAK * (danger[pieces.INFECTION + city] + 0.1) * SHARE_AT_RISK[s.cubes.get(city, 0)]
        return self.outlook.incident * (agents + cubes)

    def _threat(self, s: State) -> float:
        danger, cleared, distance = self.outlook.danger, s.active_teams(), s.board.distance
        pawns = [player.city for player in s.players]
        incidents = agents = 0.0
        for city, number in s.agents.items():
            if city not in cleared:
                agents += number
                risk = danger[city] * SHARE_AT_RISK[number]
                if number > 1:
                    near = distance[city]
                    risk *= 0.72 + 0.07 * min(4, *(near[pawn] for pawn in pawns))
                incidents += risk
        for city, number in s.cubes.items():
            incidents += OUTBREAK * (danger[pieces.INFECTION + city] + 0.1) * SHARE_AT_RISK[number]
        crowding = 0.1 * max(0, agents - 17) ** 2 + 0.12 * max(0, sum(s.cubes.values()) - 14) ** 2
        return self.outlook.incident * incidents + self._time * (AGENT * agents + crowding)

    def _belongings(self, s: State, player: Player) -> float:
        value = 1.5 * min(player.action_tokens, MOST_KEPT) - player.symptoms * (0.8 + 0.15 * len(player.hand))
        for card in player.hand:
            value += EVENTS.get(card, OTHER_EVENT) if card in pieces.EVENTS else CARD
        if at_stake := cover.cover_at_stake(s, player.city):
            page = player.page
            value -= at_stake * (
                2.2 + max(0, page.scratched - SAFE_SCRATCHES) if page else 2.2 + 3 * (len(player.hand) < 5)
            )
        if player.passport:
            value += sum(POWERS.get(power, 0) for power in player.powers) + 3 * bool(
                s.cubes and "virology" in player.powers
            )
        return value
