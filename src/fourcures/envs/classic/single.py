"""`fourcures/Classic-v0`: one agent plays all seats. It runs the rules plain, so it starts at once."""

from collections.abc import Iterator
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete

from fourcures.core import schema
from fourcures.core.chance import SEED_BITS, Generator
from fourcures.core.effects import Effect
from fourcures.core.errors import Refusal
from fourcures.core.game import Game, new
from fourcures.core.messages import Message
from fourcures.core.moves import without_chance
from fourcures.core.protocol import WON, Json
from fourcures.envs import common
from fourcures.envs.classic.actions import NO_MOVE, mark_legal, move_meant, unasked_move
from fourcures.envs.classic.spaces import spaces_for
from fourcures.envs.features import Choice, Numbers
from fourcures.games.classic.notation import spell
from fourcures.games.classic.rules.menu import Menu, list_moves
from fourcures.games.classic.rules.state import State
from fourcures.games.classic.situation import state_of

MOST_MASKED = 100  # actions in a row, after which the episode is truncated


class ClassicEnv(gymnasium.Env[Numbers, Any]):
    metadata = {"render_modes": common.RENDER_MODES, "render_fps": common.RENDER_FPS}  # noqa: RUF012

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        self.render_mode = common.checked_mode(render_mode)
        self.game = new("classic", **options)
        """The true game, face-down cards included: for its record, and not for an agent."""
        self._spaces = spaces_for(self.game.options)
        self.layout, self.fits, self._numbering = self._spaces.layout, self._spaces.fits, self._spaces.numbering
        self.blocks = self._spaces.blocks
        self.observation_space = self.layout.space()
        self.action_space = Discrete(self._numbering.actions)
        self._options = options
        self._next_seed: int | None = None
        self._menu = Menu()
        self._effects: list[Effect] = []
        self._masked = 0

    @property
    def _state(self) -> State:
        return state_of(self.game.situation)

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Numbers, Json]:
        position = schema.read(common.ResetOptions, options or {}, "options").position
        dealing = self._next_seed if seed is None else common.read_seed(seed)
        super().reset(seed=None if seed is None else int(seed))
        if dealing is None:
            dealing = int(self.np_random.integers(2**SEED_BITS))
        if position is None:
            self.game = new("classic", dealing, **self._options)
        else:
            self.game = common.at_position(self.game, self._options, dealing, position, self.fits)
        self._next_seed = common.seed_after(Generator(), dealing)
        self._effects, self._masked = self.game.opening, 0
        list_moves(self._state, self._menu)
        return self._shown()

    def step(self, action: Any) -> tuple[Numbers, float, bool, bool, Json]:
        if self._next_seed is None:
            raise Refusal(Message("env-reset-first"))
        move = move_meant(self._state, self._menu, self._numbering, common.read_action(action, self._numbering.actions))
        self._effects, self._masked = [], self._masked + 1 if move == NO_MOVE else 0
        while move != NO_MOVE:
            self._effects += self.game.play(spell(self._state, move))
            list_moves(self._state, self._menu)
            move = unasked_move(self._menu)
        observation, info = self._shown()
        won = self.game.result == WON and not self._masked
        return observation, float(won), bool(self.game.result), self._masked >= MOST_MASKED, info

    def _shown(self) -> tuple[Numbers, Json]:
        if self.render_mode == "human":
            self.render()
        return self._observation(), {"action_mask": self.action_masks(), "illegal": bool(self._masked)}

    def _observation(self) -> Numbers:
        return self.layout.pack(self._spaces.features(self.game))

    def action_masks(self) -> Numbers:
        mark_legal(self._state, self._menu, self._numbering, mask := [0] * self._numbering.actions)
        return np.frombuffer(bytearray(mask), np.int8)

    def legal_actions(self) -> dict[str, int]:
        """Each legal move, with the action that plays it."""
        s, actions = self._state, [] if self.game.result else np.flatnonzero(self.action_masks()).tolist()
        return {spell(s, move_meant(s, self._menu, self._numbering, action)): action for action in actions}

    def choices_in(self, game: Game, moves: list[str]) -> Iterator[Choice]:
        """Plays the moves on the game, and gives the step by which an agent would have chosen each."""
        self.game = game
        for move in moves:
            list_moves(self._state, self._menu)
            if unasked_move(self._menu) == NO_MOVE:
                action = self.legal_actions()[without_chance(move)]
                yield Choice(self._observation(), self.action_masks(), action)
            game.play(move)

    def render(self) -> Any:
        return common.rendered(self.render_mode, self.game, self.game.situation, self._effects)
