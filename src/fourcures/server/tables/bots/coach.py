"""Hints, odds and reviews. None of them changes a table, so they wait for nothing but their own answer."""

import asyncio
from collections.abc import Hashable
from dataclasses import replace

from pydantic_core import to_json
from typing_extensions import TypedDict

from fourcures.bots.advising import question_about
from fourcures.bots.protocol import Advice, Question
from fourcures.bots.registry import EXPERT, Strength
from fourcures.bots.review import Verdicts
from fourcures.core import records
from fourcures.core.effects import Effect
from fourcures.core.game import Game
from fourcures.core.messages import Message, MessageData
from fourcures.core.moves import MoveData, move_data
from fourcures.core.protocol import GameData, Json
from fourcures.server.model.caller import Caller
from fourcures.server.model.errors import conflict
from fourcures.server.tables.table import Table


class Hint(TypedDict):
    version: int
    plan: list[str]
    plan_data: list[MoveData]
    reason: MessageData | None
    win_chance: float | None


class ReplayStep(TypedDict):
    """The deal or a move of a finished game, and the team's view after it."""

    effects: list[Effect]
    view: GameData


async def advice(
    table: Table, seats: frozenset[str], unwilling: frozenset[str] = frozenset(), strength: Strength = EXPERT
) -> Advice:
    """For the table as it stands now, counting on the events of these seats alone."""
    state = table.state
    question = replace(question_about(state.running()), seats=seats, unwilling=unwilling)
    return await _asked(table, (seats, unwilling), question, strength)


async def _asked(table: Table, key: Hashable, question: Question, strength: Strength) -> Advice:
    """An answer of the uncompiled bot is not kept once the others are ready."""
    key = (key, strength, table.pool.preparing is None)
    return await table.once(key, lambda: table.pool.advise(question, strength, table.announce))


async def hint(table: Table, caller: Caller) -> Hint:
    """It leaves the bots' events out, since nobody else can play them.

    Where the caller may not see all that the team does, it is made from the caller's own view.
    """
    caller.require_seat_or_host()
    state = table.state
    if state.on_the_clock:
        raise conflict(Message("no-hints-on-the-clock"))
    situation, everyone = state.running().situation, frozenset(state.setup.seats)
    if state.hides_from(caller.seats):
        caller.require_any_seat()
        if caller.seats.isdisjoint(state.moment.possible_holders if state.moment else state.waiting):
            raise conflict(Message("hint-would-show-a-hand"))
        question = replace(question_about(state.running()), view=situation.view(caller.seats), seats=caller.seats)
        found = await _asked(table, ("hint", caller.seats), question, EXPERT)
    else:
        found = await advice(table, everyone - state.bots)
    return {
        "version": state.version,
        "plan": found.plan,
        "plan_data": list(map(move_data, found.plan)),
        "reason": found.reason.data() if found.reason else None,
        "win_chance": found.win_chance,
    }


async def odds(table: Table) -> Json:
    version, game = table.state.version, table.state.begun()
    work_out, question = game.kind.odds, question_about(game)
    if work_out is None:
        raise conflict(Message("no-odds"))
    found = await table.once("odds", lambda: asyncio.to_thread(work_out, question.view, question.options))
    return {"version": version, **found}


def _finished_record(table: Table) -> Json:
    if not table.state.result:
        raise conflict(Message("not-over"))
    return table.state.begun().record()


async def review(table: Table) -> Verdicts:
    record = _finished_record(table)
    if not table.state.begun().kind.reviewed:
        raise conflict(Message("no-review"))
    return await table.once("review", lambda: table.pool.review(record, table.announce))


async def steps(table: Table) -> bytes:
    record = _finished_record(table)
    return await table.once("steps", lambda: asyncio.to_thread(_steps, record))


def _steps(record: Json) -> bytes:
    game = Game(records.read(record))
    everyone = frozenset(game.seats)
    found: list[ReplayStep] = [{"effects": [], "view": game.situation.view(everyone)}]
    found += ({"effects": effects, "view": game.situation.view(everyone)} for effects in game.replay(record["moves"]))
    return to_json(found)
