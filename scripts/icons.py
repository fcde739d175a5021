"""Draws `web/icon.svg` at the sizes that a home screen wants. Run it with the path of a Chromium."""

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

WEB = Path(__file__).parent.parent / "web"
# A phone may cut an icon down to a circle, so the picture keeps to the middle.
PAGE = "<body style='margin: 17vw; background: #13263a'><style>svg {{ display: block }}</style>{}"

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=sys.argv[1])
    for size in (180, 192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(PAGE.format((WEB / "icon.svg").read_text(encoding="utf-8")))
        page.screenshot(path=WEB / "icons" / f"{size}.png")
