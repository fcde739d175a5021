"""Assigning dice to rooms, and activating them: supplies and their waste, recycling, and deliveries."""

from collections.abc import Sequence

from fourcures.core.protocol import WON
from fourcures.games.rapid_response.rules import effects
from fourcures.games.rapid_response.rules.dice import Dice, check_held, face_of, give_back, in_order, take, throw
from fourcures.games.rapid_response.rules.pieces import (
    CARGO_BAY,
    FACES,
    PLANE,
    RECYCLING,
    SUPPLIES,
    URGENT,
    WASTE_FACES,
    Role,
)
from fourcures.games.rapid_response.rules.state import LOST_WASTE, State, require


def filled(s: State, room: str) -> int:
    return len(s.locked[room]) + (room == RECYCLING and s.skipped)


def would_skip(s: State, room: str) -> bool:
    return room == RECYCLING and s.player.role == Role.RECYCLER and not filled(s, room)


def next_group(s: State, room: str) -> int:
    """How many dice the player must assign at once; 0 if the room is full."""
    taken = filled(s, room) + would_skip(s, room)
    left = next((end - taken for end in s.figures.rooms[room].ends if end > taken), 0)
    return min(left, 1) if s.player.role == Role.SUPPLY_SPECIALIST else left


def faces_wanted(s: State, room: str) -> list[str]:
    if room == RECYCLING:
        return [face for face in FACES if all(die.face != face for die in s.locked[room])]
    return [PLANE if room == CARGO_BAY else room]


def check_assign(s: State, dice: Dice) -> None:
    room, faces = s.player.room, [face_of(s, die) for die in dice]
    require(next_group(s, room), "room-full")
    check_held(s, dice)
    if room == RECYCLING:
        require(len(set(faces) & set(faces_wanted(s, room))) == len(faces), "faces-must-differ")
    else:
        require(set(faces) <= set(faces_wanted(s, room)), "wrong-face", face=faces_wanted(s, room)[0])
    require(len(dice) == next_group(s, room), "whole-group", number=next_group(s, room))


def assign(s: State, dice: Dice) -> None:
    room = s.player.room
    s.skipped |= would_skip(s, room)
    taken = take(s, dice)
    s.locked[room] += taken
    s.tell(effects.DiceAssigned(s.turn, room=room, faces=[die.face for die in taken]))


def payoff(s: State, room: str) -> int:
    return s.figures.rooms[room].payoff(filled(s, room))


def crates_made(s: State, room: str) -> int:
    return min(payoff(s, room), s.stock[room]) if room in SUPPLIES else 0


def overflow(s: State, room: str) -> int:
    """How many crates must stay behind, or leave the cargo bay, when the room is activated."""
    return max(0, sum(s.cargo.values()) + crates_made(s, room) - s.figures.capacity)


def waste_dice(s: State, room: str) -> int:
    return max(0, len(s.locked[room]) - (s.player.role == Role.RECYCLER)) if room in SUPPLIES else 0


def order_at(s: State, city: str) -> dict[str, int]:
    """What the next delivery there must be: the top card's."""
    urgent = s.cities[city]
    return {URGENT[urgent[0]]: 1} if urgent else s.figures.needs[city]


def lacking(s: State, order: dict[str, int]) -> list[str]:
    return [supply for supply, number in order.items() for _ in range(number - s.cargo[supply])]


def check_activate(s: State, left_out: Sequence[str]) -> None:
    room = s.player.room
    require(payoff(s, room), "no-plane-assigned" if room == CARGO_BAY else "pays-nothing")
    if room == CARGO_BAY:
        require(s.plane in s.cities, "city-needs-nothing", city=s.plane)
        require(not lacking(s, order_at(s, s.plane)), "cargo-lacks", crates=" ".join(lacking(s, order_at(s, s.plane))))
    require(len(left_out) == overflow(s, room), "overflow", number=overflow(s, room))
    for supply in left_out:
        aboard = s.cargo[supply] + (crates_made(s, room) if supply == room else 0)
        require(left_out.count(supply) <= aboard, "crate-not-aboard", crate=supply)


def activate(s: State, left_out: Sequence[str], given: Dice | None) -> list[str]:
    room = s.player.room
    faces = throw(s, waste_dice(s, room), given)
    if room == CARGO_BAY:
        deliver(s)
    elif room == RECYCLING:
        removed = min(s.waste, payoff(s, room))
        s.waste -= removed
        s.tell(effects.WasteRecycled(s.turn, number=removed, waste=s.waste))
    else:
        load(s, room, left_out)
        make_waste(s, faces)
    empty(s, room)
    return faces


def empty(s: State, room: str) -> None:
    give_back(s, s.locked[room])
    s.locked[room] = []
    s.skipped &= room != RECYCLING


def unload(s: State, supply: str, number: int = 1) -> None:
    """Crates go back to their room."""
    s.cargo[supply] -= number
    s.stock[supply] += number


def load(s: State, supply: str, left_out: Sequence[str]) -> None:
    made = crates_made(s, supply)
    unload(s, supply, -made)
    s.tell(effects.CratesMade(s.turn, crate=supply, number=made))
    for each in left_out:
        unload(s, each)
        s.tell(effects.CrateReturned(crate=each))


def make_waste(s: State, faces: Dice) -> None:
    number = sum(face in WASTE_FACES for face in faces)
    s.waste = min(s.waste + number, s.figures.waste_that_loses)
    s.tell(effects.WasteMade(faces=in_order(faces), number=number, waste=s.waste))
    if s.waste == s.figures.waste_that_loses:
        s.end(LOST_WASTE)


def deliver(s: State) -> None:
    city = s.plane
    for supply, number in order_at(s, city).items():
        unload(s, supply, number)
    if s.cities[city]:
        s.tell(effects.UrgentDelivered(city=city, crisis=s.cities[city].pop(0)))
        return
    del s.cities[city]
    s.delivered.append(city)
    s.tell(effects.CitySupplied(s.turn, city=city))
    if s.reserve:
        s.reserve, s.tokens = s.reserve - 1, s.tokens + 1
        s.tell(effects.TokenEarned(tokens=s.tokens))
    if not s.cities and not s.city_deck:
        s.end(WON)
