"""Makes requests that have come through a proxy, or from a monitor, look as the routes expect."""

from starlette.types import ASGIApp, Receive, Scope, Send


def own_path(scope: Scope) -> str:
    """The path without the prefix of `--public-url`."""
    path: str = scope["path"]
    return path.removeprefix(scope["root_path"])


class Proxied:
    """HEAD is answered as GET is. A trailing slash is ignored, since a redirect would have to guess the scheme.

    A proxy may pass the prefix of `--public-url` on, or strip it.
    """

    def __init__(self, app: ASGIApp, prefix: str) -> None:
        self._app = app
        self._prefix = prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"].rstrip("/")
        if f"{path}/".startswith(f"{self._prefix}/"):
            path = path.removeprefix(self._prefix)
        # A copy, because the HTTP server looks at its own to know that it must leave out the body.
        scope = {**scope, "root_path": self._prefix, "path": self._prefix + (path or "/")}
        if scope.get("method") == "HEAD":
            scope["method"] = "GET"
        await self._app(scope, receive, send)
