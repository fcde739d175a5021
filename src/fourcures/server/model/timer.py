"""A table's own sand timer. It lives in memory, so after a restart it stands paused at the time of the last move."""

import math
from typing import Literal

from typing_extensions import TypedDict

from fourcures.core.protocol import Sand
from fourcures.server.model.limits import Clock

Pause = Literal["loaded", "asked", "dropped"]


class TimerData(TypedDict):
    left: float
    running: bool
    paused: Pause | None
    by_the_clock: bool


class Timer:
    def __init__(self, clock: Clock, sand: Sand | None) -> None:
        self._clock = clock
        self._sand = sand
        self._left = sand.seconds if sand else 0.0
        self._since: float | None = None
        self.paused: Pause | None = "loaded"
        """Why, if it is."""

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def left(self) -> float:
        return max(0.0, self._left - (0 if self._since is None else self._clock() - self._since))

    def reading(self) -> float | None:
        """For a move's record. It is rounded up, so that playing takes no time away."""
        if self._sand is None or not self._sand.by_the_clock:
            return None
        return min(math.ceil(self.left * 10) / 10, self._sand.seconds)

    def follow(self, sand: Sand | None, turned_over: bool = False) -> None:
        """After any change of the game. Undoing a move gives no time back."""
        carried = self._sand and sand and sand.by_the_clock and not turned_over
        seconds = sand.seconds if sand else 0.0
        self._left, self._sand = min(self.left, seconds) if carried else seconds, sand
        self._since = self._clock() if sand and sand.by_the_clock and not sand.stopped and not self.paused else None

    def pause(self, why: Pause | None) -> None:
        """With None, it resumes."""
        self.paused = why
        self.follow(self._sand)

    def data(self) -> TimerData | None:
        if self._sand is None:
            return None
        paused = self.paused if self._sand.by_the_clock else None
        return {"left": self.left, "running": self.running, "paused": paused, "by_the_clock": self._sand.by_the_clock}
