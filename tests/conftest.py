import gc
import os
import signal
import sys
from pathlib import Path

import pytest
from filelock import FileLock

import fourcures
import fourcures.games
from fourcures.cli import main
from tests.serving import Server

if sys.dont_write_bytecode:
    # The tests start a hundred processes, and each would compile all its libraries anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(Path(__file__).parent.parent / ".bytecode_cache")

signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell turns it off for a run in the background
gc.set_threshold(50_000)  # with Numba loaded, each collection is slow

# The workers take whole files in this order. Each begins with something to compile, so that neither waits for the
# other's compiler, and the short files come last, so that both finish together.
SLOW_FIRST = ["bots/test_expert", "games/classic/test_compiled", "browser/test_playing", "browser", "bots", "cli"]
SLOW_FIRST += ["sim", "envs", "server", "games/season0", "fuzz"]


def pytest_collection_modifyitems(items):
    def place(item):
        return next(
            (n for n, start in enumerate(SLOW_FIRST) if item.nodeid.startswith(f"tests/{start}")), len(SLOW_FIRST)
        )

    items.sort(key=place)


def pytest_addoption(parser):
    parser.addoption("--fuzz", type=int, default=1, metavar="N", help="fuzz N times as much, with a fresh seed")
    parser.addoption("--fuzz-seed", type=int, help="the seed that a failure reported")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture(scope="session")
def compiled_expert(tmp_path_factory):
    """Fills the compiler's cache, once for all workers, so that no test's patience has to cover compiling."""
    with FileLock(tmp_path_factory.getbasetemp().parent / "compiling.lock"):
        fourcures.advise(fourcures.new("classic", 0))


@pytest.fixture
def command(monkeypatch, capsys):
    """Runs `fourcures` in this process, which saves starting Python. Gives its exit code, output and errors."""
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["fourcures", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return run
