"""Two devices on one campaign's page."""

from playwright.sync_api import expect

from tests.games.season0.campaigning import at_step, finish, in_month
from tests.server.campaigning import RemoteCampaign


def both(server, visitor, campaign):
    address = f"{server.url}/campaigns/{campaign.id}"
    friend = visitor(f"{address}#invite={campaign.look()['invitation']}", phone=True)
    return visitor(f"{address}#host={campaign.host}"), friend


def test_two_make_characters_at_once_and_each_gets_their_own_seat(server, visitor):
    campaign = RemoteCampaign(server)
    while campaign.look()["view"]["sealed"]:
        campaign.step()
    host, friend = both(server, visitor, campaign)
    for n, (player, name) in enumerate([(host, "Ada"), (friend, "Bo")]):
        player.press("A new character")
        player.page.get_by_label("The name in the passport").fill(name)
        player.dialog.locator("[data-occupation]").nth(n).click()
        player.press("Stamp the passport")
    host.press("Confirm")
    expect(host.page.get_by_role("group", name="Ada").get_by_label("This device")).to_be_checked()
    friend.press("Confirm")
    expect(friend.page.get_by_role("group", name="Bo").get_by_label("This device")).to_be_checked()
    expect(friend.page.get_by_role("group", name="Ada").get_by_label("Elsewhere")).to_be_checked()
    friend.check_fit()
    while not campaign.step(campaign.look()["invitation"]).json()["table"]:
        pass
    for player, name in [(host, "Ada"), (friend, "Bo")]:
        player.press("Go to the table")
        expect(player.page.locator(".player:has(.presence.mine) strong")).to_have_text(name)


def test_a_purchase_keeps_its_alias_and_a_confirmation_closes_when_another_device_goes_on(server, visitor):
    campaign = RemoteCampaign(server, at_step(finish(in_month(2), (0, 1)), "budget"))
    player = visitor(f"{server.url}/campaigns/{campaign.id}#host={campaign.host}")

    def visas():
        return next(offer for offer in campaign.look()["view"]["shop"] if offer["upgrade"] == "visa")

    first, second, *_ = visas()["pages"]
    player.page.locator("[data-upgrade=visa]").click()
    player.dialog.get_by_label("City").select_option(label="Kiev")
    player.dialog.get_by_label("For which alias").select_option(index=2)

    def without_the_first(route):
        """As when another player has filled that alias."""
        state = campaign.look()
        next(offer for offer in state["view"]["shop"] if offer["upgrade"] == "visa")["pages"].remove(first)
        route.fulfill(json=state)

    campaign.call("POST", "/line-up", json={"character": 0, "holder": "bot"})
    player.page.route("**/*since=*", without_the_first)
    expect(player.page.locator(".s0-now")).to_have_attribute("data-version", "1")
    player.page.unroute("**/*since=*")
    with player.page.expect_request("**/moves") as bought:
        player.press("Buy for 1")
    assert bought.value.post_data_json["move"] == {"verb": "buy", "upgrade": "visa", "city": "kiev", **second}

    expect(player.dialog).to_have_count(0)
    player.press("Go on")
    expect(player.dialog).to_be_visible()
    campaign.step(move={"verb": "go-on"})
    expect(player.dialog).to_have_count(0)
