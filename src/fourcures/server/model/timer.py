"""A table's sand timer. It is not stored, so after a restart it stands paused at the time of the last move."""

import math
from dataclasses import dataclass, replace
from typing import Literal, Self

from typing_extensions import TypedDict

from fourcures.core.protocol import Sand
from fourcures.server.model.clock import Clock

Pause = Literal["loaded", "asked", "dropped"]


class TimerData(TypedDict):
    left: float
    running: bool
    paused: Pause | Literal["request"] | None
    by_the_clock: bool


@dataclass(frozen=True)
class Timer:
    clock: Clock
    sand: Sand | None = None
    paused: Pause | None = "loaded"
    held: bool = False
    """While a request waits for an answer."""
    set_to: float = 0.0
    set_at: float = 0.0

    @property
    def running(self) -> bool:
        return bool(self.sand and self.sand.by_the_clock and not (self.sand.stopped or self.paused or self.held))

    @property
    def left(self) -> float:
        return self._left_at(self.clock())

    def _left_at(self, time: float) -> float:
        return max(0.0, self.set_to - max(0.0, time - self.set_at)) if self.running else self.set_to

    def reading(self) -> float | None:
        """For a move's record. It is rounded up, so that playing takes no time away."""
        if self.sand is None or not self.sand.by_the_clock:
            return None
        return min(math.ceil(self.left * 10) / 10, self.sand.seconds)

    def following(self, sand: Sand | None, held: bool, turned_over: bool = False) -> Self:
        """After a move, an undo or a request. An undo gives no time back."""
        seconds = sand.seconds if sand else 0.0
        if self.sand and sand and sand.by_the_clock and not turned_over:
            seconds = min(self.left, seconds)
        return replace(self, sand=sand, held=held, set_to=seconds, set_at=self.clock())

    def with_pause(self, why: Pause | None, since: float | None = None) -> Self:
        """With None, it resumes. A pause `since` an earlier time gives back the sand that has run from then on."""
        now = self.clock()
        return replace(self, paused=why, set_to=self._left_at(now if since is None else since), set_at=now)

    def delayed(self, seconds: float) -> Self:
        """As if it had stood still for so long."""
        return replace(self, set_at=self.set_at + seconds)

    def data(self) -> TimerData | None:
        if self.sand is None:
            return None
        by_the_clock = self.sand.by_the_clock
        return {
            "left": self.left,
            "running": self.running,
            "paused": ("request" if self.held else self.paused) if by_the_clock else None,
            "by_the_clock": by_the_clock,
        }
