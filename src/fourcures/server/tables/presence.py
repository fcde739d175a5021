"""Who is at a table, and who has been away for so long that the others may go on without them.

A *member* is a seat, or `HOST`.
"""

import asyncio
import math
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from fourcures.server.model.caller import HOST, Caller
from fourcures.server.model.clock import Clock
from fourcures.server.model.limits import HEARTBEAT_SECONDS, Limits
from fourcures.server.model.news import News

UNSENT_NEWS = 100


@dataclass(eq=False)
class Device:
    """One socket. The table only queues news here for the socket's writer, so a slow one holds up nobody."""

    digests: set[str]
    name: str = ""
    seen: int | None = None
    """How much of the log it has shown. None unless it is a page, which sets the pace of bots and countdowns."""
    reading_since: float | None = None
    """When it opened a briefing or the rules, if they are still open."""
    watching: bool = True
    """False while its page is in the background."""
    heard: float = 0.0
    """When it last sent anything."""
    promised: float = math.inf
    """How soon it has promised to send something again. After that it counts as gone."""
    news: deque[News] = field(default_factory=lambda: deque(maxlen=UNSENT_NEWS))
    behind: bool = True
    """Whether the table has changed since it was last told. It is sent only the latest state."""
    called: asyncio.Event = field(default_factory=asyncio.Event)

    def tell(self, news: News) -> None:
        self.news.append(news)
        self.called.set()

    def outdate(self) -> None:
        self.behind = True
        self.called.set()


@dataclass(frozen=True)
class Attendance:
    """A table's members at one instant."""

    connected: frozenset[str] = frozenset()
    absent: frozenset[str] = frozenset()
    """Those who have been away for `away_seconds`, or have left a nudge unanswered for `nudge_seconds`."""
    nudged: dict[str, float] = field(default_factory=dict)
    """Those who have yet to answer a nudge, with the time at which they become absent."""
    dropped: dict[str, float] = field(default_factory=dict, compare=False)
    """Those who cannot be expected to move, with the time from which they could not."""
    changes_at: float = field(default=math.inf, compare=False)
    """When the passing of time alone may next change it."""
    patient: bool = False
    """Whether a game over days is still within the time for which it waits for anyone."""

    def is_here(self, member: str) -> bool:
        return member in self.connected and member not in self.absent

    def over_days(self, awaited: Iterable[str], overdue_at: float, now: float) -> "Attendance":
        """Nobody is absent until the table has waited for days, and then only those for whom it waits."""
        if now < overdue_at:
            return replace(self, absent=frozenset(), patient=True, changes_at=min(self.changes_at, overdue_at))
        return replace(self, absent=self.absent & {HOST, *awaited})


class Presence:
    def __init__(self, clock: Clock, limits: Limits, caller: Callable[[Iterable[str]], Caller]) -> None:
        self._clock = clock
        self._limits = limits
        self._caller = caller
        self._opened = clock()
        self.devices: tuple[Device, ...] = ()
        self._left: dict[str, float] = {}
        self._called: dict[str, float] = {}
        """When each last used HTTP, as a program without a socket does."""
        self._nudged: dict[str, float] = {}

    def join(self, device: Device) -> None:
        device.heard = self._clock()
        self.devices += (device,)

    def leave(self, device: Device, cleanly: bool) -> None:
        """A socket that was not closed on purpose had been dead for a while before anyone noticed."""
        self.devices = tuple(each for each in self.devices if each is not device)
        now = self._clock()
        for member in self._caller(device.digests).members:
            self._left[member] = now if cleanly else max(device.heard, now - 2 * HEARTBEAT_SECONDS)
            self._called.pop(member, None)

    def note_call(self, members: Iterable[str]) -> None:
        for member in members:
            self._called[member] = self._clock()
            self._left.pop(member, None)

    def nudge(self, member: str) -> None:
        """It also goes to whoever shares a device with the member, so a nudged host loses charge with their seat."""
        sharing = (self._caller(device.digests).members for device in self.devices)
        for each in {member}.union(*(members for members in sharing if member in members)):
            self._nudged.setdefault(each, self._clock() + self._limits.nudge_seconds)

    def forget_nudges(self, members: Iterable[str]) -> None:
        for member in members:
            self._nudged.pop(member, None)

    def attendance(self, members: Iterable[str]) -> Attendance:
        now, connected, left = self._clock(), set[str](), dict(self._left)
        deadlines = list(self._nudged.values())
        for device in self.devices:
            its = self._caller(device.digests).members
            if now < device.heard + device.promised:
                connected |= its
                deadlines.append(device.heard + device.promised)
            else:
                left |= dict.fromkeys(its, device.heard)

        absent = {member for member, due in self._nudged.items() if due <= now}
        dropped = {member: self._nudged[member] for member in absent}
        for member in set(members) - connected:
            last_here = max(left.get(member, self._opened), self._called.get(member, -math.inf))
            deadlines.append(last_here + self._limits.away_seconds)
            if deadlines[-1] <= now:
                absent.add(member)
            # Where nobody has a socket, programs are playing, and they may think for as long as they like.
            calling = member in self._called and deadlines[-1] > now
            if not calling and (member in left or connected):
                dropped[member] = left.get(member, math.inf)
        changes_at = min((each for each in deadlines if each > now), default=math.inf)
        return Attendance(frozenset(connected), frozenset(absent), dict(self._nudged), dropped, changes_at)
