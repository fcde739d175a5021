"""Rulings that format 2 corrected, and what was stored under the former ones."""

import json
from pathlib import Path

import pytest

import fourcures
from fourcures.core import records
from tests.games.season0.campaigning import advance, finish
from tests.games.season0.support import drawing, played, prepared
from tests.support import refusal

SAMPLES = Path(__file__).parents[2] / "samples"
AT_EACH_STEP = json.loads((SAMPLES / "campaigns-format-1-at-each-step.json").read_bytes())


def test_no_event_comes_between_two_escalations_drawn_together():
    game = drawing({"hand": ["extraction", "disinformation"]}, cards=["escalation", "escalation"])
    assert played(game, "continue", "continue")["step"] == "escalation"
    assert (game.legal_moves(), game.situation.moment().holders) == (["p1 continue"], ())
    assert "second escalation" in refusal(game, "p1 extraction p1 lima")
    played(game, "continue", "continue", "extraction p1 lima")


@pytest.mark.parametrize(
    ("actions", "tokens", "agent", "playable"),
    [(0, 0, "atlanta", False), (0, 1, "atlanta", True), (1, 0, "lima", False), (2, 0, "lima", True), (4, 0, "", False)],
)
def test_dragnet_needs_an_agent_to_drive_to(actions, tokens, agent, playable):
    player, agents = {"hand": ["dragnet"], "action_tokens": tokens}, {agent: 1} if agent else {}
    game = prepared(player, parts=["action-tokens"], actions_left=actions, agents=agents)
    assert ("p1 dragnet" in game.legal_moves()) == playable


def test_radio_silence_needs_a_threat_step_to_come():
    last_card = {"hand": ["radio-silence"]}, {"player_deck": [["lima"]]}
    assert "before another threat step" in refusal(prepared(last_card[0], **last_card[1]), "p1 radio-silence")
    assert "p1 radio-silence" in prepared(last_card[0], **last_card[1], step="threat").legal_moves()


def test_a_checkpoint_needs_a_pursuit():
    game = prepared({"hand": ["london"]}, parts=["pursuit"])
    assert "no pursuit" in refusal(game, "p1 checkpoint atlanta with london")


@pytest.mark.parametrize(
    "options", [{"mission": "satellites"}, {"aliases": "later"}, {"aliases": "later,courier,later"}]
)
def test_aliases_are_chosen_with_the_hands_in_sight_and_the_first_player_is_drawn_last(options):
    firsts, sampled = set(), set()
    for seed in range(12):
        game = fourcures.new("season0", seed, players=3, **options)
        view = game.view()
        assert all(player["hand"] for player in view["players"]) and view["players"][0]["alias"] is None
        assert (view["turn"], view["pending"][-1]["seat"]) == ("p1", "p1")
        sampled.add(fourcures.new("season0", 0, players=3, **options).sample(seed).position()["pending"][-1]["seat"])
        while game.view()["pending"]:
            effects = game.play(fourcures.advise(game, "steady").move)
        assert not game.can_undo and fourcures.load(game.record()).position() == game.position()
        firsts.add(next(each["seat"] for each in effects if each["type"] == "turn-began"))
    assert firsts == sampled == {"p1", "p2", "p3"}


def test_a_record_of_the_former_rulings_replays_and_goes_on_by_the_present_ones():
    sample = SAMPLES / "record-format-1-season0-former-rulings.json"
    game, record = fourcures.load(sample), json.loads(sample.read_bytes())
    assert records.as_text(game.record()) == sample.read_text(encoding="utf-8")
    game.play("p2 front-company paris")
    assert fourcures.load(game.record()).position() == game.position()
    between = fourcures.load(record | {"moves": record["moves"][: record["moves"].index("p1 extraction p1 lima")]})
    assert between.legal_moves() == ["p1 continue"]
    assert "second escalation" in refusal(between, "p1 extraction p1 lima")
    for format in (2, None):
        with pytest.raises(fourcures.BadRecord, match=r"move 1 .* no pursuit"):
            fourcures.load(record | {"format": format})


@pytest.mark.parametrize("name", AT_EACH_STEP)
def test_a_campaign_of_format_1_goes_on_from_any_step(name):
    stored = AT_EACH_STEP[name]
    campaign = fourcures.load_campaign(stored["file"])
    assert [campaign.view()[key] for key in ("month", "step", "funding")] == list(stored.values())[1:]
    campaign = advance(campaign)
    if stored["month"] == 12:
        assert campaign.view()["score"]["total"] > 200
        return
    game = fourcures.load(campaign.evening().record)
    while game.view()["pending"]:
        game.play(game.legal_moves()[0])
    assert len(game.view()["events"]) == campaign.view()["funding"]
    assert advance(finish(campaign)).view()["month"] == campaign.view()["month"] + 1


def test_the_samples_of_format_2_open():
    sample = SAMPLES / "record-format-2-season0.json"
    assert records.as_text(fourcures.load(sample).record()) == sample.read_text(encoding="utf-8")
    campaign = fourcures.load_campaign(SAMPLES / "campaign-format-2.json")
    players = fourcures.load(campaign.after({"verb": "begin", "cast": [1, 0]}).evening().record).view()["players"]
    assert [player["hand"] for player in players] == campaign.view()["set_up"]["hands"]
