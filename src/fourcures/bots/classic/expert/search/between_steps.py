"""The decisions between the steps of a turn: discards, events, and the choices that they bring. The network prices a
held event, so no rule says when one is worth playing."""

from fourcures.bots.classic.expert.search.choices import clear_menu
from fourcures.bots.classic.expert.search.follow_ups import make_whole
from fourcures.bots.classic.expert.search.free_moves import (
    AGAINST_CARDS,
    AGAINST_CUBES,
    FOR_ANYONE,
    REVEALING,
    hand_to_discard,
    list_discards,
    offer_events,
    offer_timely_powers,
)
from fourcures.bots.classic.expert.search.hidden_cards import make, simulate
from fourcures.bots.classic.expert.search.lookahead import (
    THROUGH_DRAW,
    THROUGH_TURN,
    enter_world,
    finish_draw,
    mean_value,
)
from fourcures.bots.classic.expert.search.workspace import NO_MOVE, Workspace, empty, propose, value, value_after
from fourcures.core.bits import bit, count, has, lowest, without_lowest
from fourcures.core.compilable import assign, routine, rule
from fourcures.games.classic.rules.board import CITIES, NOWHERE, PURPLE, Role, colour_of
from fourcures.games.classic.rules.cards import Event
from fourcures.games.classic.rules.cubes import shield_of
from fourcures.games.classic.rules.effects import Shield
from fourcures.games.classic.rules.hands import over_the_limit, seat_in_charge
from fourcures.games.classic.rules.menu import nth_move, offer_answers
from fourcures.games.classic.rules.move import Verb, detail_of, event_of, is_event, verb_of
from fourcures.games.classic.rules.orders import forecast_cards, order_move
from fourcures.games.classic.rules.state import Choice, State, Step, is_expanded, seat_of

MOVES_TRIED = 3
SWAPPING_PASSES = 2
MUTATION_HARM = 2


@rule
def reveals(move: int) -> bool:
    verb = verb_of(move)
    if is_event(verb):
        return has(REVEALING, event_of(verb))
    return verb == Verb.CONTINUE or verb == Verb.DRAW or verb == Verb.RESOLVE


@rule
def harm(s: State, card: int) -> int:
    if card >= CITIES:
        return MUTATION_HARM
    if has(s.marked, card):
        return 1
    own = s.cubes[colour_of(card)][card] + 1 if shield_of(s, card, colour_of(card)) == Shield.NONE else 0
    return max(own, s.cubes[PURPLE][card] + 1 if s.cubes[PURPLE][card] else 0)


@routine
def order_safest_first(w: Workspace, s: State) -> int:
    """Leaves the order in `w.forecast`, top card first, and returns its move."""
    cards = forecast_cards(s)
    for depth in range(count(cards)):
        city, place = lowest(cards), depth
        cards = without_lowest(cards)
        while place > 0 and harm(s, w.forecast[place - 1]) > harm(s, city):
            w.forecast[place] = w.forecast[place - 1]
            place -= 1
        w.forecast[place] = city
    return order_move(s, w.forecast)


@routine
def value_of_answer(w: Workspace, s: State, answer: int) -> float:
    """The cards on top are known, so one world is enough."""
    assign(w.child, s)
    make(w.child, answer)
    return mean_value(w, w.child, THROUGH_TURN, 1, 0) if s.step == Step.INFECT else value(w, w.child)


@routine
def choose_order(w: Workspace, s: State) -> int:
    """Forecast's safest cards first, and then any swap that helps."""
    best = order_safest_first(w, s)
    best_value = value_of_answer(w, s, best)
    for _ in range(SWAPPING_PASSES):
        for one in range(count(forecast_cards(s))):
            for other in range(one):
                w.forecast[one], w.forecast[other] = w.forecast[other], w.forecast[one]
                its_value = value_of_answer(w, s, order_move(s, w.forecast))
                if its_value > best_value:
                    best, best_value = order_move(s, w.forecast), its_value
                else:
                    w.forecast[one], w.forecast[other] = w.forecast[other], w.forecast[one]
    return best


@routine
def best_answer(w: Workspace, s: State) -> int:
    """To Resource Planning or Infection Rumor, which have few enough to try each."""
    clear_menu(w.discard_menu)
    offer_answers(s, w.discard_menu)
    best, best_value = NO_MOVE, -1.0
    for n in range(w.discard_menu.moves):
        its_value = value_of_answer(w, s, nth_move(w.discard_menu, n))
        if its_value > best_value:
            best, best_value = nth_move(w.discard_menu, n), its_value
    return best


@routine
def value_of_revealing(w: Workspace, s: State, move: int, worlds: int, seed: int) -> float:
    """For an event that shows cards, or the CDC's draw."""
    in_all, after = 0.0, w.simulated
    for number in range(worlds):
        assign(after, s)
        simulate(after, move, w.world, enter_world(w, seed, number, worlds))
        if verb_of(move) == Verb.DRAW:
            finish_draw(w, after)
            in_all += value(w, after)
        else:
            answer = order_safest_first(w, after) if after.choice == Choice.FORECAST else best_answer(w, after)
            in_all += value_of_answer(w, after, answer)
    return in_all / worlds


@routine
def before_intensify(w: Workspace, s: State) -> int:
    """Resilient Population, or NO_MOVE. With a second epidemic to come it waits for that."""
    clear_menu(w.menu)
    offer_events(w, s, w.menu, w.seats, bit(Event.RESILIENT_POPULATION), FOR_ANYONE)
    if s.epidemics_pending or not w.menu.moves:
        return NO_MOVE
    best, best_value = NO_MOVE, mean_value(w, s, THROUGH_DRAW, 1, 0)
    for n in range(w.menu.moves):
        assign(w.chosen, s)
        make(w.chosen, nth_move(w.menu, n))
        its_value = mean_value(w, w.chosen, THROUGH_DRAW, 1, 0)
        if its_value > best_value:
            best, best_value = nth_move(w.menu, n), its_value
    return best


@rule
def shortlist(w: Workspace, s: State, room: int) -> None:
    """The menu's best moves. The only Airlift that cannot wait for the next turn is the Quarantine Specialist's."""
    empty(w.shortlist, room)
    for n in range(w.menu.moves):
        move = nth_move(w.menu, n)
        guards = detail_of(move) == seat_of(s, Role.QUARANTINE_SPECIALIST)
        if verb_of(move) != Verb.AIRLIFT or guards or over_the_limit(s):
            propose(w.shortlist, 0, move, NO_MOVE, value_after(w, s, move))


@routine
def value_before_cards(w: Workspace, s: State, move: int, worlds: int, seed: int) -> float:
    """Of making a move, or NO_MOVE, and then meeting the rest of the turn."""
    if move != NO_MOVE and reveals(move):
        return value_of_revealing(w, s, move, worlds, seed)
    assign(w.chosen, s)
    if move != NO_MOVE:
        make_whole(w.chosen, move)
    return mean_value(w, w.chosen, THROUGH_TURN, worlds, seed)


@routine
def before_cards(w: Workspace, s: State, seed: int) -> int:
    """Before the infections, or between two epidemics: a discard, an event, a power, or NO_MOVE."""
    seats, events = w.seats, AGAINST_CARDS & ~(bit(Event.FORECAST) if s.quiet_night else 0)
    clear_menu(w.menu)
    if over_the_limit(s):
        hand = hand_to_discard(w, s)
        list_discards(w, s, w.menu)
        seats, events = bit(seat_in_charge(hand)), s.events[hand] & AGAINST_CARDS
    elif s.step == Step.INFECT and s.infections_turned == 0:
        offer_events(w, s, w.menu, seats, AGAINST_CUBES | bit(Event.AIRLIFT), FOR_ANYONE)
        offer_timely_powers(w, s, w.menu)
    elif s.step == Step.EPIDEMIC and s.epidemic_city != NOWHERE:
        offer_timely_powers(w, s, w.menu)
        events = 0
    else:
        return NO_MOVE
    shortlist(w, s, MOVES_TRIED if over_the_limit(s) or is_expanded(s) else 1)
    clear_menu(w.menu)
    offer_events(w, s, w.menu, seats, events, FOR_ANYONE)
    if w.shortlist.size + w.menu.moves == 0:
        return NO_MOVE
    best = NO_MOVE
    best_value = -1.0 if over_the_limit(s) else value_before_cards(w, s, NO_MOVE, w.effort.samples, seed)
    for n in range(w.shortlist.size + w.menu.moves):
        move = w.shortlist.option[n].move if n < w.shortlist.size else nth_move(w.menu, n - w.shortlist.size)
        its_value = value_before_cards(w, s, move, w.effort.samples, seed)
        if its_value > best_value:
            best, best_value = move, its_value
    return best


@routine
def before_actions(w: Workspace, s: State, seed: int) -> int:
    """Resource Planning, if knowing the cards is worth it; and a response to an epidemic that the CDC drew."""
    clear_menu(w.menu)
    if s.step == Step.CDC:
        offer_timely_powers(w, s, w.menu)
    events = bit(Event.EMERGENCY_RESPONSE if s.step == Step.CDC else Event.RESOURCE_PLANNING)
    offer_events(w, s, w.menu, w.seats, 0 if s.known_cards else events, FOR_ANYONE)
    best, best_value = NO_MOVE, value(w, s) if w.menu.moves else 0.0
    for n in range(w.menu.moves):
        move = nth_move(w.menu, n)
        its_value = value_of_revealing(w, s, move, w.effort.samples, seed) if reveals(move) else value_after(w, s, move)
        if its_value > best_value:
            best, best_value = move, its_value
    return best
