"""The page, its files, and its words."""

import json
import mimetypes
from html import escape
from pathlib import Path
from string import Template

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles

import fourcures
from fourcures.core import messages
from fourcures.core.messages import LANGUAGES, Message
from fourcures.core.options import OneOf
from fourcures.server.api.responses import language_of

STATIC = Path(fourcures.__file__).parent / "static"
_WORDS = ("description", "noscript", "old-browser")
_OFFLINE_WORDS = ("unreachable", "moved", "retry", "handing-over")
_BACKGROUND = "#0a1520"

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
@router.get("/daily/{_game}", response_class=HTMLResponse, include_in_schema=False)
@router.get("/puzzles/{_game}", response_class=HTMLResponse, include_in_schema=False)
@router.get("/races/{_game_or_race_id}", response_class=HTMLResponse, include_in_schema=False)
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


@router.get("/manifest.webmanifest", include_in_schema=False)
def manifest(request: Request) -> JSONResponse:
    """What lets a phone put the page on its home screen. Its addresses are relative, so they fit under any path."""
    icons = [
        {"src": f"static/icons/{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    language = language_of(request.headers)
    described = {
        "name": "Four Cures",
        "short_name": "Four Cures",
        "description": Message("page-description").text(language),
        "lang": language,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _BACKGROUND,
        "theme_color": _BACKGROUND,
        "icons": icons,
    }
    return JSONResponse(described, headers={"Vary": "Accept-Language"}, media_type="application/manifest+json")


@router.get("/service-worker.js", include_in_schema=False)
def service_worker(language: str = LANGUAGES[0]) -> Response:
    """It is served from the root, so that it controls every page. It carries the words that it needs offline."""
    language = str(OneOf("", LANGUAGES).read(language))
    words = {name: Message(f"offline-{name}").text(language) for name in _OFFLINE_WORDS} | {"language": language}
    script = (STATIC / "service-worker.js").read_text(encoding="utf-8")
    return Response(f"const WORDS = {json.dumps(words)};\n{script}", media_type="text/javascript")
