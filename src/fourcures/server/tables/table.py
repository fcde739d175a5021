"""A live table: it takes one change at a time, stores it, and only then tells anyone."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable, Hashable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

from fourcures.core.messages import Message
from fourcures.core.moves import CLOCK, seat_of
from fourcures.server.model.errors import conflict, forbidden, no_such_table
from fourcures.server.model.limits import Allowance, Clock, Limits
from fourcures.server.model.news import News
from fourcures.server.model.state import TableState
from fourcures.server.model.timer import Timer
from fourcures.server.model.tokens import OwnerKey, digest
from fourcures.server.storage.tables import Storage
from fourcures.server.tables.bots.pool import BotPool

UNSENT_NEWS = 100


@dataclass(frozen=True)
class Caller:
    """What some tokens entitle their bearer to, right now."""

    seats: frozenset[str]
    host: bool
    invited: bool

    def require_seat(self, seat: str) -> None:
        if seat not in self.seats:
            raise forbidden(Message("not-your-seat", seat=seat))

    def require_any_seat(self) -> None:
        if not self.seats:
            raise forbidden(Message("needs-a-seat"))

    def require_host(self) -> None:
        if not self.host:
            raise forbidden(Message("host-only"))

    def require_invitation(self) -> None:
        if not self.invited:
            raise forbidden(Message("needs-invitation"))


@dataclass(eq=False)
class Device:
    """A connected device. The table only leaves word here, so a slow one holds up nobody."""

    digests: set[str]
    name: str = ""
    news: deque[News] = field(default_factory=lambda: deque(maxlen=UNSENT_NEWS))
    behind: bool = True
    """Whether the table has changed since the device was last told. It is sent only the latest state."""
    seen: int | None = None
    """How much of the log the device has shown, if it wants the bots to keep to its pace."""
    called: asyncio.Event = field(default_factory=asyncio.Event)

    def tell(self, news: News) -> None:
        self.news.append(news)
        self.called.set()

    def outdate(self) -> None:
        self.behind = True
        self.called.set()


@dataclass
class Request:
    """Moves, or with none an undo, that wait for other players to agree."""

    number: int
    seat: str
    moves: tuple[str, ...]
    waiting: set[str]


@dataclass(frozen=True)
class Services:
    """What all tables share."""

    storage: Storage
    key: OwnerKey
    limits: Limits
    clock: Clock
    pools: dict[str, BotPool]
    """By game, so that one game's compiling never holds up a bot that plays against a clock."""


class Table:
    def __init__(self, services: Services, state: TableState, on_change: Callable[["Table"], None]) -> None:
        self.services = services
        self._on_change = on_change
        self.state = state
        self.devices: list[Device] = []
        self.request: Request | None = None
        self.requests_made = 0
        self.passed: set[str] = set()
        """Holders of events who have let this moment go by."""
        self.timer = Timer(services.clock, state.sand)
        self.present: frozenset[str] = frozenset()
        """Seats that have been connected while the timer ran. A program that only uses HTTP never drops."""
        self.refusals: set[str] = set()
        """Seats that have said no to a bot in this turn."""
        self.questions: dict[Hashable, asyncio.Future[Any]] = {}
        """What the coach has been asked about this version, so that asking again costs nothing."""
        self.caught_up = asyncio.Event()
        self.announcements = 0
        self.deleted = False
        self.invitation = services.key.invitation(state.setup.host)
        self._invitation_digest = digest(self.invitation)
        self._host_digests = services.key.host_digests(state.setup.host)
        self._players_changes = Allowance(services.limits.changes_per_second, services.clock)
        self._guests_changes = Allowance(services.limits.changes_per_second, services.clock)
        self._one_at_a_time = asyncio.Lock()
        self._in_doubt = False

    @property
    def pool(self) -> BotPool:
        return self.services.pools[self.state.kind]

    def caller(self, digests: Iterable[str]) -> Caller:
        held = set(digests)
        seats = frozenset(seat for seat, each in self.state.setup.seats.items() if each.holder in held)
        host = not held.isdisjoint(self._host_digests)
        return Caller(seats, host, invited=bool(seats) or host or self._invitation_digest in held)

    def connected(self) -> frozenset[str]:
        return self.caller(each for device in self.devices for each in device.digests).seats

    def awaited(self) -> list[str]:
        """The holders of events whom this moment still waits for."""
        return [seat for seat in self.state.holders if seat not in self.passed]

    @asynccontextmanager
    async def changing(self, digests: Iterable[str]) -> AsyncIterator[Caller]:
        """A person's change happens inside this, and judges its caller only once it is its turn."""
        caller = self.caller(digests)
        caller.require_invitation()  # so a stranger cannot queue, and a guest cannot use up the players' allowance
        (self._players_changes if caller.seats or caller.host else self._guests_changes).spend()
        async with self.alone():
            yield self.caller(digests)

    @asynccontextmanager
    async def alone(self) -> AsyncIterator[None]:
        """Every change happens inside this."""
        async with self._one_at_a_time:
            if self._in_doubt:
                await self._reload()
            if self.deleted:
                raise no_such_table()
            yield

    async def commit(self, state: TableState) -> None:
        # If this is cut off, the database may or may not have the change; the next one looks first.
        self._in_doubt = True
        await self.services.storage.save(state, self.state)
        self._adopt(state)

    async def _reload(self) -> None:
        stored = await self.services.storage.load(self.state.id)
        self.deleted = stored is None
        self._adopt(stored or self.state)

    def _adopt(self, state: TableState) -> None:
        if state.version != self.state.version:
            self.request = None
            self.passed = set()
            self.questions = {}
            if self.refusals and state.turn != self.state.turn:
                self.refusals = set()
        turned_over = any(
            entry["kind"] == "move" and seat_of(entry["move"]) == CLOCK for entry in state.log[len(self.state.log) :]
        )
        self.timer.follow(state.sand, turned_over)
        self.state = state
        self._in_doubt = False
        self.announce()

    def require_room_in_log(self) -> None:
        """For all but moves, so that a full log never keeps a game from its end."""
        if len(self.state.log) >= self.services.limits.log_entries:
            raise conflict(Message("log-full", limit=self.services.limits.log_entries))

    def announce(self) -> None:
        self.announcements += 1
        for device in self.devices:
            device.outdate()
        self._on_change(self)

    def signal(self, news: News) -> None:
        """Tells everyone something that is not stored."""
        for device in self.devices:
            device.tell(news)
