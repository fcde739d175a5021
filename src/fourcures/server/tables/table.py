"""A live table. It takes one change at a time, stores it, and only then tells anyone.

Only its own methods change it. The other modules of this package read it, and hand it the next state to `commit`.
"""

import asyncio
import math
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable, Iterable
from contextlib import asynccontextmanager
from functools import lru_cache
from typing import Any, TypeVar

from fourcures.core.messages import Message
from fourcures.core.moves import CLOCK, seat_of
from fourcures.server.model.caller import HOST, Caller
from fourcures.server.model.errors import conflict, no_such_table
from fourcures.server.model.limits import Allowance
from fourcures.server.model.news import News
from fourcures.server.model.state import TableState
from fourcures.server.model.timer import Pause, Timer
from fourcures.server.model.tokens import digest
from fourcures.server.storage.transactions import Write
from fourcures.server.tables.bots.pool import BotPool
from fourcures.server.tables.countdown import Countdown
from fourcures.server.tables.presence import Attendance, Device, Presence
from fourcures.server.tables.services import Services

HICCUP_SECONDS = 10  # after a shorter silence of the player on turn, the timer resumes by itself
DAY_SECONDS = 24 * 3600
SLOW_WRITE_SECONDS = 0.1  # the sand that runs during a slower one is given back
KNOWN_CALLERS = 32  # each move asks several times about every socket's rights

Answer = TypeVar("Answer")


class Table:
    def __init__(self, services: Services, state: TableState, on_change: Callable[["Table"], None]) -> None:
        """`on_change` is called whenever the table or its `next_deadline` may have changed."""
        self._services = services
        self._on_change = on_change
        self._state = state
        self._deleted = False
        self._in_doubt = False
        self._one_at_a_time = asyncio.Lock()
        self._announcements = 0
        self._answers: dict[Hashable, asyncio.Future[Any]] = {}

        self._invitation = services.key.invitation(state.setup.host)
        self._invitation_digest = digest(self._invitation)
        self._host_digests = services.key.host_digests(state.setup.host)
        self._known_caller = lru_cache(KNOWN_CALLERS)(self._caller)  # until the setup changes
        self._players_changes = Allowance(services.limits.changes_per_second, services.clock)
        self._guests_changes = Allowance(services.limits.changes_per_second, services.clock)

        self._timer = Timer(services.clock).following(state.sand, held=bool(state.request))
        self._countdown = Countdown(state)
        self._presence = Presence(services.clock, services.limits, self.caller)
        self._attendance = Attendance()
        self._page_caught_up = asyncio.Event()
        self._take_attendance()

    @property
    def services(self) -> Services:
        return self._services

    @property
    def state(self) -> TableState:
        return self._state

    @property
    def timer(self) -> Timer:
        return self._timer

    @property
    def attendance(self) -> Attendance:
        return self._attendance

    @property
    def devices(self) -> tuple[Device, ...]:
        return self._presence.devices

    @property
    def countdowns(self) -> dict[str, float]:
        """The time at which each seat's countdown ends."""
        return dict(self._countdown.ends)

    @property
    def deleted(self) -> bool:
        return self._deleted

    @property
    def announcements(self) -> int:
        return self._announcements

    @property
    def invitation(self) -> str:
        return self._invitation

    @property
    def pool(self) -> BotPool:
        return self._services.pools[self._state.kind]

    def caller(self, digests: Iterable[str]) -> Caller:
        return self._known_caller(frozenset(digests), HOST in self._attendance.absent)

    def _caller(self, held: frozenset[str], host_is_absent: bool) -> Caller:
        seats = frozenset(seat for seat, each in self._state.setup.seats.items() if each.holder in held)
        if not self._state.setup.allows("watching"):
            kept = any(each.kept_for and each.kept_for.holder in held for each in self._state.setup.seats.values())
            return Caller(seats, invited=bool(seats) or kept, digests=held)
        host = not held.isdisjoint(self._host_digests)
        invited = bool(seats) or host or self._invitation_digest in held
        return Caller(seats, host, invited, host or (bool(seats) and host_is_absent), held)

    def require_sight(self, caller: Caller) -> None:
        """A table that nobody may watch is shown to its players alone."""
        if not caller.invited:
            self._state.setup.require("watching")

    def require_version(self, version: int) -> None:
        self._state.begun()
        if version != self._state.version:
            raise conflict(Message("stale-version"))

    def require_room_in_log(self, times: int = 1) -> None:
        """Moves need none, so that a full log never keeps a game from its end."""
        limit = self._services.limits.log_entries * times
        if len(self._state.log) >= limit:
            raise conflict(Message("log-full", limit=limit))

    # Changing what is stored

    @asynccontextmanager
    async def changing(self, digests: Iterable[str]) -> AsyncIterator[Caller]:
        """A person's command runs inside this. Their rights are checked again once it is their turn."""
        caller = self.caller(digests)
        caller.require_invitation()  # so a stranger cannot queue, and a guest cannot use up the players' allowance
        (self._players_changes if caller.members else self._guests_changes).spend()
        self._presence.forget_nudges(caller.members)
        async with self.alone():
            self.refresh()
            yield self.caller(digests)

    @asynccontextmanager
    async def alone(self) -> AsyncIterator[None]:
        """Every change happens inside this."""
        async with self._one_at_a_time:
            if self._in_doubt:
                stored = await self._services.table_store.load(self._state.id)
                self._deleted = stored is None
                self._adopt(stored or self._state)
            if self._deleted:
                raise no_such_table()
            yield

    async def work_out(self, playing: Callable[[], TableState]) -> TableState:
        """Plays moves, away from the event loop if the table searches for their cards."""
        mode = self._state.setup.mode
        return await asyncio.to_thread(playing) if mode and mode.searches else playing()

    async def commit(self, state: TableState, also: Iterable[Write] = ()) -> None:
        """Stores the state, in one transaction with anything else given, and then makes it the table's."""
        state = state.dated(self._services.database.clock(), self._state)
        await self._write([*self._services.table_store.saving(state, self._state), *also])
        self._adopt(state)

    async def delete(self, also: Iterable[Write] = ()) -> None:
        await self._write([*self._services.table_store.deleting(self._state.id), *also])
        self._deleted = True
        self._adopt(self._state)

    async def _write(self, writes: list[Write]) -> None:
        # If this fails or is cancelled, the database may or may not have the change. The next change looks first.
        self._in_doubt = True
        timer, began = self._timer, self._services.clock()
        try:
            await self._services.database.write(writes)
        finally:
            if (taken := self._services.clock() - began) > SLOW_WRITE_SECONDS and self._timer is timer:
                self._timer = timer.delayed(taken)

    def _adopt(self, state: TableState) -> None:
        before, self._state, self._in_doubt = self._state, state, False
        if state.version != before.version:
            self._answers = {}
            self._countdown = Countdown(state)
        if state.game is not before.game or state.request != before.request:
            added = state.log[len(before.log) :]
            turned_over = any(entry["kind"] == "move" and seat_of(entry["move"]) == CLOCK for entry in added)
            self._timer = self._timer.following(state.sand, bool(state.request), turned_over)
        if state.setup is not before.setup:
            self._known_caller.cache_clear()
            seats = state.setup.seats
            self._presence.forget_nudges(seat for seat, each in before.setup.seats.items() if seats.get(seat) != each)
        self.announce()

    # Telling the devices

    def announce(self) -> None:
        self._take_attendance()
        self._announcements += 1
        for device in self.devices:
            device.outdate()
        self._on_change(self)

    def signal(self, news: News) -> None:
        """Tells everyone something that is not stored."""
        for device in self.devices:
            device.tell(news)

    # Presence

    def join(self, device: Device) -> None:
        if self.caller(device.digests).invited:
            device.digests.add(self._invitation_digest)  # it is told the invitation, and keeps it if it loses its seat
        self._presence.join(device)
        self.announce()

    def leave(self, device: Device, cleanly: bool = True) -> None:
        self._presence.leave(device, cleanly)
        self._page_caught_up.set()
        self.announce()

    def identify(self, device: Device, digests: Iterable[str] = (), name: str | None = None) -> None:
        """Gives a device more tokens, or another name."""
        device.digests.update(digests)
        device.name = device.name if name is None else name
        self.announce()

    def hear(self, device: Device, promised: float | None = None) -> None:
        """For each message from a device. `promised` changes how long it may be silent."""
        now, was_dropped = self._services.clock(), self.dropped_since() is not None
        silence, device.heard = now - device.heard, now
        if promised is None and silence < device.promised:
            return
        device.promised = promised or device.promised
        self.refresh()
        if (
            was_dropped
            and self._timer.paused == "dropped"
            and silence < HICCUP_SECONDS
            and self.dropped_since() is None
        ):
            self.pause(None)

    def note_shown(self, device: Device, log_length: int) -> None:
        device.seen = log_length
        self._page_caught_up.set()
        self.refresh()

    def note_reading(self, device: Device, reading: bool) -> None:
        device.reading_since = self.services.clock() if reading else None
        self._page_caught_up.set()

    def note_watching(self, device: Device, watching: bool) -> None:
        device.watching = watching
        self.refresh()

    @property
    def watching(self) -> frozenset[str]:
        """The seats that have a page in sight."""
        return frozenset(seat for page in self.pages if page.watching for seat in self.caller(page.digests).seats)

    def note_call(self, digests: Iterable[str]) -> None:
        """For each request over HTTP."""
        self._presence.note_call(self.caller(digests).members)
        self.refresh()

    def nudge(self, member: str) -> None:
        self._presence.nudge(member)
        self.refresh()

    def refresh(self) -> None:
        """Announces any change in who is here."""
        before = self._attendance, self._timer, self._countdown.ends.keys()
        self._take_attendance()
        if before != (self._attendance, self._timer, self._countdown.ends.keys()):
            self.announce()
        else:
            self._on_change(self)

    def _take_attendance(self) -> None:
        state = self._state
        self._attendance = self._presence.attendance({HOST, *state.setup.seats} - state.bots)
        if state.setup.over_days:
            left = state.pending.since + self._services.limits.away_days * DAY_SECONDS - self._services.database.clock()
            now = self._services.clock()
            self._attendance = self._attendance.over_days(state.pending.awaited, now + left, now)
        if self._timer.running and (since := self.dropped_since()) is not None:
            self._timer = self._timer.with_pause("dropped", min(since, self._services.clock()))
        pages = ((self.caller(each.digests).seats & self._attendance.connected, each.seen or 0) for each in self.pages)
        self._countdown.update(state, pages, self._services.clock())

    @property
    def pages(self) -> list[Device]:
        """The devices that set the pace."""
        return [each for each in self.devices if each.seen is not None and self.caller(each.digests).invited]

    async def until_shown(self) -> None:
        """Waits for every page to show the log as it now is."""
        length = len(self._state.log)
        while any((page.seen or 0) < length for page in self.pages):
            self._page_caught_up.clear()
            await self._page_caught_up.wait()

    async def until_read(self, longest: float) -> None:
        """Waits while a page has a briefing or the rules open, but no more than `longest` seconds from their opening."""
        while opened := [page.reading_since for page in self.pages if page.reading_since is not None]:
            self._page_caught_up.clear()
            try:
                await asyncio.wait_for(self._page_caught_up.wait(), max(opened) + longest - self.services.clock())
            except TimeoutError:
                return

    # Time

    def dropped_since(self) -> float | None:
        """If a player whom the game waits for cannot move, since when."""
        dropped = self._attendance.dropped
        return min((dropped[seat] for seat in self._state.waiting if seat in dropped), default=None)

    def pause(self, why: Pause | None) -> None:
        """With None, the timer resumes."""
        self._timer = self._timer.with_pause(why)
        self.announce()

    def next_deadline(self) -> float:
        """When the passing of time alone may next change the table, by the services' clock."""
        sand_ends = self._services.clock() + self._timer.left if self._timer.running else math.inf
        attendance_changes = self._attendance.changes_at if self.devices else math.inf
        return math.inf if self._deleted else min(sand_ends, attendance_changes, *self._countdown.ends.values())

    # The coach

    async def once(self, question: Hashable, ask: Callable[[], Awaitable[Answer]]) -> Answer:
        """Answers a question about this version once, however many people ask it. A failure is not kept."""
        answers = self._answers
        if question not in answers:
            answers[question] = asyncio.ensure_future(ask())
        try:
            answer: Answer = await asyncio.shield(answers[question])
        except Exception:
            answers.pop(question, None)
            raise
        return answer
