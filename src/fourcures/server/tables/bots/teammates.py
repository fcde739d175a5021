"""The bots at the tables: when they think, what they say, and how fast they move."""

import asyncio
import logging
from contextlib import suppress
from itertools import pairwise, takewhile
from weakref import WeakKeyDictionary

from fourcures.bots.advising import question_about
from fourcures.bots.favour_search import with_price
from fourcures.bots.favours import Favour, rules_of
from fourcures.bots.protocol import Advice
from fourcures.bots.registry import Strength
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.moves import move_data, seat_of, without_chance
from fourcures.core.protocol import PACE
from fourcures.server.model.caller import Caller
from fourcures.server.model.consent import Request
from fourcures.server.model.state import TableState
from fourcures.server.tables import consent, favours, moments, play
from fourcures.server.tables.bots import coach
from fourcures.server.tables.table import Table
from fourcures.server.tables.timekeeping import RETRY_SECONDS

UNWATCHED_SECONDS = 0.7  # between moves when no page sets the pace; it also lets a new table's page arrive
LONGEST_WAIT_SECONDS = 20  # for a page to show what has happened
LONGEST_READING_SECONDS = 300
DISCREET_SECONDS = 1  # with hidden hands a bot takes this long to pass, so its speed does not show if it holds an event
WORTH_INTERRUPTING = 0.03  # what an event must add to the chance to win before a bot offers it on a person's turn

logger = logging.getLogger(__name__)


class Teammates:
    def __init__(self) -> None:
        self._at_work: dict[Table, asyncio.Task[None]] = {}
        self._memories: WeakKeyDictionary[Table, Memory] = WeakKeyDictionary()

    def wake(self, table: Table) -> None:
        """After any change. An idle bot has no task, so its table can leave the memory."""
        if table.state.bots and table not in self._at_work:
            self._at_work[table] = asyncio.create_task(self._work(table))

    async def _work(self, table: Table) -> None:
        teammate = Teammate(table, self._memories.setdefault(table, Memory()))
        try:
            while True:
                try:
                    if not await teammate.do_something():
                        return
                except Refusal:
                    await asyncio.sleep(RETRY_SECONDS)  # the storage or the worker pool cannot help just now
                except Exception:
                    logger.exception("a bot failed")
                    table.signal({"type": "notice", "message": Message("note-bot-failed").data()})
                    await asyncio.sleep(LONGEST_WAIT_SECONDS)
        finally:
            del self._at_work[table]


class Memory:
    """What a table's bots keep from one move to the next. Without it they would only think again."""

    def __init__(self) -> None:
        self.plan: list[str] = []
        self.planned_at = (-1, 0)
        """The table's version then, and the number of moves played."""
        self.favours: tuple[Favour, ...] = ()
        """Those that the plan serves, and that still stand."""
        self.nothing_to_offer_at = -1

    def adopt(self, plan: list[str], state: TableState) -> None:
        self.plan, self.planned_at = plan, (state.version, len(state.begun().moves))
        self.favours = state.pending.favours

    def rest_of_plan(self, state: TableState) -> list[str]:
        """Nothing, if anyone has done anything else since, or asked for it."""
        version, moves = self.planned_at
        since = [without_chance(move) for move in state.begun().moves[moves:]]
        on_course = state.version - version == len(since) and since == self.plan[: len(since)]
        return self.plan[len(since) :] if on_course and self.favours == state.pending.favours else []


class Teammate:
    """Plays all of a table's bot seats."""

    def __init__(self, table: Table, memory: Memory) -> None:
        self.table = table
        self.memory = memory

    async def do_something(self) -> bool:
        """False if there is nothing to do until the table changes. Work begun for an older table is dropped."""
        table, state = self.table, self.table.state
        asked = state.request is not None and not state.request.waiting.isdisjoint(state.bots)
        if table.deleted or state.result or (state.request and not asked) or not state.bots:
            return False
        if not table.pool.ready:
            await table.pool.prepare(table.announce)
            return True
        if state.request and state.card_request:
            await self._pick_a_card(state, state.request, state.card_request.choices)
            return True
        if state.game is None or self._is_paused():
            return False
        if await self._see_to_favours(state):
            return True
        waited_for = frozenset(state.waiting)
        if waited_for & state.bots:
            await self._decide(state)
            return True
        # An offer shows the card, so with hidden hands a bot plays events only when the table waits for it.
        may_offer = state.setup.consent and not (state.moment or waited_for & self._refusals or state.hides_from())
        if may_offer and state.legal_for(state.bots) and self.memory.nothing_to_offer_at != state.version:
            await self._offer_event(state, waited_for)
            return True
        return False

    def _is_current(self, state: TableState) -> bool:
        now = self.table.state
        same = (now.version, now.bots, now.pending.favours) == (state.version, state.bots, state.pending.favours)
        return same and not (now.request or self._is_paused())

    def _is_paused(self) -> bool:
        return self.table.state.on_the_clock and bool(self.table.timer.paused)

    @property
    def _refusals(self) -> frozenset[str]:
        return self.table.state.pending.consent.refusals

    async def _advice(self, seats: frozenset[str]) -> Advice:
        return await coach.advice(self.table, seats, _strength_now(self.table.state))

    async def _see_to_favours(self, state: TableState) -> bool:
        """Answers a new one, or drops one that has ended. False if there is neither."""
        table, new = self.table, state.pending.unanswered
        if new and new in state.pending.favours:
            planned = await coach.planned_for(table, new.seat)
            accepted = Message("favour-accepted", goal=rules_of(state.kind).goal(new))
            async with table.alone():
                if table.state.pending.unanswered == new:
                    line = with_price(accepted, planned.price if planned else None)
                    await favours.reply(table, table.state.with_pending(unanswered=None), new.seat, line)
            return True
        if not favours.ended(state):
            return False
        async with table.alone():
            if ended := favours.ended(table.state):
                self.memory.favours = tuple(each for each in self.memory.favours if each != ended)
                await favours.drop(table, ended)
        return True

    async def _own_advice(self, state: TableState) -> Advice:
        if state.pending.favours:
            return (await coach.obliging(self.table, _strength_now(state))).advice
        return await coach.own_advice(self.table, _strength_now(state))

    async def _decide(self, state: TableState) -> None:
        plan, began = self.memory.rest_of_plan(state), self.table.services.clock()
        if not plan or seat_of(plan[0]) not in state.bots or self._consent(state, plan[0]) & self._refusals:
            advice = await self._own_advice(state)
            plan = advice.plan
            if not _is_going_on(state, plan[0]):
                self.memory.adopt(plan, state)
                await self._say(state, seat_of(plan[0]), advice.intent)
        if _is_going_on(state, plan[0]):
            await self._let_pass(state, began)
            return
        await self._keep_pace()
        asking = self._consent(state, plan[0])
        together = takewhile(
            lambda move: seat_of(move) == seat_of(plan[0]) and self._consent(state, move) == asking, plan
        )
        await self._play(state, list(together) if asking else _first_tap(state, plan))

    async def _pick_a_card(self, state: TableState, request: Request, choices: list[str]) -> None:
        """A person has asked a bot for one of its hidden cards. It gives the one that helps most."""
        plans = [[*request.moves[:-1], choice] for choice in choices]
        chances = await self.table.pool.appraise(question_about(state.running()), plans)
        best = choices[chances.index(max(chances))] if choices else None
        async with self.table.alone():
            if self.table.state.request == request:
                await consent.answer(self.table, Caller(state.bots), request.number, bool(best), best)

    async def _offer_event(self, state: TableState, waited_for: frozenset[str]) -> None:
        """On a person's turn the event is only offered, since it helps only if they follow the plan."""
        advice = await self._advice(frozenset(state.setup.seats))
        if not self._is_current(state):
            return
        kept = {favour.about for favour in state.pending.favours if favour.kind == "keep"}
        if advice.move and seat_of(advice.move) in state.bots and move_data(advice.move)["verb"] not in kept:
            without = await self._advice(frozenset(state.setup.seats) - state.bots)
            if (advice.win_chance or 0) - (without.win_chance or 0) >= WORTH_INTERRUPTING:
                await self._say(state, seat_of(advice.move), advice.reason)
                await self._play(state, [advice.move], also_ask=waited_for)
        self.memory.nothing_to_offer_at = state.version

    def _consent(self, state: TableState, move: str) -> frozenset[str]:
        return frozenset(state.begun().situation.consent(move)) - state.bots

    async def _let_pass(self, state: TableState, began: float) -> None:
        if state.hides_from():
            await asyncio.sleep(began + DISCREET_SECONDS - self.table.services.clock())
        async with self.table.alone():
            if self._is_current(state):
                await moments.let_pass(self.table, Caller(state.bots), state.version, for_others=False)

    async def _say(self, state: TableState, seat: str, line: Message | None) -> None:
        if line is None:
            return
        if self.table.pages and not state.on_the_clock:
            await self._keep_pace()
        async with self.table.alone():
            if self._is_current(state):
                with suppress(Refusal):
                    self.table.require_room_in_log()
                    await self.table.commit(
                        self.table.state.logged({"kind": "intent", "seat": seat, "message": line.data()})
                    )

    async def _play(self, state: TableState, moves: list[str], also_ask: frozenset[str] = frozenset()) -> None:
        async with self.table.alone():
            if self._is_current(state):
                people = self.table.state.people(also_ask)
                if people or not also_ask:
                    await play.move(self.table, Caller(state.bots), state.version, moves, people)

    async def _keep_pace(self) -> None:
        """Each page says when it has shown everything, and given its reader a moment. The slowest sets the pace."""
        if self.table.state.on_the_clock:
            await asyncio.sleep(PACE)  # a person's pace, which no setting of a page may improve on
            return
        if not self.table.pages:
            await asyncio.sleep(UNWATCHED_SECONDS)
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_WAIT_SECONDS):
                await self.table.until_shown()
        await self.table.until_read(LONGEST_READING_SECONDS)


def _strength_now(state: TableState) -> Strength:
    return coach.team_of(state).deciding(state.waiting, between_steps=state.moment is not None)


def _first_tap(state: TableState, plan: list[str]) -> list[str]:
    """In a game with a timer, the moves that a person would play with one tap. Otherwise, one move."""
    moves = plan[:1]
    for move, following in pairwise(plan):
        if not (state.sand and state.sand.same_tap(move, following)):
            break
        moves.append(following)
    return moves


def _is_going_on(state: TableState, move: str) -> bool:
    """A bot passes in place of playing this move, since people may still want to play an event."""
    return state.moment is not None and move == state.moment.go_on
