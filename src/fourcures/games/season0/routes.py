"""The sensible ways to each city, for a pawn or a team. A table offers them, and a bot chooses among them."""

from collections.abc import Container, Iterator
from functools import lru_cache

from fourcures.core.errors import Refusal
from fourcures.core.moves import SEATS
from fourcures.core.routes import IsNew, Route, sensible_routes
from fourcures.games.season0.parts.disease import symptoms_in
from fourcures.games.season0.rules import referee, travel
from fourcures.games.season0.rules.board import SIDE
from fourcures.games.season0.rules.occupations import ESCORTED_LINKS, Escort, SiteVisit
from fourcures.games.season0.rules.pieces import TEAMS
from fourcures.games.season0.rules.plugs import ACTIONS
from fourcures.games.season0.rules.state import Move, State

JOURNEYS = [action for action in ACTIONS.values() if isinstance(action, travel.Journey) and action.verb != "drive"]


@lru_cache(maxsize=1024)
def _journeys_open_to(powers: tuple[str, ...]) -> list[travel.Journey]:
    return [action for action in JOURNEYS if not action.needs or action.needs in powers]


def pawn_routes(
    s: State, actions: int, cards: frozenset[str] | None = None, goals: Container[str] = SIDE
) -> dict[str, list[Route[Move]]]:
    """A route may spend any card, or only one of `cards` if those are given. A flight to anywhere ends in one of `goals`."""
    scratch = s.copy()
    return sensible_routes(
        s.board.neighbours, s.player.city, actions, lambda route, is_new: _legs(scratch, route, is_new, cards, goals)
    )


def _legs(
    s: State, route: Route[Move], is_new: IsNew, cards: frozenset[str] | None, goals: Container[str]
) -> Iterator[Route[Move]]:
    def to(move: Move, card: str | None) -> Route[Move]:
        city = move.args[0]
        cleared = move.verb == "drive" and "dragnet" in s.lasting and city in s.agents
        return Route(city, (*route.moves, move), card, route.harm + symptoms_in(s, city) - cleared)

    for city in filter(is_new, s.board.neighbours[route.city]):
        yield to(Move(s.turn, "drive", (city,)), route.card)
    s.player.city = route.city
    for action in _journeys_open_to(s.player.powers):
        if isinstance(action, travel.UnrecordedFlight) and (route.card or route.city not in s.player.hand):
            continue  # without asking the price of each of its 47 flights
        if isinstance(action, SiteVisit) and (route.card or route.city not in s.safehouses):
            continue
        to_anywhere = isinstance(action, travel.UnrecordedFlight | SiteVisit)
        for args in action.offers(s, s.turn):
            if not is_new(args[0]) or (to_anywhere and args[0] not in goals):
                continue
            move = Move(s.turn, action.verb, args)
            price = referee.price_of(s, move)
            if price.card and (price.card not in s.player.hand or price.card == route.card):
                continue
            spends = price.spent and (price.card or price.chosen)
            if spends and (route.card or (price.card and cards is not None and price.card not in cards)):
                continue
            try:
                for paid in referee.payments(s, move):
                    card = (price.card or paid.cards[0]) if spends else None
                    if not card or cards is None or card in cards:
                        yield to(paid, card or route.card)
            except Refusal:
                continue


def piece_routes(s: State, piece: str, actions: int) -> dict[str, Route[Move]]:
    """For a team, or another's pawn. Of the shortest ways, the one that clears most pursuit or catches least."""
    start = travel.whereabouts(s, piece)
    first = (piece, s.board.neighbours[start][0])
    verb = Escort.verb if Escort.needs in s.player.powers else travel.DriveTeam.verb
    if (verb != Escort.verb and piece in SEATS) or referee.why_not(s, Move(s.turn, verb, first)):
        return {}
    stride = ESCORTED_LINKS if verb == Escort.verb else 1

    def harm(city: str) -> int:
        return -(city in s.pursuit and SIDE[city] == TEAMS[piece]) if piece in TEAMS else symptoms_in(s, city)

    ways: dict[str, tuple[int, tuple[str, ...]]] = {start: (0, ())}
    for city, links in s.board.distance[start].items():  # nearest first
        if 0 < links <= actions * stride:
            before = (ways[each] for each in s.board.neighbours[city] if s.board.distance[start][each] < links)
            so_far, way = min(before)
            ways[city] = (so_far + harm(city), (*way, city))
    return {
        city: Route(city, tuple(Move(s.turn, verb, (piece, *way[n : n + stride])) for n in range(0, len(way), stride)))
        for city, (_, way) in ways.items()
        if way
    }
