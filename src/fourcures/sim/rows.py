"""A CSV file with one row a game. Rows are added as games finish, so it is also what a run resumes from.

Every cell is a number, an id, a Python name or a fingerprint, so a spreadsheet finds no formula in it.
"""

import csv
import io
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from fourcures.core.errors import Refusal, writing
from fourcures.core.messages import Message, quoted
from fourcures.core.protocol import WON
from fourcures.sim.runs import Played, Run

OUTCOME = ("number", "deal_seed", "dealt_roles", "result", "won", "moves", "cpu_seconds")


def seed_in(path: Path) -> int | None:
    """The seed of the run that the file holds, if it holds one."""
    lines = _lines(path)
    first = dict(zip(next(lines, []), next(lines, []), strict=False))
    return int(first["seed"]) if first.get("seed", "").isdecimal() else None


def _lines(path: Path) -> Iterator[list[str]]:
    """A last line with no end was cut off while it was written, and does not count."""
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            yield from csv.reader(line for line in file if line.endswith("\n"))
    except FileNotFoundError:
        return
    except OSError as error:
        raise Refusal(Message("file-unreadable", path=str(path), reason=str(error.strerror))) from None
    except (UnicodeError, csv.Error):
        raise Refusal(Message("csv-not-ours", path=str(path))) from None


class Rows:
    def __init__(self, path: Path, runs: Sequence[Run]) -> None:
        self._path = path
        self._runs = runs
        self._names = list(runs[0].settings)

    @property
    def _header(self) -> list[str]:
        return [*self._names, *OUTCOME]

    def _settings(self, run: Run) -> tuple[str, ...]:
        return tuple(run.settings[name] for name in self._names)

    def resume(self) -> Iterator[tuple[Run, Played]]:
        """The games that the file holds. It is changed only once all of it has proved to be of these runs."""
        lines = _lines(self._path)
        header = next(lines, None)
        if header is None and not (self._path.exists() and self._path.stat().st_size):
            self._append([self._header])
            return
        # A file from before an option was added has no column for it, which is fine while no run sets it.
        unused = {name for name in self._names if not any(run.settings[name] for run in self._runs)}
        self._names = [name for name in self._names if name not in unused or name in (header or ())]
        if header != self._header:
            raise Refusal(Message("csv-not-ours", path=str(self._path)))
        by_settings = {self._settings(run): run for run in self._runs}
        for line, cells in enumerate(lines, start=2):
            if cells:
                settings, game = tuple(cells[: -len(OUTCOME)]), self._read(line, cells)
                if settings not in by_settings:
                    raise self._of_another_run(line, settings)
                yield by_settings[settings], game
        self._drop_torn_line()

    def _read(self, line: int, cells: list[str]) -> Played:
        try:
            row = dict(zip(self._header, cells, strict=True))
            return Played(int(row["number"]) - 1, row["result"], int(row["moves"]), float(row["cpu_seconds"]))
        except ValueError:
            raise Refusal(Message("csv-damaged", path=str(self._path), line=str(line))) from None

    def _of_another_run(self, line: int, settings: Sequence[str]) -> Refusal:
        def differences(run: Run) -> list[tuple[str, str]]:
            pairs = zip(self._names, self._settings(run), settings, strict=True)
            return [(name, theirs) for name, ours, theirs in pairs if ours != theirs]

        name, found = min(map(differences, self._runs), key=len)[0]
        place = {"path": str(self._path), "line": str(line)}
        return Refusal(Message("csv-of-another-run", setting=name, found=quoted(found), **place))

    def _drop_torn_line(self) -> None:
        with writing(self._path), self._path.open("r+b") as file:
            end = file.seek(0, os.SEEK_END)
            while file.seek(end - 1) and file.read(1) != b"\n":
                end -= 1
            file.truncate(end)

    def add(self, run: Run, games: Sequence[Played]) -> None:
        self._append([[*self._settings(run), *_outcome(game)] for game in games])

    def _append(self, rows: Sequence[Sequence[object]]) -> None:
        csv.writer(text := io.StringIO()).writerows(rows)
        with writing(self._path), self._path.open("ab") as file:
            file.write(text.getvalue().encode())


def _outcome(game: Played) -> tuple[object, ...]:
    roles, won = "+".join(game.roles), int(game.result == WON)
    return game.number + 1, game.deal_seed, roles, game.result, won, game.moves, f"{game.cpu_seconds:.6f}"
