"""Rulings that format 2 corrected, and what was stored under the former ones."""

from pathlib import Path

import pytest

import fourcures
from fourcures.core import records
from tests.games.rapid_response.support import acting, prepared
from tests.support import refusal

SAMPLES = Path(__file__).parents[2] / "samples"


def test_with_no_sand_only_the_clock_moves():
    game = prepared("analyst", moves=["p1 roll @ 0"])
    assert game.legal_moves() == ["clock runs-out"]
    assert "sand has run out" in refusal(game, "p1 end-turn")
    for bot in ("random", "expert", "tests.bots.custom_bots:Aimless"):
        assert fourcures.advise(game, bot).plan == ["clock runs-out"]


def test_a_plan_fits_the_practice_timers_sand():
    player = acting("analyst", "vaccine", "power power power power power plane")
    plans = [fourcures.advise(prepared(player, options={"timer": "practice"}, sand=sand)).plan for sand in (60, 3)]
    assert len(plans[0]) > len(plans[1]) == 2


def test_the_first_player_can_be_chosen():
    assert fourcures.new("rapid-response", 1, players=3, first="p3").legal_moves()[0] == "p3 roll"
    with pytest.raises(fourcures.BadRecord, match="no seat p3"):
        fourcures.new("rapid-response", first="p3")
    with pytest.raises(fourcures.BadRecord, match="contradicts"):
        prepared("analyst", options={"first": "p2"})


def test_a_sample_holds_no_crisis_that_has_passed():
    game = fourcures.new("rapid-response", 4, crises=True)
    for _ in range(3):
        game.play("clock runs-out")
        while game.view()["choosing"]:
            game.play(game.legal_moves()[0])
    decks = [game.sample(seed).position()["crisis_deck"] for seed in range(5)]
    assert [sorted(deck) for deck in decks] == [sorted(game.position()["crisis_deck"])] * 5
    assert decks[0] != decks[1]


@pytest.mark.parametrize("name", ["1-rapid-response-former-rulings", "2-rapid-response"])
def test_a_stored_record_replays_and_goes_on(name):
    sample = SAMPLES / f"record-format-{name}.json"
    game = fourcures.load(sample)
    assert records.as_text(game.record()) == sample.read_text(encoding="utf-8")
    assert game.legal_moves() == ["clock runs-out"]
    game.play("clock runs-out")
    assert fourcures.load(game.record()).position() == game.position()
