"""The nodes of the cards in hand: what each seat holds towards a cure, and what could change hands."""

from fourcures.bots.classic.expert.network import layout, nodes
from fourcures.bots.classic.expert.network.cities import pool_of
from fourcures.bots.classic.expert.network.facts import (
    CDC_ROLE,
    FAR,
    Facts,
    hand_of,
    missing_with_other_colours,
    mixes_colours,
    purple_cards_missing,
    turns_to_reach,
)
from fourcures.bots.classic.expert.network.layout import LANES, Handover, Holding
from fourcures.bots.classic.expert.network.nodes import NOTHING, Network, activate, add
from fourcures.core.bits import bit, count, has, lowest, without_lowest
from fourcures.core.compilable import routine, rule
from fourcures.core.lanes import Lanes, read
from fourcures.games.classic.rules.board import CARDS_PER_CURE, CARDS_PER_DRAW, CITIES, PURPLE, Role, cities_of
from fourcures.games.classic.rules.modifiers import cards_for_a_cure
from fourcures.games.classic.rules.state import State, Step, is_expanded


@rule
def nearest_of(f: Facts, seat: int, cities: int) -> int:
    way = FAR
    while cities:
        way = min(way, f.by_air[seat][lowest(cities)] + 0)
        cities = without_lowest(cities)
    return way


@rule
def cards_coming(s: State, seat: int, cities: int) -> int:
    """How many of the known cards that this seat will draw are among those."""
    number = 0
    for depth in range(s.known_cards):
        card = s.player_deck[s.player_cards - 1 - depth]
        drawer = (s.turn + (s.step != Step.ACTIONS) + depth // CARDS_PER_DRAW) % s.players
        number += drawer == seat and card < CITIES and has(cities, card)
    return number


@rule
def add_ways_to_pay(net: Network, sums: Lanes, f: Facts, s: State, seat: int, disease: int) -> Lanes:
    missing, role, cities = f.missing[seat][disease], f.role[seat], cities_of(disease)
    cost = cards_for_a_cure(s, hand_of(s, seat), disease)
    if cost != CARDS_PER_CURE - (role == Role.SCIENTIST):
        sums = add(net, sums, Holding.COST, missing, cost - CARDS_PER_CURE + 2)
    if role == Role.FIELD_OPERATIVE:
        sums = add(net, sums, Holding.SAMPLES, missing, s.samples[disease])
    if disease == PURPLE:
        return add(net, sums, Holding.PURPLE, missing, count(f.spare[seat]), purple_cards_missing(f, s, seat))
    if mixes_colours(f, seat):
        splices = role == Role.GENE_SPLICER
        sums = add(net, sums, Holding.MIXED, splices, missing, max(0, cost - f.held[seat][disease]))
        if splices:
            site = nearest_of(f, seat, (s.stations | f.spare[seat]) & cities)
            sums = add(net, sums, Holding.SPLICING_SITE, missing_with_other_colours(f, seat, disease), site)
    elif role == Role.ARCHIVIST:
        sums = add(net, sums, Holding.RECOVERABLE, missing, nearest_of(f, seat, s.player_discard & cities))
    if s.known_cards:
        sums = add(net, sums, Holding.COMING, missing, cards_coming(s, seat, cities))
    return sums


@routine
def encode_holding(net: Network, f: Facts, s: State, seat: int, disease: int, held_by_all: int) -> None:
    """One seat's cards for an uncured disease."""
    held, missing, hand, line = (
        f.held[seat][disease],
        f.missing[seat][disease],
        f.hand_size[seat],
        f.place_in_line[seat],
    )
    draws = max(0, f.own_turns[seat] - (seat != s.turn or s.step != Step.ACTIONS))  # those before a turn to use them
    expected = 6 * draws * count(f.cities_in_deck & cities_of(disease)) / max(s.player_cards, 1)
    other_needs = max(0, hand - held - count(f.spare[seat] & ~cities_of(disease)))
    to_station = 0 if f.role[seat] == CDC_ROLE else f.to_station[f.city[seat]] + 0
    sums = add(net, read(net.pools, nodes.HOLDING_START, LANES), Holding.WHO, missing, f.role[seat])
    sums = add(net, sums, Holding.TO_STATION, missing, line, to_station)
    sums = add(net, sums, Holding.STATION_BY_AIR, missing, line, f.station_by_air[seat])
    sums = add(net, sums, Holding.HAND, missing, hand)
    sums = add(net, sums, Holding.OTHER_NEEDS, missing, other_needs)
    sums = add(net, sums, Holding.BEHIND, missing, missing - f.least_missing[disease])
    sums = add(net, sums, Holding.EXPECTED, missing, int(expected + 0.7))
    sums = add(net, sums, Holding.OWN_TURNS, missing, f.own_turns[seat])
    sums = add(net, sums, Holding.HELD_BY_OTHERS, missing, held_by_all - held)
    sums = add(net, sums, Holding.SURPLUS, held > f.needed[seat][disease])
    if is_expanded(s):
        sums = add_ways_to_pay(net, sums, f, s, seat, disease)
    activate(net, sums, layout.HOLDING, nodes.HOLDING_START, NOTHING, pool_of(disease) + LANES, NOTHING)


@routine
def encode_handovers(net: Network, f: Facts, s: State, giver: int, taker: int, colour: int) -> None:
    """Each card that could change hands in its city; or, for a role that passes any card, all of them where they are."""
    anywhere = f.role[giver] == Role.RESEARCHER or f.role[taker] == Role.EPIDEMIOLOGIST
    lacks, givers_line, takers_line = f.missing[taker][colour], f.place_in_line[giver], f.place_in_line[taker]
    shared = read(net.pools, nodes.HANDOVER_START, LANES)
    cities = bit(s.city[giver]) if anywhere else f.hand[giver] & cities_of(colour)
    while cities:
        city = lowest(cities)
        cities = without_lowest(cities)
        givers_way, takers_way = f.by_land[giver][city], f.by_land[taker][city]
        to_meet = f.by_land[giver][s.city[taker]] if anywhere else givers_way
        sums = add(net, shared, Handover.BOTH_LACK, f.missing[giver][colour], lacks, lacks > f.least_missing[colour])
        if anywhere:
            sums = add(net, sums, Handover.ANYWHERE, f.held[giver][colour], lacks)
        sums = add(net, sums, Handover.GIVERS_WAY, anywhere, givers_line, to_meet)
        sums = add(net, sums, Handover.TAKERS_WAY, anywhere, takers_line, takers_way)
        sums = add(net, sums, Handover.WAYS, givers_way, takers_way)
        sums = add(net, sums, Handover.TAKER_BY_AIR, takers_line, f.by_air[taker][city])
        sums = add(net, sums, Handover.ORDER, givers_line, takers_line)
        sums = add(
            net, sums, Handover.TURNS_TO_REACH, turns_to_reach(f, s, giver, city), turns_to_reach(f, s, taker, city)
        )
        sums = add(net, sums, Handover.ROLES, f.role[giver], f.role[taker])
        sums = add(net, sums, Handover.TO_STATION, lacks, f.to_station[city])
        sums = add(net, sums, Handover.TAKERS_HAND, f.hand_size[taker])
        sums = add(net, sums, Handover.OWN_TURNS, f.own_turns[giver], f.own_turns[taker])
        if f.role[giver] == Role.LOCAL_LIAISON:
            region = cities_of(colour)
            sums = add(net, sums, Handover.RELAY, has(region, s.city[giver]), has(region, s.city[taker]), givers_line)
        activate(net, sums, layout.HANDOVER, nodes.HANDOVER_START, NOTHING, pool_of(colour) + LANES, NOTHING)


@rule
def encode_cards(net: Network, f: Facts, s: State, disease: int) -> int:
    """Returns how many cards for the uncured disease are in hands."""
    held = 0
    for seat in range(f.seats):
        held += f.held[seat][disease]
    for giver in range(f.seats):
        if f.held[giver][disease]:
            encode_holding(net, f, s, giver, disease, held)
            for taker in range(s.players + 0 if disease != PURPLE and s.players > 1 else 0):
                if taker != giver and 0 < f.missing[taker][disease] <= min(f.least_missing[disease] + 1, 4):
                    encode_handovers(net, f, s, giver, taker, disease)
    return held
