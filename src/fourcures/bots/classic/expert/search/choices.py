"""The legal moves that are worth trying. The rules say what is legal; this only leaves moves out."""

from fourcures.bots.classic.expert.network.facts import FAR
from fourcures.bots.classic.expert.search.workspace import Workspace, value_after
from fourcures.core.bits import bit, count, has, lowest, under, without_lowest
from fourcures.core.compilable import routine, rule
from fourcures.core.lanes import above, read
from fourcures.games.classic.rules.board import (
    ALL_CARDS,
    ALL_CITIES,
    ALL_COLOURS,
    CITIES,
    COLOURS,
    FORECAST,
    NOWHERE,
    STATIONS,
    cities_of,
    neighbours,
)
from fourcures.games.classic.rules.events import events_of, lowest_verb, may_play, storables, uses
from fourcures.games.classic.rules.hands import discards, gifts, may_share
from fourcures.games.classic.rules.menu import Menu, offer, offer_cures
from fourcures.games.classic.rules.move import NO_TARGET, Verb, move_of
from fourcures.games.classic.rules.state import State, over_the_limit
from fourcures.games.classic.rules.stations import builds
from fourcures.games.classic.rules.travel import (
    charter_flights,
    direct_flights,
    drives,
    fares,
    joinings,
    may_deploy,
    may_dispatch,
    shuttle_flights,
)
from fourcures.games.classic.rules.treatment import treatments

FOR_ANYONE, FOR_THE_MOVER = range(2)  # whom an Airlift or a Government Grant should help


@rule
def clear_menu(menu: Menu) -> None:
    menu.offers = menu.moves = 0


@rule
def pawn_cities(s: State) -> int:
    cities = 0
    for seat in range(s.players):
        cities |= bit(s.city[seat])
    return cities


@routine
def station_to_move(w: Workspace, s: State) -> int:
    """NOWHERE until all six stand; then the one nearest another, with no pawn on it if possible."""
    idlest, least = NOWHERE, 3 * FAR
    stations = s.stations if count(s.stations) == STATIONS else 0
    while stations:
        station = lowest(stations)
        stations = without_lowest(stations)
        use = FAR
        for other in range(CITIES):
            if other != station and has(s.stations, other):
                use = min(use, w.facts.distance[station][other] + 0)
        use += FAR * has(pawn_cities(s), station)
        if use < least:
            idlest, least = station, use
    return idlest


@rule
def cheapest_fare(w: Workspace, s: State) -> int:
    """The card that the Operations Expert would miss least."""
    cheapest, best = 0, -1.0
    cards = fares(s, ALL_CARDS)
    while cards:
        without = value_after(w, s, move_of(Verb.DISCARD, s.turn, lowest(cards), 0))
        if without > best:
            cheapest, best = lowest(cards), without
        cards = without_lowest(cards)
    return cheapest


@rule
def offer_cheapest_journeys(w: Workspace, s: State, menu: Menu, pawn: int) -> None:
    left = ALL_CITIES & ~bit(s.city[pawn])
    offer(menu, Verb.DRIVE, s.turn, pawn, drives(s, pawn, left))
    left &= ~drives(s, pawn, left)
    offer(menu, Verb.SHUTTLE, s.turn, pawn, shuttle_flights(s, pawn, left))
    left &= ~shuttle_flights(s, pawn, left)
    offer(menu, Verb.JOIN, s.turn, pawn, joinings(s, pawn, left))
    left &= ~joinings(s, pawn, left)
    offer(menu, Verb.DIRECT, s.turn, pawn, direct_flights(s, pawn, left))
    if may_deploy(s) and fares(s, ALL_CARDS):
        offer(menu, Verb.DEPLOY, s.turn, cheapest_fare(w, s), left)
    else:
        offer(menu, Verb.CHARTER, s.turn, pawn, charter_flights(s, pawn, left))


@routine
def list_actions(w: Workspace, s: State, menu: Menu) -> None:
    clear_menu(menu)
    offer_cures(s, menu)
    offer(menu, Verb.TREAT, s.turn, 0, treatments(s, ALL_COLOURS))
    pawns = bit(s.turn) | (under(s.players) & ~w.unwilling if may_dispatch(s) else 0)
    while pawns:
        offer_cheapest_journeys(w, s, menu, lowest(pawns))
        pawns = without_lowest(pawns)
    offer(menu, Verb.BUILD, s.turn, 0, builds(s, bit(station_to_move(w, s))))
    offer(menu, Verb.STORE, s.turn, 0, storables(s, ALL_CARDS))
    for other in range(s.players):
        if may_share(s, other) and not has(w.unwilling, other):
            offer(menu, Verb.GIVE, s.turn, other, gifts(s, s.turn, ALL_CARDS))
            offer(menu, Verb.TAKE, s.turn, other, gifts(s, other, ALL_CARDS))


@rule
def places_of_interest(s: State) -> int:
    cities = s.stations | pawn_cities(s)
    for colour in range(COLOURS):
        cities |= above(read(s.cubes[colour], 0, CITIES), 1)
        for seat in range(0 if has(s.cured, colour) else s.players + 0):
            cities |= s.hand[seat] & cities_of(colour)
    return cities


@rule
def offer_airlifts(w: Workspace, s: State, menu: Menu, seat: int, whom: int) -> None:
    """Never to a city one drive away."""
    for pawn in range(s.players):
        if pawn == seat or not has(w.unwilling, pawn):
            cities = places_of_interest(s) if whom == FOR_ANYONE or pawn == s.turn else bit(s.city[s.turn])
            offer(menu, Verb.AIRLIFT, seat, pawn, uses(s, Verb.AIRLIFT, pawn, cities & ~neighbours(s.city[pawn])))


@routine
def offer_events(w: Workspace, s: State, menu: Menu, seats: int, cards: int, whom: int) -> None:
    """Adds the uses of those of the cards that the seats hold."""
    for seat in range(s.players):
        events = events_of(s, seat) & cards if has(seats, seat) else 0
        while events:
            verb = lowest_verb(events)
            events = without_lowest(events)
            if not may_play(s, seat, verb):
                continue
            if verb == Verb.AIRLIFT:
                offer_airlifts(w, s, menu, seat, whom)
            elif verb == Verb.GOVERNMENT_GRANT:
                source, cities = station_to_move(w, s), ALL_CITIES if whom == FOR_ANYONE else bit(s.city[s.turn])
                offer(menu, verb, seat, source, uses(s, verb, source, cities))
            else:
                offer(
                    menu,
                    verb,
                    seat,
                    0,
                    uses(s, verb, 0, ALL_CITIES if verb == Verb.RESILIENT_POPULATION else NO_TARGET),
                )


@rule
def seat_to_discard(w: Workspace, s: State) -> int:
    """One of the bot's own, if several are over the hand limit."""
    return lowest(over_the_limit(s) & w.seats or over_the_limit(s))


@routine
def list_discards(w: Workspace, s: State, menu: Menu) -> None:
    """Discards, and events played in their place. Forecast is left out, since one state cannot show its value."""
    seat = seat_to_discard(w, s)
    clear_menu(menu)
    offer(menu, Verb.DISCARD, seat, 0, discards(s, seat, ALL_CARDS))
    offer_events(w, s, menu, bit(seat), s.hand[seat] & ~bit(FORECAST), FOR_ANYONE)
