"""Moving pawns and teams."""

from collections.abc import Callable
from typing import NamedTuple

from fourcures.core.moves import SEATS
from fourcures.games.season0.rules import effects
from fourcures.games.season0.rules.board import CITIES, SIDE
from fourcures.games.season0.rules.hands import city_cards
from fourcures.games.season0.rules.ids import require
from fourcures.games.season0.rules.pieces import NEUTRAL, SOVIET, TEAMS
from fourcures.games.season0.rules.plugs import Action, Offers, rules
from fourcures.games.season0.rules.state import Move, Price, State, seat_named


def move_pawn(s: State, seat: int, city: str, verb: str) -> None:
    player, origin = s.players[seat], s.players[seat].city
    s.tell(effects.PawnMoved(seat, origin=origin, city=city, verb=verb))
    player.city, player.room = city, None
    if seat == s.turn:
        s.came_from = None
    if city != origin:  # leaving a site for its own city is not entering the city
        for rule in rules(s, seat):
            rule.entered(s, seat, verb)


def place_team(
    s: State, team: str, city: str, told: Callable[[str, str, str, str, str], NamedTuple] = effects.TeamMoved
) -> None:
    active = SIDE[city] == TEAMS[team]
    s.tell(told(team, TEAMS[team], s.teams.get(team, city), city, str(active).lower()))
    s.teams[team] = city
    if active:
        for rule in rules(s, s.turn):
            rule.team_entered(s, city)


def pieces_on_board(s: State) -> list[str]:
    return [*SEATS[: len(s.players)], *sorted(s.teams)]


def whereabouts(s: State, piece: str) -> str:
    if piece in TEAMS:
        require(piece in s.teams, "no-such-team", side=TEAMS[piece], number=piece[-1])
        return s.teams[piece]
    return s.players[seat_named(piece)].city


def stands_in(s: State, piece: str, city: str) -> bool:
    """A pawn inside a site is in no city."""
    return whereabouts(s, piece) == city and (piece in TEAMS or s.players[seat_named(piece)].room is None)


def owners_of(piece: str) -> list[int]:
    """The seat whose pawn it is. A team is nobody's."""
    return [] if piece in TEAMS else [seat_named(piece)]


def move_piece(s: State, piece: str, city: str, verb: str) -> None:
    if piece in TEAMS:
        place_team(s, piece, city)
    else:
        move_pawn(s, seat_named(piece), city, verb)


def require_link(s: State, origin: str, city: str) -> None:
    require(city in s.board.neighbours[origin], "not-linked", origin=origin, city=city)


class Journey(Action):
    """The player's own pawn goes to the city."""

    usage = "CITY"

    def offers(self, s: State, seat: int) -> Offers:
        return ((city,) for city in CITIES if city != s.player.city)

    def check(self, s: State, move: Move) -> None:
        require(move.args[0] != s.player.city, "already-there", city=s.player.city)
        self.check_way(s, move.args[0])

    def check_way(self, s: State, city: str) -> None: ...

    def play(self, s: State, move: Move) -> None:
        origin = s.player.city
        move_pawn(s, move.seat, move.args[0], self.verb)
        s.came_from = origin


class Drive(Journey, verb="drive"):
    def offers(self, s: State, seat: int) -> Offers:
        return ((city,) for city in s.board.neighbours[s.player.city])

    def check_way(self, s: State, city: str) -> None:
        require_link(s, s.player.city, city)


class ScheduledFlight(Journey, verb="fly"):
    def offers(self, s: State, seat: int) -> Offers:
        return ((card,) for card in city_cards(s, s.turn))

    def check_way(self, s: State, city: str) -> None:
        require(SIDE[city] != SOVIET, "no-scheduled-flight", city=city)

    def price(self, s: State, move: Move) -> Price:
        return Price(move.args[0], spent=SIDE[move.args[0]] == NEUTRAL)


class UnrecordedFlight(Journey, verb="charter"):
    def price(self, s: State, move: Move) -> Price:
        return Price(s.player.city)


class DriveTeam(Action, verb="drive-team"):
    usage = "TEAM CITY"

    def offers(self, s: State, seat: int) -> Offers:
        return ((team, city) for team in sorted(s.teams) for city in s.board.neighbours[s.teams[team]])

    def check(self, s: State, move: Move) -> None:
        require_link(s, whereabouts(s, move.args[0]), move.args[1])

    def play(self, s: State, move: Move) -> None:
        place_team(s, move.args[0], move.args[1])
