"""Hints, odds and reviews. None of them changes a table, so they wait for nothing but their own answer."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import replace
from typing import TypeVar

from pydantic_core import to_json
from typing_extensions import TypedDict

from fourcures.bots.advising import question_about
from fourcures.bots.favour_search import Obliging
from fourcures.bots.protocol import Advice, Question
from fourcures.bots.registry import Strength
from fourcures.bots.review import Verdicts
from fourcures.bots.teams import Team
from fourcures.core import records
from fourcures.core.effects import Effect
from fourcures.core.game import Game
from fourcures.core.messages import Message, MessageData
from fourcures.core.moves import MoveData, move_data
from fourcures.core.protocol import GameData, Json
from fourcures.server.model.caller import Caller
from fourcures.server.model.errors import conflict
from fourcures.server.model.state import TableState
from fourcures.server.tables.favours import rules_for
from fourcures.server.tables.table import Table

Answer = TypeVar("Answer")


class Hint(TypedDict):
    version: int
    plan: list[str]
    plan_data: list[MoveData]
    reason: MessageData | None
    win_chance: float | None
    margin: float | None
    """Twice the chance's standard error, where it comes from rollouts."""


class NextTurn(TypedDict):
    """A bot's, as things stand. The plan is empty in the middle of a step or a choice."""

    version: int
    seat: str
    plan_data: list[MoveData]
    intent: MessageData | None


class ReviewProgress(TypedDict):
    share: float


class ReplayStep(TypedDict):
    """The deal or a move of a finished game, and the team's view after it."""

    effects: list[Effect]
    view: GameData


def team_of(state: TableState) -> Team:
    return Team({seat: state.seat(seat).strength for seat in state.bots})


def _question_to(state: TableState, strength: Strength) -> Question:
    """The view is not copied: the answer is often known already, and otherwise it is sent to another process."""
    game = state.running()
    view = game.situation.view(frozenset(game.seats))
    question = Question(view, game.options, state.bots_seed, unwilling=state.pending.consent.refusals)
    return team_of(state).put_to(strength, question)


async def own_advice(table: Table, strength: Strength) -> Advice:
    """The bots' plan for the table as it stands now."""
    return await _advice(table, _question_to(table.state, strength), strength)


async def advice(table: Table, seats: frozenset[str], strength: Strength) -> Advice:
    """Likewise, but counting on the events of these seats alone."""
    return await _advice(table, replace(_question_to(table.state, strength), seats=seats), strength)


async def _advice(table: Table, question: Question, strength: Strength) -> Advice:
    key = (question.seats, question.unwilling, question.casual, strength)
    return await _once(table, key, lambda: table.pool.advise(question, strength, table.announce))


async def _once(table: Table, key: Hashable, ask: Callable[[], Awaitable[Answer]]) -> Answer:
    """An answer of the uncompiled bot is not kept once the others are ready."""
    return await table.once((key, table.pool.preparing is None), ask)


async def obliging(table: Table, strength: Strength, view: GameData | None = None) -> Obliging:
    """The bots' plan with their favours: for the table as it stands, or for another view of it."""
    state, favours = table.state, table.state.pending.favours
    question = _question_to(state, strength)
    if view:
        question = replace(question, view=view, unwilling=frozenset())
    key = ("obliging", question.view["turn"], question.seats, question.unwilling, question.casual, strength, favours)
    return await _once(table, key, lambda: table.pool.oblige(question, strength, favours, table.announce))


async def planned_for(table: Table, seat: str) -> Obliging | None:
    """A bot's turn: the rest of this one, or the next as things stand."""
    state = table.state
    rules, view = rules_for(state, seat), question_about(state.running()).view
    if not (ahead := rules.at_next_turn(view, seat)):
        return None
    return await obliging(table, state.seat(seat).strength, None if view["turn"] == seat else ahead)


async def next_turn(table: Table, seat: str) -> NextTurn:
    state = table.state
    if state.hides_from():
        raise conflict(Message("favour-would-show-a-hand"))
    found = await planned_for(table, seat)
    planned = found.advice if found else Advice([])
    return {
        "version": state.version,
        "seat": seat,
        "plan_data": list(map(move_data, planned.plan)),
        "intent": planned.intent.data() if planned.intent else None,
    }


async def hint(table: Table, caller: Caller) -> Hint:
    """It leaves the bots' events out, since nobody else can play them.

    Where the caller may not see all that the team does, it is made from the caller's own view.
    """
    caller.require_seat_or_host()
    state = table.state
    state.setup.require("hints")
    if state.on_the_clock:
        raise conflict(Message("no-hints-on-the-clock"))
    situation, everyone = state.running().situation, frozenset(state.setup.seats)
    if state.hides_from(caller.seats):
        caller.require_any_seat()
        if caller.seats.isdisjoint(state.moment.possible_holders if state.moment else state.waiting):
            raise conflict(Message("hint-would-show-a-hand"))
        question = replace(question_about(state.running()), view=situation.view(caller.seats), seats=caller.seats)
    else:
        question = replace(question_about(state.running()), seats=everyone - state.bots)
    key = ("hint", question.seats, state.hides_from(caller.seats))
    found = await _once(table, key, lambda: table.pool.hint(question, table.announce))
    return {
        "version": state.version,
        "plan": found.plan,
        "plan_data": list(map(move_data, found.plan)),
        "reason": found.reason.data() if found.reason else None,
        "win_chance": found.win_chance,
        "margin": found.margin,
    }


async def odds(table: Table) -> Json:
    table.state.setup.require("odds")
    version, game = table.state.version, table.state.begun()
    work_out, question = game.kind.odds, question_about(game)
    if work_out is None:
        raise conflict(Message("no-odds"))
    found = await table.once("odds", lambda: asyncio.to_thread(work_out, question.view, question.options))
    return {"version": version, **found}


def _finished_record(table: Table) -> Json:
    table.state.setup.require("review")
    if not table.state.result:
        raise conflict(Message("not-over"))
    return table.state.begun().record()


async def review(table: Table) -> Verdicts:
    record = _finished_record(table)
    return await table.once("review", lambda: table.pool.review(table.state.id, record, table.announce))


async def steps(table: Table) -> bytes:
    record = _finished_record(table)
    return await table.once("steps", lambda: asyncio.to_thread(_steps, record))


def _steps(record: Json) -> bytes:
    game = Game(records.read(record))
    everyone = frozenset(game.seats)
    found: list[ReplayStep] = [{"effects": [], "view": game.situation.view(everyone)}]
    found += ({"effects": effects, "view": game.situation.view(everyone)} for effects in game.replay(record["moves"]))
    return to_json(found)
