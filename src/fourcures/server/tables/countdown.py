"""The countdown after which a table goes on without an event that a player could have played."""

import math
from collections.abc import Iterable

from fourcures.server.model.state import TableState

COUNTDOWN_SECONDS = 3
LONGEST_SHOWING_SECONDS = 15  # a page that has not shown the moment by then may be frozen


class Countdown:
    """It runs only for a seat whose page is connected, so it never decides for someone who is away.

    Over days a page may be open with nobody at it, so there is none.
    """

    def __init__(self, state: TableState) -> None:
        self._log_length = len(state.log)
        self.ends: dict[str, float] = {}

    def update(self, state: TableState, pages: Iterable[tuple[frozenset[str], int]], now: float) -> None:
        """`pages` has each page's seats, and how much of the log it has shown. Time runs once it has shown the moment.

        A seat whose event cannot matter now gets no time, and one at a key moment gets all that it wants.
        """
        ends: dict[str, float] = {}
        if state.moment and not (state.awaits_card or state.request or state.setup.over_days):
            hurried = {seat for seat in state.waiting if state.setup.seats[seat].pace == "key"} - state.pending.held
            for seats, seen in pages:
                end = now + COUNTDOWN_SECONDS + (0 if seen >= self._log_length else LONGEST_SHOWING_SECONDS)
                for seat in seats & hurried:
                    if seat not in state.moment.concerned:
                        ends[seat] = now
                    elif not state.moment.key:
                        ends[seat] = min(end, ends.get(seat, math.inf), self.ends.get(seat, math.inf))
        self.ends = ends
