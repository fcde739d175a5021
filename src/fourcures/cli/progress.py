"""A progress bar on standard error."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress


class Bar:
    def __init__(self, progress: "Progress", doing: str) -> None:
        self._progress = progress
        self._task = progress.add_task(doing, total=None, count="")

    def __call__(self, share: float) -> None:
        self._progress.update(self._task, total=1, completed=share)

    def count(self, doing: str, done: int, of: int) -> None:
        self._progress.update(self._task, description=doing, total=of, completed=done, count=f"{done}/{of}")

    def say(self, line: str) -> None:
        self._progress.console.print(line, highlight=False, soft_wrap=True)


@contextmanager
def progress_bar(doing: str, passing: bool = False) -> Iterator[Bar]:
    """A passing bar shows only in a terminal, and leaves nothing behind."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeElapsedColumn

    console = Console(stderr=True)
    columns = ("{task.description}", BarColumn(), "{task.fields[count]}", TimeElapsedColumn())
    hidden = passing and not console.is_terminal
    with Progress(*columns, console=console, redirect_stdout=False, transient=passing, disable=hidden) as progress:
        yield Bar(progress, doing)
