"""Every legal move at once, without writing each one out: an offer is a move and its set of targets."""

from dataclasses import dataclass

from fourcures.core.bits import bit, count, lowest, next_subset, nth, under, without_lowest
from fourcures.core.compilable import Flat, rule, word
from fourcures.games.classic.rules.board import (
    ALL_CARDS,
    ALL_CITIES,
    ALL_COLOURS,
    COLOURS,
    cities_of,
)
from fourcures.games.classic.rules.events import events_in_play, events_of, lowest_verb, may_play, storables, uses
from fourcures.games.classic.rules.forecast import orders
from fourcures.games.classic.rules.hands import discards, gifts, may_share
from fourcures.games.classic.rules.move import NO_TARGET, Verb, aimed_at, move_of
from fourcures.games.classic.rules.referee import has_an_action, is_running, may_go_on, no_forecast_pending
from fourcures.games.classic.rules.state import State
from fourcures.games.classic.rules.stations import ALL_SOURCES, builds, sources
from fourcures.games.classic.rules.travel import (
    charter_flights,
    direct_flights,
    drives,
    elsewhere,
    fares,
    joinings,
    may_deploy,
    may_dispatch,
    shuttle_flights,
)
from fourcures.games.classic.rules.treatment import cards_for_a_cure, may_cure, treatments

MOST_OFFERS = 80  # a Scientist's 35 cures, or a Dispatcher's 20 journeys and 21 cures, and under 30 others


@dataclass(slots=True)
class Menu(Flat):
    offers: int = word()
    moves: int = word()
    move: list[int] = word(MOST_OFFERS)
    targets: list[int] = word(MOST_OFFERS)


@rule
def offer(menu: Menu, verb: int, seat: int, detail: int, targets: int) -> None:
    # An empty offer is written too, and then overwritten: that is faster than a branch.
    menu.move[menu.offers] = move_of(verb, seat, 0, detail)
    menu.targets[menu.offers] = targets
    menu.offers += targets != 0
    menu.moves += count(targets)


@rule
def nth_move(menu: Menu, n: int) -> int:
    place = 0
    while n >= count(menu.targets[place]):
        n -= count(menu.targets[place])
        place += 1
    return aimed_at(menu.move[place], nth(menu.targets[place], n))


@rule
def list_moves(s: State, menu: Menu) -> None:
    menu.offers = 0
    menu.moves = 0
    if not is_running(s):
        return
    if not no_forecast_pending(s):
        offer_orders(s, menu)
        return
    if may_go_on(s, s.turn):
        if has_an_action(s):
            offer_journeys(s, menu)
            offer_other_actions(s, menu)
        offer(menu, Verb.CONTINUE, s.turn, 0, NO_TARGET)
    else:
        for seat in range(s.players):
            offer(menu, Verb.DISCARD, seat, 0, discards(s, seat, ALL_CARDS))
    if events_in_play(s):
        offer_events(s, menu)


@rule
def offer_journeys(s: State, menu: Menu) -> None:
    pawns = under(s.players) if may_dispatch(s) else bit(s.turn)
    while pawns:
        pawn = lowest(pawns)
        pawns = without_lowest(pawns)
        offer(menu, Verb.DRIVE, s.turn, pawn, drives(s, pawn, ALL_CITIES))
        offer(menu, Verb.DIRECT, s.turn, pawn, direct_flights(s, pawn, ALL_CITIES))
        offer(menu, Verb.CHARTER, s.turn, pawn, charter_flights(s, pawn, ALL_CITIES))
        offer(menu, Verb.SHUTTLE, s.turn, pawn, shuttle_flights(s, pawn, ALL_CITIES))
        offer(menu, Verb.JOIN, s.turn, pawn, joinings(s, pawn, ALL_CITIES))
    cards = fares(s, ALL_CARDS) if may_deploy(s) else 0
    while cards:
        offer(menu, Verb.DEPLOY, s.turn, lowest(cards), elsewhere(s, s.turn, ALL_CITIES))
        cards = without_lowest(cards)


@rule
def offer_other_actions(s: State, menu: Menu) -> None:
    offer(menu, Verb.TREAT, s.turn, 0, treatments(s, ALL_COLOURS))
    offer(menu, Verb.BUILD, s.turn, 0, builds(s, ALL_SOURCES))
    offer(menu, Verb.STORE, s.turn, 0, storables(s, ALL_CARDS))
    for other in range(s.players):
        if may_share(s, other):
            offer(menu, Verb.GIVE, s.turn, other, gifts(s, s.turn, ALL_CARDS))
            offer(menu, Verb.TAKE, s.turn, other, gifts(s, other, ALL_CARDS))
    if count(s.hand[s.turn]) >= cards_for_a_cure(s, s.turn):
        offer_cures(s, menu)


@rule
def offer_cures(s: State, menu: Menu) -> None:
    for colour in range(COLOURS):
        held = s.hand[s.turn] & cities_of(colour)
        cards = held if count(held) >= cards_for_a_cure(s, s.turn) else 0
        while cards:
            if may_cure(s, colour, cards):
                offer(menu, Verb.CURE, s.turn, cards, bit(colour))
            cards = next_subset(cards, held)


@rule
def offer_events(s: State, menu: Menu) -> None:
    for seat in range(s.players):
        events = events_of(s, seat)
        while events:
            offer_event(s, menu, seat, lowest_verb(events))
            events = without_lowest(events)


@rule
def offer_event(s: State, menu: Menu, seat: int, verb: int) -> None:
    if not may_play(s, seat, verb):
        return
    details, targets = bit(0), ALL_CITIES
    if verb == Verb.AIRLIFT:
        details = under(s.players)
    elif verb == Verb.GOVERNMENT_GRANT:
        details = sources(s, ALL_SOURCES)
    elif verb != Verb.RESILIENT_POPULATION:
        targets = NO_TARGET
    while details:
        offer(menu, verb, seat, lowest(details), uses(s, verb, lowest(details), targets))
        details = without_lowest(details)


@rule
def offer_orders(s: State, menu: Menu) -> None:
    detail = 0
    while orders(s, detail):
        offer(menu, Verb.ORDER, s.forecasting, detail, orders(s, detail))
        detail += 1
