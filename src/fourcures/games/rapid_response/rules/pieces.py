"""What is in the box, apart from the figures that an owner may correct."""

from enum import StrEnum

PLANE = "plane"
SUPPLIES = ("vaccine", "food", "power", "first-aid", "water")
FACES = (PLANE, *SUPPLIES)
WASTE_FACES = (PLANE, "water", "food")
HQ = "hq"  # in a move, the die that the Director has left there

RECYCLING, CARGO_BAY = "recycling", "cargo-bay"
ROOMS = ("first-aid", "water", "vaccine", "food", "power", RECYCLING, CARGO_BAY)  # from nose to tail
DOORS = (
    {"first-aid", "water"},
    {"first-aid", "vaccine"},
    {"water", "vaccine"},
    {"vaccine", "food"},
    {"vaccine", "power"},
    {"food", "power"},
    {"food", RECYCLING},
    {"power", RECYCLING},
    {RECYCLING, CARGO_BAY},
)

DICE_EACH = 6
CRATES_EACH = 4
REROLLS = 2
TOKENS, TOKENS_IN_HQ = 9, 3
EVACUATION_DISTANCE = 6
DIFFICULTIES = {"easy": (2, 3), "normal": (2, 5), "hard": (3, 7), "heroic": (4, 9)}  # cities face up, and in the deck


class Role(StrEnum):
    ANALYST = "analyst"
    TECHNICIAN = "technician"
    ENGINEER = "engineer"
    FLIGHT_PLANNER = "flight-planner"
    DIRECTOR = "director"
    RECYCLER = "recycler"
    SUPPLY_SPECIALIST = "supply-specialist"


URGENT = {f"urgent-{supply}": supply for supply in SUPPLIES}
DISTRACTION, TURBULENCE, EXTREME_WINDS = TEMPORARY = ("distraction", "turbulence", "extreme-winds")
EQUIPMENT_FAILURE, SUPPLY_SPILL, EVACUATION, SAFETY_DRILL = IMMEDIATE = (
    "equipment-failure",
    "supply-spill",
    "evacuation",
    "safety-drill",
)
CRISES = (*URGENT, *TEMPORARY, *IMMEDIATE)


def _walks_from(start: str) -> dict[str, tuple[str, ...]]:
    walks: dict[str, tuple[str, ...]] = {start: ()}
    while len(walks) < len(ROOMS):
        walks = {to: (*walk, to) for end, walk in walks.items() for to in ROOMS if {end, to} in DOORS} | walks
    return walks


WALKS = {room: _walks_from(room) for room in ROOMS}
"""From a room to a room: the rooms entered on a shortest way."""
