"""The exact chance that the player on turn can fill each group, if they keep what fits and reroll all the rest."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, reduce

from fourcures.core.protocol import GameData, Json
from fourcures.games.rapid_response import errands, wire
from fourcures.games.rapid_response.rules import travel
from fourcures.games.rapid_response.rules.dice import may_borrow, may_take_back
from fourcures.games.rapid_response.rules.pieces import FACES, ROOMS
from fourcures.games.rapid_response.rules.rooms import filled, would_skip
from fourcures.games.rapid_response.rules.state import State, Step
from fourcures.games.rapid_response.views import state_behind

DIGITS = 12  # kept of a sum of floats, so that a certainty comes out as 1

Kept = tuple[str, ...]


def odds(view: GameData, options: Json) -> wire.Odds:
    s = state_behind(view, options)
    return {"groups": {room: _groups(s, room) for room in ROOMS}}


def _groups(s: State, room: str) -> list[float | None]:
    """The walk to the room is paid after the rerolls, with dice that the groups do not need."""
    rolling, scratch = s.step == Step.ROLL, s.copy()
    dice = s.player.spent + may_take_back(s) if rolling else len(s.player.dice)
    free = dice + may_borrow(s) - len(errands.stops(s, room)) * travel.price_of_step(s)

    @cache
    def fitting(kept: Kept) -> int:
        scratch.player.dice = list(kept)
        return len(errands.fitting(scratch, room))

    def keep(kept: Kept, face: str) -> Kept:
        more = tuple(sorted((*kept, face)))
        return more if fitting(more) > fitting(kept) else kept

    chances = {reduce(keep, s.player.dice, Kept()): 1.0}
    for _ in range(s.rerolls_left + rolling):
        chances = _after_a_throw(chances, dice, keep)

    def chance(wanted: int) -> float:
        enough = sum(each for kept, each in chances.items() if min(fitting(kept), free) >= wanted)
        return 0.0 if s.result else round(float(enough), DIGITS)

    start = filled(s, room)
    return [chance(end - start - would_skip(s, room)) if end > start else None for end in s.figures.rooms[room].ends]


def _after_a_throw(chances: dict[Kept, float], dice: int, keep: Callable[[Kept, str], Kept]) -> dict[Kept, float]:
    after: dict[Kept, float] = defaultdict(float)
    for start, chance in chances.items():
        reached = {start: chance}
        for _ in range(dice - len(start)):
            before, reached = reached, defaultdict(float)
            for kept, each in before.items():
                for face in FACES:
                    reached[keep(kept, face)] += each / len(FACES)
        for kept, each in reached.items():
            after[kept] += each
    return after
