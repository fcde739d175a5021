"""A stand-in for `cloudflared`. It logs as that program does, and connects to nothing."""

import json
import os
import sys
import time

import httpx
import psutil

from tests.serving import PATIENCE, Server

PROGRAM = """#!{python}
import json, os, pathlib, sys, time
folder = pathlib.Path(__file__).parent
name = f"try-{{len(list(folder.glob('run-*')))}}.trycloudflare.com"
run = {{"pid": os.getpid(), "name": name, "arguments": sys.argv[1:], "environment": list(os.environ)}}
(folder / f"run-{{name}}").write_text(json.dumps(run))
for line in (folder / "script").read_text().splitlines():
    if line == "exit":
        sys.exit(1)
    print("2026-01-01T10:00:00Z", line.replace("NAME", name), file=sys.stderr, flush=True)
time.sleep(600)
"""
OPENS = [
    "INF Requesting new quick Tunnel on trycloudflare.com...",
    "INF |  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |",
    "INF |  https://NAME                                                                              |",
    "INF Registered tunnel connection connIndex=0 event=0 location=prg01 protocol=http2",
]


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class StandIn:
    def __init__(self, folder, script=OPENS):
        self.folder, self.program = folder, folder / "cloudflared"
        folder.mkdir()
        (folder / "script").write_text("\n".join(script))
        self.program.write_text(PROGRAM.format(python=sys.executable))
        self.program.chmod(0o755)

    @property
    def runs(self):
        return [json.loads(path.read_text()) for path in sorted(self.folder.glob("run-*"))]


class SharedServer(Server):
    """`visitors` calls the tunnel's port, as `cloudflared` does for them."""

    def __init__(self, folder, *flags):
        self.stand_in = StandIn(folder / "programs")
        environment = {"PATH": f"{self.stand_in.folder}{os.pathsep}{os.environ['PATH']}", "TUNNEL_NAME": "mine"}
        super().__init__(folder / "data", "--share", *flags, environment=environment)
        self.await_tunnel()

    def await_tunnel(self):
        while "Friends can reach it" not in (line := self.process.stdout.readline()):
            assert line, self.log()
            self.printed += line
        self.printed += line
        self.run = self.stand_in.runs[-1]
        self.name, self.tunnel = self.run["name"], self.run["arguments"][-1]
        self.site = f"https://{self.name}"

    def change_address(self):
        psutil.Process(self.run["pid"]).kill()
        self.await_tunnel()

    def visit(self, method, path, address="203.0.113.7", headers=None, **more):
        headers = {"Host": self.name, "Cf-Connecting-Ip": address} | (headers or {})
        return self.http.request(method, httpx.URL(self.tunnel).join(path), headers=headers, **more)
