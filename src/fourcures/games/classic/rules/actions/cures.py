"""Discovering a cure, in each of the ways that a role may pay for one, and winning."""

from fourcures.core.bits import bit, count, has
from fourcures.core.compilable import check, routine, rule, tell
from fourcures.games.classic.rules.actions.treatment import medic_clears
from fourcures.games.classic.rules.board import (
    ALL_CITIES,
    ALL_COLOURS,
    CDC,
    COLOURS,
    NO_DISEASE,
    PURPLE,
    Role,
    cities_of,
)
from fourcures.games.classic.rules.boxes.lasting import end_events
from fourcures.games.classic.rules.cards import Challenge, Event, Special
from fourcures.games.classic.rules.challenges import virulent_strain as strain
from fourcures.games.classic.rules.cubes import check_eradication
from fourcures.games.classic.rules.effects import CureDiscovered, SamplesReturned
from fourcures.games.classic.rules.modifiers import cards_for_a_cure
from fourcures.games.classic.rules.state import State, acts_as, cities_with, cubes_on_board, is_role, spend
from fourcures.games.classic.rules.why import Why

SAMPLES_PER_CURE = 3
CARDS_FOR_SAMPLES = 2
SPLICED_CARDS = 2  # of the disease's own colour


@rule
def fewest_cards(s: State, hand: int, disease: int) -> int:
    """The Field Operative's three samples stand in for two cards."""
    sampled = is_role(s, hand, Role.FIELD_OPERATIVE) and s.samples[disease] >= SAMPLES_PER_CURE
    return cards_for_a_cure(s, hand, disease) - (CARDS_FOR_SAMPLES if sampled else 0)


@rule
def could_pay(s: State) -> bool:
    """A quick test that rules most hands out, whatever the disease."""
    fewest = cards_for_a_cure(s, s.payer, NO_DISEASE) - CARDS_FOR_SAMPLES * acts_as(s, Role.FIELD_OPERATIVE)
    return count(s.hand[s.payer]) >= fewest


@rule
def usable_cards(s: State, disease: int) -> int:
    """Those that could be part of a payment."""
    mixes = disease == PURPLE or acts_as(s, Role.VIROLOGIST) or acts_as(s, Role.GENE_SPLICER)
    return ALL_CITIES if mixes else cities_of(disease)


@rule
def purple_cities_needed(s: State) -> int:
    complex_strain = strain.has_trait(s, PURPLE, Special.COMPLEX_MOLECULAR_STRUCTURE)
    return 1 + has(s.challenges, Challenge.WORLDWIDE_PANIC) + complex_strain


@rule
def pays_with_pairs(s: State, disease: int, cards: int) -> bool:
    """For the Virologist, two cards of one other colour count as one."""
    worth, odd = count(cards & cities_of(disease)), 0
    for colour in range(COLOURS):
        if colour != disease:
            worth += count(cards & cities_of(colour)) // 2
            odd += count(cards & cities_of(colour)) % 2
    return odd == 0 and worth == cards_for_a_cure(s, s.payer, disease)


@rule
def pays_by_splicing(s: State, disease: int, cards: int) -> bool:
    """The Gene Splicer's two cards of the disease's colour, and one of each other, in a city of that colour."""
    own = SPLICED_CARDS + strain.has_trait(s, disease, Special.COMPLEX_MOLECULAR_STRUCTURE)
    for colour in range(COLOURS):
        if count(cards & cities_of(colour)) > (own if colour == disease else 1):
            return False
    return count(cards) == cards_for_a_cure(s, s.payer, disease) and has(cities_of(disease), s.city[s.turn])


@rule
def pays_for_a_cure(s: State, disease: int, cards: int) -> bool:
    enough = count(cards) == cards_for_a_cure(s, s.payer, disease) or count(cards) == fewest_cards(s, s.payer, disease)
    if disease == PURPLE:
        return check(s, enough, Why.CURE_PURPLE_COUNT) and check(
            s, count(cards & cities_with(s, PURPLE, 1)) >= purple_cities_needed(s), Why.CURE_PURPLE_CITIES
        )
    mixed = cards & ~cities_of(disease) != 0
    if mixed and acts_as(s, Role.VIROLOGIST):
        return check(s, pays_with_pairs(s, disease, cards), Why.CURE_PAIRS)
    if mixed and acts_as(s, Role.GENE_SPLICER):
        return check(s, pays_by_splicing(s, disease, cards), Why.CURE_SPLICED)
    return check(s, enough, Why.CURE_CARD_COUNT) and check(s, not mixed, Why.CURE_ONE_COLOUR)


@rule
def has_a_laboratory(s: State) -> bool:
    return check(s, has(s.stations, s.city[s.turn]) or s.payer == CDC, Why.NO_STATION_HERE)


@rule
def may_cure(s: State, disease: int, cards: int) -> bool:
    return (
        pays_for_a_cure(s, disease, cards)
        and check(s, cards & ~s.hand[s.payer] == 0, Why.CARD_NOT_HELD)
        and check(s, not has(s.cured, disease), Why.ALREADY_CURED)
        and has_a_laboratory(s)
    )


@rule
def return_samples(s: State, seat: int, disease: int, number: int) -> None:
    s.samples[disease] -= number
    s.supply[disease] += number
    tell(s, SamplesReturned(seat, disease, number))


@routine
def cure(s: State, disease: int, cards: int) -> None:
    s.cured |= bit(disease)
    s.just_cured = disease
    tell(s, CureDiscovered(s.payer, disease))
    spend(s, cards)
    if count(cards) < cards_for_a_cure(s, s.payer, disease):
        return_samples(s, s.payer, disease, SAMPLES_PER_CURE)
    end_events(s, bit(Event.SEQUENCING_BREAKTHROUGH))
    strain.after_a_cure(s, disease)
    check_eradication(s, disease)
    medic_clears(s)


@rule
def is_won(s: State) -> bool:
    """With four cures; and where there is a fifth disease, with its cure or with none of its cubes on the board."""
    return s.cured & ALL_COLOURS == ALL_COLOURS and (has(s.cured, PURPLE) or cubes_on_board(s, PURPLE) == 0)
