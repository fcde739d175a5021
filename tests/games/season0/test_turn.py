"""The steps of a turn, incidents and the endings, with the rulebook's examples."""

from collections import Counter

import pytest

from fourcures.games.season0.rules import pieces
from fourcures.games.season0.rules.board import CITIES, SIDE
from tests.games.season0.support import (
    ALLIED_CARDS,
    FAR_OFF,
    NOVOSIBIRSK,
    drawing,
    holder,
    offered,
    played,
    prepared,
    seat,
    somewhere_in_europe,
    threatened,
    verbs,
)
from tests.support import refusal

# The steps of a turn


def next_turn_in(city, **fields):
    return threatened({}, {"alias": "recruiter", "city": city, "hand": ALLIED_CARDS}, top="lima", **fields)


@pytest.mark.parametrize(("city", "eyes"), [("paris", 1), ("leningrad", 2), ("moscow", 3)])
def test_a_temporary_alias_pays_a_card_of_its_choice_for_each_eye_before_it_acts(city, eyes):
    game = next_turn_in(city)
    assert game.legal_moves() == ["p2 continue"]
    view = played(game, "p2 continue", *(f"p2 discard {card}" for card in ALLIED_CARDS[:eyes]))
    assert (view["step"], view["actions_left"], view["pending"]) == ("actions", 4, [])


def test_a_safehouse_hides_its_city_from_surveillance():
    assert next_turn_in("moscow", safehouses=["moscow"]).view()["step"] == "actions"


def test_an_empty_hand_pays_nothing_for_cover():
    assert "drive" in verbs(prepared({"city": "moscow"}, step="surveillance", moves=["p1 continue"]))


def test_example_surveillance_in_cairo_uncovers_a_liability_and_the_player_picks_it():
    cover = ["liability", *["blank"] * 4, "liability", "burned"]
    game = prepared(holder("courier", city="cairo", cover=cover), parts=["aliases"], step="surveillance")
    played(game, "continue")
    assert offered(game, "accept") == list(pieces.LIABILITIES)
    (page,) = played(game, "accept watched")["players"][0]["passport"]
    assert (page["cover"], page["liabilities"]) == (["liability"], [{"kind": "watched", "where": "soviet"}])


def test_two_cards_are_drawn_then_threats_are_turned_one_by_one_and_the_next_seat_plays():
    game = drawing(cards=["lima", "sting"], threat_deck=[["rome", "kiev", "..."]], agents={"rome": 1})
    assert played(game, "continue")["players"][0]["hand"] == ["lima", "sting"]
    assert played(game, "continue")["agents"] == {"rome": 2}
    view = played(game, "continue")
    assert (view["agents"], view["threat_discard"], view["turn"]) == ({"kiev": 1, "rome": 2}, ["kiev", "rome"], "p2")


@pytest.mark.parametrize(("escalations", "cards"), list(enumerate([2, 2, 2, 3, 3, 4])))
def test_the_threat_level_follows_its_track(escalations, cards):
    assert played(prepared(escalations=escalations), "continue")["threats_left"] == cards


def test_a_hand_over_seven_is_cut_down_before_threats_are_turned():
    game = drawing({"hand": [*ALLIED_CARDS, "cairo", "hanoi"]}, cards=["lima", "tokyo"], moves=["p1 continue"])
    played(game, "discard lima")
    assert "must discard first" in refusal(game, "p1 continue")
    played(game, "discard cairo")
    assert game.legal_moves() == ["p1 continue"]


def test_an_escalation_raises_the_threat_fills_the_bottom_city_and_puts_the_discards_on_top():
    game = drawing(cards=["escalation", "lima"], threat_deck=[["...", "rome"]], threat_discard=["kiev"], escalations=2)
    view = played(game, "continue")
    assert (view["threat_level"], view["agents"], seat(game)["hand"]) == (3, {"rome": 3}, ["lima"])
    assert "exactly the 2" in refusal(game, "p1 continue = rome paris")
    view = played(game, "continue = rome kiev")
    assert (game.position()["threat_deck"][0], view["threat_discard"]) == (["rome", "kiev"], [])
    assert (view["step"], view["threats_left"]) == ("threat", 3)


def test_an_escalation_in_a_city_with_agents_fills_it_and_causes_one_incident():
    game = drawing(cards=["escalation", "lima"], threat_deck=[["...", "sydney", "rome"]], agents={"rome": 2})
    view = played(game, "continue")
    assert (view["agents"], view["incidents"], view["game_end"]) == ({"rome": 3}, {"rome": 1}, ["sydney"])


def test_two_escalations_are_resolved_in_full_one_after_the_other():
    game = drawing(cards=["escalation"] * 2, threat_deck=[["...", "kiev", "rome"]])
    view = played(game, *["continue"] * 4)
    assert (view["agents"], view["threat_layers"][:2]) == ({"kiev": 3, "rome": 3}, [["kiev"], ["rome"]])
    assert (view["escalations"], view["step"]) == (2, "threat")


def test_the_hand_limit_waits_for_the_escalation():
    game = drawing({"hand": [*ALLIED_CARDS, "cairo", "hanoi"]}, cards=["lima", "escalation"])
    assert played(game, "continue")["discarding"] == []
    assert played(game, "continue")["discarding"] == ["p1"]


# Incidents


def incident(*players, card, **more):
    """In Paris, with that card at the bottom of the threat deck."""
    return threatened(*players, top="paris", bottom=[card], agents={"paris": 3} | more.pop("agents", {}), **more)


def test_example_an_incident_that_would_close_a_south_american_safehouse_finds_none():
    view = incident(card="johannesburg").view()
    assert (view["incidents"], view["agents"], view["safehouses"]) == ({"paris": 1}, {"paris": 3}, ["washington"])
    assert (view["game_end"], view["threat_discard"]) == (["johannesburg"], ["paris"])


def test_example_incidents_in_paris_and_prague_at_once_turn_a_single_further_card():
    full = {"paris": 3, "prague": 3}
    view = threatened(
        top="paris", bottom=["johannesburg", "lima"], agents=full, incidents={"paris": 1, "prague": 1}
    ).view()
    assert (view["incidents"], view["agents"]) == ({"paris": 3, "prague": 2}, full)
    assert view["game_end"] == ["johannesburg", "lima"]


def test_an_incident_adds_one_agent_to_each_city_of_the_region_that_has_tokens():
    view = incident(card="atlanta", incidents={"delhi": 2, "hanoi": 1, "lima": 1}).view()
    assert view["agents"] == {"delhi": 1, "hanoi": 1, "paris": 3}


@pytest.mark.parametrize(("safehouses", "left"), [([], []), (["paris"], ["lima"])])
def test_everyone_at_an_incident_loses_a_cover_unless_at_a_safehouse(safehouses, left):
    others = {"alias": "recruiter", "hand": ["rome"]}, {"alias": "architect", "city": "paris", "hand": ["kiev"]}
    game = incident({"city": "paris", "hand": ["lima"]}, *others, card="atlanta", safehouses=safehouses)
    assert [each["hand"] for each in game.view()["players"]] == [left, ["rome"], ["kiev"] * len(left)]


def test_the_player_whose_turn_it_is_chooses_the_safehouse_that_is_lost():
    game = incident(card="johannesburg", safehouses=["bogota", "lima", "rome"])
    assert game.legal_moves() == ["p1 close bogota", "p1 close lima"]
    assert played(game, "close lima")["safehouses"] == ["bogota", "rome"]


def test_an_incident_costs_a_cover_in_two_regions_except_at_safehouses():
    places = zip(pieces.TEMPORARY_ALIASES, ["rome", "lagos", "london", "lima"], strict=True)
    players = [{"alias": alias, "city": city, "hand": [city]} for alias, city in places]
    assert incident(*players, card="moscow", safehouses=["london"]).view()["player_discard"] == ["lagos", "rome"]


def test_an_incident_recalls_watched_teams_except_at_safehouses():
    teams = {"allied-1": "kiev", "soviet-1": "moscow", "soviet-2": "prague"}
    view = incident(card="sydney", teams=teams, safehouses=["moscow"]).view()
    assert view["teams"] == teams | {"allied-1": "washington"}


def test_with_no_threat_card_left_an_incident_only_places_its_token_and_no_card_is_turned():
    game = prepared(step="threat", threat_deck=[["paris"]], agents={"paris": 3})
    view = played(game, "continue", "continue")
    assert (view["incidents"], view["game_end"], view["turn"]) == ({"paris": 1}, [], "p2")


# The end


@pytest.mark.parametrize(("cards", "result"), [(["lima"], "lost-cards"), (["lima", "rome"], None)])
def test_the_game_ends_when_two_cards_cannot_be_drawn(cards, result):
    assert played(prepared(player_deck=[cards]), "continue")["result"] == result


def test_the_game_ends_when_an_agent_is_needed_and_there_is_none():
    crowded = dict.fromkeys(CITIES[:12], 3)
    assert threatened(top="tokyo", agents=crowded).result == "lost-agents"
    assert threatened(top="tokyo", agents=crowded | {CITIES[0]: 2}).result is None
    assert threatened(top=CITIES[0], bottom=["sydney"], agents=crowded).result is None


@pytest.mark.parametrize(("placed", "result"), [(6, None), (7, "lost-incidents")])
def test_the_game_ends_when_an_eighth_incident_token_is_needed(placed, result):
    assert incident(card="sydney", incidents={"lima": placed}).result == result


@pytest.mark.parametrize(
    ("earlier", "result", "grade"),
    [
        (["completed", "completed"], "won", "success"),
        (["completed", "failed"], "lost-objectives", "adequate"),
        (["failed", "failed"], "lost-objectives", "failure"),
    ],
)
def test_the_game_ends_in_mid_turn_with_its_last_objective_and_is_graded(earlier, result, grade):
    objectives = [NOVOSIBIRSK, *(FAR_OFF | {"status": status} for status in earlier)]
    game = prepared(objectives=objectives, teams={"soviet-1": "novosibirsk"})
    assert game.play("p1 acquire 1")[-1] == {"type": "game-ended", "result": result, "grade": grade}
    assert (game.legal_moves(), game.view()["grade"]) == ([], grade)


def test_missing_a_missions_only_objective_is_a_failure():
    assert played(prepared(objectives=[FAR_OFF], player_deck=[]), "continue")["grade"] == "failure"


def test_objectives_still_open_at_the_end_fail_and_show_their_targets():
    view = played(prepared(objectives=[somewhere_in_europe("kiev"), FAR_OFF], player_deck=[]), "continue")
    assert [each["status"] for each in view["objectives"]] == ["failed", "failed"]
    assert (view["objectives"][0]["target"], view["grade"]) == ("kiev", "failure")


def test_the_board_has_48_cities_of_three_sides():
    assert Counter(SIDE.values()) == {"allied": 14, "neutral": 20, "soviet": 14}
