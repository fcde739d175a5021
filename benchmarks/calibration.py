"""Whether the expert wins as often as it says that it will, and how long a turn takes it."""

import random
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import numpy as np
import typer
from matplotlib.figure import Figure

import fourcures
from benchmarks.support import Numbers, logistic_fit, percentile, turn_starts
from fourcures.bots import registry
from fourcures.bots.classic.expert.bot import Calibration, Expert
from fourcures.sim.statistics import wilson

MOST_TURNS = 26
EDGES = (0, 0.1, 0.3, 0.5, 0.65, 0.8, 0.9, 0.95, 0.99, 1.01)


def _samples(path: Path, turns: int, bot: str) -> Iterator[tuple[float, bool, float]]:
    """The stated chance, whether the game was won, and the seconds taken.

    Turns are drawn before looking at the game, and one past its end is dropped. Otherwise short games, which are
    mostly lost, would count for more.
    """
    starts, result = turn_starts(path)
    for turn in random.Random(path.name).sample(range(MOST_TURNS), turns):
        if turn < len(starts):
            began = time.process_time()
            chance = fourcures.advise(starts[turn], bot).win_chance or 0
            yield chance, result == "won", time.process_time() - began


def _fitted(stated: Numbers, won: Numbers, now: Calibration) -> tuple[float, float]:
    """The slope and shift that would fit these games best."""
    unsure = (stated > 0) & (stated < 1)
    raw = (np.log(stated[unsure] / (1 - stated[unsure])) - now.shift) / now.slope
    fit = logistic_fit(np.stack([raw, np.ones_like(raw)], axis=1), won[unsure])
    return fit[0], fit[1]


def _plot(stated: Numbers, won: Numbers, path: Path) -> None:
    axes = (figure := Figure(figsize=(5.6, 5.2), layout="tight")).subplots()
    axes.plot([0, 100], [0, 100], color="0.6", linestyle="--", linewidth=1, label="a perfect forecast")
    for low, high in pairwise(EDGES):
        inside = (low <= stated) & (stated < high)
        if turns := int(inside.sum()):
            said, rate = 100 * stated[inside].mean(), 100 * won[inside].mean()
            least, most = (100 * end for end in wilson(int(won[inside].sum()), turns))
            label = None if low else "the expert, with 95% intervals"
            axes.plot([said, said], [least, most], color="teal")
            axes.plot(said, rate, "o", color="teal", markersize=4, label=label)
            print(f"said {said:5.1f}%, won {rate:5.1f}% ({least:.1f} to {most:.1f}) of {turns}")
    axes.set(xlabel="Stated chance to win, %", ylabel="Games won, %", title=f"{len(stated):,} turns", aspect=1)
    axes.grid(alpha=0.25)
    axes.legend(loc="upper left")
    figure.savefig(path, metadata={"Software": None})


def main(folders: list[Path], plot: Path = Path("docs/calibration.png"), turns: int = 1, bot: str = "expert") -> None:
    """The folders hold records of that bot's games. With one turn a game, the samples are independent."""
    adviser = registry.find("classic", bot)
    assert isinstance(adviser, Expert)
    fourcures.advise(fourcures.new("classic"))
    paths = sorted(path for folder in folders for path in folder.rglob("*.json"))
    stated, won, seconds = np.array([sample for path in paths for sample in _samples(path, turns, bot)]).T
    _plot(stated, won, plot)
    print(f"in all: said {stated.mean():.1%}, won {won.mean():.1%}")
    print("best slope {:.2f} and shift {:.2f}".format(*_fitted(stated, won, adviser.calibration)))
    times = seconds.tolist()
    print(f"a turn: median {percentile(times, 50):.3f} s, 99% {percentile(times, 99):.3f} s, most {max(times):.3f} s")


if __name__ == "__main__":
    typer.run(main)
