"""The bot's two questions: what to do next, and how good a plan is."""

from fourcures.bots.classic.expert.search.beam import best_discard
from fourcures.bots.classic.expert.search.between_steps import (
    before_actions,
    before_cards,
    before_intensify,
    best_answer,
    choose_order,
    value_of_answer,
    value_of_revealing,
)
from fourcures.bots.classic.expert.search.follow_ups import best_removal, is_removing, make_whole
from fourcures.bots.classic.expert.search.hidden_cards import conceal, make, next_step
from fourcures.bots.classic.expert.search.lookahead import THROUGH_TURN, look_ahead, mean_value, plan_actions
from fourcures.bots.classic.expert.search.workspace import NO_MOVE, Workspace, append, value
from fourcures.core.chance import pick_seed
from fourcures.core.compilable import assign, routine, rule
from fourcures.games.classic.rules.hands import over_the_limit
from fourcures.games.classic.rules.move import Verb, move_of, verb_of
from fourcures.games.classic.rules.state import Choice, Result, State, Step, is_expanded

APPRAISAL_ROUNDS = 6
CDC_DRAWS = 2  # sampled for each of `Effort.samples`


@rule
def is_acting(s: State) -> bool:
    return s.step == Step.ACTIONS or s.step == Step.CDC


@routine
def answer(w: Workspace, s: State) -> int:
    if s.choice == Choice.FORECAST:
        return choose_order(w, s)
    if s.choice == Choice.DRAWN_CARDS:
        return next_step(s)
    return best_removal(s) if is_removing(s) else best_answer(w, s)


@rule
def next_move(w: Workspace, s: State) -> int:
    """Outside the search of the actions. NO_MOVE means that there is nothing else to do first."""
    if s.choice != Choice.NONE:
        return answer(w, s)
    if s.step == Step.INTENSIFY:
        return before_intensify(w, s)
    if not is_acting(s):
        return before_cards(w, s, pick_seed(w.generator))
    if over_the_limit(s):
        return best_discard(w, s)
    return before_actions(w, s, pick_seed(w.generator)) if is_expanded(s) else NO_MOVE


@rule
def cdc_should_draw(w: Workspace, s: State, otherwise: float) -> bool:
    """`s` is before the search, and `otherwise` is the best that the search found."""
    if s.step != Step.CDC or s.actions_left == 0 or s.player_cards == 0:
        return False
    draw = move_of(Verb.DRAW, s.turn, 0, 0)
    return value_of_revealing(w, s, draw, CDC_DRAWS * w.effort.samples, pick_seed(w.generator)) > otherwise


@routine
def decide(w: Workspace, table: State) -> None:
    """Leaves at least one move in `w.plan`. Only the last can reveal a card.

    A game reaches the bot only through this routine, which first wipes everything face down.
    """
    s = w.root
    assign(s, table)
    conceal(s)
    w.plan.length = w.branches = 0
    move = next_move(w, s)
    if move != NO_MOVE:
        append(w.plan, move)
        return
    if is_acting(s):
        if w.forgets_layers:
            s.layer_bottoms = 1
        plan_actions(w, s)
        if cdc_should_draw(w, s, w.candidate[0].value):
            w.plan.length = 0
            append(w.plan, move_of(Verb.DRAW, s.turn, 0, 0))
            return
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
    if is_removing(s):
        make_whole(s, best_removal(s))
    if s.result != Result.RUNNING:
        return value(w, s)
    if s.choice != Choice.NONE and s.choice != Choice.DRAWN_CARDS:
        return value_of_answer(w, s, answer(w, s))
    if move != NO_MOVE and verb_of(move) != Verb.CONTINUE and verb_of(move) != Verb.RESOLVE:
        return value_of_revealing(w, s, move, worlds, seed)
    if not is_acting(s):
        return mean_value(w, s, THROUGH_TURN, worlds, seed)
    if move != NO_MOVE:
        s.actions_left = 0
    if move == NO_MOVE or s.step == Step.CDC:
        return value(w, s)
    candidate = w.candidate[0]
    assign(candidate.state, s)
    candidate.value, candidate.ahead, candidate.error = value(w, s), 0, 0
    look_ahead(w, candidate, APPRAISAL_ROUNDS, 0, seed)
    return candidate.score
