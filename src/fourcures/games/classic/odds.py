"""The exact odds of the rest of this turn, from a view.

Before the draw, the odds of the cities hold if no epidemic comes. They assume that nobody plays an event, that a
Forecast in hand goes back in any order, and that the game lasts until the step's last card.
"""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from fourcures.core.bits import bit, count, each, has, set_of
from fourcures.core.protocol import GameData, Json
from fourcures.games.classic.ids import cards_of
from fourcures.games.classic.rules.board import (
    CARDS_PER_DRAW,
    CITIES,
    COLOURS,
    CUBES_PER_CITY,
    CUBES_PER_COLOUR,
    cities_of,
    colour_of,
    infection_rate,
)
from fourcures.games.classic.rules.effects import Cause, Outbreak
from fourcures.games.classic.rules.infection import infect
from fourcures.games.classic.rules.state import Result, State, Step
from fourcures.games.classic.rules.turn import night_is_quiet
from fourcures.games.classic.stacks import layers
from fourcures.games.classic.views import state_behind

Cubes = tuple[tuple[int, ...], ...]


class Future(NamedTuple):
    """One way for the infection step to begin."""

    chance: Fraction
    struck: tuple[int, ...]
    """The city of an epidemic that is still to be resolved, if any."""
    turned: list[tuple[int, int]]
    """From the top: a layer, and how many of its cards are turned."""


def odds(view: GameData, options: Json) -> Json:
    s = state_behind(view, options)
    turned: dict[int, Fraction] = defaultdict(Fraction)
    for future in _futures(s, view):
        for layer, number in future.turned:
            for city in each(layer):
                turned[city] += future.chance * number / count(layer)
    return {"epidemic": float(_epidemic(view)), "infection": _by_city(s, turned)}


def odds_with_outbreaks(view: GameData, options: Json) -> Json:
    """Adds each city's chance of breaking out, chains included."""
    s = state_behind(view, options)
    breaking: dict[int, Fraction] = defaultdict(Fraction)
    for future in _futures(s, view):
        for city, chance in _outbreaks(s, future).items():
            breaking[city] += future.chance * chance
    return odds(view, options) | {"outbreak": _by_city(s, breaking)}


def _by_city(s: State, chances: dict[int, Fraction]) -> dict[str, float]:
    return {name: float(chances[city]) for city, name in enumerate(cards_of(s.edition).cities.ids)}


def _will_draw(view: GameData) -> bool:
    cards = sum(pile["cards"] for pile in view["player_piles"])
    return not view["result"] and view["step"] == "actions" and cards >= CARDS_PER_DRAW


def _epidemic(view: GameData) -> Fraction:
    calm, to_draw = Fraction(1), CARDS_PER_DRAW if _will_draw(view) else 0
    for pile in view["player_piles"]:
        for left in range(pile["cards"], max(0, pile["cards"] - to_draw), -1):
            calm *= Fraction(max(0, left - pile["epidemics"]), left)
            to_draw -= 1
    return 1 - calm


def _futures(s: State, view: GameData) -> Iterator[Future]:
    if view["result"] or (s.step == Step.ACTIONS and not _will_draw(view)):
        return
    deck, discards = [set_of(layer) for layer in layers(s)], s.infection_discard
    if s.step == Step.INFECT:
        yield Future(Fraction(1), (), _top(deck, 0 if night_is_quiet(s) else s.infections_left))
        return
    if s.step == Step.INTENSIFY:
        deck, discards = [discards] * bool(discards) + deck, 0
    cards = 0 if s.quiet_night else infection_rate(s.rate_step + s.epidemics_pending)
    if not s.epidemics_pending:
        yield Future(Fraction(1), (), _top(deck, cards))
    elif not deck:
        yield Future(Fraction(1), (), _top([discards], cards))
    else:
        for city in each(deck[-1]):
            shuffled = [discards | bit(city), *deck[:-1], deck[-1] & ~bit(city)]
            yield Future(Fraction(1, count(deck[-1])), (city,), _top(shuffled, cards))


def _top(deck: list[int], cards: int) -> list[tuple[int, int]]:
    turned = []
    for layer in deck:
        if number := min(cards, count(layer)):
            turned.append((layer, number))
            cards -= number
    return turned


def _outbreaks(s: State, future: Future) -> dict[int, Fraction]:
    """Colours never touch, so each is followed alone; together only where one city could break out in several."""
    cubes, broken = tuple(map(tuple, s.cubes)), 0
    for city in future.struck:
        cubes, broken = _infected(s, cubes, city, CUBES_PER_CITY)
    in_reach = set_of(city for layer, _ in future.turned for city in each(layer))
    full = set_of(city for city in each(in_reach) if cubes[colour_of(city)][city] == CUBES_PER_CITY)
    alone = {c: _followed(s, cubes, future, cities_of(c)) for c in range(COLOURS) if full & cities_of(c)}
    together = {cities_of(colour): chances for colour, chances in alone.items()}
    found = dict.fromkeys(each(broken), Fraction(1))
    for city in range(CITIES):
        cards = sum(cities_of(colour) for colour, chances in alone.items() if city in chances)
        if cards and not has(broken, city):
            if cards not in together:
                together[cards] = _followed(s, cubes, future, cards)
            found[city] = together[cards][city]
    return found


def _followed(s: State, cubes: Cubes, future: Future, cards: int) -> dict[int, Fraction]:
    """Turns the step's cards in every order, and resolves those among `cards`. Orders that end alike are merged."""
    orders, ways = 1, {(0, cubes, 0): 1}
    for layer, number in future.turned:
        for left in range(count(layer), count(layer) - number, -1):
            orders *= left
            before, ways = ways, defaultdict(int)
            for (turned, cubes, broken), paths in before.items():
                unturned = layer & cards & ~turned
                if others := left - count(unturned):
                    ways[turned, cubes, broken] += paths * others
                for city in each(unturned):
                    after, breaking = _infected(s, cubes, city, 1)
                    ways[turned | bit(city), after, broken | breaking] += paths
    paths_to: dict[int, int] = defaultdict(int)
    for (_, _, broken), paths in ways.items():
        for city in each(broken):
            paths_to[city] += paths
    return {city: Fraction(paths, orders) for city, paths in paths_to.items()}


def _infected(s: State, cubes: Cubes, city: int, number: int) -> tuple[Cubes, int]:
    """The cubes after one card, and the cities that broke out. `s` is scratch space."""
    colour = colour_of(city)
    s.cubes[colour] = list(cubes[colour])
    s.supply[colour] = 2 * CUBES_PER_COLOUR if any(cubes[colour]) else CUBES_PER_COLOUR  # full means eradicated
    s.outbreaks, s.result, s.effects = -CITIES, Result.RUNNING, []
    infect(s, city, number, Cause.INFECTION)
    broken = set_of(effect.city for effect in s.effects if isinstance(effect, Outbreak))
    return (*cubes[:colour], tuple(s.cubes[colour]), *cubes[colour + 1 :]), broken
