"""Random four-player games a second on one core, and the memory that a million take."""

import json
import shlex
import subprocess
from statistics import median
from typing import Annotated

import typer

from benchmarks.support import FOURCURES, run_watched

SIMULATE = [*FOURCURES, "simulate", "classic", "--players", "4", "--games", "1000000", "--json"]


def main(
    rounds: int = 7,
    peer: Annotated[str | None, typer.Option(help="A command whose output begins with its games a second.")] = None,
) -> None:
    """With a peer, the two take turns, so that a machine whose speed drifts treats them alike."""
    ours, theirs, memory = [], [], []
    for seed in range(rounds):
        printed, peak = run_watched([*SIMULATE, "--seed", str(seed)])
        report = json.loads(printed)
        ours.append(report["games"] / report["cpu_seconds"])
        memory.append(peak)
        print(f"{ours[-1]:9,.0f} games/s, {report['moves'] / report['games']:.1f} moves a game, {peak:.0f} MB", end="")
        if peer:
            theirs.append(float(subprocess.check_output(shlex.split(peer)).split()[0]))
            print(f"; peer {theirs[-1]:,.0f} games/s", end="")
        print()
    print(f"median {median(ours):,.0f} games/s; at most {max(memory):.0f} MB")
    if peer:
        print(f"peer's median {median(theirs):,.0f} games/s; ratio {median(ours) / median(theirs):.1f}")


if __name__ == "__main__":
    typer.run(main)
