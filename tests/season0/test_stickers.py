"""The rule stickers, sentence by sentence. What they do between games belongs to the campaign's tests."""

import pytest

import fourcures
from fourcures.games.season0.rules import pieces
from fourcures.games.season0.rules.board import CITIES, REGION, corrected
from tests.season0.support import (
    FAR_OFF,
    LONG_COVER,
    SITE,
    drawing,
    holder,
    offered,
    played,
    prepared,
    seat,
    threatened,
    types,
    verbs,
)
from tests.support import refusal


def dealt(parts, seed=1, objectives=(FAR_OFF,), **set_up):
    mission = {"title": "Test", "parts": parts, "objectives": list(objectives), "set_up": set_up}
    return fourcures.new("season0", seed, mission=mission)


def status(game):
    return game.view()["objectives"][0]["status"]


@pytest.mark.parametrize("move", ["spend-token", "disrupt", "treatment", "checkpoint atlanta", "enter", "disable"])
def test_a_stickers_action_needs_its_part(move):
    assert "this needs" in refusal(prepared(), f"p1 {move}")


# Aliases


def test_each_player_chooses_the_alias_to_begin_with():
    game = dealt(["aliases"])
    assert game.legal_moves() == [f"p1 start-as {side}" for side in pieces.SIDES]
    view = played(game, "p1 start-as soviet", "p2 start-as allied")
    assert ([each["alias"] for each in view["players"]], view["actions_left"]) == (["soviet", "allied"], 4)


def test_a_character_whose_aliases_are_all_burned_begins_with_a_temporary_one():
    burned = {"occupation": "courier", "cover": LONG_COVER, "scratched": 10}
    game = dealt(["aliases"], passports=[[burned], [burned, {"occupation": "pilot"}]])
    assert [each["alias"] for each in played(game, "assume architect")["players"]] == ["architect", "neutral"]


def test_a_dealt_track_has_two_liabilities_and_up_to_three_discards_before_a_late_burn():
    players = [each for seed in range(8) for each in dealt(["aliases"], seed).position()["players"]]
    tracks = [page["cover"] for each in players for page in each["passport"]]
    assert {(track.count("liability"), track[-1], track.count("burned")) for track in tracks} == {(2, "burned", 1)}
    assert {len(track) for track in tracks} == {7, 8, 9, 10}
    assert {track.count("discard") for track in tracks} == {0, 1, 2, 3}


def test_changing_alias_at_a_safehouse_switches_all_stickers_and_keeps_cards_and_tokens():
    other = {"occupation": "pilot", "specialised": True, "assets": [{"kind": "camera"}]}
    player = holder("courier", other, city="atlanta", hand=["lima"], liabilities=[{"kind": "gun-shy"}])
    game = prepared(player | {"action_tokens": 2}, parts=["aliases", "action-tokens"])
    assert seat(game)["powers"] == ["courier", "gun-shy"]
    assert "only at a safehouse" in refusal(game, "p1 change-alias neutral")
    assert played(game, "drive washington", "change-alias neutral")["actions_left"] == 2
    assert seat(game)["powers"] == ["pilot", "convoys", "camera"]
    assert (seat(game)["hand"], seat(game)["action_tokens"]) == (["lima"], 2)
    assert offered(game, "change-alias") == ["allied"]


def test_cover_is_scratched_from_the_left_on_the_open_page_and_a_discard_costs_a_card():
    cover = ["blank", "discard", "blank", "blank", "liability", "liability", "burned"]
    player = holder("courier", {"occupation": "pilot"}, city="leningrad", hand=["lima", "sting"], cover=cover)
    game = prepared(player, parts=["aliases"], step="surveillance", moves=["p1 continue"])
    assert game.legal_moves() == ["p1 discard lima", "p1 discard sting"]
    assert [page["cover"] for page in seat(game)["passport"]] == [["blank", "discard"], []]


def burned():
    player = holder("courier", {"occupation": "pilot"}, city="moscow", hand=["lima", "sting"], scratched=9)
    fields = {"parts": ["aliases", "action-tokens", "disease"], "step": "surveillance", "moves": ["p1 continue"]}
    return drawing(player | {"action_tokens": 1, "symptoms": 1}, cards=["rome", "kiev", "delhi", "lagos"], **fields)


def test_a_burn_takes_the_hand_and_the_actions_and_leads_to_washington():
    game = burned()
    assert [seat(game)[key] for key in ("alias", "city", "hand", "symptoms")] == [None, "washington", [], 1]
    assert game.legal_moves() == ["p1 continue"]
    assert [page["burned"] for page in seat(game)["passport"]] == [True, False]


def test_a_burned_player_begins_the_next_turn_with_a_free_temporary_alias_and_keeps_it():
    game = burned()
    played(game, *["p1 continue"] * 3, *["p2 continue"] * 3)
    assert offered(game, "assume") == ["courier", "travel-agent", "architect"]
    assert played(game, "assume architect")["actions_left"] == 4
    assert "no passport" in refusal(game, "p1 change-alias neutral")


# Action tokens


def test_each_token_buys_one_more_action_in_ones_own_actions():
    players = {"action_tokens": 2}, {"alias": "recruiter", "action_tokens": 1}
    game = prepared(*players, parts=["action-tokens"], actions_left=0)
    assert "p1’s turn" in refusal(game, "p2 spend-token")
    assert played(game, "spend-token", "spend-token")["actions_left"] == 2
    assert "no action token" in refusal(game, "p1 spend-token")
    assert "spend-token" not in verbs(prepared(*players, parts=["action-tokens"], step="threat"))


def test_tokens_over_three_are_discarded_after_ones_own_mop_up():
    game = prepared({"action_tokens": 5}, {"alias": "recruiter", "action_tokens": 4}, parts=["action-tokens"])
    assert [each["action_tokens"] for each in played(game, "continue")["players"]] == [3, 4]


# Restrictions


def test_restrictions_are_put_out_at_set_up():
    assert dealt(["restrictions"], restrictions=["vetting", "audit"]).view()["restrictions"] == ["audit", "vetting"]


# Trials

TRIAL = {"kind": "trial", "cities": ["bogota", "lima", "santiago"], "intensity": 2}


def trial(teams, **fields):
    return prepared(parts=["trials"], objectives=[TRIAL, FAR_OFF], teams=teams, **fields)


def test_disrupting_needs_an_active_team_in_a_trial_city():
    assert "at least one" in refusal(trial({"allied-1": "lima", "neutral-1": "lagos"}), "p1 disrupt")
    assert "not completed by acquiring" in refusal(trial({"neutral-1": "lima"}), "p1 acquire 1")


def test_one_action_disrupts_each_city_with_an_active_team_and_two_complete_the_trial():
    game = trial({"neutral-1": "lima", "neutral-2": "bogota", "soviet-1": "santiago"}, moves=["p1 disrupt"])
    assert (status(game), game.view()["exposed"]) == ("completed", {"santiago": 2})
    assert "no trial" in refusal(game, "p1 disrupt")


def test_each_exposed_city_gets_its_intensity_and_an_infection_card_in_the_game_end_area():
    game = trial({"neutral-1": "lima", "neutral-2": "lima"})
    view = played(game, "disrupt")
    assert (status(game), view["exposed"]) == ("failed", {"bogota": 2, "santiago": 2})
    assert view["game_end"] == ["infection-bogota", "infection-santiago"]


def test_a_trial_that_outlasts_the_game_exposes_all_and_a_city_keeps_its_higher_intensity():
    view = played(trial({}, player_deck=[], exposed={"lima": 3, "bogota": 1}), "continue")
    assert (view["exposed"], len(view["game_end"])) == ({"bogota": 2, "lima": 3, "santiago": 2}, 3)


# Disease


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


# Pursuit

PURSUIT = {"kind": "pursuit", "city": "london"}


def pursuit(*players, **fields):
    return prepared(*players, parts=["pursuit"], objectives=[PURSUIT, FAR_OFF], **fields)


def spread(**fields):
    return pursuit(step="intensify", moves=["p1 continue"], **fields)


def test_a_pursuit_begins_with_one_token():
    assert dealt(["pursuit"], objectives=[PURSUIT]).view()["pursuit"] == ["london"]


def test_the_trail_spreads_one_link_after_an_escalations_shuffle_and_at_no_other_time():
    game = pursuit(player_deck=[["escalation", "lima"]])
    assert played(game, "continue")["pursuit"] == ["london"]
    assert types(game.play("p1 continue")) == ["intensified", "pursuit-spread"]
    assert played(game, "continue", "continue")["pursuit"] == ["london", "new-york", "paris"]


def test_a_checkpoint_blocks_its_own_road_only():
    closed = [["london", "new-york"], ["london", "paris"]]
    assert spread(checkpoints=closed).view()["pursuit"] == ["london"]
    assert "new-york" in spread(checkpoints=closed, pursuit=["london", "toronto"]).view()["pursuit"]


def test_an_active_team_keeps_the_trail_out_and_an_inactive_one_does_not():
    assert spread(teams={"allied-1": "paris", "soviet-1": "new-york"}).view()["pursuit"] == ["london", "new-york"]


def test_the_pursuit_fails_in_a_soviet_city_and_its_tokens_leave():
    game = spread(pursuit=["paris"])
    assert (status(game), game.view()["pursuit"], game.result) == ("failed", [], None)


@pytest.mark.parametrize(("guards", "outcome"), [({"allied-1": "sydney"}, "open"), ({}, "failed")])
def test_the_pursuit_fails_when_it_needs_a_thirteenth_token(guards, outcome):
    trail = ["london", "santiago", "johannesburg", "jakarta"]
    assert status(spread(pursuit=trail, teams=guards | {"neutral-1": "manila"})) == outcome


@pytest.mark.parametrize(
    "move",
    [
        "drive-team allied-1 london",
        "escort allied-1 london paris",
        "extraction allied-1 london",
        "assemble with atlanta paris rome sydney toronto",
    ],
)
def test_an_active_team_removes_a_token_however_it_enters_and_the_last_completes_the_pursuit(move):
    hand = ["atlanta", "paris", "rome", "sydney", "toronto", "extraction"]
    fields = {"teams": {"allied-1": "new-york"}, "safehouses": ["london"], "moves": [f"p1 {move}"]}
    player = {"alias": "travel-agent", "city": "london", "hand": hand}
    more = pursuit(player, pursuit=["london", "lima"], **fields)
    assert (more.view()["pursuit"], status(more), status(pursuit(player, **fields))) == (["lima"], "open", "completed")


def test_an_inactive_team_removes_no_token():
    assert played(pursuit(teams={"soviet-1": "paris"}), "drive-team soviet-1 london")["pursuit"] == ["london"]


def test_a_recalled_team_removes_a_token_too():
    fields = {"threat_deck": [["rome", "...", "sydney"]], "agents": {"rome": 3}, "teams": {"allied-1": "moscow"}}
    assert status(pursuit(step="threat", pursuit=["washington"], moves=["p1 continue"], **fields)) == "completed"


def test_a_checkpoint_costs_a_card_of_the_citys_side_and_closes_a_road_from_it():
    game = pursuit({"hand": ["rome", "paris", "lima"]})
    assert "Allied" in refusal(game, "p1 checkpoint atlanta with lima")
    assert "not linked" in refusal(game, "p1 checkpoint london with rome")
    view = played(game, "checkpoint atlanta with rome")
    assert (view["checkpoints"], view["player_discard"]) == ([["atlanta", "washington"]], ["rome"])
    assert "already" in refusal(game, "p1 checkpoint atlanta with paris")


def test_a_thirteenth_checkpoint_is_taken_from_the_board():
    twelve = [list(each) for each in sorted(corrected(None).links)[:12]]
    game = pursuit({"hand": ["rome"]}, checkpoints=twelve)
    assert "all 12" in refusal(game, "p1 checkpoint toronto with rome")
    view = played(game, "checkpoint toronto cairo algiers with rome")
    assert view["checkpoints"] == [*twelve[1:], ["toronto", "washington"]]


# Infiltration


def at_the_site(*hand, other=None, parts=(), **fields):
    """The passage to room 2 needs Europe, Allied and 5, all of which Paris shows."""
    players = {"city": "london", "hand": list(hand)}, other or {"alias": "recruiter"}
    return prepared(*players, parts=["infiltration", *parts], objectives=[SITE, FAR_OFF], **fields)


def inside(*hand, **fields):
    return at_the_site(*hand, moves=["p1 enter"], **fields)


def security(game):
    return [each["security"] for each in game.view()["objectives"][0]["passages"]]


def test_an_action_leads_between_the_sites_city_and_its_entrance():
    game = at_the_site("paris")
    assert played(game, "enter")["players"][0]["room"] == 1
    assert "from its entrance" in refusal(inside_room_two(), "p1 exit")
    assert (played(game, "exit")["actions_left"], seat(game)["room"]) == (2, None)
    played(game, "drive paris")
    assert "entered from London" in refusal(game, "p1 enter")


def inside_room_two(*hand):
    return at_the_site("paris", *hand, moves=["p1 enter", "p1 infiltrate 2"])


@pytest.mark.parametrize(("occupation", "allowed"), [("courier", True), ("pilot", False), ("doctor", False)])
def test_entering_takes_an_alias_of_the_citys_side(occupation, allowed):
    game = prepared(holder(occupation, city="london"), parts=["aliases", "infiltration"], objectives=[SITE])
    assert ("enter" in verbs(game)) == allowed


def test_entering_a_room_turns_up_the_tokens_beside_it_and_no_others():
    assert security(at_the_site()) == [[], [], [], []]
    assert security(inside()) == [["europe", "allied", "5"], [], [], []]
    assert security(inside_room_two()) == [["europe", "allied", "5"], ["asia"], [], ["soviet"]]
    assert not inside().can_undo


@pytest.mark.parametrize("hand", [["paris"], ["kiev", "santiago", "toronto"], ["havana", "rome"]])
def test_cards_that_match_every_token_between_them_are_shown_and_kept(hand):
    game = inside(*hand)
    played(game, "infiltrate 2")
    assert (seat(game)["room"], seat(game)["hand"]) == (2, hand)


def test_one_unmatched_token_bars_the_way_and_rooms_without_a_passage_are_not_adjacent():
    assert "digit 5" in refusal(inside("rome"), "p1 infiltrate 2")
    assert "no passage" in refusal(inside("paris", "delhi"), "p1 infiltrate 3")
    assert "not inside" in refusal(at_the_site("paris"), "p1 infiltrate 2")


def test_tokens_stay_and_must_be_matched_on_the_way_back():
    assert played(inside_room_two(), "infiltrate 1")["players"][0]["room"] == 1
    game = inside("paris", "dead-drop", other={"alias": "recruiter", "hand": ["lima"]})
    played(game, "infiltrate 2", "dead-drop paris p2 lima")
    assert "infiltrate" not in verbs(game)


def test_tokens_are_dealt_afresh_and_face_down_in_each_game():
    sites = [fourcures.new("season0", seed, mission="infiltration").position()["objectives"][0] for seed in (1, 2)]
    assert sites[0]["passages"] != sites[1]["passages"]
    assert [(len(each["security"]), each["revealed"]) for each in sites[0]["passages"]] == [
        (tokens, False) for tokens in (2, 1, 2, 3)
    ]


def test_inside_a_player_is_in_no_city_and_has_only_the_sites_actions():
    fields = {"agents": {"london": 1}, "teams": {"neutral-1": "santiago"}}
    game = inside("paris", "london", other={"alias": "recruiter", "city": "london"}, **fields)
    assert verbs(game) == {"exit", "infiltrate", "unlock", "continue"}
    assert "in no city" in refusal(game, "p1 acquire 2")


def test_the_goal_room_takes_an_action_and_its_cards():
    game = inside_room_two("delhi", "lima")
    assert "in room 3" in refusal(game, "p1 acquire 1 with delhi lima paris")
    played(game, "infiltrate 3", "acquire 1 with delhi lima paris")
    assert (status(game), seat(game)["hand"]) == ("completed", [])


def test_mop_up_puts_a_pawn_out_from_any_room():
    game = inside_room_two()
    assert types(game.play("p1 continue")) == ["put-out"]
    assert (seat(game)["city"], seat(game)["room"]) == ("london", None)


@pytest.mark.parametrize("way_out", ["exit", "continue", "extraction p1 london", "rendezvous london"])
def test_no_way_out_of_the_site_into_its_city_gives_a_symptom(way_out):
    fields = {"parts": ["disease"], "cubes": {"london": 1}, "contaminated": ["london"]}
    game = inside("extraction", "rendezvous", other={"alias": "recruiter", "city": "london"}, **fields)
    played(game, way_out)
    assert (seat(game)["room"], seat(game)["symptoms"]) == (None, 0)


def test_a_hatchway_cannot_be_infiltrated():
    assert "hatchway is shut" in refusal(inside("paris"), "p1 infiltrate 4")


def test_cards_whose_digits_total_ten_are_discarded_for_a_tunnel():
    game = inside("madrid", "prague", "paris")
    assert "total 6" in refusal(game, "p1 unlock 4 with paris prague")
    assert "no shut hatchway" in refusal(game, "p1 unlock 2 with madrid prague")
    view = played(game, "unlock 4 with madrid prague")
    assert (view["objectives"][0]["passages"][2]["tunnel"], view["player_discard"]) == (True, ["madrid", "prague"])
    assert (seat(game)["room"], offered(game, "unlock")) == (1, [])


@pytest.mark.parametrize(("kept", "rooms"), [("lima", ["4"]), ("waiver", [])])
def test_any_one_city_card_passes_a_tunnel(kept, rooms):
    game = inside("madrid", "prague", kept)
    played(game, "unlock 4 with madrid prague")
    assert offered(game, "infiltrate") == rooms


def test_entering_a_new_area_opens_its_door_on_rooms_that_are_not_connected():
    game = inside("madrid", "prague", "kiev")
    assert "Cellar" not in str(played(game, "unlock 4 with madrid prague"))
    assert "area-discovered" in types(game.play("p1 infiltrate 4"))
    cellar, tank = game.view()["objectives"][0]["rooms"][3:]
    assert (cellar["text"], tank["name"]) == ({"en": "It drips."}, {"en": "Tank"})
    assert (seat(game)["room"], offered(game, "infiltrate"), game.can_undo) == (4, ["1"], False)


# Satellites

CENTRES = ["kiev", "delhi", "lima", "lagos", "tokyo", "havana"]


def satellite_piles(centres, seed=1):
    piles = dealt(["satellites"], seed, control_centres=centres).position()["player_deck"]
    return [[card for card in pile if card.startswith("satellite-")] for pile in piles]


def test_each_region_with_a_centre_has_its_satellite_shuffled_into_a_pile_from_the_bottom():
    deals = [satellite_piles(CENTRES[:2], seed) for seed in range(6)]
    assert {tuple(map(tuple, piles)) for piles in deals} == {
        ((), (), (), ("satellite-europe",), ("satellite-asia",)),
        ((), (), (), ("satellite-asia",), ("satellite-europe",)),
    }


def test_a_sixth_satellite_stays_out_unseen():
    assert list(map(len, satellite_piles(CENTRES))) == [1] * 5
    assert "satellite-" not in str(dealt(["satellites"], control_centres=CENTRES).view())


def test_a_satellite_card_is_discarded_unreplaced_and_adds_an_eye_to_its_region_up_to_three():
    game = drawing(cards=["satellite-europe", "lima"], parts=["satellites"], control_centres=["kiev"])
    before, view = game.view()["watched"], played(game, "continue")
    assert (view["satellites"], view["player_discard"]) == (["europe"], ["satellite-europe"])
    assert seat(game)["hand"] == ["lima"]
    more = {city: min(3, before.get(city, 0) + 1) for city in CITIES if REGION[city] == "europe"}
    assert view["watched"] == before | more


def test_a_satellite_is_resolved_before_an_escalation_drawn_with_it():
    fields = {"threat_deck": [["...", "sydney", "rome"]], "agents": {"rome": 1}, "teams": {"allied-1": "london"}}
    game = drawing(cards=["escalation", "satellite-europe"], parts=["satellites"], control_centres=["kiev"], **fields)
    assert played(game, "continue")["teams"] == {"allied-1": "washington"}


def test_a_satellite_is_disabled_at_a_centre_once_a_target_acquired_there_has_planted_a_bug():
    objectives = [{"kind": "known-city", "city": "prague"}, FAR_OFF]
    fields = {"control_centres": ["prague"], "satellites": ["europe"], "teams": {"soviet-1": "prague"}}
    game = prepared({"city": "prague"}, parts=["satellites"], objectives=objectives, **fields)
    assert "has a bug" in refusal(game, "p1 disable")
    view = played(game, "acquire 1", "disable")
    assert (view["bugs"], view["satellites"], "prague" in view["watched"]) == (["prague"], [], False)
    assert "no satellite" in refusal(game, "p1 disable")
