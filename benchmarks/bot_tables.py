"""Many tables at once, each of one person and the classic expert, over loopback. It stops by itself."""

import asyncio
import gc
import itertools
import json
import random
import tempfile
import time
from contextlib import suppress
from typing import Annotated, Any

import httpx
import psutil
import typer
import uvloop
from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.support import UNHURRIED, describe_load, server, usual_move
from fourcures import advise, new

RECORD = {"game": "classic", "options": {"players": 2}}
THINKING_SECONDS = 1.0
SHOWING_SECONDS = 0.7  # what a page at normal speed takes to show a bot's move


class Person:
    """Talks to the server as the page does, and plays at random."""

    def __init__(self, http: httpx.AsyncClient, rng: random.Random) -> None:
        self._http, self._rng = http, rng
        self._state: Any = None
        self._numbers = itertools.count()
        self._sent: dict[int, float] = {}
        self.waits: list[float] = []
        """For each move, from when it was due until the server's reply, which follows the new state."""
        self.bot_moves = 0

    async def play(self) -> None:
        await asyncio.sleep(5 * self._rng.random())
        while True:
            made = (await self._http.post("/api/tables?bots=p2&consent=1", json=RECORD)).json()
            address = f"ws://{self._http.base_url.netloc.decode()}/api/tables/{made['id']}/socket"
            async with connect(address, proxy=None, ping_interval=None) as socket:
                await socket.send(json.dumps({"tokens": [made["seats"]["p1"]], "paced": True, "legal_data": True}))
                self._state = from_json(await socket.recv())
                acting = asyncio.create_task(self._act(socket))
                try:
                    await self._listen(socket)
                finally:
                    acting.cancel()

    async def _listen(self, socket: ClientConnection) -> None:
        while not self._state["result"]:
            message = from_json(await socket.recv())
            assert message["type"] in ("state", "reply"), message
            if message["type"] == "state":
                self._state = message
                self.bot_moves += sum(entry["kind"] == "move" and entry["seat"] == "p2" for entry in message["log"])
            elif message["id"] in self._sent:
                self.waits.append(time.perf_counter() - self._sent.pop(message["id"]))

    async def _act(self, socket: ClientConnection) -> None:
        seen = 0
        while True:
            pause = THINKING_SECONDS if "p1" in self._state["waiting"] else SHOWING_SECONDS
            due = time.perf_counter() + pause
            await asyncio.sleep(pause)
            state = self._state
            if command := self._command(state):
                self._sent[number := next(self._numbers)] = due
                await socket.send(json.dumps({"id": number, **command}))
            if seen < (length := state["log_from"] + len(state["log"])):
                await socket.send(json.dumps({"type": "seen", "log": (seen := length)}))

    def _command(self, state: Any) -> dict[str, object] | None:
        if state["request"]:
            return {"type": "answer", "request": state["request"]["number"], "agree": True}
        if "p1" not in state["waiting"]:
            return None
        if state["moment"]:
            return {"type": "pass", "version": state["version"]}
        move = usual_move(state["legal"], state["view"], self._rng)
        return {"type": "move", "version": state["version"], "moves": [move]}


async def _load(url: str, process: psutil.Process, tables: int, seconds: int) -> None:
    async with httpx.AsyncClient(base_url=url, trust_env=False) as http:
        people = [Person(http, random.Random(number)) for number in range(tables)]
        gc.disable()  # this process's pauses would count against the server
        playing = asyncio.gather(*(person.play() for person in people))
        await asyncio.sleep(10)  # the tables open, and the bots' process starts
        for person in people:
            person.waits, person.bot_moves = [], 0
        process.cpu_percent()
        with suppress(TimeoutError):
            await asyncio.wait_for(playing, seconds)
        print(describe_load(tables, [wait for person in people for wait in person.waits], process))
        print(f"The bots made {sum(person.bot_moves for person in people)} moves.")


def main(
    tables: Annotated[int, typer.Option(min=1, max=500)] = 100,
    seconds: Annotated[int, typer.Option(min=1, max=300)] = 60,
) -> None:
    advise(new("classic"))  # fills the compiler's cache
    with tempfile.TemporaryDirectory() as folder, server(folder, UNHURRIED) as (url, process):
        uvloop.run(_load(url, process, tables, seconds))


if __name__ == "__main__":
    typer.run(main)
