"""Finding puzzles in games, and proving them."""

import json
import zlib
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from fourcures.core.bits import count
from fourcures.core.game import load
from fourcures.core.modes.puzzles import Puzzle
from fourcures.core.moves import SEATS
from fourcures.core.protocol import Json, Situation
from fourcures.games.classic import notation, positions, views
from fourcures.games.classic.puzzles import grading
from fourcures.games.classic.puzzles.containing import StopOutbreaks
from fourcures.games.classic.puzzles.dangers import epidemics_at_worst
from fourcures.games.classic.puzzles.goals import GOALS
from fourcures.games.classic.puzzles.obvious import obvious_moves
from fourcures.games.classic.puzzles.solver import Goal, OverBudget, Solver, solution
from fourcures.games.classic.puzzles.winning import WinThisTurn
from fourcures.games.classic.rules.events import events_in_play
from fourcures.games.classic.rules.referee import may_act
from fourcures.games.classic.rules.state import State
from fourcures.games.classic.situation import state_of

BUDGETS = {"turn": 20_000, "round": 20_000, "outbreaks": 6_000}  # moves tried for one position
# Nearly every turn has an outbreak to stop. Of those with one role, number of actions and set of events, only some are tried.
ALIKE = 1
BUDGET_FOR_ALIKE = 12_000
MOST_EVENTS = 2
FEWEST_ACTIONS = 2


class Found(NamedTuple):
    puzzle: Puzzle
    difficulty: int
    ideas: list[str]


class ClassicMiner:
    def __init__(self, goals: Sequence[str]) -> None:
        self._goals = goals
        self._found: list[Found] = []
        self._found_alike: Counter[Hashable] = Counter()
        self._tried_alike: Counter[Hashable] = Counter()

    def examine(self, game: Iterable[Situation]) -> None:
        """A game gives one puzzle for each goal at most, so that no two look alike. Whole turns are tried first."""
        latest_first = [situation for situation in game if _is_a_start(state_of(situation).copy())][::-1]
        starts = sorted(latest_first, key=lambda situation: -state_of(situation).actions_left)
        for name in self._goals:
            attempts = (self._attempt(name, situation) for situation in starts)
            self._found += islice(filter(None, attempts), 1)

    def keep(self, puzzle: Puzzle) -> None:
        self._found.append(_written(puzzle["goal"], puzzle["record"]))

    def _attempt(self, name: str, situation: Situation) -> Found | None:
        s = state_of(situation).copy()
        goal = GOALS[name](s)
        alike = name, positions.role_of(s, s.turn), s.actions_left, events_in_play(s), epidemics_at_worst(s)
        if name == "outbreaks" and (self._found_alike[alike] >= ALIKE or self._tried_alike[alike] >= BUDGET_FOR_ALIKE):
            return None
        if not _is_candidate(goal):
            return None
        solver, found = Solver(goal, BUDGETS[name]), None
        with suppress(OverBudget):
            if _needs_thought(solver):
                found = _written(name, _record_of(situation))
        self._tried_alike[alike] += solver.tried
        self._found_alike[alike] += bool(found)
        return found

    def best(self, most: int) -> list[Puzzle]:
        """Each next one is that whose goal, grade, role and ideas have been used least."""
        used: Counter[Hashable] = Counter()
        left, chosen = list({found.puzzle["id"]: found for found in self._found}.values()), list[Found]()
        while left and len(chosen) < most:
            best = min(left, key=lambda found: sum(used[trait] for trait in _traits(found)))
            used.update(_traits(best))
            left.remove(best)
            chosen.append(best)
        return [found.puzzle for found in sorted(chosen, key=lambda found: found.difficulty)]


def _traits(found: Found) -> list[Hashable]:
    puzzle = found.puzzle
    goal, role = puzzle["goal"], puzzle["roles"][SEATS.index(puzzle["turn"])]
    return [goal, puzzle["grade"], (goal, puzzle["grade"]), role, puzzle["idea"], (goal, role, *found.ideas)]


def _is_a_start(s: State) -> bool:
    return may_act(s, s.turn) and s.actions_left >= FEWEST_ACTIONS and count(events_in_play(s)) <= MOST_EVENTS


def _is_candidate(goal: Goal) -> bool:
    if isinstance(goal, StopOutbreaks) and not goal.is_promising():
        return False
    return not goal.is_hopeless(goal.start) and goal.suits()


def _needs_thought(solver: Solver) -> bool:
    """Whether the goal can be made sure of, but not by an obvious move, nor by winning sooner than it asks."""
    goal, s = solver.goal, solver.goal.start
    obvious = obvious_moves(goal)
    if not obvious or any(solver.holds_after(s, move) for move in obvious) or not solver.holds(s):
        return False
    return type(goal) is WinThisTurn or not Solver(WinThisTurn(s)).holds(s)


def _record_of(situation: Situation) -> Json:
    """With the face-down cards shuffled afresh."""
    position = views.position_behind(situation.view(frozenset()), {}, 0)
    return {"game": "classic", "seed": 0, "position": position}


def _written(name: str, record: Json) -> Found:
    s = state_of(load(record).situation)
    goal = GOALS[name](s)
    line = solution(goal)
    assert line
    ideas = grading.ideas_in(line)
    puzzle: Puzzle = {
        "id": f"{zlib.crc32(json.dumps([name, record]).encode()):08x}",
        "goal": name,
        "grade": grading.grade_of(line),
        "roles": [positions.role_of(s, seat) for seat in range(s.players)],
        "turn": SEATS[s.turn],
        "idea": ideas[0] if ideas else "route",
        "solution": [notation.spell(ply.before, ply.move) for ply in line],
        "obvious": [notation.spell(s, move) for move in obvious_moves(goal)],
        "record": record,
    }
    return Found(puzzle, grading.difficulty(line), ideas)


def is_proven(puzzle: Puzzle) -> bool:
    s = state_of(load(puzzle["record"]).situation)
    solver = Solver(GOALS[puzzle["goal"]](s))
    return (
        solver.goal.suits() and _needs_thought(solver) and _written(puzzle["goal"], puzzle["record"]).puzzle == puzzle
    )
