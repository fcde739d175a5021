"""Playing beside a bot, with the coach, and beside the box."""

import re
from functools import partial

import pytest
from playwright.sync_api import TimeoutError, expect

import fourcures
from fourcures.bots import registry
from fourcures.bots.plain_play import play_out
from tests.browser.screens import box
from tests.browser.screens import coach as screens
from tests.server.tables.test_cardboard import SET_UP
from tests.support import playthrough, position

pytestmark = pytest.mark.usefixtures("compiled_expert")

BLUE = ["essen", "london", "madrid", "milan", "paris"]


def follow_hints(player, until):
    """Does what the coach says, and agrees to whatever the bot asks, until that element appears."""
    page = player.page
    asked = page.locator("dialog.asking[open]")
    ours = player.bar.get_by_text(re.compile("Your turn|Play an event first|The limit is 7"))
    forecast = page.locator("dialog[open] .card-order.ordering")
    while True:
        asked.or_(until).or_(ours).or_(forecast).first.wait_for()
        if until.count():
            return
        try:
            if asked.count():
                player.button("Yes", asked).click(timeout=1000)
            elif forecast.count():
                player.dialog.locator(".primary").click(timeout=1000)
            else:
                if not page.locator(".hint-card").count():
                    player.button("Hint").click(timeout=1000)
                player.button("Play it").click(timeout=1000)
        except TimeoutError:
            pass  # the bot spoke first


def test_a_newcomer_plays_a_whole_game_beside_a_bot_with_hints_and_reviews_it(server, visitor):
    player = visitor(server.url)
    player.page.get_by_text("More options").click()
    player.page.get_by_label("Seed").fill("11")
    player.press("Play now beside a bot")
    expect(player.bar).to_contain_text("Your turn", timeout=60_000)
    expect(player.log.locator(".intent").first).to_contain_text(re.compile("Heading to|I am going to"))
    expect(player.page.locator(".hint-card, .odds-tag")).to_have_count(0)

    player.press("Hint")
    player.press("Odds")
    expect(player.page.locator(".hint-card")).to_contain_text(re.compile(r"Chance to win\s*>?\d+%"))
    expect(player.page.locator(".stop.plan").first).to_be_visible()
    expect(player.page.locator(".odds-key")).to_contain_text(re.compile(r"Epidemic in this draw:\s*\d+%"))
    player.check_accessibility()
    follow_hints(player, until=player.page.locator("dialog.ending[open]"))

    player.press("Review the game")
    expect(player.page.locator(".graph")).to_contain_text("Luck", timeout=240_000)  # reviews yield to all other work
    player.check_accessibility()
    for _ in range(2):
        player.press("Next turn")
    expect(player.page.locator(".review-bar")).to_contain_text("Turn 3")
    reviewed = player.page.url
    player.press("Play on from here")
    follow_hints(player, until=player.bar.get_by_text("Your turn"))  # the bot is on turn, and may ask for a card
    expect(player.bar).to_contain_text("Your turn")
    expect(player.page.locator(".presence.bot")).to_have_count(1)
    assert player.page.url != reviewed


@pytest.mark.parametrize(
    ("name", "begin", "prompt"),
    [("season0", "Got it", "4 actions are left"), ("rapid-response", "Start the timer", "Roll")],
)
def test_the_other_games_are_played_on_from_their_review(server, visitor, name, begin, prompt):
    game = fourcures.new(name, 5)
    play_out(game, registry.find(name, "random"), 0, 10)
    player = visitor(server.table(game.record()).link())
    player.button("Review the game", player.dialog).click()
    bar = player.page.locator(".review-bar")
    for _ in range(2):
        player.button("Next turn", bar).click()
    expect(bar).to_contain_text("Turn 3")
    with player.page.expect_request(lambda request: request.method == "POST") as opening:
        player.button("Play on from here", bar).click()
    moves = opening.value.post_data_json["moves"]
    assert moves and moves == list(game.moves[: len(moves)])
    player.button(begin).click()
    expect(player.page.get_by_text(prompt).first).to_be_visible()
    expect(bar).to_have_count(0)


@pytest.mark.parametrize(
    ("language", "review", "drawer"), [("pl", "Analiza gry", "Najdroższe tury"), ("cs", "Rozbor hry", "Nejdražší tahy")]
)
def test_the_costliest_turns_of_a_careless_game_fit_a_phone(server, visitor, language, review, drawer):
    game = fourcures.new("classic", 8, players=4)
    list(playthrough(game, 3))
    player = visitor(server.table(game.record()).link(), phone=True, language=language)
    player.button(review, player.dialog).click()
    player.button(drawer).click()
    expect(player.page.locator(".costliest article")).to_have_count(3)
    player.page.locator(".costliest button").first.click()
    expect(player.page.locator(".stop.plan").first).to_be_attached()
    player.check_fit()
    player.check_accessibility()


def test_a_bot_speaks_to_its_one_teammate_and_takes_a_seat_in_mid_game(server, visitor):
    giver = {"role": "medic", "city": "algiers", "hand": ["paris"]}
    taker = {"role": "dispatcher", "city": "paris", "hand": BLUE[:4]}
    fields = {
        "cured": ["yellow", "black", "red"],
        "stations": ["paris"],
        "actions_left": 2,
        "player_deck": [["lima", "osaka"]],
    }
    player = visitor(server.table(position(giver, taker, **fields), consent=True).link())
    player.press("Invite")
    player.button("Seat a bot", player.dialog.locator("[data-seat=p1]")).click()
    player.press("Seat a bot")
    expect(player.dialog).to_contain_text("Will you take my Paris card?")
    expect(player.dialog).to_contain_text("Heading to Paris to give you that card.")
    player.press("Yes")
    expect(player.log).to_contain_text("Dispatcher receives Paris")


def test_a_cardboard_game_with_the_expansions_names_its_strain_and_a_mutation_card(server, visitor):
    player = visitor("about:blank", phone=True)
    box.tie(server, player)
    expect(player.bar).to_contain_text("A tie")
    player.check_fit()
    box.enter(player, "yellow", "mutation", "beijing")
    expect(player.city("beijing")).to_have_attribute("aria-label", re.compile("1 purple cube"))
    player.press("Correct")
    expect(player.dialog.get_by_role("heading", name="The strain")).to_be_visible()
    view = server.http.get(f"/api/tables/{player.page.url.rpartition('/')[2]}").json()["view"]
    assert (view["strain"], view["in_force"]) == ("yellow", ["limited-options", "slippery-slope"])


def test_a_cardboard_game_is_entered_on_a_phone_in_two_taps_a_card(server, visitor):
    player = visitor(server.url, phone=True)
    page, enter_all = player.page, partial(box.enter, player)
    player.press("Beside the box")
    player.press("Enter the set-up")
    enter_all(*SET_UP[:3], "madrid")
    player.press("Back")
    expect(player.dialog).to_contain_text("Cities with 2 cubes: 1 of 3")
    player.check_accessibility()
    player.press("Start again")
    player.press("Cancel")
    enter_all(*SET_UP[3:])

    player.press("Odds")
    expect(page.locator(".odds-key")).to_contain_text("15%")
    player.press("End turn")
    box.pick(player, "london")
    expect(page.get_by_role("alert")).to_contain_text("London is not in the player deck")
    enter_all("manila")
    page.reload()
    expect(player.bar).to_contain_text("Manila")
    enter_all("epidemic", "madrid")
    expect(player.bar).to_contain_text("Infection card 1 of 2")
    expect(player.city("lima").locator(".breaking")).to_contain_text("20%")
    player.check_fit()
    player.check_accessibility()
    enter_all("paris", "essen")

    player.press("Correct")
    player.dialog.locator("[data-card=essen]").first.click()
    enter_all("seoul")
    expect(player.city("seoul")).to_have_attribute("aria-label", re.compile("2 red cubes"))
    player.press("Correct")
    player.dialog.locator("[data-card=epidemic]").click()
    enter_all("lima")
    expect(player.dialog).to_contain_text("Paris no longer fits")
    enter_all("moscow", "beijing")
    expect(player.city("madrid").locator(".cube")).to_have_count(0)
    player.press("Hint")
    expect(page.locator(".hint-card")).to_contain_text("Chance to win")


def test_a_bot_is_sent_to_a_city_from_the_map_and_shows_its_way(server, visitor):
    player = visitor(server.url)
    screens.next_turn(server, player)
    expect(player.page.locator(".hint-card")).to_contain_text("Lima")
    expect(player.page.locator(".stop.plan").first).to_be_visible()
    player.press("Never mind: go to Lima")
    expect(player.page.locator(".favour")).to_have_count(0)


def test_the_odds_alone_outlast_a_reload_and_can_be_undone(server, visitor):
    player = visitor(server.url)
    screens.tracker(server, player)
    player.page.reload()
    top = player.page.locator(".tracker section").first.locator("button")
    expect(top).to_have_count(10)
    expect(top.first).to_contain_text("20%")
    player.check_accessibility()
    player.press("Undo")
    expect(top).to_have_count(11)
