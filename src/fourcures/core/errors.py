from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fourcures.core.messages import Message


class Refusal(ValueError):
    """Input that cannot be accepted. `str()` says why in English; `message` can say it in any language."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        return self.message.text()


class IllegalMove(Refusal):
    """A move that is malformed or against the rules. The game is as it was."""


class BadRecord(Refusal):
    """A record, or a game's options, that is broken, impossible or too large."""


def bad_record(place: str, cause: Message) -> BadRecord:
    """`place` is a path into the record, such as `position.players[1].hand`."""
    return BadRecord(Message("at-place", place=place, cause=cause) if place else cause)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Makes a failure to write there a refusal that names the path."""
    try:
        yield
    except OSError as error:
        raise Refusal(Message("file-unwritable", path=str(path), reason=str(error.strerror))) from None
