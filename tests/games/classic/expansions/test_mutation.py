"""Mutation and Worldwide Panic."""

from functools import partial

import pytest

import fourcures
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

EVENTS = ["the-mutation-intensifies", "the-mutation-spreads", "the-mutation-threatens"]
MIXED = ["cairo", "essen", "lima", "paris", "tokyo"]
FOUR_CURES = ["blue", "yellow", "black", "red"]

mutating = partial(table, challenges="mutation")
panicking = partial(table, challenges="worldwide-panic")


def cure(*cards):
    return " ".join(("p1 cure purple", *cards))


def test_the_set_up_has_twelve_cubes_two_discards_and_three_events_in_the_deck():
    for seed in range(10):
        game = fourcures.new("classic", seed, challenges=["mutation"])
        deck = game.position()["player_deck"]
        assert (field(game, "supply")["purple"], field(game, "infection_discard").count("mutation")) == (12, 2)
        assert sorted(card for pile in deck for card in pile if card in EVENTS) == EVENTS
        assert [len(pile) for pile in deck] == [13] * 4


def test_worldwide_panic_begins_with_purple_in_the_first_fourth_and_seventh_city():
    game = fourcures.new("classic", 1, challenges=["worldwide-panic"])
    placed = [effect for effect in game.opening if effect["type"] == "cubes-placed"]
    cities = [effect["city"] for effect in placed if effect["colour"] != "purple"]
    assert cubes(game, "purple") == {cities[0]: 1, cities[3]: 2, cities[6]: 3}
    assert (field(game, "supply")["purple"], len(field(game, "infection_discard"))) == (18, 11)
    assert sum(card in EVENTS for pile in game.position()["player_deck"] for card in pile) == 3


@pytest.mark.parametrize(("made", "number"), [(mutating, 1), (panicking, 2)])
def test_a_mutation_card_gives_the_bottom_city_only_purple_and_uses_a_draw(made, number):
    game = made(**infecting("mutation", "paris", bottom=["lima"]))
    end_turn(game)
    assert field(game, "cubes") == on("purple", lima=number) | on("blue", paris=1)
    assert field(game, "infection_discard") == ["lima", "mutation", "paris"]


def test_two_purple_cubes_that_do_not_fit_fill_the_city_and_break_out_once():
    game = panicking(**infecting("mutation", bottom=["santiago"], cubes=on("purple", santiago=2)))
    go_on(game)
    assert (cubes(game, "purple"), field(game, "outbreaks")) == ({"santiago": 3, "lima": 1}, 1)


def test_with_purple_eradicated_no_bottom_card_is_drawn():
    game = mutating(**infecting("mutation", "paris", cured=["purple"]))
    end_turn(game)
    assert field(game, "infection_discard") == ["mutation", "paris"]
    for event in EVENTS:
        game = mutating(**drawing(event, cured=["purple"]), moves=["p1 continue"])
        assert (field(game, "cubes"), field(game, "infection_discard")) == ({}, [])


def test_a_mutation_card_drawn_from_the_bottom_does_nothing():
    game = mutating(**drawing("epidemic", bottom=["mutation"]), moves=["p1 continue"])
    assert (field(game, "cubes"), field(game, "infection_discard"), field(game, "rate_step")) == ({}, ["mutation"], 1)


def test_resilient_population_cannot_take_a_mutation_card():
    game = mutating(seat("medic", "resilient-population"), infection_discard=["mutation", "lima"])
    assert moves(game, "resilient-population") == ["lima"]
    assert refusal(game, "p1 resilient-population mutation") == "Mutation is not a city card"


def test_forecast_orders_mutation_cards_like_the_others():
    cards = ["mutation", "lima", "mutation", "paris", "cairo", "tokyo"]
    game = mutating(seat("medic", "forecast"), **infecting(*cards), moves=["p1 forecast"])
    assert (field(game, "forecast"), len(game.legal_moves())) == (sorted(cards), 360)
    game.play(" ".join(("p1 order", *reversed(cards))))
    assert field(game, "infection_layers")[:-1] == [[card] for card in reversed(cards)]


def test_the_mutation_threatens_with_three_cubes_or_an_outbreak():
    fields = drawing("the-mutation-threatens", bottom=["santiago"], moves=["p1 continue"])
    assert field(mutating(**fields), "cubes") == on("purple", santiago=3)
    game = mutating(cubes=on("purple", santiago=1), **fields)
    assert (cubes(game, "purple"), field(game, "outbreaks")) == ({"santiago": 3, "lima": 1}, 1)


def test_the_mutation_spreads_to_three_cities_even_on_a_quiet_night():
    game = mutating(**drawing("the-mutation-spreads", bottom=["cairo", "lima", "tokyo"], quiet_night=True))
    go_on(game)
    assert field(game, "cubes") == on("purple", cairo=1, lima=1, tokyo=1)
    assert field(game, "infection_discard") == ["cairo", "lima", "tokyo"]


def test_the_mutation_intensifies_every_two_to_three():
    game = mutating(**drawing("the-mutation-intensifies", cubes=on("purple", cairo=1, lima=2, tokyo=3)))
    go_on(game)
    assert (cubes(game, "purple"), field(game, "outbreaks")) == ({"cairo": 1, "lima": 3, "tokyo": 3}, 0)


def test_a_mutation_event_is_not_replaced_and_the_planner_cannot_fetch_it():
    game = mutating("contingency-planner", **drawing("the-mutation-intensifies", "lima"))
    end_turn(game)
    assert game.position()["players"][0]["hand"] == ["lima"]
    end_turn(game)
    assert not moves(game, "store")


def test_the_drawer_orders_two_mutation_events():
    game = mutating(**drawing(*EVENTS[:2], bottom=["cairo", "lima", "tokyo"], cubes=on("purple", lima=1)))
    go_on(game)
    assert moves(game, "resolve") == EVENTS[:2]
    other = game.copy()
    game.play("p1 resolve the-mutation-spreads")
    other.play("p1 resolve the-mutation-intensifies")
    assert (cubes(game, "purple")["lima"], cubes(other, "purple")["lima"], field(game, "step")) == (3, 2, "infect")


def test_the_card_of_a_city_with_purple_adds_purple_even_if_its_own_colour_is_eradicated():
    game = mutating(**infecting("lima", "paris", cubes=on("purple", lima=1, paris=2), cured=["blue"]))
    end_turn(game)
    assert field(game, "cubes") == {"lima": {"yellow": 1, "purple": 2}, "paris": {"purple": 3}}


def test_both_colours_of_a_city_can_break_out_its_own_first():
    game = mutating(**infecting("santiago", cubes={"santiago": {"yellow": 3, "purple": 3}}))
    assert [each["colour"] for each in game.play("p1 continue") if each["type"] == "outbreak"] == ["yellow", "purple"]
    assert field(game, "cubes")["lima"] == {"yellow": 1, "purple": 1}


def test_an_epidemic_adds_no_purple():
    game = mutating(**drawing("epidemic", bottom=["lima"], cubes=on("purple", lima=1)), moves=["p1 continue"])
    assert field(game, "cubes") == {"lima": {"yellow": 3, "purple": 1}}


@pytest.mark.parametrize(
    ("role", "fields", "cards"),
    [
        ("medic", {}, 5),
        ("gene-splicer", {}, 5),
        ("scientist", {}, 4),
        ("field-operative", {"samples": {"purple": 3}}, 3),
        ("medic", {"lasting": [{"event": "sequencing-breakthrough"}]}, 4),
    ],
)
@pytest.mark.parametrize(("made", "infected"), [(mutating, 1), (panicking, 2)])
def test_the_purple_cure_takes_any_cards_of_which_some_name_a_purple_city(made, infected, role, fields, cards):
    def holding(purple):
        return made(seat(role, *MIXED[:cards]), cubes={city: {"purple": 1} for city in ["osaka", *purple]}, **fields)

    assert f"at least {infected} of the cards" in refusal(holding(MIXED[: infected - 1]), cure(*MIXED[:cards]))
    game = holding(MIXED[:infected])
    assert cure(*MIXED[:cards]) in game.legal_moves()
    game.play(cure(*MIXED[:cards]))
    assert field(game, "cured") == ["purple"]


def test_five_cards_of_one_colour_can_cure_that_colour_or_purple():
    game = mutating(seat("medic", *BLUE[:5]), cubes=on("purple", essen=1))
    assert moves(game, "cure") == [" ".join(BLUE[:5]), " ".join(("purple", *BLUE[:5]))]


def test_cured_purple_is_treated_cleared_and_eradicated_like_any_colour():
    game = mutating("dispatcher", "medic", cubes=on("purple", atlanta=3, miami=2), cured=["purple"])
    play(game, "p1 treat purple", "p1 drive miami p2")
    assert (field(game, "cubes"), field(game, "eradicated")) == ({}, ["purple"])


def test_four_cures_win_only_once_the_board_has_no_purple():
    fields = {"cured": FOUR_CURES[1:], "moves": [" ".join(("p1 cure", *BLUE[:5]))]}
    assert mutating(seat("medic", *BLUE[:5]), **fields).result == "won"
    game = mutating(seat("field-operative", *BLUE[:5]), cubes=on("purple", atlanta=1), **fields)
    assert game.result is None
    game.play("p1 sample purple")
    assert game.result == "won"


def test_an_event_that_removes_the_last_purple_cube_wins_at_once():
    there = on("purple", lima=1) | on("red", tokyo=1)
    game = mutating(seat("medic", "remote-treatment"), cubes=there, cured=FOUR_CURES, step="infect")
    game.play("p1 remote-treatment lima purple")
    assert (game.result, field(game, "choice")) == ("won", None)


def test_five_cures_win_with_purple_on_the_board():
    game = mutating(seat("researcher", *MIXED), cubes=on("purple", lima=1), cured=FOUR_CURES, moves=[cure(*MIXED)])
    assert game.result == "won"


def test_needing_a_thirteenth_purple_cube_loses():
    game = mutating(**infecting("mutation", bottom=["lima"], cubes={city: {"purple": 3} for city in BLUE[:4]}))
    go_on(game)
    assert game.result == "lost-cubes"


def purple_strain(*players, **fields):
    return table(*players, challenges="worldwide-panic virulent-strain", strain="purple", **fields)


def test_a_complex_purple_strain_needs_a_third_purple_city():
    def cures(infected):
        there = {city: {"purple": 1} for city in MIXED[:infected]}
        fields = {"in_force": ["complex-molecular-structure"], "cubes": there}
        return moves(purple_strain(seat("medic", *MIXED, "osaka"), **fields), "cure")

    assert (cures(2), cures(3)) == ([], ["purple cairo essen lima osaka paris tokyo"])


def test_a_purple_strain_has_no_hidden_pocket_and_mutation_cards_trigger_its_rate_effect():
    fields = drawing("hidden-pocket", cured=["purple"], infection_discard=["mutation", "lima"])
    assert field(purple_strain(**fields, moves=["p1 continue"] * 2), "eradicated") == ["purple"]
    game = purple_strain(**infecting("mutation", "lima", "paris", in_force=["rate-effect"]))
    assert end_turn(game).count("infection-turned") == 2
