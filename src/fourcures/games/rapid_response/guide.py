"""What each tap on the table would do, so that the page needs no rule and no second tap."""

from collections.abc import Iterator

from fourcures.core.errors import Refusal
from fourcures.games.rapid_response import errands, wire
from fourcures.games.rapid_response.notation import spell
from fourcures.games.rapid_response.rules import travel
from fourcures.games.rapid_response.rules.pieces import PLANE, ROOMS
from fourcures.games.rapid_response.rules.referee import Move, Verb, activations, check, why_not
from fourcures.games.rapid_response.rules.rooms import filled
from fourcures.games.rapid_response.rules.state import State

_FILLING = (Verb.TURN, Verb.ASSIGN)
_NEXT_IN_A_TAP: dict[str, tuple[str, ...]] = {
    Verb.MOVE: (Verb.MOVE, *_FILLING),
    Verb.TURN: _FILLING,
    Verb.ASSIGN: _FILLING,
    Verb.FLY: (Verb.FLY,),
}


def same_tap(move: str, following: str) -> bool:
    """One tap walks to a room and fills its groups, and one tap flies several cities."""
    return following.split()[1] in _NEXT_IN_A_TAP.get(move.split()[1], ())


def guide(s: State, seats: frozenset[str]) -> wire.Guide:
    if s.seat not in seats or s.result:
        return {}
    planes = [die for die in s.player.dice if die == PLANE and s.plane not in s.cities]
    here = [die for die in errands.fitting(s, s.player.room) if die in s.player.dice]
    refusals = {
        "reroll": why_not(s, Move(Verb.REROLL, pieces=tuple(s.player.dice))),
        "end-turn": why_not(s, Move(Verb.END_TURN)),
    }
    if all(reasons := [why_not(s, move) for move in activations(s)]):
        refusals["activate"] = reasons[0]
    return {
        "rooms": {room: _room(s, room) for room in ROOMS},
        "cities": _flights(s),
        "keep": [die for die in here if die != PLANE or not planes] + planes,
        "refusals": {action: why.data() for action, why in refusals.items() if why},
    }


def _room(s: State, room: str) -> wire.RoomGuide:
    """A group's tap fills all the spaces up to its end. A page may pay for a walk in another order than `spend`."""
    arrived = s.copy()
    walk = _tap(arrived, errands.walk(arrived, room))

    def group(end: int) -> wire.Tap:
        if "why" in walk:
            return walk
        there = arrived.copy()
        filling = _tap(there, errands.fill_group(there, end))
        return filling if "why" in filling else {"moves": walk["moves"] + filling["moves"], "stops": walk["stops"]}

    return {
        "walk": walk,
        "price": travel.price_of_step(s),
        "spend": errands.least_useful_first(s, room),
        "groups": [None if end <= filled(s, room) else group(end) for end in s.figures.rooms[room].ends],
    }


def _flights(s: State) -> dict[str, wire.Tap]:
    """Beyond a city that the planes do not reach, every tap on that side is the same."""
    headings = {city: s.figures.heading(s.plane, city) for city in s.figures.ring}
    taps: dict[str, wire.Tap] = {}
    falling_short: dict[bool, wire.Tap] = {}  # by side
    for city in sorted(headings, key=lambda city: abs(headings[city])):
        side = headings[city] > 0
        if side in falling_short:
            taps[city] = falling_short[side]
            continue
        flown = s.copy()
        taps[city] = _tap(flown, errands.fly(flown, city))
        if flown.plane != city:
            falling_short[side] = taps[city]
    return taps


def _tap(s: State, errand: Iterator[Move]) -> wire.Tap:
    """The errand is played on `s`."""
    try:
        check(s, Move(Verb.END_TURN))
        moves = list(errand)
    except Refusal as refusal:
        return {"why": refusal.message.data()}
    stops = [move.target for move in moves if move.verb in (Verb.MOVE, Verb.FLY)]
    return {"moves": [spell(s, move) for move in moves], "stops": stops}
