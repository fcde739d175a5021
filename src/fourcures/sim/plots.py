"""One figure: each run's win rate and its causes of loss, and below them what each role adds."""

import tempfile
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path

from fourcures.core.errors import Refusal, writing
from fourcures.core.extras import extra
from fourcures.core.messages import Message
from fourcures.core.protocol import WON, Json
from fourcures.sim.labels import label

with extra("plots"):
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.layout_engine import ConstrainedLayoutEngine

FORMATS = (".png", ".svg", ".pdf")
INK = "#1f3a5f"
CAUSES = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00")  # Okabe and Ito's, for any colour vision
WIDTH, ROW, MARGIN, PAD = 11, 0.24, 1.5, 0.12  # inches


def check(path: Path) -> None:
    if path.suffix.lower() not in FORMATS:
        raise Refusal(Message("plot-format", path=str(path), formats=", ".join(FORMATS)))
    with writing(path):
        tempfile.TemporaryFile(dir=path.parent).close()


def draw(path: Path, runs: Sequence[Json], roles: Sequence[Json], language: str) -> None:
    """Both are as `sweep --json` prints them."""
    runs = sorted(runs, key=lambda run: -run["wins"] / run["games"]) if roles else runs
    singles = [each for each in roles if len(each["roles"]) == 1]
    heights = [MARGIN + ROW * len(rows) for rows in (runs, singles) if rows]
    figure = Figure(figsize=(WIDTH, sum(heights)), layout=ConstrainedLayoutEngine(h_pad=PAD, w_pad=PAD))
    grid = figure.add_gridspec(len(heights), 2, height_ratios=[height - MARGIN / 2 for height in heights])

    wins = figure.add_subplot(grid[0, 0])
    _dots(wins, runs, [run["wins"] / run["games"] for run in runs], language)
    _style(wins, Message("plot-wins"), Message("plot-wins-unit"), language)
    _losses(figure.add_subplot(grid[0, 1], sharey=wins), runs, language)
    if singles:
        helps = figure.add_subplot(grid[1, :])
        helps.axvline(0, color="grey", linewidth=1)
        _dots(helps, singles, [each["difference"] for each in singles], language)
        _style(helps, Message("plot-roles"), Message("plot-roles-unit"), language)
    with writing(path):
        figure.savefig(path, dpi=110)


def _dots(axes: Axes, rows: Sequence[Json], shares: Sequence[float], language: str) -> None:
    places = range(len(rows))
    lows, highs = ([100 * row["interval"][end] for row in rows] for end in (0, 1))
    axes.hlines(places, lows, highs, color=INK, alpha=0.45, linewidth=2.5)
    axes.plot([100 * share for share in shares], places, "o", color=INK, markersize=5)
    axes.set_yticks(places, [label(row, language) for row in rows], parse_math=False)
    axes.set_ylim(len(rows) - 0.4, -0.6)


def _losses(axes: Axes, runs: Sequence[Json], language: str) -> None:
    causes = sorted({result for run in runs for result in run["results"]} - {WON})
    reached = [0.0] * len(runs)
    for cause, colour in zip(causes, cycle(CAUSES), strict=False):
        shares = [100 * run["results"].get(cause, 0) / run["games"] for run in runs]
        name = Message("plot-cause", result=cause).text(language)
        axes.barh(range(len(runs)), shares, left=reached, height=0.65, color=colour, label=name)
        reached = [before + share for before, share in zip(reached, shares, strict=True)]
    axes.tick_params(labelleft=False)
    axes.set_xlim(left=0)
    _style(axes, Message("plot-losses"), Message("plot-losses-unit"), language)
    if causes:
        axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False, fontsize=9)


def _style(axes: Axes, title: Message, unit: Message, language: str) -> None:
    axes.set_xlabel(unit.text(language), fontsize=9)
    axes.set_title(title.text(language), loc="left", fontsize=10, fontweight="bold")
    axes.spines[["top", "right", "left"]].set_visible(False)
    axes.tick_params(left=False, labelsize=9)
    axes.grid(axis="x", color="#e3e3e3")
    axes.set_axisbelow(True)
