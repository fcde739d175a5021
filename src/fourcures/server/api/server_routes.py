"""The routes that are about the server itself."""

from fastapi import APIRouter, Request

from fourcures.server.api.requests import TheTables, described
from fourcures.server.api.visitors import visitor_of
from fourcures.server.api.wire import Health, ServerData

router = APIRouter(prefix="/api")


@router.get("/health", **described())
async def check_health(tables: TheTables) -> Health:
    """Answers 200 if the database does, and otherwise 503."""
    await tables.services.database.check()
    return {"status": "ok"}


@router.get("/server", **described())
async def describe_server(request: Request) -> ServerData:
    """What the caller may do here."""
    return {"may_start": visitor_of(request.scope).may_start}
