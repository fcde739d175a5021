"""Campaigns on a real server: several devices, and a server that is killed."""

import random
import threading

import httpx

import fourcures
from fourcures.bots.season0.between_games import next_step
from fourcures.core.chance import started
from tests.games.season0.campaigning import at_step, finish, in_month
from tests.server.campaigning import RemoteCampaign, play_out
from tests.serving import RemoteTable, Server


def test_a_game_is_taken_back_exactly_once_whenever_the_server_dies(tmp_path, database):
    with Server(tmp_path, "--database", database) as server:
        campaign = RemoteCampaign(server)
        table = campaign.begin()
        assert table.call("GET", "/record", "host").status_code == 403
        assert table.call("DELETE", "", "host").status_code == 409
        with table.device("host") as device:
            assert device.first["options"] == {"players": 2, "mission": {"parts": ["aliases"]}}
        play_out(table)
        server.restart()
        first, again = campaign.look(), campaign.look()
        assert first == again
        assert (len(first["view"]["calendar"]), first["view"]["funding"], first["last_table"]) == (1, 7, table.id)
        assert fourcures.load(table.call("GET", "/record", None).content).result == table.look()["result"]
        with table.device("host") as device:
            assert device.send("rematch")["status"] == 409


def test_a_kill_between_games_loses_no_answered_step_and_repeats_none(tmp_path):
    expected = at_step(finish(in_month(2)), "objectives")
    with Server(tmp_path) as server:
        campaign, rng, answered = RemoteCampaign(server, expected), random.Random(0), 0
        for _ in range(3):
            killer = threading.Timer(rng.uniform(0.02, 0.12), server.process.kill)
            killer.start()
            try:
                while not campaign.look()["table"]:
                    answered = campaign.step().json()["version"]
            except httpx.TransportError:
                pass
            killer.join()
            server.restart()
            assert campaign.look()["version"] in (answered, answered + 1)
            answered = campaign.look()["version"]
        for _ in range(answered):
            expected = expected.after(next_step(expected.view(), 2, started(0, 0)))
        assert campaign.look()["view"] == expected.view()


def test_friends_share_the_steps_and_only_the_host_takes_the_file_or_deletes(server):
    campaign = RemoteCampaign(server)
    friend = campaign.look()["invitation"]
    assert campaign.call("GET", token="nonsense").status_code == 401
    assert campaign.step(friend).json()["host"] is False
    assert campaign.step(version=0).status_code == 409
    assert campaign.call("GET", "?since=1").json() == {"version": 1}
    assert [campaign.call(*each, token=friend).status_code for each in (("GET", "/file"), ("DELETE",))] == [403, 403]
    table = campaign.begin()
    with table.device(friend) as device:
        assert (device.first["you"]["invited"], device.first["campaign"]) == (True, campaign.id)
    assert campaign.call("DELETE").status_code == 204
    assert (campaign.call("GET").status_code, table.call("GET", "", None).status_code) == (404, 404)


def test_a_campaign_moves_to_another_server_in_mid_game_and_a_damaged_file_changes_nothing(server, tmp_path):
    campaign = RemoteCampaign(server)
    table = campaign.begin()
    assert table.move(table.look("p1")["legal"][0]).status_code == 200
    file = campaign.call("GET", "/file").content
    with Server(tmp_path, "--limit", "campaigns=1") as other:
        damaged = other.http.post("/api/campaign-files", content=file[:300] + b"AAAA" + file[304:])
        assert (damaged.status_code, damaged.json()["message"]["key"]) == (422, "campaign-damaged")
        moved = RemoteCampaign(other, fourcures.load_campaign(file))
        now = moved.look()
        assert now["view"] == campaign.look()["view"]
        assert other.http.get(f"/api/tables/{now['table']}").json()["view"] == table.look()["view"]
        assert other.http.post("/api/campaign-files", content=file).status_code == 503


def test_the_line_up_is_shared_seats_each_device_whoever_begins_and_lasts_to_the_next_game(server):
    campaign = RemoteCampaign(server)
    invitation = campaign.look()["invitation"]

    def assign(character, holder, token=None, seat=""):
        return campaign.call("POST", "/line-up", token, seat, json={"character": character, "holder": holder}).json()

    hosts = assign(0, "here")["seat"]
    assert assign(2, "here", seat=hosts)["seat"] == hosts
    friends = assign(1, "here", invitation, seat="made-up")["seat"]
    assert friends not in (hosts, "made-up")
    assert assign(2, "absent", invitation, friends)["line_up"] == {"0": "elsewhere", "1": "here", "2": "absent"}
    assert assign(3, "casual")["strengths"] == {"3": "casual"} and assign(3, "bot")["strengths"] == {"3": "expert"}
    assert assign(3, "absent")["strengths"] == {}
    assert assign(9, "bot")["message"] and assign(0, "nobody")["message"]

    while not (now := campaign.step(invitation).json())["table"]:
        pass
    table = RemoteTable(server, {"id": now["table"], "host": campaign.host, "seats": {"p1": hosts, "p2": friends}})
    for seat in ("p1", "p2"):
        with table.device(seat) as device:
            assert device.first["you"]["seats"] == [seat]
    while not (seen := table.look("p1"))["result"]:
        legal = seen["legal"] + table.look("p2")["legal"]
        table.move(next((each for each in legal if each.endswith("continue")), legal[0])).raise_for_status()
    after = campaign.call("GET", seat=hosts).json()
    assert (after["table"], after["line_up"]) == (None, {"0": "here", "1": "elsewhere", "2": "absent", "3": "absent"})
