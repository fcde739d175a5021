"""The examples in Season 0's manual run, and its lists are whole."""

import json
import re

import fourcures
from fourcures.games.season0 import missions
from fourcures.games.season0.parts.sites import Passage, Room
from fourcures.games.season0.rules import objectives, pieces
from fourcures.games.season0.rules.passports import Alias
from fourcures.games.season0.rules.plugs import ACTIONS, CHORES
from fourcures.games.season0.rules.state import RESULTS, Step
from tests.games.season0.support import crowded, effect_types
from tests.test_docs import page


def example(name):
    return json.loads(re.search(r"```json\n(.*?)```", page(name), re.DOTALL)[1])


def unlisted(name, *lists):
    return {each for names in lists for each in names if not re.search(f"`{each}[` ]", page(name))}


def test_the_example_record_completes_an_objective():
    view = fourcures.load(example("season0-formats.md") | {"seed": 1}).view()
    assert [each["status"] for each in view["objectives"]] == ["open", "completed"]


def test_the_example_mission_is_dealt():
    view = fourcures.new("season0", 1, mission=example("season0-missions.md")).view()
    assert (view["mission"]["title"]["pl"], view["teams"]) == ("Ambasada", {"neutral-1": "lagos"})


def test_the_example_corrections_apply():
    view = fourcures.new("season0", 1, corrections=example("season0.md")).view()
    assert (view["keypad"], ["buenos-aires", "santiago"] in view["links"]) == ({"paris": 4}, True)


def test_every_shipped_mission_is_listed():
    assert unlisted("season0.md", missions.SHIPPED) == set()


def test_every_verb_step_task_result_effect_and_field_is_listed():
    game, tasks = fourcures.load(crowded()), {action.answers for action in ACTIONS.values()} - {""}
    fields = [*game.position(), *game.view(), *game.situation.guide(frozenset(game.seats))]
    assert len(effect_types()) > 50
    assert unlisted("season0-formats.md", ACTIONS, Step, tasks, CHORES, RESULTS, effect_types(), fields) == set()


def test_every_field_and_name_of_a_mission_is_listed():
    forms = (missions.SetUp, Alias, Room, Passage, *objectives.KINDS.values())
    names = (pieces.PARTS, pieces.ASSETS, pieces.LIABILITIES, pieces.RESTRICTIONS, *pieces.OCCUPATIONS.values())
    assert unlisted("season0-missions.md", objectives.KINDS, *names, *(form.model_fields for form in forms)) == set()
