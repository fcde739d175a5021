"""What the network's features are made from: distances, who acts when, and how near each cure is."""

from dataclasses import dataclass

from fourcures.core.bits import bit, count, each, has, lowest, under, without_lowest
from fourcures.core.compilable import Flat, byte, real, routine, rule, word
from fourcures.core.lanes import Lanes, above, read, smaller, write
from fourcures.games.classic.rules.board import (
    ACTIONS_PER_TURN,
    ALL_CITIES,
    CARDS,
    CARDS_PER_DRAW,
    CITIES,
    COLOURS,
    CUBES_PER_CITY,
    EPIDEMIC,
    MOST_EPIDEMICS,
    MOST_PLAYERS,
    ROLES,
    Edition,
    Role,
    around,
    cities_of,
)
from fourcures.games.classic.rules.state import NOBODY, State, Step, seat_of
from fourcures.games.classic.rules.treatment import cards_for_a_cure

FAR = 15
NO_TURN_LEFT = 8
PLAYER_DECK = CARDS + MOST_EPIDEMICS


def drives_from(city: int) -> list[int]:
    """How many drives away each city is."""
    distances, reached = [0] * CITIES, bit(city)
    while reached != ALL_CITIES:
        for other in each(ALL_CITIES & ~reached):
            distances[other] += 1
        for other in each(reached):
            reached |= around(other)
    return distances


@dataclass(slots=True)
class Facts(Flat):
    distance: list[list[int]] = byte(CITIES, CITIES)
    """Filled once, by `drives_from`."""

    to_station: list[int] = byte(CITIES)
    by_land: list[list[int]] = byte(MOST_PLAYERS, CITIES)
    """Actions to reach a city without a card."""
    by_air: list[list[int]] = byte(MOST_PLAYERS, CITIES)
    """Likewise, spending a spare card."""
    station_by_air: list[int] = word(MOST_PLAYERS)

    role: list[int] = word(MOST_PLAYERS)
    wait: list[int] = word(MOST_PLAYERS)
    """Turns until the seat's next one begins."""
    own_turns: list[int] = word(MOST_PLAYERS)
    actions_now: list[int] = word(MOST_PLAYERS)
    place_in_line: list[int] = word(MOST_PLAYERS)
    """0 to 3 by the actions left now; 4 to 7 by the wait; or NO_TURN_LEFT."""

    held: list[list[int]] = word(MOST_PLAYERS, COLOURS)
    missing: list[list[int]] = word(MOST_PLAYERS, COLOURS)
    least_missing: list[int] = word(COLOURS)
    spare: list[int] = word(MOST_PLAYERS)
    uncured_cities: int = word()

    more_than: list[list[int]] = word(COLOURS, CUBES_PER_CITY)
    """The cities with more than so many cubes of a colour."""
    guarded: list[int] = word(COLOURS)

    drawn: int = word()
    turns: int = word()
    """Those that are still to begin."""
    top_pile: int = word()
    epidemic_in_pile: int = word()
    epidemics: int = word()
    epidemic_chance: float = real()

    # The features of the cities leave these for the nodes above.
    expected_cubes: list[float] = real(COLOURS)
    expected_outbreaks: list[float] = real(COLOURS)
    threatened: int = word()
    reshuffled: int = word()


@rule
def highest(members: int) -> int:
    """The largest member of a small set that is not empty."""
    while without_lowest(members):
        members = without_lowest(members)
    return lowest(members)


@rule
def epidemics_between(s: State, bottom: int, top: int) -> int:
    """Public knowledge, if the places are the ends of piles."""
    return count(above(read(s.player_deck, 0, PLAYER_DECK), EPIDEMIC - 1) & under(top) & ~under(bottom))


@rule
def pile_under(s: State, top: int) -> int:
    """The place where the pile that ends at `top` begins."""
    return highest(s.pile_bottoms & under(top) | bit(0))


@rule
def gather_deck(f: Facts, s: State) -> None:
    f.drawn = s.step != Step.ACTIONS
    f.turns = s.player_cards // CARDS_PER_DRAW + f.drawn
    f.top_pile = s.player_cards - pile_under(s, s.player_cards)
    f.epidemic_in_pile = epidemics_between(s, s.player_cards - f.top_pile, s.player_cards)
    f.epidemics = epidemics_between(s, 0, s.player_cards)
    calm = 1.0
    for top in range(s.player_cards, max(0, s.player_cards - CARDS_PER_DRAW), -1):
        bottom = pile_under(s, top)
        hidden = f.epidemic_in_pile if top > s.player_cards - f.top_pile else epidemics_between(s, bottom, top)
        calm *= max(0.0, 1 - hidden / (top - bottom))
    f.epidemic_chance = 1 - calm


@rule
def gather_cubes(f: Facts, s: State) -> None:
    specialist, medic = seat_of(s, Role.QUARANTINE_SPECIALIST), seat_of(s, Role.MEDIC)
    for colour in range(COLOURS):
        for number in range(CUBES_PER_CITY):
            f.more_than[colour][number] = above(read(s.cubes[colour], 0, CITIES), number)
        f.guarded[colour] = 0 if specialist == NOBODY else around(s.city[specialist])
        if medic != NOBODY and has(s.cured, colour):
            f.guarded[colour] |= bit(s.city[medic])


@rule
def gather_turns(f: Facts, s: State) -> None:
    for role in range(ROLES):
        if seat_of(s, role) != NOBODY:
            f.role[seat_of(s, role)] = role
    for seat in range(s.players):
        wait = seat - s.turn if seat > s.turn else seat - s.turn + s.players
        f.wait[seat] = wait
        f.own_turns[seat] = (f.turns - wait + s.players) // s.players
        f.actions_now[seat] = s.actions_left if seat == s.turn else 0
        later = ACTIONS_PER_TURN - 1 + wait if f.own_turns[seat] else NO_TURN_LEFT
        f.place_in_line[seat] = f.actions_now[seat] - 1 if f.actions_now[seat] else later


@rule
def gather_hands(f: Facts, s: State) -> None:
    """A card is spare if its colour is cured, or if its holder has too few or too many of that colour to miss it."""
    f.uncured_cities = 0
    for seat in range(s.players):
        f.spare[seat] = 0
    for colour in range(COLOURS):
        least = FAR
        for seat in range(s.players):
            f.held[seat][colour] = count(s.hand[seat] & cities_of(colour))
            f.missing[seat][colour] = max(0, cards_for_a_cure(s, seat) - f.held[seat][colour])
            least = min(least, f.missing[seat][colour])
        f.least_missing[colour] = least
        f.uncured_cities |= 0 if has(s.cured, colour) else cities_of(colour)
        for seat in range(s.players):
            held = f.held[seat][colour]
            idle = (held == 1) | (held == 2) & (f.missing[seat][colour] > least) | (held > cards_for_a_cure(s, seat))
            f.spare[seat] |= s.hand[seat] & cities_of(colour) if idle | has(s.cured, colour) else 0


@rule
def drives(f: Facts, city: int) -> Lanes:
    return read(f.distance[city], 0, CITIES)


@rule
def gather_routes(f: Facts, s: State, seat: int) -> None:
    to_station = f.to_station[s.city[seat]]
    routes = smaller(drives(f, s.city[seat]), read(f.to_station, 0, CITIES) + (to_station + 1))
    if f.role[seat] == Role.DISPATCHER:
        for other in range(s.players):
            routes = smaller(routes, drives(f, s.city[other]) + 1)
    write(f.by_land[seat], 0, routes)

    anywhere = FAR  # actions until the seat could charter a flight, or build
    cards = f.spare[seat]
    while cards:
        anywhere = min(anywhere, f.by_land[seat][lowest(cards)] + 1)
        routes = smaller(routes, drives(f, lowest(cards)) + 1)
        cards = without_lowest(cards)
    if f.role[seat] == Role.OPERATIONS_EXPERT:
        if f.spare[seat] and s.edition != Edition.OF_2008 and not (f.actions_now[seat] and s.deployed):
            anywhere = min(anywhere, 2 if to_station else 1)
        f.station_by_air[seat] = min(to_station, 1)
    else:
        f.station_by_air[seat] = anywhere
    write(f.by_air[seat], 0, smaller(routes, anywhere))
    stations = s.stations
    while stations:
        f.station_by_air[seat] = min(f.station_by_air[seat], f.by_air[seat][lowest(stations)])
        stations = without_lowest(stations)


@routine
def gather_facts(f: Facts, s: State) -> None:
    gather_deck(f, s)
    gather_cubes(f, s)
    gather_turns(f, s)
    gather_hands(f, s)
    nearest = drives(f, 0) * 0 + FAR
    stations = s.stations
    while stations:
        nearest = smaller(nearest, drives(f, lowest(stations)))
        stations = without_lowest(stations)
    write(f.to_station, 0, nearest)
    for seat in range(s.players):
        gather_routes(f, s, seat)


@rule
def turns_to_reach(f: Facts, s: State, seat: int, city: int) -> int:
    """Turns from now until the seat can arrive with an action to spare."""
    beyond = f.by_air[seat][city] - f.actions_now[seat]
    later = f.wait[seat] + (s.players if beyond >= ACTIONS_PER_TURN else 0)
    return 0 if beyond < 0 else FAR if later > f.turns else later
