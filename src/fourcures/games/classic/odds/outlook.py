"""What the coming infection step holds, from what everyone knows: for the map, and for when to offer an event."""

from typing import NamedTuple

from fourcures.core.bits import bit, count, set_of
from fourcures.games.classic.odds.draws import chances_drawn
from fourcures.games.classic.rules.board import CITIES, CUBES_PER_CITY, Role, colour_of
from fourcures.games.classic.rules.cards import Event
from fourcures.games.classic.rules.cubes import shield_of
from fourcures.games.classic.rules.effects import Shield
from fourcures.games.classic.rules.modifiers import rate
from fourcures.games.classic.rules.referee import is_running, no_choice_pending
from fourcures.games.classic.rules.state import NOBODY, State, Step, seat_of
from fourcures.games.classic.stacks import layers


class Outlook(NamedTuple):
    """Sets of cities."""

    next: int
    """Their cards are sure to be turned."""
    in_reach: int
    """Their cards were put back on top of the deck, and can be turned."""
    at_risk: int
    """Their cards can be turned, and they would then break out."""


def outlook(s: State) -> Outlook:
    cards = chances_drawn(s) if is_running(s) and no_choice_pending(s) else {}
    drawn = {city: chance for city, chance in cards.items() if city < CITIES}
    return Outlook(
        next=set_of(city for city, chance in drawn.items() if chance == 1),
        in_reach=set_of(city for layer in layers(s)[:-1] for city in layer if city in drawn),
        at_risk=set_of(city for city in drawn if _would_break_out(s, city)),
    )


def _would_break_out(s: State, city: int) -> bool:
    colour = colour_of(city)
    return s.cubes[colour][city] == CUBES_PER_CITY and shield_of(s, city, colour) == Shield.NONE


def follows_an_epidemic(s: State) -> bool:
    """Between two steps: whether an epidemic has come, and no infection card has been turned since."""
    return s.step != Step.INFECT or (s.infections_left == rate(s) and count(s.infection_discard) == 0)


def timely_events(s: State, coming: Outlook) -> int:
    """Between two steps: the events that could do now what they could not do in the next turn."""
    if s.step == Step.INTENSIFY:
        return bit(Event.RESILIENT_POPULATION)
    if not (follows_an_epidemic(s) or coming.at_risk or min(s.supply) < s.infections_left):
        return 0
    can_shield = seat_of(s, Role.QUARANTINE_SPECIALIST) != NOBODY or (seat_of(s, Role.MEDIC) != NOBODY and s.cured)
    timely = {
        Event.FORECAST: True,
        Event.ONE_QUIET_NIGHT: s.step == Step.EPIDEMIC or s.infections_left == rate(s),
        Event.AIRLIFT: can_shield,
    }
    return set_of(event for event in timely if timely[event])
