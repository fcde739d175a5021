"""Turns the referee's reason into a message about this move."""

from fourcures.core.bits import lowest
from fourcures.core.messages import Message
from fourcures.core.moves import SEATS
from fourcures.games.classic.ids import COLOURS, cards_of, id_of
from fourcures.games.classic.rules.events import card_of
from fourcures.games.classic.rules.move import Verb, detail_of, is_event, is_travel, player_of, target_of, verb_of
from fourcures.games.classic.rules.state import State, over_the_limit
from fourcures.games.classic.rules.treatment import cards_for_a_cure
from fourcures.games.classic.rules.why import Why


def refusal(s: State, move: int) -> Message:
    """Call this right after the referee has said no."""
    assert isinstance(s.why, Why)
    return Message(f"classic-why-{id_of(s.why)}", seat=SEATS[player_of(move)], **_particulars(s, s.why, move))


def _particulars(s: State, why: Why, move: int) -> dict[str, str | int]:
    name = cards_of(s.edition).cards.ids
    verb, seat, target, detail = verb_of(move), player_of(move), target_of(move), detail_of(move)
    pawn = detail if is_travel(verb) and verb != Verb.DEPLOY else seat
    match why:
        case Why.NOT_YOUR_TURN:
            return {"other": SEATS[s.turn]}
        case Why.FORECAST_PENDING | Why.NOT_YOUR_FORECAST:
            return {"other": SEATS[s.forecasting]}
        case Why.DISCARD_FIRST:
            return {"other": SEATS[lowest(over_the_limit(s))]}
        case Why.NOT_TOGETHER:
            return {"other": SEATS[detail]}
        case Why.GIVER_LACKS_CARD:
            return {"other": SEATS[seat if verb == Verb.GIVE else detail], "card": name[target]}
        case Why.CARD_NOT_HELD | Why.NOT_A_CITY_CARD | Why.NOT_DISCARDED:
            return {"card": name[_card_at_fault(s, move)]}
        case Why.HERE_NOT_HELD | Why.NO_STATION_HERE | Why.ONLY_THIS_CITY:
            return {"here": name[s.city[pawn]]}
        case Why.NOT_LINKED:
            return {"here": name[s.city[pawn]], "city": name[target]}
        case Why.ALREADY_THERE | Why.NO_STATION_THERE | Why.NO_PAWN_THERE | Why.NOT_IN_INFECTION_DISCARD:
            return {"city": name[target]}
        case Why.STATION_STANDS:
            return {"city": name[s.city[seat] if verb == Verb.BUILD else target]}
        case Why.NO_STATION_TO_MOVE:
            return {"city": name[target if verb == Verb.BUILD else detail]}
        case Why.NO_SUCH_CUBE | Why.ALREADY_CURED:
            return {"colour": COLOURS.ids[target], "here": name[s.city[seat]]}
        case Why.CURE_CARD_COUNT | Why.CURE_ONE_COLOUR:
            return {"number": cards_for_a_cure(s, seat)}
    return {}


def _card_at_fault(s: State, move: int) -> int:
    verb = verb_of(move)
    if is_event(verb):
        return card_of(verb)
    if verb == Verb.CURE:
        return lowest(detail_of(move) & ~s.hand[player_of(move)])
    return detail_of(move) if verb == Verb.DEPLOY else target_of(move)
