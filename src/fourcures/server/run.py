"""Runs the server until it is stopped."""

import errno
import gc
import logging
import socket
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import uvicorn

from fourcures.core.errors import Refusal, writing
from fourcures.core.messages import Message
from fourcures.core.registry import GAMES
from fourcures.server.api.app import make_app
from fourcures.server.api.reach import Reach, read_public_url
from fourcures.server.model.limits import MESSAGE_BYTES, Limits
from fourcures.server.model.tokens import OwnerKey
from fourcures.server.storage import database
from fourcures.server.storage.tables import Storage
from fourcures.server.tables.bots.pool import BotPool
from fourcures.server.tables.table import Services

THREAD_TURN_SECONDS = 0.0005  # the storage thread waits this long for the interpreter, several times a commit
HEARTBEAT_SECONDS = 15  # a device that vanishes without a word counts as dropped within twice this


class _SteadyServer(uvicorn.Server):
    """Collects garbage a little at every tick, and wholly only when memory has grown: if possible, in a lull.

    Python's own schedule counts allocations less frees. Play frees as much as it allocates, so young objects pile
    up unnoticed, and then one collection stops every table for tens of milliseconds.
    """

    TICKS_BETWEEN_LOOKS = 50  # five seconds
    LULL_CPU_SECONDS = 0.5
    GROWTH_IN_A_LULL = 1.5
    GROWTH_AT_MOST = 3

    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        gc.disable()
        gc.freeze()  # the libraries are never garbage
        self._blocks = sys.getallocatedblocks()
        self._cpu = time.process_time()

    async def on_tick(self, counter: int) -> bool:
        gc.collect(1)
        if counter % self.TICKS_BETWEEN_LOOKS == 0:
            lull = time.process_time() - self._cpu < self.LULL_CPU_SECONDS
            if sys.getallocatedblocks() > self._blocks * (self.GROWTH_IN_A_LULL if lull else self.GROWTH_AT_MOST):
                gc.collect()
                self._blocks = sys.getallocatedblocks()
            self._cpu = time.process_time()
        return await super().on_tick(counter)


@contextmanager
def opened_services(folder: Path, url: str | None, limits: Limits, *, owning: bool = True) -> Iterator[Services]:
    address = database.address(url, folder)
    with writing(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        key = OwnerKey(folder)
    with (
        database.opened(address, owning=owning) as engine,
        closing(Storage(engine, time.time)) as storage,
        ExitStack() as stack,
    ):
        pools = {game: stack.enter_context(closing(BotPool(game, limits))) for game in GAMES}
        yield Services(storage, key, limits, time.monotonic, pools)


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise Refusal(Message("port-in-use", port=str(port))) from None
        raise Refusal(Message("cannot-listen", host=host, port=str(port), reason=str(error))) from None
    # asyncio sets this only on sockets that it made. Without it, an answer can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(services: Services, host: str, port: int, public_url: str | None, ready: Callable[[Reach], None]) -> None:
    """`ready` is called once connections are being taken."""
    public_url = public_url and read_public_url(public_url)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    with _listen(host, port) as listener:
        reach = Reach(host, listener.getsockname()[1], public_url)
        config = uvicorn.Config(
            make_app(services, reach),
            lifespan="off",
            log_level="warning",
            access_log=False,
            server_header=False,
            ws_max_size=MESSAGE_BYTES,
            ws_ping_interval=HEARTBEAT_SECONDS,
            ws_ping_timeout=HEARTBEAT_SECONDS,
            ws_per_message_deflate=False,  # a compressor for each connection would cost memory and time
            timeout_graceful_shutdown=3,
        )
        sys.setswitchinterval(THREAD_TURN_SECONDS)
        ready(reach)
        _SteadyServer(config).run([listener])
