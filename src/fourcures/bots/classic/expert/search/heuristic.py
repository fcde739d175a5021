"""A hand-written evaluation of a state. `casual` plays by it, and a new network first learns from its games."""

from fourcures.bots.classic.expert.network.facts import FAR, Facts, gather_facts
from fourcures.core.bits import bit, count, has, lowest, without_lowest
from fourcures.core.compilable import routine, rule
from fourcures.games.classic.rules.board import CITIES, CUBES_PER_COLOUR, PURPLE, Role, cities_of
from fourcures.games.classic.rules.events import events_in_play
from fourcures.games.classic.rules.state import State

CURE = 28.0
OUTBREAK = -6.0
EVENT = 0.75
REMOTENESS = -0.02  # of each city, for each drive from a station
CUBE = (-0.12, -0.5, -1.0)  # a city's first, second and third
CUBE_PAST_14 = -0.33
WAY_TO_FULL_CITY = -0.13
NEARLY_CURED = (21.0, 4.7, 2.7, 1.0, 0.0, 0.0, 0.0)  # by the cards missing
WAY_TO_STATION = -0.65
HANDOVER = 1.6
PURPLE_SHARE = 0.5  # of the points for research, since the game can be won without that cure
MARKER = 0.4  # on a city of two or three cubes
POINTS_IN_ALL = 400


@rule
def danger(f: Facts, s: State, colour: int) -> float:
    points = CUBE_PAST_14 * max(0, CUBES_PER_COLOUR - s.supply[colour] - 14)
    for number in range(len(CUBE)):
        points += CUBE[number] * count(f.more_than[colour][number])
    full = f.more_than[colour][2]
    while full:
        way = FAR
        for seat in range(s.players):
            way = min(way, f.by_land[seat][lowest(full)] + 0)
        points += WAY_TO_FULL_CITY * way
        full = without_lowest(full)
    return points


@rule
def nearest_handover(f: Facts, s: State, taker: int, colour: int) -> int:
    """The actions that two players need to meet over a card."""
    way = 2 * FAR
    for giver in range(s.players):
        cities = 0 if giver == taker else s.hand[giver] & cities_of(colour)
        if cities and f.role[giver] == Role.RESEARCHER:
            cities = bit(s.city[giver])
        while cities:
            way = min(way, f.by_land[giver][lowest(cities)] + f.by_land[taker][lowest(cities)])
            cities = without_lowest(cities)
    return way


@rule
def research(f: Facts, s: State, colour: int) -> float:
    points, leader = NEARLY_CURED[f.least_missing[colour]], 0
    for seat in range(f.seats):
        held = f.held[seat][colour]
        points += 0.2 * held + 0.016 * held * held
        if f.missing[seat][colour] < f.missing[leader][colour]:
            leader = seat
    if f.least_missing[colour] == 0:
        return points + WAY_TO_STATION * f.to_station[f.city[leader]]
    return points + HANDOVER / (1 + 0.4 * nearest_handover(f, s, leader, colour))


@routine
def heuristic_value(f: Facts, s: State) -> float:
    gather_facts(f, s)
    points = OUTBREAK * s.outbreaks + EVENT * count(events_in_play(s))
    points += MARKER * count(s.marked & f.any_more_than[1])
    for city in range(CITIES):
        points += REMOTENESS * f.to_station[city]
    for colour in range(s.diseases):
        progress = CURE if has(s.cured, colour) else research(f, s, colour)
        points += danger(f, s, colour) + progress * (PURPLE_SHARE if colour == PURPLE else 1.0)
    return 0.5 + points / POINTS_IN_ALL
