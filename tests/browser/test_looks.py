"""Everything fits and can be read, in each language and at both sizes."""

import re

import pytest
from playwright.sync_api import expect

from fourcures.core.messages import LANGUAGES
from fourcures.games.classic.rules.board import CITY_IDS
from tests.support import position

# Gives every city the most that it can show at full size, which no real position could, and lists what then overlaps.
OVERLAPS = """() => {
  const box = (each) => each.getBoundingClientRect();
  const cities = [...document.querySelectorAll(".city")];
  const model = document.querySelector("[data-city=paris]");
  const origin = (city) => box(city.querySelector(".spot circle"));
  const crowd = [...model.querySelectorAll(".cube"), ...document.querySelectorAll(".standing .body")].map(box);
  const parts = cities.flatMap((city) => {
    const [right, down] = [origin(city).x - origin(model).x, origin(city).y - origin(model).y];
    const pieces = crowd.map(({ x, y, width, height }) => new DOMRect(x + right, y + down, width, height));
    const labels = [...city.querySelectorAll(".label")].map(box);
    const inked = labels.map(({ x, y, width, height }) => new DOMRect(x, y + height * 0.2, width, height * 0.7));
    return [...pieces, ...inked, origin(city)].map((rect) => [city.dataset.city, rect]);
  });
  parts.push(...[...document.querySelectorAll(".across")].map((each) => [each.textContent, box(each)]));
  const frame = box(document.querySelector(".frame"));
  const found = new Set();
  for (const [name, one] of parts) {
    if (one.left < frame.left || one.right > frame.right || one.top < frame.top || one.bottom > frame.bottom) found.add(name);
    for (const [otherName, other] of parts) {
      const meet = one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
      if (name < otherName && meet) found.add(`${name} / ${otherName}`);
    }
  }
  return [...found];
}"""
ROLES = ["quarantine-specialist", "contingency-planner", "operations-expert", "dispatcher"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_label_cube_or_pawn_overlaps_another(server, visitor, language):
    for pawns in (2, 4):
        players = ({"role": role, "city": "paris"} for role in ROLES[:pawns])
        table = server.table(position(*players, cubes={"paris": {"blue": 3, "black": 3}}))
        page = visitor(table.link(), language=language, reduced_motion="reduce").page
        expect(page.locator(".city .cube")).to_have_count(6)
        page.evaluate("document.fonts.ready")
        assert page.evaluate(OVERLAPS) == []


@pytest.mark.parametrize("phone", [False, True])
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_full_table_fits_the_screen(server, visitor, language, phone):
    hands = [{"role": role, "hand": list(CITY_IDS[n * 12 + 1 :][:7])} for n, role in enumerate(ROLES)]
    table = server.table(position(*hands, turn="p2", cubes={"lima": {"yellow": 3}}, quiet_night=True))
    player = visitor(table.link(), phone=phone, language=language)
    page = player.page
    expect(page.locator(".city")).to_have_count(48)
    page.evaluate("document.fonts.ready")
    player.check_fit()
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    if not phone:
        for card in page.locator(".players .chip").all():
            expect(card).to_be_in_viewport(ratio=1)
    openers = page.locator(
        ".gauge, .pile:visible, .player .role:visible, .table-buttons .button:visible:not([aria-pressed])"
    )
    for opener in openers.all():
        opener.click()
        expect(player.dialog).to_be_in_viewport(ratio=1)
        player.check_fit()
        if language == "en":
            player.check_accessibility()
        page.keyboard.press("Escape")
    page.goto(server.url)
    for folded in page.locator("summary").all():
        folded.click()
    player.check_fit()


def test_on_a_phone_the_map_pans_and_pinches(server, visitor):
    player = visitor(server.table(position()).link(), phone=True)
    touch = player.page.context.new_cdp_session(player.page)

    def gesture(*paths):
        for step in range(9):
            points = [{"id": n, "x": x + (to - x) * step / 8, "y": 300} for n, (x, to) in enumerate(paths)]
            touch.send(
                "Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": points}
            )
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    expect(player.city("atlanta")).to_be_in_viewport()
    expect(player.city("paris")).not_to_be_in_viewport()
    gesture((370, 20))
    expect(player.city("paris")).to_be_in_viewport()
    gesture((20, 170), (370, 220))
    expect(player.city("tokyo")).to_be_in_viewport()
    assert player.version() == "0"
    player.press(re.compile("All hands"))
    expect(player.page.locator(".player:visible")).to_have_count(2)


def test_the_wheel_zooms_and_a_drag_that_ends_on_a_city_moves_no_pawn(server, visitor):
    player = visitor(server.table(position()).link())
    mouse, spot = player.page.mouse, player.city("chicago").locator(".spot")
    spot.hover()
    mouse.wheel(0, -400)
    expect(player.city("sydney")).not_to_be_in_viewport()
    before = spot.bounding_box()
    spot.hover()
    mouse.down()
    mouse.move(before["x"] - 40, before["y"] - 40, steps=3)
    mouse.up()
    assert spot.bounding_box()["x"] < before["x"] - 30
    assert player.version() == "0"


def test_a_browser_that_is_too_old_is_told_so_in_its_language(server, visitor):
    page = visitor(server.url, language="pl").page
    page.add_init_script("delete Array.prototype.toSpliced")
    page.reload()
    expect(page.get_by_text(re.compile("za stara.*Firefox 121"))).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)


@pytest.mark.parametrize("game", ["classic", "season0", "rapid-response"])
def test_with_a_spectator_the_menu_stays_in_sight_at_every_width(server, visitor, game):
    table = server.table({"game": game, "seed": 1})
    player = visitor(table.link(), language="pl")
    with table.device():
        expect(player.page.locator(".table-buttons .button")).to_contain_text(["1"])
        player.page.evaluate("document.fonts.ready")
        for width in (1440, 1366, 1280, 1141, 1024, 861, 768, 360):
            player.page.set_viewport_size({"width": width, "height": 800})
            menu = player.page.locator(".table-buttons .button").last.bounding_box()
            assert menu["x"] + menu["width"] <= width


def test_the_start_page_pictures_every_game_and_loads_the_code_of_one(server, visitor):
    page = visitor(server.url).page
    expect(page.locator(".games img")).to_have_count(3)
    page.wait_for_function("() => [...document.images].every((image) => image.naturalWidth)")
    loaded = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert {name.split("/")[-2] for name in loaded if name.endswith(("game.js", "game.css"))} == {"classic"}
    expect(page.get_by_role("button", name="Take the lesson")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Play now")).to_be_in_viewport(ratio=1)


def test_the_notice_of_an_offline_player_holds_its_words(server, visitor):
    player = visitor(server.table(position()).link("p2"), phone=True)
    notice = player.page.locator(".waiting > div", has_text="Offline")
    expect(notice).to_be_in_viewport(ratio=1)
    assert notice.evaluate("box => box.scrollWidth <= box.clientWidth")
