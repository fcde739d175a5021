"""The `simulate` command."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from fourcures.cli.flags import GameArgument, JsonFlag, SeedFlag, WeightsFlag, with_game_options
from fourcures.cli.progress import progress_bar
from fourcures.cli.terminal import words
from fourcures.core.chance import fresh_seed
from fourcures.core.protocol import PACE, Json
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
    pace: Annotated[float, typer.Option(help="Seconds a move, in a game with a timer.")] = PACE,
    weights: WeightsFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Play many games with a bot, and report how they went."""
    run = simulation.Run(game, options, bot, fresh_seed() if seed is None else seed, records, weights, pace)
    if seed is None:
        print(words("simulate-seed", seed=str(run.seed)), file=sys.stderr)
    with progress_bar(words("simulate-compiling")) as bar:
        playing = words("simulate-playing")
        report = simulation.simulate(run, games, workers, lambda done: bar.count(playing, done, games)).data()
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
