"""The classic game's observation. It says which pile or layer holds a card, and never where in it."""

from dataclasses import dataclass

from fourcures.core.bits import count, has, lowest, set_of, without_lowest
from fourcures.core.compilable import Flat, byte, declared, rule
from fourcures.core.game import Game
from fourcures.core.moves import SEATS
from fourcures.core.protocol import Json
from fourcures.envs.features import Encoding, Feature, Features
from fourcures.games.classic import ids
from fourcures.games.classic.rules import board
from fourcures.games.classic.rules.board import (
    AIRLIFT,
    CARDS,
    CITIES,
    COLOURS,
    EPIDEMIC,
    MOST_EPIDEMICS,
    MOST_PLAYERS,
    ROLES,
)
from fourcures.games.classic.rules.forecast import forecast_cards
from fourcures.games.classic.rules.state import NOBODY, State, Step
from fourcures.games.classic.situation import ClassicSituation


@dataclass(slots=True)
class Sight(Flat):
    cubes: list[list[int]] = byte(COLOURS, CITIES)
    supply: list[int] = byte(COLOURS)
    cured: list[int] = byte(COLOURS)
    stations: list[int] = byte(CITIES)
    roles: list[list[int]] = byte(MOST_PLAYERS, ROLES)
    pawns: list[list[int]] = byte(MOST_PLAYERS, CITIES)
    hands: list[list[int]] = byte(MOST_PLAYERS, CARDS)
    hand_sizes: list[int] = byte(MOST_PLAYERS)
    stored: list[int] = byte(CARDS - CITIES)
    player_discard: list[int] = byte(CARDS)
    player_removed: list[int] = byte(CARDS - CITIES)
    pile_cards: list[int] = byte(MOST_EPIDEMICS)
    pile_epidemics: list[int] = byte(MOST_EPIDEMICS)
    infection_layer: list[int] = byte(CITIES)
    infection_discard: list[int] = byte(CITIES)
    infection_removed: list[int] = byte(CITIES)
    forecast: list[int] = byte(CITIES)
    turn: list[int] = byte(MOST_PLAYERS)
    step: list[int] = byte(len(Step))
    actions_left: int = byte()
    infections_left: int = byte()
    epidemics_pending: int = byte()
    deployed: int = byte()
    quiet_night: int = byte()
    outbreaks: int = byte()
    rate_step: int = byte()


MOST = {
    "cubes": board.CUBES_PER_CITY,
    "supply": board.CUBES_PER_COLOUR,
    "hand_sizes": board.HAND_LIMIT + board.CARDS_PER_DRAW,
    "pile_cards": CARDS,
    "infection_layer": CITIES,
    "actions_left": board.ACTIONS_PER_TURN,
    "infections_left": max(board.INFECTION_RATES),
    "epidemics_pending": board.CARDS_PER_DRAW,
    "outbreaks": board.LOSING_OUTBREAK,
    "rate_step": MOST_EPIDEMICS,
}
"""The other fields hold 0 or 1."""


@rule
def mark(row: list[int], members: int) -> None:
    while members:
        row[lowest(members)] = 1
        members = without_lowest(members)


@rule
def look(s: State, sight: Sight) -> None:
    """As the team sees it. The sight must hold only zeros."""
    for colour in range(COLOURS):
        sight.supply[colour] = s.supply[colour]
        for city in range(CITIES):
            sight.cubes[colour][city] = s.cubes[colour][city]
    mark(sight.cured, s.cured)
    mark(sight.stations, s.stations)
    look_at_players(s, sight)
    look_at_decks(s, sight)
    sight.turn[s.turn] = 1
    sight.step[s.step] = 1
    sight.actions_left = s.actions_left
    sight.infections_left = s.infections_left
    sight.epidemics_pending = s.epidemics_pending
    sight.deployed = s.deployed
    sight.quiet_night = s.quiet_night
    sight.outbreaks = s.outbreaks
    sight.rate_step = s.rate_step


@rule
def look_at_players(s: State, sight: Sight) -> None:
    for role in range(ROLES):
        if s.seat_by_role[role] != NOBODY:
            sight.roles[s.seat_by_role[role]][role] = 1
    for seat in range(s.players):
        sight.pawns[seat][s.city[seat]] = 1
        sight.hand_sizes[seat] = count(s.hand[seat])
        mark(sight.hands[seat], s.hand[seat])
    mark(sight.stored, s.stored >> AIRLIFT)


@rule
def look_at_decks(s: State, sight: Sight) -> None:
    mark(sight.player_discard, s.player_discard)
    mark(sight.player_removed, s.player_removed >> AIRLIFT)
    mark(sight.infection_discard, s.infection_discard)
    mark(sight.infection_removed, s.infection_removed)
    if s.forecasting != NOBODY:
        mark(sight.forecast, forecast_cards(s))
    pile, cards, epidemics = 0, 0, 0
    for place in range(s.player_cards - 1, -1, -1):
        cards += 1
        epidemics += s.player_deck[place] == EPIDEMIC
        if has(s.pile_bottoms, place):
            sight.pile_cards[pile] = cards
            sight.pile_epidemics[pile] = epidemics
            pile, cards, epidemics = pile + 1, 0, 0
    layer = 1
    for place in range(s.infection_cards - 1, -1, -1):
        sight.infection_layer[s.infection_deck[place]] = layer
        layer += has(s.layer_bottoms, place)


def features_of(sight: Sight) -> Features:
    return {name: Feature(getattr(sight, name), MOST.get(name, 1)) for name in declared(Sight)}


def state_of(game: Game) -> State:
    assert isinstance(game.situation, ClassicSituation)
    return game.situation.state


def observe(game: Game, seat: str) -> Features:
    """As `look`, with only those cards in the hands that the seat's view shows."""
    s = state_of(game)
    look(s, sight := Sight())
    for place, player in enumerate(game.situation.view(frozenset([seat]))["players"]):
        sight.hands[place] = [0] * CARDS
        mark(sight.hands[place], set_of(map(ids.cards_of(s.edition).cards.number, player["hand"])))
    return features_of(sight)


def encoding(options: Json) -> Encoding:
    cards = ids.cards_of(ids.EDITIONS[options["edition"]]).cards
    return Encoding([*ids.VERBS.ids, *cards.ids, *ids.COLOURS.ids, *SEATS], observe)
