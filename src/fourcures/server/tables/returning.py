"""What lets a player back into their seat, with nobody's help, after the server's address has changed.

A browser keeps its tokens by address. It can fetch them from the old one (see `web/app/moving.ts`), so a seat
remembers where that was. For another browser, a seat can have a password.
"""

import hmac
import unicodedata
from collections import defaultdict
from http import HTTPStatus
from weakref import WeakKeyDictionary

from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.server.model.caller import Caller
from fourcures.server.model.errors import Denied, conflict, forbidden
from fourcures.server.model.tokens import digest, new_token
from fourcures.server.tables import seating
from fourcures.server.tables.table import Table

SHORTEST_PASSWORD = 4
GUESSES = 5
GUESSES_SECONDS = 900

_wrong_guesses: WeakKeyDictionary[Table, defaultdict[str, list[float]]] = WeakKeyDictionary()


async def note_site(table: Table, caller: Caller, site: str | None) -> None:
    caller.require_any_seat()
    state = table.state
    for seat in caller.seats:
        if site and state.seat(seat).site != site:
            state = state.with_seat(seat, site=site)
    if state is not table.state:
        await table.commit(state)


def _hashed(table: Table, password: str) -> str:
    """A phone's keyboard adds capitals and spaces of its own accord, so neither counts."""
    plain = "".join(unicodedata.normalize("NFKC", password).casefold().split())
    if len(plain) < SHORTEST_PASSWORD:
        raise Refusal(Message("password-too-short", least=SHORTEST_PASSWORD))
    return table.services.key.secret_for(f"password {plain}").hex()


async def set_password(table: Table, caller: Caller, password: str) -> None:
    """For all the caller's seats. An empty one removes it."""
    caller.require_any_seat()
    state, hashed = table.state, _hashed(table, password) if password else None
    for seat in caller.seats:
        state = state.with_seat(seat, password=hashed)
    await table.commit(state)


async def unlock(table: Table, seat: str, password: str) -> str:
    """Gives the seat to whoever knows its password, even from the bot. Returns its new token."""
    now, clock = table.state.seat(seat), table.services.clock()
    player = now.kept_for or now
    if player.password is None:
        raise conflict(Message("seat-has-no-password"))
    guesses = _wrong_guesses.setdefault(table, defaultdict(list))[seat]
    if len(guesses) >= GUESSES and clock - guesses[-GUESSES] < GUESSES_SECONDS:
        raise Denied(HTTPStatus.TOO_MANY_REQUESTS, Message("too-many-guesses", minutes=GUESSES_SECONDS // 60))
    if not hmac.compare_digest(_hashed(table, password), player.password):
        guesses[:] = [*guesses, clock][-GUESSES:]
        raise forbidden(Message("wrong-password"))
    token = new_token()
    successor = player.model_copy(update={"holder": digest(token), "site": None, "subscriptions": ()})
    await seating.change_hands(table, seat, successor, "note-seat-back", name=player.name)
    return token
