"""What a caller is shown of a table. Nothing reaches a client but through here, or as a record."""

from weakref import WeakKeyDictionary

from fourcures.core.effects import visible
from fourcures.core.moves import move_data, seat_of
from fourcures.server.api.reach import Reach
from fourcures.server.api.wire import (
    ClaimData,
    Common,
    DealEntry,
    Entry,
    ModeData,
    MomentData,
    MoveEntry,
    OverDays,
    PresenceData,
    RequestData,
    Rights,
    SeatData,
    Seen,
    State,
    WayBack,
)
from fourcures.server.model.caller import HOST, Caller
from fourcures.server.model.log import StoredEntry
from fourcures.server.tables import favours
from fourcures.server.tables.seating import may_hand_on
from fourcures.server.tables.table import Table

_common_parts: WeakKeyDictionary[Table, tuple[int, Common]] = WeakKeyDictionary()
"""Each is kept until its table next announces a change."""


def brief(table: Table, caller: Caller) -> Seen:
    table.require_sight(caller)
    state = table.state
    return {
        "version": state.version,
        "view": state.game.situation.view(caller.seats) if state.game else None,
        "legal": state.legal_for(caller.seats),
        "result": state.result,
    }


def request(table: Table, caller: Caller) -> RequestData | None:
    pending = table.state.request
    if pending is None:
        return None
    moves = [] if caller.seats.isdisjoint({pending.seat, *pending.waiting}) else list(pending.moves)
    asked = table.state.card_request
    return {
        "number": pending.number,
        "seat": pending.seat,
        "undo": not pending.moves,
        "steps": pending.steps,
        "moves": moves,
        "moves_data": list(map(move_data, moves)),
        "choices": list(map(move_data, asked.choices)) if asked and asked.holder in caller.seats else None,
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
        "rights": _rights(table, caller),
        "claims": _claims(table, caller),
        "ways_back": _ways_back(table) if caller.invited else {},
        "timer": table.timer.data(),
        "invitation": table.invitation if caller.invited and state.setup.allows("watching") else None,
        "reach": reach.described if caller.invited else None,
        "request": request(table, caller),
        "log_from": log_from,
        "log": [_entry(entry, caller) for entry in state.log[log_from:]],
    }


def _rights(table: Table, caller: Caller) -> Rights:
    seats = table.state.setup.seats
    return {
        "in_charge": caller.in_charge,
        "hand_on": [seat for seat in seats if may_hand_on(table, caller, seat)],
        "take_back": [seat for seat, each in seats.items() if each.kept_for and each.kept_for.holder in caller.digests],
    }


def _claims(table: Table, caller: Caller) -> list[ClaimData]:
    return [
        {"number": claim.number, "seat": claim.seat, "name": claim.name, "yours": claim.holder in caller.digests}
        for claim in table.state.pending.claims
        if caller.invited
    ]


def _ways_back(table: Table) -> dict[str, WayBack]:
    players = ((seat, each.kept_for or each) for seat, each in table.state.setup.seats.items())
    return {
        seat: {"site": each.site, "password": bool(each.password)}
        for seat, each in players
        if each.site or each.password
    }


def _over_days(table: Table) -> OverDays | None:
    if not table.state.setup.over_days:
        return None
    since, days = table.state.pending.since, table.services.limits.away_days
    return {"since": since, "patient": table.attendance.patient, "away_days": days}


def _presence(table: Table, member: str) -> PresenceData:
    attendance = table.attendance
    due = attendance.nudged.get(member)
    return {
        "connected": member in attendance.connected or member in table.state.bots,
        "absent": member in attendance.absent,
        "nudged": None if due is None else max(0.0, due - table.services.clock()),
    }


def _seat(table: Table, seat: str) -> SeatData:
    each, agreed = table.state.seat(seat), table.state.pending.agreements.get(seat)
    return {
        **_presence(table, seat),
        "name": each.name,
        "open": each.open,
        "bot": each.bot,
        "strength": each.strength if each.bot else None,
        "pace": each.pace,
        "kept_for": each.kept_for.name if each.kept_for else None,
        "notified": bool(each.subscriptions),
        "agreement": {"gives": sorted(agreed.gives), "receives": agreed.receives, "moved": agreed.moved}
        if agreed
        else None,
    }


def _moment(table: Table) -> MomentData | None:
    state, moment = table.state, table.state.moment
    if moment is None:
        return None
    return {"key": moment.key, "go_on": moment.go_on, "draws": state.awaits_card, "counting": sorted(table.countdowns)}


def _mode(table: Table) -> ModeData | None:
    state, mode = table.state, table.state.setup.mode
    if mode is None:
        return None
    return {
        "kind": mode.kind,
        "id": str(mode.id),
        "forbids": sorted(mode.forbids),
        "verdict": state.verdict,
        "ready": state.pending.ready,
    }


def _common(table: Table) -> Common:
    state, setup = table.state, table.state.setup
    return {
        "type": "state",
        "id": state.id,
        "game": state.kind,
        "options": setup.options,
        "seed": setup.dealing.seed_of(state.begun()) if state.shows_its_deal else None,
        "seats": {seat: _seat(table, seat) for seat in setup.seats},
        "host": _presence(table, HOST),
        "spectators": [device.name for device in table.devices if not table.caller(device.digests).seats],
        "consent": setup.consent,
        "over_days": _over_days(table),
        "box": setup.box,
        "campaign": setup.campaign,
        "mode": _mode(table),
        "moment": _moment(table),
        "preparing": table.pool.preparing,
        "waiting": list(state.waiting),
        "favours": favours.listed(state),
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
        if entry["move"].split()[1] == "continue":
            shown["step"] = True
    else:
        return entry
    if "named" in entry:
        shown["named"] = entry["named"]
    return shown
