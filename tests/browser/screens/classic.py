from playwright.sync_api import expect

from tests.support import position

CUBES = {
    "blue": {"chicago": 1, "montreal": 2, "new-york": 1, "madrid": 3, "paris": 1},
    "yellow": {"lima": 2, "kinshasa": 1, "sao-paulo": 1, "madrid": 1},
    "black": {"kolkata": 3, "tehran": 1, "cairo": 1, "delhi": 2, "bangkok": 1},
    "red": {"jakarta": 3, "bangkok": 2, "seoul": 2, "tokyo": 2, "beijing": 1, "shanghai": 1, "taipei": 1},
}
PLAYERS = [
    {"role": "researcher", "city": "chennai", "hand": ["essen", "madrid", "new-york", "chennai", "johannesburg"]},
    {"role": "scientist", "city": "paris", "hand": ["montreal", "paris", "lagos", "santiago", "karachi"]},
    {"role": "quarantine-specialist", "city": "miami", "hand": ["st-petersburg", "sao-paulo", "delhi", "osaka"]},
    {"role": "contingency-planner", "city": "miami", "hand": ["ho-chi-minh-city", "san-francisco", "moscow", "lima"]},
]


def crowded(server, consent=False, **fields):
    """Four players with full hands, one turn after an epidemic. It is p1's turn."""
    cubes = {}
    for colour, cities in CUBES.items():
        for city, number in cities.items():
            cubes.setdefault(city, {})[colour] = number
    players = [PLAYERS[0] | {"hand": [*PLAYERS[0]["hand"], "resilient-population", "government-grant"]}, *PLAYERS[1:]]
    board = {
        "cubes": cubes,
        "turn": "p4",
        "cured": ["yellow"],
        "stations": ["atlanta", "chennai", "paris"],
        "outbreaks": 3,
        "rate_step": 2,
        "player_deck": [["taipei", "forecast", "?", "?", "?", "epidemic"], ["?"] * 9 + ["epidemic"]],
        "infection_deck": [["seoul", "tehran"], ["kolkata", "jakarta", "lima", "chicago"], ["..."]],
        "infection_discard": ["madrid", "montreal"],
        "moves": ["p4 drive bogota", "p4 drive lima", "p4 treat yellow", *["p4 continue"] * 3],
    }
    return server.table(position(*players, **board | fields), consent=consent)


def table(server, player):
    player.page.goto(crowded(server).link("p1"))
    expect(player.page.locator(".city")).to_have_count(48)


def route(server, player):
    table(server, player)
    spot = player.city("jakarta" if player.page.viewport_size["width"] < 900 else "madrid").locator(".spot")
    spot.tap() if player.page.viewport_size["width"] < 900 else spot.hover()


def card(server, player):
    table(server, player)
    player.card("government-grant").click()


def drawer(server, player):
    table(server, player)
    player.page.locator(".drawer-tabs .button:visible, .happenings header .button:visible").first.click()


def consent(server, player):
    remote = crowded(server, consent=True, turn="p1", moves=["p1 direct madrid", "p1 drive paris"])
    player.page.goto(remote.link("p2"))
    player.bar.wait_for()
    remote.move("p1 give essen p2")
    player.dialog.wait_for()
    player.page.wait_for_timeout(600)


def outbreak(server, player):
    remote = crowded(server, turn="p1", step="infect", moves=[], infection_deck=[["kolkata"], ["..."]])
    player.page.add_init_script("localStorage['fourcures.speed'] = '\"slow\"'")
    player.page.goto(remote.link("p2"))
    player.bar.wait_for()
    remote.move("p1 continue")
    player.page.locator(".banner").wait_for()


SCREENS = {"classic": table} | {f"classic-{each.__name__}": each for each in (route, card, drawer, consent, outbreak)}
