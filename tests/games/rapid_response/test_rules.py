"""The rulebook's worked turn, each clarification of its last page, and our rulings."""

import pytest

import fourcures
from tests.games.rapid_response.support import acting, dice, prepared
from tests.support import refusal


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game.view()


def moves_with(game, verb):
    return [move for move in game.legal_moves() if move.split()[1] == verb]


def spent(game):
    return [player["spent"] for player in game.view()["players"]]


def test_the_worked_turn():
    game = prepared(
        {"role": "flight-planner", "room": "power"}, locked={"power": dice("power power power")}, cities=["delhi"]
    )
    view = play(
        game,
        "p1 roll = power water water food vaccine first-aid",
        "p1 reroll water water food vaccine first-aid = power food food vaccine water",
        "p1 assign power",
        "p1 assign power",
        "p1 activate = plane water power vaccine first-aid",
    )
    assert (view["cargo"], view["stock"]["power"], view["waste"], view["locked"]) == ({"power": 3}, 1, 2, {})
    assert (spent(game), view["rerolls_left"]) == ([2, 6], 1)
    view = play(
        game,
        "p1 reroll food food vaccine water = water water vaccine food",
        "p1 move recycling water",
        "p1 move cargo-bay water",
        "p1 end-turn",
    )
    assert (view["players"][0]["room"], view["turn"], spent(game)) == ("cargo-bay", "p2", [6, 6])


@pytest.mark.parametrize(
    ("difficulty", "face_up", "deck"), [("easy", 2, 3), ("normal", 2, 5), ("hard", 3, 7), ("heroic", 4, 9)]
)
def test_set_up(difficulty, face_up, deck):
    position = fourcures.new(
        "rapid-response", 3, difficulty=difficulty, crises=True, roles="recycler,analyst,random"
    ).position()
    assert (len(position["cities"]), len(position["city_deck"]), len(position["crisis_deck"])) == (face_up, deck, 15)
    assert position["plane"] not in position["cities"] + position["city_deck"]
    assert [player["room"] for player in position["players"][:2]] == ["recycling", "cargo-bay"]
    assert [position[key] for key in ("tokens", "reserve", "waste", "sand")] == [3, 6, 0, 120]
    assert fourcures.new("rapid-response").position()["crisis_deck"] == []


def test_the_roll_is_compulsory_and_the_rest_is_not():
    game = prepared()
    assert game.legal_moves() == ["p1 roll", "clock runs-out"]
    assert play(game, "p1 roll", "p1 end-turn")["turn"] == "p2"


@pytest.mark.parametrize(("role", "rerolls"), [("technician", 2), ("analyst", 4)])
def test_any_dice_can_be_rerolled_at_any_time_so_many_times(role, rerolls):
    game = prepared(acting(role, "water", "water food power"))
    game.play("p1 move vaccine food")
    for _ in range(rerolls):
        assert play(game, "p1 reroll power = power")["players"][0]["dice"] == ["power", "water"]
    assert "no rerolls" in refusal(game, "p1 reroll power")


def test_assigned_dice_are_locked_until_the_room_is_activated():
    game = prepared(acting("technician", "first-aid", "first-aid food"))
    play(game, "p1 assign first-aid")
    assert "does not have" in refusal(game, "p1 reroll first-aid")
    assert "does not have" in refusal(game, "p1 move water first-aid")
    assert len(play(game, "p1 end-turn", "p2 roll", "p2 end-turn", "p1 roll")["players"][0]["dice"]) == 5


def test_only_ones_own_room_takes_dice_or_is_activated():
    game = prepared(acting("technician", "food", "water water"), locked={"water": dice("water water water")})
    assert "only dice that show food" in refusal(game, "p1 assign water")
    assert moves_with(game, "activate") == []


def test_groups_are_filled_whole_and_in_order():
    game = prepared(acting("technician", "water", "water water water water"))
    assert moves_with(game, "assign") == ["p1 assign water water"]
    game.play("p1 assign water water")
    assert moves_with(game, "assign") == ["p1 assign water"] and not moves_with(game, "activate")
    game.play("p1 assign water")
    assert moves_with(game, "assign") == [] and moves_with(game, "activate")


def test_walking_goes_through_doors_and_flying_round_the_ring():
    game = prepared(acting("analyst", "water", "plane food"))
    assert {move.split()[2] for move in moves_with(game, "move")} == {"first-aid", "vaccine"}
    assert moves_with(game, "fly") == ["p1 fly madrid plane", "p1 fly paris plane"]
    assert "shows a plane" in refusal(game, "p1 fly paris food")


def test_all_dice_are_rolled_for_waste_even_if_few_crates_are_made():
    game = prepared(acting("analyst", "water", "food"), locked={"water": dice("water " * 5)}, cargo={"water": 3})
    assert "is 5, not 4" in refusal(game, "p1 activate = food food food food")
    view = play(game, "p1 activate = food water plane power vaccine")
    assert (view["cargo"], view["waste"], spent(game)) == ({"water": 4}, 3, [5, 6])


def test_a_full_hold_takes_fewer_crates_or_gives_some_up():
    game = prepared(
        acting("analyst", "water", "food"), locked={"water": dice("water " * 5)}, cargo={"food": 4, "power": 4}
    )
    assert "leave out, 2 in all" in refusal(game, "p1 activate")
    assert "not that many" in refusal(game, "p1 activate vaccine water")
    assert len(moves_with(game, "activate")) == 6
    view = play(game, "p1 activate water food")
    assert (view["cargo"], view["stock"]["food"]) == ({"food": 3, "power": 4, "water": 2}, 1)


def test_the_waste_track_ends_the_game():
    def after(faces):
        game = prepared(acting("analyst", "power", "food"), locked={"power": dice("power " * 3)}, waste=9)
        return play(game, f"p1 activate = {faces}")["result"]

    assert (after("food power power"), after("food plane power")) == (None, "lost-waste")


def test_recycling_takes_different_faces_and_makes_no_waste():
    game = prepared(
        acting("analyst", "recycling", "food water power"), locked={"recycling": dice("plane food")}, waste=5
    )
    assert moves_with(game, "assign") == ["p1 assign power", "p1 assign water"]
    assert play(game, "p1 assign power", "p1 assign water", "p1 activate")["waste"] == 3
    assert game.can_undo


def delivering(**fields):
    paris = {"food": 1, "power": 1, "first-aid": 1, "water": 2}
    return prepared(acting("analyst", "cargo-bay", "plane plane plane"), **{"plane": "paris", "cargo": paris} | fields)


def test_a_delivery_is_whole_and_earns_a_token():
    game = delivering(cargo={"food": 1, "power": 1, "water": 1})
    assert "needs a plane die" in refusal(game, "p1 activate")
    game.play("p1 assign plane")
    assert "lacks: first aid" in refusal(game, "p1 activate")
    view = play(delivering(city_deck=["tokyo"]), "p1 assign plane", "p1 activate")
    assert [view[key] for key in ("cargo", "cities", "tokens", "reserve", "result")] == [{"water": 1}, [], 4, 5, None]


def test_the_last_delivery_wins_and_an_empty_reserve_gives_no_token():
    view = play(delivering(reserve=0), "p1 assign plane", "p1 activate")
    assert (view["result"], view["tokens"]) == ("won", 3)


def test_the_sand_takes_a_token_for_good_brings_a_city_and_leaves_the_turn_alone():
    game = prepared(acting("analyst", "water", "food"), city_deck=["tokyo"], tokens=1, sand=3)
    view = play(game, "clock runs-out")
    assert [view[key] for key in ("tokens", "reserve", "cities", "sand", "turn")] == [
        0,
        6,
        ["paris", "tokyo"],
        120,
        "p1",
    ]
    assert view["players"][0]["dice"] == ["food"] and not game.can_undo
    assert play(game, "clock runs-out")["result"] == "lost-time" == fourcures.Game.resume(game.bookmark()).result


def test_no_seat_plays_the_clocks_move_nor_the_clock_a_seats():
    assert "the clock’s one move" in refusal(prepared(), "p1 runs-out") == refusal(prepared(), "clock roll")


def test_the_technician_and_the_flight_planner_go_two_for_one():
    game = prepared(acting("technician", "water", "food"))
    assert {move.split()[2] for move in moves_with(game, "move")} == {"first-aid", "vaccine", "food", "power"}
    game = prepared(acting("flight-planner", "water", "plane"))
    assert {move.split()[2] for move in moves_with(game, "fly")} == {"montreal", "madrid", "paris", "essen"}


def test_the_director_may_take_her_die_back_at_her_roll():
    game = prepared("director", hq="plane")
    assert moves_with(game, "roll") == ["p1 roll", "p1 roll hq"]
    assert (len(play(game.copy(), "p1 roll hq")["players"][0]["dice"]), play(game, "p1 roll")["hq"]) == (6, "plane")
    assert "no such die" in refusal(game, "p1 move vaccine hq")
    assert moves_with(game, "leave") == []


def test_the_die_in_hq_joins_a_group_and_stays_the_directors():
    game = prepared(acting("director", "food", "water"), {"role": "analyst", "room": "water"})
    play(game, "p1 leave water", "p1 end-turn", "p2 roll = water food food food food plane")
    assert "cannot be rerolled" in refusal(game, "p2 reroll hq")
    view = play(game, "p2 assign water hq")
    assert (view["hq"], view["locked"]["water"]) == (None, dice("water") + dice("water", "p1"))


@pytest.mark.parametrize("move", ["p1 move vaccine hq", "p1 fly paris hq"])
def test_a_spent_die_from_hq_goes_to_the_directors_card(move):
    game = prepared(acting("engineer", "water", "food"), "director", hq="plane")
    assert moves_with(game, "turn") == []
    game.play(move)
    assert spent(game) == [5, 6]


def test_the_engineer_turns_any_number_of_planes_but_not_in_a_waste_roll():
    game = prepared(acting("engineer", "power", "plane plane plane"))
    view = play(game, *["p1 turn power"] * 3, "p1 assign power power power", "p1 activate = plane plane plane")
    assert view["waste"] == 3


def test_the_recycler_rolls_one_die_fewer():
    game = prepared(acting("recycler", "power", "food"), locked={"power": dice("power " * 3)})
    assert (play(game, "p1 activate = food food")["waste"], spent(game)) == (2, [5, 6])


def test_the_recycler_skips_the_first_space_for_everyone_until_the_room_is_emptied():
    game = prepared(acting("recycler", "recycling", "food"), {"role": "analyst", "room": "recycling"}, waste=6)
    play(game, "p1 assign food", "p1 end-turn", "p2 roll = plane water power vaccine food food")
    view = play(game, "p2 assign plane", "p2 assign water", "p2 assign power")
    assert (view["rooms"]["recycling"]["pays"], moves_with(game, "assign")) == (4, [])
    assert play(game, "p2 activate", "p2 assign food")["rooms"]["recycling"]["filled"] == 1
    late = prepared(acting("recycler", "recycling", "food"), locked={"recycling": dice("water")})
    assert play(late, "p1 assign food")["rooms"]["recycling"]["filled"] == 2


def test_the_supply_specialist_fills_singly_and_others_finish_her_group_at_once():
    game = prepared(acting("supply-specialist", "power", "power power"), {"role": "analyst", "room": "power"})
    assert moves_with(game, "assign") == ["p1 assign power"]
    play(game, "p1 assign power", "p1 end-turn", "p2 roll = power power power food food food")
    assert moves_with(game, "assign") == ["p2 assign power power"]


def test_a_part_filled_group_pays_nothing_but_makes_waste():
    game = prepared(acting("supply-specialist", "water", "water"), locked={"water": dice("water " * 3)})
    view = play(game, "p1 assign water", "p1 activate = food food food food")
    assert (view["cargo"], view["waste"]) == ({"water": 2}, 4)


def test_a_player_with_no_free_dice_skips_the_roll():
    locked = {"water": dice("water " * 5), "food": dice("food")}
    game = prepared(acting("technician", "food", "food"), {"role": "analyst", "room": "water"}, locked=locked)
    game.play("p1 end-turn")
    assert game.legal_moves() == ["p2 activate", "p2 end-turn", "clock runs-out"]


def struck(crisis, *players, **fields):
    return prepared(*players, crisis_deck=[crisis], moves=["clock runs-out"], **fields)


def test_an_urgent_delivery_goes_on_the_nearest_card_and_a_tie_is_chosen_off_the_clock():
    assert struck("urgent-food", cities=["london", "paris"]).view()["urgent"] == {"london": ["urgent-food"]}
    game = struck("urgent-food", cities=["paris", "tokyo"], city_deck=["madrid"])
    assert game.legal_moves() == ["p1 choose paris", "p1 choose madrid"]
    assert game.situation.sand().stopped
    assert play(game, "p1 choose madrid")["urgent"] == {"madrid": ["urgent-food"]}


def test_each_activation_delivers_to_the_top_card_alone_and_an_urgent_one_earns_no_token():
    game = delivering(urgent={"paris": ["urgent-water", "urgent-vaccine"]})
    view = play(game, "p1 assign plane", "p1 activate", "p1 assign plane")
    assert (view["urgent"], view["cargo"]["water"], view["tokens"]) == ({"paris": ["urgent-vaccine"]}, 1, 3)
    assert "lacks: vaccine" in refusal(game, "p1 activate")


def test_extreme_winds_cost_a_second_plane_until_the_sand_next_runs_out():
    game = struck("extreme-winds", acting("flight-planner", "water", "plane plane plane"))
    assert "2 dice that show planes" in refusal(game, "p1 fly paris plane")
    assert play(game, "p1 fly essen plane plane", "clock runs-out", "p1 fly moscow plane")["crisis"] is None


def test_turbulence_costs_a_second_die():
    game = struck("turbulence", acting("technician", "water", "food food water"))
    assert "costs 2 dice" in refusal(game, "p1 move vaccine food")
    assert play(game, "p1 move power food water")["players"][0]["dice"] == ["food"]


def test_distraction_takes_an_unassigned_die_and_spares_a_player_with_none():
    locked = {"water": dice("water " * 5), "food": dice("food")}
    game = struck(
        "distraction",
        acting("technician", "food", "food food food water water plane"),
        "analyst",
        "engineer",
        locked=locked,
    )
    assert game.legal_moves() == ["p1 choose plane", "p1 choose food", "p1 choose water"]
    view = play(game, "p1 choose water")
    assert ([player["distracted"] for player in view["players"]], spent(game)) == ([True, False, True], [0, 0, 5])
    game.play("clock runs-out")
    assert spent(game) == [1, 0, 6]


def test_equipment_failure_returns_every_die_on_the_board_and_the_one_in_hq():
    game = struck(
        "equipment-failure", "director", "recycler", hq="food", skipped=True, locked={"recycling": dice("food")}
    )
    assert ([game.view()[key] for key in ("locked", "hq", "skipped")], spent(game)) == ([{}, None, False], [6, 6])


def test_a_supply_spill_takes_any_one_crate_if_there_is_one():
    assert struck("supply-spill").view()["choosing"] is None
    assert struck("supply-spill", cargo={"food": 2}).view()["cargo"] == {"food": 1}
    assert play(struck("supply-spill", cargo={"food": 2, "water": 1}), "p1 choose water")["cargo"] == {"food": 2}


@pytest.mark.parametrize("cities", [["paris", "madrid"], ["london", "paris"], ["tokyo"]])
def test_evacuation_flies_six_cities_away_and_either_way_on_a_tie(cities):
    assert struck("evacuation", cities=["essen", "atlanta"]).view()["plane"] == "bogota"
    assert struck("evacuation", cities=cities).legal_moves() == ["p1 choose bogota", "p1 choose riyadh"]


def test_a_safety_drill_sends_every_pawn_to_its_starting_room():
    view = struck("safety-drill", {"role": "analyst", "room": "water"}, {"role": "engineer", "room": "water"}).view()
    assert [player["room"] for player in view["players"]] == ["cargo-bay", "food"]


def test_time_is_a_logged_input_that_only_runs_down():
    game = prepared()
    game.play("p1 roll = food food food food food food @ 117,50")
    assert (game.moves[-1], game.position()["sand"]) == ("p1 roll = food food food food food food @ 117.5", 117.5)
    assert "only 117.5 seconds" in refusal(game, "p1 end-turn @ 118")
    for typed in ("-1", "nan", "", "1e2", "soon"):
        assert "not a number of seconds" in refusal(game, f"p1 end-turn @ {typed}")
    assert play(game, "p1 end-turn")["sand"] == 117.5
    assert fourcures.load(game.record()).record() == game.record()


def test_the_longer_timer_and_practice():
    assert play(prepared(options={"timer": "long"}, sand=1), "clock runs-out")["sand"] == 180
    game = prepared(options={"timer": "practice"})
    assert (play(game, "p1 roll")["sand"], game.situation.sand().by_the_clock) == (118, False)
    assert game.situation.summary()["timer"] == "practice"


def test_moves_are_read_in_any_language():
    game = prepared(acting("analyst", "water", "first-aid plane"), plane="lagos")
    assert game.preview("P1 move Apteczka first aid").move == "p1 move first-aid first-aid"
    assert game.preview("p1 fly São Paulo letadlo").move == "p1 fly sao-paulo plane"
