"""Friends who come through a tunnel whose address changes, and who play over days."""

import json
import os
import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import chromium
from tests.browser.edge import Edge
from tests.server.push.service import PushService
from tests.server.tunnel.stand_in import SharedServer, until
from tests.serving import PATIENCE, RemoteTable
from tests.support import position

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the stand-in for cloudflared is a script")

# A real browser would ask its maker's service for a subscription.
SUBSCRIBING = """
    if (!isSecureContext || origin === "null") return;
    let made = null;
    Object.defineProperty(Notification, "permission", { get: () => localStorage.permission ?? "default" });
    Notification.requestPermission = async () => (localStorage.permission = "granted");
    PushManager.prototype.getSubscription = async () => made;
    PushManager.prototype.subscribe = async (options) => (made = { ...MADE, options, toJSON: () => (MADE) });
"""
# On a busy machine, the old address may answer later than the page would wait.
NEVER_GIVING_UP = """() => {
    const usual = setTimeout;
    window.setTimeout = (work, wait, ...more) => (wait >= 5000 ? 0 : usual(work, wait, ...more));
}"""


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def shared(tmp_path_factory, service):
    with SharedServer(tmp_path_factory.mktemp("shared"), "--push-service", service.origin) as server:
        yield server


@pytest.fixture(scope="module")
def edge(shared):
    with Edge(shared) as running:
        yield running


@pytest.fixture(scope="module")
def browser(browser, playwright, edge):
    names = f"--host-resolver-rules=MAP *.trycloudflare.com 127.0.0.1:{edge.port}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    flags = [names, "--no-proxy-server", "--ignore-certificate-errors", "--font-render-hinting=none"]
    launched = browser.browser_type.launch(executable_path=chromium(playwright), args=flags)
    yield launched
    launched.close()


def own_seat(player):
    return player.page.locator("[data-seat]:has(.presence.mine)").first


def test_friends_get_their_seats_back_at_a_new_address_and_nobody_else_does(shared, edge, visitor):
    table = shared.lobby("Host", players=3)
    host = visitor(table.link())
    invitation = host.page.get_by_label("Invitation link")
    expect(invitation).to_have_value(re.compile(f"^{shared.site}/tables/"))
    ola, jan = (visitor(invitation.input_value(), phone=True) for _ in range(2))
    for friend, seat in ((ola, "p2"), (jan, "p3")):
        friend.button("Sit here", friend.page.locator(f"[data-seat={seat}]")).click()
    jan.page.get_by_text("Set a password for my seat").click()
    jan.page.get_by_label("Seat password").fill("green tram")
    jan.press("Save")
    ways_back = [{"site": shared.site, "password": has_one} for has_one in (False, True)]
    with table.device("host") as watcher:
        watcher.until(lambda state: [state["ways_back"].get(seat) for seat in ("p2", "p3")] == ways_back)
    for friend in (ola, jan):
        friend.page.goto("about:blank")

    old, proof = shared.site, shared.visit("GET", "/api/site").json()
    edge.change_address()
    expect(invitation).to_have_value(re.compile(f"^{shared.site}/tables/"))
    link = invitation.input_value()
    host.page.close()

    ola.page.goto(old)
    expect(ola.page.get_by_text("The server is not answering")).to_be_visible()
    ola.page.goto(shared.site)
    expect(ola.page.get_by_text("only its owner starts games")).to_be_visible()
    expect(ola.button("Get my games back")).to_be_visible()

    # A page that asks without the server's signature of its own address hears nothing.
    ola.page.evaluate("addEventListener('message', ({ data }) => (window.heard = data))")
    for site in (shared.site, old):
        with ola.page.expect_popup() as opened:
            ola.page.evaluate("(url) => void open(url)", f"{old}/hand-over#site={site}&signature={proof['signature']}")
        opened.value.locator("body[data-done]").wait_for()
        opened.value.close()
    assert ola.page.evaluate("window.heard") is None

    ola.page.goto(link)
    ola.page.evaluate(NEVER_GIVING_UP)
    ola.button("This is my seat", ola.page.locator("[data-seat=p2]")).click()
    expect(own_seat(ola)).to_have_attribute("data-seat", "p2")

    other = visitor(link)
    other.page.evaluate(NEVER_GIVING_UP)
    with other.page.expect_popup() as opened:
        other.button("This is my seat", other.page.locator("[data-seat=p3]")).click()
    expect(opened.value.get_by_text("Gone")).to_be_visible()
    opened.value.close()
    for password in ("red bus", "Green tram"):
        expect(own_seat(other)).to_have_count(0)
        other.page.get_by_label("Seat password").fill(password)
        other.press("Take my seat back")
    expect(own_seat(other)).to_have_attribute("data-seat", "p3")


def test_a_player_leaves_an_offer_is_notified_and_sees_what_they_missed(shared, service, visitor):
    record = position("medic", {"role": "researcher", "hand": ["lima", "paris"]}, options={"hands": "hidden"})
    table = RemoteTable(shared, shared.http.post("/api/tables?consent=1&over_days=1", json=record).json())
    ola = visitor("about:blank", phone=True, speed="fast", reduced_motion="reduce")
    ola.page.add_init_script(SUBSCRIBING.replace("MADE", json.dumps(service.subscription())))
    ola.page.goto(table.link("p2").replace(shared.url, shared.site))
    ola.press("Got it")
    ola.press("While I am away")
    ola.dialog.locator("[data-card=lima]").click()
    ola.dialog.get_by_role("switch", name="Notify me").click()
    expect(ola.dialog.get_by_role("switch", name="Notify me")).to_be_checked()
    ola.dialog.get_by_role("radio", name="Never").click()
    ola.check_fit()
    ola.check_accessibility()
    manifest = ola.page.context.new_cdp_session(ola.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    for icon in json.loads(manifest["data"])["icons"]:
        assert shared.visit("GET", icon["src"]).headers["content-type"] == "image/png"
    [worker] = ola.page.context.service_workers
    with table.device("p1") as jan:
        jan.until(lambda state: state["seats"]["p2"]["pace"] == "never")
        ola.page.goto("about:blank")
        jan.send("adjust", seat="p1", pace="never")
        assert jan.play("p1 take lima p2")["played"]
        jan.send("say", text="Thanks for Lima")
        jan.play("p1 drive miami", "p1 continue")
    note = service.received.get(timeout=PATIENCE)

    showing = """(text) => new Promise((resolve) => {
        registration.showNotification = async (title, { data }) => resolve([title, data]);
        dispatchEvent(new PushEvent("push", { data: text }));
    })"""
    pushed = json.dumps({key: note[key] for key in ("title", "body", "table", "url")})
    assert worker.evaluate(showing, pushed) == ["Your turn", f"{shared.site}/tables/{table.id}"]

    ola.page.goto(shared.site)
    ola.page.evaluate("""() => {
        window.captions = [];
        const note = () => captions.push(document.querySelector(".prompt.replaying")?.textContent);
        new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
    }""")
    ola.page.get_by_role("link", name="Your turn").click()
    card = ola.page.locator(".catch-up")
    until(lambda: "Miami" in str(ola.page.evaluate("captions")))
    ola.page.keyboard.press("Escape")
    expect(card).to_contain_text("Thanks for Lima")
    expect(ola.button("Replay", card)).to_be_visible()
    ola.page.reload()
    expect(ola.bar).to_contain_text("Your turn")
    expect(card).to_have_count(0)
    assert worker.evaluate("caches.keys()") == []
