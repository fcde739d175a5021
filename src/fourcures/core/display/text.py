"""A view as lines of text."""

import json
from collections.abc import Mapping


def as_text(view: Mapping[str, object]) -> str:
    lines = []
    for name, value in view.items():
        if value and isinstance(value, list) and isinstance(value[0], dict):
            lines += [f"{name}:", *(f"  {_plainly(each)}" for each in value)]
        elif value not in (None, [], {}):
            lines.append(f"{name}: {_plainly(value)}")
    return "\n".join(lines)


def _plainly(data: object) -> str:
    return json.dumps(data, ensure_ascii=False).replace('"', "")
