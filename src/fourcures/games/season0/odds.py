"""Exact odds for the rest of this turn. They read only which cards are in each pile and layer, never their order."""

from collections.abc import Iterator
from fractions import Fraction

from fourcures.core import deck_odds
from fourcures.core.deck_odds import Case
from fourcures.games.season0.rules.pieces import CARDS_A_TURN, ESCALATION, THREAT_LEVELS
from fourcures.games.season0.rules.state import State, Step
from fourcures.games.season0.rules.turn import RADIO_SILENCE


def chances_drawn(s: State) -> dict[str, Fraction]:
    """By card of the threat deck: the chance that this turn's threat step turns it."""
    return deck_odds.chances_drawn(tuple(_cases(s)))


def _cases(s: State) -> Iterator[Case[str]]:
    deck, discards = list(map(frozenset, s.threat_deck)), s.threat_discard
    if s.step == Step.INTENSIFY:
        deck, discards = [discards, *deck], frozenset()
    if s.step in (Step.INTENSIFY, Step.ESCALATION, Step.THREAT):
        chances = {s.escalations_pending: Fraction(1)}
    elif sum(map(len, s.player_deck)) >= CARDS_A_TURN:
        piles = ((len(pile), pile.count(ESCALATION)) for pile in s.player_deck)
        chances = deck_odds.epidemics_drawn(piles, CARDS_A_TURN)
    else:
        return  # the draw loses the game
    for escalations, chance in chances.items():
        yield Case(chance, tuple(deck), discards, escalations, _cards_turned(s, escalations))


def _cards_turned(s: State, escalations: int) -> int:
    if s.step == Step.THREAT and s.threats_left < s.threat_level:
        return s.threats_left
    return 0 if RADIO_SILENCE in s.lasting else THREAT_LEVELS[s.escalations + escalations]
