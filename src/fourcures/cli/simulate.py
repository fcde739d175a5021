"""The `simulate` command."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from fourcures.cli.flags import GameArgument, JsonFlag, SeedFlag, with_game_options
from fourcures.cli.terminal import words
from fourcures.core.chance import fresh_seed
from fourcures.core.protocol import Json
from fourcures.sim import simulation


@with_game_options
def simulate(
    game: GameArgument,
    options: Json,
    bot: Annotated[str, typer.Option(help="Who plays every seat.")] = "random",
    games: Annotated[int, typer.Option(min=1, max=simulation.MOST_GAMES, help="How many to play.")] = 1000,
    seed: SeedFlag = None,
    workers: Annotated[int, typer.Option(min=1, max=simulation.MOST_WORKERS, help="Processes to play in.")] = 1,
    records: Annotated[Path | None, typer.Option(metavar="DIR", help="Write each game's record here.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Play many games with a bot, and report how they went."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    run = simulation.Run(game, options, bot, fresh_seed() if seed is None else seed, records)
    if seed is None:
        print(words("simulate-seed", seed=str(run.seed)), file=sys.stderr)
    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as bar:
        task = bar.add_task(words("simulate-compiling"), total=None)
        playing = words("simulate-playing")

        def show(done: int) -> None:
            bar.update(task, description=playing, total=games, completed=done)

        report = simulation.simulate(run, games, workers, show).data()
    print(json.dumps(report) if as_json else _in_words(report))


def _in_words(report: Json) -> str:
    games, (low, high) = report["games"], report["interval"]
    rates = {"rate": f"{report['wins'] / games:.2%}", "low": f"{low:.2%}", "high": f"{high:.2%}"}
    return "\n".join(
        [
            words("simulate-wins", wins=report["wins"], games=games, **rates),
            *(f"  {result:<16}{number:>12}{number / games:>9.1%}" for result, number in report["results"].items()),
            words("simulate-cost", moves=report["moves"], seconds=f"{report['cpu_seconds']:.2f}"),
        ]
    )
