"""The whole state of a game, and the questions that many rules ask of it."""

from dataclasses import dataclass
from enum import IntEnum

from fourcures.core.bits import bit, count, has
from fourcures.core.chance import Generator
from fourcures.core.compilable import Narrated, byte, part, rule, tell, word
from fourcures.games.classic.rules.board import (
    ACTIONS_PER_TURN,
    ATLANTA,
    CARDS,
    CITIES,
    COLOURS,
    CUBES_PER_COLOUR,
    HAND_LIMIT,
    MOST_EPIDEMICS,
    MOST_PLAYERS,
    ROLES,
    infection_rate,
)
from fourcures.games.classic.rules.effects import CardsSpent, GameEnded

NOBODY = -1


class Step(IntEnum):
    ACTIONS = 0
    INTENSIFY = 1
    EPIDEMIC = 2
    INFECT = 3


class Result(IntEnum):
    RUNNING = 0
    WON = 1
    LOST_OUTBREAKS = 2
    LOST_CUBES = 3
    LOST_CARDS = 4


@dataclass(slots=True)
class State(Narrated):
    """Fields declared with `word` are sets, apart from `seed` and `shuffles`. Decks lie bottom card first."""

    seed: int = word()
    shuffles: int = word()
    generator: Generator = part(Generator)

    hand: list[int] = word(MOST_PLAYERS)
    stored: int = word()  # the event on the Contingency Planner's role card
    player_discard: int = word()
    player_removed: int = word()
    infection_discard: int = word()
    infection_removed: int = word()
    pile_bottoms: int = word()  # the places in the player deck where a pile begins
    layer_bottoms: int = word()  # likewise the layers of the infection deck
    stations: int = word()
    cured: int = word()

    edition: int = byte()
    players: int = byte()
    seat_by_role: list[int] = byte(ROLES, start=NOBODY)
    city: list[int] = byte(MOST_PLAYERS, start=ATLANTA)

    turn: int = byte()
    step: int = byte()
    actions_left: int = byte(start=ACTIONS_PER_TURN)
    infections_left: int = byte()
    epidemics_pending: int = byte()
    deployed: int = byte()
    quiet_night: int = byte()
    forecasting: int = byte(start=NOBODY)
    outbreaks: int = byte()
    rate_step: int = byte()
    result: int = byte()

    supply: list[int] = byte(COLOURS, start=CUBES_PER_COLOUR)
    cubes: list[list[int]] = byte(COLOURS, CITIES)

    player_cards: int = byte()
    infection_cards: int = byte()
    player_deck: list[int] = byte(CARDS + MOST_EPIDEMICS)
    infection_deck: list[int] = byte(CITIES)


@rule
def seat_of(s: State, role: int) -> int:
    """Who plays the role, or NOBODY."""
    return s.seat_by_role[role + 0]  # Numba cannot index by an enum member, but it can add one


@rule
def is_role(s: State, seat: int, role: int) -> bool:
    return seat_of(s, role) == seat


@rule
def rate(s: State) -> int:
    return infection_rate(s.rate_step)


@rule
def is_eradicated(s: State, colour: int) -> bool:
    return has(s.cured, colour) and s.supply[colour] == CUBES_PER_COLOUR


@rule
def limit_applies(s: State) -> bool:
    """The hand limit waits while epidemics are resolved."""
    return s.step == Step.ACTIONS or s.step == Step.INFECT


@rule
def over_the_limit(s: State) -> int:
    """The seats that must discard now."""
    seats = 0
    if limit_applies(s):
        for seat in range(MOST_PLAYERS):
            if count(s.hand[seat]) > HAND_LIMIT:
                seats |= bit(seat)
    return seats


@rule
def to_discard_pile(s: State, seat: int, cards: int) -> None:
    s.hand[seat] &= ~cards
    s.player_discard |= cards


@rule
def spend(s: State, cards: int) -> None:
    """The player whose turn it is pays for an action."""
    to_discard_pile(s, s.turn, cards)
    tell(s, CardsSpent(s.turn, cards))


@rule
def end_game(s: State, result: int) -> None:
    s.result = result
    tell(s, GameEnded(result))
