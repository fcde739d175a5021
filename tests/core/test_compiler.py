"""The cache of machine code, and Ctrl-C while compiling."""

import ctypes
import signal
import sys
from types import ModuleType

import numpy as np
import platformdirs
import pytest
from numba.core import event

from fourcures.core.compiler import compiled

SOURCE = """
import enum, types, typing
from fourcures.core.compilable import routine, rule, table

elsewhere = types.ModuleType("elsewhere")
elsewhere.LIMIT, elsewhere.UNUSED = 100, 5
Size = enum.IntEnum("Size", {"LARGE": 2000})
PRICES = (1, 30000)
look_up = table([0, 400000])

def scaling(factor):
    return rule(lambda n: n * factor)

scaled = scaling(5000000)

@routine
def called(n: int) -> int:
    return n * 60000000

@rule
def inlined(n):
    '''A docstring.'''
    return elsewhere.LIMIT + Size.LARGE + PRICES[n] + look_up(n) + scaled(n) + called(n) + 7

def entry(n):
    return inlined(n)
"""


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: tmp_path)
    return tmp_path / "compiled"


@pytest.fixture
def run(cache, monkeypatch):
    """Runs the source as a new process would. Says whether that took any compiling."""

    def run(source=SOURCE):
        monkeypatch.setitem(sys.modules, "cached_rules", module := ModuleType("cached_rules"))
        exec(source, vars(module))
        with event.install_recorder("numba:run_pass") as passes:
            assert compiled(module.entry)(np.int64(1)) == module.entry(1)
        return bool(passes.buffer)

    return run


def test_a_change_is_compiled_exactly_if_the_code_reads_it(run):
    assert run()
    assert not run("\n\n" + SOURCE.replace("A docstring", "Another").replace("100, 5", "100, 6"))
    for old in ("100", "2000", "30000", "400000", "5000000", "60000000", "+ 7"):
        assert run(SOURCE.replace(old, f"{old}1")), old


def test_a_damaged_file_is_compiled_again_and_replaced(run, cache):
    run()
    one, other = sorted(cache.iterdir())
    good = one.read_bytes()
    for damaged in (b"", good[:-100], good[:500] + bytes(200) + good[700:], other.read_bytes()):
        one.write_bytes(damaged)
        assert run()
        assert not run()


def test_a_cache_that_cannot_be_written_is_done_without(run, cache):
    cache.touch()
    assert run()
    assert run()


def test_ctrl_c_in_a_callback_from_c_still_stops_the_compiler(cache):
    class Pressing(event.RecordingListener):
        def on_end(self, _):
            ctypes.CFUNCTYPE(None)(lambda: signal.raise_signal(signal.SIGINT))()

    with event.install_listener("numba:run_pass", Pressing()), pytest.raises(KeyboardInterrupt):
        compiled(lambda n: n + 1)(1)
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    assert not cache.exists()
