"""Middleware for every route and socket: it refuses other sites, limits rates, and adds security headers.

The stock CORS and trusted-host middleware would let another site's page post a move and open a socket.
"""

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from fourcures.core.errors import Refusal
from fourcures.server.api.proxying import own_path
from fourcures.server.api.reach import Reach
from fourcures.server.api.responses import refused
from fourcures.server.api.visitors import admitted
from fourcures.server.model.limits import Allowances

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp, reach: Reach, requests: Allowances, owner_token: str) -> None:
        self._app = app
        self._reach = reach
        self._requests = requests
        self._owner_token = owner_token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def hardened(event: Event) -> None:
            if event["type"] == "http.response.start":
                caching = "no-store" if own_path(scope).startswith("/api/") else "no-cache"
                MutableHeaders(scope=event).update(HEADERS | {"Cache-Control": caching})
            await send(event)

        headers = Headers(scope=scope)
        try:
            visitor = scope["visitor"] = admitted(scope, headers, self._reach, self._owner_token)
            self._requests.spend(visitor.address)
        except Refusal as refusal:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close", "code": 1008})
            else:
                await refused(refusal, headers)(scope, receive, hardened)
            return
        await self._app(scope, receive, hardened if scope["type"] == "http" else send)
