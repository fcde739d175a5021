"""The expert's win rate at each table size and difficulty, with its cost."""

import json
from pathlib import Path

import typer

from benchmarks.support import FOURCURES, run_watched


def main(folder: Path, games: int = 1000, seed: int = 2026_0000, only: list[int] | None = None) -> None:
    """Each cell has a seed of its own. The records stay in the folder, for `benchmarks.calibration`.

    `--only` picks difficulties, so that two runs can share the work.
    """
    for epidemics in only or (6, 5, 4):
        for players in (4, 3, 2):
            flags = {
                "bot": "expert",
                "players": players,
                "epidemics": epidemics,
                "games": games,
                "seed": seed + 10 * players + epidemics,
                "records": folder / f"{players}-{epidemics}",
            }
            command = [*FOURCURES, "simulate", "classic", "--json", *(f"--{flag}={to}" for flag, to in flags.items())]
            printed, megabytes = run_watched(command)
            report = json.loads(printed)
            low, high = report["interval"]
            print(
                f"{players} players, {epidemics} epidemics: {report['wins'] / games:.1%} ({low:.1%} to {high:.1%}),",
                f"{report['cpu_seconds'] / games:.2f} s a game, {megabytes:.0f} MB, {report['results']}",
                flush=True,
            )


if __name__ == "__main__":
    typer.run(main)
