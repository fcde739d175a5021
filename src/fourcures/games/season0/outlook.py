"""What the coming threat step holds, from what everyone knows: for the map, and for when to offer an event."""

from collections.abc import Iterable
from typing import NamedTuple

from fourcures.games.season0.odds import chances_drawn
from fourcures.games.season0.rules import events
from fourcures.games.season0.rules.pieces import AGENTS, FULL, INFECTION
from fourcures.games.season0.rules.state import State, Step

SHELTERING = frozenset({events.Extraction.verb, events.FrontCompany.verb, events.Rendezvous.verb})
"""The events that can keep a player's cover."""
AVERTING = frozenset({events.Intercept.verb, events.RadioSilence.verb, events.Sting.verb})
"""The events that can prevent an incident."""


class Outlook(NamedTuple):
    """Cities, each by its threat card or its infection card."""

    next: list[str]
    """The card is sure to be turned."""
    in_reach: list[str]
    """The card was put back on top of the deck, and can be turned."""
    at_risk: list[str]
    """The card can be turned, and would bring an incident or an outbreak."""


def outlook(s: State) -> Outlook:
    drawn = {} if s.result or s.pending else chances_drawn(s)
    return Outlook(
        next=_cities(card for card, chance in drawn.items() if chance == 1),
        in_reach=_cities(card for layer in s.threat_deck[:-1] for card in layer if card in drawn),
        at_risk=_cities(card for card in drawn if _would_overflow(s, card)),
    )


def _cities(cards: Iterable[str]) -> list[str]:
    return sorted({card.removeprefix(INFECTION) for card in cards})


def _would_overflow(s: State, card: str) -> bool:
    if card.startswith(INFECTION):
        return s.cubes.get(card.removeprefix(INFECTION)) == FULL
    mopped_up_first = s.step in (Step.SURVEILLANCE, Step.ACTIONS) and card in s.active_teams()
    return s.agents.get(card) == FULL and not mopped_up_first


def follows_an_escalation(s: State) -> bool:
    """Between two steps: whether an escalation has come, and no threat card has been turned since."""
    just_intensified = s.step == Step.THREAT and s.threats_left == s.threat_level and not s.threat_discard
    return just_intensified or s.step in (Step.INTENSIFY, Step.ESCALATION)


def timely_events(s: State) -> frozenset[str]:
    """Between two steps: the events that could do now what they could not do in the next turn."""
    if s.step == Step.SURVEILLANCE:
        return SHELTERING
    if s.step == Step.INTENSIFY:
        return frozenset({events.Disinformation.verb})
    few_agents = AGENTS - sum(s.agents.values()) < s.threats_left
    if s.step != Step.THREAT or not (follows_an_escalation(s) or outlook(s).at_risk or few_agents):
        return frozenset()
    return SHELTERING | AVERTING
