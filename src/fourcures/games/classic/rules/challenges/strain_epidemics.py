"""Virulent Strain: its epidemics, which name the strain and then make it worse."""

from fourcures.core.bits import bit, count, has
from fourcures.core.chance import TIE_STREAM, pick_member, start
from fourcures.core.compilable import reveal, rule, tell
from fourcures.games.classic.rules.board import COLOURS, NO_DISEASE, cities_of
from fourcures.games.classic.rules.cards import CARDS, EPIDEMIC, STRAIN_EPIDEMICS, Challenge, Special
from fourcures.games.classic.rules.challenges.virulent_strain import after_a_cure, end_card
from fourcures.games.classic.rules.cubes import check_eradication
from fourcures.games.classic.rules.decks import Draw
from fourcures.games.classic.rules.effects import (
    Cause,
    CubesLost,
    EradicationUndone,
    SpecialBegan,
    StrainNamed,
)
from fourcures.games.classic.rules.infection import infect_each
from fourcures.games.classic.rules.state import Result, State, cities_with, cubes_on_board, is_eradicated

CUBES_LOST = 4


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
        infect_each(s, cities_with(s, s.strain, 1) & ~cities_with(s, s.strain, 2), s.strain, Cause.STRAIN)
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
        infect_each(s, cities, s.strain, Cause.STRAIN)
    if s.result == Result.RUNNING:
        check_eradication(s, s.strain)
        end_card(s, Special.HIDDEN_POCKET)
