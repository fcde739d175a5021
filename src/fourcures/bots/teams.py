"""Bots of different strengths at one table: which of them decides, and what it expects of the others."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from fourcures.bots.protocol import Question
from fourcures.bots.registry import EXPERT, STRENGTHS, Strength


@dataclass(frozen=True)
class Team:
    strengths: Mapping[str, Strength]
    """By the seats that bots play."""

    def deciding(self, waiting: Iterable[str], between_steps: bool) -> Strength:
        """Each bot takes its own actions and discards. At any other time, the strongest times all the bots' events."""
        own = [self.strengths[seat] for seat in waiting if seat in self.strengths and not between_steps]
        return own[0] if own else max(self.strengths.values(), key=STRENGTHS.index, default=EXPERT)

    def put_to(self, strength: Strength, question: Question) -> Question:
        """A bot may call on a weaker bot's events, but never spends a stronger one's."""
        seats = [seat for seat, each in self.strengths.items() if STRENGTHS.index(each) <= STRENGTHS.index(strength)]
        casual = [seat for seat, each in self.strengths.items() if each == "casual"]
        return replace(question, seats=frozenset(seats), casual=frozenset(casual))
