"""Recorded games as an environment's steps, for imitation learning."""

import tempfile
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Any

import numpy as np

from fourcures.core import records, schema
from fourcures.core.errors import Refusal, writing
from fourcures.core.game import Game
from fourcures.core.messages import Message
from fourcures.core.protocol import WON
from fourcures.envs.classic.single import ClassicEnv
from fourcures.envs.seats import SeatsEnv

UNFINISHED = -1


class _Column:
    """Rows of one shape. They wait in a file, since a thousand games' masks would fill the memory."""

    def __init__(self, file: IO[bytes], row: Any) -> None:
        self._file, self._dtype, self._shape = file, row.dtype, row.shape

    def add(self, row: Any) -> None:
        self._file.write(row.tobytes())

    def array(self) -> Any:
        self._file.flush()
        return np.memmap(self._file, self._dtype, "r").reshape(-1, *self._shape)


def export(game: str, paths: Sequence[Path], by_seat: bool, target: Path, progress: Callable[[int], None]) -> int:
    """Writes the steps of the records as a compressed `.npz` file, and returns their number."""
    columns: dict[str, _Column] = {}
    first: ClassicEnv | SeatsEnv | None = None
    with writing(target), ExitStack() as stack:
        for number, path in enumerate(paths):
            with schema.at(str(path)):
                start, finished = _opened(game, path)
                seats = by_seat or game != "classic"
                env = SeatsEnv(game, **start.options) if seats else ClassicEnv(**start.options)
                first = first or env
                if not env.fits(start):
                    raise Refusal(Message("env-position-too-large"))
                if (env.layout.shapes, _words(env)) != (first.layout.shapes, _words(first)):
                    raise Refusal(Message("export-other-layout", path=str(paths[0])))
            result = np.int8(UNFINISHED if finished.result is None else finished.result == WON)
            for observation, mask, action in env.choices_in(start, list(finished.moves)):
                step = {"action": np.int32(action), "result": result, "game": np.int32(number)}
                for name, row in {"observation": observation, "mask": mask, **step}.items():
                    if name not in columns:
                        columns[name] = _Column(stack.enter_context(tempfile.TemporaryFile(dir=target.parent)), row)
                    columns[name].add(row)
            progress(number + 1)
        if not columns:
            raise Refusal(Message("export-nothing"))
        arrays = {name: column.array() for name, column in columns.items()}
        with target.open("wb") as file:
            np.savez_compressed(file, **arrays)
        return len(arrays["action"])


def _words(env: ClassicEnv | SeatsEnv) -> tuple[str, ...]:
    return env.words if isinstance(env, SeatsEnv) else ()


def _opened(game: str, path: Path) -> tuple[Game, Game]:
    """Before its first move, and after its last."""
    record = records.read(path)
    start = Game(record)
    if start.kind.id != game:
        raise Refusal(Message("export-other-game", found=start.kind.id, game=game))
    finished = start.copy()
    list(finished.replay(record.moves))
    return start, finished
