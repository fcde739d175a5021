"""Which way each weight should move, for a batch of lessons."""

from dataclasses import dataclass

from fourcures.bots.classic.expert.network.features import log_odds
from fourcures.bots.classic.expert.network.nodes import (
    HEAD_POOL,
    LANES,
    OUTPUT,
    POOLS,
    WEIGHTS,
    Network,
    Node,
    chance_from,
)
from fourcures.bots.classic.expert.network.survey import Survey
from fourcures.bots.classic.expert.training.lessons import Lesson
from fourcures.core.bits import lowest, without_lowest
from fourcures.core.compilable import Flat, part, real, routine, rule
from fourcures.core.lanes import Lanes, above, read, total, where_above, write

OWN_MISS, RIVALS_GAP = 0.1, 2.0  # what a pair teaches
REVIVAL = 1e-5  # a faint pull of the upper sums towards zero, which keeps their units alive


@dataclass(slots=True)
class Pupil(Flat):
    gradient: list[float] = real(WEIGHTS)
    blame: list[float] = real(POOLS)
    """The gradient of each pool."""
    activity: list[float] = real(POOLS)
    net: Network = part(Network)
    survey: Survey = part(Survey)
    squared_misses: float = real()
    misses: float = real()


@rule
def add(values: list[float], at: int, lanes: Lanes) -> None:
    write(values, at, read(values, at, LANES) + lanes)


@rule
def retrace_lanes(p: Pupil, node: Node, lane: int) -> None:
    net, sums = p.net, read(node.sums, lane, LANES)
    blame = read(p.blame, node.pool + lane, LANES)
    if node.second_pool:
        blame = blame + read(p.blame, node.second_pool + lane, LANES)
    blame = where_above(sums, node.floor, blame) * node.gain
    if node.end_inputs > node.inputs:
        blame = blame + sums * REVIVAL
    add(p.blame, node.context + lane, blame)
    for term in range(node.first_term, node.end_term):
        add(p.gradient, node.start + net.term_row[term] * node.width + lane, blame * net.term_scale[term])
    for block in range(node.inputs + 0, node.end_inputs + 0, LANES):
        active = above(read(net.pools, block, LANES), 0)
        while active:
            source = block + lowest(active)
            active = without_lowest(active)
            row = node.dense + (source - node.inputs) * node.width + lane
            add(p.gradient, row, blame * net.pools[source])
            p.blame[source] += total(read(net.weights, row, LANES) * blame)


@routine
def retrace(p: Pupil, miss: float) -> None:
    """Adds the gradient of the last `log_odds`, times the miss."""
    for at in range(0, POOLS, LANES):
        write(p.blame, at, read(p.net.pools, at, LANES) * 0)
        add(p.activity, at, read(p.net.pools, at, LANES))
    write(p.blame, HEAD_POOL, read(p.net.weights, OUTPUT, LANES) * miss)
    add(p.gradient, OUTPUT, read(p.net.pools, HEAD_POOL, LANES) * miss)
    for number in range(p.net.nodes - 1, -1, -1):
        for lane in range(0, p.net.node[number].width + 0, LANES):
            retrace_lanes(p, p.net.node[number], lane)


@rule
def miss_of(p: Pupil, lesson: Lesson, side: int) -> float:
    """Value less target, which is the gradient of cross-entropy."""
    return chance_from(log_odds(p.net, p.survey, lesson.state[side])) - lesson.target[side]


def study_batch(pupils: list[Pupil], lessons: list[Lesson], picks: list[int]) -> None:
    p = pupils[0]
    for number in picks:
        lesson = lessons[number]
        miss = miss_of(p, lesson, 0)
        if lesson.states == 1:
            retrace(p, miss)
            p.squared_misses += miss * miss
            p.misses += 1
        else:
            rivals_miss = miss_of(p, lesson, 1)
            retrace(p, OWN_MISS * rivals_miss + RIVALS_GAP * (rivals_miss - miss))
            miss_of(p, lesson, 0)
            retrace(p, OWN_MISS * miss + RIVALS_GAP * (miss - rivals_miss))
