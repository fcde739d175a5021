"""Many classic games in step, on the compiled engine. Each is the game that `ClassicEnv` would play."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from fourcures.core import schema
from fourcures.core.chance import SEED_BITS, Generator
from fourcures.core.compilable import Flat, assign, byte, declared, part, rule, word
from fourcures.core.compiler import blank, compiled, layout, pool
from fourcures.core.errors import Refusal
from fourcures.core.game import new
from fourcures.core.messages import Message
from fourcures.core.protocol import Json
from fourcures.envs import common
from fourcures.envs.classic.actions import NO_MOVE, Numbering, mark_legal, move_meant, unasked_move
from fourcures.envs.classic.expansions import ExpandedObservation, encode_expansions
from fourcures.envs.classic.observation import Observation, encode
from fourcures.envs.classic.single import MOST_MASKED, ClassicEnv
from fourcures.envs.classic.spaces import spaces_for
from fourcures.envs.common import seed_after
from fourcures.envs.features import Numbers
from fourcures.games.classic.options import ClassicOptions
from fourcures.games.classic.rules.menu import Menu, list_moves
from fourcures.games.classic.rules.referee import play
from fourcures.games.classic.rules.setup import deal
from fourcures.games.classic.rules.state import Result, State
from fourcures.games.classic.situation import ClassicSituation, state_of

LEAVE_ALONE = -1  # in place of an action


@dataclass(slots=True)
class SetUp(Flat):
    undealt: State = part(State)
    epidemics: int = word()
    first: int = word()
    numbering: Numbering = part(Numbering)


@dataclass(slots=True)
class Table(Flat):
    state: State = part(State)
    menu: Menu = part(Menu)
    next_seed: int = word()
    running: int = byte()
    masked: int = byte()
    """Actions in a row."""


class VectorResetOptions(common.ResetOptions):
    reset_mask: Any = None


@rule
def advance(table: Table, set_up: SetUp, action: int) -> None:
    """A game that is over is dealt anew instead."""
    s, move = table.state, NO_MOVE
    if action == LEAVE_ALONE:
        pass
    elif table.running:
        move = move_meant(s, table.menu, set_up.numbering, action)
        table.masked = table.masked + 1 if move == NO_MOVE else 0
    else:
        assign(s, set_up.undealt)
        deal(s, table.next_seed, set_up.epidemics, set_up.first)
        table.next_seed = seed_after(s.generator, table.next_seed)
        table.masked = 0
    while True:
        if move != NO_MOVE:
            play(s, move)
        list_moves(s, table.menu)
        if move == NO_MOVE or unasked_move(table.menu) == NO_MOVE:
            break
        move = unasked_move(table.menu)
    table.running = s.result == Result.RUNNING and table.masked < MOST_MASKED


def step_all(tables: list[Table], set_ups: list[SetUp], actions: list[int], masks: list[list[int]]) -> None:
    for number in range(len(tables)):
        table = tables[number]
        advance(table, set_ups[0], actions[number])
        mark_legal(table.state, table.menu, set_ups[0].numbering, masks[number])


# Observing is compiled apart from stepping, so that both pairs of spaces share the rules' machine code.
def observe_all(tables: list[Table], observations: list[Observation]) -> None:
    for number in range(len(tables)):
        encode(tables[number].state, observations[number])


def observe_all_expanded(tables: list[Table], observations: list[ExpandedObservation]) -> None:
    for number in range(len(tables)):
        encode(tables[number].state, observations[number])
        encode_expansions(tables[number].state, observations[number])


_compiled = cache(compiled)


def _plain_state(record: Any) -> State:
    return State(**{name: record[name].tolist() for name in declared(State) if name != "generator"})


class ClassicVectorEnv(VectorEnv[Any, Any, Any]):
    metadata = ClassicEnv.metadata | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int = 1, render_mode: str | None = None, **options: Any) -> None:
        self._like, self._options = new("classic", **options), options
        if num_envs < 1:
            raise Refusal(Message("at-place", place="num_envs", cause=Message("value-too-small", limit="1")))
        chosen = schema.read(ClassicOptions, options)
        self.num_envs = num_envs
        self.render_mode = common.checked_mode(render_mode)
        self._spaces = spaces_for(self._like.options)
        self.layout, self._actions = self._spaces.layout, self._spaces.numbering.actions
        self.blocks = self._spaces.blocks
        self.single_observation_space, self.single_action_space = self.layout.space(), Discrete(self._actions)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._set_ups = pool(SetUp(chosen.undealt(), chosen.epidemics, chosen.first_seat, self._spaces.numbering))
        self._tables = blank(Table, num_envs)
        self._record = layout(self._spaces.record)
        self._masks: Numbers = np.zeros((0, self._actions), np.int8)
        self._dealt = False

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Json | None = None
    ) -> tuple[Numbers, Json]:
        asked = schema.read(VectorResetOptions, options or {}, "options")
        chosen, seeds, tables = self._chosen(asked.reset_mask), self._seeds(seed), self._tables.copy()
        super().reset(seed=next((each for each in seeds if each is not None), None))
        if not self._dealt:
            tables["next_seed"] = self.np_random.integers(2**SEED_BITS, size=self.num_envs)
        for number in np.flatnonzero(chosen):
            if seeds[number] is not None:
                tables["next_seed"][number] = seeds[number]
            if asked.position is not None:
                tables[number] = self._table_at(asked.position, int(tables["next_seed"][number]))
        tables["running"][chosen] = False
        self._tables, self._dealt = tables, True
        return self._advanced(np.where(chosen & (asked.position is None), 0, LEAVE_ALONE).astype(np.int64))

    def _chosen(self, reset_mask: Any) -> Any:
        if reset_mask is None:
            return np.ones(self.num_envs, bool)
        mask = np.asarray(reset_mask)
        if mask.shape != (self.num_envs,) or mask.dtype != bool:
            raise Refusal(Message("env-reset-mask", games=self.num_envs))
        if not (self._dealt or mask.all()):
            raise Refusal(Message("env-reset-first"))
        return mask

    def _seeds(self, seed: Any) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        listed = list(seed) if np.ndim(seed) else [common.read_seed(seed) + number for number in range(self.num_envs)]
        if len(listed) != self.num_envs:
            raise Refusal(Message("env-seeds", games=self.num_envs))
        return [None if each is None else common.read_seed(each) for each in listed]

    def _table_at(self, position: Json, seed: int) -> Any:
        game = common.at_position(self._like, self._options, seed, position, self._spaces.fits)
        return pool(Table(state_of(game.situation), next_seed=seed_after(Generator(), seed)))[0]

    def step(self, actions: Any) -> tuple[Numbers, Any, Any, Any, Json]:
        observations, info = self._advanced(self._read(actions))
        results = self._tables["state"]["result"]
        rewards, ended = (results == int(Result.WON)).astype(np.float32), results != int(Result.RUNNING)
        return observations, rewards, ended, self._tables["masked"] >= MOST_MASKED, info

    def _read(self, typed: Any) -> Numbers:
        if not self._dealt:
            raise Refusal(Message("env-reset-first"))
        actions = np.asarray(typed)
        if actions.shape != (self.num_envs,) or actions.dtype.kind not in "iu":
            raise Refusal(Message("env-actions-shape", games=self.num_envs))
        for extreme in (actions.min(), actions.max()):
            common.read_action(extreme, self._actions)
        return actions.astype(np.int64)  # a copy has one layout, so it never compiles a second time

    def _advanced(self, actions: Numbers) -> tuple[Numbers, Json]:
        """The arrays are new each time, so the caller may keep them."""
        observations = np.zeros((self.num_envs, self._record.itemsize), np.int8)
        masks = np.zeros((self.num_envs, self._actions), np.int8)
        _compiled(step_all)(self._tables, self._set_ups, actions, masks)
        observe = observe_all_expanded if self._spaces.expanded else observe_all
        _compiled(observe)(self._tables, observations.view(self._record)[:, 0])
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": masks, "illegal": self._tables["masked"].astype(bool)}
        self._masks = masks
        return observations, info | {f"_{name}": np.ones(self.num_envs, bool) for name in info}

    def action_masks(self) -> Numbers:
        """The masks that the last step or reset gave."""
        return self._masks

    def render(self) -> Any:
        hidden = self._like.options["hands"] == "hidden"
        situations = (ClassicSituation(_plain_state(table["state"]), hidden) for table in self._tables)
        return tuple(common.rendered(self.render_mode, self._like, each) for each in situations)
