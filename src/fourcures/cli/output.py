"""Standard output that can fail: a full disk, or a reader that has gone."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any, TextIO

from fourcures.core.errors import Refusal
from fourcures.core.messages import Message


class _Checked:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._reporting():
            return self._stream.write(text)

    def flush(self) -> None:
        with self._reporting():
            self._stream.flush()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())  # or Python would try again at exit
            if isinstance(error, BrokenPipeError):
                sys.exit(1)
            raise Refusal(Message("output-unwritable", reason=str(error.strerror))) from None


@contextmanager
def checked_output() -> Iterator[None]:
    """A failure to print inside is a `Refusal`. A closed pipe, as after `| head`, ends the command quietly."""
    if not isinstance(sys.stdout, io.TextIOWrapper):
        yield
        return
    sys.stdout.reconfigure(errors="replace")  # a Windows pipe may have no letter for "Paříž"
    with redirect_stdout(_Checked(sys.stdout)) as output:
        try:
            yield
        finally:
            output.flush()
