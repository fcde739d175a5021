"""Any game as a PettingZoo environment, with an agent for each seat."""

from collections.abc import Iterator
from pkgutil import resolve_name
from typing import Any, ClassVar

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from fourcures.bots.plain_play import check_pace
from fourcures.core import schema
from fourcures.core.chance import Generator
from fourcures.core.effects import Effect
from fourcures.core.errors import IllegalMove, Refusal, bad_record
from fourcures.core.game import Game, new, seats_moves
from fourcures.core.messages import Message
from fourcures.core.moves import SEATS, seat_of, without_chance
from fourcures.core.protocol import PACE, WON, Json
from fourcures.core.virtual_clock import clocks_move, timed
from fourcures.envs import common
from fourcures.envs.features import Choice, Encoding, Feature, Features, Layout, Numbers, one_hot
from fourcures.envs.spelling import PASS, PLAY, Spelling

ENCODINGS = {
    "classic": "fourcures.envs.classic.spaces:encoding",
    "season0": "fourcures.envs.season0:encoding",
    "rapid-response": "fourcures.envs.rapid_response:encoding",
}
MOST_WORDS = 24  # in a move
GO_ON = "continue"


class SeatsResetOptions(common.ResetOptions):
    options: Any = None
    """Ignored. PettingZoo's own API test passes it."""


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
        self._passed: set[str] = set()
        self._effects: list[Effect] = []
        self.words = tuple(dict.fromkeys((PASS, PLAY, *self._encoding.words)))
        """What each action means."""
        self._action_of = {word: action for action, word in enumerate(self.words)}
        self.possible_agents = list(self.game.seats)
        self.agents: list[str] = []
        self.layout = Layout(self._features(self.game, SEATS[0]), np.int16)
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
        position = schema.read(SeatsResetOptions, options or {}, "options").position
        seed = common.seed_after(Generator(), self.game.seed) if seed is None else common.read_seed(seed)
        self.game = new(self.game.kind.id, seed, **self._options) if position is None else self._at(position, seed)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Json] = {seat: {} for seat in self.agents}
        self._passed.clear()
        self._effects = self.game.opening
        self._ask_next()

    def _at(self, position: Json, seed: int) -> Game:
        game = common.at_position(self.game, self._options, seed, position, self.fits)
        if list(game.seats) != self.possible_agents:
            why = Message("list-contradicts-players", count=len(game.seats), players=len(self.possible_agents))
            raise bad_record("position.players", why)
        return game

    def fits(self, game: Game) -> bool:
        return self._encoding.can_observe(game) and all(
            self.layout.holds(self._features(game, seat)) for seat in game.seats
        )

    def observe(self, agent: str) -> dict[str, Numbers]:
        """A seat that is not asked can only pass."""
        mask, spelling = np.zeros(len(self.words), np.int8), self._spelling_of(agent)
        mask[[self._action_of[word] for word in (spelling.choices() if spelling else [PASS])]] = 1
        return {"observation": self.layout.pack(self._features(self.game, agent)), "action_mask": mask}

    def _spelling_of(self, seat: str) -> Spelling | None:
        return self._spelling if self._spelling and self._spelling.seat == seat else None

    def _features(self, game: Game, seat: str) -> Features:
        spelling, places = self._spelling_of(seat), [0] * len(self.words)
        for place, word in enumerate(spelling.chosen if spelling else (), start=1):
            places[self._action_of[word]] = place
        own = {"seat": Feature(one_hot(self._encoding.seats, seat)), "words": Feature(places, MOST_WORDS)}
        return self._encoding.observe(game, seat) | own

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
        self._effects += self.game.play(timed(self.game.situation, move, self._pace))
        self._passed.clear()

    def _ask_next(self) -> None:
        self._spelling = None
        while not (self.game.result or self._spelling):
            if running_out := clocks_move(self.game.situation, self._pace):
                self._effects += self.game.play(running_out)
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
        own = {seat: [move for move in moves if seat_of(move) == seat and move != go_on] for seat in situation.seats}
        for seat in situation.seats:
            if own[seat] and seat != awaited and seat not in self._passed:
                return Spelling(seat, own[seat], may_pass=True)
        if awaited and own[awaited] != [f"{awaited} {GO_ON}"]:
            return Spelling(awaited, own[awaited], may_pass=False)
        return go_on or f"{awaited} {GO_ON}"

    def choices_in(self, game: Game, moves: list[str]) -> Iterator[Choice]:
        """Plays the moves on the game, and gives the steps by which agents would have chosen each."""
        self.game = game
        for move in moves:
            if seat_of(move) in game.seats:
                yield from self._choices_of(without_chance(move))
            next(game.replay([move]))
            self._passed.clear()

    def _choices_of(self, move: str) -> Iterator[Choice]:
        while isinstance(spelling := self._coming(), Spelling):
            self._spelling, made = spelling, None
            if not spelling.offers(move):
                if PASS not in spelling.choices():
                    return
                yield self._choice(spelling.seat, PASS)
                self._passed.add(spelling.seat)
                continue
            while not made:
                yield self._choice(spelling.seat, word := spelling.next_word(move))
                made = spelling.choose(word)
            return

    def _choice(self, seat: str, word: str) -> Choice:
        seen = self.observe(seat)
        return Choice(seen["observation"], seen["action_mask"], self._action_of[word])

    def render(self) -> Any:
        return common.rendered(self.render_mode, self.game, self.game.situation, self._effects)

    def close(self) -> None:
        """It holds nothing open."""
