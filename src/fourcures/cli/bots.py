"""The commands that use a bot on its own: `advise` and `train`."""

import json
import os
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

import fourcures
from fourcures.bots import registry
from fourcures.bots.protocol import Advice, TrainingReport, TrainingRun
from fourcures.cli.flags import GameArgument, JsonFlag, RecordArgument, WeightsFlag, read_record
from fourcures.cli.playing import BOTS, look_here_for
from fourcures.cli.progress import progress_bar
from fourcures.cli.terminal import sentence, words
from fourcures.core import registry as games
from fourcures.core.chance import SEED_LIMIT
from fourcures.sim.simulation import MOST_GAMES, MOST_WORKERS

BotSeed = Annotated[int, typer.Option(min=0, max=SEED_LIMIT - 1, help="For the bot's own use of chance.")]
LIKELIEST = 5


def advise(
    file: RecordArgument,
    bot: Annotated[str, typer.Option(help=f"Whom to ask: {BOTS}")] = registry.EXPERT,
    seed: BotSeed = 0,
    weights: WeightsFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Say what a bot would do next, from what the players know."""
    record = read_record(file)
    game = fourcures.Game(record)
    list(game.replay(record.moves))
    look_here_for([bot])
    with progress_bar(words("bot-compiling"), passing=True) as show, redirect_stdout(sys.stderr):
        registry.find(game.kind.id, bot, weights).prepare(show)
        advice = fourcures.advise(game, bot, seed, weights)
    print(json.dumps(advice.data()) if as_json else "\n".join(_in_words(advice)))


def _in_words(advice: Advice) -> list[str]:
    if not advice.plan:
        return [words("advise-over")]
    lines = [sentence(advice.reason)] if advice.reason else []
    lines += [f"  {move}" for move in advice.plan]
    if advice.win_chance is not None:
        margin = f" ± {advice.margin:.1%}" if advice.margin else ""
        lines.append(words("advise-chance", chance=f"{advice.win_chance:.1%}{margin}"))
    odds = advice.odds or {}
    for field in ("epidemic", "escalation", "incident"):
        if field in odds:
            lines.append(words(f"advise-{field}", chance=f"{odds[field]:.1%}"))
    for field in ("infection", "threat"):
        likeliest = sorted(odds.get(field, {}).items(), key=lambda each: -each[1])[:LIKELIEST]
        lines += [words(f"advise-{field}", city=city, chance=f"{chance:.1%}") for city, chance in likeliest if chance]
    return lines


def train(
    game: GameArgument,
    folder: Annotated[Path, typer.Argument(help="Holds the weights and a checkpoint. Run again to resume.")],
    games_to_play: Annotated[int, typer.Option("--games", min=1, max=MOST_GAMES, help="In the whole run.")] = 200_000,
    start_from: Annotated[str | None, typer.Option(help="Weights to improve: a file, or “shipped”.")] = None,
    seed: BotSeed = 0,
    workers: Annotated[int | None, typer.Option(min=1, max=MOST_WORKERS, help="Left out, one a core.")] = None,
) -> None:
    """Train the expert's network by self-play, from nothing unless told otherwise."""
    bot = registry.learner(registry.find(games.find(game).id, registry.EXPERT))
    start = None if start_from is None else bot.weights if start_from == "shipped" else Path(start_from)
    training = TrainingRun(folder, games_to_play, seed, workers or os.cpu_count() or 1, start)
    with progress_bar(words("bot-compiling")) as show:

        def report(progress: TrainingReport) -> None:
            show.count(words("train-playing"), progress.games, training.games)
            if progress.wins:
                wins = ", ".join(f"{difficulty}: {share:.0%}" for difficulty, share in progress.wins.items())
                error = f"{progress.error:.4f}"
                show.say(
                    words("train-term", games=str(progress.games), wins=wins, error=error, dead=progress.dead_units)
                )

        trained = bot.train(training, show, report)
    print(words("train-done", path=str(trained)))
