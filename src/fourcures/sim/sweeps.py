"""Sweeps: every mix of some options' values, and what each role or pair of roles adds to a team."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from fourcures.bots.registry import read_parameter
from fourcures.core import schema
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.names import Names
from fourcures.core.options import NONE, OneEach, Options, SomeOf
from fourcures.core.protocol import GameKind, Json
from fourcures.sim.runs import Run
from fourcures.sim.simulation import Contrast

OF_BOT = "bot."


def cells(kind: GameKind, fixed: Json, varied: Sequence[str], left_out: Callable[[Message], None]) -> list[Json]:
    """The varied options of each run. One of `varied` is `NAME`, for all its values, or `NAME=VALUE,VALUE`.

    `bot.NAME` is a parameter of the bot. `left_out` hears each reason for which the rules forbid some of the mixes.
    """
    of_bot = [each.strip() for each in varied if each.strip().startswith(OF_BOT)]
    found = _option_cells(kind, fixed, [each for each in varied if each.strip() not in of_bot], left_out)
    with schema.at("vary"):
        asked = schema.without_repeats(
            [(name.strip(), values) for name, _, values in (e.partition("=") for e in of_bot)]
        )
        for name, values in asked.items():
            if not values:
                raise Refusal(Message("sweep-needs-values", name=name))
            listed = dict.fromkeys(each.strip() for each in values.split(","))
            found = [cell | {name: read_parameter(value)} for cell in found for value in listed]
    return found


def split(cell: Json) -> tuple[Json, Json]:
    """The game's options, and the bot's parameters."""
    parameters = {name.removeprefix(OF_BOT): value for name, value in cell.items() if name.startswith(OF_BOT)}
    return {name: value for name, value in cell.items() if not name.startswith(OF_BOT)}, parameters


def _option_cells(
    kind: GameKind, fixed: Json, varied: Sequence[str], left_out: Callable[[Message], None]
) -> list[Json]:
    kinds = {name: option for name, option in kind.options.kinds().items() if option.describe()["choices"]}
    names = Names("key", kinds, translated=False)
    with schema.at("vary"):
        asked = schema.without_repeats([(names.read(each.partition("=")[0]), each) for each in varied])
        for name in asked.keys() & fixed.keys():
            raise Refusal(Message("sweep-fixed-and-varied", name=name))
    found: list[Json] = [{}]
    for name in sorted(asked, key=lambda name: isinstance(kinds[name], OneEach)):  # teams depend on the rest
        others = [(cell, schema.read(kind.options, fixed | cell, "options")) for cell in found]
        found = [cell | {name: value} for cell, options in others for value in _values(options, name, asked[name])]
        if not found:
            with schema.at(f"vary {name}"):
                raise Refusal(Message("sweep-too-few", players=min(options.players for _, options in others)))
    return _allowed(kind, fixed, found, left_out)


def _values(others: Options, name: str, asked: str) -> Sequence[object]:
    """With none typed, a list is tried empty and with each choice alone."""
    option = others.kinds()[name]
    typed = asked.partition("=")[2].split(",") if "=" in asked else None
    with schema.at(f"vary {name}"):
        if isinstance(option, OneEach):
            members = set(map(option.names.read, typed or option.left_by(others)))
            return [list(team) for team in combinations(sorted(members), others.players)]
        every = [NONE] * isinstance(option, SomeOf) + list(map(str, option.describe()["choices"]))
        values = list(map(option.read, typed or every))
    return [value for place, value in enumerate(values) if value not in values[:place]]


def _allowed(kind: GameKind, fixed: Json, found: list[Json], left_out: Callable[[Message], None]) -> list[Json]:
    allowed, refusals = [], {}
    for cell in found:
        try:
            schema.read(kind.options, fixed | cell, "options").check()
            allowed.append(cell)
        except Refusal as refusal:
            refusals[str(refusal)] = refusal
    for refused in refusals.values():
        if not allowed:
            raise refused
        left_out(refused.message)
    return allowed


@dataclass(frozen=True)
class RoleEffect:
    """The teams with these members against those without, where the other varied options are the same."""

    members: tuple[str, ...]
    setting: Json
    contrast: Contrast

    def data(self) -> Json:
        return {"roles": list(self.members), "options": self.setting, **self.contrast.difference.data()}


def role_effects(kind: GameKind, runs: dict[Run, Json]) -> Iterator[RoleEffect]:
    """For each role and each pair of them, if the runs' cells vary the team."""
    by_setting: dict[str, dict[Run, list[str]]] = {}
    for run, cell in runs.items():
        for name, team in cell.items():
            if isinstance(kind.options.kinds().get(name), OneEach):
                setting = json.dumps({other: value for other, value in cell.items() if other != name})
                by_setting.setdefault(setting, {})[run] = team
    for setting, teams in by_setting.items():
        groups = {group for team in teams.values() for size in (1, 2) for group in combinations(team, size)}
        for members in sorted(groups):
            having = [run for run, team in teams.items() if set(members) <= set(team)]
            if lacking := [run for run in teams if run not in having]:
                yield RoleEffect(members, json.loads(setting), Contrast(having, lacking))
