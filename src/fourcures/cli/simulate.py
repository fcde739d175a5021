"""The `simulate` command."""

import json
from typing import Annotated

import typer

from fourcures.cli import playing, reports
from fourcures.cli.flags import GameArgument, JsonFlag, SeedFlag, WeightsFlag, with_game_options
from fourcures.cli.playing import (
    BotFlag,
    CsvFlag,
    GamesFlag,
    PaceFlag,
    PlotFlag,
    RecordsFlag,
    SchedulerFlag,
    WorkersFlag,
)
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.protocol import PACE, Json
from fourcures.sim.campaigns import CampaignJob
from fourcures.sim.simulation import MOST_GAMES, Experiment, Run


@with_game_options
def simulate(
    game: GameArgument,
    options: Json,
    bot: BotFlag = "random",
    games: GamesFlag = 1000,
    only: Annotated[
        int | None, typer.Option(min=1, max=MOST_GAMES, metavar="NUMBER", help="Play this game of the seed alone.")
    ] = None,
    seed: SeedFlag = None,
    workers: WorkersFlag = 1,
    scheduler: SchedulerFlag = None,
    records: RecordsFlag = None,
    csv: CsvFlag = None,
    plot: PlotFlag = None,
    pace: PaceFlag = PACE,
    weights: WeightsFlag = None,
    campaign: Annotated[bool, typer.Option("--campaign", help="Play whole campaigns, shopping included.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Play many games with a bot, and report how they went."""
    numbers = range(only - 1, only) if only else range(games)
    if campaign:
        for flag, given in {"--csv": csv, "--plot": plot, "--weights": weights}.items():
            if given:
                raise Refusal(Message("not-with-campaign", flag=flag))
        with playing.making_runs(seed, None, scheduler) as seed:
            first = CampaignJob(game, options, bot, seed, 0, with_records=bool(records))
            first.begun()
        report = playing.play_campaigns(first, numbers, workers, scheduler, records)
        print(json.dumps(report) if as_json else reports.campaigns(report))
        return
    draw = reports.plotter(plot)
    playing.look_here_for([bot])
    with playing.making_runs(seed, csv, scheduler) as seed:
        run = Run(game, options, bot, seed, records, weights, pace)
    experiment = Experiment([run], numbers, csv=csv)
    playing.play(experiment, workers, scheduler, csv)
    report = experiment.reports[run].data()
    print(json.dumps(report) if as_json else reports.simulation(report))
    draw([{"bot": run.bot, **report}], [])
