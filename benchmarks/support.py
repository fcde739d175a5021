import re
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import psutil

FOURCURES = [sys.executable, "-m", "fourcures"]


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
