import json
import os
import subprocess
import sys
from collections import Counter
from importlib import metadata
from pathlib import Path

import pytest

import fourcures
from fourcures.sim.statistics import wilson
from tests.serving import FOURCURES
from tests.support import EVERYTHING, position

ENGLISH = os.environ | {"LANGUAGE": "en"}


def run(*arguments, stdin="", language="en"):
    environment = os.environ | {"LANGUAGE": language, "PYTHONUTF8": "1"}
    command = [*FOURCURES, *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", env=environment, check=False)


def test_new_prints_the_record_that_python_deals():
    done = run("new", "classic", "--seed", 7, "--epidemics", 5, "--roles", "medic,scientist,researcher")
    expected = fourcures.new("classic", 7, epidemics=5, roles=["medic", "scientist", "researcher"])
    assert json.loads(done.stdout) == expected.record()


def test_replay_tells_the_game_or_prints_json(tmp_path):
    record = position("medic", cubes={"miami": {"yellow": 2}}, moves=["p1 drive miami", "p1 treat yellow"])
    (tmp_path / "game.json").write_text(json.dumps(record), encoding="utf-16")
    game = fourcures.load(record)
    printed = json.loads(run("replay", tmp_path / "game.json", "--json").stdout)
    assert printed == {"position": game.position(), "legal": game.legal_moves(), "result": None}
    assert "p1 treats 2 yellow cubes in Miami." in run("replay", "-", stdin=json.dumps(record)).stdout
    assert "usuwa 2 żółte znaczniki" in run("replay", tmp_path / "game.json", language="pl_PL").stdout


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["new", "clasic"], "unknown game “clasic”; the nearest is “classic”"),
        (["new", "classic", "--players", 9], "--players: “9” is not one of: 1, 2, 3, 4, 5"),
        (["simulate", "classic", "--seed", -1], "--seed: this must be at least 0"),
        (["simulate", "classic", "--bot", "randm"], "unknown bot “randm”; the nearest is “random”"),
        (["replay", "-"], "move 1 (p1 direct lima): p1 does not hold Lima"),
    ],
)
def test_bad_input_gets_one_line(arguments, said):
    done = run(*arguments, stdin=json.dumps(position(moves=["p1 direct lima"])))
    assert (done.returncode, done.stdout, done.stderr) == (1, "", f"fourcures: {said}\n")


@pytest.mark.parametrize(
    "flags",
    [
        ["--boxes", "state-of-emergency,on-the-brink,in-the-lab"],
        ["--boxes", "On the Brink, In the Lab", "--boxes", "StateOfEmergency"],
        ["--boxes", "all", "--challenges", "none"],
    ],
)
def test_a_list_can_be_typed_in_several_ways(command, flags):
    expected = fourcures.new("classic", 7, boxes=["on-the-brink", "in-the-lab", "state-of-emergency"])
    assert json.loads(command("new", "classic", "--seed", 7, *flags)[1]) == expected.record()


@pytest.mark.parametrize("name", ["new", "simulate"])
@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--boxes brink", "--boxes: unknown box “brink”; the nearest is “on-the-brink”"),
        ("--challenges mutation,worldwide-panic", "--challenges: Worldwide Panic is a harder form of Mutation"),
        ("--edition 2008 --players 1", "--edition: the expansions and the solo game follow the rules of 2013"),
        ("--roles pilot,medic", "--roles: Pilot needs the box In the Lab"),
        ("--roles colonel,medic --boxes all", "--roles: Colonel needs the challenge Quarantines"),
        ("--roles dispatcher --players 1", "--roles: the solo game leaves out Dispatcher"),
    ],
)
def test_a_forbidden_mix_is_refused_with_its_reason(command, name, flags, said):
    code, output, errors = command(name, "classic", *flags.split())
    assert (code, output) == (1, "") and errors.startswith(f"fourcures: {said}")


@pytest.mark.parametrize(("players", "heading"), [(1, "for 1 player,"), (5, "for 5 players,")])
def test_simulated_games_with_the_expansions_replay_in_every_language(command, tmp_path, monkeypatch, players, heading):
    mix = "--players", players, "--boxes", "all", "--challenges", ",".join(EVERYTHING["challenges"])
    report = json.loads(
        command("simulate", "classic", *mix, "--games", 3, "--seed", 1, "--records", tmp_path, "--json")[1]
    )
    paths = sorted(tmp_path.iterdir())
    assert Counter(fourcures.load(path).result for path in paths) == report["results"]
    told = "".join(command("replay", path)[1] for path in paths)
    assert heading in told and ("CDC may take" in told) == (players == 1) and "Cdc" not in told
    for path, language in zip(paths, ("en", "pl", "cs"), strict=True):
        monkeypatch.setenv("LANGUAGE", language)
        code, told, _ = command("replay", path)
        assert not code and all(move in told for move in fourcures.load(path).moves)


def test_simulate_plays_the_same_games_for_any_workers(tmp_path):
    def simulate(workers, *more):
        folder = tmp_path / str(workers)
        return run("simulate", "classic", "--games", 60, "--seed", 3, "--workers", workers, "--records", folder, *more)

    one, two = (json.loads(simulate(workers, "--json", "--players", 3).stdout) for workers in (1, 2))
    assert one.pop("cpu_seconds") > 0
    assert two.pop("cpu_seconds") > 0
    files = [{path.name: path.read_bytes() for path in (tmp_path / name).iterdir()} for name in "12"]
    assert files[0] == files[1]
    games = [fourcures.load(content) for content in files[0].values()]
    assert len({game.seed for game in games}) == 60
    results, moves = Counter(game.result for game in games), sum(len(game.moves) for game in games)
    assert one == two == {"games": 60, "wins": 0, "interval": list(wilson(0, 60)), "results": results, "moves": moves}

    overwriting = simulate(2, "--players", 4)
    assert overwriting.returncode == 1
    assert "holds another game" in overwriting.stderr
    assert "Won 0 of 60" in simulate(1, "--players", 3).stdout


def test_wilsons_interval():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_help_loads_neither_numba_nor_the_server():
    code = "import sys, fourcures.cli.app; print({'numba', 'numpy', 'fastapi', 'sqlalchemy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("arguments", [["new", "classic"], ["--help"]])
def test_a_full_standard_output_gets_one_line(arguments):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*FOURCURES, *arguments], stdout=full, stderr=subprocess.PIPE, text=True, env=ENGLISH)
    assert (done.returncode, done.stderr) == (
        1,
        "fourcures: cannot write to standard output: No space left on device\n",
    )


@pytest.mark.parametrize("module", ["pydantic", "numba"])
def test_ctrl_c_while_loading_is_quiet(module):
    code = f"""if True:
        import runpy, signal, sys
        sys.addaudithook(lambda event, args: event == "import" and args[0] == "{module}" and signal.raise_signal(2))
        runpy.run_module("fourcures", run_name="__main__")"""
    done = subprocess.run([sys.executable, "-c", code, "simulate", "classic"], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (130, "")
    assert "Traceback" not in done.stderr


def test_the_version_is_the_installed_one(command):
    assert command("--version")[1].strip() == fourcures.__version__ == metadata.version("fourcures")
