"""The odds of the rest of this turn, from a view.

They assume that nobody plays an event, that a Forecast in hand goes back in any order, and that the game lasts until
the step's last card. They are exact, unless challenges leave too many ways to follow: then `estimated` says how much was sampled.
"""

from collections.abc import Mapping
from fractions import Fraction

from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.protocol import Decks, GameData, Json
from fourcures.games.classic import wire
from fourcures.games.classic.ids import COLOURS, cards_of
from fourcures.games.classic.mixes import Mix
from fourcures.games.classic.odds.infection_cards import NONE, card_chances
from fourcures.games.classic.odds.outbreaks import outbreak_chances
from fourcures.games.classic.rules.board import INFECTION_RATES, colour_of
from fourcures.games.classic.rules.state import State
from fourcures.games.classic.views import state_behind

DIGITS = 12  # kept of a sum of floats, so that a certainty comes out as 1


def odds(view: GameData, options: Json) -> wire.CardOdds:
    return _card_odds(state_behind(view, options), is_over=bool(view["result"]))


def odds_with_outbreaks(view: GameData, options: Json) -> wire.Odds:
    """Adds each city's whole chance of breaking out, by an epidemic, an infection or a chain."""
    s, is_over = state_behind(view, options), bool(view["result"])
    breaking, sampled = ({}, 0.0) if is_over else outbreak_chances(s)
    rounded = {city: round(chance, DIGITS) for city, chance in breaking.items()}
    found: wire.Odds = {**_card_odds(s, is_over), "outbreak": _by_city(s, rounded)}
    if sampled:
        found["estimated"] = max(round(sampled, DIGITS), found.get("estimated", 0))
    return found


def _card_odds(s: State, is_over: bool) -> wire.CardOdds:
    epidemic, calm, drawn, sampled = NONE if is_over else card_chances(s)
    found: wire.CardOdds = {"epidemic": float(epidemic), "infection": _by_city(s, calm), "drawn": _by_city(s, drawn)}
    if sampled:
        found["estimated"] = float(sampled)
    return found


def _by_city(s: State, chances: Mapping[int, Fraction | float]) -> dict[str, float]:
    return {name: float(chances.get(city, 0)) for city, name in enumerate(cards_of(s.edition).cities.ids)}


def decks(view: GameData, options: Json) -> Decks:
    """The tracker counts two player cards and one infection step to a turn, which challenges and the CDC upset."""
    if options.get("challenges") or view.get("cdc"):
        raise Refusal(Message("classic-odds-only-base"))
    mix, piles = Mix.of(options), view["player_piles"]
    suits = {name: COLOURS.ids[colour_of(city)] for city, name in enumerate(cards_of(mix.edition).cities.ids)}
    rates = (*INFECTION_RATES, INFECTION_RATES[-1])  # the seventh epidemic leaves the marker where it is
    return Decks(suits, {}, sum(pile["cards"] - pile["epidemics"] for pile in piles), len(piles), rates)
