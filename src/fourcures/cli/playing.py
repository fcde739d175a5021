"""What the commands that play many games share: their flags, their seed, and playing under a progress bar."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from fourcures.bots.custom import Unloadable
from fourcures.bots.registry import is_custom
from fourcures.cli.progress import progress_bar
from fourcures.cli.terminal import words
from fourcures.core.chance import fresh_seed
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.protocol import Json
from fourcures.sim import rows
from fourcures.sim.campaigns import CampaignJob, play_all
from fourcures.sim.simulation import MOST_GAMES, MOST_WORKERS, Experiment, open_workers

BOTS = "random, casual, steady, expert, or your own package.module:Class. Parameters follow, as in expert,beam=8."
BotFlag = Annotated[str, typer.Option(help=f"Who plays every seat: {BOTS}")]
RecordsFlag = Annotated[Path | None, typer.Option(metavar="DIR", help="Write each game's record here.")]
GamesFlag = Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="How many deals to play.")]
WorkersFlag = Annotated[int, typer.Option(min=1, max=MOST_WORKERS, help="Processes to play in.")]
SchedulerFlag = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers instead.")
]
PaceFlag = Annotated[float, typer.Option(help="Seconds a move, in a game with a timer.")]
CsvFlag = Annotated[Path | None, typer.Option(metavar="FILE", help="Write one row a game. Run again to resume.")]
PlotFlag = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Draw win rates and causes of loss: .png, .svg or .pdf.")
]


def look_here_for(bots: Sequence[str]) -> None:
    """An installed command, unlike `python -m`, does not import from the current folder."""
    if any(map(is_custom, bots)):
        sys.path.insert(0, str(Path.cwd()))


@contextmanager
def making_runs(given: int | None, csv: Path | None, scheduler: str | None) -> Iterator[int]:
    """Gives the seed of the runs that are made inside. One that was not given is printed once they have proved good."""
    known = rows.seed_in(csv) if given is None and csv else given
    seed = fresh_seed() if known is None else known
    try:
        with redirect_stdout(sys.stderr):  # a bot's module is imported here
            yield seed
    except Unloadable as fault:
        raise Refusal(Message("on-this-computer", cause=fault.message) if scheduler else fault.message) from None
    if given is None:
        print(words("simulate-seed", seed=str(seed)), file=sys.stderr)


def play(experiment: Experiment, workers: int, scheduler: str | None, csv: Path | None) -> None:
    if experiment.done:
        print(words("run-resumed", done=experiment.done, path=str(csv)), file=sys.stderr)
    playing = words("simulate-playing")
    try:
        with (
            open_workers(workers, scheduler) as pool,
            progress_bar(words("simulate-compiling")) as bar,
            redirect_stdout(sys.stderr),  # what a bot prints is no result
        ):
            experiment.play(pool, lambda done: bar.count(playing, done, experiment.total))
    except KeyboardInterrupt:
        stopped = words("run-stopped", done=experiment.done, games=experiment.total)
        print(stopped, words("run-kept", path=str(csv)) if csv else words("run-not-kept"), file=sys.stderr)
        raise


def play_campaigns(
    first: CampaignJob, numbers: range, workers: int, scheduler: str | None, records: Path | None
) -> Json:
    jobs, playing = (replace(first, number=number) for number in numbers), words("simulate-playing")
    with open_workers(workers, scheduler) as pool, progress_bar(playing) as bar:
        return play_all(jobs, pool, records, lambda done: bar.count(playing, done, len(numbers))).data()
