"""What it costs to get a pawn to a city, and cards into its hand."""

from collections import Counter
from functools import lru_cache

from fourcures.bots.season0.outlook import Outlook, Source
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
        self._sources: dict[tuple[int, str], list[Source]] = {}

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

    def _sources_of(self, seat: int, symbol: str) -> list[Source]:
        """Where the seat's further cards of that kind could come from, cheapest first."""
        if (seat, symbol) not in self._sources:
            s, ways = self.s, self._ways[seat]
            showing, player = s.board.showing[symbol], s.players[seat]
            sources = self.outlook.waits(symbol).copy()
            for other, giver in enumerate(s.players):
                if other == seat or not (cards := showing.intersection(giver.hand)):
                    continue
                theirs = self._ways[other]
                if "courier" in giver.powers or "art-dealer" in player.powers:
                    apart = MEETING * min(ways[giver.city], theirs[player.city])
                    sources += [(1 + apart / (1 + number), other, "anywhere") for number in range(len(cards))]
                else:
                    sources += [(1.1 + MEETING * (ways[card] + theirs[card]), other, card) for card in cards]
            if "archivist" in player.powers:
                sources += [(2.0, seat, "")] * len(showing & s.player_discard & s.board.showing[SOVIET])
            sources.sort()
            self._sources[seat, symbol] = sources
        return self._sources[seat, symbol]

    def _owed(self, seat: int, symbol: str) -> int:
        """The cards claimed, less those held."""
        held = self.s.board.showing[symbol].intersection(self.s.players[seat].hand)
        return self.claimed.get((seat, symbol), 0) - len(held)

    def gathering(self, seat: int, symbol: str, cards: int) -> tuple[float, int]:
        """The cost of coming by that many more cards than are claimed, and how many are missing."""
        owed = self._owed(seat, symbol)
        if owed + cards <= 0:
            return 0, 0
        wanted = self._sources_of(seat, symbol)[max(0, owed) : owed + cards]
        return sum([source[0] for source in wanted]), len(wanted)

    def claim(self, seat: int, symbol: str, cards: int, weight: float) -> None:
        step = weight * MEETING
        self.claimed[seat, symbol] += cards
        self.symbols.add(symbol)
        for _, other, where in self._sources_of(seat, symbol)[: max(0, self._owed(seat, symbol))]:
            if where in SIDE:
                self.visits += [(seat, where, step), (other, where, step)]
            elif where:
                cities = self.s.players[seat].city, self.s.players[other].city
                self.visits += [(seat, cities[1], step / 2), (other, cities[0], step / 2)]
