"""How often each bot completes Season 0's missions, and how long the expert's slowest turn takes."""

import time
from typing import Annotated

import typer

import fourcures
from fourcures.core.protocol import WON
from fourcures.games.season0.missions import SHIPPED
from fourcures.sim.simulation import Run, simulate

SEED = 1962  # no game of this seed was looked at while the bot or the missions were tuned
TIMED_GAMES = 5


def slowest_turn(mission: str, players: int) -> float:
    """In CPU seconds, with all the decisions of the turn added up."""
    slowest = 0.0
    for number in range(TIMED_GAMES):
        game, thinking = fourcures.new("season0", SEED + number, mission=mission, players=players), 0.0
        while not game.result:
            began = time.process_time()
            plan = fourcures.advise(game).plan
            slowest = max(slowest, thinking := thinking + time.process_time() - began)
            if any(effect["type"] == "turn-began" for effect in [each for move in plan for each in game.play(move)]):
                thinking = 0.0
    return slowest


def main(games: Annotated[int, typer.Option()] = 100, workers: Annotated[int, typer.Option()] = 1) -> None:
    print(
        "| Mission | Players | `expert` wins | 95% interval | `random` wins | Slowest turn |\n|---|---|---|---|---|---|"
    )
    for mission, players in [(SHIPPED[0], 2), (SHIPPED[0], 3), (SHIPPED[0], 4), *((each, 2) for each in SHIPPED[1:])]:
        options = {"mission": mission, "players": players}
        expert, random = (simulate(Run("season0", options, bot, SEED), games, workers) for bot in ("expert", "random"))
        low, high = expert.data()["interval"]
        wins = [f"{report.tally.results[WON] / games:.0%}" for report in (expert, random)]
        cells = [
            mission,
            str(players),
            wins[0],
            f"{low:.0%} to {high:.0%}",
            wins[1],
            f"{slowest_turn(mission, players):.2f} s",
        ]
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
