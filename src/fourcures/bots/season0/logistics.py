"""What it costs to get a pawn to a city, and cards into its hand."""

from collections import Counter
from functools import lru_cache

from fourcures.bots.season0.outlook import Outlook
from fourcures.games.season0.rules.board import SIDE, Board
from fourcures.games.season0.rules.pieces import ALLIED, SOVIET
from fourcures.games.season0.rules.state import State

FAR = 20.0
"""A journey that need not begin yet counts for nearly this, so that cards, and not travel, come first."""
MEETING = 0.7
"""For each step towards a transfer: less than an action, since agents are met on the way."""


def travel_weight(missing: int) -> float:
    return 1 / (1 + 2 * missing)


@lru_cache(maxsize=4096)
def _journeys(board: Board, origin: str, hubs: frozenset[str], chartered: bool) -> dict[str, int]:
    """The actions to each city, by road or by way of an Allied card. An unrecorded flight counts its card as two."""
    roads = board.distance
    return {
        city: min(links, 3 if chartered else links, *(1 + roads[hub][city] for hub in hubs))
        for city, links in roads[origin].items()
    }


class Logistics:
    """For one state. It notes the cards and journeys that an estimate has counted on."""

    def __init__(self, outlook: Outlook, s: State) -> None:
        self.outlook, self.s = outlook, s
        self.distance = s.board.distance
        self._hubs = [s.board.showing[ALLIED].intersection(player.hand) for player in s.players]
        self._ways = [self._journeys(seat, player.city) for seat, player in enumerate(s.players)]
        self.claimed: Counter[tuple[int, str]] = Counter()
        self.visits: list[tuple[int, str, float]] = []
        """A seat, a city where it is wanted, and what each action of the journey adds to the estimate."""
        self.symbols: set[str] = set()
        self._sources: dict[tuple[int, str], tuple[int, list[tuple[float, int, str]]]] = {}

    def _journeys(self, seat: int, origin: str) -> dict[str, int]:
        hand = self.s.players[seat].hand
        return _journeys(self.s.board, origin, self._hubs[seat], origin in hand)

    def journey(self, seat: int, city: str) -> int:
        return self._ways[seat][city]

    def journey_cost(self, seat: int, city: str, missing: int) -> float:
        return FAR + (self._ways[seat][city] - FAR) * travel_weight(missing)

    def visit(self, seat: int, city: str, missing: int, weight: float = 1) -> None:
        self.visits.append((seat, city, weight * travel_weight(missing)))

    def after_walking(self, origin: str) -> float:
        """What it would change if the player whose turn it is stood there, with the same plan."""
        seat = self.s.turn
        before, after = self._ways[seat], self._journeys(seat, origin)
        return sum(weight * (after[city] - before[city]) for each, city, weight in self.visits if each == seat)

    def _sources_of(self, seat: int, symbol: str) -> tuple[int, list[tuple[float, int, str]]]:
        """How many such cards the seat holds; and each further one's cost, with who has it and where to meet."""
        if (seat, symbol) not in self._sources:
            s = self.s
            showing, player = s.board.showing[symbol], s.players[seat]
            sources = [(cost, seat, "") for cost in self.outlook.waits(symbol)]
            for other, giver in enumerate(s.players):
                if other == seat:
                    continue
                anywhere = "courier" in giver.powers or "art-dealer" in player.powers
                for number, card in enumerate(showing.intersection(giver.hand)):
                    if anywhere:
                        apart = min(self.journey(seat, giver.city), self.journey(other, player.city))
                        sources.append((1 + MEETING * apart / (1 + number), other, "anywhere"))
                    else:
                        sources.append(
                            (1.1 + MEETING * (self.journey(seat, card) + self.journey(other, card)), other, card)
                        )
            if "archivist" in player.powers:
                sources += [(2.0, seat, "")] * len(showing & s.player_discard & s.board.showing[SOVIET])
            self._sources[seat, symbol] = (len(showing.intersection(player.hand)), sorted(sources))
        return self._sources[seat, symbol]

    def gathering(self, seat: int, symbol: str, cards: int) -> tuple[float, int]:
        """The cost of coming by that many more cards than are claimed, and how many are missing."""
        held, sources = self._sources_of(seat, symbol)
        taken = self.claimed[seat, symbol] - held
        wanted = sources[max(0, taken) : max(0, taken + cards)]
        return sum(source[0] for source in wanted), len(wanted)

    def claim(self, seat: int, symbol: str, cards: int, weight: float) -> None:
        step = weight * MEETING
        self.claimed[seat, symbol] += cards
        self.symbols.add(symbol)
        held, sources = self._sources_of(seat, symbol)
        for _, other, where in sources[: max(0, self.claimed[seat, symbol] - held)]:
            if where in SIDE:
                self.visits += [(seat, where, step), (other, where, step)]
            elif where:
                cities = self.s.players[seat].city, self.s.players[other].city
                self.visits += [(seat, cities[1], step / 2), (other, cities[0], step / 2)]
