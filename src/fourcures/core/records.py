"""Records as files: from bytes to a checked `Record`, and from data to text."""

import json
import os
import re
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from fourcures.core import registry, schema
from fourcures.core.chance import SEED_LIMIT
from fourcures.core.errors import BadRecord, Refusal
from fourcures.core.messages import Message, quoted
from fourcures.core.protocol import Json
from fourcures.core.schema import Form, Number

FORMAT = 2
"""The newest. Each game writes its own `record_format`, which rises when one of its rulings is corrected."""
MEGABYTES = 2
SIZE_LIMIT = MEGABYTES * 1024 * 1024
TOO_LARGE = Message("record-too-large", megabytes=MEGABYTES)
_HALF_A_WORD = re.compile(r"[\w.+-]+")
"""What is left of a number, an escape, or `true`, `false` or `null` where a file was cut."""

Seed = Annotated[Number, Field(ge=0, le=SEED_LIMIT - 1)]
Source = dict[str, Any] | bytes | str | os.PathLike[str]


class Record(Form):
    format: Annotated[Number, Field(ge=1, le=FORMAT)] | None = None
    game: str
    options: dict[str, Any] = Field(default_factory=dict)
    seed: Seed | None = None
    position: dict[str, Any] | None = None
    moves: list[Any] = Field(default_factory=list)


def read(source: Source) -> Record:
    """`source` is JSON data, a file's bytes, or its path."""
    data = parse(content_of(source))
    version = data.get("format") if isinstance(data, dict) else None
    if isinstance(version, int):  # before its new keys can be called unknown
        known = kind.record_format if (kind := registry.GAMES.get(str(data.get("game")))) else FORMAT
        if version > known:
            raise BadRecord(Message("format-too-new", version=quoted(version), known=known))
    if isinstance(data, dict) and data.get("holds") == "campaign":
        raise BadRecord(Message("campaign-not-record"))
    return schema.read(Record, data)


def content_of(source: Source) -> bytes:
    if isinstance(source, bytes):
        return source
    if isinstance(source, str | os.PathLike):
        try:
            with Path(source).open("rb") as file:
                return file.read(SIZE_LIMIT + 1)
        except (OSError, ValueError) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            path = quoted(os.fspath(source), length=300)
            raise BadRecord(Message("file-unreadable", path=path, reason=str(reason))) from None
    try:
        return json.dumps(source, default=_as_json).encode()
    except (TypeError, ValueError, RecursionError) as error:
        raise BadRecord(Message("not-json-data", reason=quoted(error))) from None


def _as_json(value: Any) -> Any:
    """Lets NumPy's numbers through: researchers pass them as seeds."""
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(type(value).__name__)


def parse(content: bytes) -> Any:
    if len(content) > SIZE_LIMIT:
        raise BadRecord(TOO_LARGE)
    try:
        return json.loads(content, object_pairs_hook=schema.without_repeats)
    except Refusal as refusal:
        raise BadRecord(refusal.message) from None
    except json.JSONDecodeError as error:
        raise BadRecord(_syntax_fault(error)) from None
    except UnicodeDecodeError as error:
        if error.end == len(error.object) and "end of data" in error.reason:
            raise BadRecord(Message("file-cut-short")) from None
        raise BadRecord(Message("not-unicode", line=content.count(b"\n", 0, error.start) + 1)) from None
    except (ValueError, RecursionError):
        raise BadRecord(Message("json-too-deep")) from None


def _syntax_fault(error: json.JSONDecodeError) -> Message:
    if not error.doc.strip():
        return Message("file-empty")
    rest = error.doc[error.pos :].strip()
    unclosed = error.doc.lstrip().startswith("{") and error.msg != "Extra data"
    if not rest or error.msg.startswith("Unterminated string") or (unclosed and _HALF_A_WORD.fullmatch(rest)):
        return Message("file-cut-short")
    cause = Message("json-unexpected", found=quoted(rest.partition("\n")[0].strip()[:20]))
    return Message("at-line", line=error.lineno, column=error.colno, cause=cause)


def as_text(record: Json) -> str:
    """A record as a file: one move, and one field of the position, to a line."""

    def block(opening: str, lines: list[str], closing: str, indent: str) -> str:
        inside = ",".join(f"\n{indent}  {line}" for line in lines)
        return f"{opening}{inside}\n{indent}{closing}" if lines else opening + closing

    def entries(data: Json) -> dict[str, str]:
        return {key: f"{json.dumps(key)}: {json.dumps(value)}" for key, value in data.items()}

    lines = entries(record)
    lines["position"] = block('"position": {', list(entries(record["position"]).values()), "}", "  ")
    lines["moves"] = block('"moves": [', [json.dumps(move) for move in record["moves"]], "]", "  ")
    return block("{", list(lines.values()), "}\n", "")
