"""Forecast and Resource Planning, and the numbering of the orders that they allow.

An order is numbered by the ranks of the cards, so a number says nothing of how they lay before.
"""

from fourcures.core.bits import bit, count, has, nth, under
from fourcures.core.compilable import check, reveal, routine, rule, tell
from fourcures.games.classic.rules.board import FORECAST_CARDS
from fourcures.games.classic.rules.cards import MUTATION
from fourcures.games.classic.rules.decks import Draw, places_under, top_infections
from fourcures.games.classic.rules.effects import ForecastOrdered, ForecastShown, PlayerCardSeen, PlayerCardsOrdered
from fourcures.games.classic.rules.move import Verb, move_of
from fourcures.games.classic.rules.state import Choice, State, ask, end_choice
from fourcures.games.classic.rules.why import Why

PLANNED_CARDS = 4
ORDERS_OF = (1, 1, 2, 6, 24, 120, 720)  # by the number of cards
ORDERS_PER_DETAIL = 60  # a set of targets is too small for 720, so the detail holds the rest
CARD_BITS = 7


@rule
def forecast_cards(s: State) -> int:
    return top_infections(s, FORECAST_CARDS)


@rule
def may_forecast(s: State) -> bool:
    return check(s, s.infection_cards > 0, Why.NOTHING_TO_FORECAST)


@rule
def forecast(s: State, seat: int) -> None:
    ask(s, seat, Choice.FORECAST)
    reveal(s, Draw.FORECAST, shown_count(s))
    tell(s, ForecastShown(forecast_cards(s)))


@rule
def plan_resources(s: State, seat: int) -> None:
    ask(s, seat, Choice.RESOURCE_PLANNING)
    reveal(s, Draw.PLAN, shown_count(s))
    s.known_cards = shown_count(s)
    s.pile_bottoms &= places_under(s.player_cards - s.known_cards)
    for depth in range(s.known_cards):
        tell(s, PlayerCardSeen(shown_at(s, depth), depth))


@rule
def shown_count(s: State) -> int:
    if s.choice == Choice.FORECAST:
        return min(FORECAST_CARDS, s.infection_cards)
    return min(PLANNED_CARDS, s.player_cards)


@rule
def shown_at(s: State, depth: int) -> int:
    if s.choice == Choice.FORECAST:
        return s.infection_deck[s.infection_cards - 1 - depth]
    return s.player_deck[s.player_cards - 1 - depth]


@routine
def shown_cards(s: State) -> int:
    """The cards to be put in order, packed by rank, for `card_of_rank`."""
    packed = 0
    for depth in range(shown_count(s)):
        card, rank = shown_at(s, depth), 0
        for other in range(shown_count(s)):
            rank += shown_at(s, other) < card + (other < depth)
        packed |= card << (CARD_BITS * rank)
    return packed


@rule
def card_of_rank(shown: int, rank: int) -> int:
    return (shown >> (CARD_BITS * rank)) & under(CARD_BITS)


@rule
def are_alike(s: State, card: int, other: int) -> bool:
    return card == other or (s.choice == Choice.FORECAST and min(card, other) >= MUTATION)


@rule
def rank_in_order(size: int, number: int, depth: int) -> int:
    """The rank of the card that an order puts so far from the top."""
    left, rank = under(size), 0
    for _ in range(depth + 1):
        rank = nth(left, number % count(left))
        number //= count(left)
        left &= ~bit(rank)
    return rank


@rule
def twin_ranks(s: State) -> int:
    """Those whose card is like the one of the rank before."""
    shown, twins = shown_cards(s), 0
    for rank in range(1, shown_count(s)):
        twins |= bit(rank) if are_alike(s, card_of_rank(shown, rank - 1), card_of_rank(shown, rank)) else 0
    return twins


@rule
def orders(s: State, detail: int) -> int:
    """The targets that, with this detail, number an order."""
    return distinct_orders(shown_count(s), twin_ranks(s), detail)


@routine
def distinct_orders(size: int, twins: int, detail: int) -> int:
    """Cards that are alike keep the order of their ranks."""
    numbers = max(0, min(ORDERS_OF[size] - detail * ORDERS_PER_DETAIL, ORDERS_PER_DETAIL))
    targets = under(numbers)
    for target in range(numbers if twins else 0):
        placed = 0
        for depth in range(size):
            rank = rank_in_order(size, detail * ORDERS_PER_DETAIL + target, depth)
            if has(twins, rank) and not has(placed, rank - 1):
                targets &= ~bit(target)
            placed |= bit(rank)
    return targets


@rule
def order_move(s: State, cards: list[int]) -> int:
    """The move that puts the shown cards back in this order, top card first."""
    shown, left = shown_cards(s), under(shown_count(s))
    number, weight = 0, 1
    for depth in range(shown_count(s)):
        place = 0
        while not are_alike(s, card_of_rank(shown, nth(left, place)), cards[depth]):
            place += 1
        number += weight * place
        weight *= count(left)
        left &= ~bit(nth(left, place))
    return move_of(Verb.ORDER, s.chooser, number % ORDERS_PER_DETAIL, number // ORDERS_PER_DETAIL)


@routine
def order(s: State, target: int, detail: int) -> None:
    """Everyone now knows where these cards lie, so each infection card is a layer of its own."""
    shown, left, number = shown_cards(s), under(shown_count(s)), detail * ORDERS_PER_DETAIL + target
    for depth in range(shown_count(s)):
        rank = nth(left, number % count(left))
        number //= count(left)
        left &= ~bit(rank)
        card = card_of_rank(shown, rank)
        if s.choice == Choice.FORECAST:
            s.infection_deck[s.infection_cards - 1 - depth] = card
            s.layer_bottoms |= bit(s.infection_cards - 1 - depth)
        else:
            s.player_deck[s.player_cards - 1 - depth] = card
    if s.choice == Choice.FORECAST:
        tell(s, ForecastOrdered(s.chooser))
    else:
        tell(s, PlayerCardsOrdered(s.chooser))
    end_choice(s)
