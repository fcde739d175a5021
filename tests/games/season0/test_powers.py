"""Occupations, specialisations, assets, liabilities and restrictions."""

import pytest

from fourcures.games.season0.rules import pieces
from tests.games.season0.support import (
    LONG_COVER,
    PARTS,
    drawing,
    having,
    holder,
    offered,
    played,
    prepared,
    scratched,
    seat,
    threatened,
    verbs,
)
from tests.support import refusal

ALLIED_CARDS = ["atlanta", "london", "paris", "rome", "toronto", "sydney"]
BESIDE = {"alias": "recruiter", "hand": ["tokyo"]}


def equipped(kind, tied_to=None, **player):
    return holder("courier", assets=[{"kind": kind, "city": tied_to}], **player)


def liable(kind, where=None, occupation="courier", **player):
    return holder(occupation, liabilities=[{"kind": kind, "where": where}], **player)


# Occupations and specialisations


def test_any_city_card_leaves_the_couriers_hand_on_either_turn():
    players = {"hand": ["lima", "sting"]}, BESIDE
    assert (offered(prepared(*players), "give"), offered(prepared(*players), "take")) == (["lima p2"], [])
    theirs = prepared(*players, turn="p2")
    assert (offered(theirs, "give"), offered(theirs, "take")) == ([], ["lima p1"])


def test_the_travel_agent_moves_a_team_or_anothers_pawn_up_to_three_links():
    game = prepared({"alias": "travel-agent"}, teams={"soviet-1": "kiev"})
    view = played(game, "escort soviet-1 moscow novosibirsk peking", "escort p2 manila")
    assert (view["teams"], seat(game, "p2")["city"], view["actions_left"]) == ({"soviet-1": "peking"}, "manila", 2)
    assert game.situation.consent("p1 escort p2 saigon") == ("p2",)
    assert "not their own" in refusal(game, "p1 escort p1 atlanta")
    assert "not linked" in refusal(game, "p1 escort p2 saigon lima")
    assert "twice" in refusal(game, "p1 escort p2 saigon manila")
    assert "osaka" in refusal(game, "p1 escort p2 saigon shanghai tokyo osaka")


def test_an_escorted_pawn_enters_each_city_on_its_way():
    game = having({"alias": "travel-agent"}, cubes={"manila": 1}, moves=["p1 escort p2 manila saigon"])
    assert seat(game, "p2")["symptoms"] == 1


def test_the_recruiter_assembles_with_four_cards():
    game = prepared({"alias": "recruiter", "hand": ALLIED_CARDS[:4]}, {"alias": "courier"})
    assert offered(game, "assemble") == ["with atlanta london paris rome"]


def test_the_architect_builds_for_nothing_and_leaves_a_safehouse_for_any_city_card():
    game = prepared({"alias": "architect", "city": "rome", "hand": ["lima", "sting"]})
    assert "site-visit" not in verbs(game)
    played(game, "build", "site-visit moscow with lima")
    assert (seat(game)["city"], seat(game)["hand"]) == ("moscow", ["sting"])


def test_the_art_dealer_takes_any_city_card_in_her_city_once_a_turn():
    game = having(holder("art-dealer"), BESIDE | {"hand": ["tokyo", "lima"]})
    assert played(game, "collect lima p2")["players"][0]["hand"] == ["lima"]
    assert "once a turn" in refusal(game, "p1 collect tokyo p2")
    assert "collect" not in verbs(having(holder("art-dealer", city="rome"), BESIDE))


def test_what_is_done_once_a_turn_can_be_done_again_in_the_next():
    assert threatened(holder("art-dealer"), top="lima", parts=PARTS, used=["collect"]).view()["used"] == []


def test_the_pilot_flies_to_any_safehouse():
    game = having(holder("pilot", city="rome"), safehouses=["moscow", "washington"])
    assert offered(game, "hop") == ["moscow", "washington"]
    assert played(game, "hop moscow")["players"][0]["city"] == "moscow"


def test_the_cryptographer_keeps_the_cards_that_identify():
    hand = ["atlanta", "havana", "toronto"]
    game = having(holder("cryptographer", hand=hand), objectives=[{"kind": "unknown-city", "region": "north-america"}])
    assert played(game, "identify with atlanta havana toronto")["objectives"][0]["identified"]
    assert seat(game)["hand"] == hand


@pytest.mark.parametrize(("held_by_another", "gained"), [(0, 1), (12, 0)])
def test_the_reporter_begins_a_turn_with_a_token_from_the_supply(held_by_another, gained):
    game = threatened({"action_tokens": held_by_another}, holder("reporter"), top="lima", parts=PARTS)
    assert seat(game, "p2")["action_tokens"] == gained


def test_the_doctor_sheds_all_symptoms_in_a_soviet_city_even_one_caught_there():
    game = having(holder("doctor") | {"symptoms": 2}, cubes={"havana": 1})
    assert played(game, "drive atlanta")["players"][0]["symptoms"] == 2
    assert played(game, "drive havana")["players"][0]["symptoms"] == 0


def test_the_archivist_recovers_a_soviet_card_once_a_turn():
    game = having(holder("archivist"), player_discard=["kiev", "lima", "moscow"])
    assert offered(game, "retrieve") == ["kiev", "moscow"]
    assert played(game, "retrieve kiev")["player_discard"] == ["lima", "moscow"]
    assert (seat(game)["hand"], offered(game, "retrieve")) == (["kiev"], [])


def test_the_colonel_clears_each_soviet_city_entered():
    game = having(holder("colonel"), agents={"atlanta": 2, "havana": 3})
    assert played(game, "drive atlanta", "drive havana")["agents"] == {"atlanta": 2}


def test_the_attache_chooses_between_a_city_card_and_each_cover():
    game = having(holder("attache", city="leningrad", hand=["lima", "rome", "waiver"]), step="surveillance")
    played(game, "continue")
    assert set(game.legal_moves()) == {"p1 scratch", "p1 bribe with lima", "p1 bribe with rome"}
    played(game, "bribe with lima", "scratch")
    assert (scratched(game), seat(game)["hand"]) == (1, ["rome", "waiver"])


def test_virology_removes_a_cube():
    game = having(holder("courier", specialised=True), cubes={"washington": 2})
    assert played(game, "disinfect")["cubes"] == {"washington": 1}
    assert "disinfect" not in verbs(having(holder("courier"), cubes={"washington": 2}))


def test_convoys_take_teams_along_for_free_straight_after_a_move():
    teams = {"allied-1": "washington", "soviet-1": "washington", "neutral-1": "toronto"}
    game = having(holder("pilot", specialised=True, hand=["rome"]), teams=teams, agents={"rome": 1})
    assert "carry" not in verbs(game)
    view = played(game, "fly rome", "carry allied-1")
    assert (view["teams"]["allied-1"], view["actions_left"], offered(game, "carry")) == ("rome", 3, ["soviet-1"])
    played(game, "neutralise")
    assert "carry" not in verbs(game)


def test_a_clean_sweep_neutralises_a_whole_city():
    assert played(having(holder("doctor", specialised=True), agents={"washington": 3}), "purge")["agents"] == {}


# Assets


def test_the_fence_trades_two_city_cards_for_a_discarded_one_in_her_city():
    game = having(equipped("fence", "atlanta", hand=["kiev", "rome"]), player_discard=["lima", "sting"])
    assert "only in: Atlanta" in refusal(game, "p1 fence lima with kiev rome")
    played(game, "drive atlanta")
    assert offered(game, "fence") == ["lima with kiev rome"]
    assert played(game, "fence lima with kiev rome")["players"][0]["hand"] == ["lima"]


def test_the_informant_is_called_from_anywhere_once_a_turn():
    game = having(equipped("informant", "paris"), agents={"paris": 1, "rome": 2, "kiev": 1})
    assert offered(game, "inform") == ["paris", "rome"]
    assert (played(game, "inform rome")["agents"]["rome"], offered(game, "inform")) == (1, [])


def test_the_postmaster_sends_a_card_from_his_city_to_anyone_once_a_turn():
    game = having(equipped("postmaster", "atlanta", hand=["kiev", "rome"]))
    assert "post" not in verbs(game)
    played(game, "drive atlanta", "post kiev p2")
    assert (seat(game, "p2")["hand"], offered(game, "post")) == (["kiev"], [])


def test_a_visa_leads_to_its_city():
    game = having(equipped("visa", "moscow"))
    assert "no visa" in refusal(game, "p1 visa kiev")
    assert played(game, "visa moscow")["players"][0]["city"] == "moscow"


def test_the_camera_recovers_the_card_of_the_city():
    game = having(equipped("camera"), player_discard=["washington", "lima"])
    assert (played(game, "photograph")["player_discard"], seat(game)["hand"]) == (["lima"], ["washington"])
    assert "not among the discards" in refusal(game, "p1 photograph")


def test_binoculars_remove_a_neighbouring_agent_once_a_turn():
    game = having(equipped("binoculars"), agents={"washington": 1, "atlanta": 2, "lima": 1})
    assert offered(game, "spot") == ["atlanta"]
    assert (played(game, "spot atlanta")["agents"]["atlanta"], offered(game, "spot")) == (1, [])


def test_the_wiretap_shows_two_threat_cards_for_free():
    game = having(equipped("wiretap"), threat_deck=[["rome", "kiev", "..."]])
    view = played(game, "listen")
    assert (view["threat_layers"][:2], view["actions_left"], game.can_undo) == ([["rome"], ["kiev"]], 4, False)


# Liabilities


@pytest.mark.parametrize(("second", "lost"), [("moscow", 1), ("rome", 0), ("sting", 0)])
def test_watched_costs_a_cover_for_two_cards_of_its_side(second, lost):
    game = drawing(liable("watched", "soviet"), cards=["kiev", second], parts=PARTS, moves=["p1 continue"])
    assert scratched(game) == lost


@pytest.mark.parametrize(("city", "before", "after"), [("prague", 0, 1), ("prague", 1, 1), ("rome", 0, 0)])
def test_tailed_brings_an_agent_to_an_empty_city_of_its_side(city, before, after):
    game = threatened(liable("tailed", "soviet", city=city), top="lima", parts=PARTS, agents={city: before})
    assert game.view()["agents"].get(city, 0) == after


@pytest.mark.parametrize(("city", "hand"), [("prague", []), ("hanoi", ["lima"]), ("rome", ["lima"])])
def test_blackmailed_costs_a_card_in_a_city_of_its_side_without_a_safehouse(city, hand):
    player = liable("blackmailed", "soviet", city=city, hand=["lima"])
    assert seat(threatened(player, top="lima", parts=PARTS, safehouses=["hanoi"]))["hand"] == hand


@pytest.mark.parametrize(
    ("kind", "where", "move"),
    [
        ("grounded", "soviet", "charter lima"),
        ("gun-shy", None, "neutralise"),
        ("overheard", "europe", "give {} p2"),
        ("cut-off", "europe", "drive-team allied-1 paris"),
    ],
)
def test_a_liability_forbids_its_action_only_where_it_bites(kind, where, move):
    def game(city):
        fields = {"agents": {city: 1}, "incidents": {"prague": 1}, "teams": {"allied-1": "rome"}}
        return having(liable(kind, where, city=city, hand=[city]), BESIDE | {"city": city}, **fields)

    assert "forbids this" in refusal(game("prague"), f"p1 {move.format('prague')}")
    assert f"p1 {move.format('lagos')}" in game("lagos").legal_moves()


def test_overheard_stops_anothers_transfer_with_its_bearer():
    game = having(liable("overheard", "north-america", hand=["washington"]), BESIDE, turn="p2")
    assert "Overheard" in refusal(game, "p2 take washington p1")


def test_cut_off_stops_escorting_a_team_but_not_a_pawn():
    game = having(liable("cut-off", "north-america", "travel-agent"), teams={"allied-1": "rome"})
    assert {each.split()[0] for each in offered(game, "escort")} == {"p2"}


@pytest.mark.parametrize(("city", "struck", "lost"), [("rome", "kiev", 1), ("rome", "lima", 0), ("lagos", "kiev", 0)])
def test_suspected_costs_a_cover_for_an_incident_in_the_region_while_there(city, struck, lost):
    player = liable("suspected", "europe", city=city)
    assert scratched(threatened(player, top=struck, bottom=["sydney"], agents={struck: 3}, parts=PARTS)) == lost


@pytest.mark.parametrize(
    ("occupation", "kind", "where"),
    [("pilot", "tailed", "neutral"), ("doctor", "tailed", "allied"), ("doctor", "cut-off", "africa")],
)
def test_a_new_liability_is_tied_by_the_aliass_side_or_to_the_region(occupation, kind, where):
    game = having(holder(occupation, city="cairo", scratched=7), step="surveillance")
    (page,) = played(game, "continue", f"accept {kind}")["players"][0]["passport"]
    assert page["liabilities"] == [{"kind": kind, "where": where}]


def test_a_sticker_on_a_passport_at_the_table_is_not_offered_again():
    other = liable("gun-shy", occupation="pilot", cover=LONG_COVER)
    game = having(holder("courier", city="cairo", scratched=7), other, step="surveillance", moves=["p1 continue"])
    assert set(pieces.LIABILITIES) - set(offered(game, "accept")) == {"gun-shy"}


# Restrictions

BANS = [
    ("closed-skies", "washington", "charter moscow", "charter lima"),
    ("desk-duty", "washington", "change-alias neutral", "give rome p2"),
    ("hiring-freeze", "washington", "assemble with atlanta london paris rome toronto", "give rome p2"),
    ("low-profile", "washington", "neutralise", "drive atlanta"),
    ("need-to-know", "washington", "give rome p2", "neutralise"),
    ("travel-ban", "lima", "fly rome", "charter rome"),
]


def restricted(city, *restrictions):
    player = holder("courier", {"occupation": "pilot"}, city=city, hand=[*ALLIED_CARDS[:5], city])
    fields = {"safehouses": ["washington", "saigon"], "agents": {city: 1}, "restrictions": restrictions}
    return having(player, BESIDE | {"city": city}, **fields).legal_moves()


@pytest.mark.parametrize(("restriction", "city", "banned", "spared"), BANS)
def test_a_restriction_bans_one_action(restriction, city, banned, spared):
    assert f"p1 {banned}" in restricted(city)
    assert f"p1 {banned}" not in restricted(city, restriction)
    assert f"p1 {spared}" in restricted(city, restriction)


@pytest.mark.parametrize(
    ("restriction", "city"),
    [(each, "saigon") for each in ("desk-duty", "hiring-freeze", "need-to-know", "travel-ban")]
    + [("low-profile", "lima")],
)
def test_a_ban_holds_only_in_its_place(restriction, city):
    assert restricted(city, restriction) == restricted(city)


def test_an_audit_adds_any_city_card_to_a_safehouse():
    game = having({"city": "rome", "hand": ["rome", "lima", "sting"]}, restrictions=["audit"])
    assert played(game, "build with lima")["player_discard"] == ["lima", "rome"]
    architect = {"alias": "architect", "city": "rome", "hand": ["lima"]}
    assert offered(having(architect, restrictions=["audit"]), "build") == ["with lima"]


def test_a_second_source_adds_a_card_to_identifying():
    hand, objective = ["atlanta", "havana", "new-york", "toronto"], {"kind": "unknown-city", "region": "north-america"}
    game = having({"hand": hand}, objectives=[objective], restrictions=["second-source"])
    assert offered(game, "identify") == [f"with {' '.join(hand)}"]


def test_vetting_adds_a_card_to_a_team():
    game = having({"hand": ALLIED_CARDS}, restrictions=["vetting"])
    assert offered(game, "assemble") == [f"with {' '.join(sorted(ALLIED_CARDS))}"]


def test_economy_class_spends_the_card_of_an_allied_flight():
    assert played(having({"hand": ["rome"]}, restrictions=["economy-class"]), "fly rome")["player_discard"] == ["rome"]
