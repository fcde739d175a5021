"""The commands that play several runs on the same deals: `compare` and `sweep`."""

import json
import re
from pathlib import Path
from typing import Annotated

import typer

from fourcures.bots.registry import BotName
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
from fourcures.cli.terminal import say_why
from fourcures.core import registry, schema
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.protocol import PACE, Json
from fourcures.sim import sweeps
from fourcures.sim.labels import label
from fourcures.sim.simulation import Contrast, Experiment, Run


def _folder(records: Path | None, name: str) -> Path | None:
    """Each run has its own, since they play the same deals."""
    return records and records / "-".join(re.findall(r"\w+", name.lower()))[:100]


@with_game_options
def compare(
    game: GameArgument,
    bot: Annotated[str, typer.Argument(help=playing.BOTS, show_default=False)],
    rival: Annotated[str, typer.Argument(help="The bot to hold it against.", show_default=False)],
    options: Json,
    games: GamesFlag = 1000,
    seed: SeedFlag = None,
    workers: WorkersFlag = 1,
    scheduler: SchedulerFlag = None,
    records: RecordsFlag = None,
    csv: CsvFlag = None,
    plot: PlotFlag = None,
    pace: PaceFlag = PACE,
    weights: WeightsFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Play two bots on the same deals, and report the difference. --weights are the first bot's."""
    draw = reports.plotter(plot)
    playing.look_here_for([bot, rival])
    with playing.making_runs(seed, csv, scheduler) as seed:
        ours = Run(game, options, bot, seed, _folder(records, f"1 {bot}"), weights, pace)
        theirs = Run(game, options, rival, seed, _folder(records, f"2 {rival}"), pace=pace)
        if ours.settings == theirs.settings:
            raise Refusal(Message("compare-same-bot"))
    contrast = Contrast([ours], [theirs])
    experiment = Experiment([ours, theirs], range(games), [contrast], csv)
    playing.play(experiment, workers, scheduler, csv)
    names = [f"{ours.bot} ({weights.name})" if weights else ours.bot, theirs.bot]
    played = [{"bot": name, **each.data()} for name, each in zip(names, experiment.reports.values(), strict=True)]
    report = {"seed": seed, "bots": played, **contrast.difference.data()}
    print(json.dumps(report) if as_json else reports.comparison(report))
    draw(played, [])


@with_game_options
def sweep(
    game: GameArgument,
    options: Json,
    vary: Annotated[
        list[str],
        typer.Option(
            metavar="NAME[=A,B]", help="An option, or bot.PARAMETER, to try at all or these values; can repeat."
        ),
    ],
    bot: BotFlag = "expert",
    games: GamesFlag = 100,
    seed: SeedFlag = None,
    workers: WorkersFlag = 1,
    scheduler: SchedulerFlag = None,
    records: RecordsFlag = None,
    csv: CsvFlag = None,
    plot: PlotFlag = None,
    pace: PaceFlag = PACE,
    weights: WeightsFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Play the same deals under every mix of some options, such as roles, players and difficulty."""
    draw = reports.plotter(plot)
    playing.look_here_for([bot])
    with schema.at("game"):
        kind = registry.find(game)
    cells = sweeps.cells(kind, options, vary, lambda cause: say_why(Message("sweep-left-out", cause=cause)))
    with playing.making_runs(seed, csv, scheduler) as seed:
        runs = {}
        for number, cell in enumerate(cells, start=1):
            varied, parameters = sweeps.split(cell)
            folder = _folder(records, f"{number} {label({'options': cell}, 'en')}")
            runs[Run(game, options | varied, str(BotName(bot, parameters)), seed, folder, weights, pace)] = cell
    role_effects = list(sweeps.role_effects(kind, runs))
    experiment = Experiment(list(runs), range(games), [each.contrast for each in role_effects], csv)
    playing.play(experiment, workers, scheduler, csv)
    played = [{"options": cell, **experiment.reports[run].data()} for run, cell in runs.items()]
    ranked = sorted((each.data() for each in role_effects), key=lambda each: (len(each["roles"]), -each["difference"]))
    report = {"seed": seed, "cells": played, "roles": ranked}
    print(json.dumps(report) if as_json else reports.sweep(report))
    draw(played, ranked)
