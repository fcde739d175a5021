"""Events that lie face up: for one round, or for Sequencing Breakthrough until the next cure."""

from fourcures.core.bits import bit, has, lowest, set_of, without_lowest
from fourcures.core.compilable import rule, tell
from fourcures.games.classic.rules.board import CITIES, MOST_PLAYERS
from fourcures.games.classic.rules.cards import Event
from fourcures.games.classic.rules.effects import EventEnded, OutbreakCancelled
from fourcures.games.classic.rules.state import State

FOR_A_ROUND = set_of(
    map(int, (Event.COMMERCIAL_TRAVEL_BAN, Event.IMPROVED_SANITATION, Event.INFECTION_ZONE_BAN, Event.ADVANCE_TEAM))
)
LASTING = FOR_A_ROUND | bit(Event.SEQUENCING_BREAKTHROUGH)


@rule
def begin_event(s: State, event: int) -> None:
    """A round is counted from the player whose turn it is, whoever played the card."""
    s.event_discard &= ~bit(event)
    s.lasting |= bit(event)
    s.lasting_until[s.turn] |= bit(event) & FOR_A_ROUND


@rule
def end_events(s: State, events: int) -> None:
    """One that came from the Contingency Planner's role card leaves the game."""
    events &= s.lasting
    s.lasting &= ~events
    s.event_discard |= events & ~s.event_removed
    for seat in range(MOST_PLAYERS):
        s.lasting_until[seat] &= ~events
    while events:
        tell(s, EventEnded(CITIES + lowest(events)))
        events = without_lowest(events)


@rule
def advance_team_acts(s: State, city: int, disease: int) -> bool:
    if not has(s.lasting, Event.ADVANCE_TEAM):
        return False
    tell(s, OutbreakCancelled(city, disease))
    end_events(s, bit(Event.ADVANCE_TEAM))
    return True
