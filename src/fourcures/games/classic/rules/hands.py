"""Cards that change hands: sharing knowledge, and the hand limit."""

from fourcures.core.bits import bit, has
from fourcures.core.compilable import check, only, rule, tell
from fourcures.games.classic.rules.board import ALL_CITIES, Edition, Role
from fourcures.games.classic.rules.effects import CardDiscarded, CardReceived, KnowledgeShared
from fourcures.games.classic.rules.state import State, is_role, limit_applies, over_the_limit, to_discard_pile
from fourcures.games.classic.rules.why import Why


@rule
def may_share(s: State, other: int) -> bool:
    return check(s, other != s.turn, Why.SHARE_WITH_SELF) and check(
        s, s.city[other] == s.city[s.turn], Why.NOT_TOGETHER
    )


@rule
def gifts(s: State, giver: int, cards: int) -> int:
    """The card of the city where both stand; from the Researcher any city card, and in 2008 any card.

    Who holds the card is asked last, so that a refusal tells nothing more of a hidden hand.
    """
    if not is_role(s, giver, Role.RESEARCHER):
        cards = only(s, cards, bit(s.city[giver]), Why.ONLY_THIS_CITY)
    elif s.edition != Edition.OF_2008:
        cards = only(s, cards, ALL_CITIES, Why.NOT_A_CITY_CARD)
    return only(s, cards, s.hand[giver], Why.GIVER_LACKS_CARD)


@rule
def share(s: State, giver: int, receiver: int, card: int) -> None:
    s.hand[giver] &= ~bit(card)
    s.hand[receiver] |= bit(card)
    tell(s, KnowledgeShared(giver, receiver))
    tell(s, CardReceived(giver, receiver, card))


@rule
def discards(s: State, seat: int, cards: int) -> int:
    if check(s, limit_applies(s), Why.LIMIT_WAITS) and check(s, has(over_the_limit(s), seat), Why.WITHIN_LIMIT):
        return only(s, cards, s.hand[seat], Why.CARD_NOT_HELD)
    return 0


@rule
def discard(s: State, seat: int, card: int) -> None:
    to_discard_pile(s, seat, bit(card))
    tell(s, CardDiscarded(seat, card))
