"""Real processes, one of which is killed in mid-run. Dask listens on loopback alone."""

import os
import re
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from distributed import LocalCluster

from fourcures.sim import cluster, workers

ROOT = Path(__file__).parents[2]
GAMES = 12
SIMULATE = "simulate", "classic", "--bot", "tests.bots.custom_bots:Doomed", "--games", GAMES, "--seed", 8


@pytest.fixture
def outlives_a_worker(command, tmp_path, monkeypatch):
    """Checks that a run with these flags loses a worker, and writes the records that one process does."""
    doom = tmp_path / "doom"
    monkeypatch.setenv("DOOM", str(doom))

    def records(name, *flags):
        code, _, errors = command(*SIMULATE, "--records", tmp_path / name, *flags)
        assert code == 0, errors
        return {path.name: path.read_bytes() for path in (tmp_path / name).iterdir()}

    def check(*flags):
        here = records("here")
        doom.touch()
        assert records("there", *flags) == here
        assert (len(here), doom.exists()) == (GAMES, False)

    return check


def test_a_killed_local_worker_costs_no_game(outlives_a_worker):
    outlives_a_worker("--workers", 2)


def test_workers_that_always_die_end_the_run(command, monkeypatch):
    monkeypatch.setattr(workers, "MOST_RESTARTS", 0)
    code, _, errors = command("simulate", "classic", "--bot", "tests.bots.custom_bots:Fatal", "--workers", 2)
    assert code == 1
    assert "the worker processes keep dying" in errors


def test_a_cluster_plays_the_same_games_though_a_worker_is_killed(outlives_a_worker, command, tmp_path, monkeypatch):
    (there := tmp_path / "worker").mkdir()
    with ExitStack() as stack:
        quiet = {
            "dashboard_address": None,
            "scheduler_kwargs": {"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        }
        scheduler = stack.enter_context(LocalCluster(n_workers=0, host="127.0.0.1", **quiet))
        address = scheduler.scheduler_address
        flags = ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0", "--no-nanny", "--nthreads=1"]
        start = [sys.executable, "-m", "distributed.cli.dask_worker", address, *flags, f"--local-directory={tmp_path}"]
        pool = []
        for _ in range(2):
            pool.append(
                stack.enter_context(
                    subprocess.Popen(start, env=os.environ | {"PYTHONPATH": f"{ROOT}{os.pathsep}{there}"})
                )
            )
            stack.callback(pool[-1].kill)
        scheduler.wait_for_workers(2, timeout=120)
        outlives_a_worker("--scheduler", address)
        assert [each.poll() for each in pool].count(None) == 1

        errors = command("simulate", "classic", "--bot", "tests.bots.custom_bots:Lawless", "--scheduler", address)[2]
        assert "is illegal" in errors.splitlines()[-1]

        monkeypatch.chdir(tmp_path)
        check_that_the_workers_bot_is_ours(command, address, there)

        monkeypatch.setattr(cluster, "_package_hash", lambda: "of another commit")
        assert "Four Cures is missing there, or differs" in command(*SIMULATE, "--scheduler", address)[2]
        monkeypatch.setattr(cluster, "VERSION", "not_installed:__version__")
        assert f"the scheduler at {address} needs this version" in command(*SIMULATE, "--scheduler", address)[2]


def check_that_the_workers_bot_is_ours(command, address, there):
    def write(folder, move, newline="\n"):
        bot = "class Bot:\n    def move(self, decision):\n        from edited_helper import MOVE\n        return MOVE\n"
        (folder / "edited_bot.py").write_text(bot, newline=newline)
        (folder / "edited_helper.py").write_text(f"MOVE = {move!r}\n", newline=newline)

    def said():
        return command("simulate", "classic", "--bot", "edited_bot:Bot", "--scheduler", address)[2].splitlines()[-1]

    assert "on this computer: cannot load the bot" in said()
    write(Path(), "p1 first")
    assert re.search("on the worker tcp://.*: cannot load the bot", said())
    write(there, "p1 first", newline="\r\n")
    assert "“p1 first” is illegal" in said()
    write(Path(), "p1 much later")
    assert re.search("on the worker .* copy the present version of: edited_helper$", said())
    write(there, "p1 much later")
    assert "“p1 much later” is illegal" in said()


def test_a_scheduler_that_is_not_there_is_named(command, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        code, _, errors = command(*SIMULATE, "--scheduler", address)
    assert (code, errors.count("\n")) == (1, 1)
    assert f"cannot reach a Dask scheduler at {address}" in errors
