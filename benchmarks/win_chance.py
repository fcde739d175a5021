"""Fits the model behind Season 0's and Rapid Response's chance to win, and checks that chance on other games."""

import json
import random
import time
from itertools import pairwise
from pathlib import Path

import numpy as np
import typer

import fourcures
from benchmarks.support import logistic_fit, percentile, turn_starts
from fourcures.bots import registry
from fourcures.bots.advising import win_model
from fourcures.bots.plain_play import play_out
from fourcures.core import records
from fourcures.core.protocol import PACE, WON, Json
from fourcures.sim.statistics import wilson

FITS = 12
RIDGE = 2.0
EDGES = (0, 0.2, 0.4, 0.6, 0.8, 0.95, 1.01)
MOST_TURNS = {"season0": 26, "rapid-response": 80}
MISSIONS = ("prologue",) * 3 + ("trial", "disease", "pursuit", "infiltration", "satellites")

app = typer.Typer()


def _options(game: str, rng: random.Random) -> Json:
    players = rng.choice((2, 3, 4))
    if game == "season0":
        return {"players": players, "mission": rng.choice(MISSIONS)}
    difficulty = rng.choice(("easy", "normal", "hard", "heroic", "heroic", "heroic"))  # the expert loses few others
    timer = rng.choice(("standard", "standard", "standard", "long"))
    return {"players": players, "difficulty": difficulty, "crises": rng.random() < 0.5, "timer": timer}


@app.command()
def play(game: str, folder: Path, first: int, games: int) -> None:
    """Writes the records of games with mixed options, on the seeds from `first` on."""
    folder.mkdir(parents=True, exist_ok=True)
    for seed in range(first, first + games):
        played = fourcures.new(game, seed=seed, **_options(game, random.Random(seed)))
        play_out(played, registry.find(game, win_model(game).bot), 0, PACE)
        (folder / f"{seed}.json").write_text(records.as_text(played.record()), encoding="utf-8")


@app.command()
def fit(game: str, folder: Path) -> None:
    """Replaces the game's weights. Each fit is to a resampling of whole games, since one game's turns end alike."""
    model, rows, won, numbers = win_model(game), [], [], []
    for number, path in enumerate(sorted(folder.glob("*.json"))):
        starts, result = turn_starts(path)
        for features in filter(None, (model.features(each.view("team"), each.options) for each in starts)):
            rows.append(features)
            won.append(result == WON)
            numbers.append(number)
    inputs, rng, fits = np.array([list(row.values()) for row in rows], float), np.random.default_rng(0), []
    for _ in range(FITS):
        counts = np.bincount(rng.integers(numbers[-1] + 1, size=numbers[-1] + 1), minlength=numbers[-1] + 1)
        weights = logistic_fit(inputs, np.array(won, float), counts[numbers], RIDGE)
        fits.append(dict(zip(rows[0], weights.round(3).tolist(), strict=True)))
    model.weights.write_text("[\n" + ",\n".join(map(json.dumps, fits)) + "\n]\n", encoding="utf-8")
    print(f"{numbers[-1] + 1} games, {len(rows)} turns")


@app.command()
def check(game: str, folder: Path) -> None:
    """Asks at one turn of each game. It is drawn before looking at the game, so that short games count no more."""
    samples = []
    for path in sorted(folder.glob("*.json")):
        starts, result = turn_starts(path)
        if (turn := random.Random(path.name).randrange(MOST_TURNS[game])) < len(starts):
            began = time.process_time()
            advice = fourcures.advise(starts[turn], win_model(game).bot)
            samples.append((advice.win_chance, advice.margin, result == WON, time.process_time() - began))
    stated, margins, won, seconds = np.array(samples, float).T
    for low, high in pairwise(EDGES):
        if turns := int((inside := (low <= stated) & (stated < high)).sum()):
            least, most = wilson(int(won[inside].sum()), turns)
            print(
                f"said {stated[inside].mean():.0%}, won {won[inside].mean():.0%} ({least:.0%} to {most:.0%}) of {turns}"
            )
    print(f"in all: said {stated.mean():.1%}, won {won.mean():.1%} of {len(won)}; mean margin {margins.mean():.1%}")
    print(f"Brier score {((stated - won) ** 2).mean():.3f}, and {won.var():.3f} for a constant")
    print(f"advise: median {percentile(seconds.tolist(), 50):.2f} s, most {seconds.max():.2f} s")


if __name__ == "__main__":
    app()
