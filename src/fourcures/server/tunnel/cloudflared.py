"""Keeps one of Cloudflare's quick tunnels open, by running `cloudflared` and reading its log."""

import asyncio
import os
import re
import shutil
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from fourcures.core.errors import Refusal
from fourcures.core.messages import Message

HERE = Path(__file__).parent
DOWNLOADS = "https://developers.cloudflare.com/cloudflare-one/networks/connectors/cloudflare-tunnel/downloads/"

ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com\b")  # an error can name the service's own
CONNECTED = re.compile(r"\bRegistered tunnel connection|\bConnection \S+ registered")
DISCONNECTED = re.compile("Retrying connection|Connection terminated|Lost connection|Unregistered tunnel connection")
LOG_PREFIX = re.compile(r"^\S+ [A-Z]{3} ")

# cloudflared mends a short break itself, and the address stays. After a long one it can retry for ever in vain.
PATIENCE_SECONDS = 120
FIRST_PAUSE_SECONDS = 1
LONGEST_PAUSE_SECONDS = 120


@dataclass(frozen=True)
class Opened:
    url: str


@dataclass(frozen=True)
class Interrupted:
    """The tunnel may come back at the same address."""


@dataclass(frozen=True)
class Closed:
    reason: str
    """The program's last words."""
    seconds: int
    """Until the next try."""


TunnelNews = Opened | Interrupted | Closed


def find_program() -> str:
    program = shutil.which("cloudflared")
    if program is None:
        raise Refusal(Message("cloudflared-missing", system=sys.platform, url=DOWNLOADS))
    return program


class Tunnel:
    def __init__(self, program: str, port: int, tell: Callable[[TunnelNews], None]) -> None:
        self._tell = tell
        self._pause = FIRST_PAUSE_SECONDS
        self._command = [
            *(program, "tunnel", "--config", str(HERE / "cloudflared.yml"), "--no-autoupdate"),
            *("--protocol", "http2"),  # a quick tunnel would use only QUIC, which many networks block
            *("--url", f"http://127.0.0.1:{port}"),
        ]

    async def keep_open(self) -> None:
        """Until it is cancelled."""
        while True:
            async with self._running() as log:
                reason = await self._follow(log)
            self._tell(Closed(reason, self._pause))
            await asyncio.sleep(self._pause)
            self._pause = min(2 * self._pause, LONGEST_PAUSE_SECONDS)

    @asynccontextmanager
    async def _running(self) -> AsyncIterator[asyncio.StreamReader]:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-I", str(HERE / "parent.py"), *self._command),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            env={name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")},
            start_new_session=True,  # Ctrl-C is for the server, which then ends the tunnel
        )
        assert process.stdin and process.stdout
        try:
            yield process.stdout
        finally:
            process.stdin.close()
            await process.wait()

    async def _follow(self, log: asyncio.StreamReader) -> str:
        """Until the program ends, or has been without a connection for too long. Returns its last line."""
        url, connected, line, clock = None, False, "", asyncio.get_running_loop().time
        with suppress(TimeoutError, ValueError):  # the second is for an endless line
            async with asyncio.timeout(PATIENCE_SECONDS) as patience:
                async for written in log:
                    line = written.decode(errors="replace").strip() or line
                    if url is None and (found := ADDRESS.search(line)):
                        url = found[0]
                    elif url and not connected and CONNECTED.search(line):
                        connected, self._pause = True, FIRST_PAUSE_SECONDS
                        patience.reschedule(None)
                        self._tell(Opened(url))
                    elif connected and DISCONNECTED.search(line):
                        connected = False
                        patience.reschedule(clock() + PATIENCE_SECONDS)
                        self._tell(Interrupted())
        return LOG_PREFIX.sub("", line)
