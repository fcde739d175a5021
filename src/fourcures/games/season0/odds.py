"""The exact odds of the rest of this turn, from a view.

They assume that nobody acts or plays an event any more, that the game lasts until the step's last card, and that
incidents do not use up the threat deck's bottom layer.
"""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from math import comb, prod

from fourcures.core.decks import odds as deck_odds
from fourcures.core.decks.odds import Case
from fourcures.core.protocol import Decks, GameData, Json
from fourcures.games.season0 import wire
from fourcures.games.season0.rules.board import CITIES, REGION, SIDE
from fourcures.games.season0.rules.pieces import CARDS_A_TURN, ESCALATION, FULL, INFECTION, THREAT_LEVELS
from fourcures.games.season0.rules.state import State, Step
from fourcures.games.season0.rules.turn import RADIO_SILENCE, clear_with_teams
from fourcures.games.season0.views import state_behind

BEFORE_THE_DRAW = (Step.SURVEILLANCE, Step.ACTIONS, Step.DRAW)


def odds(view: GameData, options: Json) -> wire.Odds:
    if view["result"]:
        return {"escalation": 0.0, "incident": 0.0, "threat": _by_city({}), "drawn": _by_city({}), "infection": {}}
    s = state_behind(view, options)
    cases = tuple(_cases(s))
    calm = drawn = deck_odds.chances_drawn(cases)
    drawing = s.step in BEFORE_THE_DRAW
    if drawing and cases:
        calm = deck_odds.chances_turned(cases[0].layers, cases[0].discards, 0, _cards_turned(s, 0))
    if s.step in (Step.SURVEILLANCE, Step.ACTIONS):
        clear_with_teams(s)
    return {
        "escalation": float(sum(case.chance for case in cases if drawing and case.epidemics)),
        "incident": float(sum(case.chance * (1 - _chance_of_no_incident(s.agents, case)) for case in cases)),
        "threat": _by_city(calm),
        "drawn": _by_city(drawn),
        "infection": {city: float(drawn[INFECTION + city]) for city in CITIES if INFECTION + city in drawn},
    }


def chances_drawn(s: State) -> dict[str, Fraction]:
    """By card of the threat deck. It reads only which cards are in each pile and layer, never their order."""
    return deck_odds.chances_drawn(tuple(_cases(s)))


def decks(view: GameData, _options: Json) -> Decks:
    piles, infections = view["player_piles"], {INFECTION + city: city for city in CITIES}
    return Decks(
        SIDE, infections, sum(pile["cards"] - pile["escalations"] for pile in piles), len(piles), THREAT_LEVELS
    )


def _by_city(chances: Mapping[str, Fraction]) -> dict[str, float]:
    return {city: float(chances.get(city, 0)) for city in CITIES}


def _cards_turned(s: State, escalations: int) -> int:
    silent = RADIO_SILENCE in s.lasting
    if s.step == Step.THREAT:
        return 0 if silent and s.threats_left == s.threat_level else s.threats_left
    return 0 if silent else THREAT_LEVELS[s.escalations + escalations]


def _cases(s: State) -> Iterator[Case[str]]:
    deck, discards = tuple(map(frozenset, s.threat_deck)), s.threat_discard
    if s.step == Step.INTENSIFY:
        deck, discards = (discards, *deck), frozenset()
    if s.step not in BEFORE_THE_DRAW:
        chances = {s.escalations_pending: Fraction(1)}
    elif sum(map(len, s.player_deck)) >= CARDS_A_TURN:
        piles = ((len(pile), pile.count(ESCALATION)) for pile in s.player_deck)
        chances = deck_odds.epidemics_drawn(piles, CARDS_A_TURN)
    else:
        return  # the draw loses the game
    for escalations, chance in chances.items():
        yield Case(chance, deck, discards, escalations, _cards_turned(s, escalations))


def _chance_of_no_incident(agents: Mapping[str, int], case: Case[str]) -> Fraction:
    """An escalation must strike an empty city, which it fills. After that no full city's card may be turned."""
    full = {city for city, number in agents.items() if number == FULL}
    chance = Fraction()
    for future in deck_odds.futures(case.layers, case.discards, case.epidemics):
        struck = [card for card in future.struck if card in REGION]
        if len(set(struck) - agents.keys()) == len(struck):
            chance += future.chance * prod(
                Fraction(comb(len(layer.difference(full, struck)), number), comb(len(layer), number))
                for layer, number in deck_odds.top(future.layers, case.cards)
            )
    return chance
