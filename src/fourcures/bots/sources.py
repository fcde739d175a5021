"""Which code a custom bot is made of, so that a worker never plays another version of it."""

import ast
import hashlib
import importlib
import sys
import sysconfig
import threading
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import resolve_name
from pathlib import Path

Sources = dict[str, str]
"""A hash of each module's text, by the module's name."""

_imported: dict[str, Sources] = {}
_lock = threading.Lock()


def sources_of(module: str) -> Sources:
    """The module, and those beside it that it imports at any depth. Installed libraries do not count."""
    file = getattr(importlib.import_module(module), "__file__", None)
    if not file:
        return {}
    root = Path(file).parents[module.count(".") + (Path(file).stem == "__init__")]
    installed = root == Path(sysconfig.get_path("purelib"))
    found: Sources = {}
    waiting = [module]
    for name in waiting:
        top, base = name.partition(".")[0], root.joinpath(*name.split("."))
        path = next((each for each in (base / "__init__.py", base.with_suffix(".py")) if each.is_file()), None)
        if path and name not in found and top != "fourcures" and (not installed or top == module.partition(".")[0]):
            text = path.read_bytes().replace(b"\r\n", b"\n")
            found[name] = hashlib.sha256(text).hexdigest()
            package = name if path.stem == "__init__" else name.rpartition(".")[0]
            waiting += filter(None, (name.rpartition(".")[0], *_imports(text, package)))
    _imported.setdefault(module, found)
    return found


def _imports(text: bytes, package: str) -> Iterator[str]:
    with suppress(SyntaxError, ImportError):  # Python will report it, if the bot ever gets there
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.Import):
                yield from (each.name for each in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield (origin := resolve_name("." * node.level + (node.module or ""), package))
                yield from (f"{origin}.{each.name}" for each in node.names)


def differing(module: str, wanted: Sources) -> list[str]:
    """Imports the bot anew if this process has other code. Returns the modules whose files here still differ."""
    with _lock:
        if _imported.get(module) != wanted:
            for name in {*wanted, *_imported.pop(module, ())}:
                sys.modules.pop(name, None)
            importlib.invalidate_caches()
            sources_of(module)
        return [name for name in wanted if _imported.get(module, {}).get(name) != wanted[name]]
