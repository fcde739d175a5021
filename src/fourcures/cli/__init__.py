"""The `fourcures` command."""

import os
import signal
import sys

INTERRUPTED = 130


def main() -> None:
    """The program is imported here, so that a Ctrl-C while it loads ends it without a traceback."""
    usual = signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
    from fourcures.cli.app import run

    try:
        signal.signal(signal.SIGINT, usual)
        run(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
