from playwright.sync_api import expect

import fourcures
from fourcures.bots import registry
from fourcures.bots.plain_play import play_out
from tests.browser.screens import rapid_response


def beside_a_bot(server, player, game):
    options = {"first": "p1"} if game == "classic" else {"mission": "disease"}
    dealt = fourcures.new(game, seed=4, **options)
    while dealt.view().get("pending") or dealt.view()["step"] != "actions":
        dealt.play(dealt.legal_moves()[0])
    seat = dealt.view()["turn"]
    table = server.table(dealt.record(), bots="p2" if seat == "p1" else "p1")
    player.page.add_init_script(
        f"""localStorage['fourcures.season0.briefed'] = '"{table.id}"'; localStorage['fourcures.classic.briefed'] = 'true'"""
    )
    player.page.goto(table.link(seat))
    player.bar.wait_for()


def ask(server, player, game="classic"):
    beside_a_bot(server, player, game)
    player.page.locator("[data-action=ask]").click()


def next_turn(server, player, game="classic", city="lima"):
    ask(server, player, game)
    player.dialog.locator(".favour-kinds .button").first.click()
    player.city(city).press("Enter")
    expect(player.page.locator(".favour")).to_have_count(1)
    player.page.locator("[data-action=ask]").click()
    player.dialog.locator(".dialog-body > .button").click()
    player.page.locator(".hint-card .plan li").first.wait_for(timeout=60_000)


def season0_odds(server, player):
    next_turn(server, player, "season0", "bogota")
    player.page.locator("[data-action=odds]").click()
    player.page.locator(".odds-tag").first.wait_for()


def rapid_odds(server, player):
    rapid_response.hint(server, player)
    player.page.locator("[data-action=odds]").click()
    player.page.locator(".rr-chance").first.wait_for()


def review(server, player, name, bot):
    game = fourcures.new(name, seed=5)
    play_out(game, registry.find(name, bot), 0, 4)
    player.page.goto(server.table(game.record()).link())
    player.page.wait_for_timeout(800)
    player.dialog.locator(".buttons .button").nth(1).click()
    player.page.locator(".graph .key").first.wait_for(timeout=90_000)
    player.page.locator(".steppers .button").last.click()


def season0_review(server, player):
    review(server, player, "season0", "random")


def rapid_review(server, player):
    review(server, player, "rapid-response", "casual")


def tracker(server, player, game="classic"):
    player.page.goto(f"{server.url}/odds/{game}")
    player.dialog.locator(".button.primary").click()
    piles = player.page.locator(".tracker section")

    def tap(times):
        for _ in range(times):
            card = piles.first.locator("button").nth(3).get_attribute("data-card")
            player.card(card).click()
            expect(piles.first.locator(f"[data-card={card}]")).to_have_count(0)

    tap(11)
    player.page.locator(".striking").click()
    piles.first.locator("button").last.click()
    expect(player.page.locator(".tracker section").first.locator("button")).to_have_count(12)
    tap(2)


def season0_tracker(server, player):
    tracker(server, player, "season0")


SCREENS = {
    f"coach-{each.__name__.replace('_', '-')}": each
    for each in (ask, next_turn, season0_odds, rapid_odds, season0_review, rapid_review, tracker, season0_tracker)
}
