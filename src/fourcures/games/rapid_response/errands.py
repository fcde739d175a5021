"""Several moves to one end: walking to a room, filling it, flying to a city. The page's taps and the bot both use them.

Each changes the state that it is given, and refuses if the dice do not last.
"""

from collections.abc import Iterator, Sequence

from fourcures.games.rapid_response.rules import travel
from fourcures.games.rapid_response.rules.dice import face_of, in_order, may_borrow
from fourcures.games.rapid_response.rules.pieces import HQ, PLANE, RECYCLING, SUPPLIES, WALKS, Role
from fourcures.games.rapid_response.rules.referee import Move, Verb, check, play
from fourcures.games.rapid_response.rules.rooms import faces_wanted, filled, next_group, would_skip
from fourcures.games.rapid_response.rules.state import State, require


def usable(s: State) -> list[str]:
    return [*s.player.dice, HQ] if may_borrow(s) else list(s.player.dice)


def fitting(s: State, room: str) -> list[str]:
    """The dice that the room's empty spaces could take, the likeliest first: the Engineer's planes come last."""
    wanted, found = faces_wanted(s, room), []
    dice = usable(s)
    for die in list(dice):
        if face_of(s, die) in wanted:
            found.append(die)
            dice.remove(die)
            if room == RECYCLING:
                wanted.remove(face_of(s, die))
    if s.player.role == Role.ENGINEER:
        found += [die for die in dice if die == PLANE]
    return found[: s.figures.rooms[room].ends[-1] - filled(s, room) - would_skip(s, room)]


def least_useful_first(s: State, room: str) -> list[str]:
    """For a player on the way to a room. A die in HQ is spent after the player's own, since someone left it on purpose."""
    short = {
        supply: sum(s.figures.needs[city].get(supply, 0) for city in s.cities) - s.cargo[supply] for supply in SUPPLIES
    }
    kept, rest = fitting(s, room), usable(s)
    for die in kept:
        rest.remove(die)
    rest = sorted(rest, key=lambda die: (die == HQ, die == PLANE, short.get(die, 0) > 0, rest.count(die)))
    return rest + kept[::-1]


def stops(s: State, room: str) -> list[str]:
    """Where each payment takes the pawn."""
    return list(WALKS[s.player.room][room][:: -travel.stride(s)][::-1])


def _made(s: State, verb: Verb, target: str = "", dice: Sequence[str] = ()) -> Move:
    move = Move(verb, target, tuple(in_order(dice)))
    check(s, move)
    play(s, move)
    return move


def walk(s: State, room: str) -> Iterator[Move]:
    price, order = travel.price_of_step(s), least_useful_first(s, room)
    require(len(stops(s, room)) * price <= len(order), "walk-too-dear", number=len(stops(s, room)) * price)
    for leg, stop in enumerate(stops(s, room)):
        yield _made(s, Verb.MOVE, stop, order[leg * price : (leg + 1) * price])


def fill(s: State, spaces: int) -> Iterator[Move]:
    """The player's room, until so many of its spaces are filled."""
    room = s.player.room
    price = spaces - filled(s, room) - would_skip(s, room)
    if room == RECYCLING:
        require(len(fitting(s, room)) >= price, "faces-must-differ")
    else:
        require(len(fitting(s, room)) >= price, "too-few-faces", face=faces_wanted(s, room)[0], number=price)
    while filled(s, room) < spaces:
        size, dice, wanted = next_group(s, room), fitting(s, room), faces_wanted(s, room)
        group = []
        for die in dice[:size]:
            if face_of(s, die) not in wanted:
                die = next(face for face in wanted if face != PLANE)
                yield _made(s, Verb.TURN, die)
            group.append(die)
            if room == RECYCLING:
                wanted.remove(face_of(s, die))
        yield _made(s, Verb.ASSIGN, dice=group)


def fill_group(s: State, end: int) -> Iterator[Move]:
    """The player's room, up to a group's end. The Supply Specialist stops where her dice run out."""
    room = s.player.room
    if s.player.role == Role.SUPPLY_SPECIALIST:
        end = min(end, filled(s, room) + max(1, len(fitting(s, room))))
    yield from fill(s, end)


def planes(s: State) -> list[str]:
    return [die for die in usable(s) if face_of(s, die) == PLANE]


def hop(s: State, city: str) -> Move:
    """One payment's flight towards a city."""
    reach, heading = travel.flight_range(s), s.figures.heading(s.plane, city)
    stop = s.figures.onward(s.plane, max(-reach, min(heading, reach)))
    return _made(s, Verb.FLY, stop, planes(s)[: travel.price_of_flight(s)])


def fly(s: State, city: str) -> Iterator[Move]:
    """As far towards a city as the planes go."""
    yield hop(s, city)
    while s.plane != city and len(planes(s)) >= travel.price_of_flight(s):
        yield hop(s, city)
