"""Rapid Response in the browser."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens.rapid_response import PARIS, crowded
from tests.games.rapid_response.support import acting, dice, record

UPRIGHT, SIDEWAYS = {"width": 390, "height": 844}, {"width": 844, "height": 390}

# The controls that have no patch of 44 by 44 pixels on which a tap reaches them.
SMALL_TARGETS = """() => [...document.querySelectorAll(".rr :is(button, a)")]
    .filter((each) => each.checkVisibility())
    .filter((each) => {
        each.closest(".rr-cards") && each.scrollIntoView({ block: "nearest", inline: "nearest" });
        const { left, top, right, bottom } = each.getBoundingClientRect();
        const hits = (x, y) => each.contains(document.elementFromPoint(x, y));
        for (let x = left + 22; x <= right - 21.9; x += 2)
            for (let y = top + 22; y <= bottom - 21.9; y += 2)
                if ([[0, 0], [-21, 0], [21, 0], [0, -21], [0, 21]].every(([dx, dy]) => hits(x + dx, y + dy))) return false;
        return true;
    })
    .map((each) => each.ariaLabel ?? each.textContent)"""


def tap(player, target):
    with player.moving():
        (player.page.locator(target) if target.startswith("[") else player.button(re.compile(f"^{target}"))).click()


def group(room, number):
    return f"[data-room={room}] [data-group='{number}']"


def walk(player, room):
    with player.moving():
        player.page.locator(f"[data-room={room}] .rr-floor").click(position={"x": 40, "y": 14})


def test_a_newcomer_takes_the_guided_turn_and_comes_back_to_a_game_that_has_not_begun(server, visitor):
    player = visitor(server.url)
    player.page.get_by_label("Rapid Response").click()
    player.press("Play now beside a bot")
    expect(player.page.get_by_role("heading", name="Ready?")).to_be_visible()
    expect(player.page.locator(".paused")).to_have_count(0)
    player.check_accessibility()
    game = player.page.url
    player.press("Try a guided turn first")
    lesson = player.page.locator(".lesson")
    for words, target in [
        ("Press Roll", "Roll"),
        ("Press Reroll", "Reroll"),
        ("last space", group("power", 2)),
        ("Press Activate", "Activate"),
        ("Tap the cargo bay to walk", None),
        ("takes a plane die", group("cargo-bay", 0)),
        ("Press Deliver", "Deliver"),
    ]:
        expect(lesson).to_contain_text(words)
        tap(player, target) if target else walk(player, "cargo-bay")
    expect(lesson).to_contain_text("Delivered")
    player.press("Hint")
    expect(player.page.locator(".hint-card")).to_contain_text("Time to")
    player.check_accessibility()
    player.press("Back to the game")
    expect(player.page.get_by_role("timer")).to_have_text("2:00")
    assert player.page.url == game


def test_the_rulebooks_worked_turn_takes_seven_taps(server, visitor):
    start = record({"role": "flight-planner", "room": "power"}, locked={"power": dice("power " * 3)}, cities=["delhi"])
    player = visitor(server.table(start | {"seed": 682}).link(), phone=True)
    player.press("Start the timer")
    for target in ("Roll", "Reroll", group("power", 2), "Activate", "Reroll"):
        tap(player, target)
    walk(player, "cargo-bay")
    tap(player, "End turn")
    expect(player.page.locator("[data-room=cargo-bay] .rr-crate.rr-power")).to_have_count(3)
    expect(player.page.locator("[data-room=cargo-bay] .rr-flight-planner")).to_have_count(1)
    expect(player.bar).to_contain_text("Analyst’s turn")


def test_a_game_is_won_by_keys_pressed_faster_than_the_server_answers(server, visitor):
    pilot = acting("analyst", "food", "plane plane water water")
    player = visitor(server.table(record(pilot, cargo=PARIS, options={"timer": "long"})).link())
    expect(player.page.get_by_role("timer")).to_have_text("3:00")
    player.page.keyboard.press("p")
    expect(player.page.locator(".ready")).to_have_count(0)
    for key in ("ArrowRight", "g", "g", "x"):
        player.page.keyboard.press(key)
    expect(player.dialog).to_contain_text("Mission accomplished")
    expect(player.dialog).to_contain_text("Played with the longer timer")
    player.check_accessibility()


def test_a_game_is_lost_to_the_timer_on_every_device(server, visitor):
    table = server.table(record(sand=1, tokens=0))
    one, other = visitor(table.link("p1")), visitor(table.link("p2"), phone=True, language="pl")
    expect(other.page.get_by_role("timer")).to_have_text("0:01")
    one.press("Start the timer")
    expect(one.dialog).to_contain_text("Out of time")
    expect(other.dialog).to_contain_text("Zabrakło czasu")


@pytest.mark.parametrize(("phone", "language"), [(True, "pl"), (True, "cs"), (False, "cs")])
def test_a_crowded_table_fits_and_asks_its_questions(server, visitor, phone, language):
    start = record(
        acting("supply-specialist", "water", "plane food"),
        *("director", "flight-planner", "recycler"),
        locked={"water": dice("water " * 5), "food": dice("food food food", "p3")},
        cargo={"food": 4, "power": 4},
        cities=["johannesburg", "mexico-city", "atlanta", "los-angeles", "sao-paulo"],
        urgent={"atlanta": ["urgent-water"]},
        crisis="extreme-winds",
        choosing="supply-spill",
        options={"timer": "practice"},
    )
    player = visitor(server.table(start).link(), phone=phone, language=language)
    choices = player.page.locator(".rr-choices .rr-action")
    expect(choices).to_have_count(2)
    with player.moving():
        choices.first.click()
    player.check_fit()
    player.check_accessibility()
    player.page.keyboard.press("x")
    expect(choices).to_have_count(3)
    player.check_fit()
    with player.moving():
        player.page.keyboard.press("2")
    expect(player.page.locator(".rr-hold .rr-crate.rr-water")).to_have_count(3)


def test_every_target_is_44_pixels_on_a_phone_and_the_sand_is_in_sight(server, visitor):
    director = record(acting("director", "water", "plane food"), options={"timer": "practice"})
    for start in (crowded(), crowded(turn="p4", moves=[], choosing="supply-spill"), director, record()):
        page = visitor(server.table(start).link(), phone=True, language="pl").page
        for size in (UPRIGHT, SIDEWAYS):
            page.set_viewport_size(size)
            expect(page.get_by_role("timer")).to_be_in_viewport(ratio=1)
            assert page.evaluate(SMALL_TARGETS) == []


def test_on_a_phone_the_lesson_covers_nothing(server, visitor):
    player = visitor(server.table(record()).link(), phone=True)
    player.press("Try a guided turn first")
    expect(player.page.locator(".lesson")).to_contain_text("Delhi")
    for size in (UPRIGHT, SIDEWAYS):
        player.page.set_viewport_size(size)
        expect(player.page.locator(".rr-card", has_text="Delhi")).to_be_in_viewport(ratio=1)
        assert player.page.evaluate(SMALL_TARGETS) == []


def test_kept_dice_stay_put_and_the_arrows_follow_the_screen(server, visitor):
    pilot = acting("analyst", "cargo-bay", "plane plane vaccine food power water")
    player = visitor(server.table(record(pilot, plane="lagos", options={"timer": "practice"})).link())
    page, places = player.page, player.page.locator(".rr-dice > *")
    expect(page.locator(".rr-still-to-make [role=img]")).to_have_count(4)
    for key, to_the_right in (("ArrowRight", True), ("ArrowLeft", False)):
        stops = page.locator(".rr-stop").evaluate_all(
            "(all) => all.map((each) => [each.dataset.city, each.offsetLeft])"
        )
        before, here = dict(stops), page.locator(".rr-stop[aria-current]")
        left = before[here.get_attribute("data-city")]
        with player.moving():
            page.keyboard.press(key)
        assert (before[here.get_attribute("data-city")] > left) == to_the_right
    places.nth(3).click()
    tap(player, "Reroll")
    faces = places.evaluate_all("(all) => all.map((each) => each.dataset.face ?? null)")
    assert (faces[:2], faces[3]) == ([None, None], "food")
    expect(places.nth(3)).to_have_attribute("aria-pressed", "true")


def test_an_owner_starts_a_game_with_a_file_of_corrections(server, visitor, tmp_path):
    player = visitor(server.url)
    player.page.get_by_label("Rapid Response").click()
    expect(player.page.get_by_text("Difficulty")).to_be_visible()
    player.page.get_by_text("More options").click()
    for capacity in (2, 12):
        (path := tmp_path / f"{capacity}.json").write_text(json.dumps({"capacity": capacity}), encoding="utf-16")
        player.page.get_by_label("Choose a file").set_input_files(path)
        expect(player.page.get_by_text("Your own file is in use")).to_be_visible()
        player.press("Play now beside a bot")
        if capacity == 2:
            expect(player.page.locator(".failure")).to_contain_text("no more than the cargo bay’s 2")
            player.press("Remove")
    expect(player.page.locator(".rr-hold .rr-crate")).to_have_count(12)
