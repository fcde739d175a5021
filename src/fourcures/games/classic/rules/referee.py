"""Who may move when, whether one given move is legal, and carrying it out."""

from fourcures.core.bits import bit, has
from fourcures.core.compilable import check, only, routine, rule
from fourcures.games.classic.rules import hooks
from fourcures.games.classic.rules.actions.cures import cure, is_won, may_cure
from fourcures.games.classic.rules.actions.stations import build, builds
from fourcures.games.classic.rules.actions.travel import journeys, travel
from fourcures.games.classic.rules.actions.treatment import treat, treatments
from fourcures.games.classic.rules.board import CITIES, NO_DISEASE, NOWHERE
from fourcures.games.classic.rules.boxes import events as box_events
from fourcures.games.classic.rules.boxes import powers, removals
from fourcures.games.classic.rules.challenges import quarantines, solo
from fourcures.games.classic.rules.events import is_time_for, may_play, may_store, play_event, storables, store, uses
from fourcures.games.classic.rules.hands import (
    discard,
    event_gifts,
    gifts,
    may_discard,
    may_share,
    over_the_limit,
    share,
)
from fourcures.games.classic.rules.modifiers import actions_to_treat
from fourcures.games.classic.rules.move import (
    Verb,
    cards_paid,
    detail_of,
    disease_cured,
    is_action,
    is_answer,
    is_base_action,
    is_event,
    is_power,
    is_travel,
    player_of,
    target_of,
    verb_of,
)
from fourcures.games.classic.rules.orders import order, orders
from fourcures.games.classic.rules.state import Choice, Result, State, Step, end_choice, end_game
from fourcures.games.classic.rules.turn import go_on, resolve_drawn_cards
from fourcures.games.classic.rules.why import Why


@rule
def is_running(s: State) -> bool:
    return check(s, s.result == Result.RUNNING, Why.GAME_OVER)


@rule
def no_choice_pending(s: State) -> bool:
    return check(s, s.choice != Choice.FORECAST, Why.FORECAST_PENDING) and check(
        s, s.choice == Choice.NONE, Why.CHOICE_PENDING
    )


@rule
def may_go_on(s: State, seat: int) -> bool:
    return check(s, seat == s.turn, Why.NOT_YOUR_TURN) and check(s, over_the_limit(s) == 0, Why.DISCARD_FIRST)


@rule
def has_an_action(s: State) -> bool:
    return check(s, s.step == Step.ACTIONS or s.step == Step.CDC, Why.ACTIONS_ARE_OVER) and check(
        s, s.actions_left > 0, Why.NO_ACTIONS_LEFT
    )


@rule
def answering_verbs(s: State) -> int:
    if s.choice == Choice.FORECAST or s.choice == Choice.RESOURCE_PLANNING:
        return bit(Verb.ORDER)
    if s.choice == Choice.INFECTION_RUMOR:
        return bit(Verb.DISMISS)
    if s.choice == Choice.DRAWN_CARDS:
        return bit(Verb.RESOLVE)
    if s.choice == Choice.RAPID_VACCINE_DEPLOYMENT:
        return bit(Verb.REMOVE) | bit(Verb.DONE)
    return 0 if s.choice == Choice.NONE else bit(Verb.REMOVE)


def may_answer(s: State, seat: int, verb: int) -> bool:
    forecast = verb == Verb.ORDER and s.choice != Choice.RESOURCE_PLANNING
    return check(s, has(answering_verbs(s), verb), Why.NO_FORECAST if forecast else Why.NO_SUCH_CHOICE) and check(
        s, s.chooser == seat, Why.NOT_YOUR_FORECAST if forecast else Why.NOT_YOUR_CHOICE
    )


def may_act(s: State, seat: int) -> bool:
    return is_running(s) and no_choice_pending(s) and may_go_on(s, seat) and has_an_action(s)


def may_use(s: State, seat: int, verb: int) -> bool:
    """Whether the seat may play this verb now, if it has a target."""
    if not is_running(s):
        return False
    if is_answer(verb):
        return may_answer(s, seat, verb)
    if not no_choice_pending(s):
        return False
    if is_event(verb):
        return may_play(s, seat, verb)
    if is_power(verb) and not powers.has_power(s, seat, verb):
        return False
    if is_action(verb):
        return may_act(s, seat) and solo.is_open(s, verb)
    if verb in (Verb.COLLECT, Verb.SEND):
        return may_go_on(s, seat) and check(s, s.step == Step.ACTIONS, Why.ACTIONS_ARE_OVER)
    if is_power(verb):
        return is_time_for(s, verb)
    return verb == Verb.DISCARD or may_go_on(s, seat)


def is_legal(s: State, move: int) -> bool:
    """If not, `s.why` says why. The move's seats must be in the game, and an order must have a real number."""
    verb, seat, target, detail = verb_of(move), player_of(move), target_of(move), detail_of(move)
    if not may_use(s, seat, verb):
        return False
    if verb == Verb.CURE:
        return may_cure(s, disease_cured(move), cards_paid(move))
    if verb == Verb.DISCARD:
        return may_discard(s, seat, target)
    if is_base_action(verb):
        return _is_legal_action(s, verb, target, detail)
    return verb == Verb.CONTINUE or bool(legal_targets(s, verb, detail, bit(target)))


def _is_legal_action(s: State, verb: int, target: int, detail: int) -> bool:
    if is_travel(verb):
        return bool(journeys(s, verb, detail, bit(target)))
    if verb == Verb.BUILD:
        return bool(builds(s, bit(target)))
    if verb == Verb.TREAT:
        return bool(treatments(s, detail, bit(target)))
    if verb == Verb.STORE:
        return (
            may_store(s) and check(s, target >= CITIES, Why.NOT_DISCARDED) and bool(storables(s, bit(target - CITIES)))
        )
    giver = s.turn if verb == Verb.GIVE else detail
    return may_share(s, detail) and bool(
        gifts(s, giver, bit(target)) if target < CITIES else event_gifts(s, giver, bit(target - CITIES))
    )


@routine
def legal_targets(s: State, verb: int, detail: int, targets: int) -> int:
    """For an event, an answer, a treatment, or an action or power of the expansions."""
    if is_event(verb):
        return uses(s, verb, detail, targets)
    if is_power(verb):
        return powers.uses(s, verb, detail, targets)
    if verb == Verb.TREAT:
        return treatments(s, detail, targets)
    if verb == Verb.QUARANTINE:
        return quarantines.placements(s, targets)
    if verb == Verb.ORDER:
        return targets & orders(s, detail)
    if verb == Verb.DISMISS:
        return box_events.dismissals(s, targets)
    if verb == Verb.REMOVE:
        return removals.removals(s, detail, targets)
    if verb == Verb.DONE:
        return targets if removals.may_stop(s) else 0
    if verb == Verb.RESOLVE:
        return only(s, targets, hooks.first_to_resolve(s), Why.NOT_AMONG_THOSE)
    return solo.uses(s, verb, detail, targets)


@rule
def play(s: State, move: int) -> None:
    """The move must be legal."""
    verb, seat, target, detail = verb_of(move), player_of(move), target_of(move), detail_of(move)
    if is_base_action(verb):
        s.actions_left -= 1
        act(s, move)
    elif verb == Verb.CONTINUE:
        go_on(s)
    elif verb == Verb.DISCARD:
        discard(s, seat, target)
    elif is_event(verb):
        play_event(s, seat, verb, target, detail)
    else:
        s.actions_left -= is_action(verb)
        play_other(s, verb, target, detail)
    if verb != Verb.CURE and s.choice != Choice.RAPID_VACCINE_DEPLOYMENT:
        s.just_cured = NO_DISEASE
    if is_won(s):
        end_choice(s)
        end_game(s, Result.WON)


@rule
def act(s: State, move: int) -> None:
    verb, target, detail = verb_of(move), target_of(move), detail_of(move)
    if is_travel(verb):
        travel(s, verb, target, detail)
    elif verb == Verb.TREAT:
        s.actions_left -= actions_to_treat(s, target) - 1
        treat(s, s.turn, s.city[s.turn] + 0 if detail == NOWHERE else detail, target)
    elif verb == Verb.BUILD:
        build(s, target)
    elif verb == Verb.GIVE:
        share(s, s.turn, detail, target)
    elif verb == Verb.TAKE:
        share(s, detail, s.turn, target)
    elif verb == Verb.CURE:
        cure(s, disease_cured(move), cards_paid(move))
    else:
        store(s, target - CITIES)


@routine
def play_other(s: State, verb: int, target: int, detail: int) -> None:
    """An answer, or an action or power of the expansions."""
    if verb == Verb.ORDER:
        order(s, target, detail)
    elif is_power(verb):
        powers.use(s, verb, target, detail)
    elif verb == Verb.QUARANTINE:
        quarantines.place_marker(s, s.city[s.turn], target)
    elif verb == Verb.DISMISS:
        box_events.dismiss(s, target)
    elif verb == Verb.REMOVE:
        removals.remove(s, target, detail)
    elif verb == Verb.DONE:
        removals.stop(s)
    elif verb == Verb.RESOLVE:
        end_choice(s)
        hooks.resolve_special_card(s, target)
        resolve_drawn_cards(s)
    else:
        solo.act(s, verb, target, detail)
