"""The decisions between the steps of a turn: discards, and events. The network prices a held event, so no rule says
when one is worth playing."""

from fourcures.bots.classic.expert.search.choices import (
    FOR_ANYONE,
    clear_menu,
    list_discards,
    offer_events,
    seat_to_discard,
)
from fourcures.bots.classic.expert.search.hidden_cards import make, sample_top
from fourcures.bots.classic.expert.search.lookahead import THROUGH_DRAW, THROUGH_TURN, enter_world, mean_value
from fourcures.bots.classic.expert.search.workspace import NO_MOVE, Workspace, empty, propose, value, value_after
from fourcures.core.bits import bit, count, lowest, without_lowest
from fourcures.core.compilable import assign, routine, rule
from fourcures.games.classic.rules.board import (
    AIRLIFT,
    FORECAST,
    FORECAST_CARDS,
    ONE_QUIET_NIGHT,
    RESILIENT_POPULATION,
    Role,
    colour_of,
)
from fourcures.games.classic.rules.effects import Shield
from fourcures.games.classic.rules.forecast import forecast_cards, order_move
from fourcures.games.classic.rules.infection import shield_of
from fourcures.games.classic.rules.menu import nth_move
from fourcures.games.classic.rules.move import Verb, detail_of, verb_of
from fourcures.games.classic.rules.state import State, Step, over_the_limit, rate, seat_of

DISCARDS_TRIED = 3
SWAPPING_PASSES = 2


@rule
def harm(s: State, city: int) -> int:
    return s.cubes[colour_of(city)][city] + 1 if shield_of(s, city, colour_of(city)) == Shield.NONE else 0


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
def value_of_order(w: Workspace, s: State, order: int) -> float:
    assign(w.child, s)
    make(w.child, order)
    return mean_value(w, w.child, THROUGH_TURN, 1, 0) if s.step == Step.INFECT else value(w, w.child)


@routine
def choose_order(w: Workspace, s: State) -> int:
    """The safest cards first, and then any swap that helps."""
    best = order_safest_first(w, s)
    best_value = value_of_order(w, s, best)
    for _ in range(SWAPPING_PASSES):
        for one in range(count(forecast_cards(s))):
            for other in range(one):
                w.forecast[one], w.forecast[other] = w.forecast[other], w.forecast[one]
                its_value = value_of_order(w, s, order_move(s, w.forecast))
                if its_value > best_value:
                    best, best_value = order_move(s, w.forecast), its_value
                else:
                    w.forecast[one], w.forecast[other] = w.forecast[other], w.forecast[one]
    return best


@routine
def value_of_forecast(w: Workspace, s: State, move: int, worlds: int, seed: int) -> float:
    in_all = 0.0
    for number in range(worlds):
        assign(w.simulated, s)
        enter_world(w, seed, number, worlds)
        sample_top(w.simulated, w.world, FORECAST_CARDS)
        make(w.simulated, move)
        in_all += value_of_order(w, w.simulated, order_safest_first(w, w.simulated))
    return in_all / worlds


@routine
def before_intensify(w: Workspace, s: State) -> int:
    """Resilient Population, or NO_MOVE. With a second epidemic to come it waits for that."""
    clear_menu(w.menu)
    offer_events(w, s, w.menu, w.seats, bit(RESILIENT_POPULATION), FOR_ANYONE)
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
def shortlist_guard_airlift(w: Workspace, s: State) -> None:
    """The only Airlift that cannot wait for the next turn is the Quarantine Specialist's."""
    clear_menu(w.menu)
    offer_events(w, s, w.menu, w.seats, bit(AIRLIFT), FOR_ANYONE)
    empty(w.shortlist, 1)
    for n in range(w.menu.moves):
        move = nth_move(w.menu, n)
        if detail_of(move) == seat_of(s, Role.QUARANTINE_SPECIALIST):
            propose(w.shortlist, 0, move, NO_MOVE, value_after(w, s, move))


@rule
def shortlist_discards(w: Workspace, s: State) -> None:
    list_discards(w, s, w.menu)
    empty(w.shortlist, DISCARDS_TRIED)
    for n in range(w.menu.moves):
        propose(w.shortlist, 0, nth_move(w.menu, n), NO_MOVE, value_after(w, s, nth_move(w.menu, n)))


@routine
def value_of_answer(w: Workspace, s: State, move: int, worlds: int, seed: int) -> float:
    """Of making a move, or NO_MOVE, and then meeting the infections."""
    if move != NO_MOVE and verb_of(move) == Verb.FORECAST:
        return value_of_forecast(w, s, move, worlds, seed)
    assign(w.chosen, s)
    if move != NO_MOVE:
        make(w.chosen, move)
    return mean_value(w, w.chosen, THROUGH_TURN, worlds, seed)


@routine
def before_infections(w: Workspace, s: State, seed: int) -> int:
    """A discard, an event, or NO_MOVE."""
    seats, cards = w.seats, bit(ONE_QUIET_NIGHT) | (0 if s.quiet_night else bit(FORECAST))
    if over_the_limit(s):
        seat = seat_to_discard(w, s)
        shortlist_discards(w, s)
        seats, cards = bit(seat), s.hand[seat] & (bit(ONE_QUIET_NIGHT) | bit(FORECAST))
    elif s.infections_left == rate(s):
        shortlist_guard_airlift(w, s)
    else:
        return NO_MOVE
    clear_menu(w.menu)
    offer_events(w, s, w.menu, seats, cards, FOR_ANYONE)
    if w.shortlist.size + w.menu.moves == 0:
        return NO_MOVE
    best = NO_MOVE
    best_value = -1.0 if over_the_limit(s) else value_of_answer(w, s, NO_MOVE, w.effort.samples, seed)
    for n in range(w.shortlist.size + w.menu.moves):
        move = w.shortlist.option[n].move if n < w.shortlist.size else nth_move(w.menu, n - w.shortlist.size)
        its_value = value_of_answer(w, s, move, w.effort.samples, seed)
        if its_value > best_value:
            best, best_value = move, its_value
    return best
