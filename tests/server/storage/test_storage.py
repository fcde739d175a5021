"""Nothing stored is lost, on SQLite and on PostgreSQL."""

import asyncio
import json
import random
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import httpx
import psutil
import pytest
import sqlalchemy as sa
from alembic import command
from alembic.config import Config

import fourcures
from fourcures.server.storage import tables
from fourcures.server.storage.database import ADVISORY_LOCK, address
from fourcures.server.storage.database import opened as opened_database
from tests.server.campaigning import RemoteCampaign, play_out
from tests.server.relay import Relay
from tests.server.tables.evening import evening_test
from tests.serving import RemoteTable, Server
from tests.support import position

SAMPLES = Path(__file__).parents[2] / "samples"


@contextmanager
def direct(database):
    engine = sa.create_engine(address(database, Path()))
    with engine.begin() as connection:
        yield connection
    engine.dispose()


def test_a_table_comes_back_whole(tmp_path, database):
    with Server(tmp_path, "--database", database) as server:
        table = server.table({"game": "classic", "seed": 2**62, "options": {"first": "p1"}})
        with table.device("host", "p1", "p2") as device:
            for seat in ("p1", "p2"):
                device.send("adjust", seat=seat, name="Žofie 🦠", pace="never")
            device.play("p1 continue")
            device.send("say", text="\\u0000 '; --")
            device.play("p2 drive miami", "p2 drive bogota")
            device.act("undo")
        server.restart()
        with table.device("host", "p1", "p2") as again:
            assert again.log == device.log
            assert again.state | {"log": 0, "log_from": 0} == device.state | {"log": 0, "log_from": 0}
            assert again.act("undo")["status"] == 200


def test_a_kill_at_any_moment_loses_no_acknowledged_move(tmp_path, database):
    rng = random.Random(0)
    with Server(tmp_path, "--database", database) as server:
        for _ in range(3):
            table, acknowledged = server.table(position()), 0
            killer = threading.Timer(rng.uniform(0.02, 0.4), server.process.kill)
            killer.start()
            with pytest.raises(httpx.TransportError):
                while True:
                    path, body = ("/undo", {}) if acknowledged % 2 else ("/moves", {"move": "p1 drive miami"})
                    acknowledged = table.post(path, "p1", version=acknowledged, **body).json()["version"]
            killer.join()
            server.restart()
            seen = table.look()
            assert seen["version"] in (acknowledged, acknowledged + 1)
            assert seen["view"]["players"][0]["city"] == ("miami" if seen["version"] % 2 else "atlanta")


def test_a_second_server_refuses_to_start(tmp_path, database):
    with Server(tmp_path, "--database", database) as server:
        second = subprocess.run(server.command(0), capture_output=True, text=True, timeout=60, check=False)
        assert (second.returncode, len(second.stderr.splitlines())) == (1, 1)
        assert "another Four Cures is already serving" in second.stderr


def test_a_log_that_no_longer_replays_opens_from_its_latest_position(tmp_path, database):
    record = position(player_deck=[["epidemic", "lima"], ["epidemic", "paris"]], options={"first": "p1"})
    with Server(tmp_path, "--database", database) as server:
        table, twin = server.table(record), server.table(record)
        for each in (table, twin):
            each.move("p1 drive miami")
            each.move("p1 continue")
        server.kill()
        with direct(database) as connection:
            spoil = "UPDATE log SET entry = replace(entry, 'drive miami', 'drive tokyo') WHERE table_id = :id"
            connection.execute(sa.text(spoil), {"id": table.id})
        server.start()
        assert table.look("p2") == twin.look("p2")
        assert table.move("p2 continue").json() == twin.move("p2 continue").json()
        records = [each.call("GET", "/record", "host").json() for each in (table, twin)]
        assert fourcures.load(records[0]).position() == fourcures.load(records[1]).position()


def stored_sample(database, file, schema="0001"):
    sample = json.loads((SAMPLES / file).read_bytes())
    with direct(database) as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "fourcures.server.storage:migrations")
        command.upgrade(config, schema)
        for name in filter(sample.get, ("tables", "log", "campaigns", "races")):
            connection.execute(sa.table(name, *map(sa.column, sample[name][0])).insert(), sample[name])
    return sample


def test_the_sample_of_schema_0001_opens(tmp_path, database):
    sample = stored_sample(database, "tables-schema-0001.json")
    with Server(tmp_path, "--database", database) as server:
        table = RemoteTable(server, sample["opened"])
        assert table.look("p2") == sample["seen_by_p2"]
        with table.device("p2") as device:
            assert [entry["kind"] for entry in device.log] == [
                json.loads(row["entry"])["kind"] for row in sample["log"]
            ]
            assert device.state["seats"]["p1"]["name"] == "Ola"
            assert device.act("undo")["status"] == 200


def test_the_samples_with_a_bot_a_box_and_a_timer_open(tmp_path, database):
    opened = stored_sample(database, "tables-schema-0001-bots-box-timer.json")["opened"]
    with Server(tmp_path, "--database", database) as server:
        states = {}
        for name, stored in opened.items():
            table = RemoteTable(server, stored)
            seen = table.look("p1")
            seen["view"].pop("crises_to_come", None)  # it is newer than the sample
            assert seen == stored["seen_by_p1"]
            assert table.call("GET", "/record", "host").json()["moves"] == stored["moves"]
            with table.device("p1") as device:
                states[name] = device.first
                assert device.act("undo")["status"] == 200
        assert states["bots"]["seats"]["p2"]["bot"]
        assert "intent" in [entry["kind"] for entry in states["bots"]["log"]]
        assert states["box"]["box"]
        assert states["rapid-response"]["timer"]["paused"]


def test_the_sample_of_schema_0002_opens_with_its_campaign_and_goes_on(tmp_path, database):
    opened = stored_sample(database, "tables-schema-0002.json", "0002")["opened"]
    with Server(tmp_path, "--database", database) as server:
        campaign, table = RemoteCampaign(server, made=opened["campaign"]), RemoteTable(server, opened["table"])
        assert campaign.look()["view"] == opened["campaign"]["view"]
        assert table.look("p1") == opened["table"]["seen_by_p1"]
        play_out(table)
        assert len(campaign.look()["view"]["calendar"]) == 2


def test_tables_played_under_former_rulings_keep_their_moves_and_go_on(tmp_path, database):
    opened = stored_sample(database, "tables-schema-0002-former-rulings.json", "0002")["opened"]
    with Server(tmp_path, "--database", database) as server:
        tables = {name: RemoteTable(server, stored) for name, stored in opened.items()}
        for name, table in tables.items():
            moves = opened[name]["moves"]
            assert table.call("GET", "/record", "host").json()["moves"][: len(moves)] == moves
            assert table.look("p1")["view"]["turn"] == opened[name]["turn"]
        assert tables["season0"].look("p1")["view"]["step"] == "threat"  # nobody can play between the escalations now
        assert tables["rapid-response"].move("p2 end-turn").status_code == 200
        for seat in ("p1", "p2", "p3"):
            assert tables["aliases"].move(f"{seat} start-as allied").status_code == 200
        assert tables["aliases"].look("p1")["view"]["turn"] == "p2"


def test_a_database_from_a_newer_release_is_left_alone(tmp_path, database):
    with Server(tmp_path, "--database", database) as server:
        server.kill()
        with direct(database) as connection:
            connection.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
        again = subprocess.run(server.command(0), capture_output=True, text=True, timeout=60, check=False)
        assert "comes from a newer Four Cures" in again.stderr


def assert_fails_and_recovers(table, outage):
    with table.device("p1") as device:
        before = table.look("p1")
        with outage:
            answer = table.move("p1 drive miami")
            assert answer.status_code == 503
            assert "not saved" in answer.json()["detail"]
            assert device.play("p1 drive miami")["status"] == 503
            assert table.look("p1") == before
        assert device.play("p1 drive chicago")["status"] == 200
    table.server.restart()
    assert table.call("GET", "/record", "host").json()["moves"] == ["p1 drive chicago"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits on another process")
def test_a_disk_that_takes_no_more(tmp_path):
    @contextmanager
    def no_room(process):
        soft, hard = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (4096, hard))
        yield
        process.rlimit(psutil.RLIMIT_FSIZE, (soft, hard))

    with Server(tmp_path) as server:
        assert_fails_and_recovers(server.table(position()), no_room(psutil.Process(server.process.pid)))


def test_a_lost_database(tmp_path, postgres):
    @contextmanager
    def stopped():
        postgres.stop()
        try:
            yield
        finally:
            postgres.start()

    with Server(tmp_path, "--database", postgres.new_database()) as server:
        table = server.table(position())
        assert_fails_and_recovers(table, stopped())
        with stopped():
            pass
        assert table.move("p1 drive montreal").status_code == 200


def test_our_own_half_open_connection_does_not_lock_us_out(tmp_path, postgres):
    with Relay(postgres.port) as relay:
        url = postgres.new_database().replace(f":{postgres.port}/", f":{relay.port}/")
        with Server(tmp_path, "--database", url) as server:
            table = server.table(position())
            relay.drop_clients()
            assert table.move("p1 drive miami").status_code == 200


def test_postgresql_is_asked_to_notice_a_server_that_has_vanished(postgres):
    with opened_database(address(postgres.new_database(), Path())) as engine, engine.connect() as connection:
        idle, interval, count = (
            int(connection.scalar(sa.text(f"SHOW tcp_keepalives_{each}"))) for each in ("idle", "interval", "count")
        )
    assert 0 < idle + interval * count <= 30


def test_a_database_that_another_server_has_taken_gives_503_and_no_address(tmp_path, postgres):
    url = postgres.new_database()
    with Server(tmp_path, "--database", url) as server:
        table = server.table(position())
        with direct(url) as connection:
            others = "pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
            connection.execute(sa.text(f"SELECT pg_terminate_backend(pid) FROM {others}"))
            connection.execute(sa.text(f"SELECT pg_advisory_lock({ADVISORY_LOCK})"))
            answer = table.move("p1 drive miami")
        assert (answer.status_code, answer.json()["message"]) == (503, {"key": "storage-failed", "args": {}})
        assert "another Four Cures" in server.log()


def test_a_step_and_the_table_that_it_begins_are_stored_together_or_not_at_all(tmp_path, database):
    with Server(tmp_path, "--database", database) as server:
        campaign = RemoteCampaign(server)
        server.table(position())
        with direct(database) as connection:
            connection.execute(sa.text("ALTER TABLE log RENAME TO aside"))
        version = 0
        while (answer := campaign.step(seats=["here", "here"])).status_code == 200:
            version = answer.json()["version"]
        assert answer.status_code == 503
        assert (campaign.look()["version"], campaign.look()["table"]) == (version, None)
        with direct(database) as connection:
            connection.execute(sa.text("ALTER TABLE aside RENAME TO log"))
        assert campaign.begin().look("p1")["legal"]


def test_a_campaign_of_schema_0002_whose_table_was_never_stored_gets_one(tmp_path, database):
    opened = stored_sample(database, "tables-schema-0002.json", "0002")["opened"]
    with direct(database) as connection:
        for name in ("log", "tables"):
            connection.execute(sa.table(name).delete())
    with Server(tmp_path, "--database", database) as server:
        assert RemoteCampaign(server, made=opened["campaign"]).look()["table"] == opened["table"]["id"]
        assert RemoteTable(server, opened["table"]).look("p1")["view"]


def test_the_sample_of_schema_0003_opens_with_all_that_it_waits_for(tmp_path, database):
    opened = stored_sample(database, "tables-schema-0003.json", "0003")["opened"]
    with Server(tmp_path, "--database", database) as server, RemoteTable(server, opened).device("p2") as asked:
        assert (asked.state["seats"]["p3"]["kept_for"], asked.state["claims"][0]["name"]) == ("Eva", "Eva")
        asked.send("answer", request=asked.state["request"]["number"], agree=True)
        assert asked.state["view"]["players"][1]["city"] == "miami"


def test_the_sample_of_a_race_a_daily_deal_and_a_puzzle_opens(tmp_path, database):
    sample = stored_sample(database, "tables-schema-0003-modes.json", "0003")
    with Server(tmp_path, "--database", database) as server:
        teams = server.http.get(f"/api/races/{sample['race']['id']}").json()["teams"]
        assert [team["status"] for team in teams] == ["ready", "thinking"]
        for kind in ("daily", "puzzle"):
            with RemoteTable(server, sample[kind]).device("p1") as device:
                assert device.state["mode"]["kind"] == kind


@evening_test
async def test_replaying_a_stored_table_holds_up_no_other(evening, monkeypatch):
    await evening.open(position())
    stored = evening.table.state.id
    await evening.open(position())
    await evening.restart()
    replaying, finished, replay = threading.Event(), threading.Event(), tables.restored

    def slowly(*log):
        replaying.set()
        assert finished.wait(10)
        return replay(*log)

    monkeypatch.setattr(tables, "restored", slowly)
    opening = asyncio.gather(evening.tables.find(stored), evening.tables.find(stored))
    await asyncio.to_thread(replaying.wait, 10)
    assert await evening.join("p1").play("p1 drive miami")
    finished.set()
    first, second = await opening
    assert first is second


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--database", "mysql://x"], "--database must be like"),
        (["--database", "postgresql://someone:hunter2@127.0.0.1:1/none"], "cannot use the database"),
        (["--limit", "table=5"], "the nearest is “tables”"),
        (["--public-url", "example.org"], "--public-url must be like"),
    ],
)
def test_a_bad_start_gets_one_line(tmp_path, flags, said):
    command = [sys.executable, "-m", "fourcures", "--no-browser", "--port", "0", "--data", tmp_path, *flags]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert said in done.stderr
    assert "hunter2" not in done.stderr


def test_a_port_in_use_and_a_damaged_file(tmp_path, server):
    command = [sys.executable, "-m", "fourcures", "--no-browser", "--port", str(server.port), "--data", tmp_path]
    assert "is in use" in subprocess.run(command, capture_output=True, text=True, timeout=60, check=False).stderr
    (tmp_path / "tables.sqlite3").write_bytes(b"not a database" * 100)
    assert "cannot use the database" in subprocess.run(command, capture_output=True, text=True, check=False).stderr
    assert (tmp_path / "tables.sqlite3").read_bytes() == b"not a database" * 100
