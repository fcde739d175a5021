"""What each tap on the table would do, so that the page needs no rule and no second tap."""

from collections.abc import Callable, Iterable
from itertools import chain

from fourcures.core.errors import Refusal
from fourcures.games.rapid_response import errands, wire
from fourcures.games.rapid_response.notation import spell
from fourcures.games.rapid_response.rules import travel
from fourcures.games.rapid_response.rules.pieces import PLANE, ROOMS
from fourcures.games.rapid_response.rules.referee import Move, Verb, activations, check, why_not
from fourcures.games.rapid_response.rules.rooms import filled
from fourcures.games.rapid_response.rules.state import State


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
        "cities": {city: _tap(s, lambda t, city=city: errands.fly(t, city)) for city in s.figures.ring},
        "keep": [die for die in here if die != PLANE or not planes] + planes,
        "refusals": {action: why.data() for action, why in refusals.items() if why},
    }


def _room(s: State, room: str) -> wire.RoomGuide:
    """A group's tap fills all the spaces up to its end. A page may pay for a walk in another order than `spend`."""
    ends = s.figures.rooms[room].ends
    return {
        "walk": _tap(s, lambda t: errands.walk(t, room)),
        "price": travel.price_of_step(s),
        "spend": errands.least_useful_first(s, room),
        "groups": [
            None
            if end <= filled(s, room)
            else _tap(s, lambda t, end=end: chain(errands.walk(t, room), errands.fill_group(t, end)))
            for end in ends
        ],
    }


def _tap(s: State, errand: Callable[..., Iterable[Move]]) -> wire.Tap:
    try:
        check(s, Move(Verb.END_TURN))
        moves = list(errand(s.copy()))
        stops = [move.target for move in moves if move.verb in (Verb.MOVE, Verb.FLY)]
        return {"moves": [spell(s, move) for move in moves], "stops": stops}
    except Refusal as refusal:
        return {"why": refusal.message.data()}
