"""Answers over HTTP, in the caller's language."""

from contextlib import suppress

from starlette.datastructures import Headers
from starlette.responses import JSONResponse

from fourcures.core.errors import Refusal
from fourcures.core.messages import LANGUAGES
from fourcures.server.api.wire import Refused
from fourcures.server.model.errors import status_of

HEADERS_BY_STATUS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}


def language_of(headers: Headers) -> str:
    wanted = []
    for choice in headers.get("accept-language", "").lower().split(","):
        tag, _, weight = choice.replace(" ", "").partition(";q=")
        with suppress(ValueError):
            wanted.append((float(weight or 1), tag.partition("-")[0]))
    known = [(weight, tag) for weight, tag in wanted if tag in LANGUAGES and weight > 0]
    return max(known, key=lambda pair: pair[0], default=(0, LANGUAGES[0]))[1]


def refused(refusal: Refusal, headers: Headers) -> JSONResponse:
    status = status_of(refusal)
    body: Refused = {"detail": refusal.message.text(language_of(headers)), "message": refusal.message.data()}
    return JSONResponse(body, status, HEADERS_BY_STATUS.get(status))
