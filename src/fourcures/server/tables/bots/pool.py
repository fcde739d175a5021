"""The processes in which the expert thinks, so that no table waits for another's bot, or for the compiler."""

import asyncio
import multiprocessing
import os
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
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
NICENESS = 5

Answer = TypeVar("Answer")
Heard = Callable[[], None]
"""Is called now and then while the bot compiles, and once when it is ready."""


class BotPool:
    """One game's. No process starts until its bot is wanted."""

    def __init__(self, game: str, limits: Limits) -> None:
        self._game = game
        self._limits = limits
        self._pool: ProcessPoolExecutor | None = None
        self._share: Any = None
        self._preparation: asyncio.Task[None] | None = None
        self._waiting = 0

    def close(self) -> None:
        """Without waiting for a compiler."""
        if self._pool:
            for process in multiprocessing.active_children():
                process.terminate()
            self._pool.shutdown(cancel_futures=True)

    @property
    def preparing(self) -> float | None:
        """How far the bot has compiled, from 0 to 1; None unless it is compiling."""
        return round(self._share.value, 2) if self._preparation and self._share and not self.ready else None

    @property
    def ready(self) -> bool:
        return bool(self._preparation and self._preparation.done())

    async def prepare(self, heard: Heard) -> None:
        """One process compiles, and any others then find its work in the cache."""
        preparation = self._preparation = self._preparation or asyncio.create_task(self._run(_prepare))
        while not preparation.done():
            await asyncio.wait([preparation], timeout=PROGRESS_SECONDS)
            heard()
        if preparation.exception():
            self._preparation = None
        preparation.result()

    async def advise(self, question: Question, heard: Heard) -> Advice:
        return await self._ask(heard, _advise, question)

    async def review(self, record: Json, heard: Heard) -> Verdicts:
        return await self._ask(heard, _review, record)

    async def _ask(self, heard: Heard, work: Callable[[str, Any], Answer], about: object) -> Answer:
        if self._waiting >= self._limits.bot_questions:
            raise Denied(HTTPStatus.SERVICE_UNAVAILABLE, Message("bots-busy", limit=self._limits.bot_questions))
        self._waiting += 1
        try:
            await self.prepare(heard)
            return await self._run(work, about)
        finally:
            self._waiting -= 1

    async def _run(self, work: Callable[..., Answer], *args: object) -> Answer:
        if self._pool is None:
            context = WorkerContext()
            self._share = context.RawValue("d")
            self._pool = ProcessPoolExecutor(self._limits.bot_processes, context, _start_thinker, (self._share,))
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(work, self._game, *args))
        except BrokenExecutor:
            if pool is self._pool:
                self._pool = self._preparation = None
            raise Denied(HTTPStatus.SERVICE_UNAVAILABLE, Message("bot-stopped")) from None


_share_of_this_thinker: Any


def _start_thinker(share: Any) -> None:
    global _share_of_this_thinker
    _share_of_this_thinker = share
    follow_parent()
    if sys.platform != "win32":
        os.nice(NICENESS)


@cache
def _expert(game: str) -> Bot:
    return registry.find(game, registry.EXPERT)


def _prepare(game: str) -> None:
    _share_of_this_thinker.value = 0
    _expert(game).prepare(lambda share: setattr(_share_of_this_thinker, "value", share))
    _expert(game).advise(question_about(new(game, seed=0)))


def _advise(game: str, question: Question) -> Advice:
    return _expert(game).advise(question)


def _review(game: str, record: Json) -> Verdicts:
    return review(_expert(game), record)
