"""Checks the shape of JSON data with Pydantic, and reports the first fault in a player's words."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails

from fourcures.core.errors import BadRecord, Refusal, bad_record
from fourcures.core.messages import Message, quoted
from fourcures.core.names import Names

EXPECTED = {
    "bool": "boolean",
    "dict": "object",
    "finite": "number",
    "int": "number",
    "list": "list",
    "model": "object",
    "string": "text",
}


def _not_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise Refusal(Message("wrong-type", expected="number"))
    return value


Number = Annotated[int, BeforeValidator(_not_boolean)]


class Form(BaseModel):
    """A JSON object whose keys are read as forgivingly as names are. A null is the same as no entry."""

    model_config = ConfigDict(frozen=True, defer_build=True)  # built when first used, not at every start

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        return {key: value for key, value in by_id(_keys(cls), data).items() if value is not None}


@cache
def _keys(form: type[Form]) -> Names:
    return Names("key", form.model_fields, translated=False)


Value = TypeVar("Value")
AnyForm = TypeVar("AnyForm", bound=Form)


def by_id(names: Names, entries: dict[str, Value]) -> dict[str, Value]:
    """The entries with each key read as a name."""
    return without_repeats([(names.read(key), value) for key, value in entries.items()])


def without_repeats(pairs: list[tuple[str, Value]]) -> dict[str, Value]:
    """A dict would silently keep the last of two entries, and lose the other."""
    entries: dict[str, Value] = {}
    for key, value in pairs:
        if key in entries:
            raise Refusal(Message("given-twice", typed=quoted(key)))
        entries[key] = value
    return entries


@contextmanager
def at(place: str) -> Iterator[None]:
    """Makes any refusal inside a `BadRecord` that names the place."""
    try:
        yield
    except Refusal as refusal:
        raise bad_record(place, refusal.message) from None


@contextmanager
def within(place: str) -> Iterator[None]:
    """Like `at`, where a refusal inside may name a place further in."""
    try:
        yield
    except Refusal as refusal:
        raise _further_in(place, refusal.message) from None


def _further_in(place: str, fault: Message) -> BadRecord:
    inner, cause = fault.args.get("place"), fault.args.get("cause")
    if fault.key == "at-place" and isinstance(cause, Message):
        return _further_in(f"{place}.{inner}".lstrip("."), cause)
    return bad_record(place, fault)


def read(form: type[AnyForm], data: object, place: str = "") -> AnyForm:
    try:
        return form.model_validate(data)
    except ValidationError as error:
        raise in_words(error.errors()[0], place) from None


def in_words(fault: ErrorDetails, place: str = "") -> BadRecord:
    steps = (f"[{step}]" if isinstance(step, int) else f".{quoted(step)}" for step in fault["loc"])
    return _further_in((place + "".join(steps)).lstrip("."), _cause(fault))


def _cause(fault: ErrorDetails) -> Message:
    context: dict[str, Any] = fault.get("ctx", {})
    match fault["type"]:
        case "value_error":
            refusal: Refusal = context["error"]
            return refusal.message
        case "missing":
            return Message("value-missing")
        case "greater_than_equal":
            return Message("value-too-small", limit=str(context["ge"]))
        case "less_than_equal":
            return Message("value-too-large", limit=str(context["le"]))
        case "too_short":
            return Message("list-too-short", limit=context["min_length"])
        case "too_long":
            return Message("list-too-long", limit=context["max_length"])
        case "string_too_long":
            return Message("text-too-long", limit=context["max_length"])
        case "literal_error":
            return Message("not-a-choice", typed=quoted(fault["input"]), choices=context["expected"])
        case "string_pattern_mismatch" | "string_unicode":
            return Message("wrong-type", expected="other")
        case other:
            return Message("wrong-type", expected=EXPECTED.get(other.partition("_")[0], "other"))
