"""`fourcures/Classic-v0`: one agent plays all seats. It runs the rules plain, so it starts at once."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete

from fourcures.core.chance import SEED_BITS, Generator
from fourcures.core.effects import Effect
from fourcures.core.game import new
from fourcures.core.protocol import WON, Json
from fourcures.envs import common
from fourcures.envs.classic.actions import ACTIONS, NO_MOVE, Mask, mark_legal, move_meant, unasked_move
from fourcures.envs.classic.observation import Observation, encode, features_of, state_of
from fourcures.envs.features import Layout, Numbers
from fourcures.games.classic.notation import spell
from fourcures.games.classic.rules.menu import Menu, list_moves

LAYOUT = Layout(features_of(Observation()), np.int8)


class ClassicEnv(gymnasium.Env[Numbers, Any]):
    metadata = {"render_modes": common.RENDER_MODES, "render_fps": common.RENDER_FPS}  # noqa: RUF012
    layout = LAYOUT

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        self.render_mode = common.checked_mode(render_mode)
        self.observation_space = LAYOUT.space()
        self.action_space = Discrete(ACTIONS)
        self.game = new("classic", **options)
        """The true game, face-down cards included: for its record, and not for an agent."""
        self._options = options
        self._next_seed: int | None = None
        self._menu = Menu()
        self._effects: list[Effect] = []

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Numbers, Json]:
        super().reset(seed=seed)
        seed = self._next_seed if seed is None else seed
        self.game = new(
            "classic", int(self.np_random.integers(2**SEED_BITS)) if seed is None else seed, **self._options
        )
        self._next_seed = common.seed_after(Generator(), self.game.seed)
        self._effects = self.game.opening
        list_moves(state_of(self.game), self._menu)
        return self._shown(illegal=False)

    def step(self, action: Any) -> tuple[Numbers, float, bool, bool, Json]:
        move = move_meant(state_of(self.game), self._menu, common.read_action(action, ACTIONS))
        illegal, self._effects = move == NO_MOVE, []
        while move != NO_MOVE:
            self._effects += self.game.play(spell(state_of(self.game), move))
            list_moves(state_of(self.game), self._menu)
            move = unasked_move(self._menu)
        observation, info = self._shown(illegal)
        return observation, float(self.game.result == WON and not illegal), bool(self.game.result), False, info

    def _shown(self, illegal: bool) -> tuple[Numbers, Json]:
        if self.render_mode == "human":
            self.render()
        encode(state_of(self.game), observation := Observation())
        return LAYOUT.pack(features_of(observation)), {"action_mask": self.action_masks(), "illegal": illegal}

    def action_masks(self) -> Numbers:
        mark_legal(state_of(self.game), self._menu, mask := Mask())
        return np.frombuffer(bytearray(mask.legal), np.int8)

    def legal_actions(self) -> dict[str, int]:
        """Each legal move, with the action that plays it."""
        s, actions = state_of(self.game), np.flatnonzero(self.action_masks()).tolist()
        return {spell(s, move_meant(s, self._menu, action)): action for action in actions}

    def render(self) -> Any:
        return common.rendered(self.render_mode, common.picture("classic", self.game.situation, self._effects))
