"""The four Allied occupations, which are also the temporary aliases."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from fourcures.core.moves import SEATS
from fourcures.games.season0.rules import travel
from fourcures.games.season0.rules.fieldwork import Assemble, Build, require_safehouse
from fourcures.games.season0.rules.ids import require
from fourcures.games.season0.rules.plugs import Action, Offers, Rule
from fourcures.games.season0.rules.state import Move, Price, State

ESCORTED_LINKS = 3


class Courier(Rule, id="courier"):
    def shares_any_card(self) -> bool:
        return True


class Recruiter(Rule, id="recruiter"):
    def amend(self, s: State, move: Move, price: Price) -> None:
        if move.verb == Assemble.verb and price.chosen:
            price.chosen -= 1


class Architect(Rule, id="architect"):
    def amend(self, s: State, move: Move, price: Price) -> None:
        if move.verb == Build.verb:
            price.card = None


class SiteVisit(travel.Journey, verb="site-visit"):
    needs = Architect.id

    def check_way(self, s: State, city: str) -> None:
        require_safehouse(s)

    def price(self, s: State, move: Move) -> Price:
        return Price(chosen=1)


class Escort(Action, verb="escort"):
    """The way is spelled out, since the piece enters each city on it."""

    usage = "PIECE CITY [CITY] [CITY]"
    needs = "travel-agent"

    def offers(self, s: State, seat: int) -> Offers:
        for piece in travel.pieces_on_board(s):
            if piece != SEATS[seat]:
                yield from ((piece, *way[1:]) for way in _ways(s, (travel.whereabouts(s, piece),)))

    def check(self, s: State, move: Move) -> None:
        piece, *cities = move.args
        require(piece != SEATS[move.seat], "escort-another")
        way = [travel.whereabouts(s, piece), *cities]
        for origin, city in pairwise(way):
            travel.require_link(s, origin, city)
        require(len(set(way)) == len(way), "way-doubles-back")

    def play(self, s: State, move: Move) -> None:
        for city in move.args[1:]:
            travel.move_piece(s, move.args[0], city, self.verb)

    def affected(self, s: State, move: Move) -> Iterable[int]:
        return travel.owners_of(move.args[0])


def _ways(s: State, way: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    for city in s.board.neighbours[way[-1]]:
        if city not in way:
            yield (*way, city)
            if len(way) < ESCORTED_LINKS:
                yield from _ways(s, (*way, city))
