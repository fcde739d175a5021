"""Middleware for every route and socket: it refuses other sites, limits rates, and adds security headers.

The stock CORS and trusted-host middleware would let another site's page post a move and open a socket.
"""

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from fourcures.core.errors import Refusal
from fourcures.core.messages import Message, quoted
from fourcures.server.api.proxying import own_path
from fourcures.server.api.reach import Reach
from fourcures.server.api.responses import refused
from fourcures.server.model.errors import forbidden
from fourcures.server.model.limits import Allowances

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def address_of(scope: Scope) -> str:
    return str((scope.get("client") or ("",))[0])


class Guard:
    def __init__(self, app: ASGIApp, reach: Reach, requests: Allowances) -> None:
        self._app = app
        self._reach = reach
        self._requests = requests

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def hardened(event: Event) -> None:
            if event["type"] == "http.response.start":
                caching = "no-store" if own_path(scope).startswith("/api/") else "no-cache"
                MutableHeaders(scope=event).update(HEADERS | {"Cache-Control": caching})
            await send(event)

        headers = Headers(scope=scope)
        try:
            self._admit(headers)
            self._requests.spend(address_of(scope))
        except Refusal as refusal:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close", "code": 1008})
            else:
                await refused(refusal, headers)(scope, receive, hardened)
            return
        await self._app(scope, receive, hardened if scope["type"] == "http" else send)

    def _admit(self, headers: Headers) -> None:
        host = headers.get("host", "")
        if not self._reach.answers_to(host):
            raise forbidden(Message("unknown-host", host=quoted(host)))
        if "origin" in headers and not self._reach.serves(headers["origin"], host):
            raise forbidden(Message("foreign-origin", origin=quoted(headers["origin"])))
