"""Gives a command one flag for each option of the registered games."""

import functools
import inspect
import sys
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any

import typer

from fourcures.core import records, schema
from fourcures.core.errors import BadRecord
from fourcures.core.messages import Message
from fourcures.core.options import NONE, AFile, OneOfOrAFile, Option, SomeOf
from fourcures.core.registry import GAMES

GameArgument = Annotated[str, typer.Argument(help=f"One of: {', '.join(GAMES)}.", show_default=False)]
SeedFlag = Annotated[int | None, typer.Option(help="Fixes every shuffle. Left out, a fresh one is drawn.")]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
RecordArgument = Annotated[str, typer.Argument(help="A record, or - for standard input.", show_default=False)]
WeightsFlag = Annotated[Path | None, typer.Option(metavar="FILE", help="The bot's weights, as `train` writes them.")]


def read_record(file: str) -> records.Record:
    return records.read(sys.stdin.buffer.read(records.SIZE_LIMIT + 1) if file == "-" else file)


def _flags() -> list[inspect.Parameter]:
    helps: dict[str, list[str]] = {}
    for kind in GAMES.values():
        for option in kind.options.describe():
            choices = ", ".join(map(str, [*option["choices"], *["or a .json file"] * ("or_file" in option)]))
            default = "" if option["default"] is None else f"; default {option['default']}"
            default = f"; default {NONE}" if option["kind"] == "some-of" else default
            summary = [kind.options.kinds()[option["name"]].help]
            helps.setdefault(option["name"], summary).append(f"({kind.id}: {(choices + default).lower() or 'FILE'})")
    return [
        inspect.Parameter(
            name,
            inspect.Parameter.KEYWORD_ONLY,
            default=None,
            annotation=Annotated[_type_of(name), typer.Option(help=" ".join(lines), rich_help_panel="Game options")],
        )
        for name, lines in helps.items()
    ]


def _type_of(name: str) -> Any:
    """A flag for a list can be repeated."""
    return list[str] | None if any(isinstance(option, SomeOf) for option in _options(name)) else str | None


def with_game_options(command: Callable[..., None]) -> Callable[..., None]:
    """The command gets those that were given as its argument `options`."""
    flags = _flags()
    own = [each for each in inspect.signature(command).parameters.values() if each.name != "options"]

    @functools.wraps(command)
    def run(**arguments: Any) -> None:
        given = {flag.name: arguments.pop(flag.name) for flag in flags}
        try:
            command(options={name: _value(name, text) for name, text in given.items() if text is not None}, **arguments)
        except BadRecord as bad:
            raise BadRecord(_blaming_the_flag(bad.message)) from None

    run.__signature__ = inspect.Signature([*own, *flags])  # type: ignore[attr-defined]
    run.__annotations__ = {each.name: each.annotation for each in (*own, *flags)}
    return run


def _options(name: str) -> list[Option]:
    return [kind.options.kinds()[name] for kind in GAMES.values() if name in kind.options.kinds()]


def _value(name: str, text: str | list[str]) -> object:
    if isinstance(text, list):
        return ",".join(text)
    file_kinds = (AFile, OneOfOrAFile) if Path(text).suffix or Path(text).name != text else AFile
    if not any(isinstance(option, file_kinds) for option in _options(name)):
        return text
    with schema.at(f"options.{name}"):
        return records.parse(records.content_of(text))


def with_switches_on(arguments: list[str]) -> list[str]:
    """An option that is true or false may stand alone, as `--crises`, to mean true."""

    def stands_alone(argument: str, following: str) -> bool:
        is_switch = any(option.describe()["choices"] == [False, True] for option in _options(argument[2:]))
        return argument.startswith("--") and is_switch and following.startswith("-")

    return [
        f"{each}=true" if stands_alone(each, following) else each for each, following in pairwise([*arguments, "-"])
    ]


def _blaming_the_flag(message: Message) -> Message:
    place, cause = message.args.get("place"), message.args.get("cause")
    if not isinstance(place, str) or not isinstance(cause, Message):
        return message
    if place in ("game", "options"):
        return cause
    return Message("at-place", place=f"--{place.removeprefix('options.')}", cause=cause)
