"""Playing with hands that the other players cannot see: asking for a card, and imagining a hand."""

from fourcures.core.bits import each
from fourcures.core.chance import BOT_STREAM, shuffled, started
from fourcures.core.decks import ANY_ONE
from fourcures.core.errors import Refusal
from fourcures.core.moves import SEATS, TypedMove
from fourcures.core.protocol import CardRequest, GameData, Json
from fourcures.games.classic import notation
from fourcures.games.classic.ids import EDITIONS, cards_of
from fourcures.games.classic.refusals import refusal
from fourcures.games.classic.rules.board import ALL_CITIES, CITIES, Role
from fourcures.games.classic.rules.cards import ALL_EVENTS
from fourcures.games.classic.rules.decks import add_to_hand
from fourcures.games.classic.rules.hands import event_gifts, gifts, hand_size, holds, may_share, take_from_hand
from fourcures.games.classic.rules.move import Verb, aimed_at, detail_of, move_of, target_of, verb_of
from fourcures.games.classic.rules.referee import is_legal, may_act
from fourcures.games.classic.rules.state import State, is_role
from fourcures.games.classic.views import cards_seen, events_unseen


def card_requests(s: State, seats: frozenset[str]) -> list[CardRequest]:
    """One for each hand that the player whose turn it is could take from, and that these seats cannot see."""
    if SEATS[s.turn] not in seats or not may_act(s, s.turn):
        return []
    holders = [
        seat for seat in range(s.players) if SEATS[seat] not in seats and hand_size(s, seat) and may_share(s, seat)
    ]
    return [_request(s, seat, None if is_role(s, seat, Role.RESEARCHER) else s.city[seat]) for seat in holders]


def card_request(s: State, typed: TypedMove, seats: frozenset[str]) -> CardRequest | None:
    here = cards_of(s.edition).cities.ids[s.city[s.turn]]
    move = notation.read(s, tuple(here if word == ANY_ONE else word for word in typed.words))
    holder = detail_of(move)
    if verb_of(move) != Verb.TAKE or SEATS[holder] in seats:
        return None
    # The rules judge the move as if the holder had the card, so that a refusal says nothing of the hand.
    holding = s.copy()
    if hand_size(s, holder) and not holds(s, holder, target_of(move)):
        take_from_hand(holding, holder, each(s.hand[holder] | s.events[holder] << CITIES)[0])  # to keep its size
        add_to_hand(holding, holder, target_of(move))
    if not is_legal(holding, move):
        raise Refusal(refusal(holding, move))
    return _request(s, holder, None if ANY_ONE in typed.words else target_of(move))


def _request(s: State, holder: int, card: int | None) -> CardRequest:
    take = move_of(Verb.TAKE, s.turn, 0, holder)
    cards = each(gifts(s, holder, ALL_CITIES) | event_gifts(s, holder, ALL_EVENTS) << CITIES)
    choices = [notation.spell(s, aimed_at(take, held)) for held in cards if card in (None, held)]
    named = ANY_ONE if card is None else cards_of(s.edition).cards.ids[card]
    return CardRequest(f"{SEATS[s.turn]} take {named} {SEATS[holder]}", SEATS[holder], choices)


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
