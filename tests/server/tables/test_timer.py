"""The table's sand timer. Most tests move a clock of their own."""

import asyncio
import json
import signal
import sys
import time
from itertools import groupby

import pytest

from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from tests.games.rapid_response.support import acting, record
from tests.server.relay import Relay
from tests.server.tables.evening import LIMITS, evening_test
from tests.serving import Server


@evening_test
async def test_the_server_keeps_the_time_through_moves_undo_pauses_and_choices(evening):
    hand = acting("analyst", "water", "food food")
    await evening.open(record(hand, cargo={"food": 1, "water": 1}, crisis_deck=["supply-spill"]))
    table, everyone = evening.table, evening.join("p1", "p2")

    async def move(text):
        await everyone.play(text)
        return table.state.game.last_move

    evening.now = 50
    assert await move("p1 move vaccine food") == "p1 move vaccine food @ 120"
    evening.now = 57.77
    assert await move("p1 move food food") == "p1 move food food @ 112.3"
    evening.now = 60
    await everyone.send("undo")
    assert table.timer.left == pytest.approx(110)

    await everyone.send("pause", paused=True)
    evening.now = 1000
    assert table.timer.left == pytest.approx(110)
    await everyone.send("pause", paused=False)
    evening.now = 1111
    assert await everyone.refused("move", moves=["p1 end-turn"]) == (409, "stale-version")
    assert table.state.game.last_move == "clock runs-out @ 0"

    evening.now = 2000
    assert (table.timer.left, table.timer.running) == (120, False)
    await move("p1 choose food")
    evening.now = 2005
    assert await move("p1 end-turn") == "p1 end-turn @ 115"


@evening_test
async def test_the_table_pauses_if_the_end_of_the_sand_cannot_be_stored(evening):
    await evening.open(record(sand=0.001))
    table, player = evening.table, evening.join("p1")

    async def fail(*_):
        raise Refusal(Message("storage-failed"))

    evening.services.database.write = evening.services.database.read = fail
    await player.send("pause", paused=False)
    evening.now = 1
    while not table.timer.paused:
        player.device.called.clear()
        await asyncio.wait_for(player.device.called.wait(), 10)
    assert (table.state.version, table.timer.left) == (0, 0)


@pytest.mark.parametrize("promised", [3, None])
@evening_test
async def test_the_sand_lost_to_a_silent_player_is_given_back_and_stays_until_someone_can_move(evening, promised):
    await evening.open(record())
    active, other = evening.join("p1"), evening.join("p2")
    await active.play("p1 roll")
    await evening.wait(10)
    await active.send("ping", again_within=promised)
    await evening.wait(2)
    await other.send("say", text="hello?")
    await evening.wait(15)
    if not promised:
        active.leave(cleanly=False)
    assert other.sees["timer"] == {"left": 110, "running": False, "paused": "dropped", "by_the_clock": True}
    assert await other.refused("pause", paused=False) == (409, "cannot-resume-without")

    await evening.wait(LIMITS.away_seconds)
    await other.send("vacate", seat="p1")
    assert await other.refused("pause", paused=False) == (409, "cannot-resume-without")
    await other.send("sit", seat="p1")
    await other.send("pause", paused=False)
    assert (evening.table.timer.left, evening.table.timer.running) == (110, True)


@pytest.mark.parametrize(("silence", "resumes"), [(5, True), (15, False)])
@evening_test
async def test_the_timer_resumes_by_itself_only_after_a_short_silence(evening, silence, resumes):
    await evening.open(record())
    active = evening.join("p1")
    await active.send("ping", again_within=3)
    await active.play("p1 roll")
    await evening.wait(silence)
    await active.send("ping", again_within=3)
    assert (evening.table.timer.left, evening.table.timer.running) == (120, resumes)


@evening_test
async def test_the_sand_stands_still_during_a_request_and_a_slow_write(evening):
    await evening.open(record(acting("analyst", "water", "food food")))
    active, other = evening.join("p1"), evening.join("p2")
    await active.play("p1 move vaccine food")
    await evening.wait(5)
    await other.send("undo")
    await evening.wait(60)
    assert other.sees["timer"] == {"left": 115, "running": False, "paused": "request", "by_the_clock": True}
    await active.send("answer", request=1, agree=False)
    await evening.wait(5)
    write = evening.services.database.write

    async def slowly(writes):
        evening.now += 6
        await write(writes)

    evening.services.database.write = slowly
    await active.play("p1 move food food")
    assert (evening.table.timer.left, evening.table.timer.running) == (110, True)


@pytest.mark.parametrize("promised", [1, None])
def test_a_half_open_socket_pauses_the_sand_where_it_was_last_heard(server, promised):
    table = server.table(record())
    with Relay(server.port) as relay, table.device("p2") as other:
        active = table.socket(sock=relay.connect(), close_timeout=0)
        active.send(json.dumps({"tokens": [table.tokens["p1"]]}))
        active.send(json.dumps({"type": "ping", "again_within": promised}))
        active.send(json.dumps({"type": "move", "version": 0, "moves": ["p1 roll"]}))
        other.until(lambda state: state["version"])
        relay.freeze()
        if not promised:  # the server's own ping would close it in the same way, after 20 seconds
            time.sleep(0.3)
            relay.drop_upstream()
        state = other.until(lambda state: state["timer"]["paused"] == "dropped")
        assert (state["timer"]["left"], state["seats"]["p1"]["connected"]) == (120, False)
    active.close()


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP")
def test_the_sand_lost_to_the_servers_own_stall_is_given_back(server):
    with server.table(record(sand=2)).device("p1") as player:
        player.play("p1 roll")
        server.process.send_signal(signal.SIGSTOP)
        time.sleep(2.1)
        server.process.send_signal(signal.SIGCONT)
        told = player.receive()
        assert (told["version"], told["timer"]["running"]) == (1, True)


def test_the_sand_runs_out_by_itself_and_no_seat_can_hurry_it(server):
    table = server.table(record(sand=0.05, tokens=0))
    assert table.look("p1")["legal"] == ["p1 roll"]
    assert table.move("clock runs-out", who="p1").status_code == 403
    assert table.move("p1 roll @ 0").status_code == 422
    assert table.call("GET", "/hint", "p1").status_code == 409
    with table.device("p1") as device, table.device() as spectator:
        assert device.act("skip-sand")["status"] == 409
        assert spectator.send("pause", paused=False)["status"] == 403
        assert table.post("/pause", "p2", paused=False).json()["running"]
        assert spectator.until(lambda state: state["result"])["result"] == "lost-time"


def test_the_table_pauses_when_the_active_player_drops_and_when_the_server_restarts(tmp_path):
    with Server(tmp_path) as server:
        table = server.table(record())
        with table.device("p2") as other:
            with table.device("p1") as active:
                active.play("p1 roll")
                assert other.now()["timer"]["running"]
            assert other.until(lambda state: not state["timer"]["running"])["timer"]["paused"] == "dropped"
            table.move("p1 end-turn")
            assert other.now()["timer"]["running"]
            sand = other.now()["view"]["sand"]
        server.restart()
        with table.device("p2") as back:
            assert back.state["timer"] == {"left": sand, "running": False, "paused": "loaded", "by_the_clock": True}


def test_practice_has_no_clock_but_hints_and_sand_that_moves_use_up(server):
    table = server.table(record(sand=3, options={"timer": "practice"}, city_deck=["tokyo", "cairo"]))
    with table.device("p1") as device:
        assert device.send("pause", paused=True)["status"] == 409
        device.play(*table.call("GET", "/hint", "p1").json()["plan"])
        assert device.now()["timer"] == {"left": 1, "running": False, "paused": None, "by_the_clock": False}
        device.play("p1 end-turn")
        assert (device.now()["view"]["cities"], device.state["timer"]["left"]) == (["paris", "tokyo"], 120)
        device.act("skip-sand")
        assert device.now()["view"]["tokens"] == 1


def test_a_tap_of_several_moves_stops_where_the_sand_runs_out(server):
    walker = {"role": "analyst", "room": "cargo-bay", "dice": ["food", "water"]}
    table = server.table(record(walker, sand=2, options={"timer": "practice"}))
    with table.device("p1") as device:
        assert device.play("p1 move recycling food", "p1 move power water")["status"] == 200
        assert (device.now()["view"]["players"][0]["room"], device.state["timer"]["left"]) == ("recycling", 120)


def test_a_bot_waits_for_the_timer_and_then_takes_its_time_over_a_whole_tap(server):
    hand = acting("analyst", "food", "plane water water")
    table = server.table(record(hand, cargo={"food": 1, "power": 3}, plane="delhi", cities=["delhi"]), bots="p1")
    with table.device("p2") as person:
        person.until(lambda state: state["preparing"] is None)
        assert person.now()["version"] == 0
        person.send("pause", paused=False)
        assert person.until(lambda state: state["version"])["view"]["sand"] <= 118.1
        person.until(lambda state: state["result"])
    taps = groupby(table.call("GET", "/record", None).json()["moves"], lambda move: move.split("@")[1])
    assert [[move.split()[1] for move in tap] for _, tap in taps] == [["move", "move", "assign"], ["activate"]]
