"""Photographs every screen in a crowded mid-game, at each size and in each language, to be looked at.

    uv run python -m tests.browser.photographs FOLDER [--only classic,start] [--sizes 390x844] [--languages pl]

It also prints any text that is cut off, or that lies outside the screen.
"""

import argparse
import itertools
import json
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from fourcures.core.messages import LANGUAGES
from tests.browser.chromium import chromium
from tests.browser.player import Player
from tests.browser.screens import SCREENS
from tests.serving import Server

SIZES = "1920x1080,1366x768,390x844,844x390"


def photograph(browser, server, screen, size, language, path):
    width, height = map(int, size.split("x"))
    phone = min(width, height) < 500
    context = browser.new_context(
        viewport={"width": width, "height": height},
        locale=language,
        has_touch=phone,
        is_mobile=phone,
        reduced_motion="reduce",
    )
    context.set_default_timeout(15_000)
    context.add_init_script(f"localStorage['fourcures.speed'] ??= {json.dumps(json.dumps('instant'))}")
    player = Player(context.new_page())
    player.page.on("pageerror", lambda error: print(path.name, error.stack))
    SCREENS[screen](server, player)
    player.page.evaluate("document.fonts.ready")
    player.page.screenshot(path=path)
    if clipped := player.clipped_text():
        print(path.name, clipped)
    context.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    for flag, default in (("--only", ",".join(SCREENS)), ("--sizes", SIZES), ("--languages", ",".join(LANGUAGES))):
        parser.add_argument(flag, default=default, type=lambda text: text.split(","))
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as data, Server(data) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium(playwright), args=["--font-render-hinting=none"])
        for shot in itertools.product(asked.only, asked.sizes, asked.languages):
            photograph(browser, server, *shot, asked.folder / f"{'-'.join(shot)}.png")


if __name__ == "__main__":
    main()
