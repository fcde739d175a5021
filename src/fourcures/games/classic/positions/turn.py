"""Reading how far a position's turn has come."""

from fourcures.core.bits import bit, count, has, set_of
from fourcures.games.classic.ids import CHOICES, ROLES, STEPS, cards_of, diseases_of
from fourcures.games.classic.positions.form import (
    MOST_ACTIONS,
    Claims,
    PendingChoice,
    Position,
    number_in,
    require,
    seat_in,
)
from fourcures.games.classic.rules import hooks
from fourcures.games.classic.rules.board import ACTIONS_PER_TURN, CDC, NO_DISEASE, NOWHERE, Edition, Role
from fourcures.games.classic.rules.boxes.removals import any_removal, may_stop
from fourcures.games.classic.rules.cards import Special
from fourcures.games.classic.rules.decks import look_at_infections
from fourcures.games.classic.rules.modifiers import rate
from fourcures.games.classic.rules.orders import shown_count
from fourcures.games.classic.rules.state import Choice, Result, State, Step, acts_as, ask, is_expanded, is_solo

IN_A_DRAW = (Step.INTENSIFY, Step.EPIDEMIC, Step.DRAW)
REMOVING = (Choice.REMOTE_TREATMENT, Choice.RAPID_VACCINE_DEPLOYMENT, Choice.MOBILE_HOSPITAL)


def set_turn(s: State, position: Position) -> None:
    s.turn = s.payer = seat_in(s, position.turn, "turn")
    s.step = number_in(STEPS, position.step, "step")
    require(s.step != Step.CDC or is_solo(s), "step", "classic-only-in-solo")
    if s.step == Step.CDC or (position.cdc and position.cdc.acting):
        s.payer = CDC
        _fits_step(s, s.step not in (Step.ACTIONS, Step.INFECT), "cdc.acting")
    _set_actions(s, position)
    _set_infections(s, position)
    require(s.epidemics_pending or s.step != Step.EPIDEMIC, "epidemics_pending", "classic-epidemic-not-pending")
    _fits_step(s, not s.epidemics_pending or s.step in IN_A_DRAW, "epidemics_pending")
    _fits_step(s, not s.unresolved or s.step == Step.DRAW, "unresolved")
    _fits_step(s, not has(s.in_force, Special.HIDDEN_POCKET) or s.step == Step.INTENSIFY, "in_force")
    _set_powers(s, position)
    if position.forecasting is not None:
        ask(s, seat_in(s, position.forecasting, "forecasting"), Choice.FORECAST)
        _fits_step(s, s.step != Step.INTENSIFY, "forecasting")
        require(s.infection_cards, "forecasting", "classic-why-nothing-to-forecast")
    if position.choice:
        _set_choice(s, position.choice)
    elif s.choice == Choice.NONE and s.result == Result.RUNNING and count(hooks.first_to_resolve(s)) > 1:
        ask(s, s.turn, Choice.DRAWN_CARDS)


def _fits_step(s: State, holds: object, place: str) -> None:
    require(holds, place, "classic-wrong-for-step", step=STEPS.ids[s.step])


def _set_actions(s: State, position: Position) -> None:
    is_generalist = acts_as(s, Role.GENERALIST)
    s.used = bit(Role.GENERALIST) if is_generalist and s.step == Step.ACTIONS else 0
    usual = ACTIONS_PER_TURN + is_generalist if s.step == Step.ACTIONS else int(s.step == Step.CDC)
    s.actions_left = usual if position.actions_left is None else position.actions_left
    most = MOST_ACTIONS if s.boxes else ACTIONS_PER_TURN
    require(s.actions_left <= most, "actions_left", "value-too-large", limit=str(most))
    _fits_step(s, s.step == Step.ACTIONS or s.payer == CDC or not s.actions_left, "actions_left")


def _set_infections(s: State, position: Position) -> None:
    s.quiet_night, s.extra_infection = position.quiet_night, position.extra_infection
    s.second_infections = position.second_infections
    cards = rate(s) + s.extra_infection if s.step == Step.INFECT else 0
    turned = position.infections_turned
    s.infections_left = max(0, cards - (turned or 0)) if position.infections_left is None else position.infections_left
    _fits_step(s, s.step == Step.INFECT or not s.infections_left, "infections_left")
    _fits_step(s, s.step == Step.INFECT or not (turned or s.extra_infection), "infections_turned")
    require(s.infections_left <= cards, "infections_left", "value-too-large", limit=str(cards))
    s.infections_turned = cards - s.infections_left if turned is None else turned
    could_be_due = s.patient_zero != NOWHERE and s.step == Step.INFECT
    s.patient_due = could_be_due and not s.infections_turned if position.patient_due is None else position.patient_due
    _fits_step(s, could_be_due or not s.patient_due, "patient_due")


def _set_powers(s: State, position: Position) -> None:
    """With New Assignment, a player can have used the power of a role that they no longer have."""
    cities = cards_of(s.edition).cities
    flies = is_expanded(s) or (acts_as(s, Role.OPERATIONS_EXPERT) and s.edition != Edition.OF_2008)
    require(flies or not position.deployed, "deployed", "classic-nobody-deployed")
    s.used |= Claims(ROLES).all(position.powers_used, "powers_used")
    s.used |= bit(Role.OPERATIONS_EXPERT) if position.deployed else 0
    s.ordered = set_of(seat_in(s, seat, "special_orders") for seat in position.special_orders)
    s.treated = Claims(cities).all(position.treated, "treated")
    s.hospital, s.responded = position.mobile_hospital, position.responded
    if position.epidemic_city is not None:
        s.epidemic_city = number_in(cities, position.epidemic_city, "epidemic_city")
    if position.just_cured is not None:
        s.just_cured = number_in(diseases_of(s), position.just_cured, "just_cured")
    for field in ("powers_used", "special_orders", "mobile_hospital", "second_infections", "known_cards", "choice"):
        require(is_expanded(s) or not getattr(position, field), field, "classic-field-needs-expansion")


def _set_choice(s: State, pending: PendingChoice) -> None:
    """The choice must have an answer."""
    fits = s.choice == Choice.NONE and s.step != Step.INTENSIFY
    ask(s, seat_in(s, pending.seat, "choice.seat"), number_in(CHOICES, pending.kind, "choice.kind"))
    if s.choice in REMOVING:
        s.removals_left = pending.cubes_left or 1
        s.vaccinated = Claims(cards_of(s.edition).cities).all(pending.cities, "choice.cities")
        vaccinating = s.choice == Choice.RAPID_VACCINE_DEPLOYMENT
        fits &= bool(s.vaccinated and s.just_cured != NO_DISEASE) if vaccinating else not s.vaccinated
        fits = fits and (any_removal(s) or (vaccinating and may_stop(s)))
    elif s.choice == Choice.INFECTION_RUMOR:
        look_at_infections(s, rate(s))
        fits &= s.step == Step.INFECT and s.infection_cards > 0
    elif s.choice == Choice.RESOURCE_PLANNING:
        fits &= 0 < s.known_cards == shown_count(s)
    else:
        fits &= s.choice == Choice.DRAWN_CARDS and s.unresolved != 0
    require(fits, "choice", "classic-choice-impossible")
