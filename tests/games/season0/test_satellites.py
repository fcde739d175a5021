"""The stickers about satellites, sentence by sentence."""

from fourcures.games.season0.rules.board import CITIES, REGION
from tests.games.season0.support import (
    FAR_OFF,
    dealt,
    drawing,
    played,
    prepared,
    seat,
)
from tests.support import refusal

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
