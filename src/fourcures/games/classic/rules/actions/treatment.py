"""Treating a disease, and the roles that take cubes from a city by arriving there."""

from fourcures.core.bits import bit, has
from fourcures.core.compilable import check, only, routine, rule, tell
from fourcures.games.classic.rules.board import DISEASES, NOWHERE, Role, neighbours
from fourcures.games.classic.rules.challenges import virulent_strain
from fourcures.games.classic.rules.cubes import remove_cube, return_cubes
from fourcures.games.classic.rules.effects import CubesCleared, CubesTreated, Remover
from fourcures.games.classic.rules.modifiers import actions_to_treat, cubes_per_treat
from fourcures.games.classic.rules.state import NOBODY, State, acts_as, diseases_in, is_role, seat_of
from fourcures.games.classic.rules.why import Why


@rule
def reach(s: State) -> int:
    """Where else the player can treat: the Field Director next door, and the Pharmacist wherever he has the card."""
    if acts_as(s, Role.FIELD_DIRECTOR):
        return neighbours(s.city[s.turn])
    return s.hand[s.turn] & ~bit(s.city[s.turn]) if acts_as(s, Role.PHARMACIST) else 0


@rule
def treatable(s: State, city: int, actions: int, diseases: int) -> int:
    diseases = only(s, diseases, diseases_in(s, city), Why.NO_SUCH_CUBE)
    return diseases if actions_to_treat(s, s.strain) <= actions else only(s, diseases, ~bit(s.strain), Why.RESISTANT)


@rule
def treatments(s: State, afar: int, diseases: int) -> int:
    if afar == NOWHERE:
        return treatable(s, s.city[s.turn], s.actions_left, diseases)
    return treatable(s, afar, s.actions_left, diseases) if check(s, has(reach(s), afar), Why.OUT_OF_REACH) else 0


@rule
def treat(s: State, seat: int, city: int, disease: int) -> None:
    """One cube goes; or all of that colour, with a cure or for the Medic."""
    there = s.cubes[disease][city] + 0
    number = there if has(s.cured, disease) or is_role(s, seat, Role.MEDIC) else min(there, cubes_per_treat(s))
    tell(s, CubesTreated(seat, city, disease, number, there - number))
    return_cubes(s, city, disease, number)
    virulent_strain.note_treatment(s, seat, city, disease)


@rule
def medic_clears(s: State) -> None:
    """Cured colours leave the Medic's city at once, and for no action."""
    medic = seat_of(s, Role.MEDIC)
    if s.cured == 0 or medic == NOBODY:
        return
    city = s.city[medic]
    for disease in range(DISEASES):
        there = s.cubes[disease][city]
        if has(s.cured, disease) and there > 0:
            tell(s, CubesCleared(medic, city, disease, there, 0))
            return_cubes(s, city, disease, there)


@routine
def contain(s: State, city: int) -> None:
    """The Containment Specialist arrives."""
    for disease in range(DISEASES):
        if s.cubes[disease][city] > 1:
            remove_cube(s, city, disease, Remover.CONTAINMENT_SPECIALIST)
