"""How long a new user waits for the classic bot's first move and first hint, with nothing compiled yet."""

import os
import tempfile
import time

import httpx
import typer

from benchmarks.support import server

POLL_SECONDS = 0.1


def _wait(seed: int, for_hint: bool) -> float:
    """Seconds from asking a new server for a table. Linux only, since that is where the cache follows a variable."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = folder
        with server(folder) as (address, _), httpx.Client(base_url=address, timeout=120) as http:
            http.get("/api/games").raise_for_status()
            began, record = time.monotonic(), {"game": "classic", "seed": seed, "options": {"first": "p1"}}
            table = http.post("/api/tables", json=record, params={"bots": "" if for_hint else "p1"}).json()
            path, http.headers["Authorization"] = f"/api/tables/{table['id']}", f"Bearer {table['seats']['p2']}"
            if for_hint:
                http.get(f"{path}/hint").raise_for_status()
            while not for_hint and not (state := http.get(path).json())["version"] and not state.get("request"):
                time.sleep(POLL_SECONDS)
            return time.monotonic() - began


def main(rounds: int = 5, seed: int = 1_000_000) -> None:
    for name, for_hint in (("first move", False), ("first hint", True)):
        print(f"{name}: {', '.join(f'{_wait(seed + n, for_hint):.1f}' for n in range(rounds))} s", flush=True)


if __name__ == "__main__":
    typer.run(main)
