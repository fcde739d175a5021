"""The three events that remove cubes, one at a time, as a player chooses them."""

from fourcures.core.bits import bit, count, lowest, without_lowest
from fourcures.core.compilable import check, only, routine, rule
from fourcures.games.classic.rules.board import ALL_CITIES, DISEASES, neighbours
from fourcures.games.classic.rules.challenges import virulent_strain
from fourcures.games.classic.rules.cubes import remove_cube
from fourcures.games.classic.rules.effects import Remover
from fourcures.games.classic.rules.state import Choice, State, ask, cities_with, diseases_in, end_choice
from fourcures.games.classic.rules.why import Why

REMOTE_CUBES = 2
VACCINE_CUBES = 5


@rule
def infected(s: State, disease: int, cities: int) -> int:
    return only(s, cities, cities_with(s, disease, 1), Why.NO_CUBE_THERE)


@rule
def next_to(cities: int) -> int:
    nearby = 0
    while cities:
        nearby |= neighbours(lowest(cities))
        cities = without_lowest(cities)
    return nearby


@rule
def may_stop(s: State) -> bool:
    """If the vaccine goes to several cities, each must be next to another of them."""
    alone = s.vaccinated & ~next_to(s.vaccinated)
    return check(s, count(s.vaccinated) == 1 or alone == 0, Why.NOT_BESIDE_THE_OTHERS)


@rule
def vaccine_sites(s: State) -> int:
    """A city apart from the others can come only if a neighbour of it can follow, and then one must."""
    alone = s.vaccinated & ~next_to(s.vaccinated)
    if count(s.vaccinated) == 1:
        return s.vaccinated | next_to(s.vaccinated)
    if alone:
        return next_to(alone)
    apart = next_to(cities_with(s, s.just_cured, 1)) if s.removals_left > 1 else 0
    return s.vaccinated | next_to(s.vaccinated) | apart


@routine
def removals(s: State, disease: int, cities: int) -> int:
    cities = infected(s, disease, cities)
    if s.choice == Choice.MOBILE_HOSPITAL:
        return only(s, cities, bit(s.city[s.turn]), Why.NOT_AMONG_THOSE)
    if s.choice == Choice.RAPID_VACCINE_DEPLOYMENT:
        cities = only(s, cities, ALL_CITIES if disease == s.just_cured else 0, Why.NOT_AMONG_THOSE)
        return only(s, cities, vaccine_sites(s), Why.NOT_BESIDE_THE_OTHERS)
    return cities


@rule
def any_removal(s: State) -> bool:
    cities = 0
    for disease in range(DISEASES):
        cities |= removals(s, disease, ALL_CITIES)
    return cities != 0


@rule
def begin(s: State, seat: int, choice: int, cubes: int) -> None:
    ask(s, seat, choice)
    s.removals_left = cubes


@rule
def stop(s: State) -> None:
    s.removals_left = s.vaccinated = 0
    end_choice(s)


@routine
def remove(s: State, city: int, disease: int) -> None:
    if s.choice == Choice.MOBILE_HOSPITAL:
        remove_cube(s, city, disease, Remover.MOBILE_HOSPITAL)
        virulent_strain.note_treatment(s, s.turn, city, disease)
    elif s.choice == Choice.RAPID_VACCINE_DEPLOYMENT:
        remove_cube(s, city, disease, Remover.RAPID_VACCINE_DEPLOYMENT)
        s.vaccinated |= bit(city)
    else:
        remove_cube(s, city, disease, Remover.REMOTE_TREATMENT)
    s.removals_left -= 1
    if s.removals_left == 0 or not any_removal(s):
        stop(s)


@routine
def hospital_arrives(s: State) -> None:
    """The player is asked only if the city has several colours."""
    present = diseases_in(s, s.city[s.turn])
    if present:
        begin(s, s.turn, Choice.MOBILE_HOSPITAL, 1)
        if count(present) == 1:
            remove(s, s.city[s.turn], lowest(present))
