"""A copy of a browser's tokens, in a cookie that the server sets.

The page keeps its tokens in `localStorage`, which Safari clears after a week without a visit. It leaves HttpOnly
cookies alone. The server stores nothing, and never takes the cookie itself as proof of anything.
"""

from collections.abc import Iterable

from fastapi import APIRouter, Request, Response

from fourcures.server.api.forms import KeyringChange
from fourcures.server.api.requests import TheTables, body_of, described
from fourcures.server.api.wire import Keyring
from fourcures.server.model.limits import TOKENS_AT_ONCE
from fourcures.server.model.tokens import KEPT_TOKEN, TABLE_ID
from fourcures.server.tables.services import Services

COOKIE = "fourcures-keyring"
COOKIE_BYTES = 3800  # browsers keep at most 4,096, with the name
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow

router = APIRouter(prefix="/api")


@router.post("/keyring", **described(413, body=KeyringChange))
async def change_keyring(request: Request, response: Response, tables: TheTables) -> Keyring:
    """Changes the browser's cookie of tokens, renews it, and returns what it now holds."""
    change, before = await body_of(request, KeyringChange), _read(request.cookies.get(COOKIE, ""))
    keys = {
        each.id: list(dict.fromkeys(each.tokens + before.get(each.id, [])))[:TOKENS_AT_ONCE] for each in change.keep
    }
    keys |= {key: tokens for key, tokens in before.items() if key not in keys}
    wanted = await _most_wanted_first(tables.services, [key for key in keys if key not in change.forget])
    cookie = _written(".".join([key, *keys[key]]) for key in wanted)
    secure = request.headers.get("origin", "").startswith("https:")
    path = f"{request.scope['root_path']}/api/keyring"
    response.set_cookie(COOKIE, cookie, COOKIE_SECONDS, path=path, secure=secure, httponly=True, samesite="strict")
    return {"keys": _read(cookie)}


async def _most_wanted_first(services: Services, ids: list[str]) -> list[str]:
    """Campaigns, then unfinished tables, then the rest. An unknown id may belong to a server on another port."""
    campaigns = {facts["id"] for _, facts in await services.campaign_store.listed(len(ids), ids)}
    unfinished = {facts["id"] for _, facts in await services.table_store.listed(ids) if not facts["result"]}
    return sorted(ids, key=lambda each: (each not in campaigns, each not in unfinished))


def _written(entries: Iterable[str]) -> str:
    """As many whole entries as fit."""
    return "".join(f"{entry}:" for entry in entries)[:COOKIE_BYTES].rpartition(":")[0]


def _read(cookie: str) -> dict[str, list[str]]:
    entries = (entry.split(".") for entry in cookie[:COOKIE_BYTES].split(":"))
    return {key: list(filter(KEPT_TOKEN.fullmatch, tokens)) for key, *tokens in entries if TABLE_ID.fullmatch(key)}
