"""What a solution turns on, and how hard it is to find."""

from fourcures.core.modes.puzzles import Grade
from fourcures.games.classic.ids import VERBS
from fourcures.games.classic.puzzles.solver import Ply
from fourcures.games.classic.rules.effects import CubeBlocked, CubesCleared, PawnDispatched, Shield
from fourcures.games.classic.rules.move import Verb, target_of, verb_of

Line = list[Ply]

IDEAS = (
    *("store", "forecast", "resilient-population", "one-quiet-night", "airlift", "government-grant"),
    *("dispatch", "deploy", "quarantine", "medic", "researcher", "build", "share", "charter", "direct", "shuttle"),
)
"""The most telling first."""
ROUTINE = (Verb.CONTINUE, Verb.DISCARD, Verb.ORDER)
FOR_AN_EPIDEMIC = 2
EASY, MEDIUM = 4, 6  # the highest difficulty of each


def ideas_in(line: Line) -> list[str]:
    found = {idea for ply in line for idea in _ideas_of(ply)}
    return [idea for idea in IDEAS if idea in found]


def _ideas_of(ply: Ply) -> list[str]:
    verb, s = verb_of(ply.move), ply.before
    if verb in (Verb.GIVE, Verb.TAKE):
        return ["share" if target_of(ply.move) == s.city[s.turn] else "researcher"]
    ideas = ["dispatch" if verb == Verb.JOIN else VERBS.ids[verb]]
    for effect in ply.after.effects:
        if isinstance(effect, PawnDispatched):
            ideas.append("dispatch")
        elif isinstance(effect, CubesCleared):
            ideas.append("medic")
        elif isinstance(effect, CubeBlocked) and effect.shield == Shield.QUARANTINE:
            ideas.append("quarantine")
    return ideas


def difficulty(line: Line) -> int:
    """One for each move to find, one for each idea that they use, and more for an epidemic to foresee."""
    epidemic = line[-1].after.rate_step > line[0].before.rate_step
    return FOR_AN_EPIDEMIC * epidemic + sum(verb_of(ply.move) not in ROUTINE for ply in line) + len(ideas_in(line))


def grade_of(line: Line) -> Grade:
    return "easy" if difficulty(line) <= EASY else "medium" if difficulty(line) <= MEDIUM else "hard"
