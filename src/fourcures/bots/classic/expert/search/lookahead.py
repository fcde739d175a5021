"""Judging a state by the cards that could follow, and choosing a turn that way.

A `seed` here names a set of imagined worlds. It comes from the bot's own generator, never from the game.
"""

from fourcures.bots.classic.expert.search.beam import best_way_to_shed, follow, search, trace
from fourcures.bots.classic.expert.search.mind import Candidate, Mind, worth
from fourcures.bots.classic.expert.search.unseen import fraction, imagine_step, make
from fourcures.core.chance import BOT_STREAM, pick_seed, start
from fourcures.core.compilable import assign, routine, rule
from fourcures.games.classic.rules.board import CARDS_PER_DRAW
from fourcures.games.classic.rules.state import Result, State, Step, over_the_limit

THROUGH_DRAW, THROUGH_TURN = range(2)
OWN_OPINION = 0.3  # the weight left on the network's direct judgement of a candidate
IN_THE_RUNNING = 0.08  # how far a candidate may trail the best
REPLY_BEAM = 2
AS_GOOD_AS_WON = 0.993
STAKES = 11  # an even game gets three times the worlds of a safe one
LAST_ROUND_AFTER = 20_000  # states judged in a turn, which keeps the longest turns short


@routine
def enter_world(m: Mind, seed: int, number: int, worlds: int) -> float:
    """Returns the world's fate. The fates of a set are spread evenly, so its epidemics come as often as they should."""
    start(m.world, seed, BOT_STREAM, number)
    return (number + fraction(m.world)) / worlds


@rule
def imagine_draw(m: Mind, s: State, fate: float) -> None:
    while s.result == Result.RUNNING and s.step != Step.INFECT:
        imagine_step(s, m.world, fate)


@rule
def imagine_infections(m: Mind, s: State) -> None:
    while s.result == Result.RUNNING and s.step == Step.INFECT:
        imagine_step(s, m.world, 0.0)


@routine
def mean_worth(m: Mind, s: State, through: int, worlds: int, seed: int) -> float:
    """A draw that passes the hand limit is judged as it stands, since the network knows what a discard costs."""
    in_all = 0.0
    for number in range(worlds):
        assign(m.sampled, s)
        imagine_draw(m, m.sampled, enter_world(m, seed, number, worlds))
        if through == THROUGH_TURN and (s.step == Step.INFECT or not over_the_limit(m.sampled)):
            imagine_infections(m, m.sampled)
        in_all += worth(m, m.sampled)
    return in_all / worlds


@routine
def surprise(m: Mind, s: State, fate: float) -> float:
    """In one world: what a search finds for the next player, less what the network expected."""
    assign(m.imagined, s)
    imagine_draw(m, m.imagined, fate)
    while m.imagined.result == Result.RUNNING and over_the_limit(m.imagined):
        make(m.imagined, best_way_to_shed(m, m.imagined))
    imagine_infections(m, m.imagined)
    if m.imagined.result != Result.RUNNING:
        return 0.0
    search(m, m.imagined, REPLY_BEAM, 1)
    return m.level[0].option[0].worth - worth(m, m.imagined)


@routine
def look_ahead(m: Mind, candidate: Candidate, rounds: int, earlier_rounds: int, seed: int) -> None:
    """Adds so many rounds of worlds to a candidate's score."""
    candidate.ahead += rounds * mean_worth(m, candidate.state, THROUGH_TURN, rounds * m.effort.worlds, seed)
    deep_worlds = rounds * m.effort.deep_worlds
    for number in range(deep_worlds):
        candidate.surprise += surprise(m, candidate.state, enter_world(m, seed + 1, number, deep_worlds))
    rounds += earlier_rounds
    ahead = candidate.ahead / rounds + candidate.surprise / (rounds * m.effort.deep_worlds + 2)  # few are trusted less
    candidate.score = OWN_OPINION * candidate.worth + (1 - OWN_OPINION) * ahead


@rule
def gather_candidates(m: Mind) -> int:
    ends, candidates = m.level[0], 0
    while candidates < ends.size and ends.option[candidates].worth > ends.option[0].worth - IN_THE_RUNNING:
        candidate = m.candidate[candidates]
        follow(m, ends.option[candidates], candidate.state)
        trace(m, ends.option[candidates], candidate.plan)
        candidate.worth, candidate.ahead, candidate.surprise = ends.option[candidates].worth, 0, 0
        m.ranking[candidates] = candidates
        candidates += 1
    return candidates


@rule
def rank(m: Mind, candidates: int) -> None:
    for end in range(1, candidates):
        for place in range(end, 0, -1):
            if m.candidate[m.ranking[place]].score > m.candidate[m.ranking[place - 1]].score:
                m.ranking[place], m.ranking[place - 1] = m.ranking[place - 1], m.ranking[place]


@routine
def plan_actions(m: Mind, s: State) -> None:
    """Leaves the turn's actions in `m.plan`. Each round drops the worse half of the candidates, and doubles the worlds."""
    enough = m.judged + LAST_ROUND_AFTER
    search(m, s, m.effort.beam, m.effort.candidates)
    candidates = gather_candidates(m)
    best = m.candidate[0].worth
    settled = best > AS_GOOD_AS_WON or s.player_cards < CARDS_PER_DRAW
    done, rounds = 0, 1 + int(STAKES * best * (1 - best))
    while candidates > 1 and not settled and m.judged < enough:
        seed = pick_seed(m.generator)
        for place in range(candidates):
            look_ahead(m, m.candidate[m.ranking[place]], rounds, done, seed)
        rank(m, candidates)
        candidates, done, rounds = (candidates + 1) // 2, done + rounds, 2 * rounds
    assign(m.plan, m.candidate[m.ranking[0]].plan)
