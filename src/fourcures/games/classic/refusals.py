"""Turns the referee's reason into a message about this move."""

from fourcures.core.bits import lowest
from fourcures.core.messages import Message
from fourcures.core.moves import SEATS
from fourcures.games.classic.ids import CHOICES, DISEASES, HANDS, ROLES, VERBS, cards_of, id_of
from fourcures.games.classic.notation import parts_of
from fourcures.games.classic.rules.actions.cures import purple_cities_needed
from fourcures.games.classic.rules.board import CITIES, NOWHERE, colour_of
from fourcures.games.classic.rules.boxes.powers import owner_of
from fourcures.games.classic.rules.hands import hand_with, over_the_limit
from fourcures.games.classic.rules.modifiers import cards_for_a_cure, hand_limit
from fourcures.games.classic.rules.move import (
    Part,
    Verb,
    cards_paid,
    disease_cured,
    event_of,
    is_event,
    is_travel,
    player_of,
    target_of,
    verb_of,
)
from fourcures.games.classic.rules.state import State
from fourcures.games.classic.rules.why import Why

ABOUT_THE_CITY = (
    *(Why.ALREADY_THERE, Why.NO_STATION_THERE, Why.NO_PAWN_THERE, Why.NOT_IN_INFECTION_DISCARD),
    *(Why.STATION_STANDS, Why.MARKER_STANDS, Why.OUT_OF_REACH),
)


def refusal(s: State, move: int) -> Message:
    """Call this right after the referee has said no."""
    assert isinstance(s.why, Why)
    seat = s.payer if s.why in (Why.CARD_NOT_HELD, Why.HERE_NOT_HELD) and _is_paid_for(move) else player_of(move)
    return Message(f"classic-why-{id_of(s.why)}", seat=HANDS.ids[seat], **_particulars(s, s.why, move))


def _is_paid_for(move: int) -> bool:
    return is_travel(verb_of(move)) or verb_of(move) == Verb.CURE


def _named(move: int, *parts: Part, otherwise: int = 0) -> int:
    """The value of the move's first part that is one of these."""
    return next((value for part, value in parts_of(move) if part in parts), otherwise)


def _particulars(s: State, why: Why, move: int) -> dict[str, str | int]:
    name = cards_of(s.edition).cards.ids
    verb, seat = verb_of(move), player_of(move)
    other = _named(move, Part.SEAT, Part.PAWN, Part.HAND, otherwise=seat)
    here = s.city[other if is_travel(verb) or verb == Verb.SEND else seat]
    city = _city_at_fault(s, move)
    match why:
        case Why.NOT_YOUR_TURN:
            return {"other": SEATS[s.turn]}
        case Why.FORECAST_PENDING | Why.NOT_YOUR_FORECAST:
            return {"other": SEATS[s.chooser]}
        case Why.CHOICE_PENDING | Why.NOT_YOUR_CHOICE:
            return {"other": SEATS[s.chooser], "choice": CHOICES.ids[s.choice]}
        case Why.DISCARD_FIRST:
            hand = lowest(over_the_limit(s))
            return {"other": HANDS.ids[hand], "limit": hand_limit(s, hand)}
        case Why.WITHIN_LIMIT:
            return {"limit": hand_limit(s, hand_with(s, seat, target_of(move)))}
        case Why.NOT_TOGETHER | Why.NOT_NEARBY:
            return {"other": SEATS[other]}
        case Why.GIVER_LACKS_CARD:
            return {"other": HANDS.ids[seat if verb == Verb.GIVE else other], "card": name[target_of(move)]}
        case Why.CARD_NOT_HELD | Why.NOT_A_CITY_CARD | Why.NOT_DISCARDED:
            return {"card": name[_card_at_fault(s, move)]}
        case Why.CITY_NOT_DISCARDED:
            return {"card": name[_named(move, Part.CITY_CARD, otherwise=here)]}
        case Why.CDC_LACKS_CARD | Why.NOT_THIS_COLOUR:
            return {"card": name[list(parts_of(move))[-1][1]], "here": name[here]}
        case Why.HERE_NOT_HELD | Why.NO_STATION_HERE | Why.ONLY_THIS_CITY:
            return {"here": name[here]}
        case Why.NOT_LINKED | Why.TOO_FAR:
            return {"here": name[here], "city": name[city]}
        case Why.NO_STATION_TO_MOVE | Why.NO_MARKER_TO_MOVE:
            return {"city": name[_named(move, Part.STATION, Part.MARKER)]}
        case Why.NO_SUCH_CUBE | Why.NO_CUBE_THERE | Why.ALREADY_CURED | Why.NOT_CURED | Why.NO_SAMPLE:
            return {"colour": DISEASES.ids[_disease_at_fault(s, move)], "here": name[city]}
        case Why.CURE_CARD_COUNT | Why.CURE_ONE_COLOUR | Why.CURE_PAIRS | Why.CURE_SPLICED | Why.CURE_PURPLE_COUNT:
            return {"number": cards_for_a_cure(s, s.payer, disease_cured(move))}
        case Why.CURE_PURPLE_CITIES:
            return {"number": purple_cities_needed(s)}
        case Why.NOT_YOUR_POWER | Why.POWER_USED:
            return {"role": ROLES.ids[owner_of(verb)]}
        case Why.ROLE_NOT_FREE | Why.ROLE_RETIRED:
            return {"role": ROLES.ids[target_of(move)]}
        case Why.ONLY_IN_ACTIONS | Why.ALREADY_IN_EFFECT:
            return {"card": VERBS.ids[verb]}
        case _ if why in ABOUT_THE_CITY:
            return {"city": name[city]}
    return {}


def _city_at_fault(s: State, move: int) -> int:
    """Where the move would take effect."""
    if verb_of(move) in (Verb.RESPOND, Verb.EMERGENCY_RESPONSE):
        return s.epidemic_city
    if verb_of(move) == Verb.EMERGENCY_CONFERENCE:
        return s.city[target_of(move)]
    city = _named(move, Part.CITY, Part.AFAR, otherwise=NOWHERE)
    return s.city[player_of(move)] if city == NOWHERE else city


def _disease_at_fault(s: State, move: int) -> int:
    if verb_of(move) == Verb.CURE:
        return disease_cured(move)
    if verb_of(move) == Verb.SUPPRESS:
        return colour_of(_named(move, Part.CITY_CARD))
    return _named(move, Part.DISEASE, Part.TREATED, otherwise=s.just_cured)


def _card_at_fault(s: State, move: int) -> int:
    verb = verb_of(move)
    if is_event(verb):
        return CITIES + event_of(verb)
    if verb == Verb.CURE:
        return lowest(cards_paid(move) & ~s.hand[s.payer])
    return _named(move, Part.CITY_CARD, otherwise=target_of(move))
