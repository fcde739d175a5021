"""Consent: moves, or an undo, that wait for other players to agree."""

from typing import Self

from pydantic import BaseModel, ConfigDict

from fourcures.core.messages import Message
from fourcures.server.model.errors import conflict


class Request(BaseModel):
    model_config = ConfigDict(frozen=True)

    number: int
    seat: str
    moves: tuple[str, ...]
    """With none, it asks for an undo."""
    waiting: frozenset[str]
    steps: int = 1
    """How many moves an undo takes back, at most."""
    picked: str | None = None
    """The last move with the card that its holder has picked, which those yet to answer are not shown."""


class Consent(BaseModel):
    model_config = ConfigDict(frozen=True)

    request: Request | None = None
    requests_made: int = 0
    refusals: frozenset[str] = frozenset()
    """The seats that have said no to a bot in this turn."""

    def asking(self, seat: str, moves: tuple[str, ...], waiting: frozenset[str], steps: int) -> Self:
        request = Request(number=self.requests_made + 1, seat=seat, moves=moves, waiting=waiting, steps=steps)
        return self.model_copy(update={"request": request, "requests_made": request.number})

    def numbered(self, number: int) -> Request:
        """The number makes sure that an answer goes to the request that was shown."""
        if self.request is None or self.request.number != number:
            raise conflict(Message("request-lapsed"))
        return self.request

    def agreed(self, number: int, seats: frozenset[str], picked: str | None) -> Self:
        request = self.numbered(number)
        return self.model_copy(
            update={"request": request.model_copy(update={"waiting": request.waiting - seats, "picked": picked})}
        )

    def closed(self, refusing_a_bot: frozenset[str] = frozenset()) -> Self:
        return self.model_copy(update={"request": None, "refusals": self.refusals | refusing_a_bot})

    def without(self, seat: str) -> Self:
        """When a seat changes hands, a request from it or to it lapses."""
        return self.closed() if self.request and seat in (self.request.seat, *self.request.waiting) else self

    def after_move(self, new_turn: bool) -> Self:
        return self.model_copy(update={"request": None, "refusals": frozenset() if new_turn else self.refusals})
