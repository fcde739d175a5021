"""How much the server takes. `docs/hosting.md` lists these, and `--limit` changes them."""

from http import HTTPStatus
from typing import Annotated

from pydantic import Field

from fourcures.core.messages import Message
from fourcures.core.schema import Form
from fourcures.server.model.clock import Clock
from fourcures.server.model.errors import Denied

Limit = Annotated[int, Field(ge=1)]

MESSAGE_BYTES = 16 * 1024  # any request body but a record, and any socket message
NAME_LENGTH = 24
CHAT_LENGTH = 300
MOVES_AT_ONCE = 16
CARDS_AT_ONCE = 40
TRACKED_ENTRIES = 300
TOKENS_AT_ONCE = 16
KEPT_AT_ONCE = 40  # tables whose tokens a browser adds to its cookie
CLAIMS_AT_ONCE = 8
SUBSCRIPTIONS_PER_SEAT = 3
ENDPOINT_LENGTH = 2000
PASSWORD_LENGTH = 100
HEARTBEAT_SECONDS = 10  # a socket that answers no ping is closed within twice this
BURST_SECONDS = 10
PATIENCE_SECONDS = 15  # for a body, or a socket's first message


class Limits(Form):
    tables: Limit = 50_000
    campaigns: Limit = 5_000
    races: Limit = 5_000
    log_entries: Limit = 5_000
    connections: Limit = 2_000
    connections_per_table: Limit = 40
    requests_per_second: Limit = 1_000
    new_tables_per_second: Limit = 30
    changes_per_second: Limit = 60
    messages_per_second: Limit = 20
    talk_per_second: Limit = 2
    bot_processes: Limit = 1
    bot_questions: Limit = 100
    away_seconds: Limit = 20
    nudge_seconds: Limit = 45
    away_days: Limit = 3
    pushes_per_second: Limit = 1


class Allowance:
    """A rate, with room for a burst of ten seconds' worth."""

    def __init__(self, per_second: int, clock: Clock) -> None:
        self._per_second = per_second
        self._clock = clock
        self._left: float = per_second * BURST_SECONDS
        self._counted = clock()

    def spend(self) -> None:
        now = self._clock()
        earned = max(0.0, now - self._counted) * self._per_second
        self._left = min(self._left + earned, self._per_second * BURST_SECONDS)
        self._counted = now
        if self._left < 1:
            raise Denied(HTTPStatus.TOO_MANY_REQUESTS, Message("too-fast", limit=self._per_second))
        self._left -= 1


class Allowances:
    """One allowance for each client address, forgetting those that have been quiet longest."""

    REMEMBERED = 10_000

    def __init__(self, per_second: int, clock: Clock) -> None:
        self._per_second = per_second
        self._clock = clock
        self._by_address: dict[str, Allowance] = {}

    def spend(self, address: str) -> None:
        known = self._by_address.pop(address, None)
        allowance = self._by_address[address] = known or Allowance(self._per_second, self._clock)
        if len(self._by_address) > self.REMEMBERED:
            del self._by_address[next(iter(self._by_address))]
        allowance.spend()
