"""How good a state would be to end the actions in."""

from fourcures.bots.season0.outlook import OBJECTIVE, SHARE_AT_RISK, Outlook
from fourcures.bots.season0.work import Work, best_order
from fourcures.core.protocol import WON
from fourcures.games.season0.parts.action_tokens import MOST_KEPT
from fourcures.games.season0.rules import cover, pieces
from fourcures.games.season0.rules.board import SIDE
from fourcures.games.season0.rules.state import COMPLETED, FAILED, Player, State

AGENT, CUBE = 0.8, 0.3
CARD, ALLIED_CARD = 0.2, 0.3
"""An Allied card adds the second, since it flies without being spent."""
SAFEHOUSE = 0.6
TEAM, FIRST_OF_ITS_SIDE = 7.0, 5.0
"""A team clears a city in every turn, so it is worth raising even if no objective needs it."""
CARDS_FOR_A_TEAM, ONE_CARD_SHORT, STEP_TO_A_SAFEHOUSE = 2.0, 0.6, 0.25
EVENTS = {"extraction": 6.0, "front-company": 3.5, "intercept": 1.5, "radio-silence": 3.0, "disinformation": 1.5}
OTHER_EVENT = 2.0
POWERS = {"reporter": 3.0, "colonel": 1.5, "pilot": 1.0, "purges": 1.0, "architect": 1.0, "travel-agent": 1.0}
SAFE_SCRATCHES = 5
OUTBREAK = 1.6  # incidents
COMPLETION = 45.0


class Evaluation:
    def __init__(self, s: State) -> None:
        self.outlook = Outlook(s)
        self.order = best_order(self.outlook)
        self._work: dict[object, tuple[float, Work]] = {}
        self._players: dict[object, float] = {}
        self._time = min(1, self.outlook.turns / 3.5)
        self.work(s)

    def work(self, s: State) -> tuple[float, Work]:
        """States that differ only in where the player stands share one estimate, since making it is most of the cost."""
        mover, counts_tokens = s.player, bool(self.outlook.site)
        key = (
            *[(p is mover or p.city, p.alias, counts_tokens and p.action_tokens, frozenset(p.hand)) for p in s.players],
            *s.teams.items(),
            s.safehouses,
            *map(id, s.objectives),
            s.pursuit,
            s.checkpoints,
            s.restrictions,
        )
        if not (known := self._work.get(key)):
            work = Work(self.outlook, s)
            known = self._work[key] = (work.total(self.order), work)
        return known

    def of(self, s: State) -> float:
        statuses = [each.status for each in s.objectives]
        if s.result or not self.outlook.turns:
            return 10 * OBJECTIVE * (s.result == WON) + OBJECTIVE * (statuses.count(COMPLETED) - len(statuses))
        value = COMPLETION * statuses.count(COMPLETED) - OBJECTIVE * statuses.count(FAILED)
        cost, work = self.work(s)
        value -= self.outlook.urgency * (cost + work.after_walking(s.player.city)) + self._threat(s)
        kept = sum([self._player(s, seat) for seat in s.seats]) - 2 * len(s.satellites) - 2 * len(s.restrictions)
        teams = TEAM * len(s.teams) + FIRST_OF_ITS_SIDE * len({pieces.TEAMS[team] for team in s.teams})
        return value + self._time * (kept + SAFEHOUSE * len(s.safehouses) + teams)

    def hazard(self, s: State, city: str) -> float:
        danger = self.outlook.danger
        agents = danger[city] * SHARE_AT_RISK[s.agents.get(city, 0)]
        cubes = OUTBREAK * (danger[pieces.INFECTION + city] + 0.1) * SHARE_AT_RISK[s.cubes.get(city, 0)]
        return self.outlook.incident * (agents + cubes)

    def _threat(self, s: State) -> float:
        danger, cleared, distance = self.outlook.danger, s.active_teams(), s.board.distance
        pawns = [player.city for player in s.players]
        incidents = agents = imminent = 0.0
        for city, number in s.agents.items():
            if city not in cleared:
                agents += number
                risk = danger[city] * SHARE_AT_RISK[number]
                if number > 1:
                    risk *= 0.84 + 0.04 * min(4, *map(distance[city].__getitem__, pawns))
                    imminent += self.outlook.imminent.get(city, 0) * (number == pieces.FULL)
                incidents += risk
        for city, number in s.cubes.items():
            incidents += OUTBREAK * (danger[pieces.INFECTION + city] + 0.1) * SHARE_AT_RISK[number]
            imminent += self.outlook.imminent.get(pieces.INFECTION + city, 0) * (number == pieces.FULL)
        cubes = sum(s.cubes.values())
        crowding = 0.06 * max(0, agents - 18) ** 2 + 0.12 * max(0, cubes - 14) ** 2
        return self.outlook.incident * incidents + imminent + self._time * (AGENT * agents + CUBE * cubes + crowding)

    def _player(self, s: State, seat: int) -> float:
        p = s.players[seat]
        key = (seat, p.city, p.powers, p.symptoms, p.action_tokens, s.restrictions, s.safehouses, s.satellites, *p.hand)
        if (value := self._players.get(key)) is None:
            value = self._players[key] = self._belongings(s, p) + self._hand(s, seat)
        return value

    def _hand(self, s: State, seat: int) -> float:
        player = s.players[seat]
        value, ready = self._cards(s, seat)
        for side in ready:
            ways = [s.board.distance[player.city][city] for city in s.safehouses if SIDE[city] == side]
            value += CARDS_FOR_A_TEAM + STEP_TO_A_SAFEHOUSE * max(0, 5 - min(ways, default=5))
        return value

    def _cards(self, s: State, seat: int) -> tuple[float, list[str]]:
        """Their worth wherever the player stands, and the sides of which they would make a team."""
        hand, price = s.players[seat].hand, self.outlook.price(s, seat, "assemble").chosen or 0
        sides = [SIDE[card] for card in hand if card in SIDE]
        value = sum(EVENTS.get(card, OTHER_EVENT) if card in pieces.EVENTS else CARD for card in hand)
        value += ALLIED_CARD * sides.count(pieces.ALLIED)
        value += sum(ONE_CARD_SHORT for side in pieces.SIDES if sides.count(side) == price - 1)
        return value, [side for side in pieces.SIDES if sides.count(side) >= price]

    def _belongings(self, s: State, player: Player) -> float:
        value = 1.5 * min(player.action_tokens, MOST_KEPT) - player.symptoms * (0.8 + 0.15 * len(player.hand))
        if at_stake := cover.cover_at_stake(s, player.city):
            page = player.page
            value -= at_stake * (
                2.2 + max(0, page.scratched - SAFE_SCRATCHES) if page else 0.4 + 0.7 * (len(player.hand) < 5)
            )
        if player.passport:
            value += sum(POWERS.get(power, 0) for power in player.powers) + 3 * bool(
                s.cubes and "virology" in player.powers
            )
        return value
