"""Records with their right outcomes, the rulebooks' worked examples among them."""

import json
from pathlib import Path

import pytest

import fourcures

CASES = json.loads(Path(__file__).with_name("cases.json").read_bytes())


def comparable(value):
    is_set = isinstance(value, list) and all(isinstance(each, str) for each in value)
    return sorted(value) if is_set else value


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    game = fourcures.load(case["record"])
    expected, position = case["expect"], game.position()
    assert game.result == expected["result"]
    for field, value in expected.get("position", {}).items():
        if field == "players":
            for player, wanted in zip(position["players"], value, strict=True):
                assert {key: comparable(player[key]) for key in wanted} == {k: comparable(v) for k, v in wanted.items()}
        else:
            assert comparable(position[field]) == comparable(value)
    for move in expected.get("legal", []):
        assert move in game.legal_moves()
        game.copy().play(move)
    for move in expected.get("not_legal", []):
        assert move not in game.legal_moves()
        with pytest.raises(fourcures.IllegalMove):
            game.play(move)
