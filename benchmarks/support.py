import random
import re
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

import numpy as np
import psutil
from numpy.typing import ArrayLike, NDArray

import fourcures
from fourcures.core import records
from fourcures.core.protocol import Json

Numbers = NDArray[np.float64]

FOURCURES = [sys.executable, "-m", "fourcures"]
UNHURRIED = "--limit=new_tables_per_second=100000"


@contextmanager
def server(folder: str, *flags: str, launcher: Sequence[str] = FOURCURES) -> Iterator[tuple[str, psutil.Process]]:
    """A server on loopback, and its address."""
    command = [*launcher, "serve", "--no-browser", "--port", "0", "--data", folder, *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield re.findall(r"http://[\d.:]+", process.stdout.readline())[0], psutil.Process(process.pid)
        finally:
            process.terminate()


def megabytes(process: psutil.Process) -> float:
    """The resident memory of a process and its children."""
    return sum(each.memory_info().rss for each in (process, *process.children(recursive=True))) / 1e6


def run_watched(command: Sequence[str]) -> tuple[str, float]:
    """What a command prints, and the most memory that it had at once, sampled every 50 ms."""
    peak = 0.0
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, megabytes(psutil.Process(process.pid)))
            time.sleep(0.05)
        return process.communicate()[0], peak


def percentile(values: Sequence[float], percent: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * percent / 100))]


def describe_load(tables: int, waits: Sequence[float], process: psutil.Process) -> str:
    """The server's share of a core is counted from the last call of `process.cpu_percent`."""
    return (
        f"{tables} tables, {len(waits)} moves: median {1000 * median(waits):.1f} ms, "
        f"99th percentile {1000 * percentile(waits, 99):.1f} ms, slowest {1000 * max(waits):.0f} ms; "
        f"server at {process.cpu_percent():.0f}% of a core and {megabytes(process):.0f} MB"
    )


def usual_move(legal: Sequence[str], view: Json, rng: random.Random) -> str:
    """A random move of the classic game. Like people, it uses all four actions of a turn."""
    return rng.choice([move for move in legal if not (view["actions_left"] and move.endswith("continue"))])


def turn_starts(path: Path) -> tuple[list[fourcures.Game], str | None]:
    """A record's game at the start of each turn, and its result."""
    record = records.read(path)
    game = fourcures.Game(record)
    starts = [game.copy()]
    for effects in game.replay(record.moves):
        if not game.result and any(effect["type"] == "turn-began" for effect in effects):
            starts.append(game.copy())
    return starts, game.result


def logistic_fit(inputs: Numbers, won: Numbers, counts: ArrayLike = 1, ridge: float = 0) -> Numbers:
    """Logistic regression by Newton's method. `counts` says how many times each row counts."""
    fit = np.zeros(inputs.shape[1])
    for _ in range(20):
        chance = 1 / (1 + np.exp(-inputs @ fit))
        curvature = inputs.T * (counts * chance * (1 - chance)) @ inputs + ridge * np.eye(len(fit))
        fit += np.linalg.solve(curvature, inputs.T @ (counts * (won - chance)) - ridge * fit)
    return fit
