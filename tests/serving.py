"""A real server in a process of its own, and clients for it. Everything stays on loopback."""

import itertools
import json
import os
import re
import socket
import subprocess
import sys
import tempfile

import httpx
from websockets.sync.client import connect

from tests.forking import Forked

FOURCURES = sys.executable, "-m", "fourcures"
PATIENCE = 90  # seconds; a bot's process yields to all the other tests


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    def __init__(self, folder, *flags, program=None, cwd=None, environment=None):
        self.folder, self.program, self.cwd = folder, program, cwd
        self.environment = os.environ | {"LANGUAGE": "en"} | (environment or {})
        self.port = 0
        self.flags = [str(flag) for flag in flags]
        self.printed = ""
        self.start()
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=PATIENCE)

    def arguments(self, port):
        return ["serve", "--no-browser", "--data", str(self.folder), "--port", str(port), *self.flags]

    def command(self, port):
        return [*(self.program or FOURCURES), *self.arguments(port)]

    def start(self):
        self.errors = tempfile.NamedTemporaryFile()  # noqa: SIM115
        if self.program or not hasattr(os, "fork"):
            self.process = subprocess.Popen(
                self.command(self.port),
                stdout=subprocess.PIPE,
                stderr=self.errors,
                text=True,
                env=self.environment,
                cwd=self.cwd,
            )
        else:
            self.process = Forked(self.arguments(self.port), self.errors, self.environment)
        self.printed += (first := self.process.stdout.readline())
        assert first, self.log()
        self.port = int(re.search(r":(\d+)/", first)[1])
        self.url = f"http://127.0.0.1:{self.port}"

    def kill(self):
        """What its workers say afterwards is not logged: one that is just starting reports the death as a traceback."""
        if self.errors.closed:
            return
        self.printed = self.log()
        self.process.kill()
        self.process.wait()
        with self.errors, self.process.stdout as output:
            self.printed += output.read()

    def restart(self):
        self.kill()
        self.start()

    def log(self):
        if self.errors.closed:
            return self.printed
        self.errors.seek(0)
        return self.printed + self.errors.read().decode()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.http.close()
        assert "Traceback" not in self.log(), self.log()

    def table(self, record, consent=False, bots=None):
        params = {name: value for name, value in {"consent": int(consent), "bots": bots}.items() if value}
        made = self.http.post("/api/tables", json=record, params=params)
        assert made.status_code == 201, made.text
        return RemoteTable(self, made.json())

    def lobby(self, name="", **options):
        made = self.http.post("/api/lobbies", json={"game": "classic", "options": options, "name": name})
        assert made.status_code == 201, made.text
        return RemoteTable(self, made.json())


class RemoteTable:
    """`who` is a seat, "host", a token, or None."""

    def __init__(self, server, made):
        self.server = server
        self.id = made["id"]
        self.tokens = {"host": made["host"], **made["seats"]}

    def call(self, method, path, who, **more):
        headers = {"Authorization": f"Bearer {self.tokens.get(who, who)}"} if who else {}
        return self.server.http.request(method, f"/api/tables/{self.id}{path}", headers=headers, **more)

    def look(self, who=None):
        return self.call("GET", "", who).json()

    def post(self, path, who, **body):
        return self.call("POST", path, who, json=body)

    def move(self, move, who=None, version=None):
        version = self.look()["version"] if version is None else version
        return self.post("/moves", who or move.split()[0], version=version, move=move)

    def undo(self, who):
        return self.post("/undo", who, version=self.look()["version"])

    def socket(self, **more):
        address = f"ws://127.0.0.1:{self.server.port}/api/tables/{self.id}/socket"
        return connect(address, proxy=None, **({"max_queue": None} | more)).__enter__()

    def device(self, *who, **hello):
        return Device(self.socket(), [self.tokens.get(each, each) for each in who], **hello)

    def link(self, *who):
        tokens = "&".join(f"{'host' if each == 'host' else 'seat'}={self.tokens[each]}" for each in who or self.tokens)
        return f"{self.server.url}/tables/{self.id}#{tokens}"


class Device:
    """A page's end of the socket."""

    def __init__(self, connection, tokens, **hello):
        self.socket = connection
        self.heard = []
        self.log = []
        self.state = None
        self._ids = itertools.count(1)
        self.socket.send(json.dumps({"tokens": tokens, **hello}))
        self.first = self.receive()

    def receive(self):
        message = json.loads(self.socket.recv(timeout=PATIENCE))
        self.heard.append(message)
        if message["type"] == "state":
            self.state = message
            self.log += message["log"]
        return message

    def send(self, kind, /, **body):
        number = next(self._ids)
        self.socket.send(json.dumps({"type": kind, "id": number, **body}))
        while (message := self.receive()).get("id") != number:
            assert message["type"] != "closed", message
        return message

    def now(self):
        """The state once the server has sent all that it had for this device."""
        self.send("ping")
        return self.state

    def act(self, kind, **body):
        return self.send(kind, version=self.now()["version"], **body)

    def play(self, *moves):
        return self.act("move", moves=moves)

    def until(self, holds):
        while not holds(self.state):
            self.receive()
        return self.state

    def close(self):
        self.socket.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()
