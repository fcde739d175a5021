"""Any game as a PettingZoo environment, with an agent for each seat."""

from pkgutil import resolve_name
from typing import Any, ClassVar

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from fourcures.bots.plain_play import check_pace, sand_runs_out, stamp_of_next_move
from fourcures.core.chance import Generator
from fourcures.core.effects import Effect
from fourcures.core.errors import IllegalMove, Refusal
from fourcures.core.game import new, seats_moves
from fourcures.core.messages import Message
from fourcures.core.moves import SEATS, seat_of, with_time
from fourcures.core.protocol import PACE, WON, Json
from fourcures.envs import common
from fourcures.envs.features import Encoding, Feature, Features, Layout, Numbers, one_hot
from fourcures.envs.spelling import PASS, PLAY, Spelling

ENCODINGS = {
    "classic": "fourcures.envs.classic.observation:encoding",
    "season0": "fourcures.envs.season0:encoding",
    "rapid-response": "fourcures.envs.rapid_response:encoding",
}
MOST_WORDS = 24  # in a move
GO_ON = "continue"


class SeatsEnv(AECEnv):  # type: ignore[misc]
    """An action is one word of a move. `options` are the game's, and `pace` is the seconds that a move takes."""

    metadata: ClassVar[Json] = {
        "name": "fourcures_v0",
        "render_modes": common.RENDER_MODES,
        "render_fps": common.RENDER_FPS,
        "is_parallelizable": False,
    }

    def __init__(self, game: str, render_mode: str | None = None, pace: float = PACE, **options: Any) -> None:
        super().__init__()
        check_pace(pace)
        self.render_mode = common.checked_mode(render_mode)
        self.game = new(game, **options)
        """The true game, face-down cards included: for its record, and not for an agent."""
        self._options, self._pace = options, pace
        self._encoding: Encoding = resolve_name(ENCODINGS[self.game.kind.id])(self.game.options)
        self._spelling: Spelling | None = None
        self._effects: list[Effect] = []
        self.words = tuple(dict.fromkeys((PASS, PLAY, *self._encoding.words)))
        """What each action means."""
        self._action_of = {word: action for action, word in enumerate(self.words)}
        self.possible_agents = list(self.game.seats)
        self.agents: list[str] = []
        self.layout = Layout(self._features(SEATS[0]), np.int16)
        self.action_spaces = {seat: Discrete(len(self.words)) for seat in self.possible_agents}
        self.observation_spaces = {
            seat: Dict(observation=self.layout.space(), action_mask=Box(0, 1, (len(self.words),), np.int8))
            for seat in self.possible_agents
        }

    def observation_space(self, agent: str) -> Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Discrete[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        seed = common.seed_after(Generator(), self.game.seed) if seed is None else seed
        self.game = new(self.game.kind.id, seed, **self._options)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Json] = {seat: {} for seat in self.agents}
        self._passed: set[str] = set()
        self._effects = self.game.opening
        self._ask_next()

    def observe(self, agent: str) -> dict[str, Numbers]:
        mask = np.zeros(len(self.words), np.int8)
        if spelling := self._spelling_of(agent):
            mask[[self._action_of[word] for word in spelling.choices()]] = 1
        return {"observation": self.layout.pack(self._features(agent)), "action_mask": mask}

    def _spelling_of(self, seat: str) -> Spelling | None:
        return self._spelling if self._spelling and self._spelling.seat == seat else None

    def _features(self, seat: str) -> Features:
        spelling, places = self._spelling_of(seat), [0] * len(self.words)
        for place, word in enumerate(spelling.chosen if spelling else (), start=1):
            places[self._action_of[word]] = place
        own = {"seat": Feature(one_hot(SEATS, seat)), "words": Feature(places, MOST_WORDS)}
        return self._encoding.observe(self.game, seat) | own

    def step(self, action: Any) -> None:
        if not self.agents:
            raise Refusal(Message("env-reset-first"))
        if not self._spelling:
            self._was_dead_step(action)
            return
        word = self.words[common.read_action(action, len(self.words))]
        if word not in self._spelling.choices():
            raise IllegalMove(Message("env-masked", action=f"{action} ({word})", seat=self._spelling.seat))
        self._effects = []
        if word == PASS:
            self._passed.add(self._spelling.seat)
            self._ask_next()
        elif move := self._spelling.choose(word):
            self._play(move)
            self._ask_next()

    def _play(self, move: str) -> None:
        self._effects += self.game.play(with_time(move, stamp_of_next_move(self.game, self._pace)))
        self._passed.clear()

    def _ask_next(self) -> None:
        self._spelling = None
        while not (self.game.result or self._spelling):
            if (effects := sand_runs_out(self.game, self._pace)) is not None:
                self._effects += effects
            elif isinstance(coming := self._coming(), str):
                self._play(coming)
            else:
                self._spelling, self.agent_selection = coming, coming.seat
        if result := self.game.result:
            self.rewards = dict.fromkeys(self.agents, float(result == WON))
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {seat: {"result": result} for seat in self.agents}
            self.agent_selection = self.agents[0]
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def _coming(self) -> Spelling | str:
        """The next seat's choice, or the move that goes on where nobody has one."""
        situation = self.game.situation
        moment, moves = situation.moment(), seats_moves(situation)
        go_on = moment.go_on if moment else None
        awaited = None if moment else situation.deciding()[0]
        own = {seat: [move for move in moves if seat_of(move) == seat and move != go_on] for seat in self.agents}
        for seat in self.agents:
            if own[seat] and seat != awaited and seat not in self._passed:
                return Spelling(seat, own[seat], may_pass=True)
        if awaited and own[awaited] != [f"{awaited} {GO_ON}"]:
            return Spelling(awaited, own[awaited], may_pass=False)
        return go_on or f"{awaited} {GO_ON}"

    def render(self) -> str | None:
        return common.rendered(self.render_mode, common.picture(self.game.kind.id, self.game.situation, self._effects))

    def close(self) -> None:
        """It holds nothing open."""
