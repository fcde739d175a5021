"""Bots of different strengths at one table."""

from dataclasses import replace

import pytest

import fourcures
from fourcures.bots import registry
from fourcures.bots.advising import question_about
from fourcures.bots.teams import Team

TEAM = Team({"p1": "casual", "p2": "expert", "p4": "steady"})


def test_each_takes_its_own_turn_and_the_strongest_times_the_events():
    assert [TEAM.deciding([seat], between_steps=False) for seat in ("p1", "p3", "p4")] == ["casual", "expert", "steady"]
    assert TEAM.deciding(["p1"], between_steps=True) == "expert"


def test_a_bot_counts_on_no_event_of_a_stronger_bot_or_a_person():
    question = question_about(fourcures.new("classic", 1, players=4))
    asked = [TEAM.put_to(strength, question) for strength in ("casual", "steady", "expert")]
    assert [sorted(each.seats) for each in asked] == [["p1"], ["p1", "p4"], ["p1", "p2", "p4"]]
    assert asked[-1].casual == {"p1"}


@pytest.mark.usefixtures("compiled_expert")
def test_the_expert_plays_some_turns_otherwise_before_casual():
    expert = registry.find("classic", "expert")
    questions = [question_about(fourcures.new("classic", seed, epidemics=6, first="p1")) for seed in range(12)]
    plans = [
        [expert.advise(replace(each, casual=frozenset(seats))).plan for each in questions] for seats in ([], ["p2"])
    ]
    assert plans[0] != plans[1]
