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
class Survey(Flat):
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
def survey_deck(v: Survey, s: State) -> None:
    v.drawn = s.step != Step.ACTIONS
    v.turns = s.player_cards // CARDS_PER_DRAW + v.drawn
    v.top_pile = s.player_cards - pile_under(s, s.player_cards)
    v.epidemic_in_pile = epidemics_between(s, s.player_cards - v.top_pile, s.player_cards)
    v.epidemics = epidemics_between(s, 0, s.player_cards)
    calm = 1.0
    for top in range(s.player_cards, max(0, s.player_cards - CARDS_PER_DRAW), -1):
        bottom = pile_under(s, top)
        hidden = v.epidemic_in_pile if top > s.player_cards - v.top_pile else epidemics_between(s, bottom, top)
        calm *= max(0.0, 1 - hidden / (top - bottom))
    v.epidemic_chance = 1 - calm


@rule
def survey_cubes(v: Survey, s: State) -> None:
    specialist, medic = seat_of(s, Role.QUARANTINE_SPECIALIST), seat_of(s, Role.MEDIC)
    for colour in range(COLOURS):
        for number in range(CUBES_PER_CITY):
            v.more_than[colour][number] = above(read(s.cubes[colour], 0, CITIES), number)
        v.guarded[colour] = 0 if specialist == NOBODY else around(s.city[specialist])
        if medic != NOBODY and has(s.cured, colour):
            v.guarded[colour] |= bit(s.city[medic])


@rule
def survey_turns(v: Survey, s: State) -> None:
    for role in range(ROLES):
        if seat_of(s, role) != NOBODY:
            v.role[seat_of(s, role)] = role
    for seat in range(s.players):
        wait = seat - s.turn if seat > s.turn else seat - s.turn + s.players
        v.wait[seat] = wait
        v.own_turns[seat] = (v.turns - wait + s.players) // s.players
        v.actions_now[seat] = s.actions_left if seat == s.turn else 0
        later = ACTIONS_PER_TURN - 1 + wait if v.own_turns[seat] else NO_TURN_LEFT
        v.place_in_line[seat] = v.actions_now[seat] - 1 if v.actions_now[seat] else later


@rule
def survey_hands(v: Survey, s: State) -> None:
    """A card is spare if its colour is cured, or if its holder has too few or too many of that colour to miss it."""
    v.uncured_cities = 0
    for seat in range(s.players):
        v.spare[seat] = 0
    for colour in range(COLOURS):
        least = FAR
        for seat in range(s.players):
            v.held[seat][colour] = count(s.hand[seat] & cities_of(colour))
            v.missing[seat][colour] = max(0, cards_for_a_cure(s, seat) - v.held[seat][colour])
            least = min(least, v.missing[seat][colour])
        v.least_missing[colour] = least
        v.uncured_cities |= 0 if has(s.cured, colour) else cities_of(colour)
        for seat in range(s.players):
            held = v.held[seat][colour]
            idle = (held == 1) | (held == 2) & (v.missing[seat][colour] > least) | (held > cards_for_a_cure(s, seat))
            v.spare[seat] |= s.hand[seat] & cities_of(colour) if idle | has(s.cured, colour) else 0


@rule
def drives(v: Survey, city: int) -> Lanes:
    return read(v.distance[city], 0, CITIES)


@rule
def survey_routes(v: Survey, s: State, seat: int) -> None:
    to_station = v.to_station[s.city[seat]]
    routes = smaller(drives(v, s.city[seat]), read(v.to_station, 0, CITIES) + (to_station + 1))
    if v.role[seat] == Role.DISPATCHER:
        for other in range(s.players):
            routes = smaller(routes, drives(v, s.city[other]) + 1)
    write(v.by_land[seat], 0, routes)

    anywhere = FAR  # actions until the seat could charter a flight, or build
    cards = v.spare[seat]
    while cards:
        anywhere = min(anywhere, v.by_land[seat][lowest(cards)] + 1)
        routes = smaller(routes, drives(v, lowest(cards)) + 1)
        cards = without_lowest(cards)
    if v.role[seat] == Role.OPERATIONS_EXPERT:
        if v.spare[seat] and s.edition != Edition.OF_2008 and not (v.actions_now[seat] and s.deployed):
            anywhere = min(anywhere, 2 if to_station else 1)
        v.station_by_air[seat] = min(to_station, 1)
    else:
        v.station_by_air[seat] = anywhere
    write(v.by_air[seat], 0, smaller(routes, anywhere))
    stations = s.stations
    while stations:
        v.station_by_air[seat] = min(v.station_by_air[seat], v.by_air[seat][lowest(stations)])
        stations = without_lowest(stations)


@routine
def survey(v: Survey, s: State) -> None:
    survey_deck(v, s)
    survey_cubes(v, s)
    survey_turns(v, s)
    survey_hands(v, s)
    nearest = drives(v, 0) * 0 + FAR
    stations = s.stations
    while stations:
        nearest = smaller(nearest, drives(v, lowest(stations)))
        stations = without_lowest(stations)
    write(v.to_station, 0, nearest)
    for seat in range(s.players):
        survey_routes(v, s, seat)


@rule
def turns_to_reach(v: Survey, s: State, seat: int, city: int) -> int:
    """Turns from now until the seat can arrive with an action to spare."""
    beyond = v.by_air[seat][city] - v.actions_now[seat]
    later = v.wait[seat] + (s.players if beyond >= ACTIONS_PER_TURN else 0)
    return 0 if beyond < 0 else FAR if later > v.turns else later
