"""Who sits where: taking a seat, handing one on, and coming back to one."""

from fourcures.bots.registry import Strength
from fourcures.core.messages import Message
from fourcures.server.model.caller import HOST, Caller
from fourcures.server.model.errors import conflict, forbidden
from fourcures.server.model.limits import CLAIMS_AT_ONCE
from fourcures.server.model.pending import Claim
from fourcures.server.model.setup import Pace, Seat
from fourcures.server.model.state import TableState
from fourcures.server.model.tokens import digest, new_token
from fourcures.server.tables.table import Table


def _noted(table: Table, state: TableState, seat: str, note: str, **args: str) -> TableState:
    """In mid-game a change of seats shows someone a hand, so it goes on the log, with the name that it replaces."""
    if not state.game:
        return state
    table.require_room_in_log(times=2)  # so that a log full of chat cannot keep an absent player in their seat
    message = Message(note, number=int(seat[1:]), **args).data()
    return state.logged(
        {"kind": "note", "message": message, "predecessor": {"seat": seat, "name": table.state.seat(seat).name}}
    )


async def change_hands(table: Table, seat: str, successor: Seat, note: str, **args: str) -> None:
    state, pending = table.state, table.state.pending
    claims = tuple(claim for claim in pending.claims if claim.seat != seat or not successor.holder)
    state = state.with_setup(seats=state.setup.seats | {seat: successor})
    agreements = {other: each for other, each in pending.agreements.items() if other != seat}
    favours = tuple(favour for favour in pending.favours if favour.seat != seat)
    state = state.with_pending(
        consent=pending.consent.without(seat), claims=claims, favours=favours, agreements=agreements
    )
    await table.commit(_noted(table, state, seat, note, **args).settled())


async def sit(table: Table, seat: str, name: str) -> str:
    """Returns the seat's new token."""
    now = table.state.seat(seat)
    if not now.open:
        raise conflict(Message("seat-taken"))
    token, name = new_token(), name or now.name
    await change_hands(table, seat, Seat(holder=digest(token), name=name), "note-seat-taken", name=name)
    return token


async def vacate(table: Table, caller: Caller, seat: str) -> None:
    """Opens a seat to others."""
    if not table.state.seat(seat).open:
        _require_right_to_hand_on(table, caller, seat)
        await change_hands(table, seat, Seat(), "note-seat-opened")


async def seat_bot(table: Table, caller: Caller, seat: str, strength: Strength) -> None:
    """Or changes the strength of the bot that sits there."""
    table.state.setup.dealing.require_bots()
    table.state.setup.require("bots")
    now = table.state.seat(seat)
    if now.bot and now.strength == strength:
        return
    _require_right_to_hand_on(table, caller, seat)
    if now.bot:
        await table.commit(table.state.with_seat(seat, strength=strength))
    else:
        bot = Seat(bot=True, strength=strength, kept_for=now if now.holder else None)
        await change_hands(table, seat, bot, "note-seat-bot")


def may_hand_on(table: Table, caller: Caller, seat: str) -> bool:
    """Anyone may hand on their own seat, and in play any player may hand on an open or absent one.

    The host need not wait until a player who has left counts as absent, and rules the lobby and the bots' seats.
    """
    now, attendance = table.state.seat(seat), table.attendance
    if seat in caller.seats:
        return True
    if not table.state.game or now.bot:
        return caller.in_charge
    return bool(caller.members) and (
        now.open or seat in attendance.absent or (caller.host and seat not in attendance.connected)
    )


def _require_right_to_hand_on(table: Table, caller: Caller, seat: str) -> None:
    if not may_hand_on(table, caller, seat):
        caller.require_seat_or_host()
        held_in_play = table.state.game and table.state.seat(seat).holder
        raise forbidden(Message("seat-in-use", seat=seat) if held_in_play else Message("host-only"))


async def take_back(table: Table, caller: Caller, seat: str) -> None:
    """Whoever held a seat before it went to the bot can return to it without asking."""
    before = table.state.seat(seat).kept_for
    if before is None or before.holder not in caller.digests:
        raise forbidden(Message("not-your-seat", seat=seat))
    await change_hands(table, seat, before, "note-seat-back", name=before.name)


async def claim(table: Table, caller: Caller, seat: str, name: str) -> str:
    """Asks for a seat that is taken. Returns the token that will hold it once a player lets the caller in."""
    now, pending = table.state.seat(seat), table.state.pending
    if now.open or seat in caller.seats:
        raise conflict(Message("no-need-to-ask"))
    others = tuple(each for each in pending.claims if each.holder not in caller.digests)
    if len(others) >= CLAIMS_AT_ONCE:
        raise conflict(Message("too-many-claims", limit=CLAIMS_AT_ONCE))
    token = new_token()
    new = Claim(
        number=pending.claims_made + 1, seat=seat, name=name or (now.kept_for or now).name, holder=digest(token)
    )
    await table.commit(table.state.with_pending(claims=(*others, new), claims_made=new.number))
    return token


async def admit(table: Table, caller: Caller, number: int, agree: bool) -> None:
    """Any player answers a claim. The claimant can only withdraw it."""
    claims = table.state.pending.claims
    found = next((each for each in claims if each.number == number), None)
    if found is None:
        raise conflict(Message("request-lapsed"))
    if agree or found.holder not in caller.digests:
        caller.require_seat_or_host()
    if not agree:
        await table.commit(table.state.with_pending(claims=tuple(each for each in claims if each is not found)))
        if found.holder not in caller.digests:
            table.signal({"type": "notice", "message": Message("claim-declined", number=int(found.seat[1:])).data()})
        return
    now = table.state.seat(found.seat)
    own_claim = found.holder in caller.digests
    if own_claim or table.attendance.is_here(found.seat):
        _require_right_to_hand_on(table, caller, found.seat)
    successor = Seat(holder=found.holder, name=found.name, pace=(now.kept_for or now).pace)
    await change_hands(table, found.seat, successor, "note-seat-back", name=found.name)


def nudge(table: Table, caller: Caller, seat: str | None) -> None:
    """Asks a player, or with no seat the host, whether they are still there. Any command of theirs answers it."""
    caller.require_seat_or_host()
    if (seat or HOST) in caller.members or (seat and not table.state.seat(seat).holder):
        raise conflict(Message("nobody-to-nudge"))
    table.nudge(seat or HOST)


async def adjust(table: Table, caller: Caller, seat: str, name: str | None, pace: Pace | None) -> None:
    caller.require_seat(seat)
    now = table.state.seat(seat)
    name = now.name if name is None else name
    state = table.state.with_seat(seat, name=name, pace=pace or now.pace)
    if now.name and name != now.name:
        state = _noted(table, state, seat, "note-seat-renamed", was=now.name)
    await table.commit(state.settled())
