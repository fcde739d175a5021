"""Virulent Strain: each epidemic makes one disease worse. `modifiers` has the traits that only change a number."""

from fourcures.core.bits import bit, count, has, lowest, set_of, without_lowest
from fourcures.core.chance import TIE_STREAM, pick_member, start
from fourcures.core.compilable import check, reveal, rule, tell
from fourcures.games.classic.rules.board import COLOURS, NO_DISEASE, PURPLE, cities_of
from fourcures.games.classic.rules.cards import CARDS, EPIDEMIC, MUTATION_CARDS, STRAIN_EPIDEMICS, Challenge, Special
from fourcures.games.classic.rules.cubes import check_eradication, overflows
from fourcures.games.classic.rules.decks import Draw
from fourcures.games.classic.rules.effects import (
    Cause,
    CubesLost,
    EradicationUndone,
    InfectionAdded,
    SpecialBegan,
    SpecialEnded,
    StrainNamed,
)
from fourcures.games.classic.rules.state import Result, State, cities_with, cubes_on_board, is_eradicated
from fourcures.games.classic.rules.why import Why

CONTINUING = STRAIN_EPIDEMICS & ~set_of(
    map(int, (Special.HIDDEN_POCKET, Special.UNACCEPTABLE_LOSS, Special.UNCOUNTED_POPULATIONS))
)
CUBES_LOST = 4


@rule
def has_trait(s: State, disease: int, card: int) -> bool:
    return has(s.in_force, card) and disease == s.strain


@rule
def replace_epidemics(s: State) -> None:
    cards = STRAIN_EPIDEMICS
    for place in range(s.player_cards if has(s.challenges, Challenge.VIRULENT_STRAIN) else 0):
        if s.player_deck[place] == EPIDEMIC:
            card = pick_member(s.generator, cards)
            cards &= ~bit(card)
            s.player_deck[place] = CARDS + card


@rule
def most_widespread(s: State) -> int:
    """The diseases with the most cubes on the board. Purple counts only in Worldwide Panic."""
    most = diseases = 0
    for disease in range(COLOURS + has(s.challenges, Challenge.WORLDWIDE_PANIC)):
        if cubes_on_board(s, disease) > most:
            most, diseases = cubes_on_board(s, disease), 0
        diseases |= bit(disease) if cubes_on_board(s, disease) == most else 0
    return diseases


@rule
def name_strain(s: State) -> None:
    tied = most_widespread(s)
    if count(tied) > 1:
        reveal(s, Draw.STRAIN, tied)
    if s.strain == NO_DISEASE:
        start(s.generator, s.seed, TIE_STREAM, 0)
        s.strain = pick_member(s.generator, tied)
    tell(s, StrainNamed(s.strain))


@rule
def add_a_cube_to_each(s: State, cities: int) -> None:
    """None of them is full."""
    while cities and s.result == Result.RUNNING:
        overflows(s, lowest(cities), s.strain, 1, Cause.STRAIN, lowest(cities))
        cities = without_lowest(cities)


@rule
def after_infecting(s: State, card: int) -> None:
    """Between an epidemic's Infect and its Intensify. Hidden Pocket waits, so that Resilient Population can come first."""
    s.resolved |= bit(card) & STRAIN_EPIDEMICS
    if s.result != Result.RUNNING or not has(s.challenges, Challenge.VIRULENT_STRAIN):
        return
    if s.strain == NO_DISEASE:
        name_strain(s)
    if card == Special.EPIDEMIC:
        return
    tell(s, SpecialBegan(card))
    if card == Special.UNACCEPTABLE_LOSS:
        lost = min(CUBES_LOST, s.supply[s.strain])
        s.supply[s.strain] -= lost
        s.stock[s.strain] -= lost
        tell(s, CubesLost(s.strain, lost))
    elif card == Special.UNCOUNTED_POPULATIONS:
        add_a_cube_to_each(s, cities_with(s, s.strain, 1) & ~cities_with(s, s.strain, 2))
    else:
        s.in_force |= bit(card)
        if has(s.cured, s.strain):
            after_a_cure(s, s.strain)


@rule
def open_hidden_pocket(s: State) -> None:
    if not has(s.in_force, Special.HIDDEN_POCKET):
        return
    cities = s.infection_discard & cities_of(s.strain)
    if cities and is_eradicated(s, s.strain):
        s.eradicated &= ~bit(s.strain)
        tell(s, EradicationUndone(s.strain))
        add_a_cube_to_each(s, cities)
        check_eradication(s, s.strain)
    end_card(s, Special.HIDDEN_POCKET)


@rule
def end_card(s: State, card: int) -> None:
    s.in_force &= ~bit(card)
    tell(s, SpecialEnded(card))


@rule
def after_a_cure(s: State, disease: int) -> None:
    if has_trait(s, disease, Special.RESISTANT_TO_TREATMENT):
        end_card(s, Special.RESISTANT_TO_TREATMENT)


@rule
def rate_effect_cards(s: State) -> int:
    """The infection cards that would now add one more to their step."""
    if not has(s.in_force, Special.RATE_EFFECT) or s.extra_infection or is_eradicated(s, s.strain):
        return 0
    return MUTATION_CARDS if s.strain == PURPLE else cities_of(s.strain)


@rule
def after_infection_card(s: State, card: int) -> None:
    if has(rate_effect_cards(s), card):
        s.extra_infection = True
        s.infections_left += 1
        tell(s, InfectionAdded())


@rule
def note_treatment(s: State, seat: int, city: int, disease: int) -> None:
    if disease == s.strain and seat == s.turn:
        s.treated |= bit(city)


@rule
def lets_go(s: State, city: int) -> bool:
    """Government Interference holds pawns in a city with the strain, unless it was treated in this turn or has a marker."""
    pins = has(s.in_force, Special.GOVERNMENT_INTERFERENCE) and s.cubes[s.strain][city] > 0
    return check(s, not pins or has(s.treated | s.marked, city), Why.PINNED)
