"""Which way each weight should move, for a batch of examples."""

from dataclasses import dataclass

from fourcures.bots.classic.expert.network.facts import Facts
from fourcures.bots.classic.expert.network.features import log_odds
from fourcures.bots.classic.expert.network.layout import LANES, OUTPUT, WEIGHTS
from fourcures.bots.classic.expert.network.nodes import HEAD_POOL, POOLS, Network, Node, chance_from
from fourcures.bots.classic.expert.training.examples import Example
from fourcures.core.bits import lowest, without_lowest
from fourcures.core.compilable import Flat, part, real, routine, rule
from fourcures.core.lanes import Lanes, above, read, total, where_above, write

OWN_ERROR_WEIGHT, DIFFERENCE_WEIGHT = 0.1, 2.0  # what a pair teaches
PULL_TO_ZERO = 1e-5  # a faint pull of the upper sums towards zero, which keeps their units alive


@dataclass(slots=True)
class Backprop(Flat):
    gradient: list[float] = real(WEIGHTS)
    pool_gradient: list[float] = real(POOLS)
    """The gradient of each pool."""
    activity: list[float] = real(POOLS)
    net: Network = part(Network)
    facts: Facts = part(Facts)
    squared_errors: float = real()
    errors: float = real()


@rule
def add(values: list[float], at: int, lanes: Lanes) -> None:
    write(values, at, read(values, at, LANES) + lanes)


@rule
def backpropagate_lanes(p: Backprop, node: Node, lane: int) -> None:
    net, sums = p.net, read(node.sums, lane, LANES)
    pool_gradient = read(p.pool_gradient, node.pool + lane, LANES)
    if node.second_pool:
        pool_gradient = pool_gradient + read(p.pool_gradient, node.second_pool + lane, LANES)
    pool_gradient = where_above(sums, node.floor, pool_gradient) * node.gain
    if node.end_inputs > node.inputs:
        pool_gradient = pool_gradient + sums * PULL_TO_ZERO
    add(p.pool_gradient, node.context + lane, pool_gradient)
    for term in range(node.first_term, node.end_term):
        add(p.gradient, net.term_start[term] + lane, pool_gradient * net.term_scale[term])
    for block in range(node.inputs + 0, node.end_inputs + 0, LANES):
        active = above(read(net.pools, block, LANES), 0)
        while active:
            source = block + lowest(active)
            active = without_lowest(active)
            row = node.matrix + (source - node.inputs) * node.width + lane
            add(p.gradient, row, pool_gradient * net.pools[source])
            p.pool_gradient[source] += total(read(net.weights, row, LANES) * pool_gradient)


@routine
def backpropagate(p: Backprop, error: float) -> None:
    """Adds the gradient of the last `log_odds`, times the error."""
    for at in range(0, POOLS, LANES):
        write(p.pool_gradient, at, read(p.net.pools, at, LANES) * 0)
        add(p.activity, at, read(p.net.pools, at, LANES))
    write(p.pool_gradient, HEAD_POOL, read(p.net.weights, OUTPUT, LANES) * error)
    add(p.gradient, OUTPUT, read(p.net.pools, HEAD_POOL, LANES) * error)
    for number in range(p.net.nodes - 1, -1, -1):
        for lane in range(0, p.net.node[number].width + 0, LANES):
            backpropagate_lanes(p, p.net.node[number], lane)


@rule
def error_of(p: Backprop, example: Example, side: int) -> float:
    """Value less target, which is the gradient of cross-entropy."""
    return chance_from(log_odds(p.net, p.facts, example.state[side])) - example.target[side]


def batch_gradient(backprops: list[Backprop], examples: list[Example], picks: list[int]) -> None:
    p = backprops[0]
    for number in picks:
        example = examples[number]
        error = error_of(p, example, 0)
        if example.states == 1:
            backpropagate(p, error)
            p.squared_errors += error * error
            p.errors += 1
        else:
            other_error = error_of(p, example, 1)
            backpropagate(p, OWN_ERROR_WEIGHT * other_error + DIFFERENCE_WEIGHT * (other_error - error))
            error_of(p, example, 0)
            backpropagate(p, OWN_ERROR_WEIGHT * error + DIFFERENCE_WEIGHT * (error - other_error))
