"""Who may move when, whether one given move is legal, and carrying it out."""

from fourcures.core.bits import bit
from fourcures.core.compilable import check, rule
from fourcures.games.classic.rules.events import may_play, play_event, storables, store, uses
from fourcures.games.classic.rules.forecast import may_order, order
from fourcures.games.classic.rules.hands import discard, discards, gifts, may_share, share
from fourcures.games.classic.rules.move import (
    Verb,
    detail_of,
    is_action,
    is_event,
    is_travel,
    player_of,
    target_of,
    verb_of,
)
from fourcures.games.classic.rules.state import NOBODY, Result, State, Step, over_the_limit
from fourcures.games.classic.rules.stations import build, builds
from fourcures.games.classic.rules.travel import journeys, travel
from fourcures.games.classic.rules.treatment import cure, may_cure, treat, treatments
from fourcures.games.classic.rules.turn import go_on
from fourcures.games.classic.rules.why import Why


@rule
def is_running(s: State) -> bool:
    return check(s, s.result == Result.RUNNING, Why.GAME_OVER)


@rule
def no_forecast_pending(s: State) -> bool:
    return check(s, s.forecasting == NOBODY, Why.FORECAST_PENDING)


@rule
def may_go_on(s: State, seat: int) -> bool:
    return check(s, seat == s.turn, Why.NOT_YOUR_TURN) and check(s, over_the_limit(s) == 0, Why.DISCARD_FIRST)


@rule
def has_an_action(s: State) -> bool:
    return check(s, s.step == Step.ACTIONS, Why.ACTIONS_ARE_OVER) and check(s, s.actions_left > 0, Why.NO_ACTIONS_LEFT)


def may_act(s: State, seat: int) -> bool:
    return is_running(s) and no_forecast_pending(s) and may_go_on(s, seat) and has_an_action(s)


def is_legal(s: State, move: int) -> bool:
    """If not, `s.why` says why. The move's seats must be in the game, and an order must have a real number."""
    verb, seat, target, detail = verb_of(move), player_of(move), target_of(move), detail_of(move)
    if not is_running(s):
        return False
    if verb == Verb.ORDER:
        return may_order(s, seat)
    if not no_forecast_pending(s):
        return False
    if is_event(verb):
        return may_play(s, seat, verb) and bool(uses(s, verb, detail, bit(target)))
    if verb == Verb.DISCARD:
        return bool(discards(s, seat, bit(target)))
    if verb == Verb.CONTINUE:
        return may_go_on(s, seat)
    return may_act(s, seat) and _is_legal_action(s, verb, target, detail)


def _is_legal_action(s: State, verb: int, target: int, detail: int) -> bool:
    if is_travel(verb):
        return bool(journeys(s, verb, detail, bit(target)))
    if verb == Verb.BUILD:
        return bool(builds(s, bit(target)))
    if verb == Verb.TREAT:
        return bool(treatments(s, bit(target)))
    if verb == Verb.CURE:
        return may_cure(s, target, detail)
    if verb == Verb.STORE:
        return bool(storables(s, bit(target)))
    giver = s.turn if verb == Verb.GIVE else detail
    return may_share(s, detail) and bool(gifts(s, giver, bit(target)))


@rule
def play(s: State, move: int) -> None:
    """The move must be legal."""
    verb, seat, target, detail = verb_of(move), player_of(move), target_of(move), detail_of(move)
    if is_action(verb):
        s.actions_left -= 1
        act(s, verb, target, detail)
    elif verb == Verb.CONTINUE:
        go_on(s)
    elif verb == Verb.DISCARD:
        discard(s, seat, target)
    elif verb == Verb.ORDER:
        order(s, target, detail)
    else:
        play_event(s, seat, verb, target, detail)


@rule
def act(s: State, verb: int, target: int, detail: int) -> None:
    if is_travel(verb):
        travel(s, verb, target, detail)
    elif verb == Verb.TREAT:
        treat(s, target)
    elif verb == Verb.BUILD:
        build(s, target)
    elif verb == Verb.GIVE:
        share(s, s.turn, detail, target)
    elif verb == Verb.TAKE:
        share(s, detail, s.turn, target)
    elif verb == Verb.CURE:
        cure(s, target, detail)
    else:
        store(s, target)
