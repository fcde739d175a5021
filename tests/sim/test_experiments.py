import csv
import json
import pickle
import shutil
import sys
from collections import Counter
from pathlib import Path

import pytest

import fourcures
from fourcures.bots.classic.expert import weights
from fourcures.bots.protocol import Tally
from fourcures.core import registry
from fourcures.sim import sweeps
from fourcures.sim.runs import Run
from fourcures.sim.simulation import Finished
from fourcures.sim.statistics import Difference

HASTY = "tests.bots.custom_bots:Hasty"
SIMULATE = "simulate", "classic", "--bot", HASTY, "--json"


def rows_of(path):
    with path.open(newline="", encoding="utf-8-sig") as file:
        return [row | {"cpu_seconds": None} for row in csv.DictReader(file)]


@pytest.fixture
def rigged(monkeypatch):
    """Games of known results: even deals are won, and with a Medic or by `expert` those divisible by three too."""

    class Rigged:
        batch_size = 5

        def __init__(self, run):
            self.lucky = "medic" in run.settings["roles"] or run.bot == "expert"

        def record(self, seed, number):
            won = number % 2 == 0 or (self.lucky and number % 3 == 0)
            return Tally(Counter(["won" if won else "lost-cubes"]), 1), dict

    monkeypatch.setattr(Run, "self_play", lambda run: Rigged(run))


def test_the_interval_of_a_difference_is_agresti_and_mins():
    difference = Difference()
    for measured in [1] * 16 + [-1] * 4 + [0] * 78:
        difference.add(measured)
    # Their formula, with b = 16.5, c = 4.5 and n = 100: (b - c) / n ± z √(b + c - (b - c)² / n) / n.
    assert difference.data() == {"difference": 12 / 98, "interval": pytest.approx([0.0333, 0.2067], abs=1e-4)}


def test_compare_pairs_the_deals(command, rigged, tmp_path):
    flags = "compare", "classic", "expert", "random", "--games", 60, "--csv", tmp_path / "games.csv"
    report = json.loads(command(*flags, "--json")[1])
    assert [(each["bot"], each["wins"]) for each in report["bots"]] == [("expert", 40), ("random", 30)]
    assert report["difference"] == pytest.approx(1 / 6)
    assert set(Counter(row["deal_seed"] for row in rows_of(tmp_path / "games.csv")).values()) == {2}
    assert "expert less random, in percentage points: +16.7 (95% interval +6.4 to +25.8)" in command(*flags)[1]


def test_a_sweep_finds_the_role_that_helps_and_draws_it(command, rigged, tmp_path):
    varied = "--vary", "roles=Medic,scientist,researcher,dispatcher", "--vary", "players=2,3"
    flags = "--bot", "random", "--games", 6, "--plot", tmp_path / "plot.svg", "--json"
    report = json.loads(command("sweep", "classic", *varied, *flags)[1])
    assert len(report["cells"]) == 6 + 4
    best = [(each["roles"], each["options"], round(each["difference"], 3)) for each in report["roles"][:2]]
    assert best == [(["medic"], {"players": 2}, 0.167), (["medic"], {"players": 3}, 0.167)]
    drawn = (tmp_path / "plot.svg").read_text(encoding="utf-8")
    assert all(words in drawn for words in ("players 2, Medic + Scientist", "no cubes left", "Teams with the role"))


def test_a_sweep_has_only_the_editions_roles():
    cells = sweeps.cells(registry.find("classic"), {}, ["roles", "edition=2008,2013"], print)
    assert Counter(cell["edition"] for cell in cells) == {"2008": 10, "2013": 21}


def test_a_sweep_has_the_roles_of_each_mix():
    cells = sweeps.cells(registry.find("classic"), {"players": 1}, ["roles", "boxes"], print)
    teams = Counter("+".join(cell["boxes"]) for cell in cells)
    assert teams == {"": 5, "on-the-brink": 5 + 5, "in-the-lab": 5 + 3, "state-of-emergency": 5 + 3}


def test_a_sweep_varies_lists_and_says_which_mixes_it_leaves_out(command, rigged, tmp_path):
    varied = "--vary", "challenges=none,mutation+quarantines", "--vary", "edition=2008,2013"
    flags = "sweep", "classic", *varied, "--vary", "roles=medic,scientist,researcher", "--bot", "random", "--games", 6
    _, table, errors = command(*flags, "--csv", tmp_path / "games.csv")
    assert errors.count("some mixes are left out") == 1
    assert "challenges none, edition 2008, Medic + Scientist" in table
    assert "Mutation + Quarantines, edition 2013, Medic " in table
    mixes = Counter((row["challenges"], row["edition"]) for row in rows_of(tmp_path / "games.csv"))
    assert mixes == {("", "2008"): 18, ("", "2013"): 18, ("mutation+quarantines", "2013"): 18}
    assert "Games already in" in command(*flags, "--csv", tmp_path / "games.csv")[2]
    assert command("sweep", "classic", "--edition", 2008, "--vary", "boxes=in-the-lab")[0] == 1


def test_a_file_from_before_the_expansions_resumes(command, tmp_path):
    command(*SIMULATE, "--games", 1, "--csv", path := tmp_path / "games.csv")
    (row,) = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    assert (row.pop("boxes"), row.pop("challenges")) == ("", "")
    path.write_text(f"{','.join(row)}\n{','.join(row.values())}\n", encoding="utf-8")
    assert json.loads(command(*SIMULATE, "--games", 2, "--csv", path)[1])["games"] == len(rows_of(path)) == 2


def test_a_run_resumes_after_ctrl_c_and_a_torn_row(command, tmp_path, monkeypatch):
    path, whole, played, play_each = tmp_path / "games.csv", tmp_path / "whole.csv", [], Run.play_each

    def interrupted(run, numbers, with_deals):
        played.extend(numbers)
        if played == [0, 1, 2, 3]:
            raise KeyboardInterrupt
        return play_each(run, numbers, with_deals)

    monkeypatch.setattr(Run, "play_each", interrupted)
    code, _, errors = command(*SIMULATE, "--games", 5, "--csv", path)
    assert code == 130
    assert "Stopped after 3 of 5" in errors
    path.write_bytes(path.read_bytes()[:-4])
    resumed = json.loads(command(*SIMULATE, "--games", 5, "--csv", path)[1])
    assert played[4:] == [2, 3, 4]

    first = rows_of(path)[0]
    unbroken = json.loads(command(*SIMULATE, "--games", 5, "--csv", whole, "--seed", first["seed"])[1])
    assert resumed | {"cpu_seconds": 0} == unbroken | {"cpu_seconds": 0}
    assert rows_of(path) == rows_of(whole)
    dealt = fourcures.new("classic", int(first["deal_seed"])).view()["players"]
    assert first["dealt_roles"] == "+".join(player["role"] for player in dealt)


def test_a_file_of_anything_else_is_left_alone(command, tmp_path):
    path = tmp_path / "games.csv"
    command(*SIMULATE, "--games", 1, "--csv", path)
    ours = path.read_bytes()
    for content, flags, said in [
        (ours + b"torn", ["--players", 3], "line 2: this game is of another run (players is “2”)"),
        (ours + b"a,b\n", [], "line 3: this row is damaged"),
        (b"my notes", [], "is not a CSV file of this game"),
        (b"\xff\xfe\n", [], "is not a CSV file of this game"),
    ]:
        path.write_bytes(content)
        code, _, errors = command(*SIMULATE, "--csv", path, *flags)
        assert (code, path.read_bytes()) == (1, content)
        assert said in errors


def test_finished_games_take_no_room():
    finished = Finished(0)
    for number in range(1000):
        finished.add(number ^ 3)
        assert len(finished.others) < 4
    assert 999 in finished
    assert 1000 not in finished


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["sweep", "classic", "--vary", "rolse"], "--vary: unknown key “rolse”; the nearest is “roles”"),
        (["sweep", "classic", "--vary", "epidemics=4,9"], "--vary epidemics: “9” is not one of: 4, 5, 6"),
        (["sweep", "classic", "--vary", "roles=medic"], "--vary roles: name at least 2, one for each player"),
        (["sweep", "classic", "--vary", "players", "--players", 2], "--vary: --players is given too"),
        (["compare", "classic", "random", "Random"], "both bots are the same"),
        (["simulate", "classic", "--seed", 1, "--scheduler", "foo://127.0.0.1:1"], "cannot reach a Dask scheduler"),
        (["simulate", "classic", "--plot", "wins.doc"], "the name of the plot wins.doc must end with"),
        (["simulate", "classic", "--plot", "nowhere/wins.png"], "cannot write to"),
        (["simulate", "classic", "--seed", 1, "--csv", "nowhere/games.csv"], "cannot write to"),
    ],
)
def test_bad_input_is_refused_before_any_game(command, arguments, said):
    code, printed, errors = command(*arguments)
    assert (code, printed, errors.count("\n")) == (1, "", 1)
    assert errors.startswith(f"fourcures: {said}")


@pytest.mark.parametrize(
    ("module", "library", "extra"),
    [("envs", "gymnasium", "rl"), ("sim.cluster", "distributed", "cluster"), ("sim.plots", "matplotlib.axes", "plots")],
)
def test_a_missing_extra_says_what_to_install(monkeypatch, module, library, extra):
    monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.delitem(sys.modules, f"fourcures.{module}", raising=False)
    with pytest.raises(ImportError, match=rf"install “\.\[{extra}\]”"):
        __import__(f"fourcures.{module}")


def test_compare_keeps_each_bots_records(command, tmp_path):
    command("compare", "classic", HASTY, "tests.bots.custom_bots:Aimless", "--games", 1, "--records", tmp_path)
    one, other = map(fourcures.load, sorted(tmp_path.glob("[12]-tests-bots-custom_bots-*/*.json")))
    assert one.seed == other.seed and one.moves != other.moves


def test_the_csv_names_the_dealt_aliases(command, tmp_path):
    command("simulate", "season0", "--mission", "disease", "--games", 1, "--csv", tmp_path / "games.csv")
    (row,) = rows_of(tmp_path / "games.csv")
    players = fourcures.new("season0", int(row["deal_seed"]), mission="disease").view()["players"]
    assert row["dealt_roles"] == "+".join(player["passport"][0]["occupation"] for player in players)


def test_a_run_holds_no_path_and_carries_its_weights(tmp_path, compiled_expert):
    path = Path(shutil.copy(weights.SHIPPED, tmp_path))
    sent = pickle.dumps(Run("classic", {}, "expert,beam=2,candidates=1", 1, tmp_path, path))
    path.unlink()
    assert b"pathlib" not in sent
    assert pickle.loads(sent).play(range(1)).games == 1


def test_a_file_from_before_an_option_was_added_resumes(command, tmp_path):
    path = tmp_path / "games.csv"
    simulate = "simulate", "rapid-response", "--pace", 60, "--csv", path
    command(*simulate, "--games", 1)
    (row,) = rows_of(path)
    old = {name: value or "0" * (name == "cpu_seconds") for name, value in row.items() if name != "first"}
    path.write_text(f"{','.join(old)}\n{','.join(old.values())}\n")
    assert command(*simulate, "--games", 2)[0] == 0
    assert [(row["number"], list(row)) for row in rows_of(path)] == [("1", list(old)), ("2", list(old))]
    assert "is not a CSV file" in command(*simulate, "--first", "p2")[2]
