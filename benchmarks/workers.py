"""What a second worker adds, and whether memory grows with the number of games. It needs two idle cores."""

import json
import subprocess
import tempfile
import time
from statistics import median

import psutil
import typer

from benchmarks.support import FOURCURES, run_watched

SIMULATE = [*FOURCURES, "simulate", "classic", "--seed=1", "--json"]


def others_cpu_seconds() -> float:
    machine, ours = psutil.cpu_times(), psutil.Process().cpu_times()
    return float(machine.user + machine.nice + machine.system - ours.children_user - ours.children_system)


def timed(*flags: str) -> tuple[float, float]:
    """The seconds by the wall clock, and those of CPU that went into games."""
    began = time.perf_counter()
    report = json.loads(subprocess.run([*SIMULATE, *flags], check=True, capture_output=True).stdout)
    return time.perf_counter() - began, report["cpu_seconds"]


def speed(rounds: int = 3, games: int = 10_000_000, bot: str = "random") -> None:
    """By the wall clock, start-up included. One worker and two take turns, so that drift treats them alike."""
    timed("--games=1", f"--bot={bot}")  # compiles
    ratios = []
    for _ in range(rounds):
        walls = []
        for workers in (1, 2):
            before = others_cpu_seconds()
            wall, playing = timed(f"--games={games}", f"--bot={bot}", f"--workers={workers}")
            others = others_cpu_seconds() - before
            print(f"{workers}: {wall:.1f} s, with {playing:.1f} CPU s in games and {others:.1f} in other programs")
            walls.append(wall)
        ratios.append(walls[0] / walls[1])
        print(f"{ratios[-1]:.2f} times", flush=True)
    print(f"median {median(ratios):.2f} times")


def memory() -> None:
    """The peak of all processes together, with two workers."""
    timed("--games=1")  # compiles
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
