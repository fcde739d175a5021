import json

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import chromium
from tests.browser.player import Player

DESKTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
# Without a GPU, painting would be a third of these tests' time. The page is still laid out, and takes clicks.
UNPAINTED = 'addEventListener("DOMContentLoaded", () => (document.documentElement.style.opacity = 0))'

expect.set_options(timeout=45_000)


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    # A name other than localhost shows how the page fares on plain HTTP. No other name resolves at all.
    names = "--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    flags = [names, "--no-proxy-server", "--font-render-hinting=none"]  # with hinting, words take other widths
    flags.append("--ignore-certificate-errors")  # the tests' proxies sign their own, which would stop a service worker
    return playwright.chromium.launch(executable_path=chromium(playwright), args=flags)


@pytest.fixture
def visitor(browser):
    """Opens a device of its own. Any script error, missing word or policy violation there fails the test."""
    contexts, faults = [], []

    def note(message):
        network = "Failed to load resource" in message.text or "WebSocket connection" in message.text
        if message.type == "error" and not network:
            faults.append(message.text)

    def arrive(address, phone=False, language="en", speed="instant", **more):
        # With no GPU, a pulsing cube keeps a core busy for the whole test.
        more.setdefault("reduced_motion", "reduce" if speed == "instant" else None)
        context = browser.new_context(**(PHONE if phone else DESKTOP), locale=language, **more)
        contexts.append(context)
        context.set_default_timeout(45_000)
        context.add_init_script(
            f"if (origin !== 'null') localStorage['fourcures.speed'] ??= {json.dumps(json.dumps(speed))}"
        )
        context.add_init_script(UNPAINTED)
        page = context.new_page()
        page.on("console", note)
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        page.goto(address)
        return Player(page)

    yield arrive
    for context in contexts:
        context.close()
    assert faults == []
