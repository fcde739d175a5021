"""Speaking to whoever runs the command, in the language of their environment."""

import locale
import os
import sys
from contextlib import suppress

from fourcures.core.messages import LANGUAGES, Message


def language() -> str:
    asked = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not asked:  # Windows sets none of those, and names its locale like "Polish_Poland"
        with suppress(ValueError):
            asked = locale.normalize((locale.getlocale()[0] or "").partition("_")[0])
    return asked[:2] if asked[:2] in LANGUAGES else "en"


def words(key: str, **args: str | int) -> str:
    return Message(key, **args).text(language())


def sentence(message: Message) -> str:
    """With a capital, unless it begins with a seat such as `p1`."""
    text = message.text(language())
    return text if text[1:2].isdigit() else text[:1].upper() + text[1:]


def say_why(message: Message) -> None:
    print(f"fourcures: {message.text(language())}", file=sys.stderr)
