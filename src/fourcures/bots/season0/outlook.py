"""What the decks are likely to bring, worked out once a decision from what the players know.

Every cost here and in `work.py` and `evaluation.py` is roughly in actions. Those of the base game were tuned on
the prologue, and those of the parts were set by hand.
"""

from functools import cached_property
from math import comb

from fourcures.games.season0.parts.sites import Infiltration
from fourcures.games.season0.rules import pieces, referee
from fourcures.games.season0.rules.board import CITIES
from fourcures.games.season0.rules.objectives import UnknownCity
from fourcures.games.season0.rules.state import Move, Price, State

OBJECTIVE = 70.0
"""What failing one costs."""
WAIT, WAIT_IN_VAIN = 5.0, 4.0
"""For each card still to be drawn; and more, by the chance that it never comes."""
LAST_USEFUL_DRAW = 2  # turns before the end
SHARE_AT_RISK = (0.0, 0.07, 0.3, 1.0)
"""Of a full city's danger, by how many agents or cubes it has."""
MOST_MISSING = 14
ROUNDS_AHEAD = 4

Source = tuple[float, int, str]
"""A card's cost, the seat that holds it, and where to meet for it. With no such place, nobody need meet."""
RouteCost = tuple[float, int, tuple[str, ...]]
"""A way through a site: its cost apart from cards, the actions that it takes, and the symbols to show."""


class Outlook:
    def __init__(self, s: State) -> None:
        self.s = s
        self.deck = sum(map(len, s.player_deck))
        self.turns = self.deck // pieces.CARDS_A_TURN
        """Those after this one."""
        self.urgency: float = (0.15 + 9 / (self.turns + 2)) * 1.12 ** (len(s.players) - 3)
        """The weight of work on objectives. Early on it is low, since the draws will do some of that work."""
        self.incident = 4.5 + 7 / (s.tokens_left + 1)
        self.imminent = {
            card: chance * 10 / (s.tokens_left + 1) for card, chance in self.turned_within(s.threat_level).items()
        }
        """By threat card, what leaving its city full costs beyond `danger`, since nobody else can get there first."""
        self.escalation = self._chance_of_escalation(pieces.CARDS_A_TURN * len(s.players))
        unknown = (each for each in s.objectives if isinstance(each, UnknownCity))
        self.candidates = {each.region: each.candidates(s) for each in unknown}
        site = s.objective_of(Infiltration)
        self.site = site and site.known()
        self.route_costs: dict[int, tuple[Infiltration, list[RouteCost]]] = {}
        self._waits: dict[str, list[Source]] = {}
        self._prices: dict[tuple[str, tuple[str, ...], tuple[str, ...]], Price] = {}

    def _chance_of_escalation(self, cards: int) -> float:
        none = 1.0
        for pile in self.s.player_deck:
            if pieces.ESCALATION in pile:
                none *= max(0, 1 - cards / len(pile))
            cards = max(0, cards - len(pile))
        return 1 - none

    def turned_within(self, cards: int) -> dict[str, float]:
        """Each threat card's chance, if no escalation comes."""
        chances: dict[str, float] = {}
        for layer in self.s.threat_deck:
            chances |= dict.fromkeys(layer, min(1, cards / len(layer)))
            cards = max(0, cards - len(layer))
        return chances

    @cached_property
    def danger(self) -> dict[str, float]:
        """By threat card, about how many incidents its city would have if it were left full."""
        s, escalation = self.s, self.escalation
        horizon = s.threat_level * min(ROUNDS_AHEAD * len(s.players), self.turns)
        soon = self.turned_within(horizon)
        bottom = set(s.threat_deck[-1] if s.threat_deck else ())
        again = min(1, 0.4 * horizon / (len(s.threat_discard) + 3))
        time = min(1, max(0, self.turns - 1) / 8)
        danger = dict.fromkeys((*CITIES, *(pieces.INFECTION + city for city in CITIES)), 0.0)
        for card in (*soon, *s.threat_discard):
            chance = soon.get(card, 0)
            chance += escalation * (again if card in s.threat_discard else -0.25 * chance)
            danger[card] = chance + (1 - chance) * time * (0.07 if card in bottom else 0.4)
        return danger

    def waits(self, symbol: str) -> list[Source]:
        """What it costs one player to wait for a first, a second and each further card that shows the symbol."""
        if symbol not in self._waits:
            s = self.s
            left = len(s.board.showing[symbol] - s.seen_cards())
            pool = max(self.deck, left)
            useful = max(self.turns - LAST_USEFUL_DRAW, self.turns // 2)
            draws = min(pool, round(useful * pieces.CARDS_A_TURN / len(s.players)))
            costs, fewer = [], 0.0
            for number in range(MOST_MISSING):
                if number <= draws:
                    fewer += comb(left, number) * comb(pool - left, draws - number) / comb(pool, draws)
                costs.append(min(WAIT, 1.6 * pool / (left + 1)) + 0.4 * number + WAIT_IN_VAIN * fewer)
            self._waits[symbol] = [(cost, -1, "") for cost in costs]
        return self._waits[symbol]

    def price(self, s: State, seat: int, verb: str) -> Price:
        key = (verb, s.players[seat].powers, s.restrictions)
        if key not in self._prices:
            self._prices[key] = referee.price_of(s, Move(seat, verb))
        return self._prices[key]
