"""A bot's steps between games: making aliases, funding events, and shopping."""

from collections.abc import Iterator

from fourcures.core.chance import Generator, pick
from fourcures.core.protocol import GameData, Json
from fourcures.games.season0.rules import passports, pieces
from fourcures.games.season0.rules.board import SIDE, corrected

BEST_EVENTS = (
    "extraction",
    "front-company",
    "intercept",
    "radio-silence",
    "disinformation",
    "dead-drop",
    "sting",
    "overtime",
    "dragnet",
    "rendezvous",
    "waiver",
)
VISAS = ("kiev", "delhi", "lagos")
CONTACTS = {"informant": "bangkok", "postmaster": pieces.HOME}


def next_step(view: GameData, players: int, g: Generator) -> Json:
    if view["sealed"]:
        return {"verb": "open"}
    if view["step"] == "budget":
        return next(_purchases(view), {"verb": "go-on"})
    if view["step"] != "plan":
        return {"verb": "go-on"}
    passports_so_far: list[list[Json]] = [*view["characters"], *[[]] * players][:players]
    for character, passport in enumerate(passports_so_far):
        for side in view["sides"]:
            if all(page["side"] != side for page in passport):
                free = view["occupations"][side]
                portrait = [pick(g, passports.LOOKS_EACH) for _ in range(passports.PORTRAIT_PARTS)]
                alias = {"occupation": free[pick(g, len(free))], "name": f"Agent {character + 1}", "portrait": portrait}
                return {"verb": "make-alias", "character": character, **alias}
    best = [event for event in BEST_EVENTS if event in view["events"]][: view["funded"]]
    return {"verb": "begin", "cast": list(range(players)), "events": view["set_up"]["events"] or best}


def _purchases(view: GameData) -> Iterator[Json]:
    """The best first: a safehouse of each side, then what saves actions, and then less surveillance in the busiest cities."""
    offers = {each["upgrade"]: each for each in view["shop"] if each["left"] and each["cost"] <= view["budget"]}
    world, neighbours = view["world"], corrected(None).neighbours
    for city in offers["safehouse"]["cities"] if "safehouse" in offers else ():
        if [SIDE[each] for each in world["safehouses"]].count(SIDE[city]) < 2:
            yield {"verb": "buy", "upgrade": "safehouse", "city": city}
    for upgrade in ("binoculars", "informant", "wiretap", "visa", "postmaster"):
        if offer := offers.get(upgrade):
            city = VISAS[offer["left"] - 1] if upgrade == "visa" else CONTACTS.get(upgrade)
            for page in sorted(offer["pages"], key=lambda page: page["side"] != pieces.ALLIED):
                yield {"verb": "buy", "upgrade": upgrade, "city": city, **page}
    if "counter-surveillance" in offers:
        for city in sorted(world["watched"], key=lambda city: (world["watched"][city], -len(neighbours[city]))):
            yield {"verb": "buy", "upgrade": "counter-surveillance", "city": city}
