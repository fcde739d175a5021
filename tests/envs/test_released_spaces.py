"""Agents have been trained on the base games' spaces. Each figure here is what the last release gave."""

import hashlib
import random

import gymnasium
import numpy as np
import pytest

from fourcures.envs import aec
from tests.support import any_move


def digest(arrays):
    return hashlib.sha256(b"".join(np.asarray(each, np.int64).tobytes() for each in arrays)).hexdigest()[:12]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"players": 4, "epidemics": 6}, "aa1d55ae500d"),
        ({"players": 3, "edition": "2008"}, "b1a3d87f8d2d"),
        ({"roles": "contingency-planner,operations-expert,dispatcher,researcher"}, "ad8ca097c081"),
    ],
)
def test_the_teams_observations_masks_and_actions(options, expected):
    env, rng = gymnasium.make("fourcures/Classic-v0", **options).unwrapped, random.Random(0)
    assert (env.observation_space.shape, env.action_space.n) == ((966,), 3690)
    seen = [env.observation_space.high]
    for seed in range(3):
        observation, info = env.reset(seed=seed)
        while not env.game.result:
            action = env.legal_actions()[any_move(env.game, rng)]
            seen += [observation, info["action_mask"], action]
            observation, *_, info = env.step(action)
    assert digest(seen) == expected


@pytest.mark.parametrize(
    ("game", "expected"), [("classic", "8e9620cdfd77"), ("season0", "1083b94d24b0"), ("rapid-response", "e0c7f4cf7c66")]
)
def test_the_seats_words_and_first_observations(game, expected):
    env = aec(game, players=4)
    env.reset(seed=1)
    words, limits = list(" ".join(env.words).encode()), env.observation_space("p1")["observation"].high
    assert digest([words, limits, *(env.observe(seat)["observation"] for seat in env.agents)]) == expected
