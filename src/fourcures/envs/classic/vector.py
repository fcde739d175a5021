"""Many classic games in step, on the compiled engine. Each is the game that `ClassicEnv` would play."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from fourcures.core import records, schema
from fourcures.core.chance import SEED_BITS
from fourcures.core.compilable import Flat, assign, byte, declared, part, rule, word
from fourcures.core.compiler import blank, compiled, layout, pool
from fourcures.core.errors import Refusal
from fourcures.core.game import new
from fourcures.core.messages import Message
from fourcures.core.protocol import Json
from fourcures.envs import common
from fourcures.envs.classic.actions import ACTIONS, NO_MOVE, Mask, mark_legal, move_meant, unasked_move
from fourcures.envs.classic.observation import Observation, encode
from fourcures.envs.classic.single import LAYOUT
from fourcures.envs.common import seed_after
from fourcures.envs.features import Numbers
from fourcures.games.classic.options import ClassicOptions
from fourcures.games.classic.rules.menu import Menu, list_moves
from fourcures.games.classic.rules.referee import play
from fourcures.games.classic.rules.setup import deal
from fourcures.games.classic.rules.state import Result, State
from fourcures.games.classic.situation import ClassicSituation


@dataclass(slots=True)
class SetUp(Flat):
    undealt: State = part(State)
    epidemics: int = word()
    first: int = word()


@dataclass(slots=True)
class Table(Flat):
    state: State = part(State)
    menu: Menu = part(Menu)
    next_seed: int = word()
    running: int = byte()
    illegal: int = byte()


class Seeding(schema.Form):
    seed: list[records.Seed]


@rule
def advance(table: Table, set_up: SetUp, action: int) -> None:
    """A game that is over is dealt anew instead."""
    s, move = table.state, NO_MOVE
    if table.running:
        move = move_meant(s, table.menu, action)
        table.illegal = move == NO_MOVE
    else:
        assign(s, set_up.undealt)
        deal(s, table.next_seed, set_up.epidemics, set_up.first)
        table.next_seed = seed_after(s.generator, table.next_seed)
        table.illegal = False
    while True:
        if move != NO_MOVE:
            play(s, move)
        list_moves(s, table.menu)
        move = unasked_move(table.menu)
        if move == NO_MOVE:
            break
    table.running = s.result == Result.RUNNING


def step_all(
    tables: list[Table], set_ups: list[SetUp], actions: list[int], observations: list[Observation], masks: list[Mask]
) -> None:
    for number in range(len(tables)):
        table = tables[number]
        advance(table, set_ups[0], actions[number])
        encode(table.state, observations[number])
        mark_legal(table.state, table.menu, masks[number])


@cache
def _compiled_step() -> Callable[..., None]:
    return compiled(step_all)


def _plain_state(record: Any) -> State:
    return State(**{name: record[name].tolist() for name in declared(State) if name != "generator"})


class ClassicVectorEnv(VectorEnv[Any, Any, Any]):
    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": common.RENDER_MODES}  # noqa: RUF012
    layout = LAYOUT

    def __init__(self, num_envs: int = 1, render_mode: str | None = None, **options: Any) -> None:
        new("classic", **options)
        if num_envs < 1:
            raise Refusal(Message("at-place", place="num_envs", cause=Message("value-too-small", limit="1")))
        chosen = schema.read(ClassicOptions, options)
        self.num_envs = num_envs
        self.render_mode = common.checked_mode(render_mode)
        self.single_observation_space, self.single_action_space = LAYOUT.space(), Discrete(ACTIONS)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._hidden = chosen.hands == "hidden"
        self._set_ups = pool(SetUp(chosen.undealt(), chosen.epidemics, chosen.first_seat))
        self._tables = blank(Table, num_envs)
        self._outputs = layout(Observation), layout(Mask)
        self._dealt = False

    def reset(self, *, seed: int | Sequence[int] | None = None, options: Json | None = None) -> tuple[Numbers, Json]:
        if seed is not None:
            self._tables["next_seed"] = seeds = self._seeds(seed)
            super().reset(seed=seeds[0])
        elif not self._dealt:
            self._tables["next_seed"] = self.np_random.integers(2**SEED_BITS, size=self.num_envs)
        self._tables["running"], self._dealt = False, True
        return self._advanced(np.zeros(self.num_envs, np.int64))

    def _seeds(self, seed: Any) -> list[int]:
        listed = list(seed) if np.ndim(seed) else [seed + number for number in range(self.num_envs)]
        if len(listed) != self.num_envs:
            raise Refusal(Message("env-seeds", games=self.num_envs))
        return schema.read(Seeding, {"seed": listed}).seed

    def step(self, actions: Any) -> tuple[Numbers, Any, Any, Any, Json]:
        observations, info = self._advanced(self._read(actions))
        results = self._tables["state"]["result"]
        rewards, ended = (results == int(Result.WON)).astype(np.float32), results != int(Result.RUNNING)
        return observations, rewards, ended, np.zeros(self.num_envs, bool), info

    def _read(self, typed: Any) -> Numbers:
        if not self._dealt:
            raise Refusal(Message("env-reset-first"))
        actions = np.asarray(typed)
        if actions.shape != (self.num_envs,) or actions.dtype.kind not in "iu":
            raise Refusal(Message("env-actions-shape", games=self.num_envs))
        for extreme in (actions.min(), actions.max()):
            common.read_action(extreme, ACTIONS)
        return actions.astype(np.int64)  # a copy has one layout, so it never compiles a second time

    def _advanced(self, actions: Numbers) -> tuple[Numbers, Json]:
        """The arrays are new each time, so the caller may keep them."""
        observations, masks = (np.zeros((self.num_envs, kind.itemsize), np.int8) for kind in self._outputs)
        as_records = (each.view(kind)[:, 0] for each, kind in zip((observations, masks), self._outputs, strict=True))
        _compiled_step()(self._tables, self._set_ups, actions, *as_records)
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": masks, "illegal": self._tables["illegal"].astype(bool)}
        return observations, info | {f"_{name}": np.ones(self.num_envs, bool) for name in info}

    def render(self) -> Any:
        situations = (ClassicSituation(_plain_state(table["state"]), self._hidden) for table in self._tables)
        return tuple(common.rendered(self.render_mode, common.picture("classic", each)) for each in situations)
