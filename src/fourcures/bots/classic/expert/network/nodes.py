"""The network's shape and arithmetic. Its inputs are in `features`.

A node is a sum of rows of weights, one for each active feature and each input that is not zero. What is
positive in the sum is added to a pool, and pools are the inputs of the nodes above.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from fourcures.core.bits import lowest, without_lowest
from fourcures.core.compilable import Flat, index, parts, real, rule
from fourcures.core.lanes import above, larger, read, total, write

LANES = 32  # every width is a multiple of this
WIDEST = 96
MOST_NODES = 288  # 96 cities with a cube, 144 cards that could change hands, and under 48 others
MOST_TERMS = 20 * MOST_NODES


class Layer(NamedTuple):
    """The weights that all nodes of one kind share: a row for each feature, then one for each input."""

    start: int
    features: int
    inputs: int
    width: int
    gain: float
    floor: float

    @property
    def dense(self) -> slice:
        return slice(self.start + self.features * self.width, self.start + (self.features + self.inputs) * self.width)


LAYERS: list[Layer] = []


def _layer(features: int, inputs: int = 0, width: int = LANES, gain: float = 1.0, floor: float = 0.0) -> Layer:
    LAYERS.append(Layer(LAYERS[-1].dense.stop if LAYERS else 0, features, inputs, width, gain, floor))
    return LAYERS[-1]


CITY_CONTEXT, HOLDING_CONTEXT, HANDOVER_CONTEXT, PAWN_CONTEXT = (_layer(84, floor=-math.inf) for _ in range(4))
CITY = _layer(788, gain=0.25)
HOLDING = _layer(618, gain=0.5)
HANDOVER = _layer(691, gain=0.35)
PAWN = _layer(483, gain=0.5)
COLOUR = _layer(273, inputs=2 * LANES, width=2 * LANES, gain=0.5)
WORLD = _layer(325, inputs=4 * LANES, width=WIDEST)
HEAD = _layer(1, inputs=WIDEST)
OUTPUT = HEAD.dense.stop
WEIGHTS = OUTPUT + LANES

# Where each pool starts. A node's inputs are pools that lie side by side.
NOTHING = 0  # stays zero
CITY_START, HOLDING_START, HANDOVER_START, PAWN_START, BY_COLOUR = range(WIDEST, WIDEST + 5 * LANES, LANES)
ALL_COLOURS_POOL = BY_COLOUR + 4 * COLOUR.inputs  # each colour has a pool of its cities and one of its cards
ALL_CITIES_POOL = ALL_COLOURS_POOL + COLOUR.width
ALL_PAWNS_POOL = ALL_CITIES_POOL + LANES
WORLD_POOL = ALL_PAWNS_POOL + LANES
HEAD_POOL = WORLD_POOL + WIDEST
POOLS = HEAD_POOL + LANES


@dataclass(slots=True)
class Node(Flat):
    """What `activate` did, so that training can backpropagate through it."""

    sums: list[float] = real(WIDEST)
    gain: float = real()
    floor: float = real()
    start: int = index()
    width: int = index()
    first_term: int = index()
    end_term: int = index()
    context: int = index()
    dense: int = index()
    inputs: int = index()
    end_inputs: int = index()
    pool: int = index()
    second_pool: int = index()


@dataclass(slots=True)
class Network(Flat):
    weights: list[float] = real(WEIGHTS)
    pools: list[float] = real(POOLS)
    term_row: list[int] = index(MOST_TERMS)
    term_scale: list[float] = real(MOST_TERMS)
    node: list[Node] = parts(Node, MOST_NODES)
    learning: int = index()
    """Whether nodes are kept."""
    nodes: int = index()
    terms: int = index()
    first_term: int = index()
    next_row: int = index()
    """Each feature takes the next rows of its layer, so features keep their order from one node to the next."""


@rule
def clear(net: Network) -> None:
    net.nodes = 0
    net.terms = 0
    for at in range(WIDEST, POOLS, LANES):
        write(net.pools, at, read(net.pools, NOTHING, LANES))


@rule
def begin_node(net: Network) -> None:
    net.terms = net.first_term = net.terms if net.learning else 0
    net.next_row = 0


@rule
def add_row(net: Network, row: int, scale: float, rows_taken: int) -> None:
    # A zero is written too, and then overwritten: that is faster than a branch.
    terms, next_row = net.terms, net.next_row
    net.term_row[terms] = next_row + row
    net.term_scale[terms] = scale
    net.terms = terms + (scale != 0)
    net.next_row = next_row + rows_taken


class OneHot(NamedTuple):
    """A categorical feature: one of so many cases."""

    case: int
    cases: int


@rule
def one_hot(case: int, cases: int) -> OneHot:
    """The last case also stands for all above it."""
    return OneHot(min(case + 0, cases - 1), cases + 0)


@rule
def cross(one: OneHot, other: OneHot) -> OneHot:
    """The feature cross, which has a case for each pair of cases."""
    return OneHot(one.case * other.cases + other.case, one.cases * other.cases)


@rule
def add_feature(net: Network, feature: OneHot) -> None:
    add_row(net, feature.case, 1.0, feature.cases)


@rule
def add_scaled(net: Network, amount: float, feature: OneHot) -> None:
    """A quantity that means something else in each case."""
    add_row(net, feature.case, amount, feature.cases)


@rule
def add_multi_hot(net: Network, members: int, cases: int) -> None:
    while members:
        add_row(net, lowest(members), 1.0, 0)
        members = without_lowest(members)
    net.next_row += cases


def _activation(width: int) -> Callable[[Network, Layer, int, int, int, int], None]:
    """A whole row fits the processor's registers only if its width is fixed when compiling."""

    def activate(net: Network, layer: Layer, context: int, inputs: int, pool: int, second_pool: int) -> None:
        """Ends the node that `begin_node` began. Its sum starts from the pool `context`."""
        first_term, end_term = net.first_term, net.terms
        dense = layer.start + layer.features * width
        sums = read(net.pools, context, width)
        for progress in range(first_term, end_term):
            sums = (
                sums + read(net.weights, layer.start + net.term_row[progress] * width, width) * net.term_scale[progress]
            )
        for block in range(0, layer.inputs, LANES):
            active = above(read(net.pools, inputs + block, LANES), 0)
            while active:
                n = block + lowest(active)
                active = without_lowest(active)
                sums = sums + read(net.weights, dense + n * width, width) * net.pools[inputs + n]
        passed = larger(sums, layer.floor) * layer.gain
        write(net.pools, pool, read(net.pools, pool, width) + passed)
        if second_pool != NOTHING:
            write(net.pools, second_pool, read(net.pools, second_pool, width) + passed)
        if not net.learning:
            return
        node = net.node[net.nodes]
        net.nodes += 1
        write(node.sums, 0, sums)
        node.gain, node.floor, node.width, node.start = layer.gain, layer.floor, width, layer.start
        node.first_term, node.end_term, node.context, node.dense = first_term, end_term, context, dense
        node.inputs, node.end_inputs, node.pool, node.second_pool = inputs, inputs + layer.inputs, pool, second_pool

    return rule(activate)


activate, activate_colour, activate_world = _activation(LANES), _activation(COLOUR.width), _activation(WORLD.width)


@rule
def output(net: Network) -> float:
    """The log-odds of winning, once the world's node is activated."""
    begin_node(net)
    add_feature(net, one_hot(0, 1))
    activate(net, HEAD, NOTHING, WORLD_POOL, HEAD_POOL, NOTHING)
    return total(read(net.pools, HEAD_POOL, LANES) * read(net.weights, OUTPUT, LANES))


@rule
def chance_from(log_odds: float) -> float:
    return 1 / (1 + math.exp(-log_odds))
