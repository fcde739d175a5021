"""The clock by which tables keep time."""

from collections.abc import Callable

Clock = Callable[[], float]

LONGEST_TICK_SECONDS = 0.3


class AwakeClock:
    """Counts only the time in which the server was able to answer.

    The server calls `tick` several times a second. If a tick is late, the server was stalled or its machine asleep.
    That time is left out, so it costs no sand, and nobody seems to have gone silent in it.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._ticked = clock()
        self._counted = 0.0

    def __call__(self) -> float:
        return self._counted + min(self._clock() - self._ticked, LONGEST_TICK_SECONDS)

    def tick(self) -> bool:
        """Returns whether any time was left out."""
        now = self._clock()
        passed, self._ticked = now - self._ticked, now
        self._counted += min(passed, LONGEST_TICK_SECONDS)
        return passed > LONGEST_TICK_SECONDS
