"""The classic game's puzzles: their goals, the solver, and the miner."""

from pathlib import Path

from fourcures.core.modes.puzzles import PuzzleKind
from fourcures.games.classic.puzzles import goals, mining

PUZZLE_KIND = PuzzleKind(
    file=Path(__file__).with_name("puzzles.jsonl"),
    goals=tuple(goals.GOALS),
    verdict=goals.verdict,
    worst_cards=goals.worst_cards,
    mined_from=(
        ("casual", {"players": 2, "epidemics": 4}),
        ("steady", {"players": 2, "epidemics": 5}),
        ("casual", {"players": 3, "epidemics": 4}),
        ("steady", {"players": 2, "epidemics": 4}),
        ("steady", {"players": 4, "epidemics": 5}),
    ),
    miner=mining.ClassicMiner,
    is_proven=mining.is_proven,
)
