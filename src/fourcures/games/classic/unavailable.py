"""Why an action, a power or an event has no legal use just now: what a grey button says."""

from fourcures.core.bits import bit, count, each, has, lowest, set_of, under
from fourcures.core.messages import Message
from fourcures.games.classic.ids import VERBS, cards_of
from fourcures.games.classic.refusals import refusal
from fourcures.games.classic.rules.actions.cures import fewest_cards
from fourcures.games.classic.rules.actions.treatment import treatments
from fourcures.games.classic.rules.board import (
    ALL_CITIES,
    ALL_COLOURS,
    CDC,
    CITIES,
    DISEASES,
    NOWHERE,
    PURPLE,
    cities_of,
)
from fourcures.games.classic.rules.boxes.powers import ACTION_POWERS, FREE_POWERS, powers_of
from fourcures.games.classic.rules.cards import ALL_EVENTS, Challenge
from fourcures.games.classic.rules.challenges.solo import OWN_ACTIONS
from fourcures.games.classic.rules.events import events_of
from fourcures.games.classic.rules.hands import event_gifts, gifts, may_share
from fourcures.games.classic.rules.menu import Menu, offer_cures, offer_verb
from fourcures.games.classic.rules.move import Verb, cure_move, move_of, verb_to_play
from fourcures.games.classic.rules.referee import is_legal, may_act, may_use
from fourcures.games.classic.rules.state import State, diseases_in, is_expanded
from fourcures.games.classic.rules.why import Why

Reasons = dict[str, Message | None]

WHATEVER_THE_TARGET = (
    *(Why.POWER_USED, Why.NO_STATION_HERE, Why.GROUNDED, Why.PINNED, Why.ALREADY_QUIET, Why.NOTHING_TO_FORECAST),
    *(Why.ONLY_IN_ACTIONS, Why.NOT_AFTER_CURE, Why.NOT_AFTER_EPIDEMIC, Why.NOT_BEFORE_INFECTIONS),
    Why.NO_PLAYER_CARDS,
)
"""The referee's reasons that do not depend on which use was tried."""
WITHOUT_TARGETS = (Verb.RECOVER, Verb.QUARANTINE, Verb.MOBILE_HOSPITAL)


def reasons(s: State, seats: list[int]) -> Reasons:
    found: Reasons = {}
    for seat in seats:
        found |= _of_verbs(s, seat, set_of(map(verb_to_play, each(events_of(s, seat)))))
    if seats:
        found |= _of_actions(s, s.turn if s.turn in seats else seats[0])
    return found


def _why_not(s: State, move: int) -> Message | None:
    return None if is_legal(s, move) else refusal(s, move)


def _is_offered(s: State, seat: int, verb: int) -> bool:
    menu = Menu()
    offer_verb(s, menu, seat, verb)
    return menu.moves > 0


def _of_verbs(s: State, seat: int, verbs: int) -> Reasons:
    return {VERBS.ids[verb]: _of_verb(s, seat, verb) for verb in each(verbs)}


def _of_verb(s: State, seat: int, verb: int) -> Message | None:
    any_use = move_of(verb, seat, 0, 0)
    if not may_use(s, seat, verb):
        return refusal(s, any_use)
    if _is_offered(s, seat, verb):
        return None
    if verb == Verb.RESILIENT_POPULATION:
        return Message("classic-no-infection-discards")
    reason = _why_not(s, any_use)
    if s.why in WHATEVER_THE_TARGET or verb in WITHOUT_TARGETS:
        return reason
    return Message("classic-no-use", verb=VERBS.ids[verb])


def _of_actions(s: State, seat: int) -> Reasons:
    go_on = move_of(Verb.CONTINUE, seat, 0, 0)
    if not may_act(s, seat):
        why, reason = s.why, refusal(s, go_on)
        spent = why in (Why.ACTIONS_ARE_OVER, Why.NO_ACTIONS_LEFT)
        free = _of_verbs(s, seat, powers_of(s, s.turn) & FREE_POWERS)
        return {"actions": reason, "continue": None if spent else reason, **free}
    if s.payer == CDC:
        return {"cure": _of_curing(s), **_of_verbs(s, seat, OWN_ACTIONS)}
    here = cards_of(s.edition).cities.ids[s.city[seat]]
    quarantine = bit(Verb.QUARANTINE) if has(s.challenges, Challenge.QUARANTINES) else 0
    return {
        "treat": _of_treating(s, here),
        "build": _why_not(s, move_of(Verb.BUILD, seat, NOWHERE, 0))
        and _why_not(s, move_of(Verb.BUILD, seat, lowest(s.stations) if s.stations else NOWHERE, 0)),
        "share": _of_sharing(s, here),
        "cure": _of_curing(s),
        "store": _of_storing(s),
        **_of_verbs(s, seat, quarantine | powers_of(s, seat) & (ACTION_POWERS | FREE_POWERS)),
    }


def _of_treating(s: State, here: str) -> Message | None:
    if treatments(s, NOWHERE, under(DISEASES)) or (is_expanded(s) and _is_offered(s, s.turn, Verb.TREAT)):
        return None
    if present := diseases_in(s, s.city[s.turn]):
        return _why_not(s, move_of(Verb.TREAT, s.turn, lowest(present), NOWHERE))
    return Message("classic-nothing-to-treat", here=here)


def _of_sharing(s: State, here: str) -> Message | None:
    company = [other for other in range(s.players) if may_share(s, other)]
    if not company:
        return Message("classic-nobody-here", here=here)
    if not any(gifts(s, giver, ALL_CITIES) or event_gifts(s, giver, ALL_EVENTS) for giver in (s.turn, *company)):
        return Message("classic-nothing-to-share", here=here)
    return None


def _of_curing(s: State) -> Message | None:
    """Asks about the uncured colour of which the hand holds most; or about purple, if only that is left."""
    if is_expanded(s):
        offer_cures(s, menu := Menu())
        if menu.moves:
            return None
    hand = s.hand[s.payer]
    if s.diseases > PURPLE and not ALL_COLOURS & ~s.cured:
        disease = PURPLE
    else:
        disease = max(each(ALL_COLOURS & ~s.cured or ALL_COLOURS), key=lambda colour: count(hand & cities_of(colour)))
        hand &= cities_of(disease)
    return _why_not(s, cure_move(s.turn, disease, set_of(list(each(hand))[: fewest_cards(s, s.payer, disease)])))


def _of_storing(s: State) -> Message | None:
    reason = _why_not(s, move_of(Verb.STORE, s.turn, CITIES + lowest(s.event_discard or ALL_EVENTS), 0))
    return Message("classic-no-event-discarded") if reason and s.why == Why.NOT_DISCARDED else reason
