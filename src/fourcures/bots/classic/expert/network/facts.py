"""What the network's features are made from: distances, who acts when, and how near each cure is.

Here the solo game's CDC is a second seat, which stands where the player does.
"""

from dataclasses import dataclass

from fourcures.core.bits import bit, count, each, has, lowest, under, without_lowest
from fourcures.core.compilable import Flat, byte, real, routine, rule, word
from fourcures.core.lanes import Lanes, above, read, smaller, write
from fourcures.games.classic.rules.actions.cures import SPLICED_CARDS, fewest_cards, purple_cities_needed
from fourcures.games.classic.rules.board import (
    ACTIONS_PER_TURN,
    ALL_CITIES,
    CARDS_PER_DRAW,
    CDC,
    CITIES,
    COLOURS,
    CUBES_PER_CITY,
    DISEASES,
    MOST_PLAYERS,
    PURPLE,
    ROLES,
    Edition,
    Role,
    around,
    cities_of,
)
from fourcures.games.classic.rules.cards import CARDS, EPIDEMIC, LAST_EPIDEMIC, PLAYER_CARDS, Special
from fourcures.games.classic.rules.decks import places_under
from fourcures.games.classic.rules.hands import hand_size
from fourcures.games.classic.rules.modifiers import cards_per_draw, planes_fly
from fourcures.games.classic.rules.state import NOBODY, State, Step, is_solo, seat_of

FAR = 15
NO_TURN_LEFT, MANY_ACTIONS, LONGEST_WAIT = 8, 9, 10  # places in line
CDC_ROLE = ROLES
LINKS_PER_FLIGHT = 3
HALF_DECK = PLAYER_CARDS // 2
LAST_EMERGENCY = CARDS + Special.WIDESPREAD_PANIC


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
    flights: list[list[int]] = byte(CITIES, CITIES)
    """Likewise, in the Pilot's flights."""

    to_station: list[int] = byte(CITIES)
    by_land: list[list[int]] = byte(MOST_PLAYERS, CITIES)
    """Actions to reach a city without a card."""
    by_air: list[list[int]] = byte(MOST_PLAYERS, CITIES)
    """Likewise, spending a spare card."""
    station_by_air: list[int] = word(MOST_PLAYERS)

    seats: int = word()
    role: list[int] = word(MOST_PLAYERS)
    city: list[int] = word(MOST_PLAYERS)
    hand: list[int] = word(MOST_PLAYERS)
    hand_size: list[int] = word(MOST_PLAYERS)
    wait: list[int] = word(MOST_PLAYERS)
    """Turns until the seat's next one begins."""
    own_turns: list[int] = word(MOST_PLAYERS)
    actions_now: list[int] = word(MOST_PLAYERS)
    place_in_line: list[int] = word(MOST_PLAYERS)
    """0 to 3 by the actions left now, and 4 to 7 by the wait; the rest have names."""

    held: list[list[int]] = word(MOST_PLAYERS, DISEASES)
    needed: list[list[int]] = word(MOST_PLAYERS, DISEASES)
    missing: list[list[int]] = word(MOST_PLAYERS, DISEASES)
    least_missing: list[int] = word(DISEASES)
    spare: list[int] = word(MOST_PLAYERS)
    uncured_cities: int = word()
    cities_in_deck: int = word()

    more_than: list[list[int]] = word(DISEASES, CUBES_PER_CITY)
    """The cities with more than so many cubes of a disease."""
    any_more_than: list[int] = word(CUBES_PER_CITY)
    guarded: list[int] = word(DISEASES)

    drawn: int = word()
    """Whether the infections come next."""
    turns: int = word()
    """Those that are still to begin."""
    top_pile: int = word()
    epidemic_in_pile: int = word()
    epidemics: int = word()
    epidemic_chance: float = real()

    # The features of the cities leave these for the nodes above.
    expected_cubes: list[float] = real(DISEASES)
    expected_outbreaks: list[float] = real(DISEASES)
    threatened: int = word()
    reshuffled: int = word()


@rule
def highest(members: int) -> int:
    """The largest member of a small set that is not empty."""
    while without_lowest(members):
        members = without_lowest(members)
    return lowest(members)


@rule
def cards_between(s: State, first: int, last: int, bottom: int, top: int) -> int:
    """How many cards from `first` to `last` lie in those places of the player deck."""
    number = 0
    for start in range(0, top, HALF_DECK):
        cards = read(s.player_deck, start, HALF_DECK)
        places = under(min(top - start, HALF_DECK)) & ~under(max(0, min(bottom - start, HALF_DECK)))
        number += count(above(cards, first - 1) & ~above(cards, last) & places)
    return number


@rule
def epidemics_between(s: State, bottom: int, top: int) -> int:
    """Public knowledge, if the places are the ends of piles."""
    return cards_between(s, EPIDEMIC, LAST_EPIDEMIC, bottom, top)


@rule
def emergencies_between(s: State, bottom: int, top: int) -> int:
    return cards_between(s, LAST_EPIDEMIC + 1, LAST_EMERGENCY, bottom, top)


@rule
def pile_under(s: State, top: int) -> int:
    """The place where the pile that ends at `top` begins. A known card is a pile of its own."""
    return top - 1 if top > s.player_cards - s.known_cards else highest(s.pile_bottoms & places_under(top) | bit(0))


@rule
def gather_deck(f: Facts, s: State) -> None:
    cards = s.player_cards + 0
    f.drawn = s.step != Step.ACTIONS and s.step != Step.CDC
    f.turns = cards // CARDS_PER_DRAW + (s.step != Step.ACTIONS)
    f.top_pile = cards - pile_under(s, cards - s.known_cards)
    f.epidemic_in_pile = epidemics_between(s, cards - f.top_pile, cards)
    f.epidemics = epidemics_between(s, 0, cards)
    calm = 1.0
    for top in range(cards, max(0, cards - cards_per_draw(s)), -1):
        if top > cards - f.top_pile and not s.known_cards:
            calm *= max(0.0, 1 - f.epidemic_in_pile / (top - cards + f.top_pile))
        else:
            calm *= max(0.0, 1 - epidemics_between(s, pile_under(s, top), top) / (top - pile_under(s, top)))
    f.epidemic_chance = 1 - calm


@rule
def gather_cubes(f: Facts, s: State) -> None:
    specialist, medic = seat_of(s, Role.QUARANTINE_SPECIALIST), seat_of(s, Role.MEDIC)
    guarded = s.marked | (0 if specialist == NOBODY else around(s.city[specialist]))
    medics_city = 0 if medic == NOBODY else bit(s.city[medic])
    for number in range(CUBES_PER_CITY):
        cities = 0
        for disease in range(DISEASES):
            f.more_than[disease][number] = above(read(s.cubes[disease], 0, CITIES), number)
            cities |= f.more_than[disease][number]
        f.any_more_than[number] = cities
    for disease in range(DISEASES):
        f.guarded[disease] = guarded | (medics_city if has(s.cured, disease) else 0)


@rule
def hand_of(s: State, seat: int) -> int:
    return seat if seat < s.players else CDC


@rule
def gather_seats(f: Facts, s: State) -> None:
    f.seats, f.role[1] = s.players + is_solo(s), CDC_ROLE
    roles = above(read(s.seat_by_role, 0, ROLES), NOBODY)
    while roles:
        f.role[seat_of(s, lowest(roles))] = lowest(roles)
        roles = without_lowest(roles)
    f.cities_in_deck = ALL_CITIES & ~(s.player_discard | s.player_removed)
    for seat in range(f.seats):
        hand, pawn = hand_of(s, seat), seat if seat < s.players else 0
        f.city[seat], f.hand[seat], f.hand_size[seat] = s.city[pawn], s.hand[hand], hand_size(s, hand)
        f.cities_in_deck &= ~s.hand[hand]
        wait = pawn - s.turn if pawn > s.turn else pawn - s.turn + s.players
        actions = s.actions_left + 0 if hand == s.payer else 0
        f.wait[seat], f.actions_now[seat] = wait, actions
        f.own_turns[seat] = (f.turns - wait + s.players) // s.players
        later = LONGEST_WAIT if wait == MOST_PLAYERS else ACTIONS_PER_TURN - 1 + wait
        now = MANY_ACTIONS if actions > ACTIONS_PER_TURN else actions - 1
        f.place_in_line[seat] = now if actions else later if f.own_turns[seat] else NO_TURN_LEFT


@rule
def missing_with_other_colours(f: Facts, seat: int, colour: int) -> int:
    """For the Virologist's pairs and the Gene Splicer's mix."""
    splices = f.role[seat] == Role.GENE_SPLICER
    worth = min(f.held[seat][colour], SPLICED_CARDS + (f.needed[seat][colour] > 5)) if splices else f.held[seat][colour]
    for other in range(COLOURS):
        cards = 0 if other == colour else count(f.hand[seat] & cities_of(other))
        worth += min(cards, 1) if splices else cards // 2
    return max(0, f.needed[seat][colour] - worth)


@rule
def mixes_colours(f: Facts, seat: int) -> bool:
    return f.role[seat] == Role.VIROLOGIST or f.role[seat] == Role.GENE_SPLICER


@rule
def gather_hands(f: Facts, s: State) -> None:
    """A card is spare if its colour is cured, or if its holder has too few or too many of that colour to miss it."""
    f.uncured_cities = 0
    for seat in range(f.seats):
        f.spare[seat] = 0
    for colour in range(COLOURS):
        least = FAR
        for seat in range(f.seats):
            f.held[seat][colour] = count(f.hand[seat] & cities_of(colour))
            f.needed[seat][colour] = fewest_cards(s, hand_of(s, seat), colour)
            missing = max(0, f.needed[seat][colour] - f.held[seat][colour])
            if mixes_colours(f, seat):
                missing = min(missing, missing_with_other_colours(f, seat, colour))
            f.missing[seat][colour] = missing
            least = min(least, missing)
        f.least_missing[colour] = least
        f.uncured_cities |= 0 if has(s.cured, colour) else cities_of(colour)
        for seat in range(f.seats):
            held = f.held[seat][colour]
            idle = (held == 1) | (held == 2) & (f.missing[seat][colour] > least) | (held > f.needed[seat][colour])
            f.spare[seat] |= f.hand[seat] & cities_of(colour) if idle | has(s.cured, colour) else 0


@rule
def purple_cards_missing(f: Facts, s: State, seat: int) -> int:
    return max(0, purple_cities_needed(s) - count(f.hand[seat] & f.more_than[PURPLE][0]))


@rule
def gather_purple(f: Facts, s: State) -> None:
    f.least_missing[PURPLE] = FAR
    for seat in range(f.seats):
        f.held[seat][PURPLE] = count(f.hand[seat])
        f.needed[seat][PURPLE] = fewest_cards(s, hand_of(s, seat), PURPLE)
        f.missing[seat][PURPLE] = max(f.needed[seat][PURPLE] - f.held[seat][PURPLE], purple_cards_missing(f, s, seat))
        f.least_missing[PURPLE] = min(f.least_missing[PURPLE], f.missing[seat][PURPLE])


@rule
def drives(f: Facts, city: int) -> Lanes:
    return read(f.distance[city], 0, CITIES)


@rule
def or_by_flight(f: Facts, routes: Lanes, cities: int) -> Lanes:
    while cities:
        routes = smaller(routes, drives(f, lowest(cities)) + 1)
        cities = without_lowest(cities)
    return routes


@rule
def free_routes(f: Facts, s: State, seat: int) -> Lanes:
    if f.role[seat] == Role.PILOT:
        return read(f.flights[f.city[seat]], 0, CITIES)
    shuttle = f.to_station[f.city[seat]] + 1 if planes_fly(s) else FAR
    routes = read(f.to_station, 0, CITIES) + (1 if f.role[seat] == Role.FIRST_RESPONDER else shuttle)
    hops = f.hand[seat] if f.role[seat] == Role.TROUBLESHOOTER and planes_fly(s) else 0
    for other in range(s.players + 0 if f.role[seat] == Role.DISPATCHER else 0):
        hops |= bit(s.city[other])
    return or_by_flight(f, smaller(drives(f, f.city[seat]), routes), hops)


@rule
def gather_routes(f: Facts, s: State, seat: int) -> None:
    to_station, routes = f.to_station[f.city[seat]], free_routes(f, s, seat)
    write(f.by_land[seat], 0, routes)
    cards = f.spare[seat] if planes_fly(s) and f.role[seat] != Role.PILOT else 0
    routes = or_by_flight(f, routes, cards)
    anywhere = FAR  # actions until the seat could charter a flight, or build
    while cards:
        anywhere = min(anywhere, f.by_land[seat][lowest(cards)] + 1)
        cards = without_lowest(cards)
    if f.role[seat] == Role.OPERATIONS_EXPERT:
        deployed = f.actions_now[seat] != 0 and has(s.used, Role.OPERATIONS_EXPERT)
        if f.spare[seat] and s.edition != Edition.OF_2008 and not deployed:
            anywhere = min(anywhere, 2 if to_station else 1)
        nearest = min(to_station + 0, 1)
    else:
        nearest = 0 if f.role[seat] == CDC_ROLE else anywhere
    write(f.by_air[seat], 0, smaller(routes, anywhere))
    stations = s.stations
    while stations:
        nearest = min(nearest, f.by_air[seat][lowest(stations)] + 0)
        stations = without_lowest(stations)
    f.station_by_air[seat] = nearest


@routine
def gather_facts(f: Facts, s: State) -> None:
    gather_deck(f, s)
    gather_cubes(f, s)
    gather_seats(f, s)
    gather_hands(f, s)
    if s.diseases == DISEASES:
        gather_purple(f, s)
    nearest = drives(f, 0) * 0 + FAR
    stations = s.stations
    while stations:
        nearest = smaller(nearest, drives(f, lowest(stations)))
        stations = without_lowest(stations)
    write(f.to_station, 0, nearest)
    for seat in range(f.seats):
        gather_routes(f, s, seat)


@rule
def turns_to_reach(f: Facts, s: State, seat: int, city: int) -> int:
    """Turns from now until the seat can arrive with an action to spare."""
    beyond = f.by_air[seat][city] - f.actions_now[seat]
    later = f.wait[seat] + (s.players if beyond >= ACTIONS_PER_TURN else 0)
    return 0 if beyond < 0 else FAR if later > f.turns else later
