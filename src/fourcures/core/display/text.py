"""A view as lines of text."""

import json
from collections.abc import Mapping

EMPTY: tuple[object, ...] = (None, "", [], {})


def as_text(view: Mapping[str, object]) -> str:
    lines = []
    for name, value in view.items():
        if value and isinstance(value, list) and isinstance(value[0], dict):
            lines += [f"{name}:", *(f"  {_plainly(each)}" for each in value)]
        elif value not in EMPTY:
            lines.append(f"{name}: {_plainly(value)}")
    return "\n".join(lines)


def _plainly(data: object) -> str:
    """Without quotes or empty fields. Of a text in several languages it keeps the English."""
    if isinstance(data, list):
        return f"[{', '.join(map(_plainly, data))}]"
    if not isinstance(data, dict):
        return " ".join(data.split()) if isinstance(data, str) else json.dumps(data)
    if "en" in data:
        return _plainly(data["en"])
    fields = (f"{name}: {_plainly(value)}" for name, value in data.items() if value not in EMPTY)
    return f"{{{', '.join(fields)}}}"
