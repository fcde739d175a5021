"""The main flows in Firefox and in WebKit. Each is skipped unless its programs and Selenium are installed:

apt-get install firefox-esr webkit2gtk-driver xvfb      # geckodriver is on conda-forge
xvfb-run uv run --group browsers pytest -n0 tests/browser/test_other_browsers.py
"""

import os
import shutil
from urllib.parse import urlsplit

import pytest

pytest.importorskip("selenium", reason="Firefox and WebKit need `uv run --group browsers`")

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

NOT_READY = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)
# No name resolves, so the browser can reach only the test's server.
FIREFOX_OFFLINE = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.disabledForTesting": True,
    "app.normandy.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
}
NOTE_FAULTS = """window.faults = [];
    addEventListener("error", (event) => faults.push(event.message));
    addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
    console.error = (...words) => faults.push(words.join(" "));"""


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"{names[0]} is not installed")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    for name, value in FIREFOX_OFFLINE.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=os.environ | {"no_proxy": "*"})
    if "DISPLAY" not in os.environ:
        pytest.skip("WebKit needs a display, such as xvfb-run's")
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


class Visitor:
    def __init__(self, driver):
        self.driver = driver
        driver.set_window_size(1366, 860)

    def open(self, address):
        self.check_faults()
        self.driver.get(address)
        self.driver.execute_script(NOTE_FAULTS)

    def check_faults(self):
        assert not self.driver.execute_script("return window.faults")

    def until(self, condition, what=""):
        return WebDriverWait(self.driver, 30, 0.1, NOT_READY).until(lambda _: condition(), what)

    def _first(self, selector, text):
        found = self.driver.find_elements(By.CSS_SELECTOR, selector)
        return next((each for each in found if not text or text in each.get_property("innerText")), None)

    def find(self, selector, text=""):
        return self.until(lambda: self._first(selector, text), f"{selector} {text}")

    def click(self, selector, text=""):
        self.until(lambda: self.find(selector, text).click() or True, f"{selector} {text}")

    def click_middle(self, selector):
        """By its place on the screen, since WebDriver refuses to click an SVG group."""
        box = self.driver.execute_script("return arguments[0].getBoundingClientRect().toJSON()", self.find(selector))
        mouse = ActionBuilder(self.driver)
        mouse.pointer_action.move_to_location(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2).click()
        mouse.perform()

    def press(self, text, within="body"):
        self.click(f"{within} .button:not([aria-disabled], [aria-disabled] *)", text)

    def fill(self, selector, text):
        self.find(selector).send_keys(text)


@pytest.fixture(scope="module", params=[firefox, webkit], ids=["firefox", "webkit"])
def visitors(request):
    """Two browsers, which share no storage."""
    with request.param() as one, request.param() as other:
        yield Visitor(one), Visitor(other)


@pytest.fixture
def player(visitors):
    yield visitors[0]
    for each in visitors:
        each.check_faults()


def start(player, server, game):
    """With both seats at this device. Returns a function that gives the server's view of the game."""
    player.open(server.url)
    player.click(f".games input[aria-label='{game}']")
    player.find(".games label:has(:checked)", game)
    if "Bot" in player.find(".company .button:last-child").text:
        player.click(".company .button:last-child")
    player.click(".new-game summary", "More options")
    player.fill(".new-game input[inputmode=numeric]", "11")
    for choice in player.driver.find_elements(By.CSS_SELECTOR, ".seat-choice select"):
        Select(choice).select_by_value("random")
    player.press("Play now")
    player.find(".action-bar")
    return lambda: server.http.get(f"/api{urlsplit(player.driver.current_url).path}").json()["view"]


@pytest.mark.parametrize("game", ["Pandemic", "Season 0"])
def test_a_turn_is_played_on_a_map(server, player, game):
    view = start(player, server, game)
    first = view()["turn"]
    player.press("Got it")
    player.click_middle(".city.by-land[aria-label*='1 action'] :is(.spot, .s0-spot)")
    player.until(lambda: view()["actions_left"] == 3, "a move")
    player.press("End turn", ".action-bar")
    player.press("End turn", "dialog[open]")
    player.until(lambda: view()["turn"] != first, "the next turn")
    player.find(".action-bar", "4 actions")


def test_a_turn_of_rapid_response_is_played(server, player):
    view = start(player, server, "Rapid Response")
    player.press("Start the timer")
    player.press("Roll")
    player.click(".rr-room:not(.current) .rr-group.lit")
    player.find(".rr-room.current .rr-die")
    player.press("End turn")
    player.find(".rr-die.unrolled")
    assert view()["turn"] == "p2"
    assert view()["locked"]


def test_a_friend_joins_by_an_invitation(server, player, visitors):
    friend = visitors[1]
    player.open(server.url)
    player.click(".games input[aria-label='Pandemic']")
    player.find(".games label:has(:checked)", "Pandemic")
    player.press("Play with friends")
    friend.open(player.find(".inviting .link input").get_property("value"))
    friend.fill(".players input", "Ola")
    friend.press("Sit here")
    player.find(".seat-list", "Ola")
    player.press("Start the game")
    friend.find(".hand [data-card]")
    player.find(".players", "Ola")
