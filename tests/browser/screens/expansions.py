from tests.support import position

BOXES = ["on-the-brink", "in-the-lab", "state-of-emergency"]
CHALLENGES = ["virulent-strain", "worldwide-panic", "quarantines", "emergency-events"]
CUBES = {
    "chicago": {"blue": 1},
    "montreal": {"blue": 2, "purple": 1},
    "madrid": {"blue": 3, "yellow": 1},
    "paris": {"blue": 1, "black": 2, "purple": 2},
    "lima": {"yellow": 2},
    "algiers": {"black": 1},
    "kolkata": {"black": 3, "purple": 3},
    "delhi": {"black": 2},
    "jakarta": {"red": 3},
    "bangkok": {"red": 2, "black": 1},
    "tokyo": {"red": 2},
}
BLUE = ["essen", "london", "madrid", "montreal"]
PLAYERS = [
    {"role": "colonel", "city": "paris", "hand": [*BLUE, "lima", "kolkata", "new-assignment"]},
    {"role": "field-operative", "city": "paris", "hand": ["paris", "lagos", "santiago", "emergency-conference"]},
    {"role": "pilot", "city": "paris", "hand": ["st-petersburg", "sao-paulo", "delhi", "osaka", "sample-delivery"]},
    {"role": "archivist", "city": "miami", "hand": ["ho-chi-minh-city", "san-francisco", "moscow", "seoul", "cairo"]},
    {"role": "containment-specialist", "city": "manila", "hand": ["taipei", "tehran", "rapid-vaccine-deployment"]},
]


def crowded(server, consent=False, **fields):
    """Five players with every box and challenge, after three epidemics. It is p1's turn."""
    board = {
        "cubes": CUBES,
        "turn": "p5",
        "cured": ["yellow"],
        "stations": ["atlanta", "chennai", "paris"],
        "outbreaks": 3,
        "rate_step": 3,
        "strain": "black",
        "in_force": ["slippery-slope", "government-interference", "patient-zero"],
        "patient_zero": "bogota",
        "lasting": [{"event": "sequencing-breakthrough"}],
        "quarantines": {"madrid": 2, "jakarta": 2, "tokyo": 2},
        "samples": {"blue": 2, "red": 1},
        "player_deck": [
            ["beijing", "the-mutation-spreads", "hidden-pocket", "time-runs-out", "?", "?", "?"],
            ["?"] * 7 + ["rate-effect", "limited-options"],
        ],
        "infection_deck": [["jakarta", "seoul", "chicago"], ["kolkata", "mutation", "lima", "madrid"], ["..."]],
        "infection_discard": ["montreal", "mutation"],
        "moves": ["p5 drive taipei", "p5 drive osaka", *["p5 continue"] * 4],
    }
    options = {"boxes": BOXES, "challenges": CHALLENGES, "epidemics": 7}
    return server.table(position(*PLAYERS, options=options, **board | fields), consent=consent)


def with_every_verb():
    """Records that between them allow each verb that the expansions add."""
    options = {"boxes": BOXES, "challenges": ["mutation", "quarantines", "emergency-events"]}
    board = {"cubes": CUBES, "cured": ["yellow"], "stations": ["paris", "tokyo"], "player_discard": ["paris"]}
    cards = [*BLUE, "milan", "delhi"]

    def seated(role, *events, more=(), moves=(), **fields):
        first = {"role": role, "city": "paris", "hand": cards}
        others = [
            {"role": "medic", "city": "paris", "hand": ["lima", *events]},
            {"role": "researcher", "city": "essen", "hand": list(more)},
        ]
        return position(first, *others, options=options, moves=moves, **board | fields)

    lasting = ["commercial-travel-ban", "improved-sanitation", "infection-zone-ban", "advance-team"]
    yield seated("pilot", *lasting, "sequencing-breakthrough", more=["borrowed-time", "mobile-hospital"])
    yield seated("archivist", "new-assignment", "re-examined-research", "remote-treatment", "special-orders")
    yield seated("colonel", "emergency-conference", "local-initiative", "resource-planning", "sample-delivery")
    yield seated("field-operative", samples={"blue": 1, "red": 3})
    for role in ("local-liaison", "virologist", "pharmacist", "epidemiologist", "field-director"):
        yield seated(role)
    yield seated("first-responder", stations=["tokyo"])
    yield seated("first-responder", "emergency-response", "infection-rumor", step="infect", epidemic_city="madrid")
    yield seated("pilot", "infection-rumor", step="infect", moves=["p2 infection-rumor"])
    cure = f"p1 cure {' '.join(cards[:5])}"
    yield seated("pilot", "rapid-vaccine-deployment", moves=[cure])
    yield seated("pilot", "rapid-vaccine-deployment", moves=[cure, "p2 rapid-vaccine-deployment madrid"])
    yield seated("pilot", player_deck=[["patient-zero", "limited-options", "..."]], moves=["p1 continue"])
    yield alone()


def alone():
    """The CDC is to act."""
    record = position(
        options={"players": 1, "boxes": BOXES, "challenges": ["mutation"]},
        cubes=CUBES,
        stations=["atlanta", "paris"],
        step="cdc",
        cdc={"hand": ["milan", "chicago", "tokyo", "cairo", "airlift"], "acting": True},
    )
    record["position"]["players"] = [PLAYERS[0] | {"role": "gene-splicer"}]
    return record


def _open(player, link):
    player.page.goto(link)
    player.bar.wait_for()


def table(server, player):
    _open(player, crowded(server).link("p1"))


def drawer(server, player):
    table(server, player)
    player.page.locator(".drawer-tabs .button:visible, .happenings header .button:visible").first.click()


def in_force(server, player):
    table(server, player)
    player.page.locator(".in-force").click()


def roles(server, player):
    table(server, player)
    player.card("new-assignment").click()
    player.dialog.locator(".primary").click()
    player.dialog.locator("[data-answer=p2]").click()


def power(server, player):
    table(server, player)
    player.bar.locator("[data-action=impose]").click()
    player.city("algiers").dispatch_event("click")


def cure(server, player):
    table(server, player)
    player.bar.locator("[data-action=cure]").click()


def pilot(server, player):
    _open(player, crowded(server, turn="p3", moves=["p3 treat black"]).link("p3"))
    player.city("algiers").dispatch_event("click")


def conference(server, player):
    _open(player, crowded(server, moves=["p1 treat black"], turn="p1").link("p2"))
    player.card("emergency-conference").click()
    for choice in (".primary", "[data-answer=p4]", ".way >> nth=1"):
        player.dialog.locator(choice).click()


def dispatcher(server, player):
    _open(player, crowded(server, moves=["p1 new-assignment dispatcher p1", "p1 treat black"], turn="p1").link("p1"))


def moment(server, player):
    """An epidemic has just struck Lima, and all five hands are on one device."""
    moves = ["p1 new-assignment first-responder p4"]
    _open(player, crowded(server, moves=moves, step="infect", epidemic_city="lima", infection_discard=[]).link())


def vaccine(server, player):
    moves = [f"p1 cure {' '.join(BLUE)}", "p5 rapid-vaccine-deployment madrid"]
    _open(player, crowded(server, turn="p1", moves=moves).link("p5"))


def consent(server, player):
    remote = crowded(server, consent=True)
    _open(player, remote.link("p2"))
    remote.move("p1 new-assignment virologist p2")
    player.dialog.wait_for()
    player.page.wait_for_timeout(600)


def epidemic(server, player):
    remote = crowded(server, turn="p5", moves=[], player_deck=[["beijing", "resistant-to-treatment", "?"]])
    player.page.add_init_script("localStorage['fourcures.speed'] = '\"fast\"'")
    _open(player, remote.link("p2"))
    remote.move("p5 continue")
    player.page.locator(".banner .gloss").wait_for()


def solo(server, player):
    _open(player, server.table(alone()).link())


SCREENS = {"expansions": table} | {
    f"expansions-{each.__name__.replace('_', '-')}": each
    for each in (
        drawer,
        in_force,
        roles,
        power,
        cure,
        pilot,
        conference,
        dispatcher,
        moment,
        vaccine,
        consent,
        epidemic,
        solo,
    )
}
