"""Mutation, and its harder form Worldwide Panic: a purple disease without cities of its own. `cures` has its cure."""

from fourcures.core.bits import has
from fourcures.core.chance import shuffle
from fourcures.core.compilable import routine, rule, tell
from fourcures.games.classic.rules.board import CITIES, CUBES_PER_CITY, CUBES_PER_COLOUR, DISEASES, NOWHERE, PURPLE
from fourcures.games.classic.rules.cards import CARDS, MUTATION_CARDS, MUTATION_EVENTS, Challenge, Special
from fourcures.games.classic.rules.cubes import place_cubes
from fourcures.games.classic.rules.decks import add_player_cards, show_bottom_infection
from fourcures.games.classic.rules.effects import Cause, MutationTurned
from fourcures.games.classic.rules.infection import infect, infect_each
from fourcures.games.classic.rules.state import Result, State, cities_with, is_eradicated

PURPLE_CUBES = 12
SPREADS_TO = 3  # cities
EVERY_THIRD = 3


@rule
def is_panic(s: State) -> bool:
    return has(s.challenges, Challenge.WORLDWIDE_PANIC)


@rule
def cubes_per_mutation(s: State) -> int:
    return 1 + is_panic(s)


def add_disease(s: State) -> None:
    if is_panic(s) or has(s.challenges, Challenge.MUTATION):
        s.diseases = DISEASES
        s.stock[PURPLE] = s.supply[PURPLE] = CUBES_PER_COLOUR if is_panic(s) else PURPLE_CUBES


@rule
def infect_first_city(s: State, city: int, number: int) -> None:
    """In Worldwide Panic the first, fourth and seventh get one, two and three purple cubes."""
    if is_panic(s) and number % EVERY_THIRD == 0:
        place_cubes(s, city, PURPLE, 1 + number // EVERY_THIRD, Cause.SET_UP, city)


@rule
def add_cards(s: State) -> None:
    if s.diseases == DISEASES:
        s.infection_discard |= MUTATION_CARDS
        add_player_cards(s, CARDS, MUTATION_EVENTS)
        shuffle(s.generator, s.player_deck, 0, s.player_cards)


@routine
def infect_bottom_city(s: State, cubes: int) -> None:
    """No card is turned for an eradicated disease."""
    if s.result == Result.RUNNING and not is_eradicated(s, PURPLE):
        city = show_bottom_infection(s)
        if city != NOWHERE:
            infect(s, city, PURPLE, cubes, Cause.MUTATION)


@rule
def after_infection_card(s: State, card: int) -> None:
    if card >= CITIES:
        tell(s, MutationTurned())
        infect_bottom_city(s, cubes_per_mutation(s))
    elif s.cubes[PURPLE][card] > 0:
        infect(s, card, PURPLE, 1, Cause.INFECTION)


@rule
def resolve_event(s: State, card: int) -> None:
    if card == Special.THE_MUTATION_THREATENS:
        infect_bottom_city(s, CUBES_PER_CITY)
    elif card == Special.THE_MUTATION_SPREADS:
        for _ in range(SPREADS_TO):
            infect_bottom_city(s, 1)
    else:
        infect_each(s, cities_with(s, PURPLE, 2) & ~cities_with(s, PURPLE, CUBES_PER_CITY), PURPLE, Cause.MUTATION)
