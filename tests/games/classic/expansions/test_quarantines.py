"""Quarantine markers."""

import pytest

from tests.games.classic.expansions.support import (
    BLUE,
    cubes,
    drawing,
    end_turn,
    field,
    go_on,
    infecting,
    moves,
    on,
    play,
    seat,
    table,
)
from tests.support import refusal


def marked(markers, *players, challenges="", **fields):
    return table(*players, challenges=f"quarantines {challenges}", quarantines=markers, **fields)


def test_anyone_can_quarantine_their_own_city_for_an_action_and_walk_on():
    game = marked({}, moves=["p1 quarantine"])
    assert (field(game, "quarantines"), field(game, "actions_left")) == ({"atlanta": 2}, 3)
    assert len(moves(game, "drive")) == 3
    assert "already in quarantine" in refusal(marked({"atlanta": 1}), "p1 quarantine")
    assert "without quarantines" in refusal(table(), "p1 quarantine")


@pytest.mark.parametrize(("other", "markers"), [("medic", 4), ("colonel", 6)])
def test_once_the_supply_is_empty_a_marker_is_moved_and_renewed(other, markers):
    assert moves(marked(dict.fromkeys(BLUE[: markers - 1], 1), "scientist", other), "quarantine") == [""]
    game = marked(dict.fromkeys(BLUE[:markers], 1), "scientist", other)
    assert moves(game, "quarantine") == BLUE[:markers]
    game.play("p1 quarantine chicago")
    assert field(game, "quarantines") == {"atlanta": 2, **dict.fromkeys(BLUE[1:markers], 1)}


def test_markers_stay_when_the_colonel_leaves_but_no_more_than_four_are_in_the_supply():
    game = marked(dict.fromkeys(BLUE[:5], 2), seat("colonel", "new-assignment"), moves=["p1 new-assignment medic p1"])
    assert (len(field(game, "quarantines")), moves(game, "quarantine")) == (5, BLUE[:5])


def test_a_marker_stops_a_cube_or_an_outbreak_and_drops_one_step():
    game = marked({"lima": 2, "tokyo": 1}, **infecting("lima", "tokyo", cubes=on("red", tokyo=3)))
    end_turn(game)
    assert (field(game, "cubes"), field(game, "outbreaks")) == (on("red", tokyo=3), 0)
    assert field(game, "quarantines") == {"lima": 1}


@pytest.mark.parametrize(
    ("card", "challenge", "fields"),
    [
        ("epidemic", "", {}),
        ("disease-hot-spot", "emergency-events", {}),
        ("the-mutation-threatens", "mutation", {}),
        ("the-mutation-intensifies", "mutation", {"cubes": on("purple", lima=2)}),
        ("disease-zones-expand", "emergency-events", {"cubes": {"lima": {"red": 1, "blue": 3}}}),
        (
            "uncounted-populations",
            "virulent-strain",
            {"cubes": on("red", lima=1), "strain": "red", "bottom": ["lima", "paris"]},
        ),
    ],
)
def test_one_effect_costs_one_step_however_many_cubes_it_carries(card, challenge, fields):
    game = marked({"lima": 2}, challenges=challenge, **drawing(card, **{"bottom": ["lima"], **fields}))
    before = field(game, "cubes").get("lima")
    go_on(game)
    assert (field(game, "cubes").get("lima"), field(game, "quarantines")) == (before, {"lima": 1})


@pytest.mark.parametrize(("strength", "left"), [(2, {"shanghai": 1}), (1, {})])
def test_a_whole_chain_costs_one_step_and_the_city_is_shielded_to_its_end(strength, left):
    game = marked({"shanghai": strength}, **infecting("seoul", cubes=on("red", seoul=3, beijing=3, tokyo=3)))
    go_on(game)
    assert (field(game, "outbreaks"), field(game, "quarantines")) == (3, left)
    assert "shanghai" not in cubes(game, "red")


def test_two_colours_that_arrive_together_cost_one_step():
    game = marked({"lima": 1}, challenges="mutation", **infecting("lima", cubes=on("purple", lima=1)))
    go_on(game)
    assert (field(game, "cubes"), field(game, "quarantines")) == (on("purple", lima=1), {})


def test_two_cards_cost_two_steps():
    game = marked({"lima": 2}, **infecting("santiago", "lima", cubes=on("yellow", santiago=3)))
    play(game, "p1 continue", "p1 continue")
    assert (cubes(game, "yellow"), field(game, "quarantines")) == ({"santiago": 3}, {})


@pytest.mark.parametrize(
    ("guard", "fields"),
    [
        (seat("quarantine-specialist", at="santiago"), {}),
        (seat("medic", at="lima"), {"cured": ["yellow"], "cubes": on("yellow", lagos=1)}),
        ("scientist", {"cured": ["yellow"]}),
    ],
)
def test_what_is_prevented_otherwise_does_not_wear_a_marker(guard, fields):
    game = marked({"lima": 2}, guard, **infecting("lima", **fields), moves=["p1 continue"])
    assert field(game, "quarantines") == {"lima": 2}
