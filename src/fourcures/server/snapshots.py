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
    sheet = table.sheet
    if table.common_view is None:
        table.common_view = _common(table)
    return {
        **table.common_view,
        **brief(table, caller),
        "guide": sheet.game.situation.guide(caller.seats) if sheet.game and not sheet.result else None,
        "you": {"seats": sorted(caller.seats), "host": caller.host, "invited": caller.invited},
        "timer": table.timer.data(),
        "invitation": table.invitation if caller.invited else None,
        "request": request(table, caller),
        "log_from": log_from,
        "log": [_entry(entry, caller) for entry in sheet.log[log_from:]],
    }


def _common(table: Table) -> Json:
    sheet, setup = table.sheet, table.sheet.setup
    deciding = sheet.game.situation.deciding() if sheet.game and not (sheet.result or sheet.moment) else table.awaited()
    present = [table.caller(watcher.digests).seats for watcher in table.watchers]
    connected = frozenset().union(*present)
    return {
        "type": "state",
        "id": sheet.id,
        "game": sheet.kind,
        "options": setup.options,
        "seed": str(sheet.game.seed) if sheet.game and sheet.result and not setup.box else None,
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
        "spectators": [watcher.name for watcher, seats in zip(table.watchers, present, strict=True) if not seats],
        "consent": setup.consent,
        "box": setup.box,
        "campaign": setup.campaign,
        "moment": sheet.moment and {"key": sheet.moment.key, "go_on": sheet.moment.go_on, "draws": sheet.awaits_card},
        "preparing": table.thinkers.preparing,
        "waiting": list(deciding),
        "no_undo": sheet.why_no_undo and sheet.why_no_undo.data(),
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
