"""The bots `casual`, `steady` and `expert`, which share one search: views in, advice out."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, cached_property
from itertools import takewhile
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from fourcures.bots.classic.expert.intent import explain, giver_in
from fourcures.bots.classic.expert.network.nodes import chance_from
from fourcures.bots.classic.expert.search.between_steps import reveals
from fourcures.bots.classic.expert.search.entries import appraise_state, choose_plan, play_games
from fourcures.bots.classic.expert.search.workspace import NO_MOVE, WIDEST_BEAM, Effort, Workspace
from fourcures.bots.classic.expert.weights import SHIPPED, load, new_workspace, plain_workspace
from fourcures.bots.classic.runs import CompiledSelfPlay
from fourcures.bots.protocol import Advice, Progress, Question, SelfPlay, TrainingReport, TrainingRun
from fourcures.core.bits import has, set_of
from fourcures.core.moves import SEATS, TypedMove
from fourcures.core.protocol import WON
from fourcures.core.schema import Form, Number
from fourcures.games.classic import hidden_hands, notation
from fourcures.games.classic.odds.draws import odds
from fourcures.games.classic.options import ClassicOptions
from fourcures.games.classic.rules.move import player_of
from fourcures.games.classic.rules.referee import play
from fourcures.games.classic.rules.state import State
from fourcures.games.classic.views import state_behind

Width = Annotated[Number, Field(ge=1, le=WIDEST_BEAM - 1)]
Count = Annotated[Number, Field(ge=1, le=10_000)]
IMAGINED_HANDS = 8  # over which a chance to win is averaged, for a player who cannot see the others' cards


class Calibration(NamedTuple):
    """The network tells how often a quick search wins, and each bot wins more or less often than that.

    `benchmarks/calibration.py` fits these.
    """

    slope: float
    shift: float

    def of(self, value: float) -> float:
        if not 0 < value < 1:
            return min(max(value, 0.0), 1.0)
        return chance_from(self.slope * math.log(value / (1 - value)) + self.shift)


@cache
def _compiled(entry: Callable[..., Any]) -> Callable[..., Any]:
    from fourcures.core.compiler import compiled

    return compiled(entry)


def _numbered(seats: Iterable[str]) -> int:
    return set_of(map(SEATS.index, seats))


class Expert:
    """It keeps scratch memory, so each thread needs its own expert."""

    class Parameters(Form):
        """As `Effort` explains them."""

        beam: Width = 24
        candidates: Width = 16
        worlds: Count = 64
        deep_worlds: Count = 1
        samples: Count = 96

    weights = SHIPPED
    calibration = Calibration(1.21, 0.83)
    uses_heuristic = forgets_layers = False

    def __init__(self, parameters: Parameters) -> None:
        self._effort = Effort(**dict(parameters))

    @cached_property
    def _workspaces(self) -> Any:
        return self._new_workspace()

    def _new_workspace(self) -> Any:
        workspaces = new_workspace(load(self.weights), self._effort)
        workspaces["uses_heuristic"], workspaces["forgets_layers"] = self.uses_heuristic, self.forgets_layers
        return workspaces

    def use(self, weights: Path) -> None:
        load(weights)
        self.weights = weights

    def prepare(self, progress: Progress) -> None:
        from fourcures.core.compiler import compiled

        compiled(choose_plan, progress)

    def _ask(self, entry: Callable[..., Any], question: Question, s: State, *args: int) -> Any:
        from fourcures.core.compiler import pool

        workspaces = self._workspaces
        workspaces["seats"] = _numbered(SEATS if question.seats is None else question.seats)
        workspaces["unwilling"] = _numbered(question.unwilling)
        workspaces["casual"] = _numbered(question.casual) if entry is choose_plan else 0
        workspaces["uses_heuristic"] = self.uses_heuristic and entry is choose_plan  # its values are not chances
        return _compiled(entry)(workspaces, pool(s), question.seed, *args)

    def _plan_found(self) -> list[int]:
        found = self._workspaces[0]["plan"]
        moves: list[int] = found["move"][: found["length"]].tolist()
        return moves

    def advise(self, question: Question) -> Advice:
        chances = odds(question.view, question.options)
        if question.view["result"]:
            return Advice([], self.appraise(question, []), chances)
        if unseen := hidden_hands.unseen_hands(question.view):
            return replace(self._advise_without_seeing(question, _numbered(unseen)), odds=chances)
        s, moves = self._plan(question)
        intent, reason = explain(s, moves)
        if question.view["hands"] == "hidden":
            intent, _ = explain(s, moves, unseen=_numbered(SEATS))  # everyone at the table hears it
        plan = [notation.spell(s, move) for move in moves]
        return Advice(plan, self._appraised(question, s.copy(), moves), chances, intent, reason)

    def _plan(self, question: Question) -> tuple[State, list[int]]:
        s = state_behind(question.view, question.options)
        self._ask(choose_plan, question, s)
        return s, self._plan_found()

    def _advise_without_seeing(self, question: Question, unseen: int) -> Advice:
        """For a view that lacks some hands. The plan is made on one guess at them, and uses none of their cards."""
        guesses = [
            replace(question, view=hidden_hands.with_hands_imagined(question.view, question.options, seed))
            for seed in range(IMAGINED_HANDS)
        ]
        s, moves = self._plan(guesses[0])
        if any(giver is not None and has(unseen, giver) for giver in map(giver_in, moves)):
            s, moves = self._plan(replace(guesses[0], unwilling=hidden_hands.unseen_hands(question.view)))
        moves = moves[:1] + list(takewhile(lambda move: not has(unseen, player_of(move)), moves[1:]))
        plan = [notation.spell(s, move) for move in moves]
        chance = fmean(self.appraise(guess, plan) for guess in guesses)
        return Advice(plan, chance, None, *explain(s, moves, unseen))

    def appraise(self, question: Question, plan: list[str]) -> float:
        if question.view["result"]:
            return float(question.view["result"] == WON)
        s = state_behind(question.view, question.options)
        return self._appraised(question, s, (notation.read(s, TypedMove.read(move).words) for move in plan))

    def _appraised(self, question: Question, s: State, moves: Iterable[int]) -> float:
        for move in moves:
            if reveals(move):
                return self.calibration.of(self._ask(appraise_state, question, s, move))
            play(s, move)
        return self.calibration.of(self._ask(appraise_state, question, s, NO_MOVE))

    def self_play(self, options: ClassicOptions, pace: float) -> SelfPlay:
        return ExpertSelfPlay(options, self._new_workspace())

    def train(self, training: TrainingRun, compiling: Progress, report: Callable[[TrainingReport], None]) -> Path:
        from fourcures.bots.classic.expert.training.trainer import Trainer

        return Trainer(training, compiling).run(report)


class Steady(Expert):
    """It plans its own turn well, but tries no cards that could follow, and does not count the infection cards."""

    class Parameters(Expert.Parameters):
        beam: Width = 4
        candidates: Width = 1
        samples: Count = 8

    calibration = Calibration(0.90, -0.44)
    forgets_layers = True


class Casual(Expert):
    """It judges only the board as its turn would leave it, by rules of thumb."""

    class Parameters(Expert.Parameters):
        candidates: Width = 1
        samples: Count = 8

    calibration = Calibration(0.78, -2.48)
    uses_heuristic = True


class Uncompiled(Expert):
    """The same search as plain Python, and so narrow that a turn takes a fraction of a second."""

    calibration = Calibration(1.0, 0.0)

    def __init__(self, parameters: Expert.Parameters) -> None:
        self._effort = Effort(beam=1, candidates=1, worlds=2, deep_worlds=0, samples=3)

    @cached_property
    def _workspace(self) -> Workspace:
        return plain_workspace(load(self.weights), self._effort)

    def prepare(self, progress: Progress) -> None:
        pass

    def _ask(self, entry: Callable[..., Any], question: Question, s: State, *args: int) -> Any:
        w = self._workspace
        w.seats = _numbered(SEATS if question.seats is None else question.seats)
        w.unwilling = _numbered(question.unwilling)
        return entry([w], [s], question.seed, *args)

    def _plan_found(self) -> list[int]:
        return self._workspace.plan.move[: self._workspace.plan.length]


class ExpertSelfPlay(CompiledSelfPlay):
    batch_size = 1

    def __init__(self, options: ClassicOptions, workspaces: Any) -> None:
        self._workspaces = workspaces
        super().__init__(options)

    def play_games(self, runs: Any, seed: int, numbers: range) -> None:
        _compiled(play_games)(runs, self._workspaces, seed, numbers.start, numbers.stop)
