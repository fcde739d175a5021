"""Words that people write: a line that they type, or a data file's text in one language or several."""

import unicodedata
from typing import Annotated

from pydantic import BeforeValidator, Field

from fourcures.core.errors import Refusal
from fourcures.core.messages import LANGUAGES, Message
from fourcures.core.names import Names
from fourcures.core.schema import by_id

LONGEST_TEXT = 2000
_LANGUAGES = Names("language", LANGUAGES, translated=False)


REORDERING = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


def one_line(typed: object) -> object:
    """Keeps what was typed, but for control characters and marks that would reorder the text around it."""
    if not isinstance(typed, str):
        return typed
    kept = (" " if unicodedata.category(each) in ("Cc", "Cs") else each for each in typed.translate(REORDERING))
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())


def _by_language(value: object) -> object:
    if isinstance(value, str):
        return {LANGUAGES[0]: value}
    if not isinstance(value, dict):
        raise Refusal(Message("wrong-type", expected="text"))
    return by_id(_LANGUAGES, value)


Text = Annotated[dict[str, Annotated[str, Field(max_length=LONGEST_TEXT)]], BeforeValidator(_by_language)]
OneLine = Annotated[str, BeforeValidator(one_line)]
