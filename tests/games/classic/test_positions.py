import pytest

import fourcures
from tests.support import position, prepared

YELLOW = ["lagos", "lima", "bogota", "santiago", "kinshasa", "khartoum", "miami", "sao-paulo", "johannesburg"]


def test_every_field_is_written():
    p = prepared().position()
    assert sum(map(len, p.pop("player_deck"))) == 53
    assert sum(map(len, p.pop("infection_deck"))) == 48
    assert p == {
        "players": [
            {"role": role, "city": "atlanta", "hand": [], "stored": None} for role in ("scientist", "researcher")
        ],
        **{"turn": "p1", "step": "actions", "actions_left": 4, "infections_left": 0, "epidemics_pending": 0},
        **{"deployed": False, "quiet_night": False, "forecasting": None, "cubes": {}, "stations": ["atlanta"]},
        **{"cured": [], "outbreaks": 0, "rate_step": 0, "player_discard": [], "infection_discard": []},
        **{"player_removed": [], "infection_removed": []},
    }


def test_cards_named_nowhere_are_discards_unless_the_deck_has_dots():
    p = prepared(player_deck=[["lima", "?"], []], infection_deck=[["paris"], ["...", "?"]]).position()
    assert [len(pile) for pile in p["player_deck"]] == [2]
    assert len(p["player_discard"]) == 51
    assert [len(layer) for layer in p["infection_deck"]] == [1, 47]


@pytest.mark.parametrize(
    ("record", "said"),
    [
        (position({"role": "medic", "hand": ["lima"]}, player_discard=["Lima"]), "player_discard: Lima is named twice"),
        (position(infection_deck=[["lima", "..."]], infection_removed=["lima"]), r"infection_deck\[0\]: Lima is named"),
        (position(cubes={"lima": {"yellow": 4}}), "cubes.lima.yellow: a city holds at most 3"),
        (position(cubes={"lima": {"yellow": -1}}), "cubes.lima.yellow: this must be at least 0"),
        (position(cubes={"paris": {"blue": 1}, "Paryż": {"blue": 2}}), "“paris” is given twice"),
        (position(cubes={"lima": {"green": 1}}), "unknown colour “green”"),
        (position(cubes={city: {"yellow": 3} for city in YELLOW}), "27 yellow cubes"),
        (position(stations=YELLOW[:7]), "7 research stations"),
        (position("medic", "medic"), r"players\[1\].role: Medic is named twice"),
        (position("contingency-planner", options={"edition": 2008}), "2008 edition has no Contingency Planner"),
        (position(stations=["montreal"], options={"edition": 2008}), "has Toronto in place of Montreal"),
        (position(rate_step=6, player_deck=[["epidemic"], ["epidemic"]]), "room for 1 more"),
        (position(player_deck=[["epidemic"] * 99]), "99 to come"),
        (position(player_deck=[["...", "..."]]), "only once"),
        (position(infection_deck=[["?"] * 49]), "more “\\?” than the 48"),
        (position(infection_deck=[["airlift"]]), "Airlift is not a city card"),
        (position(player_discard=["..."]), "only in a deck"),
        (position(epidemics_pending=1), "epidemics_pending: this value is impossible in the step “actions”"),
        (position({"role": "medic", "hand": ["epidemic"]}), "only be in the player deck"),
        (position({"role": "medic", "stored": "airlift"}), "only the Contingency Planner"),
        (position({"role": "contingency-planner", "stored": "lima"}), "only an event"),
        (position(turn="p3"), "position.turn: there is no seat p3"),
        (position(step="infect", actions_left=1), "actions_left: this value is impossible in the step “infect”"),
        (position(step="infect", infections_left=3), "infections_left: this must be at most 2"),
        (position(step="epidemic"), "epidemics_pending: this must be 1 in the step"),
        (position(deployed=True), "no Operations Expert’s flight"),
        (position(forecasting="p1", infection_deck=[]), "nothing to forecast"),
        (position(outbreaks=9), "at most 8"),
        (position(outbreaks=True), "whole number"),
        (position(station=[]), "position: unknown key “station”; the nearest is “stations”"),
        (position(player_deck=["lima"]), r"player_deck\[0\]: this must be a list"),
        ({"game": "classic", "position": {}}, "position.players: this is required"),
        (position(options={"players": 3}), "options.players: this contradicts the position, which has 2"),
        (position(options={"roles": ["medic", "scientist"]}), "options.roles: this contradicts"),
        (position(options={"first": "p2"}), "options.first: this contradicts"),
        (position(options={"epidemics": 5}), "put the epidemics in its “player_deck”"),
    ],
)
def test_an_impossible_position_is_refused_with_the_place(record, said):
    with pytest.raises(fourcures.BadRecord, match=said):
        fourcures.load(record)
