"""Rapid Response's bots at four difficulties, and how long the expert takes to decide."""

import time

import typer

import fourcures
from benchmarks.support import percentile
from fourcures.bots import registry
from fourcures.bots.advising import question_about
from fourcures.sim.simulation import Run, simulate

SET_UPS = (("normal", False), ("hard", True), ("heroic", False), ("heroic", True))


def _rate(bot: str, difficulty: str, crises: bool, games: int, seed: int) -> str:
    options = {"players": 3, "difficulty": difficulty, "crises": crises}
    report = simulate(Run("rapid-response", options, bot, seed), games).data()
    low, high = report["interval"]
    return f"{report['wins'] / games:.1%} ({low:.1%} to {high:.1%}) {report['results']}"


def _decision_times(seed: int) -> list[float]:
    game, times = fourcures.new("rapid-response", seed, players=3, difficulty="heroic", crises=True), []
    expert = registry.find("rapid-response", registry.EXPERT)
    while not game.result:
        began = time.process_time()
        move = expert.advise(question_about(game)).move
        times.append(1000 * (time.process_time() - began))
        due = len(game.moves) % 61 == 60 and "clock runs-out" in game.legal_moves()
        game.play("clock runs-out" if due else str(move))
    return times


def main(games: int = 100, seed: int = 2_000_000, bot: list[str] | None = None) -> None:
    for name in bot or ("expert", "steady", "casual"):
        for n, (difficulty, crises) in enumerate(SET_UPS):
            print(
                f"{name}, {difficulty}, crises {crises}: {_rate(name, difficulty, crises, games, seed + n)}", flush=True
            )
    times = [each for n in range(3) for each in _decision_times(seed + n)]
    print(f"{len(times)} decisions: median {percentile(times, 50):.1f} ms, slowest {max(times):.1f} ms")


if __name__ == "__main__":
    typer.run(main)
