"""The goals by id, and how a table plays one."""

from fourcures.core.modes.puzzles import Verdict
from fourcures.core.moves import TypedMove
from fourcures.core.protocol import Situation
from fourcures.games.classic import notation
from fourcures.games.classic.ids import cards_of
from fourcures.games.classic.puzzles.containing import StopOutbreaks
from fourcures.games.classic.puzzles.solver import REVEALING, Goal, Solver
from fourcures.games.classic.puzzles.winning import WinThisRound, WinThisTurn
from fourcures.games.classic.rules.move import verb_of
from fourcures.games.classic.situation import state_of

GOALS: dict[str, type[Goal]] = {"turn": WinThisTurn, "round": WinThisRound, "outbreaks": StopOutbreaks}


def verdict(goal: str, first: Situation, now: Situation) -> Verdict | None:
    return GOALS[goal](state_of(first)).verdict(state_of(now))


def worst_cards(goal: str, first: Situation, now: Situation, move: str) -> list[str]:
    s = state_of(now)
    code = notation.read(s, TypedMove.read(move).words)
    cards = Solver(GOALS[goal](state_of(first))).worst_cards(s, code) if verb_of(code) in REVEALING else []
    return [cards_of(s.edition).deck.ids[card] for card in cards]
