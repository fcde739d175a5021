"""Finds a browser for the tests, and installs one if the machine has none."""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from filelock import FileLock

# The headless shell draws the same pages, without building a whole window for each device.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")


def _installed(playwright):
    found = [os.environ.get("FOURCURES_CHROMIUM"), *map(shutil.which, NAMES), playwright.chromium.executable_path]
    return next((path for path in found if path and Path(path).exists()), None)


def _install():
    as_root = sys.platform == "linux" and os.geteuid() == 0
    if as_root and platform.freedesktop_os_release()["ID"] == "debian":
        subprocess.run(["apt-get", "update"], check=True)
        subprocess.run(["apt-get", "install", "-y", "--no-install-recommends", NAMES[0]], check=True)
    else:
        subprocess.run(
            [sys.executable, "-m", "playwright", "install", *["--with-deps"] * as_root, "chromium"], check=True
        )


def chromium(playwright):
    with FileLock(Path(tempfile.gettempdir()) / "fourcures-chromium.lock"):  # tests run in two processes
        if not _installed(playwright):
            _install()
    return _installed(playwright)
