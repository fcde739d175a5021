"""An exact search of the players' moves against every card that could come.

It never reads the order of a deck: at each move that reveals cards it names them itself, in every way that the goal
tells apart. So a plan depends only on what has been seen.
"""

import math
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Container, Hashable, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from fourcures.core.bits import bit, each, set_of
from fourcures.core.errors import Refusal
from fourcures.core.modes.puzzles import Verdict
from fourcures.games.classic.chance_results import play_with
from fourcures.games.classic.rules.board import Role
from fourcures.games.classic.rules.events import events_in_play
from fourcures.games.classic.rules.hands import over_the_limit
from fourcures.games.classic.rules.menu import Menu, list_moves
from fourcures.games.classic.rules.move import Verb, aimed_at, detail_of, verb_of
from fourcures.games.classic.rules.state import State, Step, is_role

Plan = tuple[int, ...]
"""Moves, of which only the last may reveal anything."""
Cards = list[int]
"""What a move reveals, as a record names it. Empty if it makes no difference."""

REVEALING = (Verb.CONTINUE, Verb.FORECAST)


class Ply(NamedTuple):
    before: State
    move: int
    after: State


class OverBudget(Exception):
    pass


class Goal(ABC):
    """What a puzzle asks for, and what the search may leave out for it without changing any answer."""

    def __init__(self, start: State) -> None:
        self.start = start

    @abstractmethod
    def suits(self) -> bool:
        """Whether the start meets the conditions under which the other methods are exact."""

    @abstractmethod
    def verdict(self, s: State) -> Verdict | None: ...

    @abstractmethod
    def is_hopeless(self, s: State) -> bool:
        """A quick count of actions. It may miss a lost state, but never rejects another."""

    @abstractmethod
    def key(self, s: State, acting: bool) -> Hashable:
        """The same for states that are the same to the goal. Without `acting`, no more actions will be taken."""

    @abstractmethod
    def narrowed(self, s: State, offer: int, targets: int) -> int:
        """The targets of an offer that are worth trying."""

    @abstractmethod
    def reveals(self, s: State, move: int) -> Iterable[Cards]:
        """One of each kind of cards that the move might reveal, the most dangerous first. Some may be impossible."""

    def without_the_draw(self, s: State, after: State) -> State | None:
        """A state that is no better for the players than any that this draw could lead to, if there is one."""
        return None

    def moves(self, s: State) -> Iterator[int]:
        menu = Menu()
        list_moves(s, menu)
        for offer, targets in zip(menu.move[: menu.offers], menu.targets, strict=False):
            for target in each(self.narrowed(s, offer, targets)):
                yield aimed_at(offer, target)


def is_acting(s: State) -> bool:
    return s.step == Step.ACTIONS and s.actions_left > 0


def events_to_hand(s: State, planners_turn: bool) -> int:
    """Those that are held or stored, and those that the Contingency Planner could store."""
    return events_in_play(s) | (s.event_discard if planners_turn else 0)


def useful_now(s: State, offer: int, targets: int) -> int:
    """Airlift and Government Grant cost no action, so as a help to actions they can wait until just before one."""
    if over_the_limit(s):
        return targets
    if not is_acting(s):
        return 0
    dispatching = is_role(s, s.turn, Role.DISPATCHER)
    if verb_of(offer) == Verb.AIRLIFT:
        return targets if dispatching or detail_of(offer) == s.turn else targets & bit(s.city[s.turn])
    pawns = set_of(s.city[: s.players]) if dispatching else bit(s.city[s.turn])
    return targets if pawns & s.stations else targets & pawns


def after(s: State, move: int, cards: Cards | None = None) -> State:
    """Raises a `Refusal` if the move cannot reveal those cards."""
    s = s.copy()
    play_with(s, move, cards or ())
    return s


class Solver:
    def __init__(self, goal: Goal, budget: float = math.inf, forecasts: Container[int] = tuple(Step)) -> None:
        """Past `budget` moves tried, it raises `OverBudget`. `forecasts` are the steps in which it tries Forecast."""
        self._forecasts = forecasts
        self.goal = goal
        self.tried = 0
        self._budget = budget
        self._lost: set[Hashable] = set()
        self._holding: dict[Hashable, bool] = {}

    def holds(self, s: State) -> bool:
        """Whether the players can make sure of the goal."""
        return self.plan(s) is not None

    def plan(self, start: State) -> Plan | None:
        """A shortest one after which they still can, by breadth-first search."""
        seen: set[Hashable] = set()
        queue: deque[tuple[State, Plan]] = deque()

        def reaches_goal(s: State, moves: Plan) -> bool:
            verdict = self.goal.verdict(s)
            if not (verdict or self.goal.is_hopeless(s)):
                key = self.goal.key(s, is_acting(s))
                if key not in seen and key not in self._lost:
                    seen.add(key)
                    queue.append((s, moves))
            return verdict == "solved"

        if reaches_goal(start, ()):
            return ()
        while queue:
            s, before = queue.popleft()
            for move in self.goal.moves(s):
                if verb_of(move) == Verb.FORECAST and s.step not in self._forecasts:
                    continue
                moves = (*before, move)
                if verb_of(move) in REVEALING:
                    if self._holds_after_revealing(s, move):
                        return moves
                elif reaches_goal(self._after(s, move), moves):
                    return moves
        self._lost |= seen
        return None

    def holds_after(self, s: State, move: int) -> bool:
        """For any legal move."""
        if verb_of(move) in REVEALING:
            return self._holds_after_revealing(s, move)
        return self.holds(self._after(s, move))

    def _holds_after_revealing(self, s: State, move: int) -> bool:
        key = move, self.goal.key(s, is_acting(s) and verb_of(move) != Verb.CONTINUE)
        if key not in self._holding:
            self._holding[key] = self._refutation(s, move) is None
        return self._holding[key]

    def _refutation(self, s: State, move: int) -> Cards | None:
        for number, (cards, outcome) in enumerate(self._outcomes(s, move)):
            if not self.holds(outcome):
                return cards
            if number == 0 and (worst := self.goal.without_the_draw(s, outcome)) and self.holds(worst):
                break
        return None

    def worst_cards(self, s: State, move: int) -> Cards:
        """Cards after which the goal cannot be made sure of; or, if there are none, the most dangerous."""
        refutation = self._refutation(s, move)
        return next(self._outcomes(s, move))[0] if refutation is None else refutation

    def _outcomes(self, s: State, move: int) -> Iterator[tuple[Cards, State]]:
        for cards in self.goal.reveals(s, move):
            with suppress(Refusal):
                yield cards, self._after(s, move, cards)

    def _after(self, s: State, move: int, cards: Cards | None = None) -> State:
        self.tried += 1
        if self.tried > self._budget:
            raise OverBudget
        return after(s, move, cards)


def solution(goal: Goal) -> list[Ply] | None:
    """A whole one, against the worst cards. It plays Forecast only if it must, and if it can, only after the draw."""
    s, dealer, line = goal.start, Solver(goal), []
    solvers = (Solver(goal, forecasts=()), Solver(goal, forecasts=(Step.INFECT,)), dealer)
    solver = next((each for each in solvers if each.holds(s)), None)
    if solver is None:
        return None
    while plan := solver.plan(s):
        for move in plan:
            cards = dealer.worst_cards(s, move) if verb_of(move) in REVEALING else None
            line.append(Ply(s, move, s := after(s, move, cards)))
    return line
