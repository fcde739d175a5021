"""Puzzles: positions with a goal that can be reached whatever the face-down cards are."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, Protocol

from typing_extensions import TypeAliasType, TypedDict

from fourcures.core.protocol import Json, Situation

Grade = TypeAliasType("Grade", Literal["easy", "medium", "hard"])
Verdict = TypeAliasType("Verdict", Literal["solved", "failed"])


class ListedPuzzle(TypedDict):
    id: str
    """A checksum of the goal and the position, so that progress outlasts a change to the collection."""
    goal: str
    grade: Grade
    roles: list[str]
    """By seat."""
    turn: str


class Puzzle(ListedPuzzle):
    record: Json
    """Without moves. The order of its face-down cards means nothing."""
    idea: str
    """What the solution turns on. It selects the first hint's words."""
    solution: list[str]
    """One right answer, against the cards that `worst_cards` deals."""
    obvious: list[str]
    """First moves that a rule of thumb suggests, after which the goal cannot be made sure of."""


class Miner(Protocol):
    def examine(self, game: Iterable[Situation]) -> None:
        """Looks for puzzles among one game's situations."""

    def keep(self, puzzle: Puzzle) -> None:
        """Adds one that was found before."""

    def best(self, most: int) -> list[Puzzle]:
        """A varied choice of those found, easiest first."""


@dataclass(frozen=True)
class PuzzleKind:
    file: Path
    """The shipped puzzles, as `write_puzzles` writes them."""
    goals: tuple[str, ...]
    verdict: Callable[[str, Situation, Situation], Verdict | None]
    """Takes the goal, the puzzle's first situation and the present one. None while it is open."""
    worst_cards: Callable[[str, Situation, Situation, str], list[str]]
    """Likewise, with a legal move. Gives chance results that defeat the players if any can, so no luck solves a puzzle."""
    mined_from: tuple[tuple[str, Json], ...]
    """The bots and options of the games to mine, which are played in rotation."""
    miner: Callable[[Sequence[str]], Miner]
    """Takes the goals to look for."""
    is_proven: Callable[[Puzzle], bool]
    """Solves it afresh: whether its solution holds, and each obvious move fails."""

    @cached_property
    def shipped(self) -> dict[str, Puzzle]:
        return {puzzle["id"]: puzzle for puzzle in map(json.loads, self.file.read_bytes().splitlines())}


def write_puzzles(puzzles: Iterable[Puzzle], file: Path) -> None:
    file.write_bytes("".join(json.dumps(puzzle, separators=(",", ":")) + "\n" for puzzle in puzzles).encode())
