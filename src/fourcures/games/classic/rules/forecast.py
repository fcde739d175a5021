"""Forecast, and the numbering of the orders that it allows.

Orders are numbered from the cards as a set, so a number says nothing of how they lay before.
"""

from fourcures.core.bits import bit, count, nth, under
from fourcures.core.compilable import check, rule, tell
from fourcures.games.classic.rules.board import FORECAST_CARDS
from fourcures.games.classic.rules.effects import ForecastOrdered, ForecastShown
from fourcures.games.classic.rules.move import Verb, move_of
from fourcures.games.classic.rules.state import NOBODY, State
from fourcures.games.classic.rules.why import Why

ORDERS_OF = (1, 1, 2, 6, 24, 120, 720)  # by the number of cards
ORDERS_PER_DETAIL = 60  # a move's target is too small for 720, so its detail holds the rest


@rule
def forecast_cards(s: State) -> int:
    cards = 0
    for depth in range(min(FORECAST_CARDS, s.infection_cards)):
        cards |= bit(s.infection_deck[s.infection_cards - 1 - depth])
    return cards


@rule
def may_forecast(s: State) -> bool:
    return check(s, s.infection_cards > 0, Why.NOTHING_TO_FORECAST)


@rule
def forecast(s: State, seat: int) -> None:
    s.forecasting = seat
    tell(s, ForecastShown(forecast_cards(s)))


@rule
def may_order(s: State, seat: int) -> bool:
    return check(s, s.forecasting != NOBODY, Why.NO_FORECAST) and check(s, s.forecasting == seat, Why.NOT_YOUR_FORECAST)


@rule
def orders(s: State, detail: int) -> int:
    """The targets that, with this detail, number an order."""
    left = ORDERS_OF[min(FORECAST_CARDS, s.infection_cards)] - detail * ORDERS_PER_DETAIL
    return under(max(0, min(left, ORDERS_PER_DETAIL)))


@rule
def card_in_order(cards: int, target: int, detail: int, depth: int) -> int:
    """The card that an order puts so far from the top."""
    number = detail * ORDERS_PER_DETAIL + target
    card = 0
    for _ in range(depth + 1):
        card = nth(cards, number % count(cards))
        number //= count(cards)
        cards &= ~bit(card)
    return card


@rule
def order_move(s: State, cities: list[int]) -> int:
    """The move that puts the forecast's cards back in this order, top card first: the inverse of `card_in_order`."""
    left = forecast_cards(s)
    number, weight = 0, 1
    for depth in range(count(left)):
        number += weight * count(left & under(cities[depth]))
        weight *= count(left)
        left &= ~bit(cities[depth])
    return move_of(Verb.ORDER, s.forecasting, number % ORDERS_PER_DETAIL, number // ORDERS_PER_DETAIL)


@rule
def order(s: State, target: int, detail: int) -> None:
    """Everyone now knows where these cards lie, so each is a layer of its own."""
    cards = forecast_cards(s)
    for depth in range(count(cards)):
        place = s.infection_cards - 1 - depth
        s.infection_deck[place] = card_in_order(cards, target, detail, depth)
        s.layer_bottoms |= bit(place)
    tell(s, ForecastOrdered(s.forecasting))
    s.forecasting = NOBODY
