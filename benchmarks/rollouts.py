"""Rollouts a second from a dealt four-player game: `game.rollouts` against a Python loop over `game.sample`."""

import random
import time
from statistics import median

import typer

import fourcures


def main(rounds: int = 5, batch: int = 1000) -> None:
    game, rng = fourcures.new("classic", 1, players=4), random.Random(0)
    game.rollouts(1)
    compiled, plain = [], []
    for _ in range(rounds):
        began = time.process_time()
        for _ in range(100):
            game.rollouts(batch)
        compiled.append(100 * batch / (time.process_time() - began))
        began = time.process_time()
        for _ in range(100):
            sample = game.sample()
            while not sample.result:
                sample.play(rng.choice(sample.legal_moves()))
        plain.append(100 / (time.process_time() - began))
    fast, slow = median(compiled), median(plain)
    print(f"rollouts({batch}): {fast:,.0f} a second; the loop: {slow:,.0f}; ratio {fast / slow:,.0f}")


if __name__ == "__main__":
    typer.run(main)
