"""Nobody needs a compiler: everything that `uv run` installs from the lock has a wheel for each supported system."""

import tomllib
from pathlib import Path

import pytest
from packaging import tags
from packaging.markers import Marker
from packaging.utils import parse_wheel_filename

PACKAGES = tomllib.loads((Path(__file__).parent.parent / "uv.lock").read_text(encoding="utf-8"))["package"]


def linux(machine):
    return [f"manylinux_2_{glibc}_{machine}" for glibc in range(5, 29)] + [f"manylinux{v}_{machine}" for v in (1, 2014)]


# As the table in docs/hosting.md: sys.platform, the machine, its wheels' platforms, and the minor versions of Python.
SYSTEMS = [
    ("linux", "x86_64", linux("x86_64"), range(11, 16)),
    ("linux", "aarch64", linux("aarch64"), range(11, 16)),
    ("darwin", "arm64", list(tags.mac_platforms((14, 0), "arm64")), range(11, 16)),
    ("darwin", "x86_64", list(tags.mac_platforms((14, 0), "x86_64")), range(11, 14)),
    ("win32", "AMD64", ["win_amd64"], range(11, 16)),
    ("win32", "ARM64", ["win_arm64"], range(12, 15)),
]


def installed(environment):
    """The project with every extra and group, and all that they need there."""
    project = next(each for each in PACKAGES if each["name"] == "fourcures")
    groups = [
        project["dependencies"],
        *project["optional-dependencies"].values(),
        *project["dev-dependencies"].values(),
    ]
    wanted, found = [each for group in groups for each in group if each["name"] != "fourcures"], []
    while wanted:
        need = wanted.pop()
        if "marker" in need and not Marker(need["marker"]).evaluate(environment):
            continue
        package = next(p for p in PACKAGES if p["name"] == need["name"] and need.get("version") in (None, p["version"]))
        wanted += [each for extra in need.get("extra", ()) for each in package["optional-dependencies"][extra]]
        if package not in found:
            found.append(package)
            wanted += package.get("dependencies", ())
    return found


@pytest.mark.parametrize(("system", "machine", "platforms", "minors"), SYSTEMS, ids=[f"{s[0]}-{s[1]}" for s in SYSTEMS])
def test_every_package_has_a_wheel(system, machine, platforms, minors):
    for minor in minors:
        python, abi = (3, minor), f"cp3{minor}"
        fitting = {*tags.cpython_tags(python, [abi], platforms), *tags.compatible_tags(python, abi, platforms)}
        versions = {"python_version": f"3.{minor}", "python_full_version": f"3.{minor}.0"}
        packages = installed({"sys_platform": system, "platform_machine": machine, **versions})
        assert {"numba", "numpy", "pytest", "psycopg"} <= {each["name"] for each in packages}
        wheels = {each["name"]: [Path(wheel["url"]).name for wheel in each.get("wheels", ())] for each in packages}
        lacking = [name for name in wheels if not any(fitting & parse_wheel_filename(w)[3] for w in wheels[name])]
        assert lacking == [], f"on Python 3.{minor}"
