"""What the table points at: the coming threat step, a sure objective, and the harm of a route."""

import pytest

from tests.games.season0.support import SITE, holder, prepared

P1 = frozenset({"p1"})
CALM = {"player_deck": [["rome", "paris"], ["..."]], "threat_discard": ["tokyo"]}


def guide(*players, **fields):
    return prepared(*players, **fields).situation.guide(P1)


def test_the_cities_that_are_next_in_reach_and_at_risk():
    deck = [["lima"], ["cairo", "delhi"], ["lagos"], ["..."]]
    found = guide(threat_deck=deck, agents={"cairo": 3, "delhi": 3, "lagos": 3}, teams={"soviet-1": "cairo"}, **CALM)
    assert (found["next"], found["in_reach"]) == (["lima"], ["cairo", "delhi", "lima"])
    assert found["at_risk"] == ["delhi"]  # the team clears Cairo first, and Lagos lies too deep


@pytest.mark.parametrize(
    ("event", "agents", "concerned"), [("sting", 3, ("p1",)), ("sting", 2, ()), ("disinformation", 3, ())]
)
def test_the_table_stops_only_for_an_event_that_could_matter(event, agents, concerned):
    fields = {"step": "threat", "threats_left": 2, "threat_deck": [["lima"], ["..."]], "agents": {"lima": agents}}
    moment = prepared({"hand": [event]}, **fields, **CALM).situation.moment()
    assert (moment.holders, moment.concerned) == (("p1",), concerned)


def test_a_route_says_how_many_symptoms_it_brings():
    routes = guide({"city": "santiago"}, parts=["disease"], cubes={"lima": 1}, contaminated=["lima"])["routes"]["p1"]
    assert [routes[city][0]["symptoms"] for city in ("lima", "sao-paulo")] == [2, 0]


@pytest.mark.parametrize(("tokens", "completing"), [(1, "acquire"), (0, None)])
def test_an_objective_that_a_token_would_complete_is_pointed_at(tokens, completing):
    fields = {"objectives": [{"kind": "known-city", "city": "lima"}], "teams": {"neutral-1": "lima"}, "actions_left": 0}
    assert guide({"action_tokens": tokens}, parts=["action-tokens"], **fields)["completing"] == completing


def test_a_guess_is_not_pointed_at_even_where_it_would_be_right():
    unknown = {"kind": "unknown-city", "region": "europe", "target": "paris"}
    assert guide(objectives=[unknown], teams={"allied-1": "paris"})["completing"] is None


@pytest.mark.parametrize(("second", "completing"), [("lagos", "disrupt"), ("lima", None)])
def test_a_trial_is_pointed_at_once_two_teams_are_there(second, completing):
    trial = {"kind": "trial", "cities": ["cairo", "lagos", "khartoum"]}
    teams = {"soviet-1": "cairo", "neutral-1": second}
    assert guide(parts=["trials"], objectives=[trial], teams=teams)["completing"] == completing


def test_each_refused_room_has_its_own_cause():
    played = prepared(holder("courier", city="london"), parts=["infiltration", "aliases"], objectives=[SITE])
    played.play("p1 enter")
    rooms = played.situation.guide(P1)["rooms"]
    assert [rooms[number]["key"] for number in "234"] == [
        "season0-why-no-card-shows",
        "season0-why-no-passage",
        "season0-why-hatchway-shut",
    ]


def test_the_cards_for_a_team_follow_the_alias_and_the_restrictions():
    players = {"alias": "recruiter"}, {"alias": "courier"}
    assert guide(*players, parts=["restrictions"], restrictions=["vetting"])["cards_for_a_team"] == {"p1": 5, "p2": 6}
