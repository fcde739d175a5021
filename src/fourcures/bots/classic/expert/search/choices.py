"""The legal actions that are worth trying. The rules say what is legal; this only leaves moves out."""

from fourcures.bots.classic.expert.network.facts import FAR
from fourcures.bots.classic.expert.search.follow_ups import drawn_before, more_than
from fourcures.bots.classic.expert.search.workspace import Workspace, value_after
from fourcures.core.bits import bit, count, has, lowest, under, without_lowest
from fourcures.core.compilable import routine, rule
from fourcures.games.classic.rules.actions.cures import has_a_laboratory
from fourcures.games.classic.rules.actions.stations import builds
from fourcures.games.classic.rules.actions.travel import (
    charter_flights,
    direct_flights,
    drives,
    elsewhere,
    joinings,
    may_deploy,
    movable,
    shuttle_flights,
)
from fourcures.games.classic.rules.actions.treatment import reach, treatments
from fourcures.games.classic.rules.board import (
    ALL_CITIES,
    CDC,
    CITIES,
    COLOURS,
    DISEASES,
    NOWHERE,
    PURPLE,
    ROLES,
    STATIONS,
    Role,
    cities_of,
)
from fourcures.games.classic.rules.cards import ALL_EVENTS, Challenge
from fourcures.games.classic.rules.challenges.quarantines import markers, strength_of
from fourcures.games.classic.rules.events import storables
from fourcures.games.classic.rules.hands import may_share
from fourcures.games.classic.rules.menu import Menu, offer, offer_cures, offer_event_cards, offer_shares, offer_verb
from fourcures.games.classic.rules.move import Verb, move_of, with_extra
from fourcures.games.classic.rules.referee import legal_targets
from fourcures.games.classic.rules.state import State, acts_as, cubes_on_board, is_expanded, is_role

NEARLY_ERADICATED = 4  # cubes on the board


@rule
def clear_menu(menu: Menu) -> None:
    menu.offers = menu.moves = 0


@routine
def offer_some(s: State, menu: Menu, seat: int, verb: int, detail: int, targets: int) -> None:
    offer(menu, verb, seat, detail, legal_targets(s, verb, detail, targets))


@rule
def pawn_cities(s: State) -> int:
    cities = 0
    for seat in range(s.players):
        cities |= bit(s.city[seat])
    return cities


@routine
def loaded_cities(s: State, cubes: int) -> int:
    """Those with more than so many cubes of some disease."""
    cities = 0
    for disease in range(DISEASES):
        cities |= more_than(s, disease, cubes)
    return cities


@routine
def hot_spots(s: State, disease: int) -> int:
    """Where taking one cube from afar could matter."""
    could_end = (has(s.cured, disease) or disease == PURPLE) and cubes_on_board(s, disease) <= NEARLY_ERADICATED
    return more_than(s, disease, 0 if could_end else 2 if more_than(s, disease, 2) else 1)


@routine
def places_of_interest(s: State) -> int:
    cities = s.stations | pawn_cities(s) | loaded_cities(s, 1)
    for colour in range(COLOURS):
        for seat in range(0 if has(s.cured, colour) else s.players + 0):
            cities |= s.hand[seat] & cities_of(colour)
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


@routine
def marker_to_move(s: State) -> int:
    """NOWHERE until all are placed; then the one that guards least."""
    idlest, least = NOWHERE, FAR
    cities = s.marked if count(s.marked) >= markers(s) else 0
    while cities:
        city = lowest(cities)
        cities = without_lowest(cities)
        use = strength_of(s, city) + has(drawn_before(s), city)
        for cubes in range(3):
            use += (1 + cubes) * has(loaded_cities(s, cubes), city)
        if use < least:
            idlest, least = city, use
    return idlest


@routine
def cheapest_fare(w: Workspace, s: State, cards: int) -> int:
    """Of those in hand, the one that the player would miss least."""
    cheapest, best = lowest(cards), -1.0
    cards = cards if without_lowest(cards) else 0
    while cards:
        without = value_after(w, s, move_of(Verb.DISCARD, s.turn, lowest(cards), 0))
        if without > best:
            cheapest, best = lowest(cards), without
        cards = without_lowest(cards)
    return cheapest


@rule
def offer_cheapest_journeys(w: Workspace, s: State, menu: Menu, pawn: int, worth_a_flight: int) -> None:
    left = elsewhere(s, pawn, ALL_CITIES)
    offer(menu, Verb.DRIVE, s.turn, pawn, drives(s, pawn, left))
    left &= ~drives(s, pawn, left)
    offer(menu, Verb.SHUTTLE, s.turn, pawn, shuttle_flights(s, pawn, left))
    left &= ~shuttle_flights(s, pawn, left)
    offer(menu, Verb.JOIN, s.turn, pawn, joinings(s, pawn, left))
    left &= ~joinings(s, pawn, left)
    offer(menu, Verb.DIRECT, s.turn, pawn, direct_flights(s, pawn, left))
    left &= ALL_CITIES if is_role(s, pawn, Role.QUARANTINE_SPECIALIST) else worth_a_flight
    if pawn == s.turn and may_deploy(s) and s.hand[s.turn]:
        offer(menu, Verb.DEPLOY, s.turn, cheapest_fare(w, s, s.hand[s.turn]), left)
    else:
        offer(menu, Verb.CHARTER, s.turn, pawn, charter_flights(s, pawn, left))


@rule
def offer_from_afar(w: Workspace, s: State, menu: Menu) -> None:
    """Treatments and removals in other cities."""
    cities = reach(s)
    while cities:
        offer_some(s, menu, s.turn, Verb.TREAT, lowest(cities), under(DISEASES))
        cities = without_lowest(cities)
    for disease in range(s.diseases):
        cards = s.hand[s.turn] & cities_of(disease)
        if acts_as(s, Role.PHARMACIST):
            offer_some(s, menu, s.turn, Verb.DISPENSE, disease, hot_spots(s, disease))
        elif acts_as(s, Role.VIROLOGIST) and cards and hot_spots(s, disease):
            offer_some(s, menu, s.turn, Verb.SUPPRESS, cheapest_fare(w, s, cards), hot_spots(s, disease))


@routine
def offer_powers(w: Workspace, s: State, menu: Menu) -> None:
    me, hand = s.turn + 0, s.hand[s.turn]
    offer_from_afar(w, s, menu)
    if has(s.challenges, Challenge.QUARANTINES):
        offer_some(s, menu, me, Verb.QUARANTINE, 0, bit(marker_to_move(s)))
    for other in range(s.players):
        if other != me and has(w.unwilling, other):
            continue
        if acts_as(s, Role.PILOT):
            offer_some(
                s, menu, me, Verb.FLY, other, places_of_interest(s) | (loaded_cities(s, 0) if other == me else 0)
            )
        elif acts_as(s, Role.LOCAL_LIAISON):
            offer_some(s, menu, me, Verb.RELAY, other, ALL_CITIES)
    if acts_as(s, Role.FIRST_RESPONDER):
        offer_verb(s, menu, me, Verb.RUSH)
    elif acts_as(s, Role.ARCHIVIST):
        offer_verb(s, menu, me, Verb.RECOVER)
    elif acts_as(s, Role.FIELD_OPERATIVE):
        offer_verb(s, menu, me, Verb.SAMPLE)
    elif acts_as(s, Role.COLONEL) and hand and loaded_cities(s, 2) & ~s.marked:
        offer_some(
            s, menu, me, Verb.IMPOSE, with_extra(cheapest_fare(w, s, hand), marker_to_move(s)), loaded_cities(s, 2)
        )


@routine
def list_actions(w: Workspace, s: State, menu: Menu) -> None:
    """All but the CDC's draw, since one state cannot show its value."""
    clear_menu(menu)
    if has_a_laboratory(s):
        offer_cures(s, menu)
    if s.payer != CDC:
        offer(menu, Verb.TREAT, s.turn, NOWHERE, treatments(s, NOWHERE, under(DISEASES)))
    pawns = movable(s, bit(s.turn) | under(s.players) & ~w.unwilling)
    while pawns:
        offer_cheapest_journeys(w, s, menu, lowest(pawns), places_of_interest(s) | loaded_cities(s, 0))
        pawns = without_lowest(pawns)
    if s.payer == CDC:
        offer_verb(s, menu, s.turn, Verb.EXCHANGE)
        offer_some(s, menu, s.turn, Verb.REASSIGN, 0, under(ROLES))
        return
    offer(menu, Verb.BUILD, s.turn, 0, builds(s, bit(station_to_move(w, s))))
    offer_event_cards(menu, Verb.STORE, s.turn, 0, storables(s, ALL_EVENTS))
    for other in range(s.players):
        if may_share(s, other) and not has(w.unwilling, other):
            offer_shares(s, menu, other)
    if is_expanded(s):
        offer_powers(w, s, menu)
