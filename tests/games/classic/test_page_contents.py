"""The page keeps its own list of what lies in each box, and needs words and a picture for each thing on it."""

import json
import re
from pathlib import Path

import pytest

from fourcures.core.messages import LANGUAGES, Message, name
from fourcures.games.classic.ids import BOXES, CHALLENGES, EDITIONS, EVENTS, ROLES, SPECIALS
from fourcures.games.classic.rules import cards
from fourcures.games.classic.rules.setup import new_state

PAGE = Path(__file__).parents[3] / "web" / "games" / "classic"
CONTENTS = json.loads((PAGE / "contents.json").read_text(encoding="utf-8"))
QUARANTINES = CHALLENGES.set_of(["quarantines"])


def pools(boxes=BOXES.ids, challenges=QUARANTINES, players=2, edition="2013"):
    s = new_state(EDITIONS[edition], players, BOXES.set_of(boxes), challenges)
    return {*ROLES.listed(s.role_pool), *EVENTS.listed(s.event_pool)}


def test_the_pages_list_is_the_engines():
    def listed(box):
        return {*CONTENTS["roles"][box], *CONTENTS["events"][box]}

    assert listed("base") == pools([])
    assert [listed(box) for box in BOXES.ids] == [pools([box]) - pools([]) for box in BOXES.ids]
    assert set(CONTENTS["only_with_quarantines"]) == pools() - pools(challenges=0)
    assert set(CONTENTS["not_solo"]) == pools() - pools(players=1)
    assert set(CONTENTS["not_in_2008"]) == pools([]) - pools([], edition="2008")
    assert CONTENTS["strains"] == SPECIALS.alphabetical(cards.STRAIN_EPIDEMICS)
    assert CONTENTS["emergencies"] == SPECIALS.alphabetical(cards.EMERGENCY_EVENTS)
    assert CONTENTS["mutations"] == SPECIALS.alphabetical(cards.MUTATION_EVENTS)


THINGS = {*ROLES.ids, *EVENTS.ids, *SPECIALS.ids, "mutation", "cdc"} - {"epidemic"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_role_and_card_has_its_own_name_and_description(language):
    assert len({name(thing, language) for thing in THINGS}) == len(THINGS)
    assert len({Message(f"classic-about-{thing}", edition=2013).text(language) for thing in THINGS}) == len(THINGS)


def test_each_role_and_card_has_a_picture():
    def keys(pattern):
        text = "".join(path.read_text(encoding="utf-8") for path in PAGE.glob(f"pictures/{pattern}"))
        return set(re.findall(r'^  "?([a-z-]+)"?:', text, re.MULTILINE))

    assert keys("*.tsx") >= THINGS
    assert {*ROLES.ids, *EVENTS.ids} <= keys("signs.ts")
