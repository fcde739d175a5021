from tests.games.rapid_response.support import acting, dice, record

PARIS = {"food": 1, "power": 1, "first-aid": 1, "water": 1}


def crowded(**fields):
    """Four players, five cities and a crisis. It is p1's turn, after one of p4's."""
    players = (
        {"role": "supply-specialist", "room": "food"},
        {"role": "director", "room": "vaccine"},
        {"role": "recycler", "room": "food"},
        acting("flight-planner", "first-aid", "plane plane first-aid first-aid first-aid"),
    )
    board = {
        "turn": "p4",
        "locked": {
            "water": dice("water " * 3),
            "food": dice("food food food", "p3"),
            "recycling": dice("power plane", "p3"),
            "vaccine": dice("vaccine"),
        },
        "cargo": {"food": 1, "power": 2, "vaccine": 2},
        "waste": 6,
        "sand": 74,
        "plane": "bogota",
        "cities": ["johannesburg", "mexico-city", "atlanta", "los-angeles", "tokyo"],
        "city_deck": ["?"] * 3,
        "delivered": ["paris", "cairo"],
        "urgent": {"atlanta": ["urgent-water"]},
        "crisis": "extreme-winds",
        "options": {"timer": "practice", "crises": True},
        "moves": [
            "p4 fly sao-paulo plane plane",
            *["p4 assign first-aid"] * 3,
            "p4 activate = plane water power",
            "p4 end-turn",
            "p1 roll = plane plane food food power water",
        ],
    }
    return record(*players, **board | fields)


def _open(server, player, start):
    player.page.goto(server.table(start).link())
    player.bar.wait_for()


def table(server, player):
    _open(server, player, crowded())


def ready(server, player):
    _open(server, player, {"game": "rapid-response", "seed": 5, "options": {"players": 3}})


def paused(server, player):
    _open(server, player, crowded(options={"crises": True}))
    player.page.locator(".ready .primary").click()
    with player.moving():
        player.page.locator(".rr-action").first.click()
    player.page.locator(".sand-timer .button").click()
    player.page.locator(".paused").wait_for()


def crisis(server, player):
    cargo = {"food": 2, "power": 2, "vaccine": 2, "water": 1, "first-aid": 2}
    _open(server, player, crowded(turn="p4", moves=[], choosing="supply-spill", cargo=cargo))
    player.page.locator(".rr-choices:not([aria-disabled])").wait_for()


def hint(server, player):
    table(server, player)
    player.page.locator(".rr-tools .coach").first.click()
    player.page.locator(".hint-card .plan").wait_for()


def lesson(server, player):
    ready(server, player)
    player.page.locator(".ready .button").first.click()
    player.page.locator(".lesson").wait_for()
    with player.moving():
        player.page.locator(".rr-action").first.click()


def won():
    moves = ["p1 assign plane", "p1 activate"]
    delivered = ["johannesburg", "tokyo", "lagos", "mexico-city"]
    return record(acting("analyst", "cargo-bay", "plane"), cargo=PARIS, plane="paris", delivered=delivered, moves=moves)


def end(server, player):
    _open(server, player, won())
    player.page.locator(".ending:not([aria-disabled])").wait_for()


SCREENS = {"rapid": table} | {f"rapid-{each.__name__}": each for each in (ready, paused, crisis, hint, lesson, end)}
