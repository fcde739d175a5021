"""The decisions between the steps of a turn: discards, and events. The network prices a held event, so no rule says
when one is worth playing."""

from fourcures.bots.classic.expert.search.choices import (
    FOR_ANYONE,
    clear_menu,
    list_ways_to_shed,
    offer_events,
    seat_to_shed,
)
from fourcures.bots.classic.expert.search.lookahead import THROUGH_DRAW, THROUGH_TURN, enter_world, mean_worth
from fourcures.bots.classic.expert.search.mind import NO_MOVE, Mind, empty, propose, worth, worth_after
from fourcures.bots.classic.expert.search.unseen import make, stir_top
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
def order_safest_first(m: Mind, s: State) -> int:
    """Leaves the order in `m.forecast`, top card first, and returns its move."""
    cards = forecast_cards(s)
    for depth in range(count(cards)):
        city, place = lowest(cards), depth
        cards = without_lowest(cards)
        while place > 0 and harm(s, m.forecast[place - 1]) > harm(s, city):
            m.forecast[place] = m.forecast[place - 1]
            place -= 1
        m.forecast[place] = city
    return order_move(s, m.forecast)


@routine
def worth_of_order(m: Mind, s: State, order: int) -> float:
    assign(m.child, s)
    make(m.child, order)
    return mean_worth(m, m.child, THROUGH_TURN, 1, 0) if s.step == Step.INFECT else worth(m, m.child)


@routine
def choose_order(m: Mind, s: State) -> int:
    """The safest cards first, and then any swap that helps."""
    best = order_safest_first(m, s)
    best_worth = worth_of_order(m, s, best)
    for _ in range(SWAPPING_PASSES):
        for one in range(count(forecast_cards(s))):
            for other in range(one):
                m.forecast[one], m.forecast[other] = m.forecast[other], m.forecast[one]
                its_worth = worth_of_order(m, s, order_move(s, m.forecast))
                if its_worth > best_worth:
                    best, best_worth = order_move(s, m.forecast), its_worth
                else:
                    m.forecast[one], m.forecast[other] = m.forecast[other], m.forecast[one]
    return best


@routine
def worth_of_forecast(m: Mind, s: State, move: int, worlds: int, seed: int) -> float:
    in_all = 0.0
    for number in range(worlds):
        assign(m.imagined, s)
        enter_world(m, seed, number, worlds)
        stir_top(m.imagined, m.world, FORECAST_CARDS)
        make(m.imagined, move)
        in_all += worth_of_order(m, m.imagined, order_safest_first(m, m.imagined))
    return in_all / worlds


@routine
def before_intensify(m: Mind, s: State) -> int:
    """Resilient Population, or NO_MOVE. With a second epidemic to come it waits for that."""
    clear_menu(m.menu)
    offer_events(m, s, m.menu, m.seats, bit(RESILIENT_POPULATION), FOR_ANYONE)
    if s.epidemics_pending or not m.menu.moves:
        return NO_MOVE
    best, best_worth = NO_MOVE, mean_worth(m, s, THROUGH_DRAW, 1, 0)
    for n in range(m.menu.moves):
        assign(m.chosen, s)
        make(m.chosen, nth_move(m.menu, n))
        its_worth = mean_worth(m, m.chosen, THROUGH_DRAW, 1, 0)
        if its_worth > best_worth:
            best, best_worth = nth_move(m.menu, n), its_worth
    return best


@rule
def shortlist_guard_airlift(m: Mind, s: State) -> None:
    """The only Airlift that cannot wait for the next turn is the Quarantine Specialist's."""
    clear_menu(m.menu)
    offer_events(m, s, m.menu, m.seats, bit(AIRLIFT), FOR_ANYONE)
    empty(m.shortlist, 1)
    for n in range(m.menu.moves):
        move = nth_move(m.menu, n)
        if detail_of(move) == seat_of(s, Role.QUARANTINE_SPECIALIST):
            propose(m.shortlist, 0, move, NO_MOVE, worth_after(m, s, move))


@rule
def shortlist_discards(m: Mind, s: State) -> None:
    list_ways_to_shed(m, s, m.menu)
    empty(m.shortlist, DISCARDS_TRIED)
    for n in range(m.menu.moves):
        propose(m.shortlist, 0, nth_move(m.menu, n), NO_MOVE, worth_after(m, s, nth_move(m.menu, n)))


@routine
def worth_of_answer(m: Mind, s: State, move: int, worlds: int, seed: int) -> float:
    """Of making a move, or NO_MOVE, and then meeting the infections."""
    if move != NO_MOVE and verb_of(move) == Verb.FORECAST:
        return worth_of_forecast(m, s, move, worlds, seed)
    assign(m.chosen, s)
    if move != NO_MOVE:
        make(m.chosen, move)
    return mean_worth(m, m.chosen, THROUGH_TURN, worlds, seed)


@routine
def before_infections(m: Mind, s: State, seed: int) -> int:
    """A discard, an event, or NO_MOVE."""
    seats, cards = m.seats, bit(ONE_QUIET_NIGHT) | (0 if s.quiet_night else bit(FORECAST))
    if over_the_limit(s):
        seat = seat_to_shed(m, s)
        shortlist_discards(m, s)
        seats, cards = bit(seat), s.hand[seat] & (bit(ONE_QUIET_NIGHT) | bit(FORECAST))
    elif s.infections_left == rate(s):
        shortlist_guard_airlift(m, s)
    else:
        return NO_MOVE
    clear_menu(m.menu)
    offer_events(m, s, m.menu, seats, cards, FOR_ANYONE)
    if m.shortlist.size + m.menu.moves == 0:
        return NO_MOVE
    best = NO_MOVE
    best_worth = -1.0 if over_the_limit(s) else worth_of_answer(m, s, NO_MOVE, m.effort.samples, seed)
    for n in range(m.shortlist.size + m.menu.moves):
        move = m.shortlist.option[n].move if n < m.shortlist.size else nth_move(m.menu, n - m.shortlist.size)
        its_worth = worth_of_answer(m, s, move, m.effort.samples, seed)
        if its_worth > best_worth:
            best, best_worth = move, its_worth
    return best
