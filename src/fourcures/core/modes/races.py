"""A race: several tables get the same deal, and take each step that reveals a card together."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from fourcures.core.protocol import Json, Situation


class Standing(NamedTuple):
    progress: tuple[int, ...]
    """It grows with each step, and is the same at all tables that have taken the same steps."""
    turn: int
    """From 1."""
    acting: bool
    """Whether the turn is at its actions."""
    public: dict[str, int]
    """The figures that every team may know."""
    private: dict[str, int]
    """Those that break ties, and are shown only when the race is over."""
    tie_break: tuple[int, ...]
    """Lower is better."""


@dataclass(frozen=True)
class RaceKind:
    options: Mapping[str, object]
    """Those that a race can choose, with their defaults."""
    deal: Callable[[Json, int], Json]
    """Takes options and a seed, and gives a record in which no team's play can change the cards to come."""
    step: Callable[[Situation], str | None]
    """The move that takes the next step. None once the game is over, and while a choice must come first."""
    forced: Callable[[Situation], str]
    """That choice, for a team that has run out of time."""
    standing: Callable[[Situation], Standing]
