"""Runs the server until it is stopped."""

import asyncio
import errno
import gc
import logging
import os
import signal
import socket
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

import uvicorn

from fourcures.core.errors import Refusal, writing
from fourcures.core.messages import Message
from fourcures.core.registry import GAMES
from fourcures.server.api.app import make_app
from fourcures.server.api.reach import Reach, is_everywhere, read_public_url
from fourcures.server.model.clock import AwakeClock
from fourcures.server.model.limits import HEARTBEAT_SECONDS, MESSAGE_BYTES, Limits
from fourcures.server.model.tokens import OwnerKey
from fourcures.server.push.endpoints import PushServices
from fourcures.server.push.sender import PushSender
from fourcures.server.storage import database
from fourcures.server.storage.transactions import Database
from fourcures.server.tables.bots.pool import BotPool
from fourcures.server.tables.registry import TableRegistry
from fourcures.server.tables.services import Services
from fourcures.server.tunnel.cloudflared import Interrupted, Opened, Tunnel, TunnelNews

THREAD_TURN_SECONDS = 0.0005  # the storage thread waits this long for the interpreter, several times a commit
TICKS_BETWEEN_LOOKS = 50  # five seconds
LOCAL_PROXIES = "127.0.0.1,::1,::ffff:127.0.0.1"


@dataclass(frozen=True)
class Sharing:
    program: str
    """The path of `cloudflared`."""
    report: Callable[[TunnelNews], None]


@dataclass(frozen=True)
class Access:
    """Who can reach the server, and who can start games on it."""

    host: str
    port: int
    public_url: str | None = None
    sharing: Sharing | None = None
    owner_only: bool = False
    push_services: PushServices = field(default_factory=PushServices)


class _GarbageCollector:
    """Collects a little at every tick, and wholly only when memory has grown: if possible, in a lull.

    Python's own schedule counts allocations less frees. Play frees as much as it allocates, so young objects pile
    up unnoticed, and then one collection stops every table for tens of milliseconds.
    """

    LULL_CPU_SECONDS = 0.5
    GROWTH_IN_A_LULL = 1.5
    GROWTH_AT_MOST = 3

    def __init__(self) -> None:
        gc.disable()
        gc.freeze()  # the libraries are never garbage
        self._blocks = sys.getallocatedblocks()
        self._cpu = time.process_time()

    def tick(self, counter: int) -> None:
        gc.collect(1)
        if counter % TICKS_BETWEEN_LOOKS == 0:
            lull = time.process_time() - self._cpu < self.LULL_CPU_SECONDS
            if sys.getallocatedblocks() > self._blocks * (self.GROWTH_IN_A_LULL if lull else self.GROWTH_AT_MOST):
                gc.collect()
                self._blocks = sys.getallocatedblocks()
            self._cpu = time.process_time()


class _Server(uvicorn.Server):
    """Does the server's own chores at Uvicorn's tick, ten times a second."""

    def __init__(
        self, config: uvicorn.Config, tables: TableRegistry, clock: AwakeClock, reach: Reach, sharing: Sharing | None
    ) -> None:
        super().__init__(config)
        self._sharing = sharing
        self._tables = tables
        self._clock = clock
        self._reach = reach
        self._collector = _GarbageCollector()
        self._looking: asyncio.Task[None] | None = None

    async def main_loop(self) -> None:
        chores = [asyncio.create_task(self._tables.wake_bots())]
        if self._sharing and self._reach.tunnel_port:
            tunnel = Tunnel(self._sharing.program, self._reach.tunnel_port, self._follow_the_tunnel)
            chores.append(asyncio.create_task(tunnel.keep_open()))
        await super().main_loop()
        for chore in chores:
            chore.cancel()
            with suppress(asyncio.CancelledError):
                await chore

    def _follow_the_tunnel(self, news: TunnelNews) -> None:
        if not isinstance(news, Interrupted):
            self._reach.tunnel_url = news.url if isinstance(news, Opened) else None
            self._announce_reach()
        if self._sharing:
            self._sharing.report(news)

    def _announce_reach(self) -> None:
        for table in self._tables.live():
            table.announce()

    async def on_tick(self, counter: int) -> bool:
        if self._clock.tick():
            for table in self._tables.live():
                if table.timer.running:
                    table.announce()  # its pages have gone on counting
        self._collector.tick(counter)
        if counter % TICKS_BETWEEN_LOOKS == 0 and (self._looking is None or self._looking.done()):
            self._looking = asyncio.create_task(self._follow_the_network())
        return await super().on_tick(counter)

    async def _follow_the_network(self) -> None:
        if await asyncio.to_thread(self._reach.refresh):
            self._announce_reach()


@contextmanager
def opened_services(folder: Path, url: str | None, limits: Limits, *, owning: bool = True) -> Iterator[Services]:
    address = database.address(url, folder)
    with writing(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        key = OwnerKey(folder)
    with (
        database.opened(address, owning=owning) as engine,
        closing(Database(engine, time.time)) as opened,
        ExitStack() as stack,
    ):
        pools = {game: stack.enter_context(closing(BotPool(game, limits))) for game in GAMES}
        yield Services(opened, key, limits, time.monotonic, pools)


def _is_dual_stack(host: str) -> bool:
    return ":" in host and is_everywhere(host) and socket.has_dualstack_ipv6()


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=_is_dual_stack(host))
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise Refusal(Message("port-in-use", port=str(port))) from None
        raise Refusal(Message("cannot-listen", host=host, port=str(port), reason=str(error))) from None
    # asyncio sets this only on sockets that it made. Without it, an answer can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(services: Services, access: Access, ready: Callable[[Reach], None]) -> None:
    """`ready` is called once connections are being taken."""
    host, public_url = access.host, access.public_url and read_public_url(access.public_url)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    with ExitStack() as stack:
        listeners = [stack.enter_context(_listen(host, access.port))]
        if access.sharing:
            listeners.append(stack.enter_context(_listen("127.0.0.1", 0)))
        port, tunnel_port = listeners[0].getsockname()[1], listeners[1].getsockname()[1] if access.sharing else None
        reach = Reach(host, port, public_url, _is_dual_stack(host), tunnel_port, access.owner_only)
        clock = AwakeClock(services.clock)
        tables = TableRegistry(
            replace(services, clock=clock), PushSender(services.key, access.push_services, lambda: reach.site)
        )
        config = uvicorn.Config(
            make_app(tables, reach),
            lifespan="off",
            log_level="warning",
            forwarded_allow_ips=os.environ.get("FORWARDED_ALLOW_IPS", LOCAL_PROXIES),
            access_log=False,
            server_header=False,
            ws_max_size=MESSAGE_BYTES,
            ws_ping_interval=HEARTBEAT_SECONDS,
            ws_ping_timeout=HEARTBEAT_SECONDS,
            ws_per_message_deflate=False,  # a compressor for each connection would cost memory and time
            timeout_graceful_shutdown=3,
        )
        sys.setswitchinterval(THREAD_TURN_SECONDS)
        # Uvicorn raises the signal again once it has stopped. By default that would skip closing what is open.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        ready(reach)
        _Server(config, tables, clock, reach, access.sharing).run(listeners)
