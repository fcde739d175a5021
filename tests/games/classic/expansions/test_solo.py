"""The solo game with the CDC."""

from collections import Counter

import pytest

import fourcures
from fourcures.games.classic.ids import BOXES, EVENTS
from fourcures.games.classic.rules.board import FACTS
from tests.games.classic.expansions.support import BLUE, RED, drawing, field, go_on, moves, on, play, player, seat
from tests.support import refusal

COLOUR = {city["id"]: city["colour"] for city in FACTS["cities"]}


def solo(own, *cdc, challenges="", moves=(), step="cdc", **fields):
    position = {"players": [own], "cdc": {"hand": list(cdc)}, "step": step, **fields}
    options = {"boxes": list(BOXES.ids), "challenges": challenges.split()}
    return fourcures.load({"game": "classic", "seed": 1, "options": options, "position": position, "moves": [*moves]})


def cdc_hand(game):
    return field(game, "cdc")["hand"]


@pytest.mark.parametrize(("epidemics", "discarded"), [(4, 8), (5, 12), (6, 14), (7, 16)])
def test_the_set_up_discards_cities_and_deals_two_hands_and_four_events(epidemics, discarded):
    for seed in range(12):
        p = fourcures.new(
            "classic", seed, players=1, epidemics=epidemics, boxes=list(BOXES.ids) * (seed % 2)
        ).position()
        hands = [p["players"][0]["hand"], p["cdc"]["hand"]]
        events = [card for cards in (*hands, *p["player_deck"]) for card in cards if card in EVENTS.ids]
        assert (len(p["player_discard"]), list(map(len, hands)), len(events)) == (discarded, [4, 4], 4)
        assert max(Counter(map(COLOUR.get, p["player_discard"])).values()) <= 6
        assert "special-orders" not in events


def test_roles_that_need_a_teammate_are_left_out():
    offered = {each.split()[0] for each in moves(solo(seat("medic", "new-assignment")), "new-assignment")}
    assert len(offered) == 15
    assert offered.isdisjoint({"dispatcher", "researcher", "epidemiologist", "local-liaison"})


def test_after_the_infections_the_cdc_may_take_one_action():
    game = solo(seat("generalist"), step="infect")
    go_on(game, 2)
    assert (field(game, "step"), field(game, "actions_left")) == ("cdc", 1)
    game.play("p1 drive miami")
    assert game.legal_moves() == ["p1 continue"]
    assert go_on(game) == ["turn-began"] and field(game, "actions_left") == 5


def test_the_cdc_has_its_own_actions_and_no_others():
    fields = {"cubes": on("blue", atlanta=1), "stations": ["atlanta", "paris"], "challenges": "quarantines"}
    hands = seat("operations-expert", "lima"), "atlanta", *BLUE[:5]
    verbs = {move.split()[1] for move in solo(*hands, **fields).legal_moves()}
    assert verbs == {"drive", "direct", "charter", "shuttle", "draw", "cure", "exchange", "reassign", "continue"}
    assert "only the CDC" in refusal(solo(*hands, step="actions"), "p1 draw")


@pytest.mark.parametrize("role", ["medic", "pilot", "troubleshooter"])
def test_the_cdc_moves_the_pawn_in_the_ordinary_ways_and_pays_from_its_own_hand(role):
    game = solo(seat(role, "paris"), "lima")
    assert moves(game, "direct") == ["lima"]
    game.play("p1 direct lima")
    assert (player(game)["city"], player(game)["hand"], cdc_hand(game)) == ("lima", ["paris"], [])


def test_the_cdc_draws_one_card_and_keeps_seven():
    game = solo(seat("medic", "lima"), *BLUE[:7], **drawing("tokyo"), moves=["p1 draw"])
    assert moves(game, "discard") == sorted([*BLUE[:7], "tokyo"])
    assert "deck is empty" in refusal(solo(seat("medic"), player_deck=[]), "p1 draw")


@pytest.mark.parametrize("card", ["epidemic", "the-mutation-spreads", "logistics-failure"])
def test_no_infections_follow_a_card_that_the_cdc_draws(card):
    game = solo(seat("medic"), challenges="mutation emergency-events", **drawing(card), moves=["p1 draw"])
    kinds = []
    while field(game, "step") != "actions":
        kinds += go_on(game)
    assert "infection-turned" not in kinds and not field(game, "second_infections")
    assert bool(field(game, "cubes")) == (card != "logistics-failure")


def test_the_cdc_cures_with_five_cards_anywhere_and_without_the_players_role():
    game = solo(seat("scientist", *RED, at="lima"), *BLUE[:5])
    assert moves(game, "cure") == [" ".join(BLUE[:5])]
    game.play(" ".join(("p1 cure", *BLUE[:5])))
    assert (field(game, "cured"), cdc_hand(game)) == (["blue"], [])


def test_an_exchange_needs_a_station_and_a_cdc_card_of_the_citys_colour():
    game = solo(seat("medic", "lima", "airlift"), "paris", "tokyo")
    assert moves(game, "exchange") == ["lima paris"]
    game.play("p1 exchange lima paris")
    assert (player(game)["hand"], cdc_hand(game)) == (["airlift", "paris"], ["lima", "tokyo"])
    assert not moves(solo(seat("medic", "lima", at="chicago"), "paris"), "exchange")


def test_reassigning_needs_a_station_and_retires_the_role_for_all_but_new_assignment():
    assert not moves(solo(seat("medic", at="lima")), "reassign")
    game = solo(seat("medic"), "borrowed-time", "new-assignment", moves=["p1 borrowed-time", "p1 reassign pilot"])
    assert "retired" in refusal(game, "p1 reassign medic")
    game.play("p1 new-assignment medic p1")
    assert (player(game)["role"], field(game, "retired")) == ("medic", [])


def test_the_cdc_plays_its_events_at_the_usual_times_and_can_gain_from_them():
    assert moves(solo(seat("medic"), "forecast", step="infect"), "forecast") == [""]
    game = solo(seat("medic", "borrowed-time", "tokyo"), "re-examined-research", player_discard=["lima"])
    play(game, "p1 borrowed-time", "p1 re-examined-research lima cdc")
    assert (field(game, "actions_left"), cdc_hand(game)) == (3, ["lima"])


def test_the_cdc_counts_as_a_player_for_a_sample_delivery():
    game = solo(seat("medic", "sample-delivery", "tokyo"), "lima", step="actions")
    assert moves(game, "sample-delivery") == ["lima cdc p1", "tokyo p1 cdc"]


def test_the_cities_discarded_in_the_set_up_can_be_recovered():
    game = fourcures.new("classic", 1, players=1, boxes=["on-the-brink"], roles=["archivist"])
    record = game.record()
    record["position"]["players"][0]["city"] = city = field(game, "player_discard")[0]
    assert city in player(fourcures.load(record | {"moves": ["p1 recover"]}))["hand"]
