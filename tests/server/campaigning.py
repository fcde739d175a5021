"""A campaign on a real server, as a program plays it."""

import fourcures
from fourcures.bots.season0.between_games import next_step
from fourcures.core.chance import started
from tests.serving import RemoteTable


class RemoteCampaign:
    def __init__(self, server, campaign=None, made=None):
        """One that has been `made`, an imported `campaign`, or a new one."""
        if made is None:
            answer = (
                server.http.post("/api/campaign-files", content=fourcures.campaign_file(campaign))
                if campaign
                else server.http.post("/api/campaigns", json={"game": "season0", "seed": 7})
            )
            assert answer.status_code == 201, answer.text
            made = answer.json()
        self.server, self.id, self.host = server, made["id"], made["host"]

    def call(self, method, path="", token=None, seat="", **more):
        headers = {"Authorization": f"Bearer {token or self.host}", "Seat-Tokens": seat}
        return self.server.http.request(method, f"/api/campaigns/{self.id}{path}", headers=headers, **more)

    def look(self):
        return self.call("GET").json()

    def step(self, token=None, **more):
        now = self.look()
        body = {"version": now["version"], "move": next_step(now["view"], 2, started(0, 0))}
        return self.call("POST", "/moves", token, json=body | more)

    def begin(self):
        while not (now := self.step(seats=["here", "here"]).json())["table"]:
            pass
        return RemoteTable(
            self.server, {"id": now["table"], "host": self.host, "seats": dict.fromkeys(["p1", "p2"], now["seat"])}
        )


def play_out(table):
    while not (seen := table.look("p1"))["result"]:
        move = next((each for each in seen["legal"] if each.endswith("continue")), seen["legal"][0])
        assert table.move(move, version=seen["version"]).status_code in (200, 409)  # an open page may pass first
