"""How often a bot completes Season 0's missions, and how long its slowest turn takes."""

import time

import typer

import fourcures
from fourcures.bots import registry
from fourcures.bots.advising import question_about
from fourcures.core.protocol import WON
from fourcures.games.season0.missions import SHIPPED
from fourcures.sim.statistics import wilson

SEED = 2_000_000  # the bots and the missions were tuned on seeds below 100,000


def play(bot: str, mission: str, players: int, seed: int) -> tuple[bool, float]:
    """Whether it wins, and the CPU seconds of its slowest turn, with all the decisions of the turn added up."""
    game, player = fourcures.new("season0", seed, mission=mission, players=players), registry.find("season0", bot)
    slowest = thinking = 0.0
    while not game.result:
        began = time.process_time()
        plan = player.advise(question_about(game)).plan
        slowest = max(slowest, thinking := thinking + time.process_time() - began)
        if any(effect["type"] == "turn-began" for effect in [each for move in plan for each in game.play(move)]):
            thinking = 0.0
    return game.result == WON, slowest


def main(
    bot: str = registry.EXPERT, mission: list[str] | None = None, players: list[int] | None = None, games: int = 100
) -> None:
    """By default every mission: the prologue at each table size, and the others for two."""
    for name in mission or SHIPPED:
        for size in players or ((2, 3, 4) if name == SHIPPED[0] else (2,)):
            won, turns = zip(*(play(bot, name, size, SEED + number) for number in range(games)), strict=True)
            low, high = wilson(sum(won), games)
            print(
                f"{bot}, {name}, {size} players: {sum(won)} of {games} ({low:.0%} to {high:.0%}),",
                f"slowest turn {max(turns):.2f} s",
                flush=True,
            )


if __name__ == "__main__":
    typer.run(main)
