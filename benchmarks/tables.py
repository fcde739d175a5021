"""Many tables moving at once on one server, over loopback. It stops by itself."""

import asyncio
import gc
import json
import random
import tempfile
import time
from contextlib import AsyncExitStack
from statistics import median
from typing import Annotated, Any

import httpx
import psutil
import typer
import uvloop
from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.support import UNHURRIED, describe_load, server, usual_move

RECORD = {"game": "classic", "options": {"players": 4}}


class Table:
    """Four devices, each with one seat and its own socket, playing random moves."""

    def __init__(self, http: httpx.AsyncClient) -> None:
        self._http = http
        self._open = AsyncExitStack()
        self._sockets: dict[str, ClientConnection] = {}
        self._states: dict[str, Any] = {}

    async def deal(self) -> None:
        await self._open.aclose()
        made = (await self._http.post("/api/tables", json=RECORD)).json()
        address = f"ws://{self._http.base_url.netloc.decode()}/api/tables/{made['id']}/socket"
        self._sockets = {}
        for seat, token in made["seats"].items():
            self._sockets[seat] = await self._open.enter_async_context(connect(address, proxy=None, ping_interval=None))
            await self._sockets[seat].send(json.dumps({"tokens": [token]}))
        await self._everyone_sees(0)

    async def _everyone_sees(self, version: int) -> None:
        for seat, socket in self._sockets.items():
            while (message := from_json(await socket.recv())).get("version", -1) < version:
                assert message.get("status", 200) == 200, message
            self._states[seat] = message

    async def play(self, first: float, seconds: int, rng: random.Random) -> list[float]:
        """Moves once a second. A move's time runs from when it was due until the last seat has the new state."""
        waits = []
        for due in (first + second for second in range(seconds)):
            await asyncio.sleep(due - time.perf_counter())
            version = self._states["p1"]["version"]
            legal = [move for state in self._states.values() for move in state["legal"]]
            move = usual_move(legal, self._states["p1"]["view"], rng)
            await self._sockets[move[:2]].send(json.dumps({"type": "move", "version": version, "moves": [move]}))
            await asyncio.wait_for(self._everyone_sees(version + 1), 30)
            waits.append(time.perf_counter() - due)
            if self._states["p1"]["result"]:
                await self.deal()
        return waits

    async def close(self) -> None:
        await self._open.aclose()


async def _load(url: str, process: psutil.Process, tables: int, seconds: int) -> None:
    rng = random.Random(0)
    async with httpx.AsyncClient(base_url=url, trust_env=False) as http:
        everyone = [Table(http) for _ in range(tables)]
        for table in everyone:
            await table.deal()
        gc.disable()  # this process's pauses would count against the server
        process.cpu_percent()
        began = time.perf_counter() + 1
        played = await asyncio.gather(*(table.play(began + rng.random(), seconds, rng) for table in everyone))
        print(describe_load(tables, [wait for each in played for wait in each], process))
        await asyncio.gather(*(table.close() for table in everyone))


def _time_start(folder: str, flags: list[str], stored: int) -> None:
    starts, lobbies = [], []
    for _ in range(5):
        began = time.perf_counter()
        with server(folder, *flags) as (url, _), httpx.Client(base_url=url, trust_env=False) as http:
            http.get("/").raise_for_status()
            starts.append(time.perf_counter() - began)
            began = time.perf_counter()
            made = http.post("/api/lobbies", json={"game": "classic"}).json()
            http.get("/api/tables", params={"id": made["id"]}).raise_for_status()
            lobbies.append(time.perf_counter() - began)
    print(f"{stored} stored: start {median(starts):.2f} s; the first lobby and list {median(lobbies) * 1000:.0f} ms")


def main(
    tables: Annotated[int, typer.Option(min=1, max=500)] = 200,
    seconds: Annotated[int, typer.Option(min=1, max=300)] = 60,
    stored: Annotated[int, typer.Option(min=0, max=40_000)] = 10_000,
    database: Annotated[str | None, typer.Option(help="An empty PostgreSQL database on loopback.")] = None,
) -> None:
    flags = [UNHURRIED, *(["--database", database] if database else [])]
    with tempfile.TemporaryDirectory() as folder:
        if stored:
            _time_start(folder, flags, 0)
            with server(folder, *flags) as (url, _), httpx.Client(base_url=url, trust_env=False) as http:
                for _ in range(stored):
                    http.post("/api/tables", json=RECORD).raise_for_status()
            _time_start(folder, flags, stored)
        with server(folder, *flags) as (url, process):
            uvloop.run(_load(url, process, tables, seconds))


if __name__ == "__main__":
    typer.run(main)
