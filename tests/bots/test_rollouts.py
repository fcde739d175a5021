"""The chance to win and the review, in the games whose bots state no chance."""

import pytest

import fourcures
from fourcures.bots import registry
from fourcures.bots.advising import coach_for, question_about, win_model
from fourcures.bots.review import review
from tests.games.rapid_response import support as rapid_response
from tests.games.season0 import support as season0


def coach(game):
    return coach_for(game, registry.find(game, "casual"))


@pytest.mark.parametrize("name", ["season0", "rapid-response"])
def test_the_chance_has_a_margin_and_rests_on_no_face_down_card(name):
    game = fourcures.new(name, seed=2)
    advice = fourcures.advise(game, "casual")
    assert 0 < advice.win_chance < 1 and 0 < advice.margin < 0.5
    assert fourcures.advise(game.sample(7), "casual").data() == advice.data()
    assert fourcures.advise(game, "random").win_chance is None


def test_trouble_lowers_the_chance():
    def chance(game):
        return coach(game.kind.id).appraise(question_about(game), [])

    def changed(game, **fields):
        return fourcures.load(game.record() | {"position": game.position() | fields})

    plane, mission = fourcures.new("rapid-response", seed=2, difficulty="hard"), fourcures.new("season0", seed=2)
    assert chance(changed(plane, tokens=0, sand=20)) < chance(plane) - 0.2
    assert chance(changed(mission, incidents={"lima": 7})) < chance(mission) - 0.2


def test_a_season_0_review_blames_the_turn_that_let_the_last_chance_go():
    game = season0.prepared(
        {}, objectives=[season0.NOVOSIBIRSK], teams={"soviet-1": "novosibirsk"}, player_deck=[["paris"]]
    )
    assert fourcures.advise(game, "casual").win_chance == 1
    while not game.result:
        game.play("p1 continue")
    shares = []
    found = review(coach("season0"), game.record(), shares.append)
    assert (found["costliest"], found["turns"][0]["decisions"], found["sand"], shares) == ([0], -1, {}, [1])


def test_a_rapid_response_review_shows_where_the_sand_went():
    moves = ["p1 roll @ 110", "p1 end-turn @ 70", "p2 roll @ 65", "clock runs-out @ 0"]
    game = rapid_response.prepared("analyst", tokens=0, moves=moves)
    found = review(coach("rapid-response"), game.record())
    assert found["sand"] == {"p1": {"roll": 10, "end-turn": 40}, "p2": {"roll": 5, "runs-out": 65}}
    assert sum(turn["decisions"] + turn["luck"] for turn in found["turns"]) == pytest.approx(
        -found["turns"][0]["chance"]
    )


def test_a_delivery_that_only_needs_activating_counts_as_made():
    needs = rapid_response.prepared("analyst", cities=["paris", "tokyo"]).view()["needs"]["paris"]
    fields = {"cities": ["paris", "tokyo"], "plane": "paris", "cargo": needs, "tokens": 0}
    bay = {"cargo-bay": rapid_response.dice("plane")}
    game = rapid_response.prepared(rapid_response.acting("analyst", "cargo-bay", "food"), locked=bay, **fields)
    before = win_model("rapid-response").chances(game)
    game.play("p1 activate")
    assert win_model("rapid-response").chances(game) == before
