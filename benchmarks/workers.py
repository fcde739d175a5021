"""What a second worker adds, and whether memory grows with the number of games. It needs two idle cores."""

import subprocess
import tempfile
import time
from statistics import median

import typer

from benchmarks.support import FOURCURES, run_watched

SIMULATE = [*FOURCURES, "simulate", "classic", "--seed=1", "--json"]


def seconds(*flags: str) -> float:
    began = time.perf_counter()
    subprocess.run([*SIMULATE, *flags], check=True, capture_output=True)
    return time.perf_counter() - began


def speed(rounds: int = 3, games: int = 6_000_000, bot: str = "random") -> None:
    """By the wall clock, start-up included. One worker and two take turns, so that drift treats them alike."""
    seconds("--games=1", f"--bot={bot}")  # compiles
    ratios = []
    for _ in range(rounds):
        one, two = (seconds(f"--games={games}", f"--bot={bot}", f"--workers={workers}") for workers in (1, 2))
        ratios.append(one / two)
        print(f"one worker {one:.1f} s, two {two:.1f} s: {ratios[-1]:.2f} times", flush=True)
    print(f"median {median(ratios):.2f} times")


def memory() -> None:
    """The peak of all processes together, with two workers."""
    seconds("--games=1")  # compiles
    with tempfile.TemporaryDirectory() as folder:
        runs = [(games, list[str]()) for games in (200_000, 4_000_000)]
        runs += [(games, [f"--csv={folder}/{games}.csv"]) for games in (5_000, 100_000)]
        for games, flags in runs:
            _, peak = run_watched([*SIMULATE, "--workers=2", f"--games={games}", *flags])
            print(f"{games:,} games{' with --csv' * len(flags)}: {peak:.0f} MB", flush=True)


if __name__ == "__main__":
    app = typer.Typer()
    app.command()(speed)
    app.command()(memory)
    app()
