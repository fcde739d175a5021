"""What a `Game` offers to bots and notebooks: rollouts, links, text, a picture, and pickling."""

import pickle
import random
from xml.etree import ElementTree

import numpy as np
import pytest

import fourcures
from fourcures.core.registry import GAMES
from fourcures.games.season0.missions import SHIPPED
from tests.support import playthrough, prepared

BLUE = ["essen", "london", "madrid", "milan"]
EVERY_GAME = [
    ("classic", {"edition": "2008"}),
    ("rapid-response", {"crises": True}),
    *(("season0", {"mission": mission}) for mission in SHIPPED),
]


def nearly_won(hand=BLUE, **fields):
    return prepared({"role": "scientist", "hand": hand}, "medic", cured=["yellow", "black", "red"], **fields)


@pytest.mark.parametrize("name", GAMES)
def test_rollouts_are_booleans_and_leave_the_game_alone(name):
    game = fourcures.new(name, 1)
    before, won = game.record(), game.rollouts(np.int64(2), seed=3)
    assert (won.dtype, won.shape, game.record()) == (bool, (2,), before)
    assert game.rollouts(0).shape == (0,)
    with pytest.raises(ValueError, match="n: this must be at least 0"):
        game.rollouts(-1)


def test_compiled_rollouts_win_as_often_as_random_moves_in_samples_do():
    game, rng, wins = (
        nearly_won(outbreaks=7, cubes={"lima": {"yellow": 3}}, player_deck=[["?"] * 4]),
        random.Random(0),
        0,
    )
    for seed in range(300):
        sample = game.sample(seed)
        while not sample.result:
            sample.play(rng.choice(sample.legal_moves()))
        wins += sample.result == "won"
    won = game.rollouts(50_000, seed=1)
    assert won.mean() == pytest.approx(wins / 300, abs=0.05) and won.mean() > 0.08
    assert np.array_equal(won, game.sample(9).rollouts(50_000, seed=1))
    assert not np.array_equal(won, game.rollouts(50_000, seed=2))
    assert not np.array_equal(won[:20_000], won[20_000:40_000])


def test_rollouts_deal_each_deck_afresh():
    """p1 cannot cure now, and p2 can only after the one infection that is not Lima's."""
    players = {"role": "medic"}, {"role": "scientist", "hand": BLUE}
    fields = {"cured": ["yellow", "black", "red"], "outbreaks": 7, "cubes": {"lima": {"yellow": 3}}, "player_deck": []}

    def chance(*deck):
        game = prepared(*players, **fields, step="infect", infections_left=1, infection_deck=list(deck))
        return game.rollouts(40_000, seed=0).mean()

    assert chance(["lima"], ["cairo"]) == 0
    assert chance(["lima", "cairo"]) == pytest.approx(chance(["cairo"], ["lima"]) / 2, rel=0.1)


def test_a_finished_games_rollouts_are_its_result():
    game = nearly_won(moves=[f"p1 cure {' '.join(BLUE)}"])
    assert game.rollouts(3).tolist() == [True] * 3


def test_links_follow_the_edition_and_the_corrections():
    assert fourcures.new("classic").links()["atlanta"] == ["chicago", "miami", "washington"]
    assert "toronto" in fourcures.new("classic", edition="2008").links()["chicago"]
    assert "lima" in fourcures.new("season0", corrections={"add_links": [["lima", "paris"]]}).links()["paris"]
    links = fourcures.new("rapid-response").links()
    assert (links["paris"], links["cargo-bay"]) == (["essen", "london"], ["recycling"])


@pytest.mark.parametrize(("name", "options"), EVERY_GAME)
def test_a_game_prints_draws_itself_and_pickles(name, options):
    game = fourcures.new(name, 2, **options)
    for number, move in enumerate(playthrough(game, 1)):
        if number % 25 == 0:
            assert f"turn: {game.view()['turn']}" in str(game)
            labels = {each.text for each in ElementTree.fromstring(game._repr_svg_())}
            assert labels >= {*game.links(), *game.seats}
            assert pickle.loads(pickle.dumps(game)).play(move) == game.copy().play(move)


def test_neither_text_nor_picture_shows_a_hidden_hand():
    one, other = (prepared({"role": "medic", "hand": [card]}, options={"hands": "hidden"}) for card in BLUE[:2])
    assert (str(one), one._repr_svg_()) == (str(other), other._repr_svg_())
