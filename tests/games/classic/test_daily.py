import json
import zlib
from datetime import date, timedelta

import pytest

import fourcures
from fourcures.core.modes.daily import FIRST_DAY
from fourcures.games.classic.daily import DAILY, EPIDEMICS_BY_WEEKDAY

DAYS = [FIRST_DAY + timedelta(number) for number in range(DAILY.days)]


def test_two_years_of_different_deals_follow_the_week():
    records = list(map(DAILY.bots_game, DAYS))
    assert len({record["seed"] for record in records}) == len(records) == 104 * 7
    assert [each["options"]["epidemics"] for each in records] == [EPIDEMICS_BY_WEEKDAY[day.weekday()] for day in DAYS]


@pytest.mark.parametrize("day", DAYS[::26], ids=str)
def test_the_bots_game_replays_to_a_win(day):
    game = fourcures.load(DAILY.bots_game(day))
    draws = sum(effect["type"] == "cards-drawn" for effects in _effects(day) for effect in effects)
    assert DAILY.score(game) == {"won": True, "turns": draws + 1, "cures": 4, "outbreaks": game.view()["outbreaks"]}


def _effects(day):
    record = DAILY.bots_game(day)
    return fourcures.load(record | {"moves": []}).replay(record["moves"])


def test_a_dates_deal_never_changes():
    """Installations of different releases must agree."""
    position = fourcures.load(DAILY.bots_game(date(2027, 1, 31)) | {"moves": []}).position()
    assert zlib.crc32(json.dumps([position["player_deck"], position["infection_deck"]]).encode()) == 2165535090


def test_past_the_last_day_and_before_the_first_the_deals_go_round():
    assert DAILY.bots_game(DAYS[-1] + timedelta(1)) == DAILY.bots_game(DAYS[0])
    assert DAILY.bots_game(DAYS[0] - timedelta(1)) == DAILY.bots_game(DAYS[-1])
