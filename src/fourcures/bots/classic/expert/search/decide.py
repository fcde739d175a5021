"""The bot's two questions: what to do next, and how good a plan is."""

from fourcures.bots.classic.expert.search.beam import best_way_to_shed
from fourcures.bots.classic.expert.search.interludes import (
    before_infections,
    before_intensify,
    choose_order,
    worth_of_forecast,
    worth_of_order,
)
from fourcures.bots.classic.expert.search.lookahead import THROUGH_TURN, look_ahead, mean_worth, plan_actions
from fourcures.bots.classic.expert.search.mind import NO_MOVE, Mind, append, worth
from fourcures.bots.classic.expert.search.unseen import conceal, make
from fourcures.core.chance import pick_seed
from fourcures.core.compilable import assign, routine, rule
from fourcures.games.classic.rules.move import Verb, move_of, verb_of
from fourcures.games.classic.rules.state import NOBODY, Result, State, Step, over_the_limit

APPRAISAL_ROUNDS = 6


@rule
def reveals(move: int) -> bool:
    return verb_of(move) == Verb.CONTINUE or verb_of(move) == Verb.FORECAST


@rule
def next_move(m: Mind, s: State) -> int:
    """Outside the actions. NO_MOVE means that there is nothing to do but go on."""
    if s.forecasting != NOBODY:
        return choose_order(m, s)
    if s.step == Step.INFECT:
        return before_infections(m, s, pick_seed(m.generator))
    if s.step == Step.INTENSIFY:
        return before_intensify(m, s)
    return best_way_to_shed(m, s) if over_the_limit(s) else NO_MOVE


@routine
def decide(m: Mind, table: State) -> None:
    """Leaves at least one move in `m.plan`. Only the last can reveal a card.

    This is the only door from a game to the bot, and nothing face down gets through it.
    """
    s = m.root
    assign(s, table)
    conceal(s)
    m.plan.length = 0
    move = next_move(m, s)
    if move != NO_MOVE:
        append(m.plan, move)
        return
    if s.step == Step.ACTIONS:
        plan_actions(m, s)
        for place in range(m.plan.length):
            make(s, m.plan.move[place])
    if s.result == Result.RUNNING:
        append(m.plan, move_of(Verb.CONTINUE, s.turn, 0, 0))


@routine
def appraise(m: Mind, table: State, move: int) -> float:
    """The worth of a state in which a move that reveals is about to be made; with NO_MOVE, of any state."""
    s, seed = m.root, pick_seed(m.generator)
    assign(s, table)
    conceal(s)
    worlds = APPRAISAL_ROUNDS * m.effort.worlds
    if s.result != Result.RUNNING:
        return worth(m, s)
    if s.forecasting != NOBODY:
        return worth_of_order(m, s, choose_order(m, s))
    if move != NO_MOVE and verb_of(move) == Verb.FORECAST:
        return worth_of_forecast(m, s, move, worlds, seed)
    if s.step != Step.ACTIONS:
        return mean_worth(m, s, THROUGH_TURN, worlds, seed)
    if move == NO_MOVE:
        return worth(m, s)
    candidate = m.candidate[0]
    s.actions_left = 0
    assign(candidate.state, s)
    candidate.worth, candidate.ahead, candidate.surprise = worth(m, s), 0, 0
    look_ahead(m, candidate, APPRAISAL_ROUNDS, 0, seed)
    return candidate.score
