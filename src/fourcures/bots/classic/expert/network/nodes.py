"""The network's arithmetic.

A node is a sum of rows of weights, one for each active feature and each input that is not zero. What is
positive in the sum is added to a pool, and pools are the inputs of the nodes above.
"""

import math
from dataclasses import dataclass

from fourcures.bots.classic.expert.network.layout import (
    CASE_BITS,
    COLOUR,
    HEAD,
    LANES,
    MOST_AXES,
    OUTPUT,
    WEIGHTS,
    WORLD,
    Head,
    Layer,
)
from fourcures.core.bits import lowest, under, without_lowest
from fourcures.core.compilable import Flat, index, parts, real, rule
from fourcures.core.lanes import Lanes, above, larger, rarely, read, read_like, total, width, write
from fourcures.games.classic.rules.board import DISEASES

WIDEST = 4 * LANES
MOST_NODES = 384  # 120 cities with a cube, 192 cards that could change hands, and under 72 others
MOST_TERMS = 32 * MOST_NODES

# Where each pool starts. A node's inputs are pools that lie side by side.
NOTHING = 0  # stays zero
CITY_START, HOLDING_START, HANDOVER_START, PAWN_START, STRAIN_START, BY_COLOUR = range(
    WIDEST, WIDEST + 6 * LANES, LANES
)
ALL_COLOURS_POOL = BY_COLOUR + DISEASES * COLOUR.inputs  # each disease has a pool of its cities and one of its cards
ALL_CITIES_POOL = ALL_COLOURS_POOL + WORLD.inputs - 2 * LANES
ALL_PAWNS_POOL = ALL_CITIES_POOL + LANES
WORLD_POOL = ALL_PAWNS_POOL + LANES
HEAD_POOL = WORLD_POOL + HEAD.inputs
POOLS = HEAD_POOL + LANES


@dataclass(slots=True)
class Node(Flat):
    """What `activate` did, so that training can backpropagate through it."""

    sums: list[float] = real(WIDEST)
    gain: float = real()
    floor: float = real()
    width: int = index()
    first_term: int = index()
    end_term: int = index()
    context: int = index()
    matrix: int = index()
    inputs: int = index()
    end_inputs: int = index()
    pool: int = index()
    second_pool: int = index()


@dataclass(slots=True)
class Network(Flat):
    weights: list[float] = real(WEIGHTS)
    pools: list[float] = real(POOLS)
    term_start: list[int] = index(MOST_TERMS)
    term_scale: list[float] = real(MOST_TERMS)
    node: list[Node] = parts(Node, MOST_NODES)
    learning: int = index()
    """Whether nodes and their terms are kept."""
    nodes: int = index()
    terms: int = index()
    first_term: int = index()


@rule
def clear(net: Network) -> None:
    net.nodes = net.terms = net.first_term = 0
    for at in range(WIDEST, POOLS, LANES):
        write(net.pools, at, read(net.pools, NOTHING, LANES))


@rule
def cases_of(feature: int, axis: int) -> int:
    return (feature >> (CASE_BITS * (MOST_AXES - 1 - axis))) & under(CASE_BITS)


@rule
def row_of(feature: int, a: int, b: int, c: int) -> int:
    row = min(a, cases_of(feature, 0) - 1)
    row = row * cases_of(feature, 1) + min(b, cases_of(feature, 1) - 1)
    return row * cases_of(feature, 2) + min(c, cases_of(feature, 2) - 1)


@rule
def add_scaled(net: Network, sums: Lanes, amount: float, feature: int, a: int = 0, b: int = 0, c: int = 0) -> Lanes:
    """Adds a quantity that means something else in each case of the feature."""
    start = (feature + 0 >> CASE_BITS * MOST_AXES) + row_of(feature + 0, a + 0, b + 0, c + 0) * width(sums)
    if rarely(net.learning):
        net.term_start[net.terms], net.term_scale[net.terms] = start, amount
        net.terms += amount != 0
    return sums + read_like(net.weights, start, sums) * amount


@rule
def add(net: Network, sums: Lanes, feature: int, a: int = 0, b: int = 0, c: int = 0) -> Lanes:
    """Adds the row of one case."""
    return add_scaled(net, sums, 1.0, feature + 0, a + 0, b + 0, c + 0)


@rule
def add_each(net: Network, sums: Lanes, feature: int, members: int, b: int = 0) -> Lanes:
    """Adds a row for each member of a set."""
    while members:
        sums = add(net, sums, feature + 0, lowest(members), b + 0, 0)
        members = without_lowest(members)
    return sums


@rule
def activate(net: Network, sums: Lanes, layer: Layer, context: int, inputs: int, pool: int, second_pool: int) -> None:
    """Ends a node, given the sum of the pool `context` and its features."""
    for block in range(0, layer.inputs, LANES):
        active = above(read(net.pools, inputs + block, LANES), 0)
        while active:
            n = block + lowest(active)
            active = without_lowest(active)
            sums = sums + read_like(net.weights, layer.matrix + n * width(sums), sums) * net.pools[inputs + n]
    passed = larger(sums, layer.floor) * layer.gain
    write(net.pools, pool, read_like(net.pools, pool, sums) + passed)
    if second_pool != NOTHING:
        write(net.pools, second_pool, read_like(net.pools, second_pool, sums) + passed)
    if not rarely(net.learning):
        return
    node = net.node[net.nodes]
    net.nodes += 1
    write(node.sums, 0, sums)
    node.gain, node.floor, node.width, node.matrix = layer.gain, layer.floor, width(sums), layer.matrix
    node.first_term, node.end_term, node.context = net.first_term, net.terms, context
    node.inputs, node.end_inputs, node.pool, node.second_pool = inputs, inputs + layer.inputs, pool, second_pool
    net.first_term = net.terms


@rule
def output(net: Network) -> float:
    """The log-odds of winning, once the world's node is activated."""
    activate(net, add(net, read(net.pools, NOTHING, LANES), Head.BIAS), HEAD, NOTHING, WORLD_POOL, HEAD_POOL, NOTHING)
    return total(read(net.pools, HEAD_POOL, LANES) * read(net.weights, OUTPUT, LANES))


@rule
def chance_from(log_odds: float) -> float:
    return 1 / (1 + math.exp(-log_odds))
