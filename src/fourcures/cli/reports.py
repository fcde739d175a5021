"""The results of many games, as text and as a plot. Each is made from what `--json` prints."""

from collections.abc import Callable, Sequence
from pathlib import Path

from fourcures.cli.terminal import language, words
from fourcures.core.protocol import Json
from fourcures.sim.labels import label

Draw = Callable[[Sequence[Json], Sequence[Json]], None]


def plotter(path: Path | None) -> Draw:
    """Whatever would stop the plot is refused now, before the games are played."""
    if path is None:
        return lambda _runs, _roles: None
    from fourcures.sim import plots

    plots.check(path)
    return lambda runs, roles: plots.draw(path, runs, roles, language())


def _wins(report: Json) -> str:
    games, (low, high) = report["games"], report["interval"]
    rates = {"rate": f"{report['wins'] / games:.2%}", "low": f"{low:.2%}", "high": f"{high:.2%}"}
    return words("simulate-wins", wins=report["wins"], games=games, **rates)


def _points(found: Json) -> dict[str, str]:
    shares = (found["difference"], *found["interval"])
    return {name: f"{100 * share:+.1f}" for name, share in zip(("points", "low", "high"), shares, strict=True)}


def simulation(report: Json) -> str:
    games = report["games"]
    return "\n".join(
        [
            _wins(report),
            *(f"  {result:<16}{number:>12}{number / games:>9.1%}" for result, number in report["results"].items()),
            words("simulate-cost", moves=report["moves"], seconds=f"{report['cpu_seconds']:.2f}"),
        ]
    )


def campaigns(report: Json) -> str:
    months = [
        words(
            "simulate-month",
            month=number,
            done=month["objectives_completed"],
            objectives=month["objectives"],
            rate=f"{month['objectives_completed'] / month['objectives']:.0%}",
        )
        for number, month in enumerate(report["months"], start=1)
    ]
    return "\n".join([*months, words("simulate-last-games"), simulation(report)])


def _table(rows: Sequence[Json], said: Callable[[Json], str]) -> list[str]:
    labels = [label(row, language()) for row in rows]
    width = max(map(len, labels), default=0)
    return [f"{name:<{width}}  {said(row)}" for name, row in zip(labels, rows, strict=True)]


def comparison(report: Json) -> str:
    bot, rival = (each["bot"] for each in report["bots"])
    return "\n".join([*_table(report["bots"], _wins), words("compare-gap", bot=bot, rival=rival, **_points(report))])


def sweep(report: Json) -> str:
    roles = _table(report["roles"], lambda row: words("sweep-points", **_points(row)))
    return "\n".join([*_table(report["cells"], _wins), *(["", words("sweep-roles"), *roles] if roles else [])])
