"""The base game's observation. It says which pile or layer holds a card, and never where in it."""

from dataclasses import dataclass

from fourcures.core.bits import MOST_MEMBERS, count, has, lowest, under, without_lowest
from fourcures.core.compilable import Flat, byte, rule
from fourcures.envs.classic.sizes import BASE
from fourcures.games.classic.rules import board
from fourcures.games.classic.rules.board import ALL_CITIES, CITIES, ROLES, Role
from fourcures.games.classic.rules.cards import MUTATION, MUTATION_CARDS, is_epidemic
from fourcures.games.classic.rules.orders import forecast_cards
from fourcures.games.classic.rules.state import NOBODY, Choice, State, Step


@dataclass(slots=True)
class Observation(Flat):
    cubes: list[list[int]] = byte(BASE.diseases, CITIES)
    supply: list[int] = byte(BASE.diseases)
    cured: list[int] = byte(BASE.diseases)
    stations: list[int] = byte(CITIES)
    roles: list[list[int]] = byte(BASE.seats, BASE.roles)
    pawns: list[list[int]] = byte(BASE.seats, CITIES)
    hands: list[list[int]] = byte(BASE.seats, BASE.cards)
    hand_sizes: list[int] = byte(BASE.seats)
    stored: list[int] = byte(BASE.events)
    player_discard: list[int] = byte(BASE.cards)
    player_removed: list[int] = byte(BASE.events)
    pile_cards: list[int] = byte(BASE.piles)
    pile_epidemics: list[int] = byte(BASE.piles)
    infection_layer: list[int] = byte(CITIES)
    infection_discard: list[int] = byte(CITIES)
    infection_removed: list[int] = byte(CITIES)
    forecast: list[int] = byte(CITIES)
    turn: list[int] = byte(BASE.seats)
    step: list[int] = byte(Step.INFECT + 1)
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
    "pile_cards": BASE.cards,
    "infection_layer": CITIES,
    "actions_left": board.ACTIONS_PER_TURN,
    "infections_left": max(board.INFECTION_RATES),
    "epidemics_pending": board.CARDS_PER_DRAW,
    "outbreaks": board.LOSING_OUTBREAK,
    "rate_step": board.LAST_RATE_STEP,
}
"""The other fields hold 0 or 1."""


@rule
def mark(row: list[int], members: int) -> None:
    while members:
        row[lowest(members)] = 1
        members = without_lowest(members)


@rule
def mark_cards(row: list[int], cities: int, events: int) -> None:
    mark(row, cities)
    while events:
        row[CITIES + lowest(events)] = 1
        events = without_lowest(events)


@rule
def mark_infections(row: list[int], cards: int) -> None:
    """The Mutation cards are alike, so one alone is always the first."""
    mark(row, cards & ALL_CITIES | under(count(cards & MUTATION_CARDS)) << MUTATION)


@rule
def begins_a_pile(s: State, place: int) -> bool:
    return place < MOST_MEMBERS and has(s.pile_bottoms, place)


@rule
def encode(s: State, observation: Observation) -> None:
    """As the team sees it. The observation must hold only zeros, and have room for the game."""
    for disease in range(s.diseases):
        observation.supply[disease] = s.supply[disease]
        for city in range(CITIES):
            observation.cubes[disease][city] = s.cubes[disease][city]
    mark(observation.cured, s.cured)
    mark(observation.stations, s.stations)
    encode_players(s, observation)
    encode_player_cards(s, observation)
    encode_infection_cards(s, observation)
    observation.turn[s.turn] = 1
    observation.step[s.step] = 1
    observation.actions_left = s.actions_left
    observation.infections_left = s.infections_left
    observation.epidemics_pending = s.epidemics_pending
    observation.deployed = has(s.used, Role.OPERATIONS_EXPERT)
    observation.quiet_night = s.quiet_night
    observation.outbreaks = s.outbreaks
    observation.rate_step = s.rate_step


@rule
def encode_hand(s: State, hand: int, observation: Observation) -> None:
    observation.hand_sizes[hand] = count(s.hand[hand]) + count(s.events[hand])
    mark_cards(observation.hands[hand], s.hand[hand], s.events[hand])


@rule
def encode_players(s: State, observation: Observation) -> None:
    for role in range(ROLES):
        if s.seat_by_role[role] != NOBODY:
            observation.roles[s.seat_by_role[role]][role] = 1
    for seat in range(s.players):
        observation.pawns[seat][s.city[seat]] = 1
        encode_hand(s, seat, observation)
    mark(observation.stored, s.stored)


@rule
def encode_player_cards(s: State, observation: Observation) -> None:
    mark_cards(observation.player_discard, s.player_discard, s.event_discard)
    mark(observation.player_removed, s.event_removed)
    pile, cards, epidemics = 0, 0, 0
    for place in range(s.player_cards - s.known_cards - 1, -1, -1):
        cards += 1
        epidemics += is_epidemic(s.player_deck[place])
        if begins_a_pile(s, place):
            observation.pile_cards[pile] = cards
            observation.pile_epidemics[pile] = epidemics
            pile, cards, epidemics = pile + 1, 0, 0


@rule
def encode_infection_cards(s: State, observation: Observation) -> None:
    mark_infections(observation.infection_discard, s.infection_discard)
    mark(observation.infection_removed, s.infection_removed)
    if s.choice == Choice.FORECAST:
        mark_infections(observation.forecast, forecast_cards(s))
    layer, next_mutation = 1, MUTATION
    for place in range(s.infection_cards - 1, -1, -1):
        card = s.infection_deck[place]
        observation.infection_layer[card + 0 if card < MUTATION else next_mutation] = layer
        next_mutation += card >= MUTATION
        layer += has(s.layer_bottoms, place)
