"""The `export` command."""

import tempfile
from pathlib import Path
from typing import Annotated

import typer

from fourcures.cli import playing
from fourcures.cli.flags import GameArgument, SeedFlag, WeightsFlag, with_game_options
from fourcures.cli.playing import BotFlag, GamesFlag, PaceFlag, SchedulerFlag, WorkersFlag
from fourcures.cli.progress import progress_bar
from fourcures.cli.terminal import words
from fourcures.core import registry, schema
from fourcures.core.errors import Refusal, writing
from fourcures.core.messages import Message
from fourcures.core.protocol import PACE, Json
from fourcures.sim.simulation import Experiment, Run


@with_game_options
def export(
    game: GameArgument,
    file: Annotated[Path, typer.Argument(help="The .npz file to write.", show_default=False)],
    options: Json,
    sources: Annotated[
        list[Path] | None,
        typer.Option("--from", metavar="PATH", help="A record, or a folder of them, in place of a bot; can repeat."),
    ] = None,
    by_seat: Annotated[bool, typer.Option("--by-seat", help="Use the classic game's PettingZoo steps.")] = False,
    bot: BotFlag = "expert",
    games: GamesFlag = 100,
    seed: SeedFlag = None,
    workers: WorkersFlag = 1,
    scheduler: SchedulerFlag = None,
    pace: PaceFlag = PACE,
    weights: WeightsFlag = None,
) -> None:
    """Write each step's observation, mask, action and result, from a bot's games or from records."""
    from fourcures.envs import imitation

    with schema.at("game"):
        kind = registry.find(game)
    if file.suffix != ".npz":
        raise Refusal(Message("export-format", path=str(file)))
    if sources and options:
        raise Refusal(Message("export-options-unwanted", name=min(options)))
    with writing(file):
        tempfile.TemporaryFile(dir=file.parent).close()
    with tempfile.TemporaryDirectory() as folder:
        if not sources:
            playing.look_here_for([bot])
            with playing.making_runs(seed, None, scheduler) as seed:
                run = Run(game, options, bot, seed, Path(folder), weights, pace)
            playing.play(Experiment([run], range(games)), workers, scheduler, None)
        paths = [path for each in sources or [Path(folder)] for path in _records_in(each)]
        with progress_bar(doing := words("export-writing")) as bar:
            steps = imitation.export(kind.id, paths, by_seat, file, lambda done: bar.count(doing, done, len(paths)))
    print(words("export-done", steps=str(steps), games=str(len(paths)), path=str(file)))


def _records_in(source: Path) -> list[Path]:
    return sorted(source.glob("*.json")) if source.is_dir() else [source]
