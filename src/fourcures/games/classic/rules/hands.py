"""Cards that change hands: sharing knowledge, and the hand limit."""

from fourcures.core.bits import bit, count, has
from fourcures.core.compilable import check, only, rule, tell
from fourcures.games.classic.rules.board import CDC, CITIES, HANDS, Edition, Role
from fourcures.games.classic.rules.decks import add_to_hand
from fourcures.games.classic.rules.effects import CardDiscarded, CardReceived, CardRecovered, KnowledgeShared
from fourcures.games.classic.rules.modifiers import LOWEST_HAND_LIMIT, hand_limit
from fourcures.games.classic.rules.state import State, Step, is_role, is_solo
from fourcures.games.classic.rules.why import Why


def hands_in_play(s: State) -> list[int]:
    return [*range(s.players), *[CDC] * is_solo(s)]


@rule
def hand_size(s: State, hand: int) -> int:
    return count(s.hand[hand]) + count(s.events[hand])


@rule
def holds(s: State, hand: int, card: int) -> bool:
    return has(s.hand[hand], card) if card < CITIES else has(s.events[hand], card - CITIES)


@rule
def take_from_hand(s: State, hand: int, card: int) -> None:
    if card < CITIES:
        s.hand[hand] &= ~bit(card)
    else:
        s.events[hand] &= ~bit(card - CITIES)


@rule
def seat_in_charge(hand: int) -> int:
    """The solo player plays the CDC's cards."""
    return 0 if hand == CDC else hand


@rule
def hand_with(s: State, seat: int, card: int) -> int:
    """Which of the seat's hands holds a card that it may play."""
    return CDC if holds(s, CDC, card) else seat


@rule
def may_share(s: State, other: int) -> bool:
    return check(s, other != s.turn, Why.SHARE_WITH_SELF) and check(
        s, s.city[other] == s.city[s.turn], Why.NOT_TOGETHER
    )


@rule
def gifts(s: State, giver: int, cities: int) -> int:
    """The card of the city where both stand; from the Researcher any city card.

    Who holds the card is asked last, so that a refusal tells nothing more of a hidden hand.
    """
    if not is_role(s, giver, Role.RESEARCHER):
        cities = only(s, cities, bit(s.city[giver]), Why.ONLY_THIS_CITY)
    return only(s, cities, s.hand[giver], Why.GIVER_LACKS_CARD)


@rule
def event_gifts(s: State, giver: int, events: int) -> int:
    """In 2008 the Researcher can give events too."""
    if check(s, is_role(s, giver, Role.RESEARCHER), Why.ONLY_THIS_CITY) and check(
        s, s.edition == Edition.OF_2008, Why.NOT_A_CITY_CARD
    ):
        return only(s, events, s.events[giver], Why.GIVER_LACKS_CARD)
    return 0


@rule
def share(s: State, giver: int, receiver: int, card: int) -> None:
    take_from_hand(s, giver, card)
    add_to_hand(s, receiver, card)
    tell(s, KnowledgeShared(giver, receiver))
    tell(s, CardReceived(giver, receiver, card))


@rule
def recover(s: State, hand: int, city: int) -> None:
    s.player_discard &= ~bit(city)
    s.hand[hand] |= bit(city)
    tell(s, CardRecovered(hand, city))


@rule
def limit_applies(s: State) -> bool:
    """The hand limit waits until the cards of a draw are resolved."""
    return s.step == Step.ACTIONS or s.step == Step.INFECT or s.step == Step.CDC


@rule
def over_the_limit(s: State) -> int:
    """The hands that must discard now."""
    hands = 0
    if limit_applies(s):
        for hand in range(HANDS):
            if hand_size(s, hand) > LOWEST_HAND_LIMIT and hand_size(s, hand) > hand_limit(s, hand):
                hands |= bit(hand)
    return hands


@rule
def may_discard(s: State, seat: int, card: int) -> bool:
    hand = hand_with(s, seat, card)
    return (
        check(s, limit_applies(s), Why.LIMIT_WAITS)
        and check(s, has(over_the_limit(s), hand), Why.WITHIN_LIMIT)
        and check(s, holds(s, hand, card), Why.CARD_NOT_HELD)
    )


@rule
def to_discard_pile(s: State, hand: int, card: int) -> None:
    take_from_hand(s, hand, card)
    if card < CITIES:
        s.player_discard |= bit(card)
    else:
        s.event_discard |= bit(card - CITIES)


@rule
def discard(s: State, seat: int, card: int) -> None:
    hand = hand_with(s, seat, card)
    to_discard_pile(s, hand, card)
    tell(s, CardDiscarded(hand, card))
