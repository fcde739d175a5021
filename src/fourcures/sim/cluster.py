"""The workers of a Dask scheduler, which itself gives a dead worker's jobs to another."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from fourcures.core.errors import Refusal
from fourcures.core.extras import extra
from fourcures.core.messages import Message, quoted
from fourcures.sim.workers import Job, submit_all

with extra("cluster"):
    import distributed

CONNECT_SECONDS = 10


class Cluster:
    def __init__(self, client: Any, address: str) -> None:
        self._client = client
        self._address = address

    def count(self) -> int:
        """Workers come and go. With none, a job waits for one."""
        with self._reporting():
            return max(1, sum(self._client.nthreads().values()))

    def do(self, jobs: Iterable[Job]) -> Iterator[tuple[Job, Any]]:
        with self._reporting():
            yield from submit_all(self._client.get_executor(pure=False), iter(jobs), self.count, [])

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except Refusal:
            raise
        except Exception as error:  # Dask hands back whatever went wrong on any machine
            raise Refusal(Message("cluster-failed", address=self._address, reason=_reason(error))) from None


@contextmanager
def connected(address: str) -> Iterator[Cluster]:
    shown = quoted(address)
    if not address.strip():  # Dask would start a cluster of its own
        raise Refusal(Message("scheduler-missing"))
    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL)  # it would repeat each failure, with a traceback
    dask: Any = distributed
    try:
        dask.comm.get_address_host_port(address)  # a client that fails on a malformed one is slow to let go
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, NotImplementedError) as error:
        raise Refusal(Message("scheduler-unreachable", address=shown, reason=_reason(error))) from None
    try:
        yield Cluster(client, shown)
    finally:
        client.close()


def _reason(error: Exception) -> str:
    return quoted(str(error) or type(error).__name__, length=300)
