"""Tables in the tests' own process, on a clock that the test moves. Commands and snapshots are the socket's own."""

import asyncio
import functools
import inspect
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from fourcures.core import records
from fourcures.core.errors import Refusal
from fourcures.server.api import forms, snapshots
from fourcures.server.api.commands import Commands
from fourcures.server.api.reach import Reach
from fourcures.server.api.visitors import Visitor
from fourcures.server.model.errors import status_of
from fourcures.server.model.limits import Limits
from fourcures.server.model.tokens import digest
from fourcures.server.run import opened_services
from fourcures.server.tables import timekeeping
from fourcures.server.tables.presence import Device
from fourcures.server.tables.registry import TableRegistry

LIMITS = Limits(changes_per_second=10_000)
REACH = Reach("127.0.0.1", 4048)


def evening_test(test):
    """Runs an async test whose first argument is an `Evening`.

    It runs in a thread, since the browser's tests leave an event loop running in this one.
    """

    @functools.wraps(test)
    def run(tmp_path, **fixtures):
        with opened_services(tmp_path, None, LIMITS) as services, ThreadPoolExecutor() as threads:
            threads.submit(asyncio.run, test(Evening(services), **fixtures)).result()

    first, *rest = inspect.signature(test).parameters.values()
    run.__signature__ = inspect.Signature([first.replace(name="tmp_path"), *rest])
    return run


class Evening:
    """One table at a time."""

    def __init__(self, services):
        self.now = 0.0
        self.visitor = Visitor()
        self.push = None
        self.services = replace(services, clock=lambda: self.now)
        self.services.database.clock = lambda: self.now
        self.tables = TableRegistry(self.services)

    async def open(self, record, consent=True, bots=(), over_days=False):
        await self.adopt(await self.tables.open_table(records.read(record), consent, bots, over_days))

    async def adopt(self, opened):
        self.table = await self.tables.find(opened["id"])
        self.tokens = {"host": opened["host"], "invitation": self.table.invitation, **opened["seats"]}

    async def restart(self):
        self.tables = TableRegistry(self.services, self.push)
        self.table = await self.tables.find(self.table.state.id)

    async def wait(self, seconds):
        self.now += seconds
        await timekeeping.catch_up(self.table)

    def join(self, *who, page=False):
        return Person(self, [self.tokens.get(each, each) for each in who], page)


class Person:
    def __init__(self, evening, tokens, page):
        self.tokens, self.table = tokens, evening.table
        self.device = Device(set(map(digest, tokens)), seen=0 if page else None)
        self._commands = Commands(evening.tables, self.table, self.device, evening.visitor)
        self.table.join(self.device)

    @property
    def sees(self):
        return snapshots.whole(self.table, self.table.caller(self.device.digests), REACH, 0, legal_data=False)

    async def send(self, kind, **body):
        if "version" in forms.COMMANDS[kind].model_fields:
            body.setdefault("version", self.table.state.version)
        result = await self._commands.run(forms.read_command({"type": kind, **body})) or {}
        self.tokens += [result["token"]] if "token" in result else []
        return result

    async def refused(self, kind, **body):
        """The status, and the key of the message."""
        try:
            await self.send(kind, **body)
        except Refusal as refusal:
            return status_of(refusal), refusal.message.key
        return None

    async def play(self, *moves):
        return (await self.send("move", moves=list(moves)))["played"]

    async def show_everything(self):
        await self.send("seen", log=len(self.table.state.log))

    def leave(self, cleanly=True):
        self.table.leave(self.device, cleanly)
