"""Steps a second of the vector environment on one core, with observations and masks written."""

import time
from statistics import median

import gymnasium
import numpy as np
import typer

import fourcures.envs  # noqa: F401


def main(games: int = 256, steps: int = 2000, rounds: int = 7, players: int = 4) -> None:
    """Uniformly random legal actions are chosen once, and then timed as they are played again from the same seed."""
    envs = gymnasium.make_vec("fourcures/Classic-v0", games, players=players)
    rng, script, finished = np.random.default_rng(0), [], 0
    _, info = envs.reset(seed=0)
    for _ in range(steps):
        legal = map(np.flatnonzero, info["action_mask"].view(bool))
        script.append(np.array([each[rng.integers(len(each))] if len(each) else 0 for each in legal]))
        _, _, ended, _, info = envs.step(script[-1])
        finished += ended.sum()
    rates = []
    for _ in range(rounds):
        envs.reset(seed=0)
        began = time.perf_counter()
        for actions in script:
            envs.step(actions)
        rates.append(games * steps / (time.perf_counter() - began))
    print(f"{games} games at once, {finished:,} finished a round")
    print(f"median {median(rates):,.0f} steps/s ({min(rates):,.0f} to {max(rates):,.0f})")


if __name__ == "__main__":
    typer.run(main)
