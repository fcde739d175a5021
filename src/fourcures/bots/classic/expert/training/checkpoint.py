"""A training run's folder: all that resuming needs, and the weights so far. A stop at any moment leaves both whole."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, BinaryIO
from zipfile import BadZipFile

import numpy as np

from fourcures.bots.classic.expert import weights
from fourcures.bots.classic.expert.training.optimiser import Optimiser, moments_size, random_weights
from fourcures.bots.protocol import TrainingRun
from fourcures.core.errors import Refusal, writing
from fourcures.core.messages import Message

CHECKPOINT, WEIGHTS_FILE = "checkpoint.npz", "weights.npy"


def resume(training: TrainingRun) -> tuple[Optimiser, int]:
    """The optimiser, and the number of games played."""
    path = training.folder / CHECKPOINT
    if not path.exists():
        with writing(training.folder):
            training.folder.mkdir(parents=True, exist_ok=True)
        return Optimiser.starting_at(
            weights.load(training.start_from) if training.start_from else random_weights(training.seed)
        ), 0
    try:
        with np.load(path) as saved:
            optimiser = Optimiser.starting_at(weights.matched(saved["weights"]))
            optimiser.average = weights.matched(saved["average"])
            if len(saved["momentum"]) == moments_size():  # or else the network has changed, and they start again
                optimiser.momentum, optimiser.squares = saved["momentum"], saved["squares"]
                optimiser.steps = int(saved["steps"])
            games, from_nothing = int(saved["games"]), bool(saved["from_nothing"])
    except (OSError, ValueError, KeyError, EOFError, TypeError, BadZipFile):
        raise Refusal(Message("checkpoint-damaged", path=str(path))) from None
    if from_nothing != (training.start_from is None):
        raise Refusal(Message("checkpoint-of-another-course", path=str(path)))
    return optimiser, games


def save(training: TrainingRun, optimiser: Optimiser, games: int) -> None:
    state: dict[str, Any] = {
        **{name: weights.by_name(getattr(optimiser, name), np.float32) for name in ("weights", "average")},
        **{name: getattr(optimiser, name) for name in ("momentum", "squares", "steps")},
        "games": games,
        "from_nothing": training.start_from is None,
    }
    _replace(training.folder / CHECKPOINT, lambda file: np.savez(file, **state))
    _replace(training.folder / WEIGHTS_FILE, lambda file: np.save(file, weights.by_name(optimiser.average)))


def _replace(path: Path, write: Callable[[BinaryIO], None]) -> None:
    draft = path.with_suffix(".part")
    with writing(path):
        with draft.open("wb") as file:
            write(file)
        draft.replace(path)
