"""Setting a game up."""

from fourcures.core.bits import bit, count, each, has, lowest, without_lowest
from fourcures.core.chance import DEAL_STREAM, pick, pick_member, pick_members, shuffle, start
from fourcures.core.compilable import rule
from fourcures.games.classic.rules import hooks
from fourcures.games.classic.rules.board import (
    ALL_CITIES,
    ATLANTA,
    CDC,
    CITIES,
    CUBES_PER_CITY,
    ROLES,
    Edition,
    Role,
    colour_of,
    population_in_2013,
    population_in_2018,
)
from fourcures.games.classic.rules.cards import (
    BASE_EVENTS,
    BASE_ROLES,
    EPIDEMIC,
    EVENTS_IN,
    ROLES_IN,
    ROLES_OF_2008,
    Box,
    Challenge,
    Event,
)
from fourcures.games.classic.rules.challenges import mutation, solo
from fourcures.games.classic.rules.cubes import place_cubes
from fourcures.games.classic.rules.decks import (
    add_player_cards,
    add_shuffled_layer,
    add_to_hand,
    draw_player_card,
    turn_top_infection,
)
from fourcures.games.classic.rules.effects import Cause
from fourcures.games.classic.rules.state import NOBODY, State, is_expanded, is_solo
from fourcures.games.classic.rules.turn import begin_turn

STARTING_HAND = (0, 4, 4, 3, 2, 2)  # by the number of players
CITIES_PER_ROUND = 3
EVENTS_PER_HAND = 2


def new_state(edition: int, players: int, boxes: int = 0, challenges: int = 0) -> State:
    """With the pieces of those boxes and challenges at hand, and nothing on the table."""
    s = State(edition=edition, players=players, boxes=boxes, challenges=challenges)
    s.role_pool = ROLES_OF_2008 if edition == Edition.OF_2008 else BASE_ROLES
    s.event_pool = BASE_EVENTS
    for box in map(Box, each(boxes)):
        s.role_pool |= ROLES_IN[box]
        s.event_pool |= EVENTS_IN[box]
    if not has(challenges, Challenge.QUARANTINES):
        s.role_pool &= ~bit(Role.COLONEL)
        s.event_pool &= ~bit(Event.LOCAL_INITIATIVE)
    mutation.add_disease(s)
    solo.narrow_pools(s)
    return s


@rule
def deal(s: State, seed: int, epidemics: int, first: int) -> None:
    """The state must be as `new_state` gives it, but for any chosen roles. `first` may be NOBODY.

    Roles are dealt last, so that a seed gives the same cards whichever of them were chosen.
    """
    s.seed = seed
    start(s.generator, seed, DEAL_STREAM, 0)
    s.stations = bit(ATLANTA)
    add_shuffled_layer(s, ALL_CITIES)
    infect_first_cities(s)
    if is_solo(s):
        solo.discard_cities(s, epidemics)
    deal_hands(s)
    stack_deck(s, epidemics)
    deal_roles(s)
    begin_turn(s, first_player(s) if first == NOBODY else first)


@rule
def infect_first_cities(s: State) -> None:
    """Three cities take three cubes, three take two, and three take one. No role protects them."""
    for number in range(CUBES_PER_CITY * CITIES_PER_ROUND):
        city = turn_top_infection(s)
        place_cubes(s, city, colour_of(city), CUBES_PER_CITY - number // CITIES_PER_ROUND, Cause.SET_UP, city)
        if is_expanded(s):
            hooks.first_city_infected(s, city, number)


@rule
def events_dealt(s: State) -> int:
    """How many: with any box, and in the solo game, two for each hand."""
    return EVENTS_PER_HAND * (s.players + is_solo(s)) if s.boxes or is_solo(s) else count(s.event_pool)


@rule
def deal_hands(s: State) -> None:
    add_player_cards(s, 0, ALL_CITIES & ~s.player_discard)
    add_player_cards(s, CITIES, pick_members(s.generator, s.event_pool, events_dealt(s)))
    shuffle(s.generator, s.player_deck, 0, s.player_cards)
    for seat in range(s.players + is_solo(s)):
        for _ in range(STARTING_HAND[s.players]):
            add_to_hand(s, seat if seat < s.players else CDC, draw_player_card(s))


@rule
def stack_deck(s: State, epidemics: int) -> None:
    """With the cards that the hands have left."""
    if is_expanded(s):
        hooks.hands_dealt(s)
    add_epidemics(s, epidemics)
    if is_expanded(s):
        hooks.epidemics_added(s)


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
    free = s.role_pool
    seated = 0
    for role in range(ROLES):
        if s.seat_by_role[role] != NOBODY:
            free &= ~bit(role)
            seated |= bit(s.seat_by_role[role])
    for seat in range(s.players):
        if not has(seated, seat):
            role = pick_member(s.generator, free)
            s.seat_by_role[role] = seat
            free &= ~bit(role)


@rule
def first_player(s: State) -> int:
    """Whoever holds the most populous city, the earlier seat on a tie. In 2008 the table chooses."""
    if s.edition == Edition.OF_2008:
        return 0
    first, largest = 0, 0
    for seat in range(s.players):
        cities = s.hand[seat]
        while cities:
            city = lowest(cities)
            cities = without_lowest(cities)
            population = population_in_2013(city) if s.edition == Edition.OF_2013 else population_in_2018(city)
            if population > largest:
                first, largest = seat, population
    return first
