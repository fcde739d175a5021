"""What every process does that is started to work for another."""

import multiprocessing
import os
import signal
import sys
import threading
from multiprocessing.context import SpawnContext, SpawnProcess


class _Worker(SpawnProcess):
    def start(self) -> None:
        """With Ctrl-C blocked, which it inherits: it takes a moment to load before it can `follow_parent`."""
        if sys.platform == "win32":
            super().start()
            return
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            super().start()
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)


class WorkerContext(SpawnContext):
    """For a pool whose processes call `follow_parent`."""

    Process = _Worker


def follow_parent() -> None:
    """Leaves Ctrl-C to the parent, and ends this process with it, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
