"""The whole state of a game, and the questions that many rules ask of it."""

from dataclasses import dataclass
from enum import IntEnum

from fourcures.core.bits import bit, has
from fourcures.core.chance import Generator
from fourcures.core.compilable import Narrated, byte, part, rule, tell, word
from fourcures.games.classic.rules.board import (
    ACTIONS_PER_TURN,
    ATLANTA,
    CITIES,
    COLOURS,
    CUBES_PER_COLOUR,
    DISEASES,
    HANDS,
    MOST_PLAYERS,
    NO_DISEASE,
    NOWHERE,
    ROLES,
)
from fourcures.games.classic.rules.cards import INFECTION_CARDS, PLAYER_CARDS
from fourcures.games.classic.rules.effects import CardsSpent, GameEnded

NOBODY = -1
MOST_DRAWN = 3  # player cards in one draw, when Time Runs Out


class Step(IntEnum):
    ACTIONS = 0
    INTENSIFY = 1
    EPIDEMIC = 2
    INFECT = 3
    DRAW = 4  # special cards have been drawn, and some wait to be resolved
    CDC = 5


class Choice(IntEnum):
    """What a player must decide before anything else can happen."""

    NONE = 0
    FORECAST = 1
    RESOURCE_PLANNING = 2
    INFECTION_RUMOR = 3
    REMOTE_TREATMENT = 4
    RAPID_VACCINE_DEPLOYMENT = 5
    MOBILE_HOSPITAL = 6
    DRAWN_CARDS = 7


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

    hand: list[int] = word(HANDS)  # city cards
    events: list[int] = word(HANDS)
    stored: int = word()  # the event on the Contingency Planner's role card
    player_discard: int = word()
    player_removed: int = word()
    event_discard: int = word()
    event_removed: int = word()
    infection_discard: int = word()
    infection_removed: int = word()
    pile_bottoms: int = word()  # the places in the player deck where a pile begins
    layer_bottoms: int = word()  # likewise the layers of the infection deck
    stations: int = word()
    cured: int = word()
    eradicated: int = word()
    used: int = word()  # the roles whose once-a-turn power is spent

    role_pool: int = word()  # the roles of the boxes in use
    event_pool: int = word()
    retired: int = word()  # the roles that the CDC has reassigned away
    lasting: int = word()  # the events that lie face up
    lasting_until: list[int] = word(MOST_PLAYERS)  # those that end when the seat's turn begins
    ordered: int = word()  # the pawns under Special Orders
    vaccinated: int = word()  # the cities that Rapid Vaccine Deployment has reached so far

    unresolved: int = word()  # the special cards that are drawn and waiting, apart from epidemics
    resolved: int = word()  # those that can no longer be drawn
    in_force: int = word()
    treated: int = word()  # the cities where the strain has been treated in this turn
    marked: int = word()  # the cities with a quarantine marker
    worn: int = word()  # those where it shows 1
    absorbing: int = word()  # those whose marker has met the effect in hand; empty between moves

    edition: int = byte()
    players: int = byte()
    boxes: int = byte()
    challenges: int = byte()
    diseases: int = byte(start=COLOURS)
    seat_by_role: list[int] = byte(ROLES, start=NOBODY)
    city: list[int] = byte(MOST_PLAYERS, start=ATLANTA)

    turn: int = byte()
    payer: int = byte()  # the hand that pays and draws: that of the seat whose turn it is, or the CDC's
    step: int = byte()
    actions_left: int = byte(start=ACTIONS_PER_TURN)
    infections_left: int = byte()
    infections_turned: int = byte()  # in this step
    epidemics_pending: int = byte()
    pending_epidemic: list[int] = byte(MOST_DRAWN)  # which they are, in the order drawn
    quiet_night: int = byte()
    choice: int = byte()
    chooser: int = byte(start=NOBODY)
    outbreaks: int = byte()
    rate_step: int = byte()
    result: int = byte()

    epidemic_city: int = byte(start=NOWHERE)  # until the infections begin
    responded: int = byte()
    just_cured: int = byte(start=NO_DISEASE)
    hospital: int = byte()
    removals_left: int = byte()
    known_cards: int = byte()  # on top of the player deck, and part of no pile

    strain: int = byte(start=NO_DISEASE)
    extra_infection: int = byte()  # whether Rate Effect has added its card to this step
    second_infections: int = byte()  # whether another infection step follows this one
    patient_zero: int = byte(start=NOWHERE)
    patient_due: int = byte()

    stock: list[int] = byte(DISEASES, start=CUBES_PER_COLOUR)  # all the cubes of a disease, wherever they are
    supply: list[int] = byte(DISEASES, start=CUBES_PER_COLOUR)
    samples: list[int] = byte(DISEASES)
    cubes: list[list[int]] = byte(DISEASES, CITIES)

    player_cards: int = byte()
    infection_cards: int = byte()
    player_deck: list[int] = byte(PLAYER_CARDS)
    infection_deck: list[int] = byte(INFECTION_CARDS)


@rule
def is_solo(s: State) -> bool:
    return s.players == 1


@rule
def is_expanded(s: State) -> bool:
    """Whether the game has any card or rule that the base box lacks."""
    return s.boxes != 0 or s.challenges != 0 or is_solo(s)


@rule
def seat_of(s: State, role: int) -> int:
    """Who plays the role, or NOBODY."""
    return s.seat_by_role[role + 0]  # Numba cannot index by an enum member, but it can add one


@rule
def is_role(s: State, seat: int, role: int) -> bool:
    return seat_of(s, role) == seat


@rule
def role_of(s: State, seat: int) -> int:
    role = 0
    while s.seat_by_role[role] != seat:
        role += 1
    return role


@rule
def acts_as(s: State, role: int) -> bool:
    """Whether the next action is that role's. The CDC has no role."""
    return seat_of(s, role) == s.payer


@rule
def is_eradicated(s: State, disease: int) -> bool:
    return has(s.eradicated, disease)


@rule
def cubes_on_board(s: State, disease: int) -> int:
    return s.stock[disease] - s.supply[disease] - s.samples[disease]


@rule
def cities_with(s: State, disease: int, fewest: int) -> int:
    """Those with at least so many cubes of the disease."""
    cities = 0
    for city in range(CITIES):
        cities |= bit(city) if s.cubes[disease][city] >= fewest else 0
    return cities


@rule
def diseases_in(s: State, city: int) -> int:
    present = 0
    for disease in range(DISEASES):
        present |= bit(disease) if s.cubes[disease][city] > 0 else 0
    return present


@rule
def spend(s: State, cities: int) -> None:
    """Pays for an action."""
    s.hand[s.payer] &= ~cities
    s.player_discard |= cities
    tell(s, CardsSpent(s.payer, cities))


@rule
def ask(s: State, seat: int, choice: int) -> None:
    s.chooser = seat
    s.choice = choice


@rule
def end_choice(s: State) -> None:
    ask(s, NOBODY, Choice.NONE)


@rule
def end_game(s: State, result: int) -> None:
    s.result = result
    tell(s, GameEnded(result))
