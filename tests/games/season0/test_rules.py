"""The base game's set-up, ten actions and objectives, with the rulebook's examples."""

from collections import Counter

import pytest

import fourcures
from fourcures.games.season0.rules import pieces
from fourcures.games.season0.rules.board import CITIES, REGION
from tests.games.season0.support import (
    ALLIED_CARDS,
    FAR_OFF,
    NOVOSIBIRSK,
    SOVIET_CARDS,
    drawing,
    offered,
    played,
    prepared,
    seat,
    somewhere_in_europe,
    types,
    verbs,
)
from tests.support import refusal

EUROPE = [city for city in CITIES if REGION[city] == "europe"]
EIGHT = ["algiers", "atlanta", "bogota", "cairo", "delhi", "hanoi", "lagos", "washington"]


# Set-up


@pytest.mark.parametrize(("players", "cards"), [(2, 4), (3, 3), (4, 2)])
def test_the_prologue_is_set_up_as_the_rulebook_says(players, cards):
    start = fourcures.new("season0", 3, players=players).position()
    assert [(len(each["hand"]), each["city"]) for each in start["players"]] == [(cards, "washington")] * players
    assert len({each["alias"] for each in start["players"]} & set(pieces.TEMPORARY_ALIASES)) == players
    assert Counter(start["agents"].values()) == {3: 3, 2: 3, 1: 3}
    assert sorted(start["agents"]) == start["threat_discard"]
    assert (start["safehouses"], start["teams"], start["escalations"]) == (["washington"], {}, 0)
    assert (len(start["events"]), start["step"], start["actions_left"]) == (5, "actions", 4)


def test_each_of_five_even_piles_has_an_escalation_and_the_smaller_lie_lower():
    piles = fourcures.new("season0", 3, players=3).position()["player_deck"]
    assert [(len(pile), pile.count("escalation")) for pile in piles] == [(10, 1)] * 3 + [(9, 1)] * 2


def test_example_the_unknown_target_is_a_european_card_taken_out_before_the_deal():
    targets, first = set(), set()
    for seed in range(12):
        start = fourcures.new("season0", seed).position()
        unknown, known = start["objectives"]
        dealt = [card for cards in (*start["player_deck"], *(p["hand"] for p in start["players"])) for card in cards]
        assert set(CITIES) - set(dealt) == {unknown["target"]}
        assert known["city"] == "novosibirsk"
        targets.add(unknown["target"])
        first.add(start["turn"])
    assert len(targets) > 3 and targets <= set(EUROPE)
    assert first == {"p1", "p2"}


def test_a_list_of_aliases_sets_the_seats():
    view = fourcures.new("season0", 1, aliases=["architect", "random", "courier"]).view()
    assert [player["alias"] for player in view["players"]][::2] == ["architect", "courier"]


# Actions


def test_a_drive_follows_a_link():
    game = prepared()
    assert offered(game, "drive") == ["atlanta", "new-york", "toronto"]
    assert "not linked" in refusal(game, "p1 drive paris")
    assert played(game, "drive atlanta")["players"][0]["city"] == "atlanta"


def test_a_turn_has_four_actions_and_they_are_its_players_alone():
    game = prepared()
    assert "p1’s turn" in refusal(game, "p2 drive manila")
    played(game, *["drive atlanta", "drive washington"] * 2)
    assert game.legal_moves() == ["p1 continue"]


def test_a_scheduled_flight_shows_an_allied_card_spends_a_neutral_one_and_reaches_no_soviet_city():
    game = prepared({"hand": ["london", "lima", "moscow"]})
    assert offered(game, "fly") == ["lima", "london"]
    assert "Soviet" in refusal(game, "p1 fly moscow")
    assert played(game, "fly london")["player_discard"] == []
    assert played(game, "fly lima")["player_discard"] == ["lima"]
    assert (seat(game)["city"], seat(game)["hand"]) == ("lima", ["london", "moscow"])


def test_an_unrecorded_flight_spends_the_card_of_its_origin_and_goes_anywhere_else():
    game = prepared({"hand": ["washington"]})
    assert len(offered(game, "charter")) == 47
    assert played(game, "charter moscow")["player_discard"] == ["washington"]
    assert "does not hold Moscow" in refusal(game, "p1 charter lima")


def test_there_is_no_flight_between_safehouses():
    assert verbs(prepared(safehouses=["washington", "lima"])) == {"drive", "continue"}


def test_neutralising_returns_one_agent_to_the_supply():
    game = prepared(agents={"washington": 2})
    view = played(game, "neutralise")
    assert (view["agents"], view["supply"]["agents"]) == ({"washington": 1}, 35)
    played(game, "neutralise")
    assert "no agent" in refusal(game, "p1 neutralise")


def test_a_transfer_gives_or_takes_the_card_of_the_city_that_both_are_in():
    game = prepared({"alias": "architect", "hand": ["washington", "lima"]}, {"alias": "recruiter"})
    assert offered(game, "give") == ["washington p2"]
    assert game.situation.consent("p1 give washington p2") == ("p2",)
    played(game, "give washington p2")
    assert seat(game, "p2")["hand"] == ["washington"]
    played(game, "take washington p2", "drive atlanta")
    assert "same city" in refusal(game, "p1 give washington p2")


def test_a_card_received_over_the_limit_is_answered_at_once_by_a_discard_or_an_event():
    full = [*SOVIET_CARDS, "lima", "dragnet"]
    game = prepared(
        {"hand": ["washington"]},
        {"alias": "recruiter", "hand": full},
        agents={"atlanta": 1},
        moves=["p1 give washington p2"],
    )
    assert verbs(game) == {"discard", "dragnet"}
    for way in ("p2 discard lima", "p2 dragnet"):
        assert played(game.copy(), way)["discarding"] == []


def test_a_safehouse_costs_its_citys_card_and_a_city_has_only_one():
    game = prepared({"city": "atlanta", "hand": ["atlanta", "washington"]})
    view = played(game, "build", "drive washington")
    assert (view["safehouses"], view["player_discard"]) == (["atlanta", "washington"], ["atlanta"])
    assert "already" in refusal(game, "p1 build")


def test_a_ninth_safehouse_is_one_that_is_moved():
    game = prepared({"city": "lima", "hand": ["lima"]}, safehouses=EIGHT)
    assert offered(game, "build") == EIGHT
    assert set(played(game, "build cairo")["safehouses"]) == {*EIGHT, "lima"} - {"cairo"}


def test_example_three_african_cards_at_an_african_safehouse_identify_a_target_that_must_still_be_acquired():
    hand, objective = ["algiers", "cairo", "lagos", "lima"], {"kind": "unknown-city", "region": "africa"}
    game = prepared({"city": "lagos", "hand": hand}, safehouses=["lagos"], objectives=[objective])
    assert offered(game, "identify") == ["with algiers cairo lagos"]
    (seen,) = played(game, "identify with lagos cairo algiers")["objectives"]
    assert seen["places"] == [seen["target"]] == [game.position()["objectives"][0]["target"]]
    assert (seen["status"], seat(game)["hand"], game.can_undo) == ("open", ["lima"], False)


@pytest.mark.parametrize(("city", "words"), [("rome", "only at a safehouse"), ("washington", "in this region")])
def test_identifying_needs_a_safehouse_in_the_targets_region(city, words):
    game = prepared({"city": city, "hand": ["london", "paris", "rome"]}, objectives=[somewhere_in_europe("kiev")])
    assert words in refusal(game, "p1 identify with london paris rome")


def test_five_cards_of_the_safehouses_side_assemble_a_team_of_that_side():
    game = prepared({"hand": [*ALLIED_CARDS, "lima"]})
    assert "exactly 5" in refusal(game, "p1 assemble with atlanta london paris rome lima")
    assert "exactly 5" in refusal(game, "p1 assemble with atlanta london paris rome rome")
    view = played(game, f"assemble with {' '.join(ALLIED_CARDS)}")
    assert (view["teams"], view["player_discard"]) == ({"allied-1": "washington"}, ALLIED_CARDS)
    assert "assemble" not in verbs(prepared({"hand": SOVIET_CARDS}))
    assert "assemble" not in verbs(prepared({"city": "london", "hand": ALLIED_CARDS}))


def test_a_fourth_team_of_a_side_is_one_that_is_moved_from_another_city():
    game = prepared({"hand": ALLIED_CARDS}, teams={"allied-1": "lima", "allied-2": "washington", "allied-3": "rome"})
    assert [each.split()[0] for each in offered(game, "assemble")] == ["allied-1", "allied-3"]
    assert played(game, f"assemble allied-3 with {' '.join(ALLIED_CARDS)}")["teams"]["allied-3"] == "washington"


def test_a_team_is_driven_from_afar_into_company_and_surveillance():
    game = prepared(teams={"soviet-1": "kiev", "soviet-2": "moscow"})
    assert offered(game, "drive-team")[:3] == ["soviet-1 leningrad", "soviet-1 moscow", "soviet-1 warsaw"]
    assert types(game.play("p1 drive-team soviet-1 moscow")) == ["team-moved"]
    assert game.view()["teams"] == {"soviet-1": "moscow", "soviet-2": "moscow"}
    assert "not on the board" in refusal(game, "p1 drive-team allied-1 atlanta")


def test_example_an_allied_team_is_inactive_in_cairo_and_active_in_algiers():
    game = drawing(cards=["lima", "tokyo"], teams={"allied-1": "cairo"}, agents={"cairo": 2, "algiers": 3})
    assert played(game.copy(), "continue")["agents"] == {"algiers": 3, "cairo": 2}
    assert played(game, "drive-team allied-1 algiers")["agents"] == {"algiers": 3, "cairo": 2}
    assert played(game, "continue")["agents"] == {"cairo": 2}


# Objectives


def test_example_an_active_soviet_team_in_novosibirsk_acquires_its_target():
    game = prepared(objectives=[NOVOSIBIRSK, FAR_OFF], teams={"soviet-1": "moscow", "allied-1": "novosibirsk"})
    assert "active team in Novosibirsk" in refusal(game, "p1 acquire 1")
    view = played(game, "drive-team soviet-1 novosibirsk", "acquire 1")
    assert [each["status"] for each in view["objectives"]] == ["completed", "open"]
    assert "no open objective 1" in refusal(game, "p1 acquire 1")


@pytest.mark.parametrize(
    ("objective", "second"),
    [({"kind": "two-teams", "city": "kiev"}, "kiev"), ({"kind": "two-cities", "cities": ["kiev", "moscow"]}, "moscow")],
)
def test_some_objectives_need_two_active_teams_at_once(objective, second):
    game = prepared(objectives=[objective], teams={"soviet-1": "kiev", "soviet-2": "leningrad", "allied-1": second})
    assert "acquire" not in verbs(game)
    assert played(game, f"drive-team soviet-2 {second}", "acquire 1")["result"] == "won"


def test_each_european_card_that_is_seen_rules_a_city_out():
    game = drawing({"hand": ["rome"]}, cards=["paris", "lima"], objectives=[somewhere_in_europe("kiev")])
    assert set(EUROPE) - set(game.view()["objectives"][0]["places"]) == {"rome"}
    assert set(EUROPE) - set(played(game, "continue")["objectives"][0]["places"]) == {"rome", "paris"}


@pytest.mark.parametrize(("target", "status"), [("prague", "completed"), ("rome", "completed"), ("paris", "failed")])
def test_example_teams_in_prague_and_rome_gamble_on_two_cities_of_three(target, status):
    game = prepared(
        objectives=[somewhere_in_europe(target), FAR_OFF],
        player_discard=[city for city in EUROPE if city not in ("paris", "prague", "rome")],
        teams={"soviet-1": "prague", "allied-1": "rome"},
    )
    before, after = game.view()["objectives"][0], played(game, "acquire 1")["objectives"][0]
    assert (before["target"], before["chance"]) == (None, 2 / 3)
    assert (after["target"], after["status"]) == (target, status)


def test_a_team_in_a_city_that_is_ruled_out_cannot_gamble():
    game = prepared({"hand": ["rome"]}, objectives=[somewhere_in_europe("kiev")], teams={"allied-1": "rome"})
    assert "can still be the target" in refusal(game, "p1 acquire 1")


def test_a_debrief_is_shown_only_once_its_objective_has_ended():
    game = fourcures.load(
        {"game": "season0", "position": fourcures.new("season0", 1).position() | {"teams": {"soviet-1": "novosibirsk"}}}
    )
    assert [each["debrief"] for each in game.view()["objectives"]] == [None, None]
    first, second = played(game, f"{game.view()['turn']} acquire 2")["objectives"]
    assert (first["debrief"], set(second["debrief"])) == (None, {"en", "pl", "cs"})
