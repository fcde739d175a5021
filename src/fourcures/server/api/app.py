"""Puts the web application together."""

from http import HTTPStatus
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Receive, Scope, Send

from fourcures.core import schema
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.server.api import campaign_routes, keyring, pages, routes, server_routes
from fourcures.server.api.guard import Guard
from fourcures.server.api.modes import race_routes, solo_routes
from fourcures.server.api.proxying import Proxied
from fourcures.server.api.reach import Reach
from fourcures.server.api.requests import DescribedApp
from fourcures.server.api.responses import refused
from fourcures.server.api.sockets import Sockets
from fourcures.server.model.errors import Denied
from fourcures.server.model.limits import Allowances
from fourcures.server.modes.races.registry import Races
from fourcures.server.tables.campaigns import Campaigns
from fourcures.server.tables.registry import TableRegistry


def make_app(tables: TableRegistry, reach: Reach) -> ASGIApp:
    http, sockets = _http_app(tables, reach), Sockets(tables, reach)

    async def dispatch(scope: Scope, receive: Receive, send: Send) -> None:
        """Sockets go around FastAPI, whose layers would each handle every message of a busy server."""
        await (sockets if scope["type"] == "websocket" else http)(scope, receive, send)

    requests = Allowances(tables.services.limits.requests_per_second, tables.services.clock)
    return Proxied(Guard(dispatch, reach, requests, tables.services.key.owner_token()), reach.prefix)


def _http_app(tables: TableRegistry, reach: Reach) -> FastAPI:
    # FastAPI's own documentation pages load scripts from elsewhere, so only /openapi.json is served.
    app = DescribedApp(
        title="Four Cures", version=version("fourcures"), docs_url=None, redoc_url=None, redirect_slashes=False
    )
    app.state.tables, app.state.campaigns, app.state.reach = tables, Campaigns(tables), reach
    app.state.races = Races(tables)
    app.state.new_tables = Allowances(tables.services.limits.new_tables_per_second, tables.services.clock)
    for module in (routes, campaign_routes, keyring, server_routes, pages, solo_routes, race_routes):
        app.router.routes += module.router.routes  # `include_router` would build every route a second time
    app.mount("/static", pages.static_files())

    @app.exception_handler(Refusal)
    async def say_why(request: Request, refusal: Refusal) -> Response:
        return refused(refusal, request.headers)

    @app.exception_handler(RequestValidationError)
    async def say_what_is_malformed(request: Request, error: RequestValidationError) -> Response:
        return refused(schema.in_words(error.errors()[0]), request.headers)

    @app.exception_handler(HTTPException)
    async def say_no_route(request: Request, error: HTTPException) -> Response:
        response = refused(Denied(HTTPStatus(error.status_code), Message("no-such-route")), request.headers)
        response.headers.update(error.headers or {})
        return response

    return app
