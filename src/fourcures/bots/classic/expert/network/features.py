"""What the network is shown of a state: sets and counts that every player knows, and never the order of a deck.

The weights belong to these features in this order. After a change, `nodes` needs the new numbers of rows, and the
network needs training.
"""

from typing import NamedTuple

from fourcures.bots.classic.expert.network import nodes
from fourcures.bots.classic.expert.network.nodes import (
    LANES,
    NOTHING,
    Choice,
    Layer,
    Network,
    add_row,
    begin,
    both,
    clear,
    fire,
    fire_colour,
    fire_world,
    of,
    output,
    show,
    show_amount,
    show_set,
)
from fourcures.bots.classic.expert.network.survey import FAR, Survey, survey, turns_to_reach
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

ALWAYS = Choice(0, 1)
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
def in_line(v: Survey, seat: int) -> Choice:
    return of(v.place_in_line[seat], 9)


@rule
def role(v: Survey, seat: int) -> Choice:
    return of(v.role[seat], ROLES)


@rule
def phase(v: Survey, s: State) -> Choice:
    return both(of(s.players - 2, 3), of(5 if v.drawn else s.actions_left, 6))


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
def any_colour(v: Survey, more_than: int) -> int:
    cities = 0
    for colour in range(COLOURS):
        cities |= v.more_than[colour][more_than]
    return cities


@rule
def pool_of(colour: int) -> int:
    return nodes.BY_COLOUR + colour * nodes.COLOUR.inputs


@rule
def fire_leaf(net: Network, layer: Layer, context: int, pool: int) -> None:
    fire(net, layer, context, NOTHING, pool, NOTHING)


@routine
def show_context(net: Network, v: Survey, s: State) -> None:
    """Each kind of leaf starts from its own reading of the same few facts."""
    begin(net)
    show(net, phase(v, s))
    show(net, of(v.turns, 28))
    show(net, of(s.outbreaks, 8))
    show(net, of(s.rate_step, 7))
    show(net, of(count(s.cured), 4))
    show(net, of(v.epidemics, 7))
    show_amount(net, v.epidemic_chance, of(v.drawn, 2))
    show(net, of(v.epidemic_in_pile, 2))
    show(net, of(s.quiet_night, 2))
    show_set(net, events_in_play(s) >> AIRLIFT, EVENTS)
    show_amount(net, plays(s, Role.DISPATCHER), ALWAYS)
    fire_leaf(net, nodes.CITY_CONTEXT, NOTHING, nodes.CITY_START)
    fire_leaf(net, nodes.HOLDING_CONTEXT, NOTHING, nodes.HOLDING_START)
    fire_leaf(net, nodes.HANDOVER_CONTEXT, NOTHING, nodes.HANDOVER_START)
    fire_leaf(net, nodes.PAWN_CONTEXT, NOTHING, nodes.PAWN_START)


@rule
def show_city(net: Network, v: Survey, s: State, city: int, colour: int, threat: Threat) -> None:
    cubes, guarded = of(s.cubes[colour][city] - 1, 3), has(v.guarded[colour], city)
    full, nearly_full = v.more_than[colour][2], v.more_than[colour][1] & ~v.more_than[colour][2]
    soonest = FAR
    for seat in range(s.players):
        soonest = min(soonest, turns_to_reach(v, s, seat, city))
    begin(net)
    show(net, both(both(cubes, of(threat.where, 5)), of(2 * guarded + has(s.cured, colour), 4)))
    show_amount(net, 0.0 if guarded else 2 * threat.this_turn, cubes)
    show_amount(net, threat.in_one_step, cubes)
    show_amount(net, threat.in_two_steps, cubes)
    show_amount(net, threat.in_four_steps, cubes)
    show_amount(net, 2 * threat.by_epidemic, both(cubes, of(threat.where == NEVER_DRAWN, 2)))
    show(net, both(both(cubes, of(count(neighbours(city) & full), 3)), of(count(neighbours(city) & nearly_full), 3)))
    show(net, of(city, CITIES))
    show(net, of(v.to_station[city], 5))
    show(net, both(cubes, of(soonest, 9)))
    first_row = net.next_row
    for seat in range(s.players):
        net.next_row = first_row
        show(net, both(both(role(v, seat), in_line(v, seat)), of(v.by_land[seat][city], 7)))
        show(net, both(both(cubes, in_line(v, seat)), of(v.by_air[seat][city], 6)))
    fire(net, nodes.CITY, nodes.CITY_START, NOTHING, pool_of(colour), nodes.ALL_CITIES_POOL)


@routine
def show_group(net: Network, v: Survey, s: State, cities: int, where: int, depth: int) -> None:
    """Cities whose cards lie together: in a layer under `depth` others, or outside the deck."""
    size, turned = count(cities), rate(s)
    by_epidemic = 0.0
    if where == DISCARDED:
        by_epidemic = v.epidemic_chance * min(1.0, turned / (size + 1))
    elif where == NEVER_DRAWN:
        by_epidemic = 4 * v.epidemic_chance / size
    share = 1 / size if where <= NEVER_DRAWN else 0.0
    in_one = min(1.0, max(0, turned - depth) * share)
    in_two = min(1.0, max(0, 2 * turned - depth) * share)
    in_four = min(1.0, max(0, 4 * turned - depth) * share)
    this_turn = in_one
    if not v.drawn:
        this_turn = by_epidemic if where == DISCARDED and not s.quiet_night else in_one * (1 - v.epidemic_chance)
    if in_two > 0.3 or (where == DISCARDED and by_epidemic > 0.05):
        v.threatened |= cities
    threat = Threat(where, this_turn, in_one, in_two, in_four, by_epidemic)
    for colour in range(COLOURS):
        own = cities & (~cities_of(colour) if where == FOREIGN else cities_of(colour))
        v.expected_cubes[colour] += this_turn * count(own & ~v.guarded[colour])
        v.expected_outbreaks[colour] += this_turn * count(own & ~v.guarded[colour] & v.more_than[colour][2])
        infected = own & v.more_than[colour][0]
        while infected:
            show_city(net, v, s, lowest(infected), colour, threat)
            infected = without_lowest(infected)


@rule
def show_cities(net: Network, v: Survey, s: State) -> None:
    v.threatened = v.reshuffled = 0
    for colour in range(COLOURS):
        v.expected_cubes[colour] = v.expected_outbreaks[colour] = 0
    skipped = rate(s) if s.quiet_night else 0
    bottoms, bottom = s.layer_bottoms, 0
    while bottoms:
        bottoms = without_lowest(bottoms)
        top = lowest(bottoms) if bottoms else s.infection_cards + 0
        layer = 0
        for place in range(bottom, top):
            layer |= bit(s.infection_deck[place])
        v.reshuffled |= layer if bottom else 0
        show_group(net, v, s, layer, RESHUFFLED if bottom else NEVER_DRAWN, skipped + s.infection_cards - top)
        bottom = top
    if s.infection_discard:
        show_group(net, v, s, s.infection_discard, DISCARDED, 0)
    if s.infection_removed:
        show_group(net, v, s, s.infection_removed, REMOVED, 0)
    show_group(net, v, s, ALL_CITIES, FOREIGN, 0)


@routine
def show_holding(net: Network, v: Survey, s: State, seat: int, colour: int, held_by_all: int) -> None:
    """One seat's cards of an uncured colour."""
    held, missing, hand = v.held[seat][colour], v.missing[seat][colour], count(s.hand[seat])
    draws = max(0, v.own_turns[seat] - (seat != s.turn or v.drawn != 0))  # those that come before a turn to use them
    expected = 6 * draws * count(cards_in_deck(s) & cities_of(colour)) / max(s.player_cards, 1)
    lacks, lacks_in_line = of(missing, 5), both(of(missing, 3), in_line(v, seat))
    begin(net)
    show(net, both(lacks, role(v, seat)))
    show(net, both(lacks_in_line, of(v.to_station[s.city[seat]], 7)))
    show(net, both(lacks_in_line, of(v.station_by_air[seat], 6)))
    show(net, both(lacks, of(hand, 10)))
    show(net, both(lacks, of(hand - held - count(v.spare[seat] & ~cities_of(colour)), 8)))
    show(net, both(lacks, of(missing - v.least_missing[colour], 4)))
    show(net, both(lacks, of(int(expected + 0.7), 12)))
    show(net, both(lacks, of(v.own_turns[seat], 6)))
    show(net, both(lacks, of(held_by_all - held, 6)))
    show(net, of(held > cards_for_a_cure(s, seat), 2))
    fire_leaf(net, nodes.HOLDING, nodes.HOLDING_START, pool_of(colour) + LANES)


@routine
def show_handovers(net: Network, v: Survey, s: State, giver: int, taker: int, colour: int) -> None:
    """Each card that could change hands in its city; or the Researcher's all at once, where she stands."""
    anywhere = v.role[giver] == Role.RESEARCHER
    lacks = of(v.missing[taker][colour], 5)
    cities = bit(s.city[giver]) if anywhere else s.hand[giver] & cities_of(colour)
    while cities:
        city = lowest(cities)
        cities = without_lowest(cities)
        givers_way, takers_way = of(v.by_land[giver][city], 7), of(v.by_land[taker][city], 7)
        to_meet = of(v.by_land[giver][s.city[taker]], 7) if anywhere else givers_way
        begin(net)
        show_amount(net, 1.0 if anywhere else 0.0, both(of(v.held[giver][colour], 5), lacks))
        show(net, both(both(of(v.missing[giver][colour], 5), lacks), of(lacks.case > v.least_missing[colour], 2)))
        show(net, both(both(of(anywhere, 2), in_line(v, giver)), to_meet))
        show(net, both(both(of(anywhere, 2), in_line(v, taker)), takers_way))
        show(net, both(givers_way, takers_way))
        show(net, both(in_line(v, taker), of(v.by_air[taker][city], 6)))
        show(net, both(in_line(v, giver), in_line(v, taker)))
        show(net, both(of(turns_to_reach(v, s, giver, city), 9), of(turns_to_reach(v, s, taker, city), 9)))
        show(net, both(role(v, giver), role(v, taker)))
        show(net, both(lacks, of(v.to_station[city], 5)))
        show(net, of(count(s.hand[taker]), 9))
        show(net, both(of(v.own_turns[giver], 4), of(v.own_turns[taker], 4)))
        fire_leaf(net, nodes.HANDOVER, nodes.HANDOVER_START, pool_of(colour) + LANES)


@rule
def show_cards(net: Network, v: Survey, s: State, colour: int) -> int:
    """Returns how many cards of the uncured colour are in hands."""
    held = 0
    for seat in range(s.players):
        held += v.held[seat][colour]
    for giver in range(s.players):
        if v.held[giver][colour]:
            show_holding(net, v, s, giver, colour, held)
            for taker in range(s.players):
                if taker != giver and 0 < v.missing[taker][colour] <= min(v.least_missing[colour] + 1, 4):
                    show_handovers(net, v, s, giver, taker, colour)
    return held


@routine
def show_colour(net: Network, v: Survey, s: State, colour: int) -> None:
    cured, cities = has(s.cured, colour), cities_of(colour)
    held = 0 if cured else show_cards(net, v, s, colour)
    to_draw = 0 if cured else count(cards_in_deck(s) & cities)
    progress, lacks = of(cured + is_eradicated(s, colour), 3), of(6 if cured else v.least_missing[colour], 7)
    remoteness = 0
    for n in range(CITIES_PER_COLOUR):
        remoteness += v.to_station[lowest(cities) + n]
    begin(net)
    show(net, both(progress, of(colour, COLOURS)))
    show(net, both(of(cured, 2), of(CUBES_PER_COLOUR - s.supply[colour], 25)))
    show(net, both(lacks, of(to_draw, 9)))
    show(net, both(lacks, of(held, 8)))
    show(net, of(12 if cured else min(11, to_draw + held), 13))
    show(net, of(v.turns, 28))
    show(net, phase(v, s))
    show(net, of(count(s.cured), 4))
    show(net, of(v.epidemics, 7))
    show_amount(net, remoteness / 24 - 1, progress)
    show_amount(net, v.expected_outbreaks[colour], ALWAYS)
    show_amount(net, v.expected_cubes[colour], progress)
    show_amount(net, count(s.infection_discard & cities) / 4, progress)
    show_amount(net, count(v.reshuffled & cities) / 4, progress)
    show_amount(net, plays(s, Role.MEDIC), progress)
    show_amount(net, plays(s, Role.RESEARCHER), progress)
    show_amount(net, plays(s, Role.SCIENTIST), progress)
    fire_colour(net, nodes.COLOUR, NOTHING, pool_of(colour), nodes.ALL_COLOURS_POOL, NOTHING)


@routine
def show_pawn(net: Network, v: Survey, s: State, seat: int) -> None:
    city, hand, own_role = s.city[seat], s.hand[seat], role(v, seat)
    guards = v.role[seat] == Role.QUARANTINE_SPECIALIST
    fighter = of((v.role[seat] == Role.MEDIC) + 2 * guards, 3)
    nearest = FAR
    for other in range(s.players):
        nearest = min(nearest, FAR if other == seat else v.distance[city][s.city[other]] + 0)
    begin(net)
    show(net, both(own_role, in_line(v, seat)))
    show(net, both(of(guards, 2), of(city, CITIES)))
    show(net, both(own_role, of(v.to_station[city], 5)))
    show(net, both(own_role, of(count(hand), 10)))
    show(net, both(own_role, of(count(v.spare[seat]), 5)))
    show(net, both(own_role, of(nearest, 5)))
    show(net, both(of(count(hand), 10), of(count(hand & ALL_EVENTS), 3)))
    show(net, both(of(count(hand), 10), of(count(hand & ALL_CITIES & ~v.uncured_cities), 5)))
    show(net, of(has(hand, city) + has(v.spare[seat], city), 3))
    show(net, of(v.own_turns[seat], 6))
    infected, loaded, full = any_colour(v, 0), any_colour(v, 1), any_colour(v, 2)
    for actions in range(4):
        near = ~above(read(v.by_land[seat], 0, CITIES), actions)
        show_amount(net, 0.7 * count(near & full), fighter)
        show_amount(net, 0.7 * count(near & full & v.threatened), fighter)
        show_amount(net, 0.4 * count(near & loaded), fighter)
        show_amount(net, 0.25 * count(near & infected), fighter)
        show_amount(net, 0.25 * count(near & infected & ~v.uncured_cities), fighter)
    fire_leaf(net, nodes.PAWN, nodes.PAWN_START, nodes.ALL_PAWNS_POOL)


@routine
def show_world(net: Network, v: Survey, s: State) -> None:
    cures = of(count(s.cured), 4)
    missing, outbreaks = 0, 0.0
    for colour in range(COLOURS):
        missing += 0 if has(s.cured, colour) else v.least_missing[colour]
        outbreaks += v.expected_outbreaks[colour]
    begin(net)
    show(net, of(s.outbreaks, 8))
    show(net, of(v.turns, 28))
    show(net, phase(v, s))
    show(net, both(of(s.rate_step, 7), of(v.epidemics, 7)))
    show(net, both(cures, of(min(v.turns, 4 + v.turns // 2), 14)))
    show(net, both(cures, of(missing, 12)))
    show(net, both(of(v.epidemic_in_pile, 2), of(v.top_pile, 14)))
    show(net, of(count(s.infection_discard), 16))
    show(net, of(count(v.reshuffled), 16))
    show(net, of(count(s.stations), 7))
    show(net, both(of(s.quiet_night, 2), of(s.actions_left > 0 and s.deployed != 0, 2)))
    show_amount(net, outbreaks, of(s.outbreaks, 8))
    show_amount(net, v.epidemic_chance, of(v.drawn, 2))
    show_amount(net, 0.3 * count(cards_in_deck(s) & ALL_EVENTS), ALWAYS)
    show_set(net, events_in_play(s) >> AIRLIFT, EVENTS)
    show_set(net, s.player_discard >> AIRLIFT if plays(s, Role.CONTINGENCY_PLANNER) else 0, EVENTS)
    show_set(net, s.stored >> AIRLIFT, EVENTS)
    for seat in range(s.players):
        at_table = both(role(v, seat), of(s.players - 2, 3))
        add_row(net, at_table.case, 1.0, 0)
    fire_world(net, nodes.WORLD, NOTHING, nodes.ALL_COLOURS_POOL, nodes.WORLD_POOL, NOTHING)


@routine
def log_odds(net: Network, v: Survey, s: State) -> float:
    """Of winning. The network knows the action phase, and the infection step before its first card."""
    survey(v, s)
    clear(net)
    show_context(net, v, s)
    show_cities(net, v, s)
    for colour in range(COLOURS):
        show_colour(net, v, s, colour)
    for seat in range(s.players):
        show_pawn(net, v, s, seat)
    show_world(net, v, s)
    return output(net)
