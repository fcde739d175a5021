"""The processes in which the bots think, so that no table waits for another's bot, or for the compiler."""

import asyncio
import logging
import multiprocessing
import os
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache
from http import HTTPStatus
from typing import Any, TypeVar

from fourcures.bots import registry
from fourcures.bots.advising import coach_for, question_about
from fourcures.bots.favour_search import Obliging, oblige
from fourcures.bots.favours import Favour, rules_of
from fourcures.bots.protocol import Advice, Bot, Question
from fourcures.bots.registry import EXPERT, Strength
from fourcures.bots.review import Verdicts, review
from fourcures.core.game import new
from fourcures.core.messages import Message
from fourcures.core.processes import WorkerContext, follow_parent
from fourcures.core.protocol import Json
from fourcures.server.model.errors import Denied
from fourcures.server.model.limits import Limits

PROGRESS_SECONDS = 0.5
LIVE_NICENESS = 5
REVIEW_NICENESS = 10

logger = logging.getLogger(__name__)

Answer = TypeVar("Answer")
OnProgress = Callable[[], None]
"""Is called now and then while the bot compiles, and once when it is ready."""


class _Workers:
    """Some processes, and the queue of questions that wait for them. None starts until it is needed."""

    def __init__(self, processes: int, niceness: int, limits: Limits) -> None:
        self._processes = processes
        self._niceness = niceness
        self._limit = limits.bot_questions
        self._waiting = 0
        self._executor: ProcessPoolExecutor | None = None
        self.progress: Any = None
        """A number in shared memory, which a process sets while it compiles or reviews."""

    def close(self) -> None:
        """Without waiting for a compiler."""
        if self._executor:
            for process in multiprocessing.active_children():
                process.terminate()
            self._executor.shutdown(cancel_futures=True)

    def retire(self) -> None:
        """Its processes end once they have answered."""
        if self._executor:
            self._executor.shutdown(wait=False)
            self._executor = None

    @contextmanager
    def place_in_queue(self) -> Iterator[None]:
        if self._waiting >= self._limit:
            raise Denied(HTTPStatus.SERVICE_UNAVAILABLE, Message("bots-busy", limit=self._limit))
        self._waiting += 1
        try:
            yield
        finally:
            self._waiting -= 1

    async def run(self, work: Callable[..., Answer], *args: object) -> Answer:
        if self._executor is None:
            context = WorkerContext()
            self.progress = context.RawValue("d")
            self._executor = ProcessPoolExecutor(
                self._processes, context, _start_worker, (self.progress, self._niceness)
            )
        executor = self._executor
        try:
            return await asyncio.wrap_future(executor.submit(work, *args))
        except BrokenExecutor:
            if executor is self._executor:
                self._executor = None
            raise Denied(HTTPStatus.SERVICE_UNAVAILABLE, Message("bot-stopped")) from None


class BotPool:
    """One game's. Reviews take seconds each, so they have a queue and a process of their own, at a lower priority.

    While a live process compiles the bots, one more process answers with the game's uncompiled bot.
    """

    def __init__(self, game: str, limits: Limits) -> None:
        self._game = game
        self._live = _Workers(limits.bot_processes, LIVE_NICENESS, limits)
        self._reviewing = _Workers(1, REVIEW_NICENESS, limits)
        self._uncompiled = _Workers(1, 0, limits)
        self._preparation: asyncio.Task[None] | None = None
        self._warming_up: asyncio.Task[None] | None = None
        """The uncompiled bot's preparation."""
        self._one_uncompiled_at_a_time = asyncio.Lock()
        self._one_review_at_a_time = asyncio.Lock()
        self._under_review = ""
        self._listeners: set[OnProgress] = set()

    def close(self) -> None:
        for workers in (self._live, self._reviewing, self._uncompiled):
            workers.close()

    @property
    def preparing(self) -> float | None:
        """How far the bot has compiled, from 0 to 1; None unless it is compiling."""
        if self._preparation is None or self._preparation.done():
            return None
        return 0.0 if self._live.progress is None else round(float(self._live.progress.value), 2)

    @property
    def ready(self) -> bool:
        """Whether a question would be answered without a wait."""
        return _has_succeeded(self._preparation) or _has_succeeded(self._warming_up)

    def _begin_preparing(self, on_progress: OnProgress) -> asyncio.Task[None]:
        """One process compiles, and any others then find its work in the cache."""
        if self._preparation is None:
            if self._game in registry.UNCOMPILED:
                self._warming_up = asyncio.create_task(self._uncompiled.run(_warm_up, self._game))
            self._preparation = asyncio.create_task(self._prepare())
            self._preparation.add_done_callback(self._end_preparing)
        if not self._preparation.done():
            self._listeners.add(on_progress)
        return self._preparation

    async def _prepare(self) -> None:
        work = asyncio.create_task(self._live.run(_prepare, self._game))
        while not work.done():
            await asyncio.wait([work], timeout=PROGRESS_SECONDS)
            self._tell_listeners()
        work.result()

    def _end_preparing(self, preparation: asyncio.Task[None]) -> None:
        if preparation.cancelled():
            return
        if error := preparation.exception():
            logger.error("the bots could not be prepared", exc_info=error)
            self._preparation = None
        else:
            self._uncompiled.retire()
        self._tell_listeners()
        self._listeners.clear()

    def _tell_listeners(self) -> None:
        for listener in self._listeners:
            listener()

    async def prepare(self, on_progress: OnProgress) -> None:
        """Returns once the pool is ready."""
        preparation = self._begin_preparing(on_progress)
        if self._warming_up:
            await asyncio.wait([preparation, self._warming_up], return_when=asyncio.FIRST_COMPLETED)
        if not self.ready:
            await asyncio.shield(preparation)

    async def _ask(self, work: Callable[..., Answer], strength: Strength, *args: object) -> Answer:
        """Questions queue here for the uncompiled bot, so that any still waiting when it retires go to the others."""
        if not _has_succeeded(self._preparation):
            async with self._one_uncompiled_at_a_time:
                if not _has_succeeded(self._preparation):
                    asked = strength if strength == "random" else None
                    return await self._uncompiled.run(work, self._game, asked, *args)
        return await self._live.run(work, self._game, strength, *args)

    async def advise(self, question: Question, strength: Strength, on_progress: OnProgress) -> Advice:
        with self._live.place_in_queue():
            await self.prepare(on_progress)
            return await self._ask(_advise, strength, question)

    async def hint(self, question: Question, on_progress: OnProgress) -> Advice:
        """The expert's advice, with a chance to win in every game."""
        with self._live.place_in_queue():
            await self.prepare(on_progress)
            return await self._ask(_hint, EXPERT, question)

    async def oblige(
        self, question: Question, strength: Strength, favours: tuple[Favour, ...], on_progress: OnProgress
    ) -> Obliging:
        with self._live.place_in_queue():
            await self.prepare(on_progress)
            return await self._ask(_oblige, strength, question, favours)

    async def appraise(self, question: Question, plans: list[list[str]]) -> list[float]:
        """The chance to win after each plan. The pool must be ready."""
        with self._live.place_in_queue():
            return await self._ask(_appraise, EXPERT, question, plans)

    async def review(self, table: str, record: Json, on_progress: OnProgress) -> Verdicts:
        with self._reviewing.place_in_queue():
            await asyncio.shield(self._begin_preparing(on_progress))
            async with self._one_review_at_a_time:
                if self._reviewing.progress:
                    self._reviewing.progress.value = 0
                self._under_review = table
                return await self._reviewing.run(_review, self._game, record)

    def reviewed(self, table: str) -> float:
        """The share of a table's review that is done. It is 0 while that waits for another's."""
        progress = self._reviewing.progress
        return round(progress.value, 2) if progress and table == self._under_review else 0


def _has_succeeded(task: asyncio.Task[None] | None) -> bool:
    return bool(task and task.done() and not task.cancelled() and not task.exception())


_progress_of_this_worker: Any


def _start_worker(progress: Any, niceness: int) -> None:
    global _progress_of_this_worker
    _progress_of_this_worker = progress
    follow_parent()
    if sys.platform != "win32":
        os.nice(niceness)


@cache
def _bot(game: str, strength: Strength | None) -> Bot:
    """With no strength, the uncompiled one."""
    return registry.find(game, strength) if strength else registry.uncompiled(game)


def _report(share: float) -> None:
    _progress_of_this_worker.value = share


def _prepare(game: str) -> None:
    _report(0)
    _bot(game, EXPERT).prepare(_report)
    _bot(game, EXPERT).advise(question_about(new(game, seed=0)))


def _warm_up(game: str) -> None:
    _bot(game, None)


def _advise(game: str, strength: Strength | None, question: Question) -> Advice:
    return _bot(game, strength).advise(question)


def _hint(game: str, strength: Strength | None, question: Question) -> Advice:
    return coach_for(game, _bot(game, strength)).advise(question)


def _oblige(game: str, strength: Strength | None, question: Question, favours: tuple[Favour, ...]) -> Obliging:
    return oblige(_bot(game, strength), rules_of(game), question, favours)


def _appraise(game: str, strength: Strength | None, question: Question, plans: list[list[str]]) -> list[float]:
    return [_bot(game, strength).appraise(question, plan) or 0.0 for plan in plans]


def _review(game: str, record: Json) -> Verdicts:
    return review(coach_for(game, _bot(game, EXPERT)), record, _report)
