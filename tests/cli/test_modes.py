import json
from dataclasses import replace

import pytest

import fourcures
from fourcures.core.modes import DAILIES, PUZZLES
from fourcures.core.modes.daily import FIRST_DAY


@pytest.mark.usefixtures("compiled_expert")
def test_the_commands_write_files_that_can_be_shipped(command, tmp_path, monkeypatch):
    one_day = replace(DAILIES["classic"], week=[{"epidemics": 4}], file=tmp_path / "deals.jsonl.gz")
    monkeypatch.setitem(DAILIES, "classic", one_day)
    assert command("deals", "classic", one_day.file, "--weeks", 2)[0] == 0
    assert (one_day.days, fourcures.load(one_day.bots_game(FIRST_DAY)).result) == (2, "won")

    mined = tmp_path / "puzzles.jsonl"
    assert command("puzzles", "classic", mined, "--games", 20, "--goal", "turn", "--most", 1)[0] == 0
    monkeypatch.setitem(PUZZLES, "classic", replace(PUZZLES["classic"], file=mined))
    assert command("puzzles", "classic")[0] == 0


def test_a_puzzle_that_does_not_hold_is_named(command, tmp_path, monkeypatch):
    puzzle, file = next(iter(PUZZLES["classic"].shipped.values())), tmp_path / "puzzles.jsonl"
    file.write_text(json.dumps(puzzle | {"solution": puzzle["obvious"]}), encoding="utf-8")
    monkeypatch.setitem(PUZZLES, "classic", replace(PUZZLES["classic"], file=file))
    code, _, errors = command("puzzles", "classic")
    assert (code, f"{puzzle['id']} does not hold" in errors) == (1, True)
