"""The board, the diseases and the roles, as numbers.

Cities are numbered colour by colour. A city's player card and infection card share its number.
Each colour of city has a disease with the same number. Purple is a disease without cities.
"""

import json
from enum import IntEnum
from pathlib import Path

from fourcures.core.bits import bit, set_of, under
from fourcures.core.compilable import rule, table

FACTS = json.loads(Path(__file__).with_name("board.json").read_bytes())
CITY_IDS: tuple[str, ...] = tuple(city["id"] for city in FACTS["cities"])
DISEASE_IDS = ("blue", "yellow", "black", "red", "purple")

COLOURS = 4
CITIES_PER_COLOUR = 12
CITIES = COLOURS * CITIES_PER_COLOUR
ALL_COLOURS = under(COLOURS)
ALL_CITIES = under(CITIES)
ATLANTA = CITY_IDS.index("atlanta")
NOWHERE = CITIES

DISEASES = len(DISEASE_IDS)
PURPLE = DISEASE_IDS.index("purple")
NO_DISEASE = DISEASES

MOST_PLAYERS = 5
CDC = MOST_PLAYERS  # the number of the solo game's second hand; every other hand has its seat's
HANDS = MOST_PLAYERS + 1
MOST_EPIDEMICS = 7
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
LAST_RATE_STEP = len(INFECTION_RATES) - 1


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

    ARCHIVIST = 7
    CONTAINMENT_SPECIALIST = 8
    EPIDEMIOLOGIST = 9
    FIELD_OPERATIVE = 10
    GENERALIST = 11
    TROUBLESHOOTER = 12

    FIELD_DIRECTOR = 13
    LOCAL_LIAISON = 14
    PILOT = 15
    VIROLOGIST = 16

    COLONEL = 17
    FIRST_RESPONDER = 18
    GENE_SPLICER = 19
    PHARMACIST = 20


ROLES = len(Role)


def _linked_to(city: str) -> int:
    return set_of(CITY_IDS.index(end) for link in FACTS["links"] if city in link for end in link if end != city)


neighbours = table(_linked_to(city) for city in CITY_IDS)
colour_of = table(DISEASE_IDS.index(city["colour"]) for city in FACTS["cities"])
population_in_2013 = table(city["population"]["2013"] for city in FACTS["cities"])
population_in_2018 = table(city["population"]["2018"] for city in FACTS["cities"])
infection_rate = table(INFECTION_RATES)


@rule
def cities_of(disease: int) -> int:
    return under(CITIES_PER_COLOUR) << (disease * CITIES_PER_COLOUR) if disease < COLOURS else 0


@rule
def around(city: int) -> int:
    return bit(city) | neighbours(city)
