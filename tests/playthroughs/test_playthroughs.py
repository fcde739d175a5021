import pytest

from tests.playthroughs.recording import FOLDER, GAMES, recording


@pytest.mark.parametrize("name", GAMES)
def test_a_game_plays_as_it_was_recorded(name):
    """If the change is meant, renew the files: `uv run python -m tests.playthroughs.recording`."""
    assert recording(name).splitlines() == (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
