"""The expert's win rate at each table size and difficulty, and with the expansions, with its cost."""

import json
from fnmatch import fnmatch
from pathlib import Path

import typer

from benchmarks.support import FOURCURES, run_watched
from fourcures.games.classic.ids import CHALLENGES

BASE = {
    f"{players}-{epidemics}": (10 * players + epidemics, {"players": players, "epidemics": epidemics})
    for epidemics in (6, 5, 4)
    for players in (4, 3, 2)
}
EXPANDED: dict[str, dict[str, int | str]] = {
    **{f"boxes-{players}": {"players": players, "epidemics": 7} for players in (2, 3, 4, 5)},
    **{f"challenge-{name}": {"players": 3, "epidemics": 5, "challenges": name} for name in CHALLENGES.ids},
    "solo": {"players": 1, "epidemics": 5},
}
CELLS = BASE | {name: (100 + n, EXPANDED[name] | {"boxes": "all"}) for n, name in enumerate(EXPANDED)}
"""By name: what a cell adds to the seed, and its options."""


def main(folder: Path, games: int = 1000, seed: int = 2028_0000, only: str = "*", bot: str = "expert") -> None:
    """Each cell has a seed of its own. The records stay in the folder, for `benchmarks.calibration`.

    `--only` picks cells by a pattern, such as `*-6`, `boxes-*` or `solo`.
    """
    for name, (offset, options) in CELLS.items():
        if fnmatch(name, only):
            flags = {"bot": bot, "games": games, "seed": seed + offset, "records": folder / name, **options}
            command = [*FOURCURES, "simulate", "classic", "--json", *(f"--{flag}={to}" for flag, to in flags.items())]
            printed, megabytes = run_watched(command)
            report = json.loads(printed)
            low, high = report["interval"]
            print(
                f"{name}: {report['wins'] / games:.1%} ({low:.1%} to {high:.1%}),",
                f"{report['cpu_seconds'] / games:.2f} s a game, {megabytes:.0f} MB, {report['results']}",
                flush=True,
            )


if __name__ == "__main__":
    typer.run(main)
