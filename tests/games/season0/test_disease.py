"""The stickers about disease, sentence by sentence."""

import pytest

from fourcures.games.season0.rules.board import CITIES
from tests.games.season0.support import (
    dealt,
    drawing,
    played,
    prepared,
    threatened,
)
from tests.support import refusal


def infected(city, **fields):
    return threatened(top=f"infection-{city}", parts=["disease"], exposed={city: 0}, **fields)


def test_example_paris_at_intensity_one_begins_with_a_cube_and_all_infection_cards_are_discarded():
    view = dealt(["disease"], exposed={"paris": 1, "lima": 0, "rome": 3}).view()
    assert view["cubes"] == {"paris": 1, "rome": 3}
    assert {"infection-paris", "infection-lima", "infection-rome"} <= set(view["threat_discard"])


def test_infection_cards_stay_out_until_the_disease_is_in_play():
    view = dealt([], exposed={"paris": 1}).view()
    assert (view["cubes"], view["game_end"]) == ({}, ["infection-paris"])


def test_an_infection_card_adds_a_cube_and_no_agent():
    view = infected("lima", cubes={"lima": 2}).view()
    assert (view["cubes"], view["agents"], view["threat_discard"]) == ({"lima": 3}, {}, ["infection-lima"])


def test_a_fourth_cube_is_an_outbreak_that_takes_a_token_and_infects_each_neighbour():
    view = infected("santiago", cubes={"santiago": 3}).view()
    assert view["cubes"] == {"lima": 1, "santiago": 3, "sao-paulo": 1}
    assert (view["outbreaks"], view["incidents"], view["supply"]["tokens"]) == ({"santiago": 1}, {}, 6)


def test_chain_reactions_follow_the_current_outbreak_and_strike_no_city_twice():
    full = dict.fromkeys(["london", "new-york", "madrid"], 3)
    fields = {"threat_deck": [["infection-new-york"], ["..."]], "exposed": {"new-york": 0}, "cubes": full}
    game = prepared(parts=["disease"], step="threat", **fields)
    assert [(each["type"][0], each["city"]) for each in game.play("p1 continue")[1:6]] == [
        ("o", "new-york"),
        ("c", "toronto"),
        ("c", "washington"),
        ("o", "london"),
        ("c", "paris"),
    ]
    assert game.view()["outbreaks"] == dict.fromkeys(full, 1)
    assert game.view()["cubes"] == full | {"toronto": 1, "washington": 1, "paris": 2, "algiers": 1, "sao-paulo": 1}


def test_a_city_that_two_outbreaks_reach_breaks_out_once_and_again_for_a_later_card():
    full = dict.fromkeys(["santiago", "lima", "sao-paulo"], 3)
    view = infected("santiago", cubes=full, outbreaks={"lima": 1}).view()
    assert view["outbreaks"] == {"lima": 2, "santiago": 1, "sao-paulo": 1}


def test_the_game_ends_when_an_outbreak_finds_no_token():
    assert infected("lima", cubes={"lima": 3}, incidents={"rome": 4}, outbreaks={"kiev": 3}).result == "lost-outbreaks"


@pytest.mark.parametrize(("more", "result"), [(0, None), (1, "lost-cubes")])
def test_the_game_ends_when_a_twenty_ninth_cube_is_needed(more, result):
    assert infected("tokyo", cubes=dict.fromkeys(CITIES[:9], 3) | {"rome": more}).result == result


def test_an_infection_card_at_the_bottom_fills_its_city_in_an_escalation_and_is_idle_in_an_incident():
    fields = {"parts": ["disease"], "exposed": {"lima": 0}}
    game = drawing(cards=["escalation", "rome"], threat_deck=[["...", "infection-lima"]], **fields)
    assert played(game, "continue")["cubes"] == {"lima": 3}
    view = threatened(top="rome", bottom=["infection-lima"], agents={"rome": 3}, **fields).view()
    assert (view["cubes"], view["game_end"]) == ({}, ["infection-lima"])


@pytest.mark.parametrize(("cubes", "dirty", "symptoms"), [(0, 0, 0), (1, 0, 1), (3, 0, 1), (0, 1, 1), (2, 1, 2)])
def test_entering_gives_one_symptom_for_any_cubes_and_another_for_contamination(cubes, dirty, symptoms):
    game = prepared(parts=["disease"], cubes={"atlanta": cubes}, contaminated=["atlanta"] * dirty)
    assert played(game, "drive atlanta")["players"][0]["symptoms"] == symptoms


def test_symptoms_fill_the_hand_cannot_be_discarded_and_run_out_at_twelve():
    players = {"hand": ["lima"], "symptoms": 6}, {"alias": "recruiter", "symptoms": 3}
    game = prepared(*players, parts=["disease"], cubes={"atlanta": 1}, contaminated=["atlanta"])
    played(game, "drive atlanta")
    assert game.legal_moves() == ["p1 discard lima"]
    assert played(game, "discard lima", "drive toronto", "drive atlanta")["players"][0]["symptoms"] == 9


def test_treatment_returns_one_symptom_at_a_safehouse():
    game = prepared({"symptoms": 2}, parts=["disease"])
    assert played(game, "treatment", "drive atlanta")["players"][0]["symptoms"] == 1
    assert "only at a safehouse" in refusal(game, "p1 treatment")


def test_teams_remove_no_cubes():
    game = prepared(parts=["disease"], cubes={"rome": 2}, teams={"allied-1": "rome"})
    assert played(game, "continue")["cubes"] == {"rome": 2}
