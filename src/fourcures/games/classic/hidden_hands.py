"""Playing with hands that the other players cannot see: asking for a card, and imagining a hand."""

from fourcures.core.bits import bit, each
from fourcures.core.chance import BOT_STREAM, shuffled, started
from fourcures.core.decks import ANY_ONE
from fourcures.core.errors import Refusal
from fourcures.core.moves import SEATS, TypedMove
from fourcures.core.protocol import CardRequest, GameData, Json
from fourcures.games.classic import notation
from fourcures.games.classic.ids import EDITIONS, cards_of
from fourcures.games.classic.refusals import refusal
from fourcures.games.classic.rules.board import ALL_CARDS, Role
from fourcures.games.classic.rules.hands import gifts, may_share
from fourcures.games.classic.rules.move import Verb, aimed_at, detail_of, move_of, target_of, verb_of
from fourcures.games.classic.rules.referee import is_legal, may_act
from fourcures.games.classic.rules.state import State, is_role


def card_requests(s: State, seats: frozenset[str]) -> list[CardRequest]:
    """One for each hand that the player whose turn it is could take from, and that these seats cannot see."""
    if SEATS[s.turn] not in seats or not may_act(s, s.turn):
        return []
    holders = [seat for seat in range(s.players) if SEATS[seat] not in seats and s.hand[seat] and may_share(s, seat)]
    return [_request(s, seat, None if is_role(s, seat, Role.RESEARCHER) else s.city[seat]) for seat in holders]


def card_request(s: State, typed: TypedMove, seats: frozenset[str]) -> CardRequest | None:
    here = cards_of(s.edition).cities.ids[s.city[s.turn]]
    move = notation.read(s, tuple(here if word == ANY_ONE else word for word in typed.words))
    holder = detail_of(move)
    if verb_of(move) != Verb.TAKE or SEATS[holder] in seats:
        return None
    # The rules judge the move as if the holder had the card, so that a refusal says nothing of the hand.
    holding = s.copy()
    holding.hand[holder] = s.hand[holder] and bit(target_of(move)) | _without_one(s.hand[holder], target_of(move))
    if not is_legal(holding, move):
        raise Refusal(refusal(holding, move))
    return _request(s, holder, None if ANY_ONE in typed.words else target_of(move))


def _without_one(hand: int, card: int) -> int:
    """That card if it is there, or else any other, so that the hand keeps its size."""
    return hand & ~bit(card if hand & bit(card) else each(hand)[0])


def _request(s: State, holder: int, card: int | None) -> CardRequest:
    take = move_of(Verb.TAKE, s.turn, 0, holder)
    choices = [
        notation.spell(s, aimed_at(take, held)) for held in each(gifts(s, holder, ALL_CARDS)) if card in (None, held)
    ]
    named = ANY_ONE if card is None else cards_of(s.edition).cards.ids[card]
    return CardRequest(f"{SEATS[s.turn]} take {named} {SEATS[holder]}", SEATS[holder], choices)


def unseen_hands(view: GameData) -> frozenset[str]:
    return frozenset(player["seat"] for player in view["players"] if len(player["hand"]) < player["hand_size"])


def with_hands_imagined(view: GameData, options: Json, seed: int) -> GameData:
    """A view that the team could have: each hand that this one lacks is dealt from the cards that it does not show."""
    shown = {*view["player_discard"], *view["player_removed"]}
    shown.update(card for player in view["players"] for card in (*player["hand"], player["stored"]))
    cards = cards_of(EDITIONS[options["edition"]]).cards.ids
    unseen = shuffled(started(seed, BOT_STREAM), [card for card in cards if card not in shown])

    def dealt(player: Json) -> Json:
        return player | {"hand": player["hand"] or sorted(unseen.pop() for _ in range(player["hand_size"]))}

    return {**view, "players": list(map(dealt, view["players"]))}
