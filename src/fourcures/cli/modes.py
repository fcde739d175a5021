"""The commands that make the shipped daily deals and puzzles."""

import tempfile
from pathlib import Path
from typing import Annotated

import typer

from fourcures.cli.flags import GameArgument
from fourcures.cli.progress import progress_bar
from fourcures.cli.terminal import words
from fourcures.core.chance import SEED_LIMIT
from fourcures.core.errors import Refusal, writing
from fourcures.core.messages import Message
from fourcures.core.modes import DAILIES, PUZZLES
from fourcures.core.modes.daily import write_deals
from fourcures.core.modes.puzzles import PuzzleKind, write_puzzles
from fourcures.core.names import Names
from fourcures.sim import collecting
from fourcures.sim.simulation import MOST_GAMES

RunSeed = Annotated[int, typer.Option(min=0, max=SEED_LIMIT - 1, help="Fixes the games that are played.")]


def _require_writable(file: Path) -> None:
    """Before minutes of work, and without touching the file."""
    with writing(file):
        tempfile.TemporaryFile(dir=file.parent).close()


def deals(
    game: GameArgument,
    file: Annotated[Path, typer.Argument(help="The .jsonl.gz file to write.", show_default=False)],
    weeks: Annotated[int, typer.Option(min=1, max=10_000)] = 104,
    seed: RunSeed = 20_261_228,
) -> None:
    """Make daily deals: games that the expert wins without seeing a face-down card."""
    game = DAILIES.game_named(game)
    _require_writable(file)
    days, found = weeks * len(DAILIES[game].week), []
    with progress_bar(words("bot-compiling")) as bar:
        for record in collecting.won_deals(game, days, seed):
            found.append(record)
            bar.count(words("deals-playing"), len(found), days)
    with writing(file):
        write_deals(found, file)
    print(words("deals-done", days=str(days), path=str(file)))


def puzzles(
    game: GameArgument,
    file: Annotated[Path | None, typer.Argument(help="The .jsonl file to write.", show_default=False)] = None,
    games: Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="How many bots' games to mine.")] = 350,
    most: Annotated[int, typer.Option(min=1, help="How many puzzles to keep.")] = 72,
    seed: RunSeed = 1,
    goals: Annotated[list[str] | None, typer.Option("--goal", help="Look only for this goal; can repeat.")] = None,
    add: Annotated[bool, typer.Option("--add", help="Choose among the shipped puzzles too.")] = False,
) -> None:
    """Mine puzzles from bots' games, and prove each. With no file, prove the shipped ones again."""
    game = PUZZLES.game_named(game)
    if file is None:
        _prove(PUZZLES[game])
        return
    _require_writable(file)
    kind = PUZZLES[game]
    miner = kind.miner([Names("goal", kind.goals, translated=False).read(goal) for goal in goals or kind.goals])
    for puzzle in kind.shipped.values() if add else ():
        miner.keep(puzzle)
    with progress_bar(words("bot-compiling")) as bar:
        for done, situations in enumerate(collecting.games_to_mine(game, games, seed), start=1):
            miner.examine(situations)
            bar.count(words("puzzles-mining"), done, games)
    found = miner.best(most)
    with writing(file):
        write_puzzles(found, file)
    print(words("puzzles-done", count=str(len(found)), path=str(file)))


def _prove(kind: PuzzleKind) -> None:
    with progress_bar(doing := words("puzzles-proving")) as bar:
        for done, puzzle in enumerate(kind.shipped.values(), start=1):
            if not kind.is_proven(puzzle):
                raise Refusal(Message("puzzle-unproven", id=puzzle["id"]))
            bar.count(doing, done, len(kind.shipped))
    print(words("puzzles-proven", count=str(len(kind.shipped))))
