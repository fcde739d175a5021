"""Rolling, rerolling and spending dice, and the powers that bend that."""

from collections.abc import Sequence

from fourcures.core.chance import SHUFFLE_STREAM, pick, started
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.games.rapid_response.rules import effects
from fourcures.games.rapid_response.rules.pieces import FACES, HQ, PLANE, REROLLS, Role
from fourcures.games.rapid_response.rules.state import Locked, State, Step, require

Dice = Sequence[str]
"""Faces of the player's own dice, and `HQ` for the Director's."""


def throw(s: State, number: int, given: Dice | None) -> list[str]:
    """The seed decides, unless the faces are given."""
    if given is not None and len(given) != number:
        raise Refusal(Message("rapid-response-roll-count", number=number, named=len(given)))
    if not number:
        return []
    g = started(s.seed, SHUFFLE_STREAM, s.rolls)
    s.rolls += 1
    return list(given or (FACES[pick(g, len(FACES))] for _ in range(number)))


def in_order(faces: Dice) -> list[str]:
    return sorted(faces, key=(*FACES, HQ).index)


def rerolls_of(role: Role) -> int:
    return 2 * REROLLS if role == Role.ANALYST else REROLLS


def may_take_back(s: State) -> bool:
    return s.player.role == Role.DIRECTOR and s.hq is not None


def may_borrow(s: State) -> bool:
    return s.player.role != Role.DIRECTOR and s.hq is not None


def begin_turn(s: State, seat: int) -> None:
    s.turn, s.step, s.rerolls_left = seat, Step.ROLL, rerolls_of(s.players[seat].role)
    s.tell(effects.TurnBegan(s.turn))
    skip_empty_roll(s)


def skip_empty_roll(s: State) -> None:
    if s.step == Step.ROLL and not s.player.spent and not may_take_back(s):
        s.step = Step.ACT


def end_turn(s: State) -> None:
    s.player.spent += len(s.player.dice)
    s.player.dice = []
    begin_turn(s, (s.turn + 1) % len(s.players))


def check_roll(s: State, extra: Dice) -> None:
    require(s.step == Step.ROLL, "already-rolled")
    require(not extra or (list(extra) == [HQ] and may_take_back(s)), "nothing-to-take-back")


def roll(s: State, extra: Dice, given: Dice | None) -> list[str]:
    """`extra` is the Director's die in HQ, if she takes it back."""
    faces = throw(s, s.player.spent + len(extra), given)
    s.player.dice, s.player.spent, s.step = in_order(faces), 0, Step.ACT
    if extra:
        s.hq = None
    if faces:
        s.tell(effects.Rolled(s.turn, faces=in_order(faces)))
    return faces


def check_held(s: State, dice: Dice) -> None:
    for die in dice:
        if die == HQ:
            require(may_borrow(s) and dice.count(HQ) == 1, "nothing-to-borrow")
        else:
            require(
                s.player.dice.count(die) >= dice.count(die),
                "dice-not-held",
                seat=s.seat,
                face=die,
                number=dice.count(die),
            )


def face_of(s: State, die: str) -> str:
    return s.hq if die == HQ and s.hq else die


def take(s: State, dice: Dice) -> list[Locked]:
    taken = [Locked(s.seat_of(Role.DIRECTOR) if die == HQ else s.turn, face_of(s, die)) for die in dice]
    for die in dice:
        if die == HQ:
            s.hq = None
            s.tell(effects.DieBorrowed(s.turn))
        else:
            s.player.dice.remove(die)
    return taken


def give_back(s: State, dice: Sequence[Locked]) -> None:
    """To their owners' role cards."""
    for die in dice:
        s.players[die.seat].spent += 1


def check_reroll(s: State, dice: Dice) -> None:
    require(s.rerolls_left, "no-rerolls-left")
    require(dice, "choose-dice")
    require(HQ not in dice, "hq-keeps-face")
    check_held(s, dice)


def reroll(s: State, dice: Dice, given: Dice | None) -> list[str]:
    faces = throw(s, len(dice), given)
    take(s, dice)
    s.player.dice = in_order(s.player.dice + faces)
    s.rerolls_left -= 1
    s.tell(effects.Rerolled(s.turn, faces=in_order(faces)))
    return faces


def check_turn_die(s: State, face: str) -> None:
    require(s.player.role == Role.ENGINEER, "not-engineer")
    require(face != PLANE, "turn-to-another")
    check_held(s, [PLANE])


def turn_die(s: State, face: str) -> None:
    take(s, [PLANE])
    s.player.dice = in_order([*s.player.dice, face])
    s.tell(effects.DieTurned(s.turn, face=face))


def check_leave(s: State, face: str) -> None:
    require(s.player.role == Role.DIRECTOR, "not-director")
    require(s.hq is None, "hq-taken")
    check_held(s, [face])


def leave(s: State, face: str) -> None:
    take(s, [face])
    s.hq = face
    s.tell(effects.DieLeft(s.turn, face=face))
