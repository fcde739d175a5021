"""The processes in which the expert thinks, so that no table waits for another's bot, or for the compiler."""

import asyncio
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
from fourcures.bots.advising import question_about
from fourcures.bots.protocol import Advice, Bot, Question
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
        """A number in shared memory, which a process sets while it compiles."""

    def close(self) -> None:
        """Without waiting for a compiler."""
        if self._executor:
            for process in multiprocessing.active_children():
                process.terminate()
            self._executor.shutdown(cancel_futures=True)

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
    """One game's. Reviews take seconds each, so they have a queue and a process of their own, at a lower priority."""

    def __init__(self, game: str, limits: Limits) -> None:
        self._game = game
        self._live = _Workers(limits.bot_processes, LIVE_NICENESS, limits)
        self._reviewing = _Workers(1, REVIEW_NICENESS, limits)
        self._preparation: asyncio.Task[None] | None = None

    def close(self) -> None:
        self._live.close()
        self._reviewing.close()

    @property
    def preparing(self) -> float | None:
        """How far the bot has compiled, from 0 to 1; None unless it is compiling."""
        progress = self._live.progress
        return round(progress.value, 2) if self._preparation and progress and not self.ready else None

    @property
    def ready(self) -> bool:
        return bool(self._preparation and self._preparation.done())

    async def prepare(self, on_progress: OnProgress) -> None:
        """One process compiles, and any others then find its work in the cache."""
        preparation = self._preparation = self._preparation or asyncio.create_task(self._live.run(_prepare, self._game))
        while not preparation.done():
            await asyncio.wait([preparation], timeout=PROGRESS_SECONDS)
            on_progress()
        if preparation.exception():
            self._preparation = None
        preparation.result()

    async def advise(self, question: Question, on_progress: OnProgress) -> Advice:
        with self._live.place_in_queue():
            await self.prepare(on_progress)
            return await self._live.run(_advise, self._game, question)

    async def appraise(self, question: Question, plans: list[list[str]]) -> list[float]:
        """The chance to win after each plan. The pool must be ready."""
        with self._live.place_in_queue():
            return await self._live.run(_appraise, self._game, question, plans)

    async def review(self, record: Json, on_progress: OnProgress) -> Verdicts:
        with self._reviewing.place_in_queue():
            await self.prepare(on_progress)
            return await self._reviewing.run(_review, self._game, record)


_progress_of_this_worker: Any


def _start_worker(progress: Any, niceness: int) -> None:
    global _progress_of_this_worker
    _progress_of_this_worker = progress
    follow_parent()
    if sys.platform != "win32":
        os.nice(niceness)


@cache
def _expert(game: str) -> Bot:
    return registry.find(game, registry.EXPERT)


def _prepare(game: str) -> None:
    _progress_of_this_worker.value = 0
    _expert(game).prepare(lambda share: setattr(_progress_of_this_worker, "value", share))
    _expert(game).advise(question_about(new(game, seed=0)))


def _advise(game: str, question: Question) -> Advice:
    return _expert(game).advise(question)


def _appraise(game: str, question: Question, plans: list[list[str]]) -> list[float]:
    return [_expert(game).appraise(question, plan) or 0.0 for plan in plans]


def _review(game: str, record: Json) -> Verdicts:
    return review(_expert(game), record)
