"""The classic game's daily deal."""

from pathlib import Path

from fourcures.core.bits import count
from fourcures.core.game import Game
from fourcures.core.modes.daily import DailyKind, Score
from fourcures.core.protocol import WON
from fourcures.games.classic.situation import state_of, turn_number

EPIDEMICS_BY_WEEKDAY = (4, 4, 4, 5, 5, 5, 6)


def score(game: Game) -> Score:
    s = state_of(game.situation)
    turns = turn_number(s, state_of(game.first_situation).player_cards)
    return {"won": game.result == WON, "turns": turns, "cures": count(s.cured), "outbreaks": s.outbreaks}


DAILY = DailyKind(
    week=[{"players": 2, "epidemics": epidemics} for epidemics in EPIDEMICS_BY_WEEKDAY],
    score=score,
    file=Path(__file__).with_name("deals.jsonl.gz"),
)
