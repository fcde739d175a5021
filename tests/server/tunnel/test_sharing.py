"""`--share`, with a stand-in for `cloudflared`."""

import asyncio
import os
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import numpy as np
import pytest
import zxingcpp
from websockets.sync.client import connect

from fourcures.server.model.tokens import OwnerKey
from fourcures.server.tunnel import cloudflared
from fourcures.server.tunnel.cloudflared import Closed, Interrupted, Opened, Tunnel
from tests.server.tunnel.stand_in import OPENS, SharedServer, StandIn, has_ended, until
from tests.serving import FOURCURES, Device
from tests.support import position

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the stand-in is a script")

AS_IF_LOCAL = {"X-Forwarded-For": "127.0.0.1", "X-Real-Ip": "127.0.0.1", "Cf-Connecting-Ip": "127.0.0.1"}
LOBBY = {"game": "classic"}


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with SharedServer(tmp_path_factory.mktemp("shared")) as server:
        yield server


def test_the_terminal_and_the_invitation_have_the_link(shared):
    drawn = [line for line in shared.printed.splitlines() if "█" in line]
    light = [[each in half for each in line] for line in drawn for half in ("█▀", "█▄")]
    picture = np.kron(np.pad(light, 4, constant_values=True), np.full((4, 4), 255)).astype(np.uint8)
    assert zxingcpp.read_barcode(picture).text == f"{shared.site}/"
    with shared.lobby().device("p1") as host:
        assert host.state["reach"] == {"who": "public", "urls": [shared.site], "tunnel": "open"}


def test_the_users_own_tunnel_settings_are_kept_out(shared):
    arguments = shared.run["arguments"]
    assert arguments[arguments.index("--config") + 1] == str(cloudflared.HERE / "cloudflared.yml")
    assert "TUNNEL_NAME" not in shared.run["environment"]


def test_a_visitor_can_make_nothing_whatever_headers_they_send(shared):
    paths = shared.http.get("/openapi.json").json()["paths"]
    free = {"/api/json", "/api/keyring", "/api/turns"}  # they store nothing, and do next to no work
    making = [path for path, methods in paths.items() if "post" in methods and "{" not in path and path not in free]
    assert {"/api/tables", "/api/lobbies", "/api/boxes", "/api/campaigns", "/api/odds"} <= set(making)
    for path in making:
        refused = shared.visit("POST", path, headers=AS_IF_LOCAL, json=LOBBY)
        assert (path, refused.status_code, refused.json()["message"]["key"]) == (path, 403, "owner-starts-games")
    assert not shared.visit("GET", "/api/server", headers=AS_IF_LOCAL).json()["may_start"]
    for headers in ({"Host": f"127.0.0.1:{shared.port}"}, {"Host": "localhost"}, {"Origin": f"http://{shared.name}"}):
        assert shared.visit("GET", "/api/games", headers=headers).status_code == 403
    assert shared.visit("GET", "/api/games", headers={"Origin": shared.site}).status_code == 200


def test_the_owner_starts_games_at_the_computer_or_by_their_link(shared):
    assert shared.http.post("/api/lobbies", json=LOBBY).status_code == 201
    assert shared.http.post("/api/lobbies", json=LOBBY, headers={"X-Forwarded-For": "127.0.0.1"}).status_code == 403
    command = [*FOURCURES, "owner-link", "--data", shared.folder, "--url", shared.site]
    site, _, token = subprocess.check_output(command, text=True).strip().partition("/#owner=")
    assert (site, token) == (shared.site, OwnerKey(shared.folder).owner_token())
    owners = shared.visit("POST", "/api/lobbies", json=LOBBY, headers={"Authorization": f"Bearer {token}"})
    assert owners.status_code == 201


def test_a_friend_plays_through_the_tunnel_and_follows_the_hosts_rematch(shared):
    table = shared.table(position("medic", player_deck=[]))
    way = socket.create_connection(("127.0.0.1", httpx.URL(shared.tunnel).port))
    address = f"ws://{shared.name}/api/tables/{table.id}/socket"
    with connect(address, sock=way, origin=shared.site) as link, table.device("host") as host:
        friend = Device(link, [table.tokens["p1"]])
        assert friend.play("p1 continue")["played"] and friend.now()["result"]
        assert friend.send("rematch")["message"]["key"] == "owner-starts-games"
        assert host.send("rematch")["table"] == friend.send("rematch")["table"]


def test_each_visitor_has_a_rate_of_their_own_and_a_new_address_replaces_the_old(tmp_path):
    with SharedServer(tmp_path, "--new-tables", "anyone", "--limit", "new_tables_per_second=1") as server:

        def making(address, forwarded="192.0.2.1"):
            headers = {"X-Forwarded-For": forwarded}
            return server.visit("POST", "/api/lobbies", address, headers, json=LOBBY).status_code

        assert making("2001:db8::1") == 201
        assert 429 in (making(f"2001:db8::{n}", f"192.0.2.{n}") for n in range(2, 200))
        assert making("2001:db8:1::1") == making("203.0.113.9") == 201

        old = server.name
        with server.lobby().device("p1") as host:
            server.change_address()
            assert server.name != old
            host.until(lambda state: state["reach"]["urls"] == [server.site])
        assert server.visit("GET", "/").status_code == 200
        assert server.visit("GET", "/", headers={"Host": old}).status_code == 403

        for ending in (signal.SIGKILL, signal.SIGINT, signal.SIGTERM):
            server.process.send_signal(ending)
            server.process.wait()
            until(lambda: has_ended(server.run["pid"]))
            if ending != signal.SIGTERM:
                server.restart()
                server.await_tunnel()


def test_without_the_program_it_says_how_to_get_it(tmp_path):
    command = [sys.executable, "-m", "fourcures", "--share", "--no-browser", "--data", tmp_path / "data"]
    ended = subprocess.run(command, env={"PATH": str(tmp_path), "LANGUAGE": "en"}, capture_output=True, text=True)
    assert ended.returncode == 1
    assert "cloudflared, which is not installed" in ended.stderr and cloudflared.DOWNLOADS in ended.stderr


NO_NETWORK = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host'
RETRYING = "INF Retrying connection in up to 1s connIndex=0"
FIRST, SECOND = (Opened(f"https://try-{n}.trycloudflare.com") for n in range(2))


@pytest.mark.parametrize(
    ("script", "news"),
    [
        ([f"ERR {NO_NETWORK}", "exit"], [Closed(NO_NETWORK, 0.01), Closed(NO_NETWORK, 0.02)]),
        ([*OPENS, RETRYING, OPENS[-1]], [FIRST, Interrupted(), FIRST]),
        ([*OPENS, RETRYING], [FIRST, Interrupted(), Closed(RETRYING[4:], 0.01), SECOND]),
    ],
    ids=["no network", "a short break", "a break that never mends"],
)
def test_the_tunnel_is_watched(tmp_path, monkeypatch, script, news):
    stand_in, heard = StandIn(tmp_path / "programs", script), []
    monkeypatch.setattr(cloudflared, "FIRST_PAUSE_SECONDS", 0.01)

    async def watch():
        def hear(latest):
            heard.append(latest)
            hurried = script[-1] == RETRYING and heard == [FIRST]
            monkeypatch.setattr(cloudflared, "PATIENCE_SECONDS", 0.01 if hurried else 60)
            if len(heard) == len(news):
                keeping.cancel()

        keeping = asyncio.create_task(Tunnel(str(stand_in.program), 1, hear).keep_open())
        with suppress(asyncio.CancelledError):
            await keeping

    with ThreadPoolExecutor() as threads:
        threads.submit(asyncio.run, watch()).result()
    assert heard[: len(news)] == news
    assert until(lambda: all(has_ended(run["pid"]) for run in stand_in.runs))
