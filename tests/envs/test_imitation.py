import json

import gymnasium
import numpy as np
import pytest

import fourcures
from fourcures.core import records
from fourcures.envs import aec
from tests.support import playthrough


def saved(game, path):
    path.write_text(records.as_text(game.record()), encoding="utf-8")
    return path


@pytest.mark.parametrize("options", [{}, {"players": 1, "boxes": "on-the-brink", "challenges": "mutation"}])
def test_a_bots_steps_are_those_of_the_teams_environment(command, tmp_path, options):
    flags = ["--bot", "tests.bots.custom_bots:Aimless", "--games", 2, "--seed", 3]
    flags += [f"--{name}={value}" for name, value in options.items()]
    assert "Games: 2." in command("export", "classic", tmp_path / "steps.npz", *flags)[1]
    command("simulate", "classic", *flags, "--records", tmp_path / "records")
    steps, env = dict(np.load(tmp_path / "steps.npz")), gymnasium.make("fourcures/Classic-v0", **options)
    for number, path in enumerate(sorted((tmp_path / "records").iterdir())):
        observation, info = env.reset(seed=json.loads(path.read_bytes())["seed"])
        for row in np.flatnonzero(steps["game"] == number):
            assert np.array_equal(steps["observation"][row], observation)
            assert np.array_equal(steps["mask"][row], info["action_mask"])
            observation, *_, info = env.step(steps["action"][row])
        assert env.game.record() == fourcures.load(path).record()
    assert set(steps["result"]) == {0}


@pytest.mark.parametrize("name", ["classic", "season0", "rapid-response"])
def test_a_records_steps_are_those_of_the_seats_environment(command, tmp_path, name):
    env, rng, taken = aec(name, pace=20), np.random.default_rng(0), []
    env.reset(seed=6)
    while len(env.game.moves) < 25 and not env.game.result:
        seen = env.last()[0]
        taken.append((seen["observation"], seen["action_mask"], rng.choice(np.flatnonzero(seen["action_mask"]))))
        env.step(taken[-1][2])
    command("export", name, tmp_path / "steps.npz", "--by-seat", "--from", saved(env.game, tmp_path / "game.json"))
    steps = np.load(tmp_path / "steps.npz")
    for column, expected in zip(("observation", "mask", "action"), zip(*taken, strict=True), strict=True):
        assert np.array_equal(steps[column], expected)
    assert set(steps["result"]) == {-1 if env.game.result is None else 0}


def test_records_that_do_not_belong_together_are_refused(command, tmp_path):
    for name, edition in (("a", "2013"), ("b", "2008")):
        game = fourcures.new("classic", 1, edition=edition)
        list(zip(range(3), playthrough(game, 1), strict=False))
        saved(game, tmp_path / f"{name}.json")
    export = tmp_path / "steps.npz", "--from", tmp_path
    assert "b.json: this game has other observations" in command("export", "classic", *export, "--by-seat")[2]
    assert "a.json: this is a game of classic, and not of season0" in command("export", "season0", *export)[2]
    assert not export[0].exists()
