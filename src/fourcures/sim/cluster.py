"""The workers of a Dask scheduler, which itself gives a dead worker's jobs to another."""

import hashlib
import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from fourcures.bots.custom import Unloadable
from fourcures.core.errors import Refusal
from fourcures.core.extras import extra
from fourcures.core.messages import Message, quoted
from fourcures.sim.workers import Job, submit_all

with extra("cluster"):
    import distributed

CONNECT_SECONDS = 10
VERSION = "fourcures:__version__"


@cache
def _package_hash() -> str:
    """Of all that decides a game. Two installations from different commits can share a version number."""
    root, digest = Path(__file__).parent.parent, hashlib.sha256()
    files = (path for package in ("core", "games", "bots", "sim") for path in (root / package).rglob("*"))
    for path in sorted((each for each in files if each.suffix in (".py", ".json", ".toml", ".npy")), key=Path.as_posix):
        digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()


def _on_worker(address: str, cause: Message) -> Refusal:
    return Refusal(Message("on-a-worker", address=address, cause=cause))


@dataclass(frozen=True, eq=False)
class RemoteJob:
    job: Job
    package_hash: str

    def __call__(self) -> Any:
        dask: Any = distributed
        if self.package_hash != _package_hash():
            raise _on_worker(dask.get_worker().address, Message("worker-lacks-package"))
        try:
            return self.job()
        except Unloadable as fault:
            raise _on_worker(dask.get_worker().address, fault.message) from None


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
            remote = (RemoteJob(job, _package_hash()) for job in jobs)
            for job, answer in submit_all(self._client.get_executor(pure=False), remote, self.count, []):
                assert isinstance(job, RemoteJob)
                yield job.job, answer

    def check_installed(self) -> None:
        """Dask's own errors would not say who lacks the package."""
        with self._reporting():
            try:
                self._client.run_on_scheduler(resolve_name, VERSION)
            except (ImportError, AttributeError):
                raise Refusal(Message("scheduler-lacks-package", address=self._address)) from None
            for worker, answer in self._client.run(resolve_name, VERSION, on_error="return").items():
                if isinstance(answer, Exception):
                    raise _on_worker(worker, Message("worker-lacks-package"))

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
        cluster = Cluster(client, shown)
        cluster.check_installed()
        yield cluster
    finally:
        client.close()


def _reason(error: Exception) -> str:
    return quoted(str(error) or type(error).__name__, length=300)
