"""The routes that are about the server itself."""

import asyncio

from fastapi import APIRouter, Request

from fourcures.core.messages import Message
from fourcures.server.api.requests import MEANINGS, MOST_LISTED, TheTables, described
from fourcures.server.api.visitors import visitor_of
from fourcures.server.api.wire import Health, PushKey, Refused, ServerData, Site
from fourcures.server.model.errors import conflict
from fourcures.server.model.tokens import OwnerKey

MOST_FORMER_SITES = 4

router = APIRouter(prefix="/api")


# This route also defines the schema `Refused`, which the others only name.
@router.get("/health", responses=described()["responses"] | {503: {"description": MEANINGS[503], "model": Refused}})
async def check_health(tables: TheTables) -> Health:
    """Answers 200 if the database does, and otherwise 503."""
    await tables.services.database.check()
    return {"status": "ok"}


@router.get("/server", **described())
async def describe_server(request: Request) -> ServerData:
    """What the caller may do here."""
    return {"may_start": visitor_of(request.scope).may_start}


@router.get("/push-key", **described())
async def push_key(tables: TheTables) -> PushKey:
    """The key with which a browser subscribes to Web Push."""
    return {"key": await asyncio.to_thread(tables.notifier.sender.public_key)}


@router.get("/site", **described(409))
async def describe_site(request: Request, tables: TheTables) -> Site:
    """What a page needs in order to fetch its tokens from the server's former address."""
    site = request.app.state.reach.site
    if site is None:
        raise conflict(Message("no-public-address"))
    listing = await tables.services.table_store.unfinished(MOST_LISTED)
    sites = dict.fromkeys((seat.kept_for or seat).site for setup, _ in listing for seat in setup.seats.values())
    former = [each for each in sites if each and each != site][:MOST_FORMER_SITES]
    key, signature = await asyncio.to_thread(_signed, tables.services.key, site)
    return {"site": site, "key": key, "signature": signature, "former": former}


def _signed(owner: OwnerKey, site: str) -> tuple[str, str]:
    from fourcures.server.model.signing import KeyPair

    pair = KeyPair(owner, "site")
    return pair.public, pair.sign(site)
