"""The commands. Numba and the server are imported only by the commands that need them."""

import sys

import typer

from fourcures import __version__
from fourcures.cli import bots, experiments, export, games, modes, serve, simulate
from fourcures.cli.flags import with_switches_on
from fourcures.cli.output import checked_output
from fourcures.cli.terminal import say_why
from fourcures.core.errors import Refusal

HELP = ["--help", "-h"]

app = typer.Typer(
    help="Four Cures: an unofficial, free Pandemic. With no command, it serves the table and opens your browser.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": HELP},
)
app.command()(serve.serve)
app.command()(serve.tables)
app.command()(serve.owner_link)
app.command()(serve.backup)
app.command()(serve.restore)
app.command()(games.new)
app.command()(games.replay)
app.command()(bots.advise)
app.command()(simulate.simulate)
app.command()(experiments.compare)
app.command()(experiments.sweep)
app.command()(export.export)
app.command()(bots.train)
app.command()(modes.deals)
app.command()(modes.puzzles)


@app.command()
def version() -> None:
    """Print the version."""
    print(__version__)


def run(arguments: list[str]) -> None:
    if arguments == ["--version"]:
        arguments = ["version"]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in HELP):
        arguments = ["serve", *arguments]
    try:
        with checked_output():
            app(with_switches_on(arguments), prog_name="fourcures")
    except Refusal as refusal:
        say_why(refusal.message)
        sys.exit(1)
