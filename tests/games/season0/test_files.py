"""Records, positions, missions and corrections, good and bad, and the command line."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import fourcures
from fourcures.core.messages import LANGUAGES
from fourcures.games.season0 import views
from fourcures.games.season0.rules.board import CITIES
from tests.games.season0.support import (
    FAR_OFF,
    SITE,
    crowded,
    everything_at_once,
    holder,
    offered,
    played,
    prepared,
    record,
)
from tests.support import refusal

SAMPLE = Path(__file__).parents[2] / "samples" / "record-format-1-season0.json"


def refused(source, words):
    with pytest.raises(fourcures.BadRecord) as caught:
        fourcures.load(source)
    assert words in str(caught.value)
    assert all(caught.value.message.text(language) for language in LANGUAGES)


def test_the_sample_record_still_opens():
    game = fourcures.load(SAMPLE)
    assert (game.result, game.view()["grade"]) == ("won", "success")
    assert list(game.moves) == json.loads(SAMPLE.read_bytes())["moves"]


def test_moves_are_read_forgivingly():
    game = prepared({"alias": "architect", "hand": ["sao-paulo"]}, teams={"soviet-1": "paris"})
    played(game, "P1  Site Visit Nowy Jork WITH São Paulo", "p1 drive_team Soviet 1 Londyn")
    assert game.moves == ("p1 site-visit new-york with sao-paulo", "p1 drive-team soviet-1 london")


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("p1 drive", "p1 drive CITY"),
        ("p1 drive atlanda", "the nearest is “atlanta”"),
        ("p1 drive atlanta lima", "lima"),
        ("p1 drive atlanta with lima", "does not hold Lima"),
        ("p3 continue", "no seat p3"),
        ("p1 acquire 4", "no open objective 4"),
        ("p1 continue = lima rome", "="),
    ],
)
def test_a_malformed_move_is_refused_with_its_number(move, words):
    assert words in refusal(prepared(), move)
    refused(record({}, moves=["p1 drive atlanta", "p1 drive washington", move]), "move 3")


def waiting(*tasks):
    return {"pending": [{"task": task, "seat": "p1"} for task in tasks]}


@pytest.mark.parametrize(
    ("player", "fields", "words"),
    [
        ({"alias": "recruiter"}, {}, "position.players: "),
        ({"alias": None}, {}, "players[0]: a player needs an “alias”"),
        (holder("pilot") | {"alias": None}, {"parts": ["aliases"]}, "players[0]: a player needs an “alias”"),
        ({"alias": None}, waiting("cover"), "players[0]: a player needs an “alias”"),
        ({"alias": "soviet"}, {}, "players[0]: the passport has no"),
        (holder("pilot"), {}, "players[0]: this needs “aliases”"),
        (holder("pilot", cover=["burned"]), {"parts": ["aliases"]}, "passport[0]: a track of cover"),
        ({"hand": ["lima"]}, {"player_discard": ["lima"]}, "“lima” is in two places"),
        ({"hand": ["sting"]}, {"events": []}, "“sting” cannot be there"),
        ({"symptoms": 1}, {}, "this needs “disease”"),
        ({"room": 1}, {}, "no site"),
        ({"room": 1, "city": "london"}, {"parts": ["infiltration"], "objectives": [SITE]}, "security face up"),
        ({}, {"agents": {"lima": 4}}, "agents.lima: this must be at most 3"),
        ({}, {"agents": dict.fromkeys(CITIES[:13], 3)}, "agents: this needs more"),
        ({}, {"incidents": {"lima": 4, "rome": 4}}, "incidents: this needs more"),
        ({}, {"cubes": {"lima": 1}}, "cubes: this needs “disease”"),
        ({}, {"teams": {"allied-4": "lima"}}, "teams: unknown"),
        ({}, {"turn": "p3"}, "turn: p3 is not in this game"),
        ({}, {"escalations": 5, "player_deck": [["escalation"]]}, "player_deck: this needs more"),
        ({}, {"threat_deck": [["infection-lima"]]}, "cannot be there"),
        ({}, {"step": "threat", "threats_left": 3}, "step: this does not fit"),
        ({}, {"threats_left": 3}, "step: this does not fit"),
        ({}, {"step": "escalation", "escalations": 5} | waiting("cover"), "step: this does not fit"),
        ({}, {"step": "threat", "threats_left": 0} | waiting("cover"), "step: this does not fit"),
        ({}, waiting("next-turn"), "pending: a task here"),
        ({}, waiting("order"), "pending: a task here"),
        ({}, waiting("lose-safehouse"), "pending: a task here"),
        ({}, {"result": "won"}, "result: this does not fit"),
        ({}, {"parts": ["pursuit"], "pursuit": ["lima"]}, "pursuit: there are pursuit tokens exactly"),
        ({}, {"parts": ["pursuit"], "checkpoints": [["lima", "rome"]]}, "checkpoints: Lima and Rome are not linked"),
        ({}, {"objectives": [{"kind": "unknown-city", "region": "asia", "target": "rome"}]}, "Rome is not in Asia"),
    ],
)
def test_an_impossible_position_is_refused_with_the_place_and_the_reason(player, fields, words):
    refused(record(player, **fields), words)


@pytest.mark.parametrize(
    "source",
    [
        crowded(),
        record(
            {}, objectives=[FAR_OFF, {"kind": "unknown-city", "region": "asia", "target": "delhi", "status": "failed"}]
        ),
    ],
)
def test_a_written_position_shows_all_that_is_needed_to_rebuild_its_view(source):
    view = fourcures.load(source).view()
    assert fourcures.load({"game": "season0", "position": views.position_behind(view, {}, 0)}).view() == view


def site(**changes):
    return {"parts": ["infiltration"], "objectives": [SITE | changes]}


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"title": None}, "mission.title: "),
        ({"title": {"de": "Titel"}}, "mission.title: unknown"),
        ({"objective": []}, "the nearest is “objectives”"),
        ({"objectives": []}, "mission.objectives: "),
        ({"objectives": [FAR_OFF] * 4}, "mission.objectives: "),
        ({"objectives": ["lima"]}, "objectives[0]: "),
        ({"objectives": [{"city": "lima"}]}, "objectives[0].kind: "),
        ({"objectives": [{"kind": "known-city", "city": "lyma"}]}, "objectives[0].city: unknown city"),
        ({"objectives": [FAR_OFF | {"status": "completed"}]}, "at least one objective must be open"),
        ({"objectives": [{"kind": "pursuit", "city": "london"}]}, "objectives[0]: this needs “pursuit”"),
        (
            {"parts": ["pursuit"], "objectives": [{"kind": "pursuit", "city": "paris"}]},
            "objectives[0]: a pursuit starts",
        ),
        ({"parts": ["trials"], "objectives": [{"kind": "trial", "cities": ["lima", "rome", "kiev"]}]}, "one region"),
        (site(city="prague"), "objectives[0]: this needs “aliases”"),
        (site(goal=9), "objectives[0].goal: the site has no room 9"),
        (site(passages=[]), "objectives[0]: no way leads"),
        (site(passages=[{"rooms": [1, 4], "hatchway": True}]), "objectives[0]: no way leads"),
        (site(passages=[{"rooms": [1, 3]}]), "passages[0]: a passage joins two rooms that lie side by side"),
        (site(passages=[{"rooms": [4, 5]}]), "passages[0]: the rooms of one area"),
        (site(passages=[{"rooms": [1, 2], "tunnel": True}]), "passages[0]: a hatchway has no"),
        ({"set_up": {"restrictions": ["audit"]}}, "set_up.restrictions: this needs “restrictions”"),
        ({"parts": ["satellites"], "set_up": {"control_centres": ["kiev", "rome"]}}, "at most one control centre"),
        ({"parts": ["satellites"], "set_up": {"bugs": ["kiev"]}}, "set_up.bugs: a bug can only"),
        ({"parts": ["disease"], "set_up": {"exposed": dict.fromkeys(CITIES[:10], 3)}}, "set_up.exposed: "),
        ({"set_up": {"passports": [[{"occupation": "pilot", "assets": [{"kind": "visa"}]}], []]}}, "needs a place"),
    ],
)
def test_a_bad_mission_is_refused_with_the_place_and_the_reason(fields, words):
    refused({"game": "season0", "options": {"mission": {"title": "Bad", "objectives": [FAR_OFF]} | fields}}, words)


def test_a_mission_with_passports_sets_the_number_of_players():
    assert len(fourcures.new("season0", mission=everything_at_once()).seats) == 4
    refused({"game": "season0", "options": {"mission": everything_at_once(), "players": 2}}, "options.players")


CORRECTIONS = {
    "add_links": [["Waszyngton", "Havana"]],
    "remove_links": [["washington", "toronto"]],
    "cities": {"Paryż": {"surveillance": 3, "keypad": 1, "incident": {"kind": "lose-safehouse", "regions": ["Asia"]}}},
}


def test_corrections_change_the_board_and_travel_in_the_record():
    fields = {"safehouses": ["delhi"], "agents": {"rome": 3}, "threat_deck": [["rome", "...", "paris"]]}
    game = fourcures.load(fourcures.load(record({}, **fields) | {"options": {"corrections": CORRECTIONS}}).record())
    assert offered(game, "drive") == ["atlanta", "havana", "new-york"]
    assert (game.view()["watched"]["paris"], game.view()["keypad"]) == (3, {"paris": 1})
    assert played(game, "continue", "continue")["safehouses"] == []


@pytest.mark.parametrize(
    ("corrections", "words"),
    [
        ({"remove_links": [["lima", "rome"]]}, "remove_links: Lima and Rome are not linked"),
        ({"remove_links": [["lima", "santiago"], ["santiago", "sao-paulo"]]}, "no longer be reached: Santiago"),
        ({"add_links": [["lima", "lima"]]}, "add_links[0]: "),
        ({"cities": {"lima": {"keypad": 0}}}, "cities.lima.keypad: this must be at least 1"),
        ({"cities": {"lima": {"incident": {"kind": "add-agents"}}}}, "cities.lima.incident: this kind"),
        ([], "options.corrections: "),
    ],
)
def test_bad_corrections_are_refused_with_the_place_and_the_reason(corrections, words):
    refused({"game": "season0", "options": {"corrections": corrections}}, words)


def run(*arguments, stdin=""):
    command = [sys.executable, "-m", "fourcures", *map(str, arguments)]
    environment = os.environ | {"LANGUAGE": "en", "PYTHONUTF8": "1"}
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", env=environment, check=False)


def test_a_users_mission_travels_in_its_record_through_the_command_line(tmp_path):
    path = tmp_path / "mission.json"
    path.write_text(json.dumps(everything_at_once()), encoding="utf-16")
    written = run("new", "season0", "--mission", path, "--seed", 4).stdout
    path.unlink()
    game = fourcures.load(json.loads(written))
    assert game.record() == fourcures.new("season0", 4, mission=everything_at_once()).record()
    assert game.view()["mission"]["title"] == {"en": "Everything"}
    assert json.loads(run("advise", "-", "--json", stdin=written).stdout)["move"] in game.legal_moves()


def test_the_command_line_replays_and_simulates():
    assert "Every objective is completed." in run("replay", SAMPLE).stdout
    done = run("simulate", "season0", "--mission", "trial", "--bot", "random", "--games", 2, "--workers", 1, "--json")
    assert sum(json.loads(done.stdout)["results"].values()) == 2


def test_the_command_line_names_the_fault_in_a_mission(tmp_path):
    (tmp_path / "bad.json").write_text(json.dumps({"title": "Bad", "objectives": [{"kind": "trial"}]}))
    done = run("new", "season0", "--mission", tmp_path / "bad.json")
    assert (done.returncode != 0, done.stdout, len(done.stderr.splitlines())) == (True, "", 1)
    assert "objectives[0].cities" in done.stderr
