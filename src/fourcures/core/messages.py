"""Words for players. They live in the Fluent files of `locales/`, which the browser reads too."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from typing_extensions import TypedDict

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LANGUAGES = ("en", "pl", "cs")
LOCALES = Path(__file__).parent.parent / "locales"


class MessageData(TypedDict):
    """A message as JSON data, for a browser to put into words."""

    key: str
    args: dict[str, str | int | MessageData]


class Message:
    """A message's id and arguments, to be put into words once the reader's language is known."""

    def __init__(self, key: str, /, **args: str | int | Message) -> None:
        self.key = key
        self.args = args

    def text(self, language: str = "en") -> str:
        bundle = _bundle_with(self.key, language)
        args = {name: arg.text(language) if isinstance(arg, Message) else arg for name, arg in self.args.items()}
        words, errors = bundle.format_pattern(bundle.get_message(self.key).value, args)  # type: ignore[arg-type]
        if errors:
            raise errors[0]
        return str(words)

    def data(self) -> MessageData:
        args = {name: arg.data() if isinstance(arg, Message) else arg for name, arg in self.args.items()}
        return {"key": self.key, "args": args}


def quoted(typed: object, length: int = 60) -> str:
    """What a person typed, short and printable enough to repeat in a message."""
    text = str(typed)
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:length])
    return shown + "…" * (len(text) > length)


def source(language: str) -> str:
    """All of a language's Fluent text."""
    return "\n".join(_files(language))


@cache
def _files(language: str) -> list[str]:
    return [path.read_text(encoding="utf-8") for path in sorted((LOCALES / language).rglob("*.ftl"))]


def name(thing: str, language: str = "en", form: str | None = None) -> str:
    """The name of a city, card, role or colour; with `form`, its attribute of that name, such as a case."""
    bundle = _bundle_with(f"name-{thing}", language)
    message = bundle.get_message(f"name-{thing}")
    return str(bundle.format_pattern(message.attributes[form] if form else message.value)[0])  # type: ignore[arg-type]


@cache
def _bundle_with(key: str, language: str) -> FluentBundle:
    """Parsing is slow, so each file waits until it is needed. A message can refer only to those of its own file."""
    if (text := _file_with(key, language)) is None:
        raise KeyError(key)
    return _bundle(text, language)


@cache
def _file_with(key: str, language: str) -> str | None:
    return next((text for text in _files(language) if f"\n{key} =" in f"\n{text}"), None)


@cache
def _bundle(text: str, language: str) -> FluentBundle:
    from fluent.runtime import FluentBundle, FluentResource

    def names(things: str, form: str | None = None) -> str:
        return ", ".join(name(thing, language, form) for thing in things.split())

    def seat(seat: str) -> str:
        """A browser knows who sits there, and says that instead. A hand without a seat has a name of its own."""
        return name(seat, language) if _file_with(f"name-{seat}", language) else seat

    def who(_seat: str) -> str:
        return "other"  # in a browser that holds that seat alone, "you"

    functions: dict[str, Any] = {"NAME": names, "SEAT": seat, "WHO": who}
    bundle = FluentBundle([language], functions=functions, use_isolating=False)
    bundle.add_resource(FluentResource(text))
    return bundle
