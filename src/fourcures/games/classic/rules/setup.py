"""Setting a game up."""

from fourcures.core.bits import bit, count, has, lowest, nth, without_lowest
from fourcures.core.chance import DEAL_STREAM, pick, shuffle, start
from fourcures.core.compilable import rule
from fourcures.games.classic.rules.board import (
    ALL_CITIES,
    ATLANTA,
    CARDS,
    CUBES_PER_CITY,
    EPIDEMIC,
    ROLES,
    Edition,
    colour_of,
    population_in_2013,
    population_in_2018,
    roles_in,
)
from fourcures.games.classic.rules.decks import add_shuffled_layer, draw_player_card, turn_top_infection
from fourcures.games.classic.rules.effects import Cause
from fourcures.games.classic.rules.infection import place_cubes
from fourcures.games.classic.rules.state import NOBODY, State
from fourcures.games.classic.rules.turn import begin_turn

STARTING_HAND = (0, 0, 4, 3, 2)  # by the number of players
CITIES_PER_ROUND = 3


@rule
def deal(s: State, seed: int, epidemics: int, first: int) -> None:
    """The state must be new but for its edition, its players and any chosen roles. `first` may be NOBODY.

    Roles are dealt last, so that a seed gives the same cards whichever of them were chosen.
    """
    s.seed = seed
    start(s.generator, seed, DEAL_STREAM, 0)
    s.stations = bit(ATLANTA)
    add_shuffled_layer(s, ALL_CITIES)
    infect_first_cities(s)
    deal_hands(s)
    add_epidemics(s, epidemics)
    deal_roles(s)
    begin_turn(s, first_player(s) if first == NOBODY else first)


@rule
def infect_first_cities(s: State) -> None:
    """Three cities take three cubes, three take two, and three take one. No role protects them."""
    for number in range(CUBES_PER_CITY, 0, -1):
        for _ in range(CITIES_PER_ROUND):
            city = turn_top_infection(s)
            place_cubes(s, city, colour_of(city), number, Cause.SET_UP, city)


@rule
def deal_hands(s: State) -> None:
    for card in range(CARDS):
        s.player_deck[card] = card
    s.player_cards = CARDS
    shuffle(s.generator, s.player_deck, 0, CARDS)
    for seat in range(s.players):
        for _ in range(STARTING_HAND[s.players]):
            s.hand[seat] |= bit(draw_player_card(s))


@rule
def add_epidemics(s: State, epidemics: int) -> None:
    """The deck is cut into near-equal piles, the smaller at the bottom, and each hides one epidemic."""
    unpiled = s.player_cards
    s.player_cards += epidemics
    for pile in range(epidemics - 1, -1, -1):
        size = (unpiled + pile) // (pile + 1)
        unpiled -= size
        bottom = unpiled + pile
        for place in range(size - 1, -1, -1):
            s.player_deck[bottom + place] = s.player_deck[unpiled + place]
        hiding_place = bottom + pick(s.generator, size + 1)
        s.player_deck[bottom + size] = s.player_deck[hiding_place]
        s.player_deck[hiding_place] = EPIDEMIC
        s.pile_bottoms |= bit(bottom)


@rule
def deal_roles(s: State) -> None:
    free = roles_in(s.edition)
    seated = 0
    for role in range(ROLES):
        if s.seat_by_role[role] != NOBODY:
            free &= ~bit(role)
            seated |= bit(s.seat_by_role[role])
    for seat in range(s.players):
        if not has(seated, seat):
            role = nth(free, pick(s.generator, count(free)))
            s.seat_by_role[role] = seat
            free &= ~bit(role)


@rule
def first_player(s: State) -> int:
    """Whoever holds the most populous city, the earlier seat on a tie. In 2008 the table chooses."""
    if s.edition == Edition.OF_2008:
        return 0
    first, largest = 0, 0
    for seat in range(s.players):
        cities = s.hand[seat] & ALL_CITIES
        while cities:
            city = lowest(cities)
            cities = without_lowest(cities)
            population = population_in_2013(city) if s.edition == Edition.OF_2013 else population_in_2018(city)
            if population > largest:
                first, largest = seat, population
    return first
