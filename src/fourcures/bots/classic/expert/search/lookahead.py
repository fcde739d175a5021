"""Judging a state by the cards that could follow, and choosing a turn that way.

A `seed` here names a set of sampled worlds. It comes from the bot's own generator, never from the game.
"""

from fourcures.bots.classic.expert.search.beam import best_discard, follow, search, trace
from fourcures.bots.classic.expert.search.follow_ups import make_whole
from fourcures.bots.classic.expert.search.hidden_cards import fraction, next_step, simulate
from fourcures.bots.classic.expert.search.workspace import Candidate, Workspace, value
from fourcures.core.bits import has
from fourcures.core.chance import BOT_STREAM, pick_seed, start
from fourcures.core.compilable import assign, routine, rule
from fourcures.games.classic.rules.hands import over_the_limit
from fourcures.games.classic.rules.modifiers import cards_per_draw
from fourcures.games.classic.rules.state import Result, State, Step, is_solo

THROUGH_DRAW, THROUGH_TURN = range(2)
DIRECT_WEIGHT = 0.1  # the weight left on the network's direct evaluation of a candidate
MOST_BEHIND = 0.08  # how far a candidate may trail the best
ROLLOUT_TURNS = 4
ROLLOUT_BEAM = 2
CASUAL_BEAM = 6
WORLDS_IN_A_ROLLOUT = 24  # for each of its turns
TRACE_DECAY = 0.75  # a later turn's errors say less about the candidate, and more about the cards
PRIOR_ROLLOUTS = 5  # imagined ones that found no error, so that a few real ones are trusted less
AS_GOOD_AS_WON = 0.993
EXTRA_ROUNDS = 9  # an even game gets three times the worlds of a safe one
LAST_ROUND_AFTER = 75_000  # states evaluated in a turn, which keeps the longest turns short


@routine
def enter_world(w: Workspace, seed: int, number: int, worlds: int) -> float:
    """Returns the world's quantile. The quantiles of a set are spread evenly, so its epidemics come as often as they should."""
    start(w.world, seed, BOT_STREAM, number)
    return (number + fraction(w.world)) / worlds


@rule
def is_drawing(s: State) -> bool:
    return s.result == Result.RUNNING and (s.step == Step.INTENSIFY or s.step == Step.EPIDEMIC or s.step == Step.DRAW)


@rule
def finish_draw(w: Workspace, s: State) -> None:
    while is_drawing(s):
        simulate(s, next_step(s), w.world, fraction(w.world))


@rule
def simulate_draw(w: Workspace, s: State, quantile: float) -> None:
    """After the CDC's action there is no draw, and the next turn begins."""
    if s.result == Result.RUNNING and (s.step == Step.ACTIONS or s.step == Step.CDC):
        simulate(s, next_step(s), w.world, quantile)
    finish_draw(w, s)


@rule
def simulate_infections(w: Workspace, s: State) -> None:
    while s.result == Result.RUNNING and s.step == Step.INFECT:
        simulate(s, next_step(s), w.world, 0.0)


@routine
def mean_value(w: Workspace, s: State, through: int, worlds: int, seed: int) -> float:
    """A draw that passes the hand limit is evaluated as it stands, since the network knows what a discard costs."""
    in_all = 0.0
    for number in range(worlds):
        assign(w.sampled, s)
        simulate_draw(w, w.sampled, enter_world(w, seed, number, worlds))
        if through == THROUGH_TURN and (s.step == Step.INFECT or not over_the_limit(w.sampled)):
            simulate_infections(w, w.sampled)
        in_all += value(w, w.sampled)
    return in_all / worlds


@rule
def simulate_cards(w: Workspace, s: State, quantile: float) -> None:
    """From the end of one player's actions to the start of the next one's."""
    simulate_draw(w, s, quantile)
    while s.result == Result.RUNNING and over_the_limit(s):
        make_whole(s, best_discard(w, s))
    simulate_infections(w, s)


@rule
def simulate_actions(w: Workspace, s: State) -> None:
    """By a quick search, or as `casual` would play them in its seat."""
    casual, seats = has(w.casual, s.turn), w.seats
    w.uses_heuristic, w.seats = casual, w.casual if casual else seats
    search(w, s, CASUAL_BEAM if casual else ROLLOUT_BEAM, 1)
    w.uses_heuristic, w.seats = 0, seats
    follow(w, w.level[0].option[0], s)


@routine
def rollout_error(w: Workspace, end_of_actions: State, seed: int, number: int, rollouts: int) -> float:
    """Plays some turns on, and tells by how much the network had underrated the state.

    Each turn adds its temporal-difference error: what its actions and the average of the cards that could follow lead to,
    less what the network expected before it. The luck of the cards that do follow is left out.
    """
    s, error, weight = w.simulated, 0.0, 1.0
    assign(s, end_of_actions)
    for turn in range(ROLLOUT_TURNS):
        quantile = enter_world(w, seed + turn, number, rollouts)
        next_cards = pick_seed(w.world)
        simulate_cards(w, s, fraction(w.world) if turn else quantile)
        if s.result != Result.RUNNING:
            break
        expected = value(w, s)
        simulate_actions(w, s)
        error += weight * (mean_value(w, s, THROUGH_TURN, WORLDS_IN_A_ROLLOUT, next_cards) - expected)
        weight *= TRACE_DECAY
    return error


@routine
def look_ahead(w: Workspace, candidate: Candidate, rounds: int, earlier_rounds: int, seed: int) -> None:
    """Adds so many rounds of worlds to a candidate's score."""
    candidate.ahead += rounds * mean_value(w, candidate.state, THROUGH_TURN, rounds * w.effort.worlds, seed)
    a_round = 0 if is_solo(candidate.state) else w.effort.deep_worlds + 0
    for number in range(rounds * a_round):
        candidate.error += rollout_error(w, candidate.state, seed + 1, number, rounds * a_round)
    rounds += earlier_rounds
    ahead = candidate.ahead / rounds + candidate.error / (rounds * a_round + PRIOR_ROLLOUTS)
    candidate.score = DIRECT_WEIGHT * candidate.value + (1 - DIRECT_WEIGHT) * ahead


@rule
def gather_candidates(w: Workspace) -> int:
    ends, candidates = w.level[0], 0
    while candidates < ends.size and ends.option[candidates].value > ends.option[0].value - MOST_BEHIND:
        candidate = w.candidate[candidates]
        follow(w, ends.option[candidates], candidate.state)
        trace(w, ends.option[candidates], candidate.plan)
        candidate.value, candidate.ahead, candidate.error = ends.option[candidates].value, 0, 0
        w.ranking[candidates] = candidates
        candidates += 1
    return candidates


@rule
def rank(w: Workspace, candidates: int) -> None:
    for end in range(1, candidates):
        for place in range(end, 0, -1):
            if w.candidate[w.ranking[place]].score > w.candidate[w.ranking[place - 1]].score:
                w.ranking[place], w.ranking[place - 1] = w.ranking[place - 1], w.ranking[place]


@routine
def plan_actions(w: Workspace, s: State) -> None:
    """Leaves the turn's actions in `w.plan`. Each round drops the worse half of the candidates, and doubles the worlds."""
    enough = w.evaluated + LAST_ROUND_AFTER
    search(w, s, w.effort.beam, w.effort.candidates)
    candidates = gather_candidates(w)
    best = w.candidate[0].value
    settled = best > AS_GOOD_AS_WON or s.player_cards < cards_per_draw(s) or s.step == Step.CDC
    done, rounds = 0, 1 + int(EXTRA_ROUNDS * best * (1 - best))
    while candidates > 1 and not settled and w.evaluated < enough:
        seed = pick_seed(w.generator)
        for place in range(candidates):
            look_ahead(w, w.candidate[w.ranking[place]], rounds, done, seed)
        rank(w, candidates)
        candidates, done, rounds = (candidates + 1) // 2, done + rounds, 2 * rounds
    assign(w.plan, w.candidate[w.ranking[0]].plan)
