"""The manual's examples run, and its lists are whole."""

import doctest
import json
import re
from pathlib import Path

import pytest

import fourcures
from fourcures.core.effects import type_of
from fourcures.core.registry import GAMES
from fourcures.server.api.forms import COMMANDS
from fourcures.server.model.limits import Limits

ROOT = Path(__file__).parent.parent


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["README.md", "docs/campaign.md"])
def test_a_pages_python_example(name):
    outcome = doctest.testfile(str(ROOT / name), module_relative=False, encoding="utf-8")
    assert outcome.attempted > 0
    assert outcome.failed == 0


def test_the_example_record():
    record = re.search(r"```json\n(.*?)```", page("formats.md"), re.DOTALL)[1]
    assert fourcures.load(record.encode()).position()["cubes"] == {}


@pytest.mark.parametrize(
    ("game", "name"),
    [("classic", "formats.md"), ("season0", "season0-formats.md"), ("rapid-response", "rapid-response.md")],
)
def test_every_effect_is_listed(game, name):
    types = list(map(type_of, GAMES[game].wire.effects))
    assert "turn-began" in types
    assert [each for each in types if f"`{each}`" not in page(name)] == []


def test_every_command_and_limit_is_listed():
    assert [each for each in COMMANDS if f"`{each}`" not in page("http.md")] == []
    assert [name for name, value in Limits() if f"| `{name}` | {value:,} |" not in page("hosting.md")] == []


def test_rapid_responses_examples_load():
    text = page("rapid-response.md")
    record, corrections = map(json.loads, re.findall(r"```json\n(.*?)```", text, re.DOTALL))
    assert fourcures.load(record).view()["cargo"] == {"power": 3}
    assert fourcures.new("rapid-response", corrections=corrections).view()["capacity"] == 12
