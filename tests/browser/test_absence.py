"""Friends who leave, stop answering, and come back."""

import re

import pytest
from playwright.sync_api import expect

from tests.games.rapid_response.support import record as rapid_response
from tests.server.campaigning import RemoteCampaign
from tests.server.tables.test_moments import AT_RISK
from tests.serving import Server
from tests.support import position


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), "--limit=away_seconds=1", "--limit=nudge_seconds=2") as server:
        yield server


def named(table, **names):
    with table.device(*names) as device:
        for seat, name in names.items():
            device.send("adjust", seat=seat, name=name)
        return f"{table.server.url}/tables/{table.id}#invite={device.state['invitation']}"


def seat(player, seat):
    return player.dialog.locator(f"[data-seat={seat}]")


def test_the_host_leaves_on_her_turn_and_comes_back_on_a_new_device(impatient, visitor):
    table = impatient.table(position({"role": "medic", "hand": ["atlanta"]}, "scientist"), consent=False)
    invitation = named(table, p1="Ola", p2="Jan")
    table.move("p1 give atlanta p2")
    jan = visitor(table.link("p2"), phone=True)
    expect(jan.page.locator(".waiting")).to_contain_text("Waiting for Ola. They are away.")
    jan.check_fit()
    jan.press("Hand the seat on")
    jan.button("Take over", seat(jan, "p1")).click()
    expect(jan.button("End turn")).to_be_visible()

    ola = visitor(invitation)
    expect(ola.log).to_contain_text("Ola and Jan share knowledge")
    ola.page.get_by_label("Your name").fill("Ola")
    ola.button("This is my seat", seat(ola, "p1")).click()
    expect(jan.dialog).to_contain_text("Ola asks for a seat")
    jan.check_accessibility()
    jan.press("Let them in")
    expect(ola.dialog).to_have_count(0)
    expect(ola.bar).to_contain_text("Your turn")

    guest = visitor(invitation)
    guest.page.get_by_label("Your name").fill("Ola")
    guest.press("Just watch")
    guest.page.get_by_label("Say something…").fill("give up")
    guest.page.keyboard.press("Enter")
    expect(ola.log.locator(".spectator")).to_have_text("Ola (watching) give up")
    ola.press("Invite")
    ola.button("Offer to a friend").click()
    expect(guest.button("Sit here")).to_be_visible()


@pytest.mark.usefixtures("compiled_expert")
def test_a_friend_who_walks_off_is_nudged_and_takes_the_seat_back_from_the_bot(impatient, visitor):
    table = impatient.table(position("medic", "scientist", "researcher", turn="p3"))
    named(table, p1="Ola", p2="Jan")
    ola, jan = visitor(table.link("p1")), visitor(table.link("p2"))
    ola.press("Invite")
    ola.button("Nudge", seat(ola, "p2")).click()
    expect(jan.page).to_have_title(re.compile("Are you still there"))
    ola.button("Seat a bot", seat(ola, "p2")).click()
    expect(ola.dialog).to_contain_text("Scientist: seat a bot?")
    ola.press("Seat a bot")
    expect(jan.dialog).to_contain_text("The bot, in place of Jan")
    jan.press("Take my seat back")
    expect(seat(ola, "p2")).to_contain_text("online")


def test_friends_start_without_the_host(impatient, visitor):
    table = impatient.lobby("Ola")
    friend = visitor(named(table, p1="Ola"))
    friend.press("Sit here")
    expect(friend.page.get_by_text("The host is away")).to_be_visible()
    friend.press("Start the game")
    expect(friend.page.locator(".city")).to_have_count(48)


def test_with_hidden_hands_everyone_gets_the_stop_and_can_hold_it(server, visitor):
    hands = ({"role": "medic", "hand": ["lima"]}, {"role": "scientist", "hand": []})
    table = server.table(position(*hands, options={"hands": "hidden"}, step="infect", **AT_RISK))
    player = visitor(table.link("host", "p1"), phone=True)
    player.press("Hold")
    expect(player.button("Hold")).to_have_count(0)
    expect(player.bar).to_contain_text("everyone gets this stop")
    player.page.reload()
    expect(player.bar).to_contain_text("everyone gets this stop")
    expect(player.button("Hold")).to_have_count(0)


@pytest.mark.usefixtures("compiled_expert")
def test_with_hidden_hands_whoever_started_the_game_gets_a_hint(server, visitor):
    hands = ({"role": "medic", "hand": ["lima"]}, {"role": "scientist", "hand": ["cairo"]})
    player = visitor(server.table(position(*hands, options={"hands": "hidden"}, turn="p2")).link())
    player.press("Hint")
    expect(player.button("Play it")).to_be_visible()


def test_the_sand_stops_behind_the_rules_and_waits_for_a_player_who_has_gone(impatient, visitor):
    table = impatient.table(rapid_response())
    named(table, p1="Ola", p2="Jan")
    ola, jan = visitor(table.link("p1")), visitor(table.link("p2"))
    expect(jan.page.locator(".presence.here")).to_be_visible()
    table.move("p1 roll")
    expect(ola.page.locator(".paused")).to_have_count(0)
    ola.press("How to play")
    expect(jan.page.locator(".paused")).to_be_visible()
    ola.page.close()
    expect(jan.button("Hand the seat on")).to_be_visible()
    jan.press("Resume")
    expect(jan.page.locator(".toast")).to_contain_text("Ola is away and cannot move")


def test_a_campaign_outlives_the_browsers_storage(server, visitor):
    campaign = RemoteCampaign(server)
    host = visitor(server.url)
    with host.page.expect_response(lambda answer: campaign.id in (answer.request.post_data or "")):
        host.page.goto(f"{server.url}/campaigns/{campaign.id}#host={campaign.host}")
    host.page.goto(f"{server.url}/api/games")
    host.page.evaluate("localStorage.clear()")
    with host.page.expect_response(f"**/api/campaigns/{campaign.id}") as opened:
        host.page.goto(f"{server.url}/campaigns/{campaign.id}")
    assert opened.value.json()["host"]
