"""Starts `fourcures` by forking a process that has already imported the server. The tests start a hundred servers,
and this saves more than a second on each.
"""

import atexit
import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path

import psutil

_one_at_a_time = threading.Lock()


@cache
def _parent():
    command = [sys.executable, "-m", "tests.forking"]
    parent = subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parent.parent
    )
    atexit.register(parent.communicate)
    return parent


class Forked:
    """It stands in for a `Popen`, except that it has no exit code."""

    def __init__(self, arguments, errors, environment):
        with tempfile.TemporaryDirectory() as folder, _one_at_a_time:
            os.mkfifo(output := f"{folder}/output")
            print(json.dumps([arguments, environment, output, errors.name]), file=_parent().stdin, flush=True)
            self.pid = int(_parent().stdout.readline())
            self._process = psutil.Process(self.pid)
            self.stdout = Path(output).open(encoding="utf-8")  # noqa: SIM115

    def send_signal(self, number):
        with suppress(psutil.NoSuchProcess):
            self._process.send_signal(number)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def wait(self):
        self._process.wait()


def _fork_for_each_request():
    """Returns in each child with its request, and in the parent with None once the tests have ended."""
    import fourcures.cli.app
    import fourcures.server.run  # noqa: F401

    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # nobody waits for them here
    for line in sys.stdin:
        if pid := os.fork():
            print(pid, flush=True)
        else:
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            return json.loads(line)
    return None


def _become_fourcures(arguments, environment, output, errors):
    from fourcures.cli import main

    for stream, (path, mode) in enumerate([(os.devnull, "rb"), (output, "wb"), (errors, "ab")]):
        with Path(path).open(mode) as opened:
            os.dup2(opened.fileno(), stream)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["fourcures", *arguments]
    main()


if __name__ == "__main__" and (request := _fork_for_each_request()):
    _become_fourcures(*request)
