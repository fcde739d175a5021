from http import HTTPStatus

from fourcures.core.errors import Refusal
from fourcures.core.messages import Message


class Denied(Refusal):
    """A refusal by the table, not by the rules. Its status serves the socket as well as HTTP."""

    def __init__(self, status: HTTPStatus, message: Message) -> None:
        super().__init__(message)
        self.status = status


def status_of(refusal: Refusal) -> HTTPStatus:
    return refusal.status if isinstance(refusal, Denied) else HTTPStatus.UNPROCESSABLE_ENTITY


def forbidden(message: Message) -> Denied:
    return Denied(HTTPStatus.FORBIDDEN, message)


def conflict(message: Message) -> Denied:
    return Denied(HTTPStatus.CONFLICT, message)


def no_such_table() -> Denied:
    return Denied(HTTPStatus.NOT_FOUND, Message("no-such-table"))
