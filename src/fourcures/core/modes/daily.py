"""The daily deal. It is looked up by date in a shipped file, so no clock, processor or bot can make it differ."""

import gzip
import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path

from typing_extensions import TypedDict

from fourcures.core.game import Game
from fourcures.core.protocol import Json

FIRST_DAY = date(2026, 12, 28)  # a Monday


class Score(TypedDict):
    """How a game went, without anything that would tell of its cards."""

    won: bool
    turns: int
    cures: int
    outbreaks: int


@dataclass(frozen=True)
class DailyKind:
    week: Sequence[Json]
    """The options of each weekday's deal, from Monday."""
    score: Callable[[Game], Score]
    file: Path
    """Whole weeks of games that the expert won, as `write_deals` writes them."""

    @cached_property
    def _lines(self) -> list[bytes]:
        return gzip.decompress(self.file.read_bytes()).splitlines()

    @property
    def days(self) -> int:
        return len(self._lines)

    def bots_game(self, day: date) -> Json:
        """The record of the expert's win. Past the file's last day, the deals begin again from its first."""
        record: Json = json.loads(self._lines[(day - FIRST_DAY).days % self.days])
        return record


def write_deals(records: Iterable[Json], file: Path) -> None:
    lines = (json.dumps(record, separators=(",", ":")) + "\n" for record in records)
    file.write_bytes(gzip.compress("".join(lines).encode(), mtime=0))
