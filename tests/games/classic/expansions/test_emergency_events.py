"""Emergency Events, with the rulings on each of the ten."""

from functools import partial

import pytest

import fourcures
from tests.games.classic.expansions.support import (
    BLUE,
    YELLOW,
    cubes,
    drawing,
    end_turn,
    field,
    go_on,
    infecting,
    moves,
    on,
    play,
    player,
    seat,
    table,
)
from tests.support import refusal

CONTINUING = ["cdc-planes-grounded", "limited-options", "patient-zero", "time-runs-out"]
DELAYED = ["containment-failure", "widespread-panic"]
IMMEDIATE = ["disease-hot-spot", "disease-zones-expand", "logistics-failure", "sanitation-breakdown"]

emergency = partial(table, challenges="emergency-events")


def test_each_pile_hides_a_different_one_beside_its_epidemic():
    cards, seen = {*CONTINUING, *DELAYED, *IMMEDIATE}, set()
    for seed in range(12):
        deck = fourcures.new("classic", seed, epidemics=5, challenges=["emergency-events"]).position()["player_deck"]
        hidden = [cards.intersection(pile) for pile in deck]
        assert len({card for (card,) in hidden}) == 5
        assert [(len(pile), pile.count("epidemic")) for pile in deck] == [(11, 1)] * 5
        seen.update(*hidden)
    assert seen == cards


def test_one_joins_no_hand_is_not_replaced_and_cannot_be_fetched():
    game = emergency("contingency-planner", **drawing("sanitation-breakdown", "lima"))
    end_turn(game)
    assert (player(game)["hand"], field(game, "player_discard")) == (["lima"], [])


@pytest.mark.parametrize("card", [*CONTINUING, *DELAYED])
def test_the_next_one_ends_a_continuing_card_but_not_a_delayed_one(card):
    game = emergency(**drawing("sanitation-breakdown", in_force=[card]), moves=["p1 continue"])
    assert field(game, "in_force") == ([card] if card in DELAYED else [])


def test_it_comes_before_a_mutation_event_and_that_before_an_epidemic():
    cards = "epidemic", "the-mutation-threatens", "disease-hot-spot"
    fields = drawing(*cards, bottom=["paris", "tokyo", "lima"], in_force=["time-runs-out"])
    game = table(challenges="emergency-events mutation", **fields, moves=["p1 continue"])
    assert field(game, "cubes") == on("yellow", lima=3) | on("purple", tokyo=3) | on("blue", paris=3)


def test_the_drawer_orders_two_and_the_later_one_stays():
    game = emergency(**drawing("limited-options", "cdc-planes-grounded"), moves=["p1 continue"])
    assert game.legal_moves() == ["p1 resolve cdc-planes-grounded", "p1 resolve limited-options"]
    game.play("p1 resolve limited-options")
    assert field(game, "in_force") == ["cdc-planes-grounded"]


@pytest.mark.parametrize("move", ["direct lima", "charter lima", "shuttle paris", "airlift lima p2"])
def test_grounded_planes_forbid_the_three_flights_and_airlift(move):
    fields = {"in_force": ["cdc-planes-grounded"], "stations": ["atlanta", "paris"]}
    assert "grounded" in refusal(emergency(seat("medic", "atlanta", "lima", "airlift"), **fields), f"p1 {move}")


@pytest.mark.parametrize(
    ("role", "move"),
    [
        ("dispatcher", "join paris p1"),
        ("operations-expert", "deploy paris lima"),
        ("pilot", "fly london"),
        ("first-responder", "rush paris"),
        ("medic", "emergency-conference p2 p1"),
    ],
)
def test_grounded_planes_allow_every_other_move(role, move):
    players = seat(role, "lima", "emergency-conference"), seat("scientist", at="paris")
    game = emergency(*players, in_force=["cdc-planes-grounded"], stations=["atlanta", "paris"], moves=[f"p1 {move}"])
    assert player(game)["city"] != "atlanta"


@pytest.mark.parametrize("also", [[], ["highly-contagious"]])
def test_a_containment_failure_doubles_the_next_outbreaks_cubes_but_not_its_chains(also):
    fields = infecting("osaka", cubes=on("red", osaka=3, tokyo=2), in_force=["containment-failure", *also])
    game = table(challenges="emergency-events virulent-strain", strain="red", **fields, moves=["p1 continue"])
    chain = {"seoul": 1, "shanghai": 1, "san-francisco": 1}
    assert (cubes(game, "red"), field(game, "in_force")) == ({"osaka": 3, "taipei": 2, "tokyo": 3, **chain}, also)


def test_a_hot_spot_gives_the_bottom_city_three_cubes_and_is_no_epidemic():
    game = emergency("first-responder", **drawing("disease-hot-spot", bottom=["lima"]), moves=["p1 continue"])
    assert (field(game, "cubes"), field(game, "infection_discard")) == (on("yellow", lima=3), ["lima"])
    assert (field(game, "rate_step"), field(game, "step"), moves(game, "respond")) == (0, "infect", [])


def test_a_hot_spot_breaks_out_in_an_infected_city_and_spares_an_eradicated_colour():
    fields = drawing("disease-hot-spot", bottom=["santiago"], moves=["p1 continue"])
    assert cubes(emergency(cubes=on("yellow", santiago=1), **fields), "yellow") == {"santiago": 3, "lima": 1}
    assert cubes(emergency(cured=["yellow"], **fields), "yellow") == {}


def test_zones_expand_by_a_cube_of_each_foreign_colour_listed_beforehand():
    there = {"santiago": {"red": 3}, "paris": {"blue": 1, "black": 1, "yellow": 2, "purple": 1}}
    game = table(challenges="emergency-events mutation", **drawing("disease-zones-expand", cubes=there))
    go_on(game)
    assert field(game, "cubes") == on("red", santiago=3, lima=1) | {
        "paris": {"blue": 1, "black": 2, "yellow": 3, "purple": 1}
    }


def test_the_outbreaks_of_expanding_zones_are_one_chain_for_each_colour():
    game = emergency(**drawing("disease-zones-expand", cubes=on("red", santiago=3, lima=3)), moves=["p1 continue"])
    assert field(game, "outbreaks") == 2
    assert cubes(game, "red") == {"santiago": 3, "lima": 3, "bogota": 1, "mexico-city": 1}


def test_limited_options_lower_every_hand_limit_by_one():
    hands = (
        seat("medic", *BLUE[:5]),
        seat("scientist", *YELLOW[:6], "forecast"),
        seat("archivist", *BLUE[5:], "airlift"),
    )
    game = emergency(*hands, **drawing("limited-options", "tokyo"), moves=["p1 continue"])
    assert field(game, "discarding") == ["p2"] and moves(game, "forecast") and moves(game, "airlift")
    assert field(game, "hand_limits") == {"p1": 6, "p2": 6, "p3": 7}
    assert field(emergency(seat("archivist", *BLUE[:7]), in_force=["limited-options"]), "discarding") == []
    assert field(emergency(seat("archivist", *BLUE), in_force=["limited-options"]), "discarding") == ["p1"]


def test_limited_options_wait_for_an_epidemic_of_the_same_draw():
    game = emergency(seat("medic", *BLUE[:7]), **drawing("limited-options", "epidemic"), moves=["p1 continue"])
    assert field(game, "discarding") == []
    go_on(game)
    assert field(game, "discarding") == ["p1"]


@pytest.mark.parametrize(("quiet", "turned"), [(False, 4), (True, 2)])
def test_a_logistics_failure_doubles_this_turns_step_and_a_quiet_night_cancels_one(quiet, turned):
    game = emergency(**drawing("logistics-failure", quiet_night=quiet))
    assert [end_turn(game).count("infection-turned") for _ in range(2)] == [turned, 2]


def patient(*cards, **fields):
    top = ["paris", "tokyo", "cairo", "delhi", "essen", "osaka"]
    return emergency(**drawing("patient-zero", "milan", *cards, top=top, bottom=["seoul", "santiago"], **fields))


@pytest.mark.parametrize("fields", [{}, {"quiet_night": True}, {"second_infections": True}, {"cured": ["yellow"]}])
def test_patient_zeros_city_gets_one_cube_every_turn_whatever_else_happens(fields):
    game = patient(**fields)
    for turn in (1, 2):
        end_turn(game)
        assert cubes(game, "yellow") == {"santiago": turn}
    assert field(game, "eradicated") == fields.get("cured", [])
    assert fourcures.Game.resume(game.bookmark()).view() == game.view()


def test_patient_zeros_fourth_cube_is_an_outbreak_before_the_first_card():
    kinds = end_turn(patient(cubes=on("yellow", santiago=3)))
    assert kinds.index("outbreak") < kinds.index("infection-turned")


def test_patient_zeros_card_is_in_no_pile_until_the_next_emergency():
    game = patient("epidemic", "resilient-population", "widespread-panic")
    end_turn(game)
    go_on(game)
    assert "santiago" not in moves(game, "resilient-population")
    end_turn(game)
    assert not any("santiago" in layer for layer in field(game, "infection_layers"))
    go_on(game)
    assert "santiago" in field(game, "infection_discard") and field(game, "patient_zero") is None


@pytest.mark.parametrize(("before", "after", "rate"), [(2, 3, 3), (6, 6, 4)])
def test_a_sanitation_breakdown_moves_the_marker_unless_it_is_on_the_last_space(before, after, rate):
    game = emergency(**drawing("sanitation-breakdown", rate_step=before), moves=["p1 continue"])
    assert (field(game, "rate_step"), field(game, "infections_left")) == (after, rate)


def test_a_game_keeps_its_number_of_epidemics_wherever_the_marker_stands():
    for fields in (
        {"rate_step": 3, "resolved": ["sanitation-breakdown"], "player_deck": [["epidemic"]] * 3},
        {"rate_step": 6},
    ):
        epidemics = 5 if "resolved" in fields else 7
        record = emergency(**fields).record()
        assert fourcures.load(record | {"options": record["options"] | {"epidemics": epidemics}}).options == (
            record["options"] | {"epidemics": epidemics}
        )


def test_when_time_runs_out_one_more_card_comes_now_and_three_in_later_turns():
    game = emergency(**drawing("time-runs-out", "lima", "epidemic"))
    assert end_turn(game).count("intensified") == 1
    assert end_turn(game).count("card-drawn") == field(game, "cards_per_draw") == 3


def test_when_time_runs_out_a_deck_that_is_short_loses():
    assert emergency(player_deck=[["time-runs-out", "lima"]], moves=["p1 continue"]).result == "lost-cards"
    game = emergency(player_deck=[["lima", "paris"]], in_force=["time-runs-out"], moves=["p1 continue"])
    assert game.result == "lost-cards"


@pytest.mark.parametrize(("also", "spaces"), [([], 2 + 1), (["slippery-slope"], 3 + 2)])
def test_widespread_panic_adds_one_space_to_the_next_outbreak_only(also, spaces):
    fields = infecting("osaka", cubes=on("red", osaka=3, tokyo=3), in_force=["widespread-panic", *also])
    game = table(challenges="emergency-events virulent-strain", strain="red", **fields)
    play(game, "p1 continue")
    assert (field(game, "outbreaks"), field(game, "in_force")) == (spaces, also)
