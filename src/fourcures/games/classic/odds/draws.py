"""The exact odds of the rest of this turn, from a view.

They assume that nobody plays an event, that a Forecast in hand goes back in any order, and that the game lasts until
the step's last card.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction

from fourcures.core.bits import each
from fourcures.core.decks import odds as deck_odds
from fourcures.core.decks.odds import Case
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.protocol import Decks, GameData, Json
from fourcures.games.classic import wire
from fourcures.games.classic.ids import COLOURS, EDITIONS, cards_of
from fourcures.games.classic.odds.outbreaks import OutbreakOdds
from fourcures.games.classic.rules.board import (
    CARDS_PER_DRAW,
    INFECTION_RATES,
    LAST_RATE_STEP,
    colour_of,
    infection_rate,
)
from fourcures.games.classic.rules.cards import is_epidemic
from fourcures.games.classic.rules.state import State, Step
from fourcures.games.classic.rules.turn import night_is_quiet
from fourcures.games.classic.stacks import layers, piles
from fourcures.games.classic.views import state_behind

DIGITS = 12  # kept of a sum of floats, so that a certainty comes out as 1


def odds(view: GameData, options: Json) -> wire.CardOdds:
    s = state_behind(view, options)
    return _card_odds(s, [] if view["result"] else list(_cases(s)))


def odds_with_outbreaks(view: GameData, options: Json) -> wire.Odds:
    """Adds each city's whole chance of breaking out, by an epidemic, an infection or a chain."""
    s = state_behind(view, options)
    cases, outbreaks = [] if view["result"] else list(_cases(s)), OutbreakOdds(s)
    breaking: dict[int, float] = defaultdict(float)
    for case in cases:
        for future in deck_odds.futures(case.layers, case.discards, case.epidemics):
            weight = float(case.chance * future.chance)
            for city, chance in outbreaks.of(future.struck, tuple(deck_odds.top(future.layers, case.cards))).items():
                breaking[city] += weight * chance
    return {**_card_odds(s, cases), "outbreak": _by_city(s, {city: round(breaking[city], DIGITS) for city in breaking})}


def decks(view: GameData, options: Json) -> Decks:
    if options.get("challenges") or view.get("cdc"):
        raise Refusal(Message("classic-odds-only-base"))
    cities, piles = cards_of(EDITIONS[options["edition"]]).cities.ids, view["player_piles"]
    suits = {name: COLOURS.ids[colour_of(city)] for city, name in enumerate(cities)}
    return Decks(suits, {}, sum(pile["cards"] - pile["epidemics"] for pile in piles), len(piles), INFECTION_RATES)


def chances_drawn(s: State) -> dict[int, Fraction]:
    """By city. It reads only which cards are in each pile and layer, never their order."""
    return deck_odds.chances_drawn(tuple(_cases(s)))


def _card_odds(s: State, cases: list[Case[int]]) -> wire.CardOdds:
    drawn = deck_odds.chances_drawn(tuple(cases))
    if s.step != Step.ACTIONS or not cases:
        return {"epidemic": 0.0, "infection": _by_city(s, drawn), "drawn": _by_city(s, drawn)}
    calm = deck_odds.chances_turned(cases[0].layers, cases[0].discards, 0, _cards_turned(s, 0))
    epidemic = sum(case.chance for case in cases if case.epidemics)
    return {"epidemic": float(epidemic), "infection": _by_city(s, calm), "drawn": _by_city(s, drawn)}


def _by_city(s: State, chances: Mapping[int, Fraction | float]) -> dict[str, float]:
    return {name: float(chances.get(city, 0)) for city, name in enumerate(cards_of(s.edition).cities.ids)}


def _cards_turned(s: State, epidemics: int) -> int:
    if s.step == Step.INFECT:
        return 0 if night_is_quiet(s) else s.infections_left
    return 0 if s.quiet_night else infection_rate(min(s.rate_step + epidemics, LAST_RATE_STEP))


def _cases(s: State) -> Iterator[Case[int]]:
    deck, discards = list(map(frozenset, layers(s))), frozenset(each(s.infection_discard))
    if s.step == Step.INTENSIFY:
        deck, discards = [discards, *deck], frozenset()
    if s.step != Step.ACTIONS:
        chances = {s.epidemics_pending: Fraction(1)}
    elif s.player_cards >= CARDS_PER_DRAW:
        chances = deck_odds.epidemics_drawn(
            ((len(pile), sum(map(is_epidemic, pile))) for pile in piles(s)), CARDS_PER_DRAW
        )
    else:
        return  # the draw loses the game
    for epidemics, chance in chances.items():
        yield Case(chance, tuple(deck), discards, epidemics, _cards_turned(s, epidemics))
