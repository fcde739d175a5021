"""Every legal move at once, without writing each one out: an offer is a move and its set of targets."""

from dataclasses import dataclass

from fourcures.core.bits import bit, count, has, lowest, next_subset, nth, under, without_lowest
from fourcures.core.compilable import Flat, routine, rule, word
from fourcures.games.classic.rules.actions.cures import (
    could_pay,
    fewest_cards,
    has_a_laboratory,
    may_cure,
    usable_cards,
)
from fourcures.games.classic.rules.actions.stations import ALL_SOURCES, builds, sources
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
from fourcures.games.classic.rules.board import ALL_CITIES, CDC, CITIES, DISEASES, NO_DISEASE, NOWHERE, ROLES
from fourcures.games.classic.rules.boxes.powers import ACTION_POWERS, FREE_POWERS, TIMELY_POWERS, powers_of
from fourcures.games.classic.rules.cards import ALL_EVENTS, INFECTION_CARDS, SPECIALS
from fourcures.games.classic.rules.challenges.quarantines import marker_sources
from fourcures.games.classic.rules.challenges.solo import OWN_ACTIONS
from fourcures.games.classic.rules.events import base_uses, events_in_play, events_of, is_time_for, storables
from fourcures.games.classic.rules.hands import event_gifts, gifts, may_share, over_the_limit, seat_in_charge
from fourcures.games.classic.rules.move import (
    NO_TARGET,
    Part,
    Verb,
    aimed_at,
    cure_move,
    detail_part,
    extra_part,
    is_base_event,
    move_of,
    target_part,
    verb_to_play,
    with_extra,
)
from fourcures.games.classic.rules.orders import ORDERS_OF, ORDERS_PER_DETAIL, distinct_orders, shown_count, twin_ranks
from fourcures.games.classic.rules.referee import (
    answering_verbs,
    has_an_action,
    is_running,
    legal_targets,
    no_choice_pending,
)
from fourcures.games.classic.rules.state import State, Step, is_expanded, is_solo

MOST_OFFERS = 320  # under 150 ways to cure, or 42 quarantines by the Colonel; 25 journeys; and under 120 for all events


@dataclass(slots=True)
class Menu(Flat):
    offers: int = word()
    moves: int = word()
    move: list[int] = word(MOST_OFFERS)
    targets: list[int] = word(MOST_OFFERS)


@rule
def add_offer(menu: Menu, move: int, targets: int) -> None:
    # An empty offer is written too, and then overwritten: that is faster than a branch.
    menu.move[menu.offers] = move
    menu.targets[menu.offers] = targets
    menu.offers += targets != 0
    menu.moves += count(targets)


@rule
def offer(menu: Menu, verb: int, seat: int, detail: int, targets: int) -> None:
    add_offer(menu, move_of(verb, seat, 0, detail), targets)


@rule
def offer_event_cards(menu: Menu, verb: int, seat: int, detail: int, events: int) -> None:
    """For a verb whose target is a card."""
    if events:
        add_offer(menu, move_of(verb, seat, CITIES, detail), events)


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
    if not no_choice_pending(s):
        offer_answers(s, menu)
        return
    hands = over_the_limit(s)
    if not hands:
        if has_an_action(s):
            offer_journeys(s, menu)
            offer_other_actions(s, menu)
        offer(menu, Verb.CONTINUE, s.turn, 0, NO_TARGET)
    while hands:
        offer_discards(s, menu, lowest(hands))
        hands = without_lowest(hands)
    if events_in_play(s):
        offer_events(s, menu)
    if is_expanded(s):
        offer_expansions(s, menu)


@rule
def offer_journeys(s: State, menu: Menu) -> None:
    pawns = movable(s, under(s.players))
    while pawns:
        pawn = lowest(pawns)
        pawns = without_lowest(pawns)
        # All are found before any is written, so that the compiler can share what they ask of the state.
        seat, by_land, to_pawns = s.turn, drives(s, pawn, ALL_CITIES), joinings(s, pawn, ALL_CITIES)
        direct, charter = direct_flights(s, pawn, ALL_CITIES), charter_flights(s, pawn, ALL_CITIES)
        shuttle = shuttle_flights(s, pawn, ALL_CITIES)
        offer(menu, Verb.DRIVE, seat, pawn, by_land)
        offer(menu, Verb.DIRECT, seat, pawn, direct)
        offer(menu, Verb.CHARTER, seat, pawn, charter)
        offer(menu, Verb.SHUTTLE, seat, pawn, shuttle)
        offer(menu, Verb.JOIN, seat, pawn, to_pawns)
    cards = s.hand[s.turn] if may_deploy(s) else 0
    while cards:
        offer(menu, Verb.DEPLOY, s.turn, lowest(cards), elsewhere(s, s.turn, ALL_CITIES))
        cards = without_lowest(cards)


@rule
def offer_other_actions(s: State, menu: Menu) -> None:
    if s.payer != CDC:
        offer(menu, Verb.TREAT, s.turn, NOWHERE, treatments(s, NOWHERE, under(DISEASES)))
        offer(menu, Verb.BUILD, s.turn, 0, builds(s, ALL_SOURCES))
        offer_event_cards(menu, Verb.STORE, s.turn, 0, storables(s, ALL_EVENTS))
        for other in range(s.players):
            if may_share(s, other):
                offer_shares(s, menu, other)
    if could_pay(s) and has_a_laboratory(s):
        offer_cures(s, menu)


@rule
def offer_shares(s: State, menu: Menu, other: int) -> None:
    offer(menu, Verb.GIVE, s.turn, other, gifts(s, s.turn, ALL_CITIES))
    offer_event_cards(menu, Verb.GIVE, s.turn, other, event_gifts(s, s.turn, ALL_EVENTS))
    offer(menu, Verb.TAKE, s.turn, other, gifts(s, other, ALL_CITIES))
    offer_event_cards(menu, Verb.TAKE, s.turn, other, event_gifts(s, other, ALL_EVENTS))


@routine
def offer_cures(s: State, menu: Menu) -> None:
    for disease in range(s.diseases):
        held, fewest = s.hand[s.payer] & usable_cards(s, disease), fewest_cards(s, s.payer, disease)
        cards = held if count(held) >= fewest and not has(s.cured, disease) else 0
        while cards:
            if count(cards) >= fewest and may_cure(s, disease, cards):
                add_offer(menu, cure_move(s.turn, 0, cards), bit(disease))
            cards = next_subset(cards, held)


@rule
def offer_discards(s: State, menu: Menu, hand: int) -> None:
    offer(menu, Verb.DISCARD, seat_in_charge(hand), 0, s.hand[hand])
    offer_event_cards(menu, Verb.DISCARD, seat_in_charge(hand), 0, s.events[hand])


@rule
def offer_events(s: State, menu: Menu) -> None:
    for seat in range(s.players):
        events = events_of(s, seat)
        while events:
            verb = verb_to_play(lowest(events))
            events = without_lowest(events)
            if not is_time_for(s, verb):
                continue
            if is_base_event(verb):
                offer_base_event(s, menu, seat, verb)
            else:
                offer_verb(s, menu, seat, verb)


@rule
def offer_base_event(s: State, menu: Menu, seat: int, verb: int) -> None:
    """As `offer_verb` would, but without its calls: a hand holds one of these in most states of a base game."""
    targets = NO_TARGET if target_part(verb) == Part.NOTHING else ALL_CITIES
    details = values_of(s, detail_part(verb))
    while details:
        offer(menu, verb, seat, lowest(details), base_uses(s, verb, lowest(details), targets))
        details = without_lowest(details)


@routine
def offer_answers(s: State, menu: Menu) -> None:
    if has(answering_verbs(s), Verb.ORDER):
        twins = twin_ranks(s)
        for detail in range((ORDERS_OF[shown_count(s)] - 1) // ORDERS_PER_DETAIL + 1):
            offer(menu, Verb.ORDER, s.chooser, detail, distinct_orders(shown_count(s), twins, detail))
    else:
        offer_verbs(s, menu, s.chooser, answering_verbs(s))


@rule
def own_verbs(s: State) -> int:
    """What the expansions let the player whose turn it is do, if nobody has to discard."""
    if not has_an_action(s):
        return powers_of(s, s.turn) & FREE_POWERS if s.step == Step.ACTIONS else 0
    if s.payer == CDC:
        return OWN_ACTIONS
    afar = bit(Verb.TREAT) if reach(s) else 0
    return afar | bit(Verb.QUARANTINE) | powers_of(s, s.turn) & (ACTION_POWERS | FREE_POWERS)


@routine
def offer_expansions(s: State, menu: Menu) -> None:
    if not over_the_limit(s):
        offer_verbs(s, menu, s.turn, own_verbs(s))
    for seat in range(s.players if is_time_for(s, Verb.RESPOND) else 0):
        offer_verbs(s, menu, seat, powers_of(s, seat) & TIMELY_POWERS)


@rule
def offer_verbs(s: State, menu: Menu, seat: int, verbs: int) -> None:
    while verbs:
        offer_verb(s, menu, seat, lowest(verbs))
        verbs = without_lowest(verbs)


@rule
def values_of(s: State, part: int) -> int:
    """All that a part of a move could be now."""
    if part == Part.NOTHING:
        return NO_TARGET
    if part == Part.CITY or part == Part.CITY_CARD:
        return ALL_CITIES
    if part == Part.SEAT or part == Part.PAWN:
        return under(s.players)
    if part == Part.STATION:
        return sources(s, ALL_SOURCES)
    if part == Part.MARKER:
        return marker_sources(s, ALL_SOURCES)
    if part == Part.AFAR:
        return reach(s)
    if part == Part.HAND:
        return under(s.players) | (bit(CDC) if is_solo(s) else 0)
    if part == Part.PAWNS:
        return without_lowest(under(bit(s.players)))
    if part == Part.DISEASE or part == Part.TREATED:
        return under(s.diseases) | (bit(NO_DISEASE) if part == Part.TREATED else 0)
    return under(ROLES if part == Part.ROLE else SPECIALS if part == Part.SPECIAL else INFECTION_CARDS)


@routine
def offer_verb(s: State, menu: Menu, seat: int, verb: int) -> None:
    """Every use of a verb that `legal_targets` knows, and that the seat may play now."""
    targets, extras = values_of(s, target_part(verb)), values_of(s, extra_part(verb))
    while extras:
        details = values_of(s, detail_part(verb))
        while details:
            detail = with_extra(lowest(details), lowest(extras))
            offer(menu, verb, seat, detail, legal_targets(s, verb, detail, targets))
            details = without_lowest(details)
        extras = without_lowest(extras)
