"""Asking a bot for a favour. `bots/favours.py` says what each means; the table keeps it until it is done."""

from typing_extensions import TypedDict

from fourcures.bots.advising import question_about
from fourcures.bots.favours import (
    JOURNEYS,
    RULES,
    WITH_HIDDEN_HANDS,
    Favour,
    FavourKind,
    FavourRules,
    hand_of,
    rules_of,
)
from fourcures.core.messages import Message, MessageData
from fourcures.core.names import Names
from fourcures.server.model.caller import Caller
from fourcures.server.model.errors import conflict
from fourcures.server.model.state import TableState
from fourcures.server.tables.table import Table


class FavourData(TypedDict):
    seat: str
    kind: FavourKind
    about: str
    goal: MessageData


def listed(state: TableState) -> list[FavourData]:
    return [
        {"seat": each.seat, "kind": each.kind, "about": each.about, "goal": rules_of(state.kind).goal(each).data()}
        for each in state.pending.favours
    ]


def rules_for(state: TableState, seat: str) -> FavourRules:
    """Refuses unless the seat is a bot's that can be asked."""
    state.running()
    if state.kind not in RULES:
        raise conflict(Message("favour-not-in-game"))
    if not state.seat(seat).bot:
        raise conflict(Message("favour-needs-bot", seat=seat))
    return rules_of(state.kind)


async def ask(table: Table, caller: Caller, seat: str, kind: FavourKind, about: str, asker: str | None) -> None:
    """If the bot cannot do it, it says why at once. Otherwise it answers when it has worked out the price."""
    caller.require_any_seat()
    caller.require_seat(asker := asker or min(caller.seats))
    state = table.state
    rules, question = rules_for(state, seat), question_about(state.running())
    if state.hides_from() and kind not in WITH_HIDDEN_HANDS:
        raise conflict(Message("favour-would-show-a-hand"))
    table.require_room_in_log()
    about = _names(state, kind).read(about)
    receiver = asker if about in hand_of(question.view, seat) else seat
    favour = Favour(seat, kind, about, asker, receiver if kind == "meet" else "")
    if rules.is_done(question.view, favour):
        await reply(table, state, seat, Message("favour-needless", kind=kind, about=about))
    elif obstacle := rules.obstacle(question, favour):
        await reply(table, state, seat, obstacle)
    else:
        others = (each for each in state.pending.favours if not favour.replaces(each))
        await table.commit(state.with_pending(favours=(*others, favour), unanswered=favour))


def _names(state: TableState, kind: FavourKind) -> Names:
    rules, cities = rules_of(state.kind), list(state.begun().links())
    if kind in JOURNEYS:
        return Names("city", cities)
    return Names("colour", rules.suits) if kind == "collect" else Names("card", [*cities, *rules.events])


async def never_mind(table: Table, caller: Caller, seat: str, kind: FavourKind, about: str) -> None:
    """Any player can withdraw any favour."""
    caller.require_any_seat()
    state = table.state
    rules_for(state, seat)
    withdrawn = (seat, kind, _names(state, kind).read(about))
    left = tuple(each for each in state.pending.favours if (each.seat, each.kind, each.about) != withdrawn)
    await table.commit(state.with_pending(favours=left))


async def reply(table: Table, state: TableState, seat: str, line: Message) -> None:
    """Commits the state with the bot's answer in its log, and shows that answer to everyone."""
    await table.commit(state.logged({"kind": "intent", "seat": seat, "message": line.data()}))
    table.signal({"type": "notice", "message": Message("favour-reply", seat=seat, line=line).data()})


def ended(state: TableState) -> Favour | None:
    """One that is done, or can no longer be."""
    for favour in state.pending.favours:
        rules, question = rules_of(state.kind), question_about(state.begun())
        if rules.is_done(question.view, favour) or rules.obstacle(question, favour):
            return favour
    return None


async def drop(table: Table, favour: Favour) -> None:
    """The bot says so if it has had to give up a journey."""
    state, rules = table.state, rules_of(table.state.kind)
    state = state.with_pending(favours=tuple(each for each in state.pending.favours if each != favour))
    question = question_about(state.begun())
    obstacle = None if rules.is_done(question.view, favour) else rules.obstacle(question, favour)
    if obstacle and favour.kind in JOURNEYS:
        await reply(table, state, favour.seat, obstacle)
    else:
        await table.commit(state)
