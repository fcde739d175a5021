"""Backing a running server up, and restoring it."""

import threading
import zipfile

import pytest

from fourcures.cli.app import run
from fourcures.core.errors import Refusal
from fourcures.server.storage import backups
from fourcures.server.storage.database import address
from tests.serving import Server
from tests.support import position


def test_a_backup_made_during_play_restores_whole_into_either_database(tmp_path, database, request):
    backup, data, elsewhere = tmp_path / "club.zip", tmp_path / "data", tmp_path / "elsewhere"
    with Server(data, "--database", database, "--limit", "changes_per_second=9999") as server:
        assert server.http.get("/api/health").json() == {"status": "ok"}
        table, stop = server.table(position("medic")), threading.Event()
        campaign = server.http.post("/api/campaigns", json={"game": "season0"}).json()
        with table.device("p1") as device:
            invitation = device.state["invitation"]

        def play():
            while not stop.is_set():
                assert table.move("p1 drive chicago").status_code == table.undo("p1").status_code == 200

        playing = threading.Thread(target=play)
        playing.start()
        try:
            for _ in range(2):  # the second replaces the first
                backups.back_up(address(database, data), data, backup)
        finally:
            stop.set()
            playing.join()
        with pytest.raises(Refusal, match="already serving"):
            backups.restore(address(database, data), data, backup)
    with pytest.raises(Refusal, match="already has games"):
        backups.restore(address(database, data), data, backup)
    assert backup.stat().st_mode & 0o077 == 0

    flags = ["--database", request.getfixturevalue("postgres").new_database()] if "postgres" in database else []
    with pytest.raises(SystemExit, match="0"):
        run(["restore", str(backup), "--data", str(elsewhere), *flags])
    with Server(elsewhere, *flags) as table.server, table.device("p1") as device:
        assert device.state["invitation"] == invitation
        assert len(device.log) == device.state["version"] + 1
        assert device.play(device.state["legal"][0])["played"]
        headers = {"Authorization": f"Bearer {campaign['host']}"}
        assert table.server.http.get(f"/api/campaigns/{campaign['id']}", headers=headers).status_code == 200


def test_a_slip_of_the_hand_loses_nothing(tmp_path):
    url, notes = address(None, tmp_path), tmp_path / "notes.txt"
    notes.write_text("mine")
    with pytest.raises(Refusal, match="no server has kept its games"):
        backups.back_up(url, tmp_path, tmp_path / "club.zip")
    (tmp_path / "owner.key").write_text("secret")
    with zipfile.ZipFile(tmp_path / "photos.zip", "w") as photos:
        photos.writestr("owner.key", "another")
    for file in (notes, tmp_path / "photos.zip"):
        with pytest.raises(Refusal, match="is not a backup"):
            backups.back_up(url, tmp_path, file)
        with pytest.raises(Refusal, match="not a whole backup"):
            backups.restore(url, tmp_path, file)
    assert (notes.read_text(), (tmp_path / "owner.key").read_text()) == ("mine", "secret")
