"""The commands for whoever runs the server: `serve` and `tables`."""

import gc
import threading
import time
import webbrowser
from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from fourcures.cli.terminal import words
from fourcures.core import schema

LOOPBACK = "127.0.0.1"
PORT = 4048
DATA = platformdirs.user_data_path("fourcures", appauthor=False)

DataFlag = Annotated[Path, typer.Option(metavar="DIR", help="Where games and the owner's key are kept.")]
DatabaseFlag = Annotated[
    str | None,
    typer.Option(metavar="URL", envvar="FOURCURES_DATABASE", help="postgresql://... in place of SQLite in DIR."),
]


def serve(
    host: Annotated[str | None, typer.Option(help="The address to listen on.", show_default=LOOPBACK)] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = PORT,
    lan: Annotated[bool, typer.Option("--lan", help="Let friends on your network join.")] = False,
    public_url: Annotated[str | None, typer.Option(metavar="URL", help="The address of your tunnel or proxy.")] = None,
    data: DataFlag = DATA,
    database: DatabaseFlag = None,
    limit: Annotated[list[str] | None, typer.Option(metavar="NAME=NUMBER", help="Change a limit; can repeat.")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
) -> None:
    """Serve the table, and open it in the browser."""
    gc.disable()  # importing makes no garbage, and looking for some would take a tenth of the start
    from fourcures.server import run
    from fourcures.server.api.reach import Reach
    from fourcures.server.model.limits import Limits

    limits = schema.read(Limits, dict(each.partition("=")[::2] for each in limit or ()), "--limit")
    with run.opened_services(data, database, limits) as services:

        def ready(reach: Reach) -> None:
            print(words("serve-ready", url=f"{reach.own_url}/"))
            print(words("serve-reach", who=reach.described["who"], url=f"{reach.described['urls'][0]}/"))
            print(words("serve-stop"), flush=True)
            if not no_browser:
                # The owner's token lets this browser list every stored game, whatever it remembers itself.
                page = f"{reach.own_url}/#owner={services.key.owner_token()}"
                threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()

        run.serve(services, host or ("0.0.0.0" if lan else LOOPBACK), port, public_url, ready)


def tables(
    data: DataFlag = DATA,
    database: DatabaseFlag = None,
    url: Annotated[str, typer.Option(help="The server's address, for the links.")] = f"http://{LOOPBACK}:{PORT}",
    most: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many, newest first.")] = 20,
) -> None:
    """List campaigns and unfinished tables, each with a link that makes its holder the host."""
    import asyncio

    from fourcures.server import run
    from fourcures.server.model.limits import Limits

    with run.opened_services(data, database, Limits(), owning=False) as services:
        listing = asyncio.run(services.table_store.unfinished(most))
        campaigns = asyncio.run(services.campaign_store.listed(most))
    for campaign, about in campaigns:
        print(f"{words('campaign')}  {about['game']}  {about['summary']['name']}".rstrip())
        print(f"  {url.rstrip('/')}/campaigns/{about['id']}#host={services.key.spare_host_token(campaign.host)}")
    for setup, facts in listing:
        played = time.strftime("%Y-%m-%d %H:%M", time.localtime(facts["updated"]))
        print(f"{played}  {facts['game']}  {', '.join(filter(None, facts['names']))}".rstrip())
        print(f"  {url.rstrip('/')}/tables/{facts['id']}#host={services.key.spare_host_token(setup.host)}")
    if not listing:
        print(words("tables-none"))
