"""The five events, and the Contingency Planner's second use of one."""

from fourcures.core.bits import bit, has, lowest
from fourcures.core.compilable import check, only, rule, tell
from fourcures.games.classic.rules.board import AIRLIFT, ALL_EVENTS, MOST_PLAYERS, Role
from fourcures.games.classic.rules.effects import EventPlayed, EventRemoved, EventStored, InfectionRemoved
from fourcures.games.classic.rules.forecast import forecast, may_forecast
from fourcures.games.classic.rules.move import Verb
from fourcures.games.classic.rules.state import State, Step, is_role, to_discard_pile
from fourcures.games.classic.rules.stations import raise_station, sites, sources
from fourcures.games.classic.rules.travel import elsewhere, move_pawn
from fourcures.games.classic.rules.why import Why


@rule
def card_of(verb: int) -> int:
    return AIRLIFT + verb - Verb.AIRLIFT


@rule
def lowest_verb(events: int) -> int:
    return lowest(events) - AIRLIFT + Verb.AIRLIFT


@rule
def events_in_play(s: State) -> int:
    held = s.stored
    for seat in range(MOST_PLAYERS):
        held |= s.hand[seat]
    return held & ALL_EVENTS


@rule
def events_of(s: State, seat: int) -> int:
    stored = s.stored if is_role(s, seat, Role.CONTINGENCY_PLANNER) else 0
    return (s.hand[seat] | stored) & ALL_EVENTS


@rule
def may_play(s: State, seat: int, verb: int) -> bool:
    """At any rest, on anyone's turn; but inside an epidemic only Resilient Population."""
    return check(s, has(events_of(s, seat), card_of(verb)), Why.CARD_NOT_HELD) and check(
        s, s.step != Step.INTENSIFY or verb == Verb.RESILIENT_POPULATION, Why.ONLY_RESILIENT_POPULATION
    )


@rule
def uses(s: State, verb: int, detail: int, targets: int) -> int:
    if verb == Verb.AIRLIFT:
        return elsewhere(s, detail, targets)
    if verb == Verb.GOVERNMENT_GRANT:
        return sites(s, targets) if sources(s, bit(detail)) else 0
    if verb == Verb.RESILIENT_POPULATION:
        return only(s, targets, s.infection_discard, Why.NOT_IN_INFECTION_DISCARD)
    if verb == Verb.FORECAST:
        return targets if may_forecast(s) else 0
    return targets if check(s, not s.quiet_night, Why.ALREADY_QUIET) else 0


@rule
def play_event(s: State, seat: int, verb: int, target: int, detail: int) -> None:
    card = card_of(verb)
    tell(s, EventPlayed(seat, card))
    if has(s.stored, card):
        s.stored = 0
        s.player_removed |= bit(card)
        tell(s, EventRemoved(card))
    else:
        to_discard_pile(s, seat, bit(card))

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
    else:
        s.quiet_night = True


@rule
def storables(s: State, cards: int) -> int:
    if check(s, is_role(s, s.turn, Role.CONTINGENCY_PLANNER), Why.NOT_PLANNER) and check(
        s, s.stored == 0, Why.ALREADY_STORING
    ):
        return only(s, cards, s.player_discard & ALL_EVENTS, Why.NOT_DISCARDED)
    return 0


@rule
def store(s: State, card: int) -> None:
    s.player_discard &= ~bit(card)
    s.stored = bit(card)
    tell(s, EventStored(s.turn, card))
