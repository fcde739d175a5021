"""Games at one device."""

import json
import re

import pytest
from playwright.sync_api import expect

import fourcures
from fourcures.server.model.tokens import OwnerKey
from tests.serving import Server
from tests.support import position

BLUE = ["essen", "london", "madrid", "milan", "paris", "chicago"]
NO_EVENTS = [["lagos", "osaka", "..."]]
EVENTS = ["airlift", "forecast", "government-grant", "one-quiet-night", "resilient-population"]


def test_a_newcomer_plays_a_whole_game_to_a_loss_and_takes_a_rematch(server, visitor):
    player = visitor(server.url)
    player.page.get_by_text("More options").click()
    player.page.get_by_label("Seed").fill("11")
    player.check_accessibility()
    player.play_without_bots()
    player.press("Got it")
    player.check_accessibility()
    player.press("Menu")
    player.dialog.get_by_label("Always").click()  # so that no countdown races the clicks below
    expect(player.dialog).to_contain_text("before every step")
    player.press("Close")
    while not player.button("Result").count():
        if player.button(re.compile("^No, ")).count():
            with player.moving():
                player.press(re.compile("^No, "))
        elif player.bar.get_by_text("too many cards").count():
            with player.moving():
                player.page.locator(".hand [data-card]").first.click()
                if player.button("Discard this card").count():  # an event asks whether to be played instead
                    player.press("Discard this card")
        else:
            with player.moving():
                player.page.locator(".city.by-land[aria-label$='1 action'] .spot").first.click()
            player.end_turn()

    expect(player.dialog).to_contain_text("You lost")
    expect(player.dialog).to_contain_text("seed was 11")
    expect(player.log).to_contain_text("from the outbreak in")
    player.check_accessibility()
    with player.page.expect_download() as download:
        player.press("Download the record")
    assert fourcures.load(download.value.path()).result.startswith("lost")
    lost_at = player.page.url
    player.press("Rematch")
    expect(player.bar).to_contain_text("4 actions are left")
    assert player.page.url != lost_at


@pytest.mark.parametrize("phone", [False, True])
def test_a_prepared_game_is_opened_from_a_file_and_won(server, visitor, tmp_path, phone):
    record = position(
        {"role": "medic", "city": "chicago", "hand": BLUE[:5]},
        {"role": "researcher", "hand": ["chicago"]},
        cured=["red", "black", "yellow"],
        cubes={"chicago": {"blue": 2}},
    )
    (tmp_path / "nearly.json").write_text(json.dumps(record), encoding="utf-16")
    player = visitor(server.url, phone=phone, speed="fast")
    player.page.get_by_label("Open a record").set_input_files(tmp_path / "nearly.json")
    player.press("Got it")
    with player.moving():
        if phone:
            player.click_city("chicago")
            player.press("Treat")
        else:
            player.city("chicago").locator(".cube").first.click()
    with player.moving():
        player.click_city("atlanta")
    player.press("Share")
    with player.moving():
        player.choose("Chicago")
    player.press("Cure")
    player.check_accessibility()
    player.choose("Paris")
    expect(player.button("Discover the cure")).to_be_disabled()
    player.choose("Chicago")
    expect(player.dialog).to_contain_text("Chosen: 5 of 5")
    player.press("Discover the cure")
    expect(player.dialog).to_contain_text("The world is saved")
    expect(player.log).to_contain_text("Medic pays with Chicago, Essen, London, Madrid, Milan")


def test_a_route_is_walked_a_card_is_asked_about_and_a_move_is_undone(server, visitor):
    table = server.table(position({"role": "medic", "hand": ["tokyo"]}))
    player = visitor(table.link(), speed="normal")
    with player.moving():
        player.click_city("bogota")
    expect(player.bar).to_contain_text("2 actions are left")
    player.click_city("osaka")
    expect(player.dialog).to_contain_text("Fly direct to Tokyo, then drive to Osaka")
    player.check_accessibility()
    with player.moving():
        player.choose("Tokyo")
    with player.moving():
        player.press("Undo")
    assert table.look()["view"]["players"][0]["city"] == "bogota"
    expect(player.log.locator(".undone").last).to_contain_text("Medic drives to Osaka")
    with player.moving():
        player.page.keyboard.press("Shift+U")
    assert table.look()["view"]["actions_left"] == 4


def test_pointing_at_a_city_shows_its_prices_and_warns_of_a_broken_set(server, visitor):
    record = position({"role": "medic", "hand": ["madrid", "essen", "paris", "milan"]})
    player = visitor(server.table(record).link())
    expect(player.page.locator(".disease").first).to_contain_text("4 of 5")
    player.city("madrid").locator(".spot").hover()
    expect(player.page.locator(".city-tip p")).to_have_text(
        ["3 actionsno card", "1 actionMadridLeaves 3 of 5 for the cure", "2 actionsParisLeaves 3 of 5 for the cure"]
    )


def test_a_card_over_the_limit_goes_at_one_click(server, visitor):
    hand = ["lima", "paris", "cairo", "osaka", "essen", "miami", "delhi", "tokyo"]
    table = server.table(position({"role": "medic", "hand": hand}))
    player = visitor(table.link())
    with player.moving():
        player.card("lima").click()
    assert table.look()["view"]["player_discard"] == ["lima"]


def test_a_card_is_offered_only_where_it_saves_an_action(server, visitor):
    record = position({"role": "operations-expert", "hand": ["miami", "bogota"]}, options={"edition": "2008"})
    player = visitor(server.table(record).link())
    expect(player.city("toronto")).to_have_attribute("aria-label", "Toronto. 2 actions")
    expect(player.city("delhi")).to_have_attribute("aria-label", "Delhi. 2 actions and a card")
    player.click_city("bogota")
    expect(player.dialog.locator(".way")).to_have_text(
        [re.compile("Drive to Bogotá.*2 actions"), re.compile("Fly direct.*1 action")]
    )
    player.press("Close")
    with player.moving():
        player.click_city("miami")


@pytest.mark.parametrize("by", ["chicago", "washington"])
def test_the_medics_route_passes_cured_cubes(server, visitor, by):
    table = server.table(position("medic", cured=["blue"], cubes={by: {"blue": 2}}))
    player = visitor(table.link())
    with player.moving():
        player.click_city("montreal")
    assert table.look()["view"]["eradicated"] == ["blue"]


def test_a_double_click_never_moves_twice(server, visitor):
    table = server.table(position("scientist", cubes={"atlanta": {"blue": 3}}))
    player = visitor(table.link())
    with player.moving():
        player.city("atlanta").locator(".cube").first.dblclick(delay=80)
    with player.moving():
        player.click_city("miami")
    assert (table.look()["version"], table.look()["view"]["cubes"]) == (2, {"atlanta": {"blue": 2}})


def test_a_refused_action_says_why_in_the_players_language(server, visitor):
    player = visitor(server.table(position()).link(), language="pl-PL")
    player.button("Lecz").click(force=True)
    expect(player.page.get_by_role("alert")).to_have_text("W Atlancie nie ma znaczników chorób.")
    player.press("Menu")
    player.dialog.get_by_label("Čeština").check()
    expect(player.dialog).to_contain_text("Nabídka")
    player.page.reload()
    player.button("Lék").click(force=True)
    expect(player.page.get_by_role("alert")).to_have_text("K vyvinutí léku jsou potřeba 4 karty měst jedné barvy.")


def test_a_bad_file_gets_its_cause_and_place(server, visitor, tmp_path):
    player = visitor(server.url, language="cs")
    for content, said in [
        (json.dumps(position(moves=["p1 drive <b>x</b>"])), "Krok 1 (p1 drive <b>x</b>): neznámé město"),
        (" " * 3_000_000, "překračuje limit 2 MB"),
    ]:
        (tmp_path / "hra.json").write_text(content)
        player.page.get_by_label("Otevřít záznam hry").set_input_files(tmp_path / "hra.json")
        expect(player.page.locator(".failure")).to_contain_text(said)


def test_every_event_is_played_by_pointing(server, visitor):
    six = ["atlanta", "lima", "paris", "cairo", "tokyo", "delhi"]
    record = position(
        "contingency-planner",
        {"role": "medic", "hand": EVENTS},
        stations=six,
        infection_discard=["osaka", "essen"],
        infection_deck=[["lima", "lagos", "miami", "cairo", "delhi", "seoul", "..."]],
    )
    table = server.table(record)
    player = visitor(table.link())

    def play(event):
        player.card(event).click()
        player.press(re.compile("^Play "))

    with player.moving():
        play("airlift")
        player.choose("Medic")
        player.click_city("sydney")
    with player.moving():
        play("government-grant")
        player.click_city("sydney")
        player.click_city("lima")
    with player.moving():
        play("resilient-population")
        player.choose("Osaka")
    with player.moving():
        play("one-quiet-night")
    with player.moving():
        play("forecast")
    player.press("Delhi: sooner")
    player.check_accessibility()
    with player.moving():
        player.press("Put them back in this order")
    player.press("Store")
    with player.moving():
        player.choose("Airlift")
    assert table.call("GET", "/record", "host").json()["moves"] == [
        "p2 airlift sydney p2",
        "p2 government-grant sydney lima",
        "p2 resilient-population osaka",
        "p2 one-quiet-night",
        "p2 forecast",
        "p2 order delhi cairo lagos lima miami seoul",
        "p1 store airlift",
    ]


def test_the_countdown_goes_on_by_itself_unless_held(server, visitor):
    decks = {"infection_discard": ["lima"], "infection_deck": [["paris", "cairo", "osaka"], ["..."]]}
    table = server.table(
        position({"role": "medic", "hand": ["forecast"]}, step="infect", cubes={"osaka": {"red": 3}}, **decks)
    )
    player = visitor(table.link())
    expect(player.bar).to_contain_text("1 to turn")
    player.press("Hold")
    expect(player.button("Hold")).to_have_count(0)
    with table.device("p1") as device:
        assert (device.state["view"]["infections_left"], device.state["moment"]["counting"]) == (1, [])


def test_an_epidemic_plays_out_step_by_step_and_can_be_skipped(server, visitor):
    fields = {"player_deck": [["epidemic", "lima", "..."]], "infection_deck": [["...", "cairo"]], "actions_left": 0}
    player = visitor(server.table(position(cubes={"cairo": {"black": 1}}, **fields)).link(), speed="normal")
    player.page.clock.install(time=0)
    player.page.reload()
    expect(player.bar).to_contain_text("No actions are left")
    player.page.clock.pause_at(600)
    player.press("End turn")
    expect(player.bar).to_contain_text("Scientist draws.")
    told = []
    while "Outbreak" not in player.bar.inner_text():
        told.append(player.page.locator(".narration").inner_text())
        player.page.clock.run_for(200)
    assert list(dict.fromkeys(told))[1:] == [
        "Drawn: an epidemic!",
        "Drawn: Lima.",
        "The rate marker moves on, to a space of 2 infection cards a turn.",
        "The epidemic strikes Cairo, the bottom infection card.",
        "Cairo gets 2 black cubes from the epidemic.",
    ]
    expect(player.page.locator(".stage")).to_contain_text("Cairo")
    expect(player.page.locator(".banner")).to_contain_text("Outbreak!")
    expect(player.city("riyadh").locator(".cube")).to_have_count(0)
    player.press("Skip")
    expect(player.bar).to_contain_text("Researcher’s turn")


def test_a_turn_by_keyboard_alone(server, visitor):
    table = server.table(position(cubes={"washington": {"blue": 1}}, player_deck=NO_EVENTS))
    player = visitor(table.link())
    keys = player.page.keyboard

    def tab_to(target):
        for _ in range(40):
            if target.evaluate("(each) => each === document.activeElement"):
                return
            keys.press("Tab")
        pytest.fail("Tab does not reach it")

    tab_to(player.city("atlanta"))
    keys.press("ArrowRight")
    expect(player.city("washington")).to_be_focused()
    expect(player.city("washington")).to_have_attribute("aria-label", "Washington. 1 blue cube. 1 action")
    with player.moving():
        keys.press("Enter")
    tab_to(player.button("Treat"))
    with player.moving():
        keys.press("Enter")
    tab_to(player.button("End turn"))
    keys.press("Enter")
    tab_to(player.button("End turn", player.dialog))
    with player.moving():
        keys.press("Enter")
    assert table.look()["view"]["turn"] == "p2"


def test_hidden_hands_on_one_device_show_one_at_a_time(server, visitor):
    record = position(
        {"role": "medic", "hand": ["lima"]},
        {"role": "scientist", "hand": ["cairo"]},
        options={"hands": "hidden"},
        player_deck=NO_EVENTS,
        infection_discard=["paris"],
    )
    player = visitor(server.table(record).link())
    expect(player.card("lima")).to_be_visible()
    expect(player.card("cairo")).to_have_count(0)
    player.press("Show")
    expect(player.card("cairo")).to_be_visible()
    player.end_turn()
    expect(player.card("lima")).to_have_count(0)
    expect(player.log).not_to_contain_text("Drawn:")


def test_a_game_outlives_its_server_and_is_resumed_from_the_start_page(tmp_path, visitor):
    with Server(tmp_path) as server:
        player = visitor(server.url)
        player.play_without_bots()
        with player.moving():
            player.click_city("miami")
        server.restart()
        player.page.goto(server.url)
        expect(player.page.locator(".resume a")).to_have_count(1)
        player.check_accessibility()
        player.page.locator(".resume a").click()
        expect(player.bar).to_contain_text("3 actions are left")
        player.page.close()

        forgetful = visitor(f"{server.url}/#owner={OwnerKey(tmp_path).owner_token()}")
        forgetful.page.locator(".resume a").click()
        for left in (1, 0):
            forgetful.button("Take over").first.click()
            expect(forgetful.button("Take over")).to_have_count(left)
        with forgetful.moving():
            forgetful.click_city("atlanta")
        forgetful.page.goto(server.url)
        forgetful.press("Remove this game")
        forgetful.press("Remove")
        expect(forgetful.page.locator(".resume")).to_have_count(0)
