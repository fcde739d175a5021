"""Installs Four Cures as a user would, outside the checkout and without Node, and plays each game at its server.

`python -m tests.installing` checks the wheel with uv. With `--all` it checks the last commit by its git URL too, and
both with pip. `--oldest` checks the lowest version of each dependency that `pyproject.toml` allows. It needs the package index, so it is not among the tests.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from fourcures.core.messages import LANGUAGES
from tests.serving import Server

ROOT = Path(__file__).parent.parent
USING_THE_EXTRAS = """
import gymnasium, psycopg, fourcures.envs, fourcures.sim.cluster
gymnasium.make("fourcures/Classic-v0", render_mode="rgb_array").render()
fourcures.envs.aec("season0").reset()
"""
UV = shutil.which("uv") or "uv"


def run(*command, **more):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8", **more).stdout


def built_wheel(folder):
    """By way of the source archive, so that a file missing from either shows."""
    run(UV, "build", "--quiet", "--out-dir", folder, ROOT)
    wheel = next(folder.glob("*.whl"))
    sources = run("git", "ls-files", "-z", cwd=ROOT / "src").split("\0")[:-1]
    with zipfile.ZipFile(wheel) as archive:
        missing = set(sources) - set(archive.namelist())
    assert sources and not missing, f"the wheel lacks {sorted(missing)}"
    return wheel


def installed(folder, tool, *source):
    """The folder of a new environment's programs."""
    programs = folder / ("Scripts" if sys.platform == "win32" else "bin")
    if tool == "uv":
        run(UV, "venv", "--quiet", "--python", sys.executable, folder)
        run(UV, "pip", "install", "--quiet", "--python", folder, *source, cwd=folder)
    else:
        run(sys.executable, "-m", "venv", folder)
        run(programs / "python", "-m", "pip", "install", "--quiet", *source, cwd=folder)
    return programs


def check_serving(folder, programs):
    # A text file opened without naming its encoding would be misread on Windows.
    bare = {"PATH": str(programs), "PYTHONWARNDEFAULTENCODING": "1", "PYTHONWARNINGS": "default::EncodingWarning"}
    with Server(folder / "data", program=[programs / "fourcures"], cwd=folder, environment=bare) as server:
        wanted = re.findall(r'(?:href|src)="(/[^"]+)"', server.http.get("/").text)
        wanted += [f"/locales/{language}.ftl" for language in LANGUAGES]
        wanted += [f"/static/fonts/{path.name}" for path in (ROOT / "src/fourcures/static/fonts").iterdir()]
        games = server.http.get("/api/games").json()
        assert {"classic", "rapid-response", "season0"} <= {game["id"] for game in games}
        for game in games:
            wanted += [f"/static/games/{game['id']}/game.{kind}" for kind in ("css", "js")]
            table = server.table({"game": game["id"], "seed": 1})
            table.move(table.look(table.look()["view"]["turn"])["legal"][0]).raise_for_status()
        for address in wanted:
            server.http.get(address).raise_for_status()
        assert not re.search(rf"fourcures{re.escape(os.sep)}\S+ EncodingWarning", server.log()), server.log()


def check_oldest():
    with tempfile.TemporaryDirectory() as scratch:
        folder, extras = Path(scratch) / "oldest", ("--all-extras", "--requirements", ROOT / "pyproject.toml")
        programs = installed(folder, "uv", "--resolution=lowest-direct", "--only-binary=:all:", *extras)
        run(UV, "pip", "install", "--quiet", "--python", folder, "--no-deps", ROOT)
        check_serving(folder, programs)
        command = programs / "fourcures"
        for name in ("serve", "new", "simulate", "sweep"):
            assert name in run(command, "--help")
            assert "--help" in run(command, name, "--help")
        assert "of 10" in run(command, "simulate", "classic", "--games=10", "--seed=1", "--plot=wins.svg", cwd=folder)
        run(programs / "python", "-c", USING_THE_EXTRAS, cwd=folder)
        print("with the oldest dependencies: it serves, compiles, simulates and plots")


def main(everything):
    with tempfile.TemporaryDirectory() as scratch:
        sources = {"wheel": built_wheel(Path(scratch)), "git": f"git+{ROOT.as_uri()}"}
        for tool in ("uv", "pip") if everything else ("uv",):
            for name in sources if everything else ("wheel",):
                folder = Path(scratch) / f"{tool} žółć {name}"  # as a user's folder may be named
                check_serving(folder, installed(folder, tool, sources[name]))
                print(f"{tool}, from the {name}: it serves every game")


if __name__ == "__main__":
    check_oldest() if "--oldest" in sys.argv else main(everything="--all" in sys.argv)
