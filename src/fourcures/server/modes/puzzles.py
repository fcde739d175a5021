"""Puzzles' tables, hints and solutions."""

from http import HTTPStatus

from fourcures.core import records
from fourcures.core.messages import Message, quoted
from fourcures.core.modes import PUZZLES
from fourcures.core.modes.puzzles import ListedPuzzle, Puzzle
from fourcures.core.moves import MoveData, move_data, without_chance
from fourcures.server.model.errors import Denied, conflict
from fourcures.server.model.modes import PuzzleTry
from fourcures.server.model.state import TableState
from fourcures.server.tables.bots.coach import Hint
from fourcures.server.tables.registry import Opened, TableRegistry


class PuzzleData(ListedPuzzle):
    idea: str
    solution: list[MoveData]


def listed(game: str) -> list[PuzzleData]:
    return [
        {
            "id": puzzle["id"],
            "goal": puzzle["goal"],
            "grade": puzzle["grade"],
            "roles": puzzle["roles"],
            "turn": puzzle["turn"],
            "idea": puzzle["idea"],
            "solution": list(map(move_data, puzzle["solution"])),
        }
        for puzzle in PUZZLES[game].shipped.values()
    ]


def _find(game: str, puzzle_id: str) -> Puzzle:
    if puzzle_id not in PUZZLES[game].shipped:
        raise Denied(HTTPStatus.NOT_FOUND, Message("no-such-puzzle", id=quoted(puzzle_id)))
    return PUZZLES[game].shipped[puzzle_id]


async def open_table(tables: TableRegistry, game: str, puzzle_id: str) -> Opened:
    puzzle = _find(game, puzzle_id)
    mode = PuzzleTry(id=puzzle_id, goal=puzzle["goal"])
    return await tables.open_table(records.read(puzzle["record"]), consent=False, bots={}, mode=mode)


def solution(state: TableState, mode: PuzzleTry) -> Hint:
    """Its next moves, up to the first that reveals a card, if the table has followed it so far."""
    game, whole = state.running().copy(), _find(state.kind, mode.id)["solution"]
    played = list(map(without_chance, game.moves))
    if played != whole[: len(played)]:
        raise conflict(Message("puzzle-off-course"))
    plan = []
    for move in whole[len(played) :]:
        plan.append(move)
        game.play(move)
        if not game.can_undo:
            break
    return {
        "version": state.version,
        "plan": plan,
        "plan_data": list(map(move_data, plan)),
        "reason": Message("puzzle-solution-title", part="rest" if played else "first").data(),
        "win_chance": None,
        "margin": None,
    }
