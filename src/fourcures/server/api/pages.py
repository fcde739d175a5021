"""The page, its files, and its words."""

import mimetypes
from functools import cache
from html import escape
from pathlib import Path
from string import Template

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles

from fourcures.core import messages
from fourcures.core.messages import LANGUAGES, Message
from fourcures.core.options import OneOf
from fourcures.server.api.responses import language_of

WEB = Path(__file__).parents[2] / "web"

router = APIRouter()


def static_files() -> StaticFiles:
    for kind, suffix in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
        mimetypes.add_type(kind, suffix)  # Windows' registry can name another type, which a browser would refuse
    return StaticFiles(directory=WEB)


@cache
def modules_of(folder: str) -> list[str]:
    """For preloading, or the browser would learn of each only from the one that imports it, a round trip at a time."""
    return sorted(f"/static/{path.relative_to(WEB).as_posix()}" for path in (WEB / folder).rglob("*.js"))


def _preloads() -> str:
    return "".join(f'<link rel="modulepreload" href="{each}" />' for each in modules_of("vendor") + modules_of("shell"))


@router.get("/", response_class=HTMLResponse)
@router.get("/campaigns/{_campaign_id}", response_class=HTMLResponse, include_in_schema=False)
@router.get("/tables/{_table_id}", response_class=HTMLResponse, include_in_schema=False)
def page(request: Request) -> HTMLResponse:
    """The page, in the browser's language."""
    language = language_of(request.headers)
    words = {name: escape(Message(f"page-{name}").text(language)) for name in ("description", "noscript")}
    html = Template((WEB / "index.html").read_text(encoding="utf-8")).substitute(
        language=language, preloads=_preloads(), **words
    )
    return HTMLResponse(html, headers={"Vary": "Accept-Language"})


@router.get("/locales/{language}.ftl", response_class=PlainTextResponse, include_in_schema=False)
def locale(language: str) -> str:
    return messages.source(str(OneOf("", LANGUAGES).read(language)))
