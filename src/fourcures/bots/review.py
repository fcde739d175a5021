"""A finished game seen through a bot's eyes: how the chance to win moved, and how much of that was the players' doing.

The game is cut into stretches, each ending with a move that reveals something. The players' stretch and the bot's
plan start from the same view and are judged on the same imagined cards, so their difference is the cost of the
decision. Whatever else moves the chance is luck.
"""

from dataclasses import dataclass, field
from itertools import pairwise

from typing_extensions import TypedDict

from fourcures.bots.advising import question_about
from fourcures.bots.protocol import Bot
from fourcures.core import records
from fourcures.core.game import Game
from fourcures.core.messages import MessageData
from fourcures.core.moves import MoveData, move_data, without_chance
from fourcures.core.protocol import Json

COSTLIEST = 3
WORTH_A_WORD = 0.005  # smaller differences are within the noise of the bot's own judgement
DIGITS = 2  # Chances are whole percents, so that the figures on a page add up.


class Chances(TypedDict):
    played: float
    plan: float


class Better(TypedDict):
    """The bot's plan, beside what was played from the same view."""

    at: int
    """How many moves came before."""
    played: list[str]
    played_data: list[MoveData]
    plan: list[str]
    plan_data: list[MoveData]
    reason: MessageData | None
    chances: Chances


class ReviewedStretch(TypedDict):
    start: int
    """How many moves came before."""
    chance: float
    """Before anything is decided, if the team plays as well as the bot."""
    played: float
    """After the players' moves, and before the last of them reveals anything."""
    better: Better | None


class ReviewedTurn(TypedDict):
    seat: str
    start: int
    chance: float
    decisions: float
    luck: float
    better: Better | None
    """Its first costly stretch's."""
    stretches: list[ReviewedStretch]


class Verdicts(TypedDict):
    turns: list[ReviewedTurn]
    end: float
    costliest: list[int]


@dataclass
class Stretch:
    game: Game
    """As it stood at the start."""
    moves: list[str] = field(default_factory=list)


def review(bot: Bot, record: Json) -> Verdicts:
    """One entry a turn, and the numbers of the costliest. A turn's chance, plus its decisions and luck, is the next's."""
    turns, end = _turns(record)
    verdicts = [[_judged(bot, each) for each in stretches] for stretches in turns]
    chances = [each[0]["chance"] for each in verdicts] + [round(_chance(bot, Stretch(end)), DIGITS)]
    entries: list[ReviewedTurn] = []
    for stretches, judged, (before, after) in zip(turns, verdicts, pairwise(chances), strict=True):
        decisions = round(sum(each["played"] - each["chance"] for each in judged), DIGITS)
        entries.append(
            {
                "seat": stretches[0].game.view()["turn"],
                "start": judged[0]["start"],
                "chance": before,
                "decisions": decisions,
                "luck": round(after - before - decisions, DIGITS),
                "better": next((each["better"] for each in judged if each["better"]), None),
                "stretches": judged,
            }
        )
    costly = sorted((n for n, entry in enumerate(entries) if entry["better"]), key=lambda n: entries[n]["decisions"])
    return {"turns": entries, "end": chances[-1], "costliest": costly[:COSTLIEST]}


def _turns(record: Json) -> tuple[list[list[Stretch]], Game]:
    game = Game(records.read(record))
    turns: list[list[Stretch]] = []
    seat, revealed = None, True
    for move in record["moves"]:
        if seat != (seat := game.view()["turn"]):
            turns.append([Stretch(game.copy())])
        elif revealed:
            turns[-1].append(Stretch(game.copy()))
        turns[-1][-1].moves.append(without_chance(move))
        game.play(move)
        revealed = not game.can_undo
    return turns, game


def _chance(bot: Bot, stretch: Stretch) -> float:
    return bot.appraise(question_about(stretch.game), stretch.moves) or 0.0


def _judged(bot: Bot, stretch: Stretch) -> ReviewedStretch:
    start, exact = len(stretch.game.moves), _chance(bot, stretch)
    played = round(exact, DIGITS)
    faultless: ReviewedStretch = {"start": start, "chance": played, "played": played, "better": None}
    if len(stretch.game.legal_moves()) == 1:
        return faultless
    advice = bot.advise(question_about(stretch.game))
    best = round(advice.win_chance or 0.0, DIGITS)
    negligible = best <= played or (advice.win_chance or 0.0) - exact < WORTH_A_WORD
    if negligible or stretch.moves[: len(advice.plan)] == advice.plan:
        return faultless
    better: Better = {
        "at": start,
        "played": stretch.moves,
        "played_data": list(map(move_data, stretch.moves)),
        "plan": advice.plan,
        "plan_data": list(map(move_data, advice.plan)),
        "reason": advice.reason.data() if advice.reason else None,
        "chances": {"played": played, "plan": best},
    }
    return {"start": start, "chance": best, "played": played, "better": better}
