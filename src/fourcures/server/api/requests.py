"""What all routes share. Bodies are read as forgivingly as record files are, whatever their content type."""

import asyncio
from http import HTTPStatus
from typing import Annotated, Any

from fastapi import Depends, FastAPI, Request
from fastapi.routing import APIRoute
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import ClientDisconnect

from fourcures.core import records, schema
from fourcures.core.messages import Message
from fourcures.core.schema import AnyForm, Form
from fourcures.server.api.visitors import visitor_of
from fourcures.server.api.wire import Refused, Seen
from fourcures.server.model.errors import Denied, forbidden
from fourcures.server.model.limits import MESSAGE_BYTES, PATIENCE_SECONDS
from fourcures.server.model.tokens import digest
from fourcures.server.tables.registry import TableRegistry

MOST_LISTED = 100


MEANINGS = {
    202: "Waiting for consent; nothing has been played yet.",
    401: "The token is missing or unknown.",
    403: "The token does not allow this.",
    404: "No such table.",
    409: "The version is stale, or the table is not ready for this.",
    413: "The body is too large.",
    422: "The body is malformed, or the move or record breaks a rule.",
    429: "Too many requests.",
    503: "Storage failed, or the server is full. Nothing has changed.",
}


def _response(status: int) -> dict[str, Any]:
    """It names its schema. Given the type, FastAPI would build a validator for each of hundreds of these at the start."""
    name = (Seen if status == HTTPStatus.ACCEPTED else Refused).__name__
    content = {"application/json": {"schema": {"$ref": f"#/components/schemas/{name}"}}}
    return {"description": MEANINGS[status], "content": content}


def described(*statuses: int, body: type[Form] | None = None) -> dict[str, Any]:
    """A route's OpenAPI entry."""
    responses = {status: _response(status) for status in (*statuses, 422, 429, 503)}
    return {"responses": responses, "openapi_extra": body and {"requestBody": body}}


class DescribedApp(FastAPI):
    """It works out the schemas of the routes' bodies when `/openapi.json` is asked for, and not at every start."""

    def openapi(self) -> dict[str, Any]:
        for route in self.routes:
            if isinstance(route, APIRoute) and route.openapi_extra:
                body = route.openapi_extra["requestBody"]
                if isinstance(body, type) and issubclass(body, Form):
                    content = {"application/json": {"schema": body.model_json_schema()}}
                    route.openapi_extra["requestBody"] = {"required": True, "content": content}
        return super().openapi()


async def content_of(request: Request, limit: int, too_large: Message) -> bytes:
    content = bytearray()
    if int(request.headers.get("content-length", 0)) <= limit:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                async for chunk in request.stream():
                    content += chunk
                    if len(content) > limit:
                        break
                else:
                    return bytes(content)
        except (TimeoutError, ClientDisconnect):
            raise Denied(HTTPStatus.REQUEST_TIMEOUT, Message("too-slow", seconds=PATIENCE_SECONDS)) from None
    raise Denied(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, too_large)


async def data_of(request: Request) -> Any:
    too_large = Message("message-too-large", kilobytes=MESSAGE_BYTES // 1024)
    return records.parse(await content_of(request, MESSAGE_BYTES, too_large))


async def body_of(request: Request, form: type[AnyForm]) -> AnyForm:
    return schema.read(form, await data_of(request))


async def _tables(request: Request) -> TableRegistry:
    tables: TableRegistry = request.app.state.tables
    return tables


TheTables = Annotated[TableRegistry, Depends(_tables)]
Bearer = Annotated[
    HTTPAuthorizationCredentials | None,
    Depends(HTTPBearer(auto_error=False, description="A seat's or the host's token.")),
]


def require_owner(tables: TableRegistry, bearer: HTTPAuthorizationCredentials | None) -> None:
    if bearer is None or digest(bearer.credentials) != digest(tables.services.key.owner_token()):
        raise forbidden(Message("owner-only"))


async def _starting(request: Request) -> None:
    visitor = visitor_of(request.scope)
    visitor.require_right_to_start()
    request.app.state.new_tables.spend(visitor.address)


def starting(*statuses: int, body: type[Form] | None = None) -> dict[str, Any]:
    """In place of `described`, for a route that makes something new: it checks the right to, and the rate."""
    return {"dependencies": [Depends(_starting)], **described(403, *statuses, body=body)}
