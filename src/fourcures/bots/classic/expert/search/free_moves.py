"""The uses of events, and of powers that take no action, that are worth trying."""

from fourcures.bots.classic.expert.search.choices import (
    clear_menu,
    hot_spots,
    loaded_cities,
    marker_to_move,
    offer_some,
    places_of_interest,
    station_to_move,
)
from fourcures.bots.classic.expert.search.follow_ups import more_than
from fourcures.bots.classic.expert.search.workspace import Workspace
from fourcures.core.bits import bit, has, lowest, set_of, under, without_lowest
from fourcures.core.compilable import routine, rule
from fourcures.games.classic.rules.board import (
    ALL_CITIES,
    CDC,
    CUBES_PER_CITY,
    NO_DISEASE,
    PURPLE,
    ROLES,
    Role,
    cities_of,
    neighbours,
)
from fourcures.games.classic.rules.cards import ALL_EVENTS, Event
from fourcures.games.classic.rules.events import events_of, is_time_for
from fourcures.games.classic.rules.hands import over_the_limit, seat_in_charge
from fourcures.games.classic.rules.menu import Menu, offer, offer_event_cards, offer_verb
from fourcures.games.classic.rules.move import Verb, verb_to_play, with_extra
from fourcures.games.classic.rules.state import NOBODY, State, Step, acts_as, is_solo, seat_of

FOR_ANYONE, FOR_THE_MOVER = range(2)  # whom an Airlift or a Government Grant should help


def _events(*events: Event) -> int:
    return set_of(map(int, events))


REVEALING = _events(Event.FORECAST, Event.INFECTION_RUMOR, Event.RESOURCE_PLANNING)
AT_THE_END = _events(Event.RAPID_VACCINE_DEPLOYMENT)
"""Of a turn's actions."""
BETWEEN_ACTIONS = AT_THE_END | _events(
    Event.AIRLIFT, Event.GOVERNMENT_GRANT, Event.EMERGENCY_CONFERENCE, Event.SEQUENCING_BREAKTHROUGH
)
BEFORE_ACTIONS = BETWEEN_ACTIONS | _events(
    *(Event.BORROWED_TIME, Event.MOBILE_HOSPITAL, Event.SPECIAL_ORDERS, Event.NEW_ASSIGNMENT, Event.REMOTE_TREATMENT),
    *(Event.RE_EXAMINED_RESEARCH, Event.SAMPLE_DELIVERY, Event.IMPROVED_SANITATION),
)
AGAINST_CUBES = _events(Event.REMOTE_TREATMENT, Event.LOCAL_INITIATIVE, Event.EMERGENCY_RESPONSE)
AGAINST_CARDS = _events(
    *(Event.ONE_QUIET_NIGHT, Event.FORECAST, Event.COMMERCIAL_TRAVEL_BAN),
    *(Event.INFECTION_ZONE_BAN, Event.ADVANCE_TEAM, Event.INFECTION_RUMOR),
)
"""Those that change what the infection cards do."""


@rule
def willing(w: Workspace, s: State, seat: int) -> int:
    """The seats whose pawns and cards this one may use."""
    return under(s.players) & ~w.unwilling | bit(seat)


@rule
def one_for_each_cure(s: State, cards: int) -> int:
    """Cards of one colour are much alike, so one of each stands for the rest."""
    chosen = 0
    for disease in range(s.diseases):
        useful = cards & (more_than(s, PURPLE, 0) if disease == PURPLE else cities_of(disease))
        chosen |= 0 if has(s.cured, disease) else useful & ~without_lowest(useful)
    return chosen


@rule
def offer_airlifts(w: Workspace, s: State, menu: Menu, seat: int, whom: int) -> None:
    """Never to a city one drive away."""
    for pawn in range(s.players):
        if has(willing(w, s, seat), pawn):
            cities = places_of_interest(s) if whom == FOR_ANYONE or pawn == s.turn else bit(s.city[s.turn])
            offer_some(s, menu, seat, Verb.AIRLIFT, pawn, cities & ~neighbours(s.city[pawn]))


@rule
def offer_meetings(w: Workspace, s: State, menu: Menu, seat: int) -> None:
    """The mover goes to anyone; or one other, or all of them, come to the mover."""
    away = 0
    for pawn in range(s.players):
        if has(willing(w, s, seat), pawn):
            hosts = under(s.players) if pawn == s.turn else bit(s.turn)
            offer_some(s, menu, seat, Verb.EMERGENCY_CONFERENCE, bit(pawn), hosts)
            away |= 0 if s.city[pawn] == s.city[s.turn] else bit(pawn)
    if without_lowest(away):
        offer_some(s, menu, seat, Verb.EMERGENCY_CONFERENCE, away, bit(s.turn))


@routine
def offer_for_the_mover(w: Workspace, s: State, menu: Menu, seat: int, verb: int) -> None:
    """The events that bring the mover a card or a role."""
    hands = willing(w, s, seat) | (bit(CDC) if is_solo(s) else 0)
    if not has(hands, s.payer):
        return
    if verb == Verb.NEW_ASSIGNMENT:
        offer_some(s, menu, seat, verb, s.turn, under(ROLES))
    elif verb == Verb.RE_EXAMINED_RESEARCH:
        offer_some(s, menu, seat, verb, s.payer, one_for_each_cure(s, s.player_discard))
    while hands and verb == Verb.SAMPLE_DELIVERY:
        offer_some(s, menu, seat, verb, with_extra(lowest(hands), s.payer), one_for_each_cure(s, s.hand[lowest(hands)]))
        hands = without_lowest(hands)


@routine
def offer_event(w: Workspace, s: State, menu: Menu, seat: int, verb: int, whom: int) -> None:
    if verb == Verb.AIRLIFT:
        offer_airlifts(w, s, menu, seat, whom)
    elif verb == Verb.GOVERNMENT_GRANT:
        offer_some(
            s, menu, seat, verb, station_to_move(w, s), ALL_CITIES if whom == FOR_ANYONE else bit(s.city[s.turn])
        )
    elif verb == Verb.EMERGENCY_CONFERENCE:
        offer_meetings(w, s, menu, seat)
    elif verb == Verb.NEW_ASSIGNMENT or verb == Verb.RE_EXAMINED_RESEARCH or verb == Verb.SAMPLE_DELIVERY:
        offer_for_the_mover(w, s, menu, seat, verb)
    elif verb == Verb.SPECIAL_ORDERS:
        offer_some(s, menu, seat, verb, 0, under(s.players) & ~w.unwilling)
    elif verb == Verb.LOCAL_INITIATIVE:
        offer_some(s, menu, seat, verb, marker_to_move(s), loaded_cities(s, CUBES_PER_CITY - 1) or loaded_cities(s, 0))
    elif verb == Verb.REMOTE_TREATMENT:
        for disease in range(s.diseases):
            offer_some(s, menu, seat, verb, disease, hot_spots(s, disease))
    elif verb == Verb.EMERGENCY_RESPONSE:
        for disease in range(NO_DISEASE + 1):
            offer_some(s, menu, seat, verb, disease, willing(w, s, seat))
    else:
        offer_verb(s, menu, seat, verb)


@routine
def offer_events(w: Workspace, s: State, menu: Menu, seats: int, wanted: int, whom: int) -> None:
    """Adds the uses of those of the events that the seats hold."""
    for seat in range(s.players):
        events = events_of(s, seat) & wanted if has(seats, seat) else 0
        while events:
            verb = verb_to_play(lowest(events))
            events = without_lowest(events)
            if is_time_for(s, verb):
                offer_event(w, s, menu, seat, verb, whom)


@rule
def has_free_power(s: State) -> bool:
    return s.step == Step.ACTIONS and (acts_as(s, Role.EPIDEMIOLOGIST) or acts_as(s, Role.FIELD_DIRECTOR))


@rule
def offer_free_powers(w: Workspace, s: State, menu: Menu) -> None:
    for other in range(s.players + 0 if has_free_power(s) else 0):
        if not has(w.unwilling, other):
            offer_some(
                s, menu, s.turn, Verb.COLLECT if acts_as(s, Role.EPIDEMIOLOGIST) else Verb.SEND, other, ALL_CITIES
            )


@routine
def offer_timely_powers(w: Workspace, s: State, menu: Menu) -> None:
    """Samples go back only if they are of no more use, or the supply is short."""
    responder, operative = seat_of(s, Role.FIRST_RESPONDER), seat_of(s, Role.FIELD_OPERATIVE)
    if responder != NOBODY and has(w.seats, responder):
        offer_verb(s, menu, responder, Verb.RESPOND)
    for disease in range(s.diseases + 0 if operative != NOBODY and has(w.seats, operative) else 0):
        if has(s.cured, disease) or s.supply[disease] <= CUBES_PER_CITY:
            offer_some(s, menu, operative, Verb.RELEASE, 0, bit(disease))


@rule
def hand_to_discard(w: Workspace, s: State) -> int:
    """One of the bot's own, if several are over the hand limit."""
    return lowest(over_the_limit(s) & w.seats or over_the_limit(s))


@routine
def list_discards(w: Workspace, s: State, menu: Menu) -> None:
    """Discards, and events played in their place. One state cannot show the value of an event that reveals cards."""
    hand = hand_to_discard(w, s)
    clear_menu(menu)
    offer(menu, Verb.DISCARD, seat_in_charge(hand), 0, s.hand[hand])
    offer_event_cards(menu, Verb.DISCARD, seat_in_charge(hand), 0, s.events[hand])
    offer_events(w, s, menu, bit(seat_in_charge(hand)), s.events[hand] & ALL_EVENTS & ~REVEALING, FOR_ANYONE)
