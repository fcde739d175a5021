"""What a caller is shown of a table. Nothing reaches a client but through here, or as a record."""

from weakref import WeakKeyDictionary

from fourcures.core.effects import visible
from fourcures.core.moves import move_data, seat_of
from fourcures.server.api.reach import Reach
from fourcures.server.api.wire import Common, DealEntry, Entry, MoveEntry, RequestData, Seen, State
from fourcures.server.model.log import StoredEntry
from fourcures.server.tables.table import Caller, Table

_common_parts: WeakKeyDictionary[Table, tuple[int, Common]] = WeakKeyDictionary()
"""Each is kept until its table next announces a change."""


def brief(table: Table, caller: Caller) -> Seen:
    state = table.state
    return {
        "version": state.version,
        "view": state.game.situation.view(caller.seats) if state.game else None,
        "legal": state.legal_for(caller.seats),
        "result": state.result,
    }


def request(table: Table, caller: Caller) -> RequestData | None:
    pending = table.request
    if pending is None:
        return None
    moves = [] if caller.seats.isdisjoint({pending.seat, *pending.waiting}) else list(pending.moves)
    return {
        "number": pending.number,
        "seat": pending.seat,
        "undo": not pending.moves,
        "moves": moves,
        "moves_data": list(map(move_data, moves)),
        "waiting": sorted(pending.waiting),
    }


def whole(table: Table, caller: Caller, reach: Reach, log_from: int, legal_data: bool) -> State:
    """All that a page shows, with the log from an entry on."""
    state, seen = table.state, brief(table, caller)
    if table not in _common_parts or _common_parts[table][0] != table.announcements:
        _common_parts[table] = table.announcements, _common(table)
    return {
        **_common_parts[table][1],
        **seen,
        "legal_data": list(map(move_data, seen["legal"])) if legal_data else [],
        "guide": state.game.situation.guide(caller.seats) if state.game and not state.result else None,
        "you": {"seats": sorted(caller.seats), "host": caller.host, "invited": caller.invited},
        "timer": table.timer.data(),
        "invitation": table.invitation if caller.invited else None,
        "reach": reach.described if caller.invited else None,
        "request": request(table, caller),
        "log_from": log_from,
        "log": [_entry(entry, caller) for entry in state.log[log_from:]],
    }


def _common(table: Table) -> Common:
    state, setup, moment = table.state, table.state.setup, table.state.moment
    deciding = state.game.situation.deciding() if state.game and not (state.result or moment) else table.awaited()
    present = [table.caller(device.digests).seats for device in table.devices]
    connected = frozenset().union(*present)
    return {
        "type": "state",
        "id": state.id,
        "game": state.kind,
        "options": setup.options,
        "seed": str(state.game.seed) if state.game and state.result and not setup.box else None,
        "seats": {
            seat: {
                "name": each.name,
                "open": each.open,
                "bot": each.bot,
                "connected": each.bot or seat in connected,
                "pace": each.pace,
            }
            for seat, each in setup.seats.items()
        },
        "spectators": [device.name for device, seats in zip(table.devices, present, strict=True) if not seats],
        "consent": setup.consent,
        "box": setup.box,
        "campaign": setup.campaign,
        "moment": {"key": moment.key, "go_on": moment.go_on, "draws": state.awaits_card} if moment else None,
        "preparing": table.pool.preparing,
        "waiting": list(deciding),
        "no_undo": state.why_no_undo.data() if state.why_no_undo else None,
        "rematch": setup.rematch,
    }


def _entry(entry: StoredEntry, caller: Caller) -> Entry:
    """A move's spelling and a deal's record hold face-down cards, so those two are built afresh."""
    shown: DealEntry | MoveEntry
    if entry["kind"] == "deal":
        shown = {"kind": "deal", "effects": visible(entry["effects"], caller.seats)}
    elif entry["kind"] == "move":
        shown = {"kind": "move", "seat": seat_of(entry["move"]), "effects": visible(entry["effects"], caller.seats)}
    else:
        return entry
    if "named" in entry:
        shown["named"] = entry["named"]
    return shown
