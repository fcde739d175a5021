"""The board, the cards and the pieces, as numbers.

Cities are numbered colour by colour. A city's player card and infection card share its number.
"""

import json
from enum import IntEnum
from pathlib import Path

from fourcures.core.bits import bit, set_of, under
from fourcures.core.compilable import rule, table

FACTS = json.loads(Path(__file__).with_name("board.json").read_bytes())
CITY_IDS: tuple[str, ...] = tuple(city["id"] for city in FACTS["cities"])
COLOUR_IDS = ("blue", "yellow", "black", "red")

COLOURS = 4
CITIES_PER_COLOUR = 12
CITIES = COLOURS * CITIES_PER_COLOUR
ALL_COLOURS = under(COLOURS)
ALL_CITIES = under(CITIES)
ATLANTA = CITY_IDS.index("atlanta")
NOWHERE = CITIES

AIRLIFT, FORECAST, GOVERNMENT_GRANT, ONE_QUIET_NIGHT, RESILIENT_POPULATION = range(CITIES, CITIES + 5)
EVENT_IDS = ("airlift", "forecast", "government-grant", "one-quiet-night", "resilient-population")
CARDS = CITIES + len(EVENT_IDS)
ALL_CARDS = under(CARDS)
ALL_EVENTS = ALL_CARDS & ~ALL_CITIES
EPIDEMIC = CARDS

MOST_PLAYERS = 4
MOST_EPIDEMICS = 6
ACTIONS_PER_TURN = 4
CARDS_PER_DRAW = 2
HAND_LIMIT = 7
CARDS_PER_CURE = 5
CUBES_PER_COLOUR = 24
CUBES_PER_CITY = 3
STATIONS = 6
LOSING_OUTBREAK = 8
FORECAST_CARDS = 6
INFECTION_RATES = (2, 2, 2, 3, 3, 4, 4)


class Edition(IntEnum):
    OF_2008 = 0
    OF_2013 = 1
    OF_2018 = 2


class Role(IntEnum):
    DISPATCHER = 0
    MEDIC = 1
    OPERATIONS_EXPERT = 2
    RESEARCHER = 3
    SCIENTIST = 4
    CONTINGENCY_PLANNER = 5
    QUARANTINE_SPECIALIST = 6


ROLES = len(Role)
ROLES_OF_2008 = 5


def _linked_to(city: str) -> int:
    return set_of(CITY_IDS.index(end) for link in FACTS["links"] if city in link for end in link if end != city)


neighbours = table(_linked_to(city) for city in CITY_IDS)
colour_of = table(COLOUR_IDS.index(city["colour"]) for city in FACTS["cities"])
population_in_2013 = table(city["population"]["2013"] for city in FACTS["cities"])
population_in_2018 = table(city["population"]["2018"] for city in FACTS["cities"])
infection_rate = table(INFECTION_RATES)


@rule
def cities_of(colour: int) -> int:
    return under(CITIES_PER_COLOUR) << (colour * CITIES_PER_COLOUR)


@rule
def around(city: int) -> int:
    return bit(city) | neighbours(city)


@rule
def roles_in(edition: int) -> int:
    return under(ROLES_OF_2008 if edition == Edition.OF_2008 else ROLES)
