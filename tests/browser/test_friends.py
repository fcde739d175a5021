"""Games on several devices."""

import io
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.serving import Server, free_port
from tests.support import position

HOSTING = Path(__file__).parent.parent.parent / "docs" / "hosting.md"


def join(visitor, link, name, **more):
    friend = visitor(link, **more)
    friend.page.get_by_label("Your name").fill(name)
    friend.button("Sit here").first.click()
    return friend


class Line:
    """A device's connection, which a test can cut."""

    def __init__(self, page):
        self.up, self.sockets = True, []
        page.route_web_socket(re.compile("/socket"), self._connect)
        page.reload()

    def _connect(self, socket):
        if self.up:
            self.sockets += [socket, socket.connect_to_server()]
        else:
            socket.close()

    def cut(self):
        self.up = False
        for socket in self.sockets:
            socket.close()


def test_three_friends_through_a_consent_an_event_a_drop_and_a_restart(tmp_path, visitor):
    record = position(
        {"role": "researcher", "hand": ["lima"]},
        "scientist",
        {"role": "medic", "hand": ["government-grant", "resilient-population"]},
        options={"hands": "hidden"},
        player_deck=[["epidemic", "paris", "..."]],
        infection_deck=[["...", "cairo"]],
    )
    with Server(tmp_path) as server:
        table = server.table(record, consent=True)
        host = visitor(table.link())
        host.press("Invite")
        expect(host.dialog).to_contain_text("works only on this computer")
        for seat in ("p2", "p3"):
            host.button("Offer to a friend", host.dialog.locator(f"[data-seat={seat}]")).click()
        link = host.dialog.get_by_label("Invitation link").input_value()
        expect(host.button("Sit here")).to_have_count(2)
        host.press("Close")
        jan = join(visitor, link, "<i>Jan</i>", phone=True)
        expect(host.page.locator(".players")).to_contain_text("<i>Jan</i>")
        ola = join(visitor, link, "Ola")
        expect(ola.card("government-grant")).to_be_visible()
        expect(ola.card("lima")).to_have_count(0)
        line = Line(ola.page)

        host.press("Share")
        host.choose("Jan")
        expect(jan.dialog).to_contain_text("Will you take my Lima card?")
        expect(jan.page).to_have_title(re.compile("A player asks you"))
        jan.page.reload()
        expect(jan.dialog).to_contain_text("Will you take my Lima card?")
        jan.check_accessibility()
        jan.press("Yes")
        expect(jan.card("lima")).to_be_visible()

        ola.card("government-grant").click()
        ola.press("Play Government Grant")
        ola.click_city("cairo")
        expect(host.city("cairo").locator(".station")).to_be_visible()

        ola.page.get_by_label("Say something…").fill("<img src=x> this way")
        ola.page.keyboard.press("Enter")
        expect(host.log).to_contain_text("Ola <img src=x> this way")
        ola.press("Point out a city or a route to the others")
        for city in ("cairo", "riyadh"):
            ola.click_city(city)
        ola.press("Done")
        expect(host.page.locator(".trail.proposed")).to_have_attribute("d", re.compile("L"))
        expect(jan.city("riyadh")).to_be_in_viewport()

        for each in (host, jan):  # or, since hands are hidden, the table would stop for them too
            each.press("Menu")
            each.dialog.get_by_label("Never").click()
            each.press("Close")
        line.cut()
        expect(ola.page.get_by_text("Reconnecting")).to_be_visible()
        host.end_turn()
        expect(jan.bar).to_contain_text("Away: Ola")
        line.up = True
        expect(ola.bar).to_contain_text("Play an event first?")
        expect(ola.log).to_contain_text("The epidemic strikes Cairo")

        server.kill()
        expect(jan.page.get_by_text("Reconnecting")).to_be_visible()
        server.start()
        for each in (host, jan, ola):
            expect(each.page.get_by_text("Reconnecting")).to_have_count(0)
        ola.card("resilient-population").click()
        ola.press("Play Resilient Population")
        ola.choose("Cairo")
        expect(jan.bar).to_contain_text("Your turn")
        expect(jan.page).to_have_title(re.compile("Your turn"))
        assert table.look()["view"]["infection_removed"] == ["cairo"]


def test_a_mix_is_chosen_on_the_start_page_and_changed_in_the_lobby(server, visitor):
    host = visitor(server.url)
    page, mixes = host.page, host.page.locator(".mixes")
    expect(page.get_by_label("Quarantines").first).to_be_hidden()
    page.get_by_role("group", name="Players").get_by_label("5").check()
    mixes.get_by_text("Expansions: None").click()
    page.get_by_role("radio", name="On the Brink").check()
    page.get_by_role("switch", name="Worldwide Panic").click(force=True)
    expect(page.get_by_role("alert")).to_contain_text("choose only one of them")
    expect(page.get_by_role("switch", name="Worldwide Panic")).not_to_be_checked()
    page.get_by_text("More options").click()
    page.get_by_label("2008").click(force=True)
    expect(page.get_by_label("2013")).to_be_checked()
    page.get_by_label("Role for seat 5").select_option("archivist")
    expect(page.get_by_label("Role for seat 5").locator("[value=pilot]")).to_have_count(0)
    host.check_accessibility()

    host.press("How to play")
    topics = host.dialog.locator("[data-topic]").evaluate_all("(all) => all.map((each) => each.dataset.topic)")
    assert {"archivist", "borrowed-time", "slippery-slope", "the-mutation-spreads"} <= set(topics)
    assert not {"pilot", "advance-team", "quarantines", "patient-zero", "solo"} & set(topics)
    page.keyboard.press("Escape")

    host.press(re.compile("^Play with friends"))
    expect(page.locator(".seat-list > li")).to_have_count(5)
    expect(page.get_by_label("Role for seat 5")).to_have_value("archivist")
    mixes.get_by_text("Expansions: On the Brink").click()
    page.get_by_role("switch", name=re.compile("^On the Brink")).click()
    expect(mixes.locator("summary")).to_have_text("Expansions: Virulent Strain and Mutation")
    expect(page.get_by_label("Role for seat 5")).to_have_value("random")
    page.get_by_role("group", name="Players").get_by_label("1").click()
    expect(page.locator(".seat-list > li")).to_have_count(1)
    host.check_fit()
    host.press("Start the game")
    expect(host.bar).to_contain_text("Your turn")


def test_a_lobby_on_plain_http_and_a_seat_taken_to_another_device(tmp_path, visitor):
    port = free_port()
    with Server(tmp_path, "--port", port, "--public-url", f"http://table.test:{port}"):
        host = visitor(f"http://table.test:{port}")
        assert not host.page.evaluate("isSecureContext")
        host.press(re.compile("^Play with friends"))
        host.press("Copy link")
        host.page.get_by_label("5 · Standard").click()
        expect(host.page.get_by_label("Hidden")).to_be_checked()
        chat = host.page.get_by_label("Say something…")
        chat.press("ControlOrMeta+V")
        link = chat.input_value()
        assert re.fullmatch(rf"http://table\.test:{port}/tables/\w+#invite=\w+", link)

        friend = join(visitor, link, "Eva", phone=True)
        assert "#" not in friend.page.url
        friend.page.get_by_label("Role for seat 2").select_option("medic")
        expect(host.page.get_by_label("Role for seat 2")).to_have_value("medic")
        watcher = visitor(link.partition("#")[0])
        for each in (host, friend):
            each.check_accessibility()
            each.check_fit()
        host.press("Start the game")
        expect(watcher.page.locator(".players .backs i, .hand .back")).to_have_count(8)

        friend.press("Invite")
        friend.dialog.get_by_text("Go on playing on another device").click()
        laptop = visitor(friend.dialog.get_by_label("Your personal link").input_value())
        expect(laptop.page.locator(".hand [data-card]")).to_have_count(4)


def scanned(player):
    """What a phone's camera would read from the QR code."""
    with player.painted():
        return zxingcpp.read_barcode(Image.open(io.BytesIO(player.page.locator(".qr").first.screenshot()))).text


ON_A_MADE_UP_NETWORK = """
import ifaddr, pathlib, sys
from fourcures.cli import main
address = pathlib.Path(sys.argv.pop(1))
ifaddr.get_adapters = lambda: [ifaddr.Adapter("en0", "en0", [ifaddr.IP(address.read_text(), 24, "en0")])]
main()
"""


def test_on_a_network_the_link_and_its_qr_code_follow_the_machines_address(tmp_path, visitor):
    address = tmp_path / "address"
    address.write_text("192.168.1.7")
    with Server(tmp_path, "--lan", program=(sys.executable, "-c", ON_A_MADE_UP_NETWORK, address)) as server:
        host = visitor(server.url)
        host.press(re.compile("^Play with friends"))
        field = host.page.get_by_label("Invitation link")
        assert field.input_value().startswith(f"http://192.168.1.7:{server.port}/tables/")
        (tmp_path / "next").write_text("10.0.0.9")
        (tmp_path / "next").replace(address)
        expect(field).to_have_value(re.compile(f"^http://10.0.0.9:{server.port}/tables/"))
        assert scanned(host) == field.input_value()
        link = httpx.URL(field.input_value())
        as_a_friend = {"Host": link.netloc.decode(), "Origin": f"http://{link.netloc.decode()}"}
        assert server.http.get(f"/api{link.path}", headers=as_a_friend).status_code == 200


@contextmanager
def nginx(folder, port, upstream, path):
    """Runs the very configuration that the hosting page gives, on loopback with a certificate of its own."""
    certificate = ["-subj", "/CN=table.test", "-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem"]
    subprocess.run(
        ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", *certificate], check=True, capture_output=True
    )
    site = re.search(r"```nginx\n(.*?)```", HOSTING.read_text(encoding="utf-8"), re.DOTALL)[1]
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":4048", f":{upstream}")
    site = site.replace("/etc/letsencrypt/live/games.example.org", str(folder))
    site = site.replace("location / ", f"location {path}/ ")
    scratch = "".join(f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    main = f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{ access_log {folder}/access.log; {scratch} {site} }}"
    (folder / "nginx.conf").write_text(main)
    with subprocess.Popen(["nginx", "-c", folder / "nginx.conf", "-e", folder / "error.log"]) as process:
        try:
            while not (folder / "pid").exists():
                assert process.poll() is None, (folder / "error.log").read_text()
                time.sleep(0.05)
            yield folder / "access.log"
        finally:
            process.terminate()


@pytest.mark.skipif(not shutil.which("nginx"), reason="nginx is not installed, so the proxy recipe is not tried")
@pytest.mark.parametrize("path", ["", "/club/games"])
def test_the_proxy_recipe_works(tmp_path, visitor, path):
    port = free_port()
    public = f"https://table.test:{port}{path}"
    with (
        Server(tmp_path / "data", "--public-url", public) as server,
        nginx(tmp_path, port, server.port, path) as access_log,
    ):
        host = visitor(server.url)
        host.press(re.compile("^Play with friends"))
        link = host.page.get_by_label("Invitation link").input_value()
        assert link.startswith(f"{public}/tables/") and scanned(host) == link
        friend = join(visitor, link, "Eva", ignore_https_errors=True)
        expect(host.page.get_by_text("Everyone is seated")).to_be_visible()
        host.press("Start the game")
        expect(friend.page.locator(".city")).to_have_count(48)

        large = b'{"game": "classic"}' + b" " * 2_000_000
        made = httpx.post(f"https://127.0.0.1:{port}{path}/api/tables", content=large, verify=False, trust_env=False)
        assert made.status_code == 201
        for page in ("/", link.partition("#")[0].removeprefix(public) + "/"):
            assert httpx.head(f"https://127.0.0.1:{port}{path}{page}", verify=False, trust_env=False).status_code == 200
        assert link.partition("=")[2] not in access_log.read_text()
