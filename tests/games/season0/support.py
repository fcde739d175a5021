"""Season 0 games made to order."""

import ast
from functools import cache
from pathlib import Path

import fourcures
from fourcures.core.effects import type_of
from fourcures.games import season0
from fourcures.games.season0.kind import SEASON0
from fourcures.games.season0.rules import pieces

BYSTANDER = {"alias": "recruiter", "city": "sydney"}
FAR_OFF = {"kind": "known-city", "city": "santiago"}
LONG_COVER = ["blank"] * 7 + ["liability", "liability", "burned"]
ALLIED_CARDS = ["atlanta", "london", "paris", "rome", "toronto"]
NOVOSIBIRSK = {"kind": "known-city", "city": "novosibirsk"}
PARTS = ["aliases", "action-tokens", "disease", "restrictions"]
SOVIET_CARDS = ["baghdad", "cairo", "hanoi", "havana", "peking"]

SITE = {
    "kind": "infiltration",
    "city": "london",
    "goal": 3,
    "rooms": [
        {"column": 1, "row": 1},
        {"column": 2, "row": 1},
        {"column": 3, "row": 1},
        {"column": 1, "row": 2, "area": "cellar", "name": "Cellar", "text": "It drips."},
        {"column": 2, "row": 2, "area": "cellar", "name": "Tank"},
    ],
    "passages": [
        {"rooms": [1, 2], "security": ["europe", "allied", "5"]},
        {"rooms": [2, 3], "security": ["asia"]},
        {"rooms": [1, 4], "hatchway": True},
        {"rooms": [2, 5], "security": ["soviet"]},
    ],
}


def record(*players, parts=(), objectives=(FAR_OFF,), moves=(), **fields):
    """A player is a dict, and the first is a courier unless it says otherwise."""
    seated = [{"alias": "courier"} | players[0], *(players[1:] or [BYSTANDER])]
    position = {"players": seated, "parts": list(parts), "objectives": list(objectives), "events": list(pieces.EVENTS)}
    return {"game": "season0", "seed": 1, "position": position | fields, "moves": list(moves)}


def prepared(*players, **more):
    return fourcures.load(record(*(players or [{}]), **more))


def holder(occupation, *other_pages, city="washington", hand=(), **page):
    """A player with a passport, open at that occupation."""
    side = next(side for side, listed in pieces.OCCUPATIONS.items() if occupation in listed)
    passport = [{"occupation": occupation, "cover": LONG_COVER, **page}, *other_pages]
    return {"alias": side, "passport": passport, "city": city, "hand": list(hand)}


def threatened(*players, top, bottom=None, **more):
    """The game after the last threat card of the turn, which is `top`."""
    deck = [[top], ["..."], *([card] for card in bottom or ())]
    game = prepared(*players, step="threat", threats_left=1, threat_deck=deck, **more)
    game.play("p1 continue")
    return game


def drawing(*players, cards, **more):
    """The game before its first player ends the actions, with those cards on top of the player deck."""
    return prepared(*players, player_deck=[[*cards, "..."]], **more)


def played(game, *moves):
    """The view after the moves. One that names no seat is the first seat's."""
    for move in moves:
        game.play(move if move[1].isdigit() else f"p1 {move}")
    return game.view()


def offered(game, verb):
    """The arguments of its legal moves."""
    return [" ".join(move.split()[2:]) for move in game.legal_moves() if move.split()[1] == verb]


def seat(game, name="p1"):
    return next(player for player in game.view()["players"] if player["seat"] == name)


def verbs(game):
    return {move.split()[1] for move in game.legal_moves()}


def types(effects):
    return [effect["type"] for effect in effects]


def compound():
    """The largest plan that the format allows a page to be asked for."""
    cells = [(column, row) for row in (1, 2, 3) for column in range(1, 7)]
    rooms = [
        {"column": column, "row": row, "name": "Laboratory"} | ({"area": f"a{column}{row}"} if column > 4 else {})
        for column, row in cells
    ]
    passages = [
        {"rooms": [n + 1, m + 1]} | ({"hatchway": True} if (n + m) % 5 == 0 else {"tokens": 1 + (n + m) % 3})
        for n, (column, row) in enumerate(cells)
        for m, other in enumerate(cells)
        if other in ((column + 1, row), (column, row + 1))
    ]
    return {"kind": "infiltration", "city": "prague", "goal": 12, "rooms": rooms, "passages": passages}


def everything_at_once():
    """A mission with every part on, and passports with every sticker."""

    def passport(n):
        assets = [
            [{"kind": "fence", "city": "washington"}, {"kind": "visa", "city": "prague"}, {"kind": "camera"}],
            [{"kind": "informant", "city": "paris"}, {"kind": "binoculars"}, {"kind": "wiretap"}],
            [{"kind": "postmaster", "city": "washington"}, {"kind": "visa", "city": "moscow"}],
        ]
        return [
            {"occupation": pieces.OCCUPATIONS[side][n], "specialised": True, "assets": assets[(n + m) % 3]}
            for m, side in enumerate(pieces.SIDES)
        ]

    return {
        "title": "Everything",
        "parts": list(pieces.PARTS),
        "objectives": [
            compound() | {"city": "washington"},
            {"kind": "trial", "cities": ["atlanta", "toronto", "havana"], "intensity": 2},
            {"kind": "pursuit", "city": "johannesburg"},
        ],
        "set_up": {
            "passports": [passport(n) for n in range(4)],
            "events": list(pieces.EVENTS[1:]),
            "teams": {"allied-1": "new-york", "neutral-1": "lagos", "soviet-1": "kiev"},
            "surveillance": {"atlanta": 3, "toronto": 3, "new-york": 2},
            "restrictions": ["audit", "travel-ban"],
            "exposed": {"atlanta": 3, "new-york": 2, "lima": 1, "paris": 0},
            "contaminated": ["toronto"],
            "control_centres": ["washington", "lima", "kiev", "lagos", "delhi", "tokyo"],
            "bugs": ["washington"],
            "action_tokens": 3,
            "extra_cards": 3,
        },
    }


def crowded(**fields):
    """A late game in which everything that can be on the map is."""
    europe = ["east-berlin", "warsaw", "prague", "kiev", "paris", "leningrad"]
    east = ["hanoi", "calcutta", "saigon", "shanghai", "bangkok", "osaka"]
    cards = [
        "johannesburg",
        "leopoldville",
        "san-francisco",
        "buenos-aires",
        "mexico-city",
        "novosibirsk",
        "front-company",
    ]
    return record(
        holder("colonel", city="prague", hand=cards, scratched=9, liabilities=[{"kind": "gun-shy"}])
        | {"action_tokens": 3},
        holder("pilot", city="prague", hand=["kiev", "rome", "lima", "sting"]) | {"symptoms": 2},
        {"alias": "architect", "city": "hanoi", "hand": ["cairo", "delhi", "tokyo", "lagos"]},
        {"alias": "travel-agent", "city": "warsaw", "hand": ["sydney", "manila", "havana"]},
        parts=pieces.PARTS,
        objectives=[compound(), {"kind": "unknown-city", "region": "asia"}, {"kind": "pursuit", "city": "london"}],
        agents={city: 1 + n % 3 for n, city in enumerate([*europe, *east, "lima", "lagos", "cairo", "atlanta"])},
        cubes={city: 1 + (n + 1) % 3 for n, city in enumerate([*europe[:5], *east[:5]])},
        incidents={"warsaw": 2, "hanoi": 1, "paris": 1},
        outbreaks={"warsaw": 1, "calcutta": 1},
        exposed={"warsaw": 2, "calcutta": 1, "hanoi": 1},
        contaminated=["warsaw", "saigon"],
        safehouses=["washington", "prague", "bangkok", "rome"],
        teams={"soviet-1": "prague", "allied-1": "warsaw", "neutral-1": "bombay", "soviet-2": "moscow"},
        pursuit=["london", "paris", "new-york"],
        checkpoints=[["paris", "east-berlin"], ["new-york", "madrid"], ["los-angeles", "sydney"]],
        control_centres=["kiev", "delhi"],
        bugs=["kiev"],
        satellites=["europe"],
        restrictions=["audit", "vetting"],
        escalations=4,
        **fields,
    )


@cache
def _engine():
    """Every node of its syntax trees."""
    paths = [path for path in Path(season0.__file__).parent.rglob("*.py") if "campaign" not in path.parts]
    return [node for path in paths for node in ast.walk(ast.parse(path.read_bytes()))]


def _texts_passed(**places):
    """The literal texts that those functions are given at those places, as one choice or as either of two."""
    found = set()
    for call in (node for node in _engine() if isinstance(node, ast.Call)):
        place = places.get(getattr(call.func, "attr", None) or getattr(call.func, "id", None))
        for given in call.args[place : place + 1] if place is not None else ():
            either = [given.body, given.orelse] if isinstance(given, ast.IfExp) else [given]
            found |= {each.value for each in either if isinstance(each, ast.Constant)}
    return found


def effect_types():
    return set(map(type_of, SEASON0.wire.effects))


def refusal_keys():
    return _texts_passed(require=1, refusal=0)


def dealt(parts, seed=1, objectives=(FAR_OFF,), **set_up):
    mission = {"title": "Test", "parts": parts, "objectives": list(objectives), "set_up": set_up}
    return fourcures.new("season0", seed, mission=mission)


def status(game):
    return game.view()["objectives"][0]["status"]


def somewhere_in_europe(target):
    return {"kind": "unknown-city", "region": "europe", "target": target}


def having(*players, **more):
    return prepared(*players, parts=PARTS, **more)


def scratched(game):
    return seat(game)["passport"][0]["scratched"]
