"""The expansions' events, with the rulings on each."""

import pytest

from tests.games.classic.expansions.support import (
    BLUE,
    RED,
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

FOR_A_ROUND = ["commercial-travel-ban", "improved-sanitation", "infection-zone-ban", "advance-team"]
CURE = " ".join(("p1 cure", *BLUE[:5]))


def with_event(event, role="generalist", *hand, **fields):
    """p2 holds the event, and it is p1's turn."""
    return table(seat(role, *hand), seat("researcher", event), **fields)


@pytest.mark.parametrize("event", FOR_A_ROUND)
def test_a_lasting_event_lies_face_up_until_the_active_players_next_turn(event):
    game = table("contingency-planner", "medic", seat("scientist", event), moves=[f"p3 {event}"])
    assert (player(game, 3)["hand"], field(game, "player_discard"), moves(game, "store")) == ([], [], [])
    for _ in range(3):
        assert [each["event"] for each in field(game, "lasting")] == [event]
        end_turn(game)
    assert (field(game, "lasting"), moves(game, "store")) == ([], [event])


def test_a_lasting_event_from_the_planners_card_leaves_the_game_when_it_ends():
    game = table(seat("contingency-planner", stored="advance-team"), moves=["p1 advance-team"])
    assert field(game, "player_removed") == []
    end_turn(game)
    end_turn(game)
    assert (field(game, "player_removed"), field(game, "player_discard")) == (["advance-team"], [])


def test_borrowed_time_gives_the_active_player_two_actions_and_refreshes_no_power():
    game = with_event("borrowed-time", "field-operative", cubes=on("blue", atlanta=2), actions_left=1)
    play(game, "p1 sample blue", "p2 borrowed-time")
    assert (field(game, "actions_left"), moves(game, "sample")) == (2, [])


@pytest.mark.parametrize("move", ["borrowed-time", "mobile-hospital", "special-orders p2"])
def test_an_event_for_the_actions_cannot_reopen_them(move):
    game = table(**drawing(move.split()[0]), moves=["p1 continue"])
    assert "only during a player’s actions" in refusal(game, f"p1 {move}")


def test_a_travel_ban_covers_one_infection_step_for_each_player():
    game = with_event("commercial-travel-ban", rate_step=3, step="infect", moves=["p2 commercial-travel-ban"])
    assert [end_turn(game).count("infection-turned") for _ in range(3)] == [1, 1, 3]


def test_a_travel_ban_played_midway_stops_the_step():
    game = with_event("commercial-travel-ban", rate_step=3, step="infect")
    play(game, "p1 continue", "p2 commercial-travel-ban")
    assert end_turn(game) == ["turn-began"]


def test_under_a_travel_ban_an_epidemic_still_moves_the_marker():
    game = with_event("commercial-travel-ban", rate_step=2, **drawing("epidemic"), moves=["p2 commercial-travel-ban"])
    assert {"type": "rate-increased", "rate_step": 3, "rate": 3} in game.play("p1 continue")
    assert end_turn(game).count("infection-turned") == 1


def test_a_quiet_night_does_not_extend_a_travel_ban():
    game = with_event("commercial-travel-ban", quiet_night=True, moves=["p2 commercial-travel-ban"])
    assert [end_turn(game).count("infection-turned") for _ in range(3)] == [0, 1, 2]


def test_a_mobile_hospital_takes_one_cube_on_each_drive_but_not_after_a_flight():
    game = with_event("mobile-hospital", "generalist", "lima", cubes=on("yellow", miami=3, lima=3), cured=["yellow"])
    play(game, "p2 mobile-hospital", "p1 drive miami", "p1 drive atlanta", "p1 drive miami", "p1 direct lima")
    assert cubes(game, "yellow") == {"miami": 1, "lima": 3}


def test_a_mobile_hospital_lasts_one_turn_and_takes_one_cube_even_for_the_medic():
    game = with_event("mobile-hospital", "medic", cubes=on("yellow", miami=3), quiet_night=True)
    play(game, "p2 mobile-hospital", "p1 drive miami")
    end_turn(game)
    game.play("p2 drive miami")
    assert cubes(game, "yellow") == {"miami": 2}


def test_a_mobile_hospital_comes_after_the_containment_specialist_and_asks_for_the_colour():
    game = with_event("mobile-hospital", "containment-specialist", cubes={"miami": {"yellow": 2, "red": 1}})
    play(game, "p2 mobile-hospital", "p1 drive miami")
    assert game.legal_moves() == ["p1 remove miami yellow", "p1 remove miami red"]
    game.play("p1 remove miami yellow")
    assert field(game, "cubes") == {"miami": {"red": 1}}


def test_a_mobile_hospital_follows_only_the_active_players_own_pawn():
    game = with_event("mobile-hospital", "dispatcher", cubes=on("yellow", miami=1))
    play(game, "p2 mobile-hospital", "p1 drive miami p2")
    assert cubes(game, "yellow") == {"miami": 1}


def test_a_new_assignment_trades_a_role_for_an_unused_one_and_keeps_pawn_and_hand():
    game = table(seat("medic", "lima", at="paris"), seat("scientist", "new-assignment"))
    assert "not among this game’s unused roles" in refusal(game, "p2 new-assignment scientist p1")
    game.play("p2 new-assignment pilot p1")
    assert player(game) == seat("pilot", "lima", at="paris", stored=None)


@pytest.mark.parametrize(("old", "new"), [("medic", "generalist"), ("generalist", "medic")])
def test_a_player_who_changes_to_or_from_the_generalist_has_five_actions_in_all(old, new):
    game = with_event("new-assignment", old, moves=["p1 drive miami", f"p2 new-assignment {new} p1"])
    assert field(game, "actions_left") == 4


def test_a_new_assignment_gives_up_what_the_old_role_kept():
    def changed(old, new="pilot", **fields):
        return table(old, seat("scientist", "new-assignment"), moves=[f"p2 new-assignment {new} p1"], **fields)

    assert "airlift" in field(changed(seat("contingency-planner", stored="airlift")), "player_discard")
    assert field(changed("field-operative", samples={"red": 2}), "supply")["red"] == 24
    assert field(changed(seat("archivist", *BLUE)), "discarding") == ["p1"]
    assert field(changed("pilot", "medic", cured=["red"], cubes=on("red", atlanta=2)), "eradicated") == ["red"]


def vaccinating(*played, **blue):
    there = on("blue", **blue) | on("red", tokyo=1)
    return with_event(
        "rapid-vaccine-deployment", "generalist", *BLUE[:5], cubes=there, actions_left=1, moves=[CURE, *played]
    )


def test_a_vaccine_comes_only_straight_after_a_cure_even_the_last_action():
    assert moves(vaccinating(paris=1), "rapid-vaccine-deployment") == ["paris"]
    game = with_event("rapid-vaccine-deployment", "generalist", *BLUE[:5], cubes=on("blue", paris=1))
    assert "straight after a cure" in refusal(game, "p2 rapid-vaccine-deployment paris")
    play(game, CURE, "p1 drive miami")
    assert "straight after a cure" in refusal(game, "p2 rapid-vaccine-deployment paris")


def test_a_vaccine_removes_one_to_five_cubes_of_the_cured_disease():
    game = vaccinating("p2 rapid-vaccine-deployment paris", paris=3, essen=3, lima=1)
    assert sorted(game.legal_moves()) == ["p2 done", "p2 remove essen blue", "p2 remove paris blue"]
    assert "cubes-treated" not in play(game, *["p2 remove essen blue", "p2 remove paris blue"] * 2)
    assert (cubes(game, "blue"), field(game, "choice")) == ({"essen": 1, "lima": 1}, None)


def test_two_separate_pairs_of_neighbours_can_be_vaccinated_but_no_city_alone():
    pair = "p2 rapid-vaccine-deployment paris", "p2 remove essen blue"
    game = vaccinating(*pair, paris=1, essen=1, lima=1, santiago=1, sydney=1)
    assert "next to another" in refusal(game, "p2 remove sydney blue")
    game.play("p2 remove lima blue")
    assert game.legal_moves() == ["p2 remove santiago blue"]


def test_re_examined_research_gives_any_player_a_discarded_city_card():
    game = with_event("re-examined-research", "medic", *BLUE[:7], player_discard=["lima", "airlift"])
    assert moves(game, "re-examined-research") == ["lima p1", "lima p2"]
    game.play("p2 re-examined-research lima p1")
    assert "lima" in player(game)["hand"] and field(game, "discarding") == ["p1"]


@pytest.mark.parametrize(("second", "left"), [("lima yellow", 1), ("tokyo red", 2)])
def test_remote_treatment_removes_any_two_cubes(second, left):
    game = with_event("remote-treatment", cubes=on("yellow", lima=3) | on("red", tokyo=1), cured=["yellow"])
    game.play("p2 remote-treatment lima yellow")
    assert game.legal_moves() == ["p2 remove lima yellow", "p2 remove tokyo red"]
    assert "cubes-treated" not in play(game, f"p2 remove {second}")
    assert (cubes(game, "yellow"), field(game, "choice")) == ({"lima": left}, None)


def test_remote_treatment_takes_the_only_cube_and_can_eradicate():
    game = with_event("remote-treatment", cubes=on("red", tokyo=1), cured=["red"])
    game.play("p2 remote-treatment tokyo red")
    assert (field(game, "eradicated"), field(game, "choice")) == (["red"], None)


def test_special_orders_lend_the_four_ordinary_moves_for_one_pawn_and_one_turn():
    expert = seat("operations-expert", "special-orders", "cairo")
    game = table(seat("medic", "lima", "atlanta"), expert, "scientist", stations=["atlanta", "paris"])
    game.play("p2 special-orders p2")
    lent = {words[1] for words in map(str.split, game.legal_moves()) if words[-1] == "p2"}
    assert lent == {"drive", "direct", "charter", "shuttle", "give"}
    assert "only the Dispatcher" in refusal(game, "p1 drive miami p3")
    assert "p1 does not hold Cairo" in refusal(game, "p1 direct cairo p2")
    game.play("p1 direct lima p2")
    assert (player(game)["hand"], field(game, "actions_left")) == (["atlanta"], 3)
    end_turn(game)
    assert field(game, "special_orders") == []


def test_improved_sanitation_adds_a_cube_to_each_treat_and_to_nothing_else():
    there = on("blue", atlanta=3) | on("yellow", lima=3, lagos=3) | on("red", tokyo=3)
    fields = {"cubes": there, "cured": ["red"], "moves": ["p2 improved-sanitation"]}
    game = with_event("improved-sanitation", "pharmacist", "lima", "remote-treatment", **fields)
    play(game, "p1 treat blue", "p1 treat yellow lima", "p1 dispense tokyo red")
    play(game, "p1 remote-treatment lagos yellow", "p1 remove atlanta blue")
    assert field(game, "cubes") == on("yellow", lima=1, lagos=2) | on("red", tokyo=2)


def test_a_zone_ban_lets_the_first_outbreak_happen_but_no_chain():
    there = on("red", osaka=3, tokyo=3)
    game = with_event("infection-zone-ban", cubes=there, **infecting("osaka"), moves=["p2 infection-zone-ban"])
    go_on(game)
    assert (cubes(game, "red"), field(game, "outbreaks")) == ({"osaka": 3, "tokyo": 3, "taipei": 1}, 1)


def test_a_cube_that_a_zone_ban_stops_wears_no_marker():
    fields = infecting("osaka", cubes=on("red", osaka=3, tokyo=3), quarantines={"tokyo": 2, "taipei": 2})
    game = table(seat("medic", "infection-zone-ban"), challenges="quarantines", **fields)
    play(game, "p1 infection-zone-ban", "p1 continue")
    assert field(game, "quarantines") == {"tokyo": 2, "taipei": 1}


def test_a_quiet_night_after_a_rumor_skips_the_next_step():
    game = table(seat("medic", "infection-rumor", "one-quiet-night"), **infecting("osaka", "lima"))
    play(game, "p1 infection-rumor", "p1 dismiss lima", "p1 one-quiet-night", "p1 continue")
    assert (cubes(game, "red"), field(game, "quiet_night")) == ({"osaka": 1}, True)


@pytest.mark.parametrize(("role", "cards"), [("medic", 4), ("scientist", 3)])
def test_a_breakthrough_takes_one_card_off_the_next_cure_whoever_finds_it(role, cards):
    game = table("researcher", seat(role, *BLUE[:cards], *RED[:3], "sequencing-breakthrough"), step="infect")
    game.play("p2 sequencing-breakthrough")
    end_turn(game)
    game.play(" ".join(("p2 cure", *BLUE[:cards])))
    assert "sequencing-breakthrough" in field(game, "player_discard") and not moves(game, "cure")


def test_a_breakthrough_outlasts_a_round():
    game = with_event("sequencing-breakthrough", moves=["p2 sequencing-breakthrough"])
    end_turn(game)
    end_turn(game)
    assert [each["event"] for each in field(game, "lasting")] == ["sequencing-breakthrough"]


def test_an_advance_team_cancels_one_outbreak_and_the_city_is_still_filled():
    game = with_event("advance-team", cubes=on("red", osaka=1), **drawing("epidemic", bottom=["osaka"]))
    play(game, "p2 advance-team", "p1 continue")
    assert (cubes(game, "red"), field(game, "outbreaks")) == ({"osaka": 3}, 0)
    assert field(game, "player_discard") == ["advance-team"]
    go_on(game, 2)
    assert field(game, "outbreaks") == 1


def test_a_cancelled_outbreak_uses_up_no_delayed_emergency():
    waiting = ["containment-failure", "widespread-panic"]
    fields = infecting("osaka", cubes=on("red", osaka=3), in_force=waiting)
    game = with_event("advance-team", challenges="emergency-events", moves=["p2 advance-team", "p1 continue"], **fields)
    assert (field(game, "in_force"), field(game, "outbreaks")) == (waiting, 0)


def test_an_emergency_conference_brings_any_of_the_other_pawns_to_one_player():
    game = table(seat("medic", "emergency-conference", at="lima"), seat("pilot", at="paris"), "scientist")
    assert [each for each in moves(game, "emergency-conference") if each.startswith("p2")] == [
        "p2 p1",
        "p2 p1 p3",
        "p2 p3",
    ]
    game.play("p1 emergency-conference p2 p3")
    assert [each["city"] for each in field(game, "players")] == ["lima", "paris", "paris"]


@pytest.mark.parametrize(("role", "left"), [("scientist", {"lima": 2}), ("medic", {})])
def test_an_emergency_response_treats_in_the_epidemic_city_with_the_pawns_powers(role, left):
    game = with_event("emergency-response", role, **drawing("epidemic", bottom=["lima"]))
    assert "only after an epidemic" in refusal(game, "p2 emergency-response p1 yellow")
    play(game, "p1 continue", "p1 continue")
    late = game.copy()
    game.play("p2 emergency-response p1")
    assert (player(game)["city"], cubes(game, "yellow")) == ("lima", left)
    go_on(late)
    assert not moves(late, "emergency-response")


def test_a_rumor_discards_one_of_the_steps_cards_and_the_others_keep_their_order():
    game = with_event("infection-rumor", rate_step=3, **infecting("lima", "paris", "cairo", "tokyo"))
    game.play("p2 infection-rumor")
    assert moves(game, "dismiss") == ["cairo", "lima", "paris"]
    game.play("p2 dismiss paris")
    assert field(game, "infection_layers")[:2] == [["lima"], ["cairo"]]
    end_turn(game)
    assert (set(field(game, "cubes")), field(game, "infection_discard")) == (
        {"lima", "cairo"},
        ["cairo", "lima", "paris"],
    )


@pytest.mark.parametrize("fields", [{}, {"step": "infect", "infections_left": 1}, infecting(quiet_night=True)])
def test_a_rumor_comes_only_just_before_a_step_that_turns_cards(fields):
    assert not moves(with_event("infection-rumor", **fields), "infection-rumor")


def test_a_rumor_under_a_travel_ban_leaves_nothing_to_draw():
    game = with_event("infection-rumor", **infecting("lima", lasting=[{"event": "commercial-travel-ban"}]))
    play(game, "p2 infection-rumor", "p2 dismiss lima")
    assert end_turn(game) == ["turn-began"]


def test_a_local_initiative_quarantines_any_unmarked_city():
    game = with_event("local-initiative", challenges="quarantines", quarantines={"lima": 1})
    assert len(moves(game, "local-initiative")) == 47
    game.play("p2 local-initiative tokyo")
    assert field(game, "quarantines") == {"lima": 1, "tokyo": 2}


def test_resource_planning_orders_four_player_cards_and_resolves_none():
    game = with_event("resource-planning", "medic", *BLUE[:7], **drawing("epidemic", "lima", "epidemic", "airlift"))
    game.play("p2 resource-planning")
    assert (len(game.legal_moves()), field(game, "discarding"), field(game, "rate_step")) == (12, [], 0)
    game.play("p2 order airlift lima epidemic epidemic")
    assert field(game, "next_cards") == ["airlift", "lima", "epidemic", "epidemic"]
    go_on(game)
    assert {"airlift", "lima"} < set(player(game)["hand"]) and field(game, "next_cards") == ["epidemic"] * 2


def test_a_sample_delivery_passes_a_city_card_between_any_two_players():
    giver, receiver = seat("medic", "paris", "airlift", at="tokyo"), seat("pilot", *YELLOW[:7], at="cairo")
    game = table(seat("scientist", "sample-delivery"), giver, receiver)
    assert [each for each in moves(game, "sample-delivery") if each.split()[1] == "p2"] == [
        "paris p2 p1",
        "paris p2 p3",
    ]
    game.play("p1 sample-delivery paris p2 p3")
    assert "paris" in player(game, 3)["hand"] and field(game, "discarding") == ["p3"]
