"""Where jobs are done: in this process, or in a pool of others. `cluster` has the third place."""

import multiprocessing
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import chain, islice
from typing import Any, Protocol

from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.processes import WorkerContext, follow_parent

Job = Callable[[], Any]
"""It can be pickled, and doing it twice does no harm."""

JOBS_AHEAD = 2  # for each worker, so that none waits for its next
MOST_RESTARTS = 3  # in a row, with no job finished between them
MOST_ON_WINDOWS = 61  # processes in a pool
POLL_SECONDS = 0.5  # Windows notices Ctrl-C only between waits


class Workers(Protocol):
    def count(self) -> int: ...

    def do(self, jobs: Iterable[Job]) -> Iterator[tuple[Job, Any]]:
        """Each job with its answer, as they finish. It takes jobs only as it needs them."""


class InProcess:
    def count(self) -> int:
        return 1

    def do(self, jobs: Iterable[Job]) -> Iterator[tuple[Job, Any]]:
        return ((job, job()) for job in jobs)


def submit_all(
    executor: Executor, jobs: Iterator[Job], workers: Callable[[], int], unfinished: list[Job]
) -> Iterator[tuple[Job, Any]]:
    """If this fails, `unfinished` holds the jobs that it took and did not answer."""
    running: dict[Future[Any], Job] = {}
    while True:
        for job in islice(jobs, max(0, workers() * JOBS_AHEAD - len(running))):
            unfinished.append(job)
            running[executor.submit(job)] = job
        if not running:
            return
        done = wait(running, POLL_SECONDS, FIRST_COMPLETED).done
        for future in sorted(done, key=lambda each: each.cancelled() or bool(each.exception())):  # failures last
            answer, job = future.result(), running.pop(future)
            unfinished.remove(job)
            yield job, answer


class Processes:
    """If one dies, the pool is made anew and its jobs are done again."""

    def __init__(self, count: int) -> None:
        self._count = min(count, MOST_ON_WINDOWS) if sys.platform == "win32" else count
        self._other_children = set(multiprocessing.active_children())
        self._pool = self._new_pool()

    def _new_pool(self) -> Executor:
        return ProcessPoolExecutor(self._count, WorkerContext(), _start_worker)

    def count(self) -> int:
        return self._count

    def do(self, jobs: Iterable[Job]) -> Iterator[tuple[Job, Any]]:
        jobs, restarts = iter(jobs), 0
        while restarts <= MOST_RESTARTS:
            unfinished: list[Job] = []
            try:
                for answered in submit_all(self._pool, jobs, self.count, unfinished):
                    restarts = 0
                    yield answered
                return
            except BrokenProcessPool:
                self.close()
                self._pool, jobs, restarts = self._new_pool(), chain(unfinished, jobs), restarts + 1
        raise Refusal(Message("workers-keep-dying"))

    def close(self) -> None:
        for worker in set(multiprocessing.active_children()) - self._other_children:
            worker.kill()  # the pool would wait for its jobs, and compiling is one
        self._pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    follow_parent()
    sys.stdout = sys.stderr  # what a bot prints is no result
