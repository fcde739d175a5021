"""Talk at a table: chat, which is kept in the log, and pointing at the board, which is not."""

from collections.abc import Sequence

from fourcures.server.model.caller import Caller
from fourcures.server.model.log import Speaker
from fourcures.server.tables.table import Table


def _speaker(table: Table, caller: Caller, name: str) -> Speaker:
    """A device speaks as its first seat; a spectator, by the name that they gave."""
    seat = min(caller.seats, default=None)
    return {"seat": seat, "name": table.state.setup.seats[seat].name if seat else name}


async def say(table: Table, caller: Caller, name: str, text: str) -> None:
    table.require_room_in_log()
    await table.commit(table.state.logged({"kind": "chat", **_speaker(table, caller, name), "text": text}))


def point(table: Table, caller: Caller, name: str, places: Sequence[str]) -> None:
    """One place is a ping, and several are a proposed route. Only the game's page knows what they mean."""
    caller.require_invitation()
    table.signal({"type": "pointing", **_speaker(table, caller, name), "places": list(places)})
