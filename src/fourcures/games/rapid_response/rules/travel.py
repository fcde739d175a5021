"""Walking through the plane, and flying it."""

from fourcures.games.rapid_response.rules import effects
from fourcures.games.rapid_response.rules.dice import Dice, check_held, face_of, give_back, take
from fourcures.games.rapid_response.rules.pieces import EXTREME_WINDS, PLANE, TURBULENCE, WALKS, Role
from fourcures.games.rapid_response.rules.state import State, require


def stride(s: State) -> int:
    return 2 if s.player.role == Role.TECHNICIAN else 1


def price_of_step(s: State) -> int:
    return 2 if s.crisis == TURBULENCE else 1


def check_move(s: State, room: str, dice: Dice) -> None:
    require(room != s.player.room, "already-in-room")
    require(len(WALKS[s.player.room][room]) <= stride(s), "room-too-far", number=stride(s))
    require(len(dice) == price_of_step(s), "price-of-step", number=price_of_step(s))
    check_held(s, dice)


def move(s: State, room: str, dice: Dice) -> None:
    give_back(s, take(s, dice))
    s.player.room = room
    s.tell(effects.PawnMoved(s.turn, room=room))


def flight_range(s: State) -> int:
    return 2 if s.player.role == Role.FLIGHT_PLANNER else 1


def price_of_flight(s: State) -> int:
    return 2 if s.crisis == EXTREME_WINDS else 1


def check_fly(s: State, city: str, dice: Dice) -> None:
    require(city != s.plane, "already-over-city", city=city)
    require(s.figures.distance(s.plane, city) <= flight_range(s), "city-too-far", number=flight_range(s))
    check_held(s, dice)
    require(
        [face_of(s, die) for die in dice] == [PLANE] * price_of_flight(s), "price-of-flight", number=price_of_flight(s)
    )


def fly(s: State, city: str, dice: Dice) -> None:
    give_back(s, take(s, dice))
    s.plane = city
    s.tell(effects.PlaneFlew(s.turn, city=city))
