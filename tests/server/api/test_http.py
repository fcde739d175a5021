"""The routes, as a program uses them."""

import json
import random
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

import fourcures
from tests.support import position

HIDDEN = {"game": "classic", "seed": 987654321, "options": {"hands": "hidden", "players": 3, "first": "p1"}}


def test_a_program_plays_a_whole_game(server):
    table, game, rng = server.table(HIDDEN), fourcures.load(HIDDEN), random.Random(1)
    version = -1
    while game.result is None:
        for seat in (*game.seats, None):
            seen = table.look(seat)
            secret = game.situation.secret_moves(frozenset([seat])) if seat else []
            legal = [move for move in game.legal_moves() if seat and move.startswith(seat) and move not in secret]
            assert seen == {"version": seen["version"], "view": game.view(seat), "legal": legal, "result": None}
        assert seen["version"] > version
        version, move = seen["version"], rng.choice(game.legal_moves())
        answer = table.move(move)
        assert (answer.status_code, answer.json()) == (200, table.look(move[:2]))
        game.play(move)
        while (moment := game.situation.moment()) and not moment.possible_holders:
            game.play(moment.go_on)
    assert table.look()["result"] == game.result
    assert table.call("GET", "/record", None).json() == game.record()
    assert table.undo("p1").status_code == 422


@pytest.mark.parametrize(
    ("who", "body", "status"),
    [
        (None, {"version": 0, "move": "p1 drive miami"}, 401),
        ("not-a-token", {"version": 0, "move": "p1 drive miami"}, 401),
        ("p2", {"version": 0, "move": "p1 drive miami"}, 403),
        ("p2", {"version": 0, "move": " P1  direct lima"}, 403),
        ("host", {"version": 0, "move": "p1 drive miami"}, 403),
        ("p1", {"version": 1, "move": "p1 drive miami"}, 409),
        ("p1", {"version": 10**30, "move": "p1 drive miami"}, 409),
        ("p1", {"version": 0, "move": "p1 drive tokyo"}, 422),
        ("p1", {"version": 0, "move": "p1 continue = lima paris"}, 422),
        ("p1", {"version": 0, "move": "p1 drive miami @ 12"}, 422),
        ("p1", {"version": 0, "move": "p1 drive \u0000\ud800"}, 422),
        ("p1", {"move": "p1 drive miami"}, 422),
        ("p1", [], 422),
        ("p1", {"version": 0, "move": "x" * 20_000}, 413),
    ],
)
def test_a_refused_move_changes_nothing(server, who, body, status):
    table = server.table(position())
    before = table.look("p1")
    answer = table.call("POST", "/moves", who, content=json.dumps(body))
    assert answer.status_code == status
    assert answer.json()["detail"]
    assert table.look("p1") == before


def test_a_refusal_is_in_the_callers_language(server):
    def said(languages):
        record = position(moves=["p1 direct lima"])
        return server.http.post("/api/tables", json=record, headers={"Accept-Language": languages}).json()["detail"]

    assert said("de") == "move 1 (p1 direct lima): p1 does not hold Lima"
    assert said("de, en;q=0.5, pl-PL;q=0.8") == "ruch 1 (p1 direct lima): p1 nie ma karty Lima"
    assert 'lang="cs"' in server.http.get("/", headers={"Accept-Language": "cs-CZ,sk;q=x"}).text


def test_records_are_read_as_files_are(server):
    assert server.http.post("/api/tables", content='{"game": "Classic"}'.encode("utf-16")).status_code == 201
    assert server.http.post("/api/tables", content=b"{").status_code == 422
    assert server.http.post("/api/tables", content=b" " * 3_000_000).status_code == 413
    assert server.http.post("/api/tables", content=iter([b" " * 1_000_000] * 3)).status_code == 413
    assert server.http.post("/api/tables?consent=maybe", json=position()).status_code == 422


def test_a_record_past_the_limit_is_refused_before_any_of_it_is_replayed(server):
    answer = server.http.post("/api/tables", json=position(moves=["not a move"] * 5001))
    assert (answer.status_code, answer.json()["message"]["args"]) == (413, {"moves": 5001, "limit": 5000})


@pytest.mark.parametrize("table_id", ["0" * 20, "%00", "x" * 500])
def test_an_unknown_table(server, table_id):
    assert server.http.get(f"/api/tables/{table_id}").status_code == 404
    assert server.http.get("/api/tables", params={"id": table_id}).json() == []


def test_undo_goes_back_to_the_last_reveal(server):
    table = server.table(position(moves=["p1 drive miami"]))
    table.move("p1 drive bogota")
    assert [table.undo("p1").json()["view"]["players"][0]["city"] for _ in range(2)] == ["miami", "atlanta"]
    assert table.look()["version"] == 3
    table.move("p1 continue")
    assert "cannot be undone" in table.undo("p1").json()["detail"]


def test_undo_does_not_return_to_a_step_that_the_table_takes_by_itself(server):
    table = server.table(position(step="infect", quiet_night=True))
    assert table.look()["view"]["turn"] == "p2"
    assert table.undo("p2").status_code == 422


def test_of_moves_sent_at_once_one_wins(server):
    table = server.table(position())
    with ThreadPoolExecutor(9) as pool:
        cities = ["miami", "chicago", "washington"] * 3
        answers = list(pool.map(lambda city: table.move(f"p1 drive {city}", version=0), cities))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 8
    assert table.look()["view"]["actions_left"] == 3


def test_only_the_host_gets_a_running_games_record_and_the_log_says_so(server):
    table = server.table(HIDDEN)
    assert [table.call("GET", "/record", who).status_code for who in (None, "p1", "wrong")] == [403] * 3
    assert table.call("GET", "/record", "host").json() == fourcures.load(HIDDEN).record()
    with table.device() as spectator:
        assert spectator.log[-1]["message"]["key"] == "note-record-taken"
    assert table.look()["version"] == 0


def test_consent_over_http(server):
    record = position({"role": "medic", "hand": ["atlanta"]}, "scientist", "dispatcher")
    assert server.table(record).move("p1 give atlanta p2").status_code == 200
    table = server.table(record, consent=True)
    assert table.move("p1 give atlanta p2").status_code == 202
    asked = table.call("GET", "/request", "p2").json()
    assert (asked["moves"], asked["waiting"]) == (["p1 give atlanta p2"], ["p2"])
    assert table.call("GET", "/request", "p3").json()["moves"] == []
    number = asked["number"]
    assert [table.post("/answer", who, request=number, agree=True).status_code for who in ("p1", "p3", "host")] == [
        403
    ] * 3
    assert table.post("/withdraw", "p2", request=number).status_code == 403
    assert table.post("/answer", "p2", request=number, agree=True).json()["view"]["players"][1]["hand"] == ["atlanta"]
    assert table.undo("p2").status_code == 202
    assert table.post("/withdraw", "p2", request=number + 1).status_code == 200
    assert table.call("GET", "/request", None).json() is None


def test_only_the_host_deletes_a_table(server):
    table = server.table(position())
    assert [table.call("DELETE", "", who).status_code for who in (None, "p1")] == [401, 403]
    with table.device("p1") as device:
        assert table.call("DELETE", "", "host").status_code == 204
        assert device.receive()["status"] == 404
    assert table.call("GET", "", None).status_code == 404


def test_the_openapi_description_covers_the_routes(server):
    paths = server.http.get("/openapi.json").json()["paths"]
    moves = paths["/api/tables/{table_id}/moves"]["post"]
    assert set(moves["responses"]) >= {"200", "202", "401", "403", "409", "422"}
    assert moves["requestBody"]["content"]["application/json"]["schema"]["required"] == ["version", "move"]
    assert {"/", "/api/tables", "/api/tables/{table_id}/undo", "/api/tables/{table_id}/record"} <= set(paths)


def test_the_openapi_description_defines_every_schema_that_it_names(server):
    description = server.http.get("/openapi.json")
    named = set(re.findall(r'"#/components/schemas/([^"]+)"', description.text))
    assert {"Refused", "Seen"} <= named <= description.json()["components"]["schemas"].keys()


def test_a_listing_tells_games_that_people_played_from_opened_records_and_games_between_bots(server):
    fresh = {"game": "classic", "seed": 1, "options": {"first": "p1"}}
    for record, bots, own in [
        (fresh, "", True),
        (fresh | {"moves": ["p1 drive miami"]}, "", False),
        (fresh, "p1,p2", False),
    ]:
        made = server.http.post("/api/tables", params={"bots": bots}, json=record).json()
        assert server.http.get("/api/tables", params={"id": made["id"]}).json()[0]["played_here"] is own
        server.http.delete(f"/api/tables/{made['id']}", headers={"Authorization": f"Bearer {made['host']}"})
