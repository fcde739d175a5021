"""The bot's two questions: what to do next, and how good a plan is."""

from fourcures.bots.classic.expert.search.beam import best_discard
from fourcures.bots.classic.expert.search.between_steps import (
    before_infections,
    before_intensify,
    choose_order,
    value_of_forecast,
    value_of_order,
)
from fourcures.bots.classic.expert.search.hidden_cards import conceal, make
from fourcures.bots.classic.expert.search.lookahead import THROUGH_TURN, look_ahead, mean_value, plan_actions
from fourcures.bots.classic.expert.search.workspace import NO_MOVE, Workspace, append, value
from fourcures.core.chance import pick_seed
from fourcures.core.compilable import assign, routine, rule
from fourcures.games.classic.rules.move import Verb, move_of, verb_of
from fourcures.games.classic.rules.state import NOBODY, Result, State, Step, over_the_limit

APPRAISAL_ROUNDS = 6


@rule
def reveals(move: int) -> bool:
    return verb_of(move) == Verb.CONTINUE or verb_of(move) == Verb.FORECAST


@rule
def next_move(w: Workspace, s: State) -> int:
    """Outside the actions. NO_MOVE means that there is nothing to do but go on."""
    if s.forecasting != NOBODY:
        return choose_order(w, s)
    if s.step == Step.INFECT:
        return before_infections(w, s, pick_seed(w.generator))
    if s.step == Step.INTENSIFY:
        return before_intensify(w, s)
    return best_discard(w, s) if over_the_limit(s) else NO_MOVE


@routine
def decide(w: Workspace, table: State) -> None:
    """Leaves at least one move in `w.plan`. Only the last can reveal a card.

    A game reaches the bot only through this routine, which first wipes everything face down.
    """
    s = w.root
    assign(s, table)
    conceal(s)
    w.plan.length = 0
    move = next_move(w, s)
    if move != NO_MOVE:
        append(w.plan, move)
        return
    if s.step == Step.ACTIONS:
        if w.forgets_layers:
            s.layer_bottoms = 1
        plan_actions(w, s)
        for place in range(w.plan.length):
            make(s, w.plan.move[place])
    if s.result == Result.RUNNING:
        append(w.plan, move_of(Verb.CONTINUE, s.turn, 0, 0))


@routine
def appraise(w: Workspace, table: State, move: int) -> float:
    """The value of a state in which a move that reveals is about to be made; with NO_MOVE, of any state."""
    s, seed = w.root, pick_seed(w.generator)
    assign(s, table)
    conceal(s)
    worlds = APPRAISAL_ROUNDS * w.effort.worlds
    if s.result != Result.RUNNING:
        return value(w, s)
    if s.forecasting != NOBODY:
        return value_of_order(w, s, choose_order(w, s))
    if move != NO_MOVE and verb_of(move) == Verb.FORECAST:
        return value_of_forecast(w, s, move, worlds, seed)
    if s.step != Step.ACTIONS:
        return mean_value(w, s, THROUGH_TURN, worlds, seed)
    if move == NO_MOVE:
        return value(w, s)
    candidate = w.candidate[0]
    s.actions_left = 0
    assign(candidate.state, s)
    candidate.value, candidate.ahead, candidate.search_gain = value(w, s), 0, 0
    look_ahead(w, candidate, APPRAISAL_ROUNDS, 0, seed)
    return candidate.score
