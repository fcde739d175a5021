"""Tells players who have asked for it, and are not looking, that a game over days waits for them."""

import asyncio
import math
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.server.model.caller import Caller
from fourcures.server.model.errors import conflict
from fourcures.server.model.limits import SUBSCRIPTIONS_PER_SEAT, Allowance
from fourcures.server.model.setup import Subscription
from fourcures.server.model.state import TableState
from fourcures.server.push.sender import PushSender
from fourcures.server.tables.table import Table

REMINDER_SECONDS = 3600


@dataclass
class _Told:
    """What one table's players have been told. It is not stored."""

    allowance: Allowance
    calls: dict[str, tuple[str, Hashable]] = field(default_factory=dict)
    reminded: dict[str, float] = field(default_factory=dict)


def _calls(state: TableState) -> dict[str, tuple[str, Hashable]]:
    """What each seat should hear, with whatever tells it apart from the last call of its kind."""
    if state.result:
        return dict.fromkeys(state.setup.seats, ("over", None))
    return {seat: (call, state.request and state.request.number) for seat, call in state.pending.awaited.items()}


def _without(state: TableState, endpoint: str, seats: frozenset[str]) -> TableState:
    for seat in seats:
        others = tuple(each for each in state.seat(seat).subscriptions if each.endpoint != endpoint)
        state = state.with_seat(seat, subscriptions=others)
    return state


class Notifier:
    def __init__(self, sender: PushSender) -> None:
        self.sender = sender
        self._told: WeakKeyDictionary[Table, _Told] = WeakKeyDictionary()
        self.sending: set[asyncio.Task[None]] = set()

    async def subscribe(self, table: Table, caller: Caller, subscription: Subscription) -> None:
        """For all the caller's seats. Past a seat's limit, its oldest subscription goes."""
        caller.require_any_seat()
        self.sender.services.split(subscription.endpoint)
        if all(subscription in table.state.seat(seat).subscriptions for seat in caller.seats):
            return
        state = _without(table.state, subscription.endpoint, caller.seats)
        for seat in caller.seats:
            kept = (*state.seat(seat).subscriptions, subscription)[-SUBSCRIPTIONS_PER_SEAT:]
            state = state.with_seat(seat, subscriptions=kept)
        await table.commit(state)

    async def unsubscribe(self, table: Table, caller: Caller, endpoint: str) -> None:
        caller.require_any_seat()
        await table.commit(_without(table.state, endpoint, caller.seats))

    def remind(self, table: Table, caller: Caller, seat: str | None) -> None:
        caller.require_seat_or_host()
        if seat is None or seat not in table.state.pending.awaited or not table.state.seat(seat).subscriptions:
            raise conflict(Message("nobody-to-nudge"))
        told, now = self._told_at(table), table.services.clock()
        if now - told.reminded.get(seat, -math.inf) < REMINDER_SECONDS:
            raise conflict(Message("already-reminded", seat=seat))
        told.reminded[seat] = now
        told.calls.pop(seat, None)
        self.follow(table)

    def _told_at(self, table: Table) -> _Told:
        if table not in self._told:
            self._told[table] = _Told(Allowance(table.services.limits.pushes_per_second, table.services.clock))
        return self._told[table]

    def resume(self, table: Table) -> None:
        """For a table that was read from storage. Its players were told before."""
        if table.state.setup.over_days:
            self._told_at(table).calls = _calls(table.state)

    def follow(self, table: Table) -> None:
        """After any change. Each wait is announced once, as soon as the player has no page in sight."""
        state = table.state
        if not state.setup.over_days or table.deleted:
            return
        told, calls, watching = self._told_at(table), _calls(state), table.watching
        new = {seat for seat, call in calls.items() if told.calls.get(seat) != call}
        told.calls = {seat: call for seat, call in calls.items() if state.result or seat not in new & watching}
        due = {each: seat for seat in new - watching for each in state.seat(seat).subscriptions}
        for subscription, seat in due.items():
            with suppress(Refusal):
                told.allowance.spend()
                task = asyncio.create_task(self._send(table, seat, calls[seat], subscription))
                self.sending.add(task)
                task.add_done_callback(self.sending.discard)

    def _link(self, table: Table, subscription: Subscription) -> str:
        """The browser may lack the table's tokens: the server may have moved, or the game be new."""
        path, follows, site = f"tables/{table.state.id}", table.state.setup.follows, self.sender.site()
        if subscription.site and site and subscription.site != site:
            return f"{site}/{path}#invite={table.invitation}"
        return f"{path}#follows={follows}" if follows else path

    async def _send(self, table: Table, seat: str, call: tuple[str, Hashable], subscription: Subscription) -> None:
        state = table.state
        others = [each.name for other, each in state.setup.seats.items() if other != seat and each.name]
        title = Message("push-title", call=call[0])
        game = Message(f"name-{state.kind}").text(subscription.language)
        content = {
            "title": title.text(subscription.language),
            "body": " · ".join(filter(None, [game, ", ".join(others)])),
            "table": state.id,
            "url": self._link(table, subscription),
        }
        if not await self.sender.send(subscription, state.id, content, lambda: _calls(table.state).get(seat) == call):
            with suppress(Refusal):
                async with table.alone():
                    await table.commit(_without(table.state, subscription.endpoint, frozenset(state.setup.seats)))
