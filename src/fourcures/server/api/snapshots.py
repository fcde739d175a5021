"""What a caller is shown of a table. Nothing reaches a client but through here, or as a record."""

from fourcures.core.effects import visible
from fourcures.core.moves import seat_of
from fourcures.core.protocol import Json
from fourcures.server.model.state import Entry
from fourcures.server.tables.table import Caller, Table


def brief(table: Table, caller: Caller) -> Json:
    state = table.state
    return {
        "version": state.version,
        "view": state.game and state.game.situation.view(caller.seats),
        "legal": state.legal_for(caller.seats),
        "result": state.result,
    }


def request(table: Table, caller: Caller) -> Json | None:
    """Its moves can name a card of a hidden hand, so only the seats concerned see them."""
    pending = table.request
    if pending is None:
        return None
    concerned = not caller.seats.isdisjoint({pending.seat, *pending.waiting})
    return {
        "number": pending.number,
        "seat": pending.seat,
        "undo": not pending.moves,
        "moves": list(pending.moves) if concerned else [],
        "waiting": sorted(pending.waiting),
    }


def whole(table: Table, caller: Caller, log_from: int) -> Json:
    """All that a page shows, with the log from an entry on."""
    state = table.state
    if table.common_view is None:
        table.common_view = _common(table)
    return {
        **table.common_view,
        **brief(table, caller),
        "guide": state.game.situation.guide(caller.seats) if state.game and not state.result else None,
        "you": {"seats": sorted(caller.seats), "host": caller.host, "invited": caller.invited},
        "timer": table.timer.data(),
        "invitation": table.invitation if caller.invited else None,
        "request": request(table, caller),
        "log_from": log_from,
        "log": [_entry(entry, caller) for entry in state.log[log_from:]],
    }


def _common(table: Table) -> Json:
    state, setup = table.state, table.state.setup
    deciding = state.game.situation.deciding() if state.game and not (state.result or state.moment) else table.awaited()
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
        "moment": state.moment and {"key": state.moment.key, "go_on": state.moment.go_on, "draws": state.awaits_card},
        "preparing": table.pool.preparing,
        "waiting": list(deciding),
        "no_undo": state.why_no_undo and state.why_no_undo.data(),
        "rematch": setup.rematch,
    }


def _entry(entry: Entry, caller: Caller) -> Json:
    """A move's spelling and a deal's record hold face-down cards, so those two are built afresh."""
    match entry["kind"]:
        case "deal":
            return {"kind": "deal", **_shown(entry, caller)}
        case "move":
            return {"kind": "move", "seat": seat_of(entry["move"]), **_shown(entry, caller)}
    return entry


def _shown(entry: Entry, caller: Caller) -> Json:
    named = {"named": entry["named"]} if "named" in entry else {}
    return {"effects": visible(entry["effects"], caller.seats), **named}
