from playwright.sync_api import expect

from tests.games.season0 import support
from tests.games.season0.campaigning import advance, at_step, finish, in_month
from tests.server.campaigning import RemoteCampaign

AGENTS = {"moscow": 3, "kiev": 2, "paris": 1, "lagos": 2, "lima": 1, "hanoi": 3, "delhi": 1, "saigon": 2, "havana": 1}


def midgame(server, consent=False, **fields):
    """The prologue, one turn after an escalation. It is p1's turn."""
    players = [
        {"alias": "courier", "city": "prague", "hand": ["cairo", "peking", "warsaw", "london", "osaka", "sting"]},
        {"alias": "recruiter", "city": "prague", "hand": ["sydney", "toronto", "atlanta", "prague"]},
        {"alias": "architect", "city": "madrid", "hand": ["bogota", "riyadh", "manila"]},
    ]
    position = {
        "players": players,
        "events": ["sting", "intercept"],
        "turn": "p3",
        "agents": AGENTS,
        "incidents": {"hanoi": 1},
        "safehouses": ["washington", "prague", "bombay"],
        "teams": {"soviet-1": "peking", "allied-1": "new-york"},
        "escalations": 2,
        "player_deck": [["tokyo", "intercept", "?", "?", "?", "escalation"], ["?"] * 9 + ["escalation"]],
        "threat_deck": [["saigon", "lagos"], ["moscow", "kiev", "lima"], ["..."]],
        "threat_discard": ["hanoi", "paris"],
    }
    moves = fields.pop("moves", ["p3 drive paris", "p3 neutralise", *["p3 continue"] * 3])
    return server.table({"game": "season0", "seed": 4, "position": position | fields, "moves": moves}, consent=consent)


def sit(player, link):
    player.page.goto(link)
    player.dialog.locator(".primary").click()
    expect(player.page.locator(".city")).to_have_count(48)


def table(server, player):
    sit(player, midgame(server).link("p1"))


def route(server, player):
    table(server, player)
    spot = player.city("kiev").locator(".s0-spot")
    spot.tap() if player.page.viewport_size["width"] < 900 else spot.hover()


def crowded(server, player):
    sit(player, server.table(support.crowded()).link("p1"))


def drawer(server, player):
    crowded(server, player)
    player.page.locator(".drawer-tabs .button:visible, .happenings header .button:visible").first.click()


def passport(server, player):
    crowded(server, player)
    player.page.locator("[data-seat=p1] .role").dispatch_event("click")


def site(server, player):
    remote = server.table(support.crowded())
    sit(player, remote.link("p1"))
    remote.move("p1 enter")
    player.page.locator(".s0-inside").wait_for()


def consent(server, player):
    remote = midgame(server, consent=True, turn="p1", moves=[])
    sit(player, remote.link("p2"))
    remote.move("p1 give warsaw p2")
    player.dialog.wait_for()
    player.page.wait_for_timeout(600)


def incident(server, player):
    deck = [["moscow"], ["..."]]
    remote = midgame(server, step="threat", threats_left=1, threat_deck=deck, moves=[])
    player.page.add_init_script("localStorage['fourcures.speed'] = '\"slow\"'")
    sit(player, remote.link("p2"))
    remote.move("p3 continue")
    player.page.locator(".incident-card").wait_for()


def until_july():
    """With a mixed first half of the year."""
    year = in_month(2)
    for completed in [(1,), (), (1, 2, 3), (1, 2), (1, 2, 3), (1, 2, 3)]:
        year = advance(finish(year, completed))
    return year


def campaign(server, player, year=None):
    remote = RemoteCampaign(server, year or until_july())
    player.page.goto(f"{server.url}/campaigns/{remote.id}#host={remote.host}")
    player.page.locator(".s0-now").wait_for()


def lineup(server, player):
    campaign(server, player, at_step(finish(in_month(1), (1, 2)), "plan"))
    player.page.locator(".s0-cast li").last.locator(".segments label").nth(2).click()
    player.page.locator(".s0-cast .strength").scroll_into_view_if_needed()


def shop(server, player):
    campaign(server, player, at_step(finish(in_month(11, ()), (1,), incidents={"lima": 1}), "budget"))


SCREENS = {"season0": table} | {
    f"season0-{each.__name__}": each
    for each in (route, crowded, drawer, passport, site, consent, incident, campaign, lineup, shop)
}
