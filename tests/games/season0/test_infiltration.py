"""The stickers about infiltration, sentence by sentence."""

import pytest

import fourcures
from tests.games.season0.support import (
    FAR_OFF,
    SITE,
    holder,
    offered,
    played,
    prepared,
    seat,
    status,
    types,
    verbs,
)
from tests.support import refusal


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
