"""A newcomer's way in: the lesson, the rules, the history, and a friend's deal."""

import re

import pytest
from playwright.sync_api import expect

import fourcures
from tests.games.rapid_response.support import record as rapid_record
from tests.support import playthrough, position


def finished(game, seed, **options):
    played = fourcures.new(game, seed, **options)
    list(playthrough(played, 0))
    return played.record()


@pytest.mark.parametrize("phone", [False, True])
def test_a_newcomer_is_offered_the_lesson_and_is_led_through_it(server, visitor, phone):
    player = visitor(server.url, phone=phone)
    lesson = player.page.locator(".lesson")

    def told(words):
        expect(lesson).to_contain_text(words)
        player.check_fit()

    def go_to(city):
        expect(player.city(city).locator(".spot")).to_be_in_viewport(ratio=0.99)
        player.click_city(city)

    def act(button):
        with player.moving():
            player.press(button)

    player.press("Take the lesson")
    told("Choose Chicago")
    player.check_accessibility()
    go_to("washington")
    told("That went another way")
    act("Undo")
    go_to("chicago")
    told("the Medic takes them all")
    act("Treat")
    told("Choose Atlanta")
    go_to("atlanta")
    told("Press Share")
    player.press("Share")
    player.choose("Atlanta")
    told("You draw two cards")
    act("End turn")
    told("Press Cure")
    act("Cure")
    told("Choose Cairo")
    go_to("cairo")
    player.choose("Fly direct")
    for _ in range(2):
        told("and then again")
        act("Treat")
    told("Epidemics hide")
    act("End turn")
    told("An epidemic gave Lima three cubes")
    act("No, turn the card")
    told("An outbreak")
    expect(player.log).to_contain_text("from the outbreak in Lima")
    expect(player.bar).to_contain_text("Medic’s turn")  # after a countdown
    player.press("Event")
    player.press("Play Airlift")
    player.choose("Medic")
    go_to("lima")
    told("An orange ring")
    act("Treat")
    told("13/13")
    player.press("Play a real game")
    expect(player.button("Play with friends they join by link")).to_be_visible()
    expect(player.page.locator(".lesson-offer, .resume")).to_have_count(0)


def test_the_briefing_offers_the_lesson_and_the_start_page_offers_each_games(server, visitor):
    player = visitor(server.table(position()).link())
    expect(player.page.locator(".briefing")).to_be_visible()
    game = player.page.url
    player.press("Take the lesson")
    player.press("Back to the game")
    expect(player.page).to_have_url(game)
    for name, words in [("Rapid Response", "Press Roll"), ("Season 0", "Moscow")]:
        player.page.goto(server.url)
        player.page.get_by_label(name).click()
        player.button("Take the lesson", player.page.locator(".lesson-offer")).click()
        expect(player.page.locator(".lesson")).to_contain_text(words)
    player.page.goto(server.url)
    expect(player.page.locator(".lesson-offer")).to_be_visible()
    player.page.get_by_role("link", name=re.compile("Lesson: .*Season 0")).click()
    expect(player.page.locator(".lesson")).to_contain_text("Moscow")


@pytest.mark.parametrize(
    ("record", "openers", "topics"),
    [
        (
            position({"role": "medic", "hand": ["airlift"]}),
            ".gauge, .role, [data-card]",
            "goal outbreaks epidemics turn turn airlift medic scientist",
        ),
        (
            {"game": "season0", "options": {"mission": "disease"}},
            ".gauge, .role",
            "teams threats threats threats disease turn turn cover cover",
        ),
        (
            rapid_record("director", "analyst", crisis="turbulence", options={"timer": "practice"}),
            ".rr-gauge, .rr-explained",
            "sand waste delivery sand director analyst",
        ),
    ],
    ids=["classic", "season0", "rapid-response"],
)
def test_the_rules_open_at_what_was_being_looked_at(server, visitor, record, openers, topics):
    player = visitor(server.table(record).link())
    page, found = player.page, []
    expect(player.bar).to_be_visible()
    page.keyboard.press("Escape")  # a briefing
    for opener in page.locator(openers).all():
        opener.click()
        if not page.locator(".rules").count():
            player.press("See the rules")
        sought = page.locator(".rules .sought")
        expect(sought).to_be_focused()
        expect(sought).to_be_in_viewport(ratio=0.99)
        found.append(sought.get_attribute("data-topic"))
        if len(found) == 1:
            player.check_accessibility()
        while player.dialog.count():
            player.press("Close")
    assert found == topics.split()


def test_the_history_counts_this_devices_finished_games_by_difficulty_and_role(server, visitor):
    blue = ["essen", "london", "madrid", "milan", "paris"]
    win = position({"role": "medic", "hand": blue}, cured=["red", "black", "yellow"])
    cure = "p1 cure " + " ".join(blue)
    options = {"epidemics": 7, "roles": ["medic", "dispatcher"], "challenges": ["quarantines"]}
    lost = server.table({"game": "classic", "seed": 1, "options": options})
    while not (seen := lost.look("p1"))["result"]:
        legal = seen["legal"] + lost.look("p2")["legal"]
        lost.move(next((move for move in legal if move.endswith("continue")), legal[0]))
    won = server.table(win)
    won.move(cure).raise_for_status()
    opened = [server.table(each) for each in (finished("rapid-response", 1), win | {"moves": [cure]}, position())]
    player = visitor(server.url, phone=True)
    for table in (won, lost, *opened):
        player.page.goto(table.link())
        expect(player.bar).to_be_visible()
    player.page.goto(server.url)
    player.press("Finished games")
    expect(player.dialog).to_contain_text("Won on this device: 1 of 2.")
    expect(player.dialog.locator("tbody tr")).to_have_text(
        [
            re.compile(pattern)
            for pattern in (
                r"7 · Legendary · Quarantines\s*1\s*0\s*0%",
                r"From a prepared position\s*1\s*1\s*100%",
                r"Dispatcher\s*1\s*0\s*0%",
                r"Medic\s*2\s*1\s*50%",
                r"Scientist\s*1\s*1\s*100%",
            )
        ]
    )
    player.check_fit()
    player.check_accessibility()
    expect(player.dialog.get_by_role("link").first).to_contain_text("not counted")
    player.button("Remove this game", player.dialog).last.click()
    player.press("Remove")
    expect(player.dialog).to_contain_text("1 of 1.")
    player.dialog.get_by_role("link").last.click()
    expect(player.dialog).to_contain_text("You discovered the cures")
    player.page.goto(server.url)
    player.page.get_by_label("Rapid Response").click()
    expect(player.page.get_by_text("Difficulty")).to_be_visible()
    player.press("Finished games")
    expect(player.dialog).to_contain_text("0 of 0.")


def test_a_friend_plays_the_same_deal_by_a_link(server, visitor):
    record = finished("classic", 2**62 + 1, players=3)
    player = visitor(server.table(record).link())
    player.press("Share this deal")
    player.check_accessibility()
    link = player.dialog.get_by_label("Link to the deal").input_value()
    assert re.fullmatch(rf"{server.url}/#deal=\w+", link)

    friend = visitor(link, phone=True)
    expect(friend.dialog).to_be_visible()
    friend.page.reload()
    for seat in (2, 3):
        friend.button(f"Seat {seat}: Bot", friend.page.get_by_role("dialog")).click()
    friend.check_accessibility()
    friend.press("Play this deal everyone on this device")
    expect(friend.bar).to_be_visible()
    friend.press("Menu")
    with friend.page.expect_download() as download:
        friend.press("Download the record")
    assert fourcures.load(download.value.path()).record() == record | {"moves": []}

    friend.page.goto(f"{server.url}/#deal={server.table(position()).id}")
    expect(friend.page.get_by_role("alert")).to_contain_text("host")
