"""The page, its files, and its words."""

import mimetypes
from html import escape
from pathlib import Path
from string import Template

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles

import fourcures
from fourcures.core import messages
from fourcures.core.messages import LANGUAGES, Message
from fourcures.core.options import OneOf
from fourcures.server.api.responses import language_of

STATIC = Path(fourcures.__file__).parent / "static"
_WORDS = ("description", "noscript", "old-browser")

router = APIRouter()


def static_files() -> StaticFiles:
    for kind, suffix in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
        mimetypes.add_type(kind, suffix)  # Windows' registry can name another type, which a browser would refuse
    return StaticFiles(directory=STATIC)


def _preloads(root: str) -> str:
    """Without these, the browser would ask for the shared code only after it had read the script that imports it."""
    chunks = sorted(path.name for path in STATIC.glob("chunk-*.js"))
    return "".join(f'<link rel="modulepreload" href="{root}static/{chunk}" />' for chunk in chunks)


@router.get("/", response_class=HTMLResponse)
@router.get("/campaigns/{_campaign_id}", response_class=HTMLResponse, include_in_schema=False)
@router.get("/odds/{_game}", response_class=HTMLResponse, include_in_schema=False)
@router.get("/tables/{_table_id}", response_class=HTMLResponse, include_in_schema=False)
def page(request: Request) -> HTMLResponse:
    """The page, in the browser's language."""
    language = language_of(request.headers)
    words = {name.replace("-", "_"): escape(Message(f"page-{name}").text(language)) for name in _WORDS}
    root = escape(request.scope.get("root_path", "")) + "/"
    html = Template((STATIC / "index.html").read_text(encoding="utf-8")).substitute(
        language=language, root=root, preloads=_preloads(root), **words
    )
    return HTMLResponse(html, headers={"Vary": "Accept-Language"})


@router.get("/locales/{language}.ftl", response_class=PlainTextResponse, include_in_schema=False)
def locale(language: str) -> str:
    return messages.source(str(OneOf("", LANGUAGES).read(language)))
