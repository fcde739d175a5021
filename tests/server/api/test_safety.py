"""Secrets, other sites, and limits."""

import json
import random
import socket
import subprocess
import sys

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

import fourcures
from fourcures.core.errors import Refusal
from fourcures.server.api.forms import COMMANDS
from fourcures.server.model.limits import Allowance
from fourcures.server.model.tokens import OwnerKey
from tests.serving import Server
from tests.support import any_move, position

SEED = 987654321
SECRETIVE = {
    **position({"role": "researcher", "hand": ["lima"]}, "medic", "scientist", options={"hands": "hidden"}),
    "seed": SEED,
}
MESSAGES = {
    "move": {"version": 0, "moves": ["p1 drive miami"]},
    "draw": {"version": 0, "move": "p1 continue"},
    "correct": {"version": 0, "entry": 0, "place": 0, "card": "cairo"},
    "seat-bot": {"seat": "p1"},
    "correct-first": {"version": 0, "seat": "p2"},
    "reading": {"reading": True},
    "hold": {"version": 0},
    "take-back": {"seat": "p1"},
    "claim": {"seat": "p1"},
    "admit": {"claim": 1, "agree": True},
    "nudge": {"seat": "p2"},
    "here": {},
    "ask": {"seat": "p1", "kind": "go", "about": "lima"},
    "never-mind": {"seat": "p1", "kind": "go", "about": "lima"},
    "seen": {"log": 0},
    "ping": {},
    "undo": {"version": 0},
    "pass": {"version": 0, "for_others": True},
    "pause": {"paused": True},
    "skip-sand": {"version": 0},
    "answer": {"request": 1, "agree": True},
    "withdraw": {"request": 1},
    "sit": {"seat": "p1"},
    "vacate": {"seat": "p1"},
    "adjust": {"seat": "p1", "name": "x"},
    "choose": {"seat": "p1", "option": "roles", "choice": "medic"},
    "configure": {"options": {}},
    "consent": {"asking": False},
    "tempo": {"over_days": True},
    "agree": {"seat": "p1", "moved": True},
    "subscribe": {"endpoint": "https://example.org/", "keys": {"p256dh": "B" * 87, "auth": "A" * 22}},
    "unsubscribe": {"endpoint": "https://example.org/"},
    "watching": {"watching": False},
    "note-site": {},
    "set-password": {"password": "mine"},
    "unlock": {"seat": "p1", "password": "mine"},
    "start": {},
    "rematch": {},
    "rename": {"name": "x"},
    "say": {"text": "x"},
    "point": {"places": ["cairo"]},
}
TALK = {"rename", "say", "point", "claim", "here"}


def assert_no_secret(text, table):
    for secret in ("lima", str(SEED), table.tokens["p1"], table.tokens["host"]):
        assert secret not in text


@pytest.mark.parametrize("who", [None, "wrong", "invited", "p3"])
def test_no_socket_message_acts_for_a_seat_or_shows_its_hand(server, who):
    assert MESSAGES.keys() == COMMANDS.keys()
    table = server.table(SECRETIVE, consent=True)
    with table.device("p1") as owner:
        owner.play("p1 give lima p2")
        table.tokens["invited"] = owner.state["invitation"]
        before = owner.state
        with table.device(*filter(None, [who])) as other:
            for kind, body in MESSAGES.items():
                allowed = kind in ("seen", "reading", "watching", "ping") or (kind in TALK and who in ("invited", "p3"))
                allowed = allowed or (who == "p3" and kind in ("nudge", "unsubscribe", "note-site", "set-password"))
                assert other.send(kind, **body)["status"] in ((200,) if allowed else (403, 409, 422)), kind
            assert (other.state["invitation"] is None) == (who in (None, "wrong"))
            for message in other.heard:
                message.get("view", {}).pop("infection_layers", None)  # names every city
            assert_no_secret(json.dumps(other.heard), table)
        after = owner.now()
        assert [after[key] for key in ("version", "request", "consent")] == [0, before["request"], True]
        assert after["seats"]["p1"] == before["seats"]["p1"]
        assert "p1" not in after["ways_back"]


@pytest.mark.parametrize("who", [None, "wrong", "p3"])
def test_no_route_acts_for_a_seat_or_shows_its_hand(server, who):
    table = server.table(
        {**SECRETIVE, "position": {**SECRETIVE["position"], "infection_deck": [["cairo"]]}}, consent=True
    )
    table.move("p1 give lima p2")
    bodies = {"moves": {"version": 0, "move": "p1 direct lima"}, "undo": {"version": 0}, **MESSAGES}
    for path, methods in server.http.get("/openapi.json").json()["paths"].items():
        for method in methods:
            headers = {"Authorization": f"Bearer {table.tokens.get(who, who)}"} if who else {}
            body = bodies.get(path.rpartition("/")[2])
            answer = server.http.request(
                method,
                path.format(table_id=table.id, campaign_id=table.id, race_id=table.id),
                params={"id": table.id},
                headers=headers,
                json=body,
            )
            assert answer.status_code < 500
            assert method == "get" or path == "/api/keyring" or answer.status_code >= 400, path
            shown = answer.json() if "json" in answer.headers["content-type"] else answer.text
            if path.endswith("/odds"):
                shown = [each for each in shown.values() if not isinstance(each, dict)]  # those name every city
            if isinstance(shown, dict):
                shown.get("view", {}).pop("infection_discard", None)
            assert_no_secret(json.dumps(shown), table)
    assert table.look()["version"] == 0


def test_a_whole_game_shows_a_socket_no_shuffle_seed_or_hidden_draw(server):
    record = {"game": "classic", "seed": SEED, "options": {"hands": "hidden", "epidemics": 6}}
    table, rng = server.table(record), random.Random(2)
    with table.device("p1") as player, table.device("host") as host:
        while not table.look()["result"]:
            table.move(any_move(fourcures.load(table.call("GET", "/record", "host").json()), rng))
            host.now(), player.now()
    running = json.dumps([each for each in player.heard + host.heard if not each.get("result")])
    assert "intensified" in running
    assert " = " not in running
    assert str(SEED) not in running

    def drawers(device):
        return {
            effect["seat"]
            for entry in device.log
            for effect in entry.get("effects", [])
            if effect["type"] == "card-drawn"
        }

    assert (drawers(player), drawers(host)) == ({"p1"}, set())


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://evil.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Host": "evil.example"},
        {"Host": "evil.example", "Origin": "http://evil.example"},
        {"Host": "127.0.0.1.evil.example"},
    ],
)
def test_another_sites_page_can_do_nothing(server, headers):
    table = server.table(position())
    assert server.http.post("/api/tables", json=position(), headers=headers).status_code == 403
    for path in ("/", f"/api/tables/{table.id}", "/static/icon.svg"):
        answer = server.http.get(path, headers=headers)
        assert answer.status_code == 403
        assert "access-control-allow-origin" not in answer.headers
    with socket.create_connection(("127.0.0.1", server.port)) as raw, pytest.raises(InvalidStatus):
        host = headers.get("Host", f"127.0.0.1:{server.port}")
        connect(f"ws://{host}/api/tables/{table.id}/socket", sock=raw, origin=headers.get("Origin"))


def test_our_own_page_is_served_under_a_strict_policy(server):
    answer = server.http.get(
        "/", headers={"Host": f"localhost:{server.port}", "Origin": f"http://localhost:{server.port}"}
    )
    policy = answer.headers["content-security-policy"]
    assert answer.status_code == 200
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


def test_tokens_are_in_no_log_and_no_stored_file_and_the_owner_can_recover_a_table(tmp_path):
    with Server(tmp_path) as server:
        table = server.table(position())
        with table.device("host", "p1") as device:
            device.play("p1 drive tokyo")
            device.play("p1 drive miami")
            secrets = [*table.tokens.values(), device.state["invitation"]]

        command = [sys.executable, "-m", "fourcures", "tables", "--data", tmp_path, "--url", server.url]
        address, _, spare = subprocess.check_output(command, text=True).split()[-1].partition("#host=")
        assert address == f"{server.url}/tables/{table.id}"
        assert table.call("GET", "/record", spare).status_code == 200
        owner = {"Authorization": f"Bearer {OwnerKey(tmp_path).owner_token()}"}
        assert [each["host"] for each in server.http.get("/api/owned-tables", headers=owner).json()] == [spare]

        server.kill()
        written = server.log().encode() + b"".join(path.read_bytes() for path in tmp_path.iterdir())
        assert [secret for secret in (*secrets, spare) if secret.encode() in written] == []


def test_an_allowance_refills_with_time():
    now = [0.0]
    allowance = Allowance(2, lambda: now[0])
    for _ in range(20):
        allowance.spend()
    with pytest.raises(Refusal, match="2 a second"):
        allowance.spend()
    now[0] = 0.5
    allowance.spend()


def test_limits_refuse_clearly(tmp_path):
    limits = {"tables": 2, "connections_per_table": 4, "connections": 5, "log_entries": 3, "new_tables_per_second": 1}
    with Server(tmp_path, *(f"--limit={name}={value}" for name, value in limits.items())) as server:
        table, second = server.table(position()), server.table(position())
        assert "limit of 2 tables" in server.http.post("/api/tables", json=position()).json()["detail"]
        assert 429 in [server.http.post("/api/tables", json=position()).status_code for _ in range(40)]

        devices = [table.device(), table.device(), table.device("p1"), table.device("p2"), second.device()]
        assert [device.first["type"] for device in devices] == ["state"] * 5
        with second.socket() as one_too_many:
            assert json.loads(one_too_many.recv(10))["message"] == {"key": "too-many-connections", "args": {"limit": 5}}
        devices.pop().close()
        for who in ([], ["p1"]):
            with table.device(*who) as late:
                assert late.first["status"] == 503

        player = devices[2]
        assert [player.send("say", text="hi")["status"] for _ in range(3)] == [200, 200, 409]
        assert player.play("p1 drive miami")["status"] == 200
        assert 429 in [player.send("point", places=["lima"])["status"] for _ in range(60)]
        with pytest.raises(ConnectionClosed):
            player.send("say", text="x" * 20_000)
        for device in devices:
            device.close()


def test_a_flood_closes_the_socket(server):
    with server.table(position()).device() as device, pytest.raises((AssertionError, ConnectionClosed)):
        for _ in range(5000):
            device.send("ping")
    assert device.heard[-1]["status"] == 429


def test_a_client_that_stops_reading_holds_up_no_one(server):
    table = server.table(
        position({"role": "dispatcher", "hand": ["atlanta", "airlift"]}, "medic", "scientist", "researcher")
    )
    with socket.socket() as raw:
        raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        raw.connect(("127.0.0.1", server.port))
        stuck = table.socket(sock=raw, max_queue=1, close_timeout=0)
        stuck.send(json.dumps({"tokens": [table.tokens["p1"]]}))
        for version in range(0, 500, 2):  # megabytes of states, more than the buffers between hold
            assert table.move("p1 drive miami", version=version).status_code == 200
            assert table.post("/undo", "p1", version=version + 1).status_code == 200
        versions = []
        while 500 not in versions:
            versions.append(json.loads(stuck.recv(30))["version"])
        assert len(versions) < 500
        stuck.close()
