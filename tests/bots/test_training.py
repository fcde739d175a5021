"""The network's arithmetic, and a very short run of training."""

from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby

import numpy as np
import pytest

import fourcures
from fourcures.bots import registry
from fourcures.bots.classic.expert import weights
from fourcures.bots.classic.expert.network import layout
from fourcures.bots.classic.expert.training import trainer
from fourcures.bots.classic.expert.training.examples import Example
from fourcures.bots.classic.expert.training.gradient import Backprop, batch_gradient
from fourcures.bots.classic.expert.training.optimiser import Optimiser
from fourcures.bots.protocol import TrainingRun
from fourcures.core import lanes
from fourcures.core.compilable import Flat, real, word
from fourcures.core.compiler import blank, compiled, pool
from fourcures.core.errors import Refusal
from tests.support import playthrough

pytestmark = pytest.mark.usefixtures("compiled_expert")

compiled_once = cache(compiled)


@dataclass(slots=True)
class Sums(Flat):
    values: list[float] = real(120)
    total: float = real()
    members: int = word()


def use_every_operation(all_sums):
    sums = all_sums[0]
    one, other = lanes.read(sums.values, 1, 37), lanes.read(sums.values, 40, 37)
    mixed = lanes.smaller(lanes.larger(one * other + 2, other), 30) + lanes.where_above(one, 0, other * 3)
    lanes.write(sums.values, 80, mixed)
    sums.total, sums.members = lanes.total(mixed), lanes.above(mixed, 5)


def test_lanes_give_the_same_plain_and_compiled():
    plain = Sums(values=np.random.default_rng(0).integers(-9, 10, 120).tolist())
    fast = pool(plain)
    use_every_operation([plain])
    compiled(use_every_operation)(fast)
    assert plain.members and np.array_equal(pool(plain), fast)


@pytest.fixture(scope="module")
def example():
    game = fourcures.new("classic", 5, players=4, boxes="on-the-brink", challenges="mutation,virulent-strain")
    states = [game.situation.state for _ in playthrough(game, 1) if game.view()["step"] == "actions"]
    return pool(Example(states=1, state=states[-2:], target=[0.0, 0.0]))


def studied(example, values):
    backprop = blank(Backprop)
    weights.fill_in_the_map(backprop["facts"])
    backprop["net"]["learning"], backprop["net"]["weights"] = True, values
    compiled_once(batch_gradient)(backprop, example, np.zeros(1, dtype=np.int64))
    return backprop[0]


def test_the_gradient_is_the_slope_of_the_loss_in_every_layer(example):
    values = weights.load(weights.SHIPPED) * np.float32(0.7)
    gradient = studied(example, values)["gradient"]

    def loss(values):
        return -np.log(1 - float(studied(example, values)["squared_errors"]) ** 0.5)

    for _, tables in groupby(layout.TABLES, lambda table: table.name.split(".")[0]):
        step = np.zeros_like(values)
        for table in tables:
            step[table.span] = gradient[table.span]
        step *= 1e-3 / np.linalg.norm(step)
        assert loss(values + step) - loss(values - step) == pytest.approx(2 * float(step @ gradient), rel=0.05)


def test_a_row_that_no_example_used_learns_from_the_rows_of_its_feature():
    table = next(table for table in layout.TABLES if table.name == "pawn.hand")
    gradient, optimiser = (
        np.zeros(layout.WEIGHTS, np.float32),
        Optimiser.starting_at(np.zeros(layout.WEIGHTS, np.float32)),
    )
    gradient[table.span].reshape(table.shape)[0, 0] = 1
    optimiser.step(gradient, examples=1, rate=1.0, averaging=1.0)
    rows = optimiser.average[table.span].reshape(table.shape)[..., 0]
    assert rows[0, 0] < rows[0, 1] == rows[1, 0] < rows[1, 1] == 0


def test_training_learns_from_nothing_resumes_and_gives_weights_that_play(tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "GAMES_PER_CHECKPOINT", 100)
    expert, reports = registry.find("classic", "expert"), []
    training = TrainingRun(tmp_path / "course", games=300, seed=1, workers=2, start_from=None)
    path = expert.train(training, lambda _: None, reports.append)
    first, _, last = (report for report in reports if report.wins)
    assert (first.games, last.games) == (100, 300)
    assert first.wins.keys() >= {"4", "+"}
    learnt = path.read_bytes()

    expert.train(replace(training, folder=tmp_path / "alone", workers=1), lambda _: None, lambda _: None)
    assert (tmp_path / "alone" / "weights.npy").read_bytes() == learnt

    reports.clear()
    expert.train(replace(training, games=350), lambda _: None, reports.append)
    assert [report.games for report in reports] == [300, 350]
    game = fourcures.new("classic", 1)
    assert fourcures.advise(game, weights=path).win_chance < fourcures.advise(game).win_chance

    with pytest.raises(Refusal, match="another --start-from"):
        expert.train(replace(training, start_from=weights.SHIPPED), lambda _: None, lambda _: None)
    (training.folder / "checkpoint.npz").write_bytes(b"PK half a file")
    with pytest.raises(Refusal, match="damaged"):
        expert.train(training, lambda _: None, lambda _: None)
