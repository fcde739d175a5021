"""The commands for whoever runs the server: `serve`, `tables`, `owner-link`, `backup` and `restore`."""

import gc
import threading
import time
import webbrowser
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from fourcures.cli.terminal import words
from fourcures.core import schema
from fourcures.core.errors import Refusal, writing
from fourcures.core.messages import Message

LOOPBACK = "127.0.0.1"
PORT = 4048
DATA = platformdirs.user_data_path("fourcures", appauthor=False)

DataFlag = Annotated[
    Path, typer.Option(metavar="DIR", envvar="FOURCURES_DATA", help="Where games and the owner's key are kept.")
]
DatabaseFlag = Annotated[
    str | None,
    typer.Option(metavar="URL", envvar="FOURCURES_DATABASE", help="postgresql://... in place of SQLite in DIR."),
]
UrlFlag = Annotated[str, typer.Option(help="The server's address, for the links.")]


class Starters(StrEnum):
    OWNER = "owner"
    ANYONE = "anyone"


def serve(
    host: Annotated[str | None, typer.Option(help="The address to listen on.", show_default=LOOPBACK)] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = PORT,
    lan: Annotated[bool, typer.Option("--lan", help="Let friends on your network join.")] = False,
    share: Annotated[bool, typer.Option("--share", help="Get a link that works anywhere, by cloudflared.")] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of your own proxy or tunnel.")
    ] = None,
    new_tables: Annotated[
        Starters | None, typer.Option(help="Who can start games.", show_default="with --share, owner; otherwise anyone")
    ] = None,
    data: DataFlag = DATA,
    database: DatabaseFlag = None,
    limit: Annotated[list[str] | None, typer.Option(metavar="NAME=NUMBER", help="Change a limit; can repeat.")] = None,
    push_service: Annotated[
        list[str] | None, typer.Option(metavar="URL", help="Allow another Web Push service; can repeat.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
) -> None:
    """Serve the table, and open it in the browser."""
    gc.disable()  # importing makes no garbage, and looking for some would take a tenth of the start
    from fourcures.server import run
    from fourcures.server.api.reach import Reach
    from fourcures.server.model.limits import Limits
    from fourcures.server.push.endpoints import PushServices
    from fourcures.server.tunnel.cloudflared import find_program

    limits = schema.read(Limits, dict(each.partition("=")[::2] for each in limit or ()), "--limit")
    if share and public_url:
        raise Refusal(Message("share-or-public-url"))
    sharing = None
    if share:
        from fourcures.cli.sharing import TunnelReport

        sharing = run.Sharing(find_program(), TunnelReport())
    owner_only = new_tables is Starters.OWNER if new_tables else share
    access = run.Access(
        host or ("0.0.0.0" if lan else LOOPBACK),
        port,
        public_url,
        sharing,
        owner_only,
        PushServices(push_service or ()),
    )
    with run.opened_services(data, database, limits) as services:

        def ready(reach: Reach) -> None:
            print(words("serve-ready", url=f"{reach.own_url}/"))
            if share:
                print(words("tunnel-opening"))
            else:
                print(words("serve-reach", who=reach.described["who"], url=f"{reach.described['urls'][0]}/"))
            if owner_only:
                print(words("serve-owner-only", where="link" if public_url else "here"))
            print(words("serve-stop"), flush=True)
            if not no_browser:
                # The owner's token lets this browser list every stored game, whatever it remembers itself.
                page = f"{reach.own_url}/#owner={services.key.owner_token()}"
                threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()

        run.serve(services, access, ready)


def tables(
    data: DataFlag = DATA,
    database: DatabaseFlag = None,
    url: UrlFlag = f"http://{LOOPBACK}:{PORT}",
    most: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many, newest first.")] = 20,
) -> None:
    """List campaigns and unfinished tables, each with a link that makes its holder the host."""
    import asyncio

    from fourcures.server import run
    from fourcures.server.model.limits import Limits

    with run.opened_services(data, database, Limits(), owning=False) as services:
        listing = asyncio.run(services.table_store.resumable(most))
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


def owner_link(data: DataFlag = DATA, url: UrlFlag = f"http://{LOOPBACK}:{PORT}") -> None:
    """Print the link that makes a browser the owner's: it can start games, and is the host of all of them."""
    from fourcures.server.model.tokens import KEY_FILE, OwnerKey

    if not (data / KEY_FILE).is_file():
        raise Refusal(Message("no-data-here", folder=str(data)))
    with writing(data):
        print(f"{url.rstrip('/')}/#owner={OwnerKey(data).owner_token()}")


def backup(
    file: Annotated[Path, typer.Argument(help="The ZIP file to write.", dir_okay=False)],
    data: DataFlag = DATA,
    database: DatabaseFlag = None,
) -> None:
    """Save every game and the owner's key in one file. The server can go on running."""
    from fourcures.server.storage import backups
    from fourcures.server.storage.database import address

    backups.back_up(address(database, data), data, file)
    print(words("backup-done", file=str(file)))


def restore(
    file: Annotated[Path, typer.Argument(help="A file that backup wrote.", exists=True, dir_okay=False)],
    data: DataFlag = DATA,
    database: DatabaseFlag = None,
) -> None:
    """Put a backup into an empty folder or database."""
    from fourcures.server.storage import backups
    from fourcures.server.storage.database import address

    backups.restore(address(database, data), data, file)
    print(words("restore-done", folder=str(data)))
