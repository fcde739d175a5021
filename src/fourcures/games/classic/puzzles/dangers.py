"""What the coming cards could do, from what everyone knows."""

from fourcures.core.bits import count, set_of
from fourcures.games.classic.puzzles.solver import after
from fourcures.games.classic.rules import board
from fourcures.games.classic.rules.cards import EPIDEMIC
from fourcures.games.classic.rules.move import Verb, move_of
from fourcures.games.classic.rules.state import NOBODY, State, Step
from fourcures.games.classic.rules.turn import begin_infections
from fourcures.games.classic.stacks import layers, piles


def cards_in_reach(s: State, number: int) -> int:
    """Those that could be among so many top cards of the infection deck."""
    cards = 0
    for layer in layers(s):
        if count(cards) < number:
            cards |= set_of(layer)
    return cards


def full_cities(s: State) -> int:
    """Those with three cubes of their own colour."""
    return set_of(city for city in range(board.CITIES) if s.cubes[board.colour_of(city)][city] == board.CUBES_PER_CITY)


def epidemics_at_worst(s: State) -> int:
    """In the next draw."""
    epidemics, left = 0, board.CARDS_PER_DRAW
    for pile in piles(s):
        epidemics += min(left, pile.count(EPIDEMIC))
        left -= min(left, len(pile))
    return epidemics


def infections_can_lose(s: State) -> bool:
    """If nothing is treated and no role protects anything. Whatever the players do leaves fewer cubes than that."""
    bare = s.copy()
    bare.seat_by_role, bare.quiet_night = [NOBODY] * board.ROLES, False
    bare.cured = bare.eradicated = 0
    begin_infections(bare)
    return _can_lose(bare)


def _can_lose(s: State) -> bool:
    if s.result or s.step != Step.INFECT or not s.infection_cards:
        return bool(s.result)
    if min(s.supply) >= s.infections_left and not cards_in_reach(s, s.infections_left) & full_cities(s):
        return False
    go_on = move_of(Verb.CONTINUE, s.turn, 0, 0)
    return any(_can_lose(after(s, go_on, [city])) for city in layers(s)[0])
