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
class Observation(Flat):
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
def encode(s: State, observation: Observation) -> None:
    """As the team sees it. The observation must hold only zeros."""
    for colour in range(COLOURS):
        observation.supply[colour] = s.supply[colour]
        for city in range(CITIES):
            observation.cubes[colour][city] = s.cubes[colour][city]
    mark(observation.cured, s.cured)
    mark(observation.stations, s.stations)
    encode_players(s, observation)
    encode_decks(s, observation)
    observation.turn[s.turn] = 1
    observation.step[s.step] = 1
    observation.actions_left = s.actions_left
    observation.infections_left = s.infections_left
    observation.epidemics_pending = s.epidemics_pending
    observation.deployed = s.deployed
    observation.quiet_night = s.quiet_night
    observation.outbreaks = s.outbreaks
    observation.rate_step = s.rate_step


@rule
def encode_players(s: State, observation: Observation) -> None:
    for role in range(ROLES):
        if s.seat_by_role[role] != NOBODY:
            observation.roles[s.seat_by_role[role]][role] = 1
    for seat in range(s.players):
        observation.pawns[seat][s.city[seat]] = 1
        observation.hand_sizes[seat] = count(s.hand[seat])
        mark(observation.hands[seat], s.hand[seat])
    mark(observation.stored, s.stored >> AIRLIFT)


@rule
def encode_decks(s: State, observation: Observation) -> None:
    mark(observation.player_discard, s.player_discard)
    mark(observation.player_removed, s.player_removed >> AIRLIFT)
    mark(observation.infection_discard, s.infection_discard)
    mark(observation.infection_removed, s.infection_removed)
    if s.forecasting != NOBODY:
        mark(observation.forecast, forecast_cards(s))
    pile, cards, epidemics = 0, 0, 0
    for place in range(s.player_cards - 1, -1, -1):
        cards += 1
        epidemics += s.player_deck[place] == EPIDEMIC
        if has(s.pile_bottoms, place):
            observation.pile_cards[pile] = cards
            observation.pile_epidemics[pile] = epidemics
            pile, cards, epidemics = pile + 1, 0, 0
    layer = 1
    for place in range(s.infection_cards - 1, -1, -1):
        observation.infection_layer[s.infection_deck[place]] = layer
        layer += has(s.layer_bottoms, place)


def features_of(observation: Observation) -> Features:
    return {name: Feature(getattr(observation, name), MOST.get(name, 1)) for name in declared(Observation)}


def state_of(game: Game) -> State:
    assert isinstance(game.situation, ClassicSituation)
    return game.situation.state


def has_few_piles(game: Game) -> bool:
    """A position can have more than an observation has room for."""
    return count(state_of(game).pile_bottoms) <= MOST_EPIDEMICS


def observe(game: Game, seat: str) -> Features:
    """As `encode`, with only those cards in the hands that the seat's view shows."""
    s = state_of(game)
    encode(s, observation := Observation())
    for place, player in enumerate(game.situation.view(frozenset([seat]))["players"]):
        observation.hands[place] = [0] * CARDS
        mark(observation.hands[place], set_of(map(ids.cards_of(s.edition).cards.number, player["hand"])))
    return features_of(observation)


def encoding(options: Json) -> Encoding:
    cards = ids.cards_of(ids.EDITIONS[options["edition"]]).cards
    return Encoding([*ids.VERBS.ids, *cards.ids, *ids.COLOURS.ids, *SEATS], observe, has_few_piles)
