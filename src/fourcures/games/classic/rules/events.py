"""Playing an event, the base game's five, and the Contingency Planner's second use of one."""

from fourcures.core.bits import bit, has
from fourcures.core.compilable import check, only, rule, tell
from fourcures.games.classic.rules.actions.stations import raise_station, sites, sources
from fourcures.games.classic.rules.actions.travel import by_plane, move_pawn
from fourcures.games.classic.rules.board import CDC, CITIES, HANDS, Role
from fourcures.games.classic.rules.boxes import events as box_events
from fourcures.games.classic.rules.effects import EventPlayed, EventRemoved, EventStored, InfectionRemoved
from fourcures.games.classic.rules.hands import hand_with, to_discard_pile
from fourcures.games.classic.rules.move import Verb, event_of, is_base_event
from fourcures.games.classic.rules.orders import forecast, may_forecast
from fourcures.games.classic.rules.state import State, Step, acts_as, is_role
from fourcures.games.classic.rules.why import Why


@rule
def events_in_play(s: State) -> int:
    held = s.stored
    for hand in range(HANDS):
        held |= s.events[hand]
    return held


@rule
def events_of(s: State, seat: int) -> int:
    stored = s.stored if is_role(s, seat, Role.CONTINGENCY_PLANNER) else 0
    return s.events[seat] | s.events[CDC] | stored


@rule
def is_time_for(s: State, verb: int) -> bool:
    """At any rest, on anyone's turn; but inside an epidemic only Resilient Population."""
    return check(s, s.step != Step.INTENSIFY or verb == Verb.RESILIENT_POPULATION, Why.ONLY_RESILIENT_POPULATION)


@rule
def may_play(s: State, seat: int, verb: int) -> bool:
    return check(s, has(events_of(s, seat), event_of(verb)), Why.CARD_NOT_HELD) and is_time_for(s, verb)


@rule
def uses(s: State, verb: int, detail: int, targets: int) -> int:
    if is_base_event(verb):
        return base_uses(s, verb, detail, targets)
    return box_events.uses(s, verb, detail, targets)


@rule
def base_uses(s: State, verb: int, detail: int, targets: int) -> int:
    if verb == Verb.AIRLIFT:
        return by_plane(s, detail, targets)
    if verb == Verb.GOVERNMENT_GRANT:
        return sites(s, targets) if sources(s, bit(detail)) else 0
    if verb == Verb.RESILIENT_POPULATION:
        return only(s, targets, s.infection_discard, Why.NOT_IN_INFECTION_DISCARD)
    if verb == Verb.FORECAST:
        return targets if may_forecast(s) else 0
    return targets if check(s, not s.quiet_night, Why.ALREADY_QUIET) else 0


@rule
def play_event(s: State, seat: int, verb: int, target: int, detail: int) -> None:
    event = event_of(verb)
    hand = hand_with(s, seat, CITIES + event)
    tell(s, EventPlayed(hand, CITIES + event))
    if has(s.stored, event):
        s.stored = 0
        s.event_removed |= bit(event)
        tell(s, EventRemoved(CITIES + event))
    else:
        to_discard_pile(s, hand, CITIES + event)

    if verb == Verb.AIRLIFT:
        move_pawn(s, detail, target, verb)
    elif verb == Verb.GOVERNMENT_GRANT:
        raise_station(s, target, detail)
    elif verb == Verb.RESILIENT_POPULATION:
        s.infection_discard &= ~bit(target)
        s.infection_removed |= bit(target)
        tell(s, InfectionRemoved(target))
    elif verb == Verb.FORECAST:
        forecast(s, seat)
    elif verb == Verb.ONE_QUIET_NIGHT:
        s.quiet_night = True
    else:
        box_events.take_effect(s, seat, verb, target, detail)


@rule
def may_store(s: State) -> bool:
    return check(s, acts_as(s, Role.CONTINGENCY_PLANNER), Why.NOT_PLANNER) and check(
        s, s.stored == 0, Why.ALREADY_STORING
    )


@rule
def storables(s: State, events: int) -> int:
    return only(s, events, s.event_discard, Why.NOT_DISCARDED) if may_store(s) else 0


@rule
def store(s: State, event: int) -> None:
    s.event_discard &= ~bit(event)
    s.stored = bit(event)
    tell(s, EventStored(s.turn, CITIES + event))
