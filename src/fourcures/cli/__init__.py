"""The `fourcures` command. Numba and the server are imported only by the commands that need them."""

import io
import sys

import typer

from fourcures.cli import bots, experiments, games, serve, simulate
from fourcures.cli.flags import with_switches_on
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
app.command()(games.new)
app.command()(games.replay)
app.command()(bots.advise)
app.command()(simulate.simulate)
app.command()(experiments.compare)
app.command()(experiments.sweep)
app.command()(bots.train)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a Windows pipe may have no letter for "Paříž"
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in HELP):
        arguments = ["serve", *arguments]
    try:
        app(with_switches_on(arguments), prog_name="fourcures")
    except Refusal as refusal:
        say_why(refusal.message)
        sys.exit(1)
