"""Sweeps: every mix of some options' values, and what each role or pair of roles adds to a team."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from fourcures.bots.registry import read_parameter
from fourcures.core import schema
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.core.names import Names
from fourcures.core.options import OneEach, Options
from fourcures.core.protocol import GameKind, Json
from fourcures.sim.runs import Run
from fourcures.sim.simulation import Contrast

OF_BOT = "bot."


def cells(kind: GameKind, fixed: Json, varied: Sequence[str]) -> list[Json]:
    """The varied options of each run. One of `varied` is `NAME`, for all its values, or `NAME=VALUE,VALUE`.

    `bot.NAME` is a parameter of the bot.
    """
    of_bot = [each.strip() for each in varied if each.strip().startswith(OF_BOT)]
    found = _option_cells(kind, fixed, [each for each in varied if each.strip() not in of_bot])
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


def _option_cells(kind: GameKind, fixed: Json, varied: Sequence[str]) -> list[Json]:
    kinds = {name: option for name, option in kind.options.kinds().items() if option.describe()["choices"]}
    names = Names("key", kinds, translated=False)
    with schema.at("vary"):
        asked = schema.without_repeats([(names.read(each.partition("=")[0]), each) for each in varied])
        for name in asked.keys() & fixed.keys():
            raise Refusal(Message("sweep-fixed-and-varied", name=name))
    found: list[Json] = [{}]
    for name in sorted(asked, key=lambda name: isinstance(kinds[name], OneEach)):  # teams depend on the rest
        found = [
            cell | {name: value}
            for cell in found
            for value in _values(schema.read(kind.options, fixed | cell, "options"), name, asked[name])
        ]
    return found


def _values(others: Options, name: str, asked: str) -> Sequence[object]:
    option = others.kinds()[name]
    typed = asked.partition("=")[2].split(",") if "=" in asked else None
    with schema.at(f"vary {name}"):
        if not isinstance(option, OneEach):
            return list(dict.fromkeys(map(option.read, typed or option.describe()["choices"])))
        narrowed = (choices.get(getattr(others, by)) for by, choices in option.narrowed.items())
        members = set(map(option.names.read, typed or next(filter(None, narrowed), option.names.ids)))
        if len(members) < others.players:
            raise Refusal(Message("sweep-too-few", players=others.players))
    return [list(team) for team in combinations(sorted(members), others.players)]


@dataclass(frozen=True)
class RoleEffect:
    """The teams with these members against those without, where the other varied options are the same."""

    members: tuple[str, ...]
    setting: Json
    contrast: Contrast

    def data(self) -> Json:
        return {"roles": list(self.members), "options": self.setting, **self.contrast.difference.data()}


def role_effects(runs: dict[Run, Json]) -> Iterator[RoleEffect]:
    """For each role and each pair of them, if the runs' cells vary the team."""
    by_setting: dict[tuple[tuple[str, object], ...], dict[Run, list[str]]] = {}
    for run, cell in runs.items():
        for name, team in cell.items():
            if isinstance(team, list):
                by_setting.setdefault(tuple(each for each in cell.items() if each[0] != name), {})[run] = team
    for setting, teams in by_setting.items():
        groups = {group for team in teams.values() for size in (1, 2) for group in combinations(team, size)}
        for members in sorted(groups):
            having = [run for run, team in teams.items() if set(members) <= set(team)]
            if lacking := [run for run in teams if run not in having]:
                yield RoleEffect(members, dict(setting), Contrast(having, lacking))
