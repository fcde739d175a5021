"""Machine code on disk, in place of Numba's own cache, which misses changes in other files and trusts damaged ones."""

import hashlib
import pickle
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import llvmlite  # type: ignore[import-untyped]
import numba
import platformdirs
from numba.core import caching, compiler, serialize

from fourcures.core.compiler.dependencies import Function, fingerprint

CHECKSUM_BYTES = hashlib.sha256().digest_size
SETTINGS = ("BOUNDSCHECK", "OPT", "DEBUGINFO_DEFAULT", "LOOP_VECTORIZE", "SLP_VECTORIZE")  # Numba's, that change code
CODE_GENERATORS = ("lanes.py", "primitives.py")


class DiskCache(caching.NullCache):
    """One file for each signature of a function, named after everything that its code depends on.

    A file that is missing, damaged or cannot be written only means compiling again.
    """

    def __init__(self, function: Function) -> None:
        self._function = function

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        target_context.refresh()
        path = self._path(sig, target_context.codegen())
        try:
            content = path.read_bytes()
        except OSError:
            return None
        checksum, pickled = content[:CHECKSUM_BYTES], content[CHECKSUM_BYTES:]
        if checksum != _checksum(path, pickled):
            return None
        return compiler.CompileResult._rebuild(target_context, *pickle.loads(pickled))  # type: ignore[no-untyped-call]

    def save_overload(self, sig: Any, cres: Any) -> None:
        path = self._path(sig, cres.codegen)
        pickled = serialize.dumps(cres._reduce())  # type: ignore[no-untyped-call]
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(_checksum(path, pickled) + pickled)

    def _path(self, signature: Any, codegen: Any) -> Path:
        key = repr((fingerprint(self._function), str(signature), codegen.magic_tuple(), _toolchain()))
        name = f"{self._function.__name__}-{hashlib.sha256(key.encode()).hexdigest()[:24]}"
        return platformdirs.user_cache_path("fourcures", appauthor=False) / "compiled" / name


def _checksum(path: Path, content: bytes) -> bytes:
    return hashlib.sha256(path.name.encode() + content).digest()


@cache
def _toolchain() -> tuple[object, ...]:
    settings = [repr(getattr(numba.config, name)) for name in SETTINGS]
    sources = [Path(__file__).with_name(name).read_bytes() for name in CODE_GENERATORS]
    return sys.version, numba.__version__, llvmlite.__version__, settings, sources
