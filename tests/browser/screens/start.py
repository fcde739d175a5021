from tests.browser.screens import rapid_response


def newcomer(server, player):
    player.page.goto(server.url)
    player.page.locator(".lesson-offer").wait_for()
    player.page.wait_for_function("() => [...document.images].every((image) => image.complete)")


def _after_games(server, player, starts, game):
    for start in starts:
        player.page.goto(server.table(start).link())
        player.bar.wait_for()
    player.page.goto(server.url)
    player.page.locator(".games input").nth(game).check()


def returning(server, player):
    _after_games(server, player, [{"game": game} for game in ("classic", "season0", "rapid-response")], 1)
    player.page.locator(".campaigns").wait_for()
    player.page.locator(".resume .game-cover").first.wait_for()


def lobby(server, player):
    newcomer(server, player)
    player.page.locator(".ways .button").last.click()
    player.page.locator(".lobby .qr, .lobby .reach").first.wait_for()


def bots(server, player):
    lobby(server, player)
    player.page.locator("[data-seat=p2] .buttons .button").last.click()
    player.page.locator("[data-seat=p2] .strength label").first.click()
    player.page.locator("[data-seat=p2] .strength label:first-child input:checked").wait_for(state="attached")


def choose_everything(within):
    within.locator(".mixes summary").click()
    within.locator(".named-mixes label").last.click()
    within.locator(".named-mixes label:last-child input:checked").wait_for(state="attached")


def mixes(server, player):
    newcomer(server, player)
    player.page.locator(".new-game .segments").first.locator("label").last.click()
    choose_everything(player.page)


def rules(server, player):
    mixes(server, player)
    player.page.locator(".setting-up > .buttons > button").first.click()
    player.page.locator("[data-topic=virulent-strain]").evaluate("(heading) => heading.scrollIntoView()")


def five(server, player):
    player.page.goto(server.lobby("Ola", players=5).link())
    choose_everything(player.page)
    player.page.locator("[data-seat=p5] select").select_option("colonel")
    player.page.locator("[data-seat=p5] .badge.colonel").wait_for()


def history(server, player):
    played = server.table({"game": "rapid-response", "seed": 5, "options": {"timer": "practice"}})
    with played.device("p1") as device:
        for version in range(4):
            device.send("skip-sand", version=version)
    player.page.goto(played.link())
    player.bar.wait_for()
    _after_games(server, player, [rapid_response.won()], 2)
    player.page.locator(".setting-up > .buttons > button:last-child").click()
    player.page.locator(".history").wait_for()


SCREENS = {"start": newcomer} | {
    f"start-{each.__name__}": each for each in (returning, lobby, bots, mixes, rules, five, history)
}
