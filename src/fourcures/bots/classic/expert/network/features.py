"""The network's inputs: one-hot features and their crosses, of what every player knows. None shows a deck's order.

The weights belong to these features in this order. After a change, `nodes` needs the new numbers of rows, and the
network needs training.
"""

from typing import NamedTuple

from fourcures.bots.classic.expert.network import nodes
from fourcures.bots.classic.expert.network.facts import FAR, Facts, gather_facts, turns_to_reach
from fourcures.bots.classic.expert.network.nodes import (
    LANES,
    NOTHING,
    Layer,
    Network,
    OneHot,
    activate,
    activate_colour,
    activate_world,
    add_feature,
    add_multi_hot,
    add_row,
    add_scaled,
    begin_node,
    clear,
    cross,
    one_hot,
    output,
)
from fourcures.core.bits import bit, count, has, lowest, without_lowest
from fourcures.core.compilable import routine, rule
from fourcures.core.lanes import above, read
from fourcures.games.classic.rules.board import (
    AIRLIFT,
    ALL_CARDS,
    ALL_CITIES,
    ALL_EVENTS,
    CITIES,
    CITIES_PER_COLOUR,
    COLOURS,
    CUBES_PER_COLOUR,
    ROLES,
    Role,
    cities_of,
    neighbours,
)
from fourcures.games.classic.rules.events import events_in_play
from fourcures.games.classic.rules.state import NOBODY, State, is_eradicated, rate, seat_of
from fourcures.games.classic.rules.treatment import cards_for_a_cure

ALWAYS = OneHot(0, 1)
EVENTS = 5
RESHUFFLED, NEVER_DRAWN, DISCARDED, REMOVED, FOREIGN = range(5)  # where the card of a city's cubes lies


class Threat(NamedTuple):
    """The chances that some cities share, because their cards lie together."""

    where: int
    this_turn: float
    in_one_step: float
    in_two_steps: float
    in_four_steps: float
    by_epidemic: float


@rule
def in_line(f: Facts, seat: int) -> OneHot:
    return one_hot(f.place_in_line[seat], 9)


@rule
def role(f: Facts, seat: int) -> OneHot:
    return one_hot(f.role[seat], ROLES)


@rule
def phase(f: Facts, s: State) -> OneHot:
    return cross(one_hot(s.players - 2, 3), one_hot(5 if f.drawn else s.actions_left, 6))


@rule
def plays(s: State, role: int) -> float:
    return 0.0 if seat_of(s, role) == NOBODY else 1.0


@rule
def cards_in_deck(s: State) -> int:
    gone = s.player_discard | s.player_removed | s.stored
    for seat in range(s.players):
        gone |= s.hand[seat]
    return ALL_CARDS & ~gone


@rule
def any_colour(f: Facts, more_than: int) -> int:
    cities = 0
    for colour in range(COLOURS):
        cities |= f.more_than[colour][more_than]
    return cities


@rule
def pool_of(colour: int) -> int:
    return nodes.BY_COLOUR + colour * nodes.COLOUR.inputs


@rule
def activate_leaf(net: Network, layer: Layer, context: int, pool: int) -> None:
    activate(net, layer, context, NOTHING, pool, NOTHING)


@routine
def encode_context(net: Network, f: Facts, s: State) -> None:
    """Each kind of leaf starts from its own reading of the same few facts."""
    begin_node(net)
    add_feature(net, phase(f, s))
    add_feature(net, one_hot(f.turns, 28))
    add_feature(net, one_hot(s.outbreaks, 8))
    add_feature(net, one_hot(s.rate_step, 7))
    add_feature(net, one_hot(count(s.cured), 4))
    add_feature(net, one_hot(f.epidemics, 7))
    add_scaled(net, f.epidemic_chance, one_hot(f.drawn, 2))
    add_feature(net, one_hot(f.epidemic_in_pile, 2))
    add_feature(net, one_hot(s.quiet_night, 2))
    add_multi_hot(net, events_in_play(s) >> AIRLIFT, EVENTS)
    add_scaled(net, plays(s, Role.DISPATCHER), ALWAYS)
    activate_leaf(net, nodes.CITY_CONTEXT, NOTHING, nodes.CITY_START)
    activate_leaf(net, nodes.HOLDING_CONTEXT, NOTHING, nodes.HOLDING_START)
    activate_leaf(net, nodes.HANDOVER_CONTEXT, NOTHING, nodes.HANDOVER_START)
    activate_leaf(net, nodes.PAWN_CONTEXT, NOTHING, nodes.PAWN_START)


@rule
def encode_city(net: Network, f: Facts, s: State, city: int, colour: int, threat: Threat) -> None:
    cubes, guarded = one_hot(s.cubes[colour][city] - 1, 3), has(f.guarded[colour], city)
    full, nearly_full = f.more_than[colour][2], f.more_than[colour][1] & ~f.more_than[colour][2]
    soonest = FAR
    for seat in range(s.players):
        soonest = min(soonest, turns_to_reach(f, s, seat, city))
    begin_node(net)
    add_feature(net, cross(cross(cubes, one_hot(threat.where, 5)), one_hot(2 * guarded + has(s.cured, colour), 4)))
    add_scaled(net, 0.0 if guarded else 2 * threat.this_turn, cubes)
    add_scaled(net, threat.in_one_step, cubes)
    add_scaled(net, threat.in_two_steps, cubes)
    add_scaled(net, threat.in_four_steps, cubes)
    add_scaled(net, 2 * threat.by_epidemic, cross(cubes, one_hot(threat.where == NEVER_DRAWN, 2)))
    add_feature(
        net,
        cross(
            cross(cubes, one_hot(count(neighbours(city) & full), 3)), one_hot(count(neighbours(city) & nearly_full), 3)
        ),
    )
    add_feature(net, one_hot(city, CITIES))
    add_feature(net, one_hot(f.to_station[city], 5))
    add_feature(net, cross(cubes, one_hot(soonest, 9)))
    first_row = net.next_row
    for seat in range(s.players):
        net.next_row = first_row
        add_feature(net, cross(cross(role(f, seat), in_line(f, seat)), one_hot(f.by_land[seat][city], 7)))
        add_feature(net, cross(cross(cubes, in_line(f, seat)), one_hot(f.by_air[seat][city], 6)))
    activate(net, nodes.CITY, nodes.CITY_START, NOTHING, pool_of(colour), nodes.ALL_CITIES_POOL)


@routine
def encode_group(net: Network, f: Facts, s: State, cities: int, where: int, depth: int) -> None:
    """Cities whose cards lie together: in a layer under `depth` others, or outside the deck."""
    size, turned = count(cities), rate(s)
    by_epidemic = 0.0
    if where == DISCARDED:
        by_epidemic = f.epidemic_chance * min(1.0, turned / (size + 1))
    elif where == NEVER_DRAWN:
        by_epidemic = 4 * f.epidemic_chance / size
    share = 1 / size if where <= NEVER_DRAWN else 0.0
    in_one = min(1.0, max(0, turned - depth) * share)
    in_two = min(1.0, max(0, 2 * turned - depth) * share)
    in_four = min(1.0, max(0, 4 * turned - depth) * share)
    this_turn = in_one
    if not f.drawn:
        this_turn = by_epidemic if where == DISCARDED and not s.quiet_night else in_one * (1 - f.epidemic_chance)
    if in_two > 0.3 or (where == DISCARDED and by_epidemic > 0.05):
        f.threatened |= cities
    threat = Threat(where, this_turn, in_one, in_two, in_four, by_epidemic)
    for colour in range(COLOURS):
        own = cities & (~cities_of(colour) if where == FOREIGN else cities_of(colour))
        f.expected_cubes[colour] += this_turn * count(own & ~f.guarded[colour])
        f.expected_outbreaks[colour] += this_turn * count(own & ~f.guarded[colour] & f.more_than[colour][2])
        infected = own & f.more_than[colour][0]
        while infected:
            encode_city(net, f, s, lowest(infected), colour, threat)
            infected = without_lowest(infected)


@rule
def encode_cities(net: Network, f: Facts, s: State) -> None:
    f.threatened = f.reshuffled = 0
    for colour in range(COLOURS):
        f.expected_cubes[colour] = f.expected_outbreaks[colour] = 0
    skipped = rate(s) if s.quiet_night else 0
    bottoms, bottom = s.layer_bottoms, 0
    while bottoms:
        bottoms = without_lowest(bottoms)
        top = lowest(bottoms) if bottoms else s.infection_cards + 0
        layer = 0
        for place in range(bottom, top):
            layer |= bit(s.infection_deck[place])
        f.reshuffled |= layer if bottom else 0
        encode_group(net, f, s, layer, RESHUFFLED if bottom else NEVER_DRAWN, skipped + s.infection_cards - top)
        bottom = top
    if s.infection_discard:
        encode_group(net, f, s, s.infection_discard, DISCARDED, 0)
    if s.infection_removed:
        encode_group(net, f, s, s.infection_removed, REMOVED, 0)
    encode_group(net, f, s, ALL_CITIES, FOREIGN, 0)


@routine
def encode_holding(net: Network, f: Facts, s: State, seat: int, colour: int, held_by_all: int) -> None:
    """One seat's cards of an uncured colour."""
    held, missing, hand = f.held[seat][colour], f.missing[seat][colour], count(s.hand[seat])
    draws = max(0, f.own_turns[seat] - (seat != s.turn or f.drawn != 0))  # those that come before a turn to use them
    expected = 6 * draws * count(cards_in_deck(s) & cities_of(colour)) / max(s.player_cards, 1)
    lacks, lacks_in_line = one_hot(missing, 5), cross(one_hot(missing, 3), in_line(f, seat))
    begin_node(net)
    add_feature(net, cross(lacks, role(f, seat)))
    add_feature(net, cross(lacks_in_line, one_hot(f.to_station[s.city[seat]], 7)))
    add_feature(net, cross(lacks_in_line, one_hot(f.station_by_air[seat], 6)))
    add_feature(net, cross(lacks, one_hot(hand, 10)))
    add_feature(net, cross(lacks, one_hot(hand - held - count(f.spare[seat] & ~cities_of(colour)), 8)))
    add_feature(net, cross(lacks, one_hot(missing - f.least_missing[colour], 4)))
    add_feature(net, cross(lacks, one_hot(int(expected + 0.7), 12)))
    add_feature(net, cross(lacks, one_hot(f.own_turns[seat], 6)))
    add_feature(net, cross(lacks, one_hot(held_by_all - held, 6)))
    add_feature(net, one_hot(held > cards_for_a_cure(s, seat), 2))
    activate_leaf(net, nodes.HOLDING, nodes.HOLDING_START, pool_of(colour) + LANES)


@routine
def encode_handovers(net: Network, f: Facts, s: State, giver: int, taker: int, colour: int) -> None:
    """Each card that could change hands in its city; or the Researcher's all at once, where she stands."""
    anywhere = f.role[giver] == Role.RESEARCHER
    lacks = one_hot(f.missing[taker][colour], 5)
    cities = bit(s.city[giver]) if anywhere else s.hand[giver] & cities_of(colour)
    while cities:
        city = lowest(cities)
        cities = without_lowest(cities)
        givers_way, takers_way = one_hot(f.by_land[giver][city], 7), one_hot(f.by_land[taker][city], 7)
        to_meet = one_hot(f.by_land[giver][s.city[taker]], 7) if anywhere else givers_way
        begin_node(net)
        add_scaled(net, 1.0 if anywhere else 0.0, cross(one_hot(f.held[giver][colour], 5), lacks))
        add_feature(
            net,
            cross(cross(one_hot(f.missing[giver][colour], 5), lacks), one_hot(lacks.case > f.least_missing[colour], 2)),
        )
        add_feature(net, cross(cross(one_hot(anywhere, 2), in_line(f, giver)), to_meet))
        add_feature(net, cross(cross(one_hot(anywhere, 2), in_line(f, taker)), takers_way))
        add_feature(net, cross(givers_way, takers_way))
        add_feature(net, cross(in_line(f, taker), one_hot(f.by_air[taker][city], 6)))
        add_feature(net, cross(in_line(f, giver), in_line(f, taker)))
        add_feature(
            net, cross(one_hot(turns_to_reach(f, s, giver, city), 9), one_hot(turns_to_reach(f, s, taker, city), 9))
        )
        add_feature(net, cross(role(f, giver), role(f, taker)))
        add_feature(net, cross(lacks, one_hot(f.to_station[city], 5)))
        add_feature(net, one_hot(count(s.hand[taker]), 9))
        add_feature(net, cross(one_hot(f.own_turns[giver], 4), one_hot(f.own_turns[taker], 4)))
        activate_leaf(net, nodes.HANDOVER, nodes.HANDOVER_START, pool_of(colour) + LANES)


@rule
def encode_cards(net: Network, f: Facts, s: State, colour: int) -> int:
    """Returns how many cards of the uncured colour are in hands."""
    held = 0
    for seat in range(s.players):
        held += f.held[seat][colour]
    for giver in range(s.players):
        if f.held[giver][colour]:
            encode_holding(net, f, s, giver, colour, held)
            for taker in range(s.players):
                if taker != giver and 0 < f.missing[taker][colour] <= min(f.least_missing[colour] + 1, 4):
                    encode_handovers(net, f, s, giver, taker, colour)
    return held


@routine
def encode_colour(net: Network, f: Facts, s: State, colour: int) -> None:
    cured, cities = has(s.cured, colour), cities_of(colour)
    held = 0 if cured else encode_cards(net, f, s, colour)
    to_draw = 0 if cured else count(cards_in_deck(s) & cities)
    progress, lacks = one_hot(cured + is_eradicated(s, colour), 3), one_hot(6 if cured else f.least_missing[colour], 7)
    remoteness = 0
    for n in range(CITIES_PER_COLOUR):
        remoteness += f.to_station[lowest(cities) + n]
    begin_node(net)
    add_feature(net, cross(progress, one_hot(colour, COLOURS)))
    add_feature(net, cross(one_hot(cured, 2), one_hot(CUBES_PER_COLOUR - s.supply[colour], 25)))
    add_feature(net, cross(lacks, one_hot(to_draw, 9)))
    add_feature(net, cross(lacks, one_hot(held, 8)))
    add_feature(net, one_hot(12 if cured else min(11, to_draw + held), 13))
    add_feature(net, one_hot(f.turns, 28))
    add_feature(net, phase(f, s))
    add_feature(net, one_hot(count(s.cured), 4))
    add_feature(net, one_hot(f.epidemics, 7))
    add_scaled(net, remoteness / 24 - 1, progress)
    add_scaled(net, f.expected_outbreaks[colour], ALWAYS)
    add_scaled(net, f.expected_cubes[colour], progress)
    add_scaled(net, count(s.infection_discard & cities) / 4, progress)
    add_scaled(net, count(f.reshuffled & cities) / 4, progress)
    add_scaled(net, plays(s, Role.MEDIC), progress)
    add_scaled(net, plays(s, Role.RESEARCHER), progress)
    add_scaled(net, plays(s, Role.SCIENTIST), progress)
    activate_colour(net, nodes.COLOUR, NOTHING, pool_of(colour), nodes.ALL_COLOURS_POOL, NOTHING)


@routine
def encode_pawn(net: Network, f: Facts, s: State, seat: int) -> None:
    city, hand, own_role = s.city[seat], s.hand[seat], role(f, seat)
    guards = f.role[seat] == Role.QUARANTINE_SPECIALIST
    fighter = one_hot((f.role[seat] == Role.MEDIC) + 2 * guards, 3)
    nearest = FAR
    for other in range(s.players):
        nearest = min(nearest, FAR if other == seat else f.distance[city][s.city[other]] + 0)
    begin_node(net)
    add_feature(net, cross(own_role, in_line(f, seat)))
    add_feature(net, cross(one_hot(guards, 2), one_hot(city, CITIES)))
    add_feature(net, cross(own_role, one_hot(f.to_station[city], 5)))
    add_feature(net, cross(own_role, one_hot(count(hand), 10)))
    add_feature(net, cross(own_role, one_hot(count(f.spare[seat]), 5)))
    add_feature(net, cross(own_role, one_hot(nearest, 5)))
    add_feature(net, cross(one_hot(count(hand), 10), one_hot(count(hand & ALL_EVENTS), 3)))
    add_feature(net, cross(one_hot(count(hand), 10), one_hot(count(hand & ALL_CITIES & ~f.uncured_cities), 5)))
    add_feature(net, one_hot(has(hand, city) + has(f.spare[seat], city), 3))
    add_feature(net, one_hot(f.own_turns[seat], 6))
    infected, loaded, full = any_colour(f, 0), any_colour(f, 1), any_colour(f, 2)
    for actions in range(4):
        near = ~above(read(f.by_land[seat], 0, CITIES), actions)
        add_scaled(net, 0.7 * count(near & full), fighter)
        add_scaled(net, 0.7 * count(near & full & f.threatened), fighter)
        add_scaled(net, 0.4 * count(near & loaded), fighter)
        add_scaled(net, 0.25 * count(near & infected), fighter)
        add_scaled(net, 0.25 * count(near & infected & ~f.uncured_cities), fighter)
    activate_leaf(net, nodes.PAWN, nodes.PAWN_START, nodes.ALL_PAWNS_POOL)


@routine
def encode_world(net: Network, f: Facts, s: State) -> None:
    cures = one_hot(count(s.cured), 4)
    missing, outbreaks = 0, 0.0
    for colour in range(COLOURS):
        missing += 0 if has(s.cured, colour) else f.least_missing[colour]
        outbreaks += f.expected_outbreaks[colour]
    begin_node(net)
    add_feature(net, one_hot(s.outbreaks, 8))
    add_feature(net, one_hot(f.turns, 28))
    add_feature(net, phase(f, s))
    add_feature(net, cross(one_hot(s.rate_step, 7), one_hot(f.epidemics, 7)))
    add_feature(net, cross(cures, one_hot(min(f.turns, 4 + f.turns // 2), 14)))
    add_feature(net, cross(cures, one_hot(missing, 12)))
    add_feature(net, cross(one_hot(f.epidemic_in_pile, 2), one_hot(f.top_pile, 14)))
    add_feature(net, one_hot(count(s.infection_discard), 16))
    add_feature(net, one_hot(count(f.reshuffled), 16))
    add_feature(net, one_hot(count(s.stations), 7))
    add_feature(net, cross(one_hot(s.quiet_night, 2), one_hot(s.actions_left > 0 and s.deployed != 0, 2)))
    add_scaled(net, outbreaks, one_hot(s.outbreaks, 8))
    add_scaled(net, f.epidemic_chance, one_hot(f.drawn, 2))
    add_scaled(net, 0.3 * count(cards_in_deck(s) & ALL_EVENTS), ALWAYS)
    add_multi_hot(net, events_in_play(s) >> AIRLIFT, EVENTS)
    add_multi_hot(net, s.player_discard >> AIRLIFT if plays(s, Role.CONTINGENCY_PLANNER) else 0, EVENTS)
    add_multi_hot(net, s.stored >> AIRLIFT, EVENTS)
    for seat in range(s.players):
        at_table = cross(role(f, seat), one_hot(s.players - 2, 3))
        add_row(net, at_table.case, 1.0, 0)
    activate_world(net, nodes.WORLD, NOTHING, nodes.ALL_COLOURS_POOL, nodes.WORLD_POOL, NOTHING)


@routine
def log_odds(net: Network, f: Facts, s: State) -> float:
    """Of winning. The network knows the action phase, and the infection step before its first card."""
    gather_facts(f, s)
    clear(net)
    encode_context(net, f, s)
    encode_cities(net, f, s)
    for colour in range(COLOURS):
        encode_colour(net, f, s, colour)
    for seat in range(s.players):
        encode_pawn(net, f, s, seat)
    encode_world(net, f, s)
    return output(net)
