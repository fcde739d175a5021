"""What the page needs to offer moves without knowing a rule: ways to travel, and why a button is grey."""

from fourcures.core.bits import count, each, lowest, set_of, under
from fourcures.core.messages import Message
from fourcures.core.moves import SEATS, move_data
from fourcures.core.protocol import CardRequest
from fourcures.games.classic import wire
from fourcures.games.classic.ids import VERBS, cards_of
from fourcures.games.classic.odds.outlook import Outlook
from fourcures.games.classic.refusals import refusal
from fourcures.games.classic.routes import routes
from fourcures.games.classic.rules.board import ALL_CITIES, ALL_COLOURS, CITIES, DISEASES, NOWHERE, cities_of
from fourcures.games.classic.rules.cards import ALL_EVENTS
from fourcures.games.classic.rules.events import events_of, may_play
from fourcures.games.classic.rules.hands import event_gifts, gifts, may_share
from fourcures.games.classic.rules.menu import Menu, offer_verb
from fourcures.games.classic.rules.modifiers import cards_for_a_cure
from fourcures.games.classic.rules.move import Verb, cure_move, move_of, verb_to_play
from fourcures.games.classic.rules.referee import is_legal, may_act, no_choice_pending
from fourcures.games.classic.rules.state import State
from fourcures.games.classic.rules.travel import movable
from fourcures.games.classic.rules.treatment import treatments
from fourcures.games.classic.rules.why import Why


def guide(s: State, seats: frozenset[str], requests: list[CardRequest], coming: Outlook) -> wire.Guide:
    """`routes` is by pawn and city. `refusals` is by action or event, and lacks those that are legal.

    If no action at all can be taken, the one reason is under `actions`. `asks` are the moves that ask for a
    card of a hidden hand.
    """
    held = [seat for seat in range(s.players) if SEATS[seat] in seats]
    acting = s.turn in held and may_act(s, s.turn)
    pawns = each(movable(s, under(s.players))) if acting else ()
    reasons = _event_refusals(s, held)
    if held:
        reasons |= _action_refusals(s, s.turn if s.turn in held else held[0])
    if requests:
        reasons["share"] = None
    cities = cards_of(s.edition).cities
    return {
        "routes": {SEATS[pawn]: routes(s, pawn) for pawn in pawns},
        "asks": [move_data(request.move) for request in requests],
        "next": cities.alphabetical(coming.next),
        "in_reach": cities.alphabetical(coming.in_reach),
        "at_risk": cities.alphabetical(coming.at_risk),
        "cards_for_a_cure": {SEATS[seat]: cards_for_a_cure(s, seat, DISEASES) for seat in range(s.players)},
        "refusals": {name: reason.data() for name, reason in reasons.items() if reason},
    }


def _why_not(s: State, move: int) -> Message | None:
    return None if is_legal(s, move) else refusal(s, move)


def _event_refusals(s: State, seats: list[int]) -> dict[str, Message | None]:
    reasons: dict[str, Message | None] = {}
    for seat in seats:
        for verb in map(verb_to_play, each(events_of(s, seat))):
            reasons[VERBS.ids[verb]] = _event_refusal(s, seat, verb)
    return reasons


def _event_refusal(s: State, seat: int, verb: int) -> Message | None:
    if not (no_choice_pending(s) and may_play(s, seat, verb)):
        return refusal(s, move_of(verb, seat, 0, 0))
    menu = Menu()
    offer_verb(s, menu, seat, verb)
    if menu.moves:
        return None
    if verb == Verb.RESILIENT_POPULATION:
        return Message("classic-no-infection-discards")
    return _why_not(s, move_of(verb, seat, 0, 0))


def _action_refusals(s: State, seat: int) -> dict[str, Message | None]:
    go_on = move_of(Verb.CONTINUE, seat, 0, 0)
    if not may_act(s, seat):
        why, reason = s.why, refusal(s, go_on)
        return {"actions": reason, "continue": None if why in (Why.ACTIONS_ARE_OVER, Why.NO_ACTIONS_LEFT) else reason}
    here = cards_of(s.edition).cities.ids[s.city[seat]]
    return {
        "treat": None if treatments(s, NOWHERE, under(DISEASES)) else Message("classic-nothing-to-treat", here=here),
        "build": _why_not(s, move_of(Verb.BUILD, seat, NOWHERE, 0))
        and _why_not(s, move_of(Verb.BUILD, seat, lowest(s.stations) if s.stations else NOWHERE, 0)),
        "share": _share_refusal(s, here),
        "cure": _cure_refusal(s),
        "store": _store_refusal(s),
    }


def _share_refusal(s: State, here: str) -> Message | None:
    company = [other for other in range(s.players) if may_share(s, other)]
    if not company:
        return Message("classic-nobody-here", here=here)
    if not any(gifts(s, giver, ALL_CITIES) or event_gifts(s, giver, ALL_EVENTS) for giver in (s.turn, *company)):
        return Message("classic-nothing-to-share", here=here)
    return None


def _cure_refusal(s: State) -> Message | None:
    """Asks about the uncured colour of which the hand holds most."""
    colour = max(
        each(ALL_COLOURS & ~s.cured or ALL_COLOURS), key=lambda colour: count(s.hand[s.turn] & cities_of(colour))
    )
    cards = list(each(s.hand[s.turn] & cities_of(colour)))[: cards_for_a_cure(s, s.turn, colour)]
    return _why_not(s, cure_move(s.turn, colour, set_of(cards)))


def _store_refusal(s: State) -> Message | None:
    reason = _why_not(s, move_of(Verb.STORE, s.turn, CITIES + lowest(s.event_discard or ALL_EVENTS), 0))
    return Message("classic-no-event-discarded") if reason and s.why == Why.NOT_DISCARDED else reason
