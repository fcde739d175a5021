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
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)


def main(command: list[str]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    preparing = _die_with_parent if sys.platform == "linux" else None
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, preexec_fn=preparing) as child:

        def kill_at_end_of_input() -> None:
            os.read(sys.stdin.fileno(), 1)
            child.kill()

        threading.Thread(target=kill_at_end_of_input, daemon=True).start()
        signal.signal(signal.SIGTERM, lambda *_: child.kill())


if __name__ == "__main__":
    main(sys.argv[1:])
