"""What two roles do as their turn begins, taking a new role, and answering an epidemic."""

from fourcures.core.bits import bit, has, lowest
from fourcures.core.compilable import check, only, routine, rule, tell
from fourcures.games.classic.rules.actions.cures import return_samples
from fourcures.games.classic.rules.actions.travel import move_pawn
from fourcures.games.classic.rules.actions.treatment import medic_clears, treat, treatable
from fourcures.games.classic.rules.board import CITIES, DISEASES, NO_DISEASE, NOWHERE, Role
from fourcures.games.classic.rules.decks import look_at_infections
from fourcures.games.classic.rules.effects import ActionsAdded, CardDiscarded, RoleChanged
from fourcures.games.classic.rules.modifiers import may_leave, rate
from fourcures.games.classic.rules.state import NOBODY, State, Step, acts_as, role_of, seat_of
from fourcures.games.classic.rules.why import Why


@rule
def add_generalists_action(s: State) -> bool:
    """A player who is the Generalist at any time in their actions has five in all."""
    if s.step != Step.ACTIONS or not acts_as(s, Role.GENERALIST) or has(s.used, Role.GENERALIST):
        return False
    s.used |= bit(Role.GENERALIST)
    s.actions_left += 1
    return True


@rule
def begin_turn(s: State) -> None:
    add_generalists_action(s)
    if acts_as(s, Role.TROUBLESHOOTER):
        look_at_infections(s, rate(s))


@rule
def free_roles(s: State, roles: int) -> int:
    taken = 0
    for seat in range(s.players):
        taken |= bit(role_of(s, seat))
    return only(s, roles, s.role_pool & ~taken, Why.ROLE_NOT_FREE)


@routine
def change_role(s: State, seat: int, role: int) -> None:
    """What lay on the old role's card is given up."""
    former = role_of(s, seat)
    s.seat_by_role[former], s.seat_by_role[role] = NOBODY, seat
    s.retired &= ~bit(role)
    tell(s, RoleChanged(seat, role, former))
    if s.stored and seat_of(s, Role.CONTINGENCY_PLANNER) == NOBODY:
        tell(s, CardDiscarded(seat, CITIES + lowest(s.stored)))
        s.event_discard |= s.stored
        s.stored = 0
    for disease in range(DISEASES):
        if s.samples[disease] and seat_of(s, Role.FIELD_OPERATIVE) == NOBODY:
            return_samples(s, seat, disease, s.samples[disease])
    if role == Role.MEDIC:
        medic_clears(s)
    elif add_generalists_action(s):
        tell(s, ActionsAdded(seat, 1))


@routine
def responses(s: State, pawn: int, diseases: int) -> int:
    """What a pawn could treat in the epidemic's city. It may go there for nothing only if nothing can be treated."""
    if not check(s, s.epidemic_city != NOWHERE, Why.NOT_AFTER_EPIDEMIC):
        return 0
    there = s.city[pawn] == s.epidemic_city
    if not there and not may_leave(s, pawn):
        return 0
    if treatable(s, s.epidemic_city, 1, ~bit(NO_DISEASE)):
        return treatable(s, s.epidemic_city, 1, only(s, diseases, ~bit(NO_DISEASE), Why.NAME_A_COLOUR))
    if diseases & bit(NO_DISEASE):
        return bit(NO_DISEASE) if check(s, not there, Why.ALREADY_THERE) else 0
    return treatable(s, s.epidemic_city, 1, diseases)


@routine
def respond(s: State, pawn: int, disease: int, verb: int) -> None:
    """Arriving can leave nothing to treat."""
    if s.city[pawn] != s.epidemic_city:
        move_pawn(s, pawn, s.epidemic_city, verb)
    if disease != NO_DISEASE and s.cubes[disease][s.epidemic_city]:
        treat(s, pawn, s.epidemic_city, disease)
