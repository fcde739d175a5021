"""Who is asking, and what they may do."""

from dataclasses import dataclass

from fourcures.core.messages import Message
from fourcures.server.model.errors import forbidden

HOST = "host"


@dataclass(frozen=True)
class Caller:
    """The rights that some tokens give at one table, right now."""

    seats: frozenset[str]
    host: bool = False
    invited: bool = True
    in_charge: bool = False
    """True for the host and, while the host is absent, for every seated player."""
    digests: frozenset[str] = frozenset()

    @property
    def members(self) -> frozenset[str]:
        """Its seats, and `HOST` if it is the host."""
        return self.seats | {HOST} if self.host else self.seats

    def require_seat(self, seat: str) -> None:
        if seat not in self.seats:
            raise forbidden(Message("not-your-seat", seat=seat))

    def require_any_seat(self) -> None:
        if not self.seats:
            raise forbidden(Message("needs-a-seat"))

    def require_seat_or_host(self) -> None:
        if not self.host:
            self.require_any_seat()

    def require_host(self) -> None:
        """For the rights that never pass to others: seeing the decks, and deleting the table."""
        if not self.host:
            raise forbidden(Message("host-only"))

    def require_charge(self) -> None:
        if not self.in_charge:
            raise forbidden(Message("host-only"))

    def require_invitation(self) -> None:
        if not self.invited:
            raise forbidden(Message("needs-invitation"))
