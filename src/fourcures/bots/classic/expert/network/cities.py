"""The nodes of the infected cities. They know which layer holds a city's card, and never where in it."""

from typing import NamedTuple

from fourcures.bots.classic.expert.network import layout, nodes
from fourcures.bots.classic.expert.network.facts import FAR, Facts, turns_to_reach
from fourcures.bots.classic.expert.network.layout import LANES, City, Strain
from fourcures.bots.classic.expert.network.nodes import NOTHING, Network, activate, add, add_each, add_scaled
from fourcures.core.bits import bit, count, has, lowest, without_lowest
from fourcures.core.compilable import routine, rule
from fourcures.core.lanes import Lanes, read
from fourcures.games.classic.rules.board import (
    ALL_CITIES,
    COLOURS,
    DISEASES,
    NO_DISEASE,
    PURPLE,
    Role,
    cities_of,
    colour_of,
    neighbours,
)
from fourcures.games.classic.rules.cards import MUTATION_CARDS, STRAIN_EPIDEMICS
from fourcures.games.classic.rules.modifiers import rate
from fourcures.games.classic.rules.state import NOBODY, State, is_expanded, seat_of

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
def pool_of(disease: int) -> int:
    return nodes.BY_COLOUR + disease * layout.COLOUR.inputs


@rule
def add_expansions(net: Network, sums: Lanes, f: Facts, s: State, city: int, disease: int, where: int) -> Lanes:
    cubes, pharmacist = s.cubes[disease][city] - 1, seat_of(s, Role.PHARMACIST)
    if has(s.marked, city):
        sums = add(net, sums, City.MARKER, cubes, where, has(s.worn, city))
    if disease == PURPLE:
        sums = add(net, sums, City.PURPLE, cubes, where)
    if pharmacist != NOBODY and has(s.hand[pharmacist], city):
        sums = add(net, sums, City.PHARMACIST, cubes, f.place_in_line[pharmacist])
    if city == s.patient_zero:
        sums = add(net, sums, City.PATIENT_ZERO, cubes)
    return sums


@rule
def encode_city(net: Network, f: Facts, s: State, city: int, disease: int, threat: Threat) -> None:
    cubes, guarded = s.cubes[disease][city] - 1, has(f.guarded[disease], city)
    full, nearly_full = f.more_than[disease][2], f.more_than[disease][1] & ~f.more_than[disease][2]
    context = nodes.STRAIN_START if disease == s.strain else nodes.CITY_START
    sums = add(
        net, read(net.pools, context, LANES), City.CARD, cubes, threat.where, 2 * guarded + has(s.cured, disease)
    )
    sums = add_scaled(net, sums, 0.0 if guarded else 2 * threat.this_turn, City.CHANCE_DRAWN, 0, cubes)
    sums = add_scaled(net, sums, threat.in_one_step, City.CHANCE_DRAWN, 1, cubes)
    sums = add_scaled(net, sums, threat.in_two_steps, City.CHANCE_DRAWN, 2, cubes)
    sums = add_scaled(net, sums, threat.in_four_steps, City.CHANCE_DRAWN, 3, cubes)
    sums = add_scaled(net, sums, 2 * threat.by_epidemic, City.CHANCE_BY_EPIDEMIC, cubes, threat.where == NEVER_DRAWN)
    sums = add(net, sums, City.NEIGHBOURS, cubes, count(neighbours(city) & full), count(neighbours(city) & nearly_full))
    sums = add(net, sums, City.WHICH, city)
    sums = add(net, sums, City.TO_STATION, f.to_station[city])
    soonest = FAR
    for seat in range(s.players):
        soonest = min(soonest, turns_to_reach(f, s, seat, city))
        sums = add(net, sums, City.BY_LAND, f.role[seat], f.place_in_line[seat], f.by_land[seat][city])
        sums = add(net, sums, City.BY_AIR, cubes, f.place_in_line[seat], f.by_air[seat][city])
    sums = add(net, sums, City.SOONEST, cubes, soonest)
    if is_expanded(s):
        sums = add_expansions(net, sums, f, s, city, disease, threat.where)
    activate(net, sums, layout.CITY, context, NOTHING, pool_of(disease), nodes.ALL_CITIES_POOL)


@rule
def threat_to(f: Facts, s: State, size: int, where: int, depth: int) -> Threat:
    """For so many cards that lie together: in a layer under `depth` others, or outside the deck."""
    turned, by_epidemic = rate(s), 0.0
    if where == DISCARDED:
        by_epidemic = f.epidemic_chance * min(1.0, turned / (size + 1))
    elif where == NEVER_DRAWN:
        by_epidemic = 4 * f.epidemic_chance / size
    share = 1 / size if where <= NEVER_DRAWN else 0.0
    in_one = min(1.0, max(0, turned - depth) * share)
    in_two = min(1.0, max(0, 2 * turned - depth) * share)
    in_four = min(1.0, max(0, 4 * turned - depth) * share)
    this_turn = in_two if s.second_infections else in_one
    if not f.drawn:
        this_turn = by_epidemic if where == DISCARDED and not s.quiet_night else in_one * (1 - f.epidemic_chance)
    return Threat(where, this_turn, in_one, in_two, in_four, by_epidemic)


@routine
def encode_group(net: Network, f: Facts, s: State, cards: int, size: int, where: int, depth: int) -> None:
    """A city's card brings it a cube of its own colour, and a purple one if it has some."""
    threat = threat_to(f, s, size, where, depth)
    if threat.in_two_steps > 0.3 or (where == DISCARDED and threat.by_epidemic > 0.05):
        f.threatened |= cards
    infected = 0
    for disease in range(s.diseases):
        own = cards & (f.more_than[PURPLE][0] | MUTATION_CARDS if disease == PURPLE else cities_of(disease))
        exposed = own & ~f.guarded[disease]
        f.expected_cubes[disease] += threat.this_turn * count(exposed)
        f.expected_outbreaks[disease] += threat.this_turn * count(exposed & f.more_than[disease][2])
        infected |= own & f.more_than[disease][0] if disease < COLOURS else 0
    purple = cards & f.more_than[PURPLE][0]
    while infected | purple:
        city = lowest(infected or purple)
        encode_city(net, f, s, city, colour_of(city) if infected else PURPLE, threat)
        infected, purple = without_lowest(infected), purple if infected else without_lowest(purple)


@routine
def encode_foreign_cubes(net: Network, f: Facts, s: State, colour: int, cities: int) -> None:
    while cities:
        encode_city(net, f, s, lowest(cities), colour, Threat(FOREIGN + 0, 0.0, 0.0, 0.0, 0.0, 0.0))
        cities = without_lowest(cities)


@routine
def encode_cities(net: Network, f: Facts, s: State) -> None:
    if s.strain != NO_DISEASE:
        sums = add(net, read(net.pools, nodes.CITY_START, LANES), Strain.NAMED)
        sums = add_each(net, sums, Strain.TRAIT, s.in_force & STRAIN_EPIDEMICS)
        activate(net, sums, layout.LINEAR, nodes.CITY_START, NOTHING, nodes.STRAIN_START, NOTHING)
    f.threatened = f.reshuffled = 0
    for disease in range(DISEASES):
        f.expected_cubes[disease] = f.expected_outbreaks[disease] = 0
    skipped = rate(s) if s.quiet_night else 0
    edges = without_lowest(s.layer_bottoms) | bit(s.infection_cards)
    lowest_layer = bottom = lowest(edges)
    while without_lowest(edges):
        edges = without_lowest(edges)
        layer, top = 0, lowest(edges)
        for place in range(bottom, top):
            layer |= bit(s.infection_deck[place])
        f.reshuffled |= layer
        encode_group(net, f, s, layer, top - bottom, RESHUFFLED, skipped + s.infection_cards - top)
        bottom = top
    aside = s.infection_removed | bit(s.patient_zero) & ALL_CITIES
    if lowest_layer:
        layer = ALL_CITIES & ~(f.reshuffled | s.infection_discard | aside)
        encode_group(net, f, s, layer, lowest_layer, NEVER_DRAWN, skipped + s.infection_cards - lowest_layer)
    if s.infection_discard:
        encode_group(net, f, s, s.infection_discard, count(s.infection_discard), DISCARDED, 0)
    if aside:
        encode_group(net, f, s, aside, count(aside), REMOVED, 0)
    for colour in range(COLOURS):
        if f.more_than[colour][0] & ~cities_of(colour):
            encode_foreign_cubes(net, f, s, colour, f.more_than[colour][0] & ~cities_of(colour))
