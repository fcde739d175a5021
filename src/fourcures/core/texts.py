"""Words that come in a data file, such as a mission's briefing: one text, or one for each of some languages."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from fourcures.core.errors import Refusal
from fourcures.core.messages import LANGUAGES, Message
from fourcures.core.names import Names
from fourcures.core.schema import by_id

LONGEST_TEXT = 2000
_LANGUAGES = Names("language", LANGUAGES, translated=False)


def _by_language(value: object) -> object:
    if isinstance(value, str):
        return {LANGUAGES[0]: value}
    if not isinstance(value, dict):
        raise Refusal(Message("wrong-type", expected="text"))
    return by_id(_LANGUAGES, value)


Text = Annotated[dict[str, Annotated[str, Field(max_length=LONGEST_TEXT)]], BeforeValidator(_by_language)]
