"""The table's sand timer. The clock is the tests' own, or the sand is all but gone, so nothing sleeps."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from fourcures.core import records
from fourcures.core.errors import Refusal
from fourcures.core.messages import Message
from fourcures.server.model.limits import Limits
from fourcures.server.run import opened_services
from fourcures.server.tables import play, timekeeping
from fourcures.server.tables.registry import TableRegistry
from fourcures.server.tables.table import Caller, Device
from tests.games.rapid_response.support import acting, record
from tests.serving import Server

EVERYONE = Caller(frozenset({"p1", "p2"}), host=True, invited=True)


def run(coroutine):
    """In a thread, since the browser's tests leave an event loop running in this one."""
    with ThreadPoolExecutor() as threads:
        threads.submit(asyncio.run, coroutine).result()


def test_the_server_keeps_the_time_through_moves_undo_pauses_and_choices(tmp_path):
    async def game(services):
        now = 0.0
        tables = TableRegistry(replace(services, clock=lambda: now))
        start = record(
            acting("analyst", "water", "food food"), cargo={"food": 1, "water": 1}, crisis_deck=["supply-spill"]
        )
        table = await tables.find((await tables.open_table(records.read(start), False, ()))["id"])

        async def move(text):
            await play.move(table, EVERYONE, table.state.version, [text])
            return table.state.game.moves[-1]

        now = 50
        assert await move("p1 move vaccine food") == "p1 move vaccine food @ 120"
        now = 57.77
        assert await move("p1 move food food") == "p1 move food food @ 112.3"
        now = 60
        await play.undo(table, EVERYONE, table.state.version)
        assert table.timer.left == pytest.approx(110)

        timekeeping.set_paused(table, EVERYONE, True)
        now = 1000
        assert table.timer.left == pytest.approx(110)
        timekeeping.set_paused(table, EVERYONE, False)
        now = 1111
        with pytest.raises(Refusal, match="changed just before"):
            await move("p1 end-turn")
        assert table.state.game.moves[-1] == "clock runs-out @ 0"

        now = 2000
        assert (table.timer.left, table.timer.running) == (120, False)
        await move("p1 choose food")
        now = 2005
        assert await move("p1 end-turn") == "p1 end-turn @ 115"

    with opened_services(tmp_path, None, Limits()) as services:
        run(game(services))


def test_the_table_pauses_if_the_end_of_the_sand_cannot_be_stored(tmp_path):
    async def game(services):
        tables = TableRegistry(services)
        table = await tables.find((await tables.open_table(records.read(record(sand=0.001)), False, ()))["id"])
        table.devices.append(device := Device(set()))

        async def fail(*_):
            raise Refusal(Message("storage-failed"))

        services.storage.save = services.storage.load = fail
        with pytest.raises(Refusal):
            await play.move(table, EVERYONE, 0, ["p1 roll"])
        assert table.timer.paused
        timekeeping.set_paused(table, EVERYONE, False)
        while not table.timer.paused:
            device.called.clear()
            await asyncio.wait_for(device.called.wait(), 10)
        assert (table.state.version, table.timer.left) == (0, 0)

    with opened_services(tmp_path, None, Limits()) as services:
        run(game(services))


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
            other.send("pause", paused=False)
            assert other.now()["timer"]["running"]
            table.move("p1 end-turn")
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


def test_a_bot_waits_for_the_timer_and_then_takes_its_time_over_a_move(server):
    table = server.table(record(), bots="p1")
    with table.device("p2") as person:
        person.until(lambda state: state["preparing"] is None)
        assert person.now()["version"] == 0
        person.send("pause", paused=False)
        assert person.until(lambda state: state["version"])["view"]["sand"] <= 118.1
