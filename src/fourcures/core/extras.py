"""Libraries that only some people install."""

from collections.abc import Iterator
from contextlib import contextmanager

from fourcures.core.errors import Refusal
from fourcures.core.messages import Message


class MissingExtra(Refusal, ImportError):
    pass


@contextmanager
def extra(name: str) -> Iterator[None]:
    """Makes a failed import inside a refusal that says what to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(Message("needs-extra", library=str(error.name).partition(".")[0], extra=name)) from None
