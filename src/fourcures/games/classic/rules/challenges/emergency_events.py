"""Emergency Events: one in each pile of the player deck, which takes effect when it is drawn."""

from fourcures.core.bits import bit, has, lowest, under
from fourcures.core.chance import pick, pick_member
from fourcures.core.compilable import routine, rule
from fourcures.games.classic.rules.board import COLOURS, CUBES_PER_CITY, NOWHERE, cities_of, colour_of
from fourcures.games.classic.rules.cards import CARDS, EMERGENCY_EVENTS, Challenge, Special
from fourcures.games.classic.rules.challenges.emergencies_in_force import CONTINUING, DELAYED, end_cards
from fourcures.games.classic.rules.decks import draw_cards, show_bottom_infection
from fourcures.games.classic.rules.effects import Cause
from fourcures.games.classic.rules.infection import increase_rate, infect, infect_each
from fourcures.games.classic.rules.state import Result, State, cities_with


@rule
def add_to_piles(s: State) -> None:
    cards, bottom = EMERGENCY_EVENTS, 0
    while has(s.challenges, Challenge.EMERGENCY_EVENTS) and bottom < s.player_cards:
        higher = s.pile_bottoms & ~under(bottom + 1)
        top = lowest(higher) if higher else s.player_cards + 0
        hiding_place = bottom + pick(s.generator, top - bottom + 1)
        for place in range(s.player_cards, hiding_place, -1):
            s.player_deck[place] = s.player_deck[place - 1]
        card = pick_member(s.generator, cards)
        cards &= ~bit(card)
        s.player_deck[hiding_place] = CARDS + card
        s.player_cards += 1
        s.pile_bottoms += higher  # which moves each of those up by one place
        bottom = top + 1


@routine
def resolve(s: State, card: int) -> None:
    ending = s.in_force & CONTINUING
    s.in_force |= bit(card) & (CONTINUING | DELAYED)
    if card == Special.DISEASE_HOT_SPOT:
        city = show_bottom_infection(s)
        if city != NOWHERE:
            infect(s, city, colour_of(city), CUBES_PER_CITY, Cause.EMERGENCY)
    elif card == Special.DISEASE_ZONES_EXPAND:
        for disease in range(COLOURS):
            infect_each(s, cities_with(s, disease, 1) & ~cities_of(disease), disease, Cause.EMERGENCY)
    elif card == Special.LOGISTICS_FAILURE:
        s.second_infections = True
    elif card == Special.PATIENT_ZERO:
        s.patient_zero = show_bottom_infection(s)
        s.infection_discard &= ~bit(s.patient_zero) | bit(NOWHERE)
    elif card == Special.SANITATION_BREAKDOWN:
        increase_rate(s)
    elif card == Special.TIME_RUNS_OUT:
        draw_cards(s, 1)
    if s.result == Result.RUNNING:
        end_cards(s, ending)


@rule
def infect_patient_zero(s: State) -> None:
    if s.patient_due:
        s.patient_due = False
        infect(s, s.patient_zero, colour_of(s.patient_zero), 1, Cause.PATIENT_ZERO)
