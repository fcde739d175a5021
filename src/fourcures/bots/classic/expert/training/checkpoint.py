"""A training run's folder: all that resuming needs, and the weights so far. A stop at any moment leaves both whole."""

from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any, BinaryIO
from zipfile import BadZipFile

import numpy as np

from fourcures.bots.classic.expert import weights
from fourcures.bots.classic.expert.training.optimiser import Optimiser, random_weights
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
            arrays = (saved[name] for name in ("weights", "average", "momentum", "squares"))
            optimiser = Optimiser(*arrays, steps=int(saved["steps"]))  # type: ignore[misc]
            games, from_nothing = int(saved["games"]), bool(saved["from_nothing"])
    except (OSError, ValueError, KeyError, EOFError, TypeError, BadZipFile):
        raise Refusal(Message("checkpoint-damaged", path=str(path))) from None
    if from_nothing != (training.start_from is None):
        raise Refusal(Message("checkpoint-of-another-course", path=str(path)))
    return optimiser, games


def save(training: TrainingRun, optimiser: Optimiser, games: int) -> None:
    state: dict[str, Any] = asdict(optimiser) | {"games": games, "from_nothing": training.start_from is None}
    _replace(training.folder / CHECKPOINT, lambda file: np.savez(file, **state))
    _replace(training.folder / WEIGHTS_FILE, lambda file: np.save(file, optimiser.average.astype(weights.STORED)))


def _replace(path: Path, write: Callable[[BinaryIO], None]) -> None:
    draft = path.with_suffix(".part")
    with writing(path):
        with draft.open("wb") as file:
            write(file)
        draft.replace(path)
