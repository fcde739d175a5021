"""The network from its context to its output. Its inputs are what every player knows: none shows a deck's order."""

from fourcures.bots.classic.expert.network import layout, nodes
from fourcures.bots.classic.expert.network.cities import encode_cities, pool_of
from fourcures.bots.classic.expert.network.facts import (
    FAR,
    Facts,
    cards_between,
    emergencies_between,
    gather_facts,
    hand_of,
)
from fourcures.bots.classic.expert.network.layout import LANES, Colour, Context, Pawn, World
from fourcures.bots.classic.expert.network.nodes import (
    NOTHING,
    WIDEST,
    Network,
    activate,
    add,
    add_each,
    add_scaled,
    clear,
    output,
)
from fourcures.bots.classic.expert.network.research import encode_cards
from fourcures.core.bits import count, has, lowest, set_of, without_lowest
from fourcures.core.compilable import routine, rule, table
from fourcures.core.lanes import Lanes, above, read
from fourcures.games.classic.rules.board import (
    ACTIONS_PER_TURN,
    ALL_COLOURS,
    CITIES,
    CITIES_PER_COLOUR,
    COLOURS,
    CUBES_PER_COLOUR,
    NO_DISEASE,
    NOWHERE,
    PURPLE,
    ROLES,
    Role,
    cities_of,
    colour_of,
)
from fourcures.games.classic.rules.cards import CARDS, MUTATION_EVENTS, STRAIN_EPIDEMICS, Challenge, Event, Special
from fourcures.games.classic.rules.events import events_in_play
from fourcures.games.classic.rules.modifiers import hand_limit, may_leave
from fourcures.games.classic.rules.state import (
    NOBODY,
    State,
    Step,
    cubes_on_board,
    is_eradicated,
    is_expanded,
    seat_of,
)

COLOUR_WIDTH, WORLD_WIDTH = layout.WIDTHS["Colour"], layout.WIDTHS["World"]
AFTER_THE_DRAW, CDC_IS_DONE = 5, 8  # phases
HELP_TO_CURE = set_of(
    map(int, (Event.NEW_ASSIGNMENT, Event.RE_EXAMINED_RESEARCH, Event.SAMPLE_DELIVERY, Event.RAPID_VACCINE_DEPLOYMENT))
)
_FIGHTERS = {
    Role.MEDIC: 1,
    Role.QUARANTINE_SPECIALIST: 2,
    Role.CONTAINMENT_SPECIALIST: 3,
    Role.FIELD_DIRECTOR: 4,
    Role.COLONEL: 5,
}

table_size = table((0, 4, 0, 1, 2, 3))
way_of_fighting = table([*(_FIGHTERS.get(role, 0) for role in Role), 0])


@rule
def phase(f: Facts, s: State) -> int:
    if s.step == Step.CDC:
        return CDC_IS_DONE + (s.actions_left > 0)
    if f.drawn:
        return AFTER_THE_DRAW
    return min(s.actions_left + (s.actions_left > ACTIONS_PER_TURN), CDC_IS_DONE - 1)


@rule
def plays(s: State, role: int) -> float:
    return 0.0 if seat_of(s, role) == NOBODY else 1.0


@rule
def cures(s: State) -> int:
    return count(s.cured & ALL_COLOURS)


@rule
def has_hospital(s: State) -> bool:
    return s.hospital != 0 and s.actions_left > 0


@rule
def has_orders(s: State) -> bool:
    return s.ordered != 0 and s.actions_left > 0


@routine
def encode_context(net: Network, f: Facts, s: State) -> None:
    sums = add(net, read(net.pools, NOTHING, WIDEST), Context.WHEN, table_size(s.players), phase(f, s))
    sums = add(net, sums, Context.TURNS_LEFT, f.turns)
    sums = add(net, sums, Context.OUTBREAKS, s.outbreaks)
    sums = add(net, sums, Context.RATE, s.rate_step)
    sums = add(net, sums, Context.CURES, cures(s))
    sums = add(net, sums, Context.EPIDEMICS, f.epidemics)
    sums = add_scaled(net, sums, f.epidemic_chance, Context.EPIDEMIC_CHANCE, f.drawn)
    sums = add(net, sums, Context.EPIDEMIC_IN_PILE, f.epidemic_in_pile)
    sums = add(net, sums, Context.QUIET_NIGHT, s.quiet_night)
    sums = add_each(net, sums, Context.EVENT_HELD, events_in_play(s))
    sums = add_scaled(net, sums, plays(s, Role.DISPATCHER), Context.DISPATCHER)
    if is_expanded(s):
        sums = add_each(net, sums, Context.PLAYED_WITH, s.challenges + 0)
        sums = add_each(net, sums, Context.IN_FORCE, s.in_force & ~STRAIN_EPIDEMICS)
        sums = add_each(net, sums, Context.LASTING, s.lasting)
        sums = add(net, sums, Context.HELP, has_hospital(s), has_orders(s))
    activate(net, sums, layout.LINEAR, NOTHING, NOTHING, nodes.CITY_START, NOTHING)


@rule
def add_traits(net: Network, sums: Lanes, f: Facts, s: State, disease: int, progress: int) -> Lanes:
    sums = add(net, sums, Colour.ON_BOARD, disease == PURPLE, progress, cubes_on_board(s, disease))
    for seat in range(s.players):
        if f.role[seat] > Role.QUARANTINE_SPECIALIST:
            sums = add(net, sums, Colour.WHO, f.role[seat], progress)
    if s.samples[disease]:
        sums = add(net, sums, Colour.SAMPLES, progress, s.samples[disease])
    if not progress:
        sums = add_each(net, sums, Colour.EVENT_HELD, events_in_play(s) & HELP_TO_CURE, f.least_missing[disease])
    if disease == s.strain:
        sums = add(net, sums, Colour.STRAIN, progress)
        sums = add_each(net, sums, Colour.TRAIT, s.in_force & STRAIN_EPIDEMICS, progress)
    if disease == PURPLE:
        sums = add(net, sums, Colour.PURPLE_CURES, progress, cures(s), has(s.challenges, Challenge.WORLDWIDE_PANIC))
        to_come = (MUTATION_EVENTS & ~s.resolved) >> (Special.THE_MUTATION_INTENSIFIES + 0)
        sums = add_each(net, sums, Colour.MUTATION_EVENT, to_come, progress)
    return sums


@routine
def encode_colour(net: Network, f: Facts, s: State, disease: int) -> None:
    cured, cities = has(s.cured, disease), f.more_than[PURPLE][0] if disease == PURPLE else cities_of(disease)
    held = 0 if cured else encode_cards(net, f, s, disease)
    to_draw = 0 if cured else count(f.cities_in_deck & cities)
    progress, lacks = cured + 0 + is_eradicated(s, disease), 6 if cured else min(f.least_missing[disease], 5)
    remoteness = 0
    for n in range(CITIES_PER_COLOUR if disease < COLOURS else 0):
        remoteness += f.to_station[disease * CITIES_PER_COLOUR + n]
    sums = add(net, read(net.pools, NOTHING, COLOUR_WIDTH), Colour.WHICH, progress, disease)
    sums = add(net, sums, Colour.SUPPLY, cured, CUBES_PER_COLOUR - s.supply[disease])
    sums = add(net, sums, Colour.TO_DRAW, lacks, to_draw)
    sums = add(net, sums, Colour.HELD, lacks, held)
    sums = add(net, sums, Colour.LEFT, 12 if cured else min(11, to_draw + held))
    sums = add(net, sums, Colour.TURNS_LEFT, f.turns)
    sums = add(net, sums, Colour.WHEN, table_size(s.players), phase(f, s))
    sums = add(net, sums, Colour.CURES, cures(s))
    sums = add(net, sums, Colour.EPIDEMICS, f.epidemics)
    sums = add_scaled(net, sums, remoteness / 24 - 1, Colour.REMOTENESS, progress)
    sums = add_scaled(net, sums, f.expected_outbreaks[disease], Colour.EXPECTED_OUTBREAKS)
    sums = add_scaled(net, sums, f.expected_cubes[disease], Colour.EXPECTED_CUBES, progress)
    sums = add_scaled(net, sums, count(s.infection_discard & cities) / 4, Colour.DISCARDED, progress)
    sums = add_scaled(net, sums, count(f.reshuffled & cities) / 4, Colour.RESHUFFLED, progress)
    sums = add_scaled(net, sums, plays(s, Role.MEDIC), Colour.HELPERS, 0, progress)
    sums = add_scaled(net, sums, plays(s, Role.RESEARCHER), Colour.HELPERS, 1, progress)
    sums = add_scaled(net, sums, plays(s, Role.SCIENTIST), Colour.HELPERS, 2, progress)
    if is_expanded(s):
        sums = add_traits(net, sums, f, s, disease, progress)
    activate(net, sums, layout.COLOUR, NOTHING, pool_of(disease), nodes.ALL_COLOURS_POOL, NOTHING)


@routine
def encode_pawn(net: Network, f: Facts, s: State, seat: int) -> None:
    city, hand, size, role = f.city[seat], f.hand[seat], f.hand_size[seat], f.role[seat]
    nearest, fighting = FAR, way_of_fighting(role)
    for other in range(s.players):
        nearest = min(nearest, FAR if other == seat else f.distance[city][s.city[other]] + 0)
    sums = add(net, read(net.pools, nodes.PAWN_START, LANES), Pawn.PLACE, role, f.place_in_line[seat])
    sums = add(net, sums, Pawn.CITY, role == Role.QUARANTINE_SPECIALIST, city)
    sums = add(net, sums, Pawn.TO_STATION, role, f.to_station[city])
    sums = add(net, sums, Pawn.HAND, role, size)
    sums = add(net, sums, Pawn.SPARE, role, count(f.spare[seat]))
    sums = add(net, sums, Pawn.NEAREST, role, nearest)
    sums = add(net, sums, Pawn.EVENTS, size, size - count(hand))
    sums = add(net, sums, Pawn.CURED_CARDS, size, count(hand & ~f.uncured_cities))
    sums = add(net, sums, Pawn.CARD_HERE, has(hand, city) + 0 + has(f.spare[seat], city))
    sums = add(net, sums, Pawn.OWN_TURNS, f.own_turns[seat])
    infected, loaded, full = f.any_more_than[0], f.any_more_than[1], f.any_more_than[2]
    for way in range(4 if role < ROLES else 0):
        near = ~above(read(f.by_land[seat], 0, CITIES), way)
        sums = add_scaled(net, sums, 0.7 * count(near & full), Pawn.TROUBLE, way, 0, fighting)
        sums = add_scaled(net, sums, 0.7 * count(near & full & f.threatened), Pawn.TROUBLE, way, 1, fighting)
        sums = add_scaled(net, sums, 0.4 * count(near & loaded), Pawn.TROUBLE, way, 2, fighting)
        sums = add_scaled(net, sums, 0.25 * count(near & infected), Pawn.TROUBLE, way, 3, fighting)
        sums = add_scaled(net, sums, 0.25 * count(near & infected & ~f.uncured_cities), Pawn.TROUBLE, way, 4, fighting)
    if is_expanded(s):
        sums = add(net, sums, Pawn.ROOM_IN_HAND, max(0, hand_limit(s, hand_of(s, seat)) + 2 - size))
        if f.actions_now[seat] and has(s.used, role):
            sums = add(net, sums, Pawn.POWER_USED, role)
        if role < ROLES and not may_leave(s, seat):
            sums = add(net, sums, Pawn.PINNED, f.place_in_line[seat])
    activate(net, sums, layout.PAWN, nodes.PAWN_START, NOTHING, nodes.ALL_PAWNS_POOL, NOTHING)


@rule
def add_table(net: Network, sums: Lanes, f: Facts, s: State) -> Lanes:
    """What the expansions put beside the board."""
    sums = add(net, sums, World.BOXES, s.boxes)
    sums = add_each(net, sums, World.PLAYED_WITH, s.challenges + 0, f.epidemics)
    sums = add_each(net, sums, World.IN_FORCE, s.in_force)
    sums = add(net, sums, World.HELP, has_hospital(s), has_orders(s), phase(f, s))
    lasting = s.lasting
    while lasting:
        turns = 0
        for seat in range(s.players):
            turns += f.wait[seat] if has(s.lasting_until[seat], lowest(lasting)) else 0
        sums = add(net, sums, World.LASTING, lowest(lasting), turns)
        lasting = without_lowest(lasting)
    if s.marked:
        sums = add(net, sums, World.MARKERS, count(s.marked), count(s.worn))
    if has(s.challenges, Challenge.EMERGENCY_EVENTS):
        top = s.player_cards + 0
        in_pile = emergencies_between(s, top - f.top_pile, top)
        sums = add(net, sums, World.EMERGENCIES, in_pile, emergencies_between(s, 0, top))
    if has(s.challenges, Challenge.VIRULENT_STRAIN) and s.strain == NO_DISEASE:
        sums = add(net, sums, World.STRAIN_UNNAMED)
    can_respond = has(events_in_play(s), Event.EMERGENCY_RESPONSE) or (plays(s, Role.FIRST_RESPONDER) > s.responded)
    if s.epidemic_city != NOWHERE and can_respond:
        sums = add(net, sums, World.RESPONSE, s.cubes[colour_of(s.epidemic_city)][s.epidemic_city])
    if s.second_infections:
        sums = add(net, sums, World.SECOND_INFECTIONS)
    if s.known_cards:
        sums = add(net, sums, World.KNOWN_CARDS, s.known_cards)
    return add(net, sums, World.RETIRED, count(s.retired))


@routine
def encode_world(net: Network, f: Facts, s: State) -> None:
    missing, outbreaks = 0, 0.0
    for disease in range(s.diseases):
        missing += 0 if has(s.cured, disease) or disease == PURPLE else f.least_missing[disease]
        outbreaks += f.expected_outbreaks[disease]
    deployed = s.actions_left > 0 and has(s.used, Role.OPERATIONS_EXPERT)
    sums = add(net, read(net.pools, NOTHING, WORLD_WIDTH), World.OUTBREAKS, s.outbreaks)
    sums = add(net, sums, World.TURNS_LEFT, f.turns)
    sums = add(net, sums, World.WHEN, table_size(s.players), phase(f, s))
    sums = add(net, sums, World.RATE, s.rate_step, f.epidemics)
    sums = add(net, sums, World.CURES_IN_TIME, cures(s), min(f.turns, 4 + f.turns // 2))
    sums = add(net, sums, World.MISSING, cures(s), missing)
    sums = add(net, sums, World.TOP_PILE, f.epidemic_in_pile, f.top_pile)
    sums = add(net, sums, World.DISCARDS, count(s.infection_discard))
    sums = add(net, sums, World.RESHUFFLED, count(f.reshuffled))
    sums = add(net, sums, World.STATIONS, count(s.stations))
    sums = add(net, sums, World.QUIET_NIGHT, s.quiet_night, deployed)
    sums = add_scaled(net, sums, outbreaks, World.EXPECTED_OUTBREAKS, s.outbreaks)
    sums = add_scaled(net, sums, f.epidemic_chance, World.EPIDEMIC_CHANCE, f.drawn)
    sums = add_scaled(net, sums, 0.3 * cards_between(s, CITIES, CARDS - 1, 0, s.player_cards + 0), World.EVENTS_TO_DRAW)
    sums = add_each(net, sums, World.EVENT_HELD, events_in_play(s))
    sums = add_each(net, sums, World.EVENT_TO_STORE, s.event_discard if plays(s, Role.CONTINGENCY_PLANNER) else 0)
    sums = add_each(net, sums, World.EVENT_STORED, s.stored)
    for seat in range(s.players):
        sums = add(net, sums, World.WHO, f.role[seat], table_size(s.players))
    if is_expanded(s):
        sums = add_table(net, sums, f, s)
    activate(net, sums, layout.WORLD, NOTHING, nodes.ALL_COLOURS_POOL, nodes.WORLD_POOL, NOTHING)


@routine
def log_odds(net: Network, f: Facts, s: State) -> float:
    """Of winning. The network knows the actions, the CDC's step, and the infection step before its first card."""
    gather_facts(f, s)
    clear(net)
    encode_context(net, f, s)
    encode_cities(net, f, s)
    for disease in range(s.diseases):
        encode_colour(net, f, s, disease)
    for seat in range(f.seats):
        encode_pawn(net, f, s, seat)
    encode_world(net, f, s)
    return output(net)
