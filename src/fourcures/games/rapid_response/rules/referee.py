"""Moves: which are legal, and carrying one out."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.games.rapid_response.rules import dice, rooms, timer, travel
from fourcures.games.rapid_response.rules.pieces import FACES, HQ, ROOMS, SUPPLIES
from fourcures.games.rapid_response.rules.state import State, Step, require


class Verb(StrEnum):
    ROLL = "roll"
    REROLL = "reroll"
    MOVE = "move"
    FLY = "fly"
    ASSIGN = "assign"
    ACTIVATE = "activate"
    TURN = "turn"
    LEAVE = "leave"
    CHOOSE = "choose"
    END_TURN = "end-turn"
    RUNS_OUT = "runs-out"


class Move(NamedTuple):
    """It is the clock's, or that of the seat whose turn it is."""

    verb: Verb
    target: str = ""
    """A room, a city, a face or a choice."""
    pieces: tuple[str, ...] = ()
    """Dice, or for `activate` the crates left out."""


def check(s: State, move: Move, former_rulings: bool = False) -> None:
    verb, target, pieces = move
    require(not s.result, "game-over")
    if verb == Verb.CHOOSE:
        timer.check_choose(s, target)
        return
    require(not s.choosing, "choose-first", seat=s.seat, crisis=s.choosing or "")
    require(s.sand or verb == Verb.RUNS_OUT or former_rulings, "sand-is-out")
    require(s.step == Step.ACT or verb in (Verb.ROLL, Verb.RUNS_OUT), "roll-first")
    match verb:
        case Verb.ROLL:
            dice.check_roll(s, pieces)
        case Verb.REROLL:
            dice.check_reroll(s, pieces)
        case Verb.MOVE:
            travel.check_move(s, target, pieces)
        case Verb.FLY:
            travel.check_fly(s, target, pieces)
        case Verb.ASSIGN:
            rooms.check_assign(s, pieces)
        case Verb.ACTIVATE:
            rooms.check_activate(s, pieces)
        case Verb.TURN:
            dice.check_turn_die(s, target)
        case Verb.LEAVE:
            dice.check_leave(s, target)


def why_not(s: State, move: Move) -> Message | None:
    try:
        check(s, move)
    except Refusal as refusal:
        return refusal.message
    return None


def play(s: State, move: Move, given: Sequence[str] | None = None) -> list[str]:
    """The move must be legal. Returns the faces rolled, which are `given` if those are."""
    verb, target, pieces = move
    match verb:
        case Verb.ROLL:
            return dice.roll(s, pieces, given)
        case Verb.REROLL:
            return dice.reroll(s, pieces, given)
        case Verb.ACTIVATE:
            return rooms.activate(s, pieces, given)
        case _ if given is not None:
            raise Refusal(Message("chance-unwanted"))
        case Verb.MOVE:
            travel.move(s, target, pieces)
        case Verb.FLY:
            travel.fly(s, target, pieces)
        case Verb.ASSIGN:
            rooms.assign(s, pieces)
        case Verb.TURN:
            dice.turn_die(s, target)
        case Verb.LEAVE:
            dice.leave(s, target)
        case Verb.CHOOSE:
            timer.choose(s, target)
        case Verb.END_TURN:
            dice.end_turn(s)
        case Verb.RUNS_OUT:
            timer.run_out(s)
    return []


def legal_moves(s: State) -> list[Move]:
    return [move for move in _conceivable(s) if not why_not(s, move)]


def activations(s: State) -> list[Move]:
    """One for each choice of the crates to leave out, legal or not."""
    ways = combinations_with_replacement(SUPPLIES, rooms.overflow(s, s.player.room))
    return [Move(Verb.ACTIVATE, pieces=crates) for crates in ways]


def _sets(dice: Sequence[str], number: int) -> Iterable[tuple[str, ...]]:
    return dict.fromkeys(combinations(dice, number))


def _conceivable(s: State) -> Iterator[Move]:
    if s.choosing:
        yield from (Move(Verb.CHOOSE, choice) for choice in timer.choices_for(s, s.choosing))
        return
    own = s.player.dice
    usable = [*own, HQ] if dice.may_borrow(s) else own
    yield from (Move(Verb.ROLL), Move(Verb.ROLL, pieces=(HQ,)))
    yield from (Move(Verb.REROLL, pieces=each) for number in range(len(own)) for each in _sets(own, number + 1))
    yield from (Move(Verb.MOVE, room, each) for room in ROOMS for each in _sets(usable, travel.price_of_step(s)))
    cities = (s.figures.onward(s.plane, steps) for steps in (-2, -1, 1, 2))
    yield from (Move(Verb.FLY, city, each) for city in cities for each in _sets(usable, travel.price_of_flight(s)))
    yield from (Move(Verb.ASSIGN, pieces=each) for each in _sets(usable, rooms.next_group(s, s.player.room)))
    yield from activations(s)
    yield from (Move(verb, face) for verb in (Verb.TURN, Verb.LEAVE) for face in FACES)
    yield from (Move(Verb.END_TURN), Move(Verb.RUNS_OUT))
