"""Playing with hands that the other players cannot see: asking for a card, and imagining a hand."""

from fourcures.core.bits import each, lowest
from fourcures.core.chance import BOT_STREAM, shuffled, started
from fourcures.core.decks import ANY_ONE
from fourcures.core.errors import Refusal
from fourcures.core.moves import SEATS, TypedMove
from fourcures.core.protocol import CardRequest, GameData, Json
from fourcures.games.classic import notation
from fourcures.games.classic.ids import EDITIONS, cards_of
from fourcures.games.classic.refusals import refusal
from fourcures.games.classic.rules.board import CITIES, Role
from fourcures.games.classic.rules.decks import add_to_hand
from fourcures.games.classic.rules.hands import hand_size, holds, may_share, take_from_hand
from fourcures.games.classic.rules.move import (
    Verb,
    aimed_at,
    detail_of,
    move_of,
    target_of,
    verb_of,
    with_extra,
    without_extra,
)
from fourcures.games.classic.rules.referee import is_legal, may_use
from fourcures.games.classic.rules.state import State, is_role
from fourcures.games.classic.views import cards_seen, events_unseen

TAKING = (Verb.TAKE, Verb.COLLECT, Verb.SAMPLE_DELIVERY)
"""The verbs whose target is a card of the hand that their detail names."""


def card_requests(s: State, seats: frozenset[str]) -> list[CardRequest]:
    """One for each way in which these seats could take a card from a hand that they cannot see."""
    own = [seat for seat in range(s.players) if SEATS[seat] in seats]
    holders = [seat for seat in range(s.players) if seat not in own and hand_size(s, seat)]
    moves = [
        move_of(verb, seat, s.city[s.turn], with_extra(holder, receiver))
        for seat in own
        for verb in TAKING
        if holders and may_use(s, seat, verb)
        for holder in holders
        for receiver in range(s.players if verb == Verb.SAMPLE_DELIVERY else 1)
        if verb == Verb.SAMPLE_DELIVERY or may_share(s, holder)
    ]
    return [_request(s, move, _may_be_any(s, move)) for move in moves if is_legal(_as_if_held(s, move), move)]


def _may_be_any(s: State, move: int) -> bool:
    return verb_of(move) != Verb.TAKE or is_role(s, _holder(move), Role.RESEARCHER)


def _holder(move: int) -> int:
    return without_extra(detail_of(move))


def card_request(s: State, typed: TypedMove, seats: frozenset[str]) -> CardRequest | None:
    here = cards_of(s.edition).cities.ids[s.city[s.turn]]
    move = notation.read(s, tuple(here if word == ANY_ONE else word for word in typed.words))
    if verb_of(move) not in TAKING or SEATS[_holder(move)] in seats:
        return None
    if not is_legal(holding := _as_if_held(s, move), move):
        raise Refusal(refusal(holding, move))
    return _request(s, move, ANY_ONE in typed.words)


def _as_if_held(s: State, move: int) -> State:
    """The rules judge a move as if the holder had its card, so that their answer says nothing of the hand."""
    s, holder = s.copy(), _holder(move)
    if hand_size(s, holder) and not holds(s, holder, target_of(move)):
        take_from_hand(s, holder, lowest(s.hand[holder] | s.events[holder] << CITIES))  # to keep its size
        add_to_hand(s, holder, target_of(move))
    return s


def _request(s: State, move: int, any_card: bool) -> CardRequest:
    holder, unaimed = _holder(move), aimed_at(move, -target_of(move))
    held = s.hand[holder] | (s.events[holder] << CITIES if verb_of(move) == Verb.TAKE else 0)
    moves = (aimed_at(unaimed, card) for card in each(held) if any_card or card == target_of(move))
    seat, verb, card, *hands = notation.spell(s, move).split()
    return CardRequest(
        move=" ".join((seat, verb, ANY_ONE if any_card else card, *hands)),
        holder=SEATS[holder],
        choices=[notation.spell(s, each) for each in moves if is_legal(s, each)],
        others=tuple(hand for hand in hands[1:] if hand != seat),
    )


def unseen_hands(view: GameData) -> frozenset[str]:
    return frozenset(player["seat"] for player in view["players"] if len(player["hand"]) < player["hand_size"])


def with_hands_imagined(view: GameData, options: Json, seed: int) -> GameData:
    """A view that the team could have: each hand that this one lacks is dealt from the cards that it does not show."""
    g, seen = started(seed, BOT_STREAM), cards_seen(view)
    cities = [city for city in cards_of(EDITIONS[options["edition"]]).cities.ids if city not in seen]
    unseen = shuffled(g, cities + events_unseen(view, options, g))

    def dealt(player: Json) -> Json:
        return player | {"hand": player["hand"] or sorted(unseen.pop() for _ in range(player["hand_size"]))}

    return {**view, "players": list(map(dealt, view["players"]))}
