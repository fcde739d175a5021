"""What a caller is shown of a table. Nothing reaches a client but through here, or as a record."""

from fourcures.core.effects import visible
from fourcures.core.moves import seat_of
from fourcures.core.protocol import Json
from fourcures.server.sheet import Entry
from fourcures.server.table import Caller, Table


def brief(table: Table, caller: Caller) -> Json:
    sheet = table.sheet
    return {
        "version": sheet.version,
        "view": sheet.game and sheet.game.situation.view(caller.seats),
        "legal": sheet.legal_for(caller.seats),
        "result": sheet.result,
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
    sheet, setup = table.sheet, table.sheet.setup
    situation = sheet.game.situation if sheet.game and not sheet.result else None
    connected = table.connected()
    return {
        "type": "state",
        "id": sheet.id,
        "game": sheet.kind,
        "options": setup.options,
        **brief(table, caller),
        "guide": situation and situation.guide(caller.seats),
        "seed": str(sheet.game.seed) if sheet.game and sheet.result else None,
        "you": {"seats": sorted(caller.seats), "host": caller.host, "invited": caller.invited},
        "invitation": table.invitation if caller.invited else None,
        "seats": {
            seat: {"name": each.name, "open": not each.holder, "connected": seat in connected, "pace": each.pace}
            for seat, each in setup.seats.items()
        },
        "spectators": [each.name for each in table.watchers if not table.caller(each.digests).seats],
        "consent": setup.consent,
        "request": request(table, caller),
        "moment": sheet.moment and {"key": sheet.moment.key},
        "waiting": table.awaited() if sheet.moment or not situation else list(situation.deciding()),
        "no_undo": sheet.why_no_undo and sheet.why_no_undo.data(),
        "rematch": setup.rematch,
        "log_from": log_from,
        "log": [_entry(entry, caller) for entry in sheet.log[log_from:]],
    }


def _entry(entry: Entry, caller: Caller) -> Json:
    """A move's spelling and a deal's record hold face-down cards, so those two are built afresh."""
    match entry["kind"]:
        case "deal":
            return {"kind": "deal", "effects": visible(entry["effects"], caller.seats)}
        case "move":
            return {"kind": "move", "seat": seat_of(entry["move"]), "effects": visible(entry["effects"], caller.seats)}
    return entry
