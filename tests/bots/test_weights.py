"""The classic bot's weights on disk, in each format."""

from pathlib import Path

import numpy as np
import pytest

import fourcures
from fourcures.bots import registry
from fourcures.bots.classic.expert import weights
from fourcures.bots.classic.expert.network import layout
from fourcures.bots.classic.expert.network.features import log_odds
from fourcures.bots.classic.expert.search.workspace import Effort
from fourcures.bots.classic.expert.training import checkpoint
from fourcures.bots.protocol import TrainingRun
from fourcures.core.errors import Refusal

SAMPLES = Path(__file__).parents[1] / "samples"
FORMAT_1, FORMAT_2 = SAMPLES / "weights-format-1.npy", SAMPLES / "weights-format-2.npy"


def judged(path, seed, players):
    """The network's log-odds after a few idle turns."""
    game = fourcures.new("classic", seed, players=players, epidemics=6)
    while len(game.moves) < 9 or game.view()["step"] != "actions":
        game.play(next(move for move in game.legal_moves() if move.split()[1] in ("continue", "discard")))
    w = weights.plain_workspace(weights.load(path), Effort())
    return log_odds(w.net, w.facts, game.situation.state)


@pytest.mark.parametrize(("seed", "players", "then"), [(1, 2, 0.45738), (2, 3, 0.31480), (3, 4, -1.39199)])
def test_weights_of_format_1_judge_as_they_did_in_their_release(seed, players, then):
    assert judged(FORMAT_1, seed, players) == pytest.approx(then, abs=1e-4)


def test_weights_of_format_2_are_matched_by_name_and_what_they_lack_is_zero():
    """The sample has only the head's biases, each 0.5, and the output's weights, each 0.125."""
    assert judged(FORMAT_2, 1, 2) == 32 * 0.5 * 0.125


def test_a_run_of_training_from_format_1_resumes(tmp_path):
    flat = np.load(FORMAT_1).astype(np.float32)
    arrays = dict.fromkeys(("weights", "average", "momentum", "squares"), flat)
    np.savez(tmp_path / "checkpoint.npz", **arrays, steps=900, games=4000, from_nothing=True)
    optimiser, games = checkpoint.resume(TrainingRun(tmp_path, games=9000, seed=0, workers=1, start_from=None))
    assert games == 4000 and np.array_equal(optimiser.average, weights.load(FORMAT_1))


def test_the_shipped_weights_are_small_and_have_every_feature():
    assert weights.SHIPPED.stat().st_size < 2_000_000
    assert np.load(weights.SHIPPED).dtype == weights.by_name(np.zeros(layout.WEIGHTS)).dtype


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"not weights",
        np.zeros(5),
        weights.by_name(np.full(layout.WEIGHTS, np.nan)),
        np.array([{}]),
        np.zeros(1, "f,f"),
    ],
    ids=["empty", "text", "too few", "not numbers", "objects", "other names"],
)
def test_a_file_that_is_not_weights_is_refused(tmp_path, content):
    path = tmp_path / "weights.npy"
    path.write_bytes(content) if isinstance(content, bytes) else np.save(path, content)
    with pytest.raises(Refusal, match="does not hold weights"):
        registry.find("classic", "expert", path)
