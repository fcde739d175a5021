"""The cookie that keeps a browser's tokens when its own storage is cleared."""

import httpx
import pytest

from tests.server.campaigning import RemoteCampaign
from tests.support import position


@pytest.fixture
def browser(server):
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        yield client


def keep(browser, table_id, *tokens):
    return browser.post("/api/keyring", json={"keep": [{"id": table_id, "tokens": tokens}]})


def test_tokens_are_added_and_forgotten_and_the_cookie_itself_opens_nothing(server, browser):
    table = server.table(position())
    cookie = keep(browser, table.id, f"host~{table.tokens['host']}").headers["set-cookie"]
    assert {"HttpOnly", "SameSite=strict", "Max-Age=34560000", "Path=/api/keyring"} <= set(cookie.split("; "))
    keep(browser, table.id, "seat~abc")
    kept = browser.post("/api/keyring", json={}).json()["keys"]
    assert kept == {table.id: ["seat~abc", f"host~{table.tokens['host']}"]}
    assert browser.delete(f"/api/tables/{table.id}", headers={"Cookie": cookie.partition(";")[0]}).status_code == 401
    assert keep(browser, table.id, "seat~a; Domain=x").status_code == 422
    assert browser.post("/api/keyring", json={"forget": [table.id]}).json() == {"keys": {}}


def test_a_full_cookie_keeps_campaigns_and_unfinished_games_before_the_rest(server, browser):
    campaign, table = RemoteCampaign(server), server.table(position())
    keep(browser, campaign.id, f"host~{campaign.host}")
    keep(browser, table.id, f"host~{table.tokens['host']}")
    for number in range(20):
        answer = keep(browser, f"{number:020x}", *(f"seat~{str(seat) * 60}" for seat in range(4)))
    assert list(answer.json()["keys"])[:3] == [campaign.id, table.id, f"{19:020x}"]
    assert f"{0:020x}" not in answer.json()["keys"] and len(answer.headers["set-cookie"]) < 4096


def test_a_damaged_cookie_is_read_as_far_as_it_goes(browser):
    cookie = f"fourcures-keyring=junk:{'a' * 20}.seat~ok.<b>::."
    assert browser.post("/api/keyring", json={}, headers={"Cookie": cookie}).json() == {"keys": {"a" * 20: ["seat~ok"]}}
