"""Positions and corrections, good and bad."""

import json
import subprocess
import sys

import pytest

import fourcures
from fourcures.core.messages import LANGUAGES
from tests.games.rapid_response.support import acting, dice, prepared, record


def refused(source, words):
    with pytest.raises(fourcures.BadRecord) as caught:
        fourcures.load(source)
    assert words in str(caught.value)
    assert all(caught.value.message.text(language) for language in LANGUAGES)


@pytest.mark.parametrize(
    ("players", "fields", "words"),
    [
        (["analyst", "analyst"], {}, "players[1].role: Analyst is named twice"),
        ([{"role": "analyst", "room": "hq"}], {}, "unknown room"),
        ([acting("analyst", "water", "food " * 7)], {}, "has 7 dice"),
        (["engineer", acting("analyst", "water", "food")], {}, "players[1].dice: only the player whose turn"),
        ([], {"locked": {"water": dice("food")}}, "locked.water: a die that shows food"),
        ([], {"locked": {"recycling": dice("food food")}}, "a die that shows food"),
        ([], {"locked": {"cargo-bay": dice("plane plane")}}, "no empty space"),
        ([], {"locked": {"water": dice("water", "p3")}}, "no seat p3"),
        ([], {"hq": "plane"}, "only the Director"),
        ([], {"skipped": True}, "only by the Recycler"),
        ([], {"cargo": {"food": 4, "water": 4, "power": 2}}, "capacity is 9"),
        ([], {"cargo": {"food": 5}}, "at most 4"),
        ([], {"tokens": 5, "reserve": 6}, "reserve: this must be at most 4"),
        ([], {"sand": 121}, "sand: this must be at most 120"),
        ([], {"city_deck": ["paris"]}, "Paris is named twice"),
        ([], {"city_deck": ["?"] * 24}, "more “?”"),
        ([], {"urgent": {"tokyo": ["urgent-food"]}}, "no card lies at Tokyo"),
        ([], {"crisis": ""}, "unknown card"),
        ([], {"crisis": "evacuation"}, "wrong kind of crisis"),
        ([], {"crisis_deck": ["evacuation"] * 3}, "named too often"),
        ([], {"choosing": "supply-spill"}, "nothing to choose"),
        ([{"role": "analyst", "distracted": True}], {}, "needs Distraction"),
        ([], {"options": {"players": 3}}, "contradicts the position"),
    ],
)
def test_an_impossible_position_is_refused_with_the_place_and_the_reason(players, fields, words):
    refused(record(*players, **fields), words)


CORRECTIONS = {
    "capacity": 12,
    "rooms": {"Żywność": {"payoffs": [0, 1, 2]}},
    "needs": {"Paryż": {"Food": 2, "water": 0}},
    "starts_in": {"analyst": "Water"},
    "crises": {"safety drill": 0},
}


def test_corrections_change_the_game_and_travel_in_its_record():
    full = {"food": dice("food " * 5)}
    game = prepared(
        acting("engineer", "food", "plane"),
        locked=full,
        cargo={"water": 4, "power": 4},
        options={"corrections": CORRECTIONS, "crises": True},
    )
    game.play("p1 activate")
    view = fourcures.load(json.dumps(game.record()).encode()).view()
    assert (view["cargo"]["food"], view["needs"], view["crisis_cards"]) == (2, {"paris": {"food": 2}}, 13)
    assert view["players"][1]["room"] == "water"
    assert game.options["corrections"]["rooms"] == {"food": {"payoffs": [0, 1, 2]}}


@pytest.mark.parametrize(
    ("corrections", "words"),
    [
        ("/etc/hostname", "must be a JSON object"),
        ({"capacty": 12}, "the nearest is “capacity”"),
        ({"capacity": 4}, "capacity: Atlanta must need"),
        ({"rooms": {"galley": {}}}, "unknown room"),
        ({"rooms": {"food": {"groups": [2, 3]}}}, "rooms.food.payoffs: there must be one payoff for each group, 2"),
        ({"rooms": {"food": {"groups": [3, 3, 3]}}}, "at most 6 spaces"),
        ({"rooms": {"food": {"payoffs": [0, 3, 1]}}}, "no payoff can be less"),
        ({"rooms": {"recycling": {"groups": [1], "payoffs": [2]}}}, "at least two spaces"),
        ({"needs": {"paris": {}}}, "needs.paris: Paris must need at least one"),
        ({"needs": {"paris": {"plane": 1}}}, "needs.paris: unknown supply"),
        ({"ring": ["london", "paris"]}, "ring: the ring must name every city"),
        ({"ring": ["london", "Londyn"]}, "given twice"),
    ],
)
def test_bad_corrections_are_refused_with_the_reason(corrections, words):
    refused({"game": "rapid-response", "options": {"corrections": corrections}}, words)


def test_the_command_line_takes_a_file_of_corrections_and_a_bare_switch(tmp_path):
    def new(*flags):
        return subprocess.run([sys.executable, "-m", "fourcures", "new", "rapid-response", *flags], capture_output=True)

    (path := tmp_path / "my box.json").write_text(json.dumps(CORRECTIONS, ensure_ascii=False), encoding="utf-16")
    options = json.loads(new("--crises", "--corrections", path).stdout)["options"]
    assert (options["crises"], options["corrections"]["capacity"]) == (True, 12)
    assert json.loads(new("--crises", "false").stdout)["options"]["crises"] is False
    path.write_text('{"capacity": 12,}')
    bad = new("--corrections", path)
    assert bad.returncode == 1 and bad.stderr.startswith(b"fourcures: --corrections: ")
