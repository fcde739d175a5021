"""Rapid Response's bots at each difficulty, and how long the expert takes to decide."""

import time

import typer

import fourcures
from benchmarks.support import percentile
from fourcures.sim.simulation import Run, simulate


def _rate(bot: str, difficulty: str, crises: bool, games: int, seed: int) -> str:
    options = {"players": 3, "difficulty": difficulty, "crises": crises}
    report = simulate(Run("rapid-response", options, bot, seed), games).data()
    low, high = report["interval"]
    return f"{report['wins'] / games:.1%} ({low:.1%} to {high:.1%}) {report['results']}"


def _decision_times(seed: int) -> list[float]:
    game, times = fourcures.new("rapid-response", seed, players=3, difficulty="heroic", crises=True), []
    while not game.result:
        began = time.process_time()
        move = fourcures.advise(game).move
        times.append(1000 * (time.process_time() - began))
        due = len(game.moves) % 61 == 60 and "clock runs-out" in game.legal_moves()
        game.play("clock runs-out" if due else str(move))
    return times


def main(games: int = 200, seed: int = 2026_0100) -> None:
    for n, difficulty in enumerate(("easy", "normal", "hard", "heroic")):
        for crises in (False, True):
            print(f"{difficulty}, crises {crises}: {_rate('expert', difficulty, crises, games, seed + n)}", flush=True)
    print(f"random, easy: {_rate('random', 'easy', False, games, seed)}")
    times = [each for n in range(10) for each in _decision_times(seed + n)]
    print(f"{len(times)} decisions: median {percentile(times, 50):.1f} ms, slowest {max(times):.1f} ms")


if __name__ == "__main__":
    typer.run(main)
