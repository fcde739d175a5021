"""Runs a program, and kills it when standard input closes. That happens however the server ends, even if it is killed.

It is run as a script, and imports nothing of Four Cures.
"""

import ctypes
import os
import signal
import subprocess
import sys
import threading

PR_SET_PDEATHSIG = 1


def _die_with_parent() -> None:
    """In case this process is killed together with the server."""
    ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)


def _kill_all() -> None:
    """The program may be only a launcher, as package managers install, so its children go too."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(os.getpid())], check=False)
    else:
        os.killpg(os.getpid(), signal.SIGKILL)  # this process has a group of its own


def _await_end_of_input() -> None:
    os.read(sys.stdin.fileno(), 1)
    _kill_all()


def main(command: list[str]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: _kill_all())
    preparing = _die_with_parent if sys.platform == "linux" else None
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, preexec_fn=preparing):
        threading.Thread(target=_await_end_of_input, daemon=True).start()


if __name__ == "__main__":
    main(sys.argv[1:])
