"""The expansions at the classic table. `test_every_move` shows that each of their verbs can be reached."""

import re

from playwright.sync_api import expect

from tests.browser.screens.expansions import alone, crowded
from tests.support import position


def test_the_colonel_plays_by_keyboard_and_a_teammate_on_a_phone_is_asked(server, visitor):
    table = crowded(server, consent=True)
    colonel, friend = visitor(table.link("p1")), visitor(table.link("p2"), phone=True)
    page = colonel.page
    expect(colonel.city("jakarta")).to_have_accessible_name(re.compile("In quarantine, with strength 1"))
    expect(colonel.button("Impose")).to_be_enabled()
    expect(page.locator(".disease strong")).to_have_text(["4 of 4", "Cured", "2 of 4", "2 of 4", "4 of 4"])
    for card in page.locator(".players .chip").all():
        expect(card).to_be_in_viewport(ratio=1)

    with colonel.moving():
        page.keyboard.press("p")
        expect(colonel.city("paris")).to_be_focused()
        page.keyboard.press("ArrowDown")
        page.keyboard.press("Enter")
        expect(colonel.dialog).to_contain_text("Leaves 3 of 4 for the cure")
        colonel.check_accessibility()
        colonel.dialog.locator("[data-card=lima]").press("Enter")
    expect(colonel.city("algiers").locator(".marker")).to_have_text("2")
    with colonel.moving():
        page.keyboard.press("u")
    expect(colonel.city("algiers").locator(".marker")).to_have_count(0)

    colonel.card("new-assignment").click()
    colonel.press("Play New Assignment")
    colonel.choose("Field Operative")
    colonel.dialog.locator("[data-answer=virologist]").click()
    expect(friend.dialog).to_contain_text("You would become the Virologist")
    expect(friend.dialog).to_contain_text("The samples would go back to the supply.")
    friend.press("Yes")
    expect(colonel.log).to_contain_text("The Field Operative becomes the Virologist.")
    friend.check_fit()


def test_the_cdc_acts_with_its_own_cards_and_then_the_turn_is_the_players(server, visitor):
    player = visitor(server.table(alone()).link(), phone=True)
    expect(player.bar).to_contain_text("The CDC acts")
    with player.moving():
        player.page.locator(".hand [data-card=cairo]").tap()
        player.choose("Fly direct to Cairo")
    expect(player.log).to_contain_text("CDC pays with Cairo.")
    expect(player.bar).to_contain_text("Your turn")
    expect(player.page.locator(".hand [data-card=essen]")).to_be_visible()


def test_the_fifth_cure_wins_and_its_five_flasks_fit_a_phone(server, visitor):
    medic = {"role": "medic", "city": "atlanta", "hand": ["lima", "paris", "cairo", "tokyo", "essen"]}
    board = {"cured": ["blue", "red", "black", "yellow"], "cubes": {"lima": {"purple": 2}}}
    table = server.table(position(medic, "researcher", options={"challenges": ["mutation"]}, **board))
    player = visitor(table.link(), phone=True)
    player.press("Cure")
    player.press("Discover the cure")
    expect(player.dialog).to_contain_text("You discovered the cures")
    flasks = player.dialog.get_by_role("img", name="Cures: 5 of 5")
    assert flasks.bounding_box()["width"] <= player.dialog.locator(".buttons").bounding_box()["width"]
