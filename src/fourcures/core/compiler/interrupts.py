"""Ctrl-C while compiling. Python drops an exception raised in one of LLVM's callbacks, and with it the interruption."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from numba.core import event


class _Interruption(event.Listener):
    pressed = False

    def note(self, *_signal: object) -> None:
        self.pressed = True

    def on_start(self, event: Any) -> None:
        if self.pressed and threading.current_thread() is threading.main_thread():
            raise KeyboardInterrupt

    def on_end(self, event: Any) -> None:
        pass


@contextmanager
def interruptible() -> Iterator[None]:
    """Puts a Ctrl-C off until the compiler's next pass, where raising it is safe."""
    on_main_thread = threading.current_thread() is threading.main_thread()
    if not on_main_thread or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    interruption = _Interruption()
    signal.signal(signal.SIGINT, interruption.note)
    try:
        with event.install_listener("numba:run_pass", interruption):
            yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    interruption.on_start(None)
