"""The numbers and limits of the rules that a card in play can change. With none, each is the rulebook's."""

from fourcures.core.bits import has
from fourcures.core.compilable import rule
from fourcures.games.classic.rules.board import CARDS_PER_CURE, CARDS_PER_DRAW, HAND_LIMIT, Role, infection_rate
from fourcures.games.classic.rules.boxes.lasting import advance_team_acts
from fourcures.games.classic.rules.cards import Event, Special
from fourcures.games.classic.rules.challenges import emergencies_in_force as emergencies
from fourcures.games.classic.rules.challenges import virulent_strain as strain
from fourcures.games.classic.rules.state import State, is_role

LOWEST_HAND_LIMIT = HAND_LIMIT - 1


@rule
def rate(s: State) -> int:
    return 1 if has(s.lasting, Event.COMMERCIAL_TRAVEL_BAN) else infection_rate(s.rate_step)


@rule
def cards_per_draw(s: State) -> int:
    return CARDS_PER_DRAW + has(s.in_force, Special.TIME_RUNS_OUT)


@rule
def hand_limit(s: State, hand: int) -> int:
    return HAND_LIMIT + is_role(s, hand, Role.ARCHIVIST) - has(s.in_force, Special.LIMITED_OPTIONS)


@rule
def cards_for_a_cure(s: State, hand: int, disease: int) -> int:
    fewer = is_role(s, hand, Role.SCIENTIST) + 0 + has(s.lasting, Event.SEQUENCING_BREAKTHROUGH)
    return CARDS_PER_CURE - fewer + strain.has_trait(s, disease, Special.COMPLEX_MOLECULAR_STRUCTURE)


@rule
def actions_to_treat(s: State, disease: int) -> int:
    return 1 + (strain.has_trait(s, disease, Special.RESISTANT_TO_TREATMENT) and not has(s.cured, disease))


@rule
def cubes_per_treat(s: State) -> int:
    return 1 + has(s.lasting, Event.IMPROVED_SANITATION)


@rule
def cubes_per_infection(s: State, city: int, disease: int) -> int:
    return 1 + (strain.has_trait(s, disease, Special.CHRONIC_EFFECT) and s.cubes[disease][city] == 0)


@rule
def cubes_per_neighbour(s: State, disease: int, starts_the_chain: bool) -> int:
    contagious = starts_the_chain and strain.has_trait(s, disease, Special.HIGHLY_CONTAGIOUS)
    return 1 + (contagious or has(s.in_force, Special.CONTAINMENT_FAILURE))


@rule
def spaces_per_outbreak(s: State, disease: int) -> int:
    return 1 + strain.has_trait(s, disease, Special.SLIPPERY_SLOPE) + has(s.in_force, Special.WIDESPREAD_PANIC)


@rule
def outbreaks_chain(s: State) -> bool:
    return not has(s.lasting, Event.INFECTION_ZONE_BAN)


@rule
def outbreak_is_cancelled(s: State, city: int, disease: int) -> bool:
    return advance_team_acts(s, city, disease)


@rule
def after_an_outbreak(s: State) -> None:
    emergencies.end_cards(s, emergencies.DELAYED)


@rule
def may_leave(s: State, pawn: int) -> bool:
    return strain.lets_go(s, s.city[pawn])


@rule
def planes_fly(s: State) -> bool:
    return emergencies.planes_fly(s)
