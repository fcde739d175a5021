"""A finished game seen through a bot's eyes: how the chance to win moved, and how much of that was the players' doing.

The game is cut into stretches, each ending with a move that reveals something. The players' stretch and the bot's
plan start from the same view and are judged on the same imagined cards, so their difference is the cost of the
decision. Whatever else moves the chance is luck. Against a clock the bot's plan is played at the bot's pace, so the
cost includes the players' speed.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise

from typing_extensions import TypedDict

from fourcures.bots.advising import question_about
from fourcures.bots.protocol import Adviser, Progress
from fourcures.core import records
from fourcures.core.errors import IllegalMove
from fourcures.core.game import Game
from fourcures.core.messages import MessageData
from fourcures.core.moves import MoveData, TypedMove, move_data, with_time, without_chance
from fourcures.core.protocol import Json

COSTLIEST = 3
WORTH_A_WORD = 0.01  # smaller differences are within the noise of the bot's own judgement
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
    margin: float | None
    """Of `chance`, as in `Advice`."""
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
    sand: dict[str, dict[str, float]]
    """In a game with a timer: by the seat on turn and by verb, the seconds that went before such moves."""


@dataclass
class Stretch:
    game: Game
    """As it stood at the start."""
    moves: list[str] = field(default_factory=list)
    timed: list[str] = field(default_factory=list)
    """The same moves, each with its time if it had one."""


def review(bot: Adviser, record: Json, progress: Progress = lambda share: None) -> Verdicts:
    """One entry a turn, and the numbers of the costliest. A turn's chance, plus its decisions and luck, is the next's."""
    turns, end = _turns(record)
    verdicts = []
    for stretches in turns:
        verdicts.append([_judged(bot, each) for each in stretches])
        progress(len(verdicts) / len(turns))
    chances = [each[0]["chance"] for each in verdicts] + [round(bot.appraise(question_about(end), []) or 0.0, DIGITS)]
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
    return {"turns": entries, "end": chances[-1], "costliest": costly[:COSTLIEST], "sand": _sand_spent(record)}


def _turns(record: Json) -> tuple[list[list[Stretch]], Game]:
    game = Game(records.read(record))
    turns: list[list[Stretch]] = []
    seat, revealed, playing = None, True, game.replay(record["moves"])
    for move in record["moves"]:
        if seat != (seat := game.view()["turn"]):
            turns.append([Stretch(game.copy())])
        elif revealed:
            turns[-1].append(Stretch(game.copy()))
        time, plain = TypedMove.read(move).time, without_chance(move)
        turns[-1][-1].moves.append(plain)
        turns[-1][-1].timed.append(with_time(plain, None if time is None else float(time)))
        next(playing)
        revealed = not game.can_undo
    return turns, game


def _sand_spent(record: Json) -> dict[str, dict[str, float]]:
    game, spent = Game(records.read(record)), dict[str, dict[str, float]]()
    playing = game.replay(record["moves"])
    for move in record["moves"]:
        if not (before := game.situation.sand()):
            break
        by_verb, plain = spent.setdefault(game.view()["turn"], {}), without_chance(move)
        next(playing)
        time, after = TypedMove.read(move).time, game.situation.sand()
        left = float(time) if time else 0 if plain == before.at_zero else (after or before).seconds
        verb = move_data(plain)["verb"]
        by_verb[verb] = round(by_verb.get(verb, 0) + before.seconds - left, 3)
    return spent


def _judged(bot: Adviser, stretch: Stretch) -> ReviewedStretch:
    start, question = len(stretch.game.moves), question_about(stretch.game)
    advice = bot.advise(question)
    exact = ideal = advice.win_chance or 0.0
    if stretch.timed != advice.plan:
        with suppress(IllegalMove):  # a move that only a former ruling allowed cannot be judged
            exact = bot.appraise(question, stretch.timed) or 0.0
    best, played = round(ideal, DIGITS), round(exact, DIGITS)
    negligible = best <= played or ideal - exact < max(WORTH_A_WORD, (advice.margin or 0) / 2)
    margin = None if advice.margin is None else round(advice.margin, DIGITS)
    if negligible or stretch.moves[: len(advice.plan)] == advice.plan:
        chance = played if stretch.timed == stretch.moves else best  # seconds are small, and add up
        return {"start": start, "chance": chance, "played": played, "margin": margin, "better": None}
    better: Better = {
        "at": start,
        "played": stretch.moves,
        "played_data": list(map(move_data, stretch.moves)),
        "plan": advice.plan,
        "plan_data": list(map(move_data, advice.plan)),
        "reason": advice.reason.data() if advice.reason else None,
        "chances": {"played": played, "plan": best},
    }
    return {"start": start, "chance": best, "played": played, "margin": margin, "better": better}
