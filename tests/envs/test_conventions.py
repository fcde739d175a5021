"""What people who know Gymnasium and PettingZoo will try."""

import pickle

import gymnasium
import numpy as np
import pytest
from pettingzoo.test import parallel_api_test

import fourcures
from fourcures.core.registry import GAMES
from fourcures.envs import aec, parallel
from fourcures.envs.classic.single import MOST_MASKED
from fourcures.games.classic.rules.board import CITY_IDS
from tests.support import prepared

CLASSIC = "fourcures/Classic-v0"
ALL_CLASSIC = [lambda: gymnasium.make(CLASSIC), lambda: gymnasium.make_vec(CLASSIC, 2), lambda: aec("classic")]


def test_a_reset_starts_from_a_position():
    position = prepared("medic", cubes={"lima": {"red": 2}}, turn="p2", step="infect").position()
    single, vector = gymnasium.make(CLASSIC, first="p1"), gymnasium.make_vec(CLASSIC, 2, first="p1")
    (observation, _), (batch, infos) = (env.reset(seed=4, options={"position": position}) for env in (single, vector))
    assert single.game.position() == position
    assert np.array_equal(batch, [observation] * 2) and np.array_equal(infos["action_mask"], vector.action_masks())
    action = single.action_masks().argmax()
    assert np.array_equal(single.step(action)[0], vector.step([action] * 2)[0][0])
    assert np.array_equal(single.reset()[0], vector.reset()[0][0])
    assert single.layout.unpack(observation)["cubes"].sum() == 2


@pytest.mark.parametrize("game", GAMES)
def test_seats_start_from_a_position_and_can_be_pickled_in_mid_move(game):
    env, position = aec(game, render_mode="rgb_array"), fourcures.new(game, 9).position()
    env.reset(options={"position": position})
    assert env.game.position() == position
    for _ in range(5):
        twin, action = pickle.loads(pickle.dumps(env)), env.last()[0]["action_mask"].argmax()
        env.step(action), twin.step(action)
        assert np.array_equal(twin.last()[0]["observation"], env.last()[0]["observation"])
    frame = env.render()
    assert (frame.dtype, frame.shape[2]) == (np.uint8, 3) and frame.std() > 10
    with pytest.raises(ValueError, match="names 3 players"):
        env.reset(options={"position": fourcures.new(game, 9, players=3).position()})


@pytest.mark.parametrize("make", ALL_CLASSIC)
def test_a_reset_refuses_what_it_cannot_use(make):
    env = make()
    for options, said in [
        ({"positon": {}}, "unknown key “positon”"),
        ({"position": prepared(outbreaks=8).position()}, "already over"),
        ({"position": fourcures.new("classic", 1, players=5).position()}, "no room"),
        ({"position": fourcures.new("classic", 1, players=1).position()}, "no room"),
        ({"position": prepared(player_deck=[["?"]] * 20).position()}, "no room"),
        ({"position": prepared({"role": "medic", "hand": list(CITY_IDS[:20])}).position()}, "no room"),
    ]:
        with pytest.raises(ValueError, match=said):
            env.reset(options=options)
    with pytest.raises(ValueError, match="a seed is a whole number"):
        env.reset(seed=-1)


@pytest.mark.parametrize("make", ALL_CLASSIC)
def test_any_seed_of_gymnasiums_works_and_a_pickled_copy_goes_on_alike(make):
    env = make()
    for seed in (gymnasium.utils.seeding.np_random()[1], np.uint64(2**64 - 1), 2**63 - 1):
        env.reset(seed=seed)
    twin = pickle.loads(pickle.dumps(env))
    first, second = ((each.reset() or [each.last()[0]["observation"]])[0] for each in (env, twin))
    assert np.array_equal(first, second)


def test_the_vector_environment_resets_some_games_as_gymnasiums_own_does():
    envs = [gymnasium.make_vec(CLASSIC, 2, vectorization_mode=mode) for mode in ("vector_entry_point", "sync")]
    seen = []
    for env in envs:
        moved = env.step(env.reset(seed=5)[1]["action_mask"].argmax(axis=1))[0]
        partly, _ = env.reset(seed=8, options={"reset_mask": np.array([False, True])})
        assert np.array_equal(partly[0], moved[0])
        seen.append([partly, env.reset(seed=[1, None])[0]])
    assert np.array_equal(*seen)


def test_masked_actions_alone_end_an_episode():
    single, vector = gymnasium.make(CLASSIC), gymnasium.make_vec(CLASSIC, 1)
    for env, action in ((single, 3000), (vector, [3000])):
        env.reset(seed=1)
        assert [bool(env.step(action)[3]) for _ in range(MOST_MASKED)] == [False] * (MOST_MASKED - 1) + [True]
    assert not vector.step([3000])[4]["illegal"][0]


def test_no_mask_is_all_zeros():
    position = {"position": prepared(player_deck=[], actions_left=0).position()}
    single, vector, seats = (make() for make in ALL_CLASSIC)
    for env in (single, vector):
        *_, ended, _, info = env.step(env.reset(options=position)[1]["action_mask"].argmax(axis=-1))
        assert np.all(ended) and info["action_mask"].any(axis=-1).all()
    assert single.legal_actions() == {}
    seats.reset(options=position)
    assert all(seats.terminations[seat] and seats.observe(seat)["action_mask"].any() for seat in ("p1", "p2"))


@pytest.mark.parametrize("game", GAMES)
def test_the_parallel_api(game):
    parallel_api_test(parallel(game), num_cycles=20)
