"""The event cards."""

import pytest

from tests.games.season0.support import (
    ALLIED_CARDS,
    SOVIET_CARDS,
    having,
    offered,
    played,
    threatened,
    verbs,
)
from tests.support import refusal


def with_event(card, *hand, first=None, **fields):
    """The second seat holds it, in the first seat's turn."""
    return having(first or {}, {"alias": "recruiter", "city": "sydney", "hand": [card, *hand]}, **fields)


def test_an_event_is_played_in_anothers_turn_for_no_action_and_is_discarded():
    view = played(with_event("front-company"), "p2 front-company moscow")
    assert (view["safehouses"], view["actions_left"]) == (["moscow", "washington"], 4)
    assert view["player_discard"] == ["front-company"]


@pytest.mark.parametrize(
    ("card", "fields"),
    [
        ("disinformation", {}),
        ("sting", {"agents": {"lima": 1}}),
        ("waiver", {}),
        ("dead-drop", {}),
        ("intercept", {"threat_deck": []}),
        ("dragnet", {"step": "threat"}),
        ("overtime", {"first": {"action_tokens": 11}}),
        ("rendezvous", {"first": {"city": "sydney"}}),
    ],
)
def test_an_event_that_cannot_be_carried_out_in_full_cannot_be_played(card, fields):
    assert card not in verbs(with_event(card, **fields))


def test_no_event_comes_between_a_card_and_its_effect():
    holding = {"hand": ["front-company"]}
    game = threatened(holding, top="paris", bottom=["johannesburg"], agents={"paris": 3}, safehouses=["bogota", "lima"])
    assert verbs(game) == {"close"}


def test_an_event_can_come_before_surveillance_after_mop_up_and_between_threat_cards():
    game = with_event("front-company", first={"city": "moscow", "hand": ["lima"]}, step="surveillance")
    assert played(game, "p2 front-company moscow", "continue")["players"][0]["hand"] == ["lima"]
    game = with_event("front-company", teams={"allied-1": "rome"}, agents={"rome": 1}, player_deck=[SOVIET_CARDS])
    for step in ("draw", "threat", "threat"):
        assert (played(game, "continue")["step"], "front-company" in verbs(game)) == (step, True)


def test_extraction_moves_a_pawn_or_a_team_anywhere():
    game = with_event("extraction", teams={"soviet-1": "lima"})
    assert played(game.copy(), "p2 extraction soviet-1 moscow")["teams"] == {"soviet-1": "moscow"}
    assert game.situation.consent("p2 extraction p1 moscow") == ("p1",)
    assert played(game, "p2 extraction p1 moscow")["players"][0]["city"] == "moscow"


def test_intercept_reorders_the_top_six_threat_cards():
    six = ["rome", "lima", "kiev", "cairo", "delhi", "tokyo"]
    game = with_event("intercept", threat_deck=[six[:2], [*six[2:], "..."]])
    assert played(game, "p2 intercept")["threat_layers"][0] == sorted(six)
    assert (verbs(game), game.can_undo) == ({"order"}, False)
    assert "top 6" in refusal(game, "p2 order rome lima")
    assert played(game, f"p2 order {' '.join(six[::-1])}")["threat_layers"][:6] == [[card] for card in six[::-1]]


def test_a_front_company_moves_a_safehouse_when_all_stand():
    eight = [*ALLIED_CARDS, "sydney", "kiev", "washington"]
    game = with_event("front-company", safehouses=eight)
    assert "all 8" in refusal(game, "p2 front-company lima")
    assert set(played(game, "p2 front-company lima kiev")["safehouses"]) == {*eight, "lima"} - {"kiev"}


def test_disinformation_alone_comes_before_an_escalations_shuffle():
    game = with_event("disinformation", "extraction", step="intensify", threat_discard=["lima", "rome"])
    assert verbs(game) == {"continue", "disinformation"}
    view = played(game, "p2 disinformation rome", "continue")
    assert (view["game_end"], view["threat_layers"][0]) == (["rome"], ["lima"])


def test_a_dragnet_takes_an_agent_from_each_city_driven_into_for_one_turn():
    game = with_event("dragnet", first={"hand": ["rome"]}, agents={"atlanta": 2, "rome": 1, "paris": 1})
    assert played(game, "p2 dragnet", "drive atlanta", "fly rome", "drive paris")["agents"] == {"atlanta": 1, "rome": 1}
    assert played(game, "continue")["lasting"] == []


def test_a_dead_drop_trades_city_cards_at_any_distance():
    game = with_event("dead-drop", "rome", first={"hand": ["lima"]})
    assert [each["hand"] for each in played(game, "p2 dead-drop rome p1 lima")["players"]] == [["rome"], ["lima"]]


def test_overtime_gives_a_player_two_tokens():
    assert played(with_event("overtime"), "p2 overtime p1")["players"][0]["action_tokens"] == 2


def test_radio_silence_skips_the_next_whole_threat_step():
    view = played(with_event("radio-silence", step="threat"), "p2 radio-silence", "continue")
    assert (view["agents"], view["turn"], view["lasting"]) == ({}, "p2", [])
    view = played(with_event("radio-silence", step="threat", threats_left=1), "p2 radio-silence", "continue")
    assert (len(view["agents"]), view["lasting"]) == (1, ["radio-silence"])


def test_a_rendezvous_gathers_the_pawns_where_one_stands():
    game = with_event("rendezvous")
    assert offered(game, "rendezvous") == ["sydney", "washington"]
    assert {each["city"] for each in played(game, "p2 rendezvous sydney")["players"]} == {"sydney"}


def test_a_sting_removes_any_two_agents():
    game = with_event("sting", agents={"lima": 1, "rome": 3})
    assert offered(game, "sting") == ["lima rome", "rome rome"]
    assert played(game, "p2 sting rome lima")["agents"] == {"rome": 2}


def test_a_waiver_lifts_one_restriction():
    game = with_event("waiver", restrictions=["audit", "vetting"])
    assert played(game, "p2 waiver audit")["restrictions"] == ["vetting"]
