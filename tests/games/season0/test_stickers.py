"""The short rule stickers, sentence by sentence. What they do between games belongs to the campaign's tests."""

import pytest

from fourcures.games.season0.rules import pieces
from tests.games.season0.support import (
    FAR_OFF,
    LONG_COVER,
    dealt,
    drawing,
    holder,
    offered,
    played,
    prepared,
    seat,
    status,
    verbs,
)
from tests.support import refusal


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


def test_a_passport_of_one_page_has_no_alias_to_change_to():
    game = prepared(holder("courier"), parts=["aliases"])
    assert refusal(game, "p1 change-alias soviet") == "the passport has no other usable alias"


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
